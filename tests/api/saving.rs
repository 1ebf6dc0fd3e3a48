//! Saves, and carrying on from another device.

use shared::{Game, merge::Merge};

use crate::harness::*;

#[test]
fn a_save_must_extend_the_one_before() {
    let player = Server::shared().visitor();
    let game = player.start("merge", "practice");
    let moves = game.opening(9);
    player.save(&game, &moves[..5]).ok().has(json!({ "moves": moves[..5], "move_count": 5 }));
    let saved = player.save(&game, &moves).ok();
    for stale in [&moves[..], &moves[..5], ""] {
        let reply = player.save(&game, stale);
        reply.ok().has(json!({ "moves": moves, "state": saved["state"] }));
        player.server.log_of(&reply).has(json!({ "d1": { "rows_written": 0 } }));
    }
    player.save(&game, &format!("{}H", &moves[..5])).refused(409, "diverged").has(json!({ "moves": moves }));
    player.get(&game.path()).ok().has(json!({ "moves": moves, "assisted": false }));
}

#[test]
fn saves_are_compared_as_moves_and_not_as_text() {
    let player = Server::shared().visitor();
    let game = player.start("mahjong", "practice");
    let (three, four) = (game.opening(3), game.opening(3) + " H");
    player.save(&game, &three).ok();
    player.save(&game, &format!(" {}\n", four.replace(' ', "  ").to_lowercase())).ok().has(json!({ "moves": four }));
}

#[test]
fn of_saves_that_race_apart_exactly_one_is_kept() {
    let player = Server::shared().visitor();
    let game = player.start("merge", "practice");
    let first = Merge::new(game.seed).legal_moves()[0];
    // None of these begins with another.
    let rival = |index| format!("{}{first}", "H".repeat(index));
    let replies = at_once(10, |index| player.save(&game, &rival(index)));
    let kept: Vec<_> = (0..10).filter(|&index| replies[index].status == 200).map(rival).collect();
    assert_eq!(json!(kept), json!([player.get(&game.path()).ok()["moves"]]));
    for reply in replies.iter().filter(|reply| reply.status != 200) {
        reply.refused(409, "diverged").has(json!({ "moves": kept[0] }));
    }
}

#[test]
fn of_saves_that_race_along_one_line_the_longest_is_kept() {
    let player = Server::shared().visitor();
    let game = player.start("merge", "practice");
    let moves = game.opening(20);
    at_once(20, |index| player.save(&game, &moves[..=index]).ok());
    player.get(&game.path()).ok().has(json!({ "moves": moves }));
}

#[test]
fn an_illegal_save_names_the_move_and_changes_nothing() {
    let player = Server::shared().visitor();
    let game = player.start("mahjong", "practice");
    let error = player.save(&game, &(game.opening(2) + " 7-700")).refused_for(422, "illegal_move", "tile 7");
    assert_eq!(error["move"], 3);
    player.get(&game.path()).ok().has(json!({ "moves": "", "status": "open" }));
}

#[test]
fn a_save_that_arrives_after_the_finish_changes_nothing() {
    let player = Server::shared().visitor();
    let game = player.start("merge", "practice");
    let moves = game.opening(8);
    let result = player.finish(&game, &moves[..6]).ok();
    player.save(&game, &moves[..4]).ok().has(json!({ "moves": moves[..6], "result": result }));
    player.save(&game, &moves).refused(409, "already_finished");
}

#[test]
fn a_game_is_resumed_on_another_device_with_its_time() {
    let [phone, laptop] = [(); 2].map(|_| Server::shared().visitor());
    let account = phone.sign_up();
    let game = phone.start("mahjong", "practice");
    phone.server.age(&game.id, MINUTE);
    let save = json!({ "moves": game.opening(10), "played_ms": 41_000 });
    phone.send("PUT", &format!("{}/moves", game.path()), save.clone()).ok();

    laptop.sign_in(&account.email, PASSWORD).ok();
    laptop.get("/api/today").ok().has(json!({ "open": [{ "id": game.id, "move_count": 10 }] }));
    laptop.get(&game.path()).ok().has(save).has(json!({ "seed": game.seed }));
    laptop.finish(&game, &game.win()).ok();
    assert_eq!(phone.record("mahjong"), [1, 0, 0]);
}
