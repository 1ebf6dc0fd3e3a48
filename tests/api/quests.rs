//! Quests, as results advance them.

use shared::Date;

use crate::harness::*;

#[test]
fn a_new_account_has_the_eight_quests_at_zero() {
    let player = Server::shared().visitor();
    player.get("/api/quests").refused(401, "unauthenticated");
    player.sign_up();
    let quests = [
        ("daily-clear", 1, 50),
        ("daily-sprints", 3, 30),
        ("daily-pairs", 50, 20),
        ("daily-merge", 1, 30),
        ("weekly-score", 1, 100),
        ("weekly-pairs", 500, 100),
        ("weekly-dailies", 7, 200),
        ("weekly-merge", 10, 100),
    ]
    .map(|(id, target, points)| {
        let period = id.split('-').next();
        json!({ "id": id, "period": period, "current": 0, "target": target, "points": points, "completed": false })
    });
    player.get("/api/quests").ok().has(json!({ "points": 0, "quests": quests }));
}

#[test]
fn ten_different_games_finished_at_once_add_up_exactly() {
    let player = Server::shared().visitor();
    player.sign_up();
    let games = [(); 10].map(|_| player.start("mahjong", "practice"));
    let moves: Vec<_> = games.iter().zip(1..).map(|(game, pairs)| game.opening(pairs)).collect();
    at_once(10, |index| player.finish(&games[index], &moves[index]).ok());
    player.quests().has(json!({ "daily-pairs": 50, "weekly-pairs": 55, "points": 20 }));
    player.get("/api/statistics").ok().has(json!({ "mahjong": { "abandoned": 10, "moves": 55 } }));
}

#[test]
fn saves_and_undone_pairs_advance_nothing() {
    let player = Server::shared().visitor();
    player.sign_up();
    let game = player.start("mahjong", "practice");
    player.save(&game, &game.win()).ok();
    player.quests().has(json!({ "daily-pairs": 0 }));
    player.finish(&game, &(game.opening(5) + " Z Z")).ok();
    player.quests().has(json!({ "daily-pairs": 3 }));
}

#[test]
fn a_game_advances_the_day_and_week_of_its_start_and_points_are_for_all_time() {
    let player = Server::shared().visitor();
    player.sign_up();
    let old = player.start("mahjong", "practice");
    player.server.age(&old.id, 7 * DAY);
    player.finish(&old, &old.win()).ok();
    player.quests().has(json!({ "daily-pairs": 0, "weekly-pairs": 0, "points": 20 }));
    let then = player.get(&format!("/api/quests?date={}", Date::of(now()).plus(-7))).ok();
    assert_eq!(json!(then["quests"].each("current")), json!([0, 0, 50, 0, 0, 72, 0, 0]));
    player.win("merge", "daily");
    player.quests().has(json!({ "daily-merge": 1, "weekly-dailies": 1, "weekly-merge": 1, "points": 50 }));
}

#[test]
fn a_failure_in_the_last_statement_leaves_nothing_behind_and_the_retry_succeeds() {
    let player = Server::shared().visitor();
    let id = player.sign_up().id;
    let game = player.start("mahjong", "daily");
    player.server.sql(&format!(
        "CREATE TRIGGER last_statement BEFORE INSERT ON quests WHEN NEW.player = '{id}'
         BEGIN SELECT RAISE(ABORT, 'disk trouble'); END"
    ));
    player.finish(&game, &game.win()).refused(503, "unavailable");
    player.get(&game.path()).ok().has(json!({ "status": "open", "moves": "" }));
    assert_eq!((player.record("mahjong"), player.best("mahjong-daily")), ([0, 0, 0], Value::Null));

    player.server.sql("DROP TRIGGER last_statement");
    player.finish(&game, &game.win()).ok();
    assert_eq!((player.record("mahjong"), &player.best("mahjong-daily")["game_id"]), ([1, 0, 0], &json!(game.id)));
    player.quests().has(json!({ "daily-clear": 1, "weekly-pairs": 72 }));
}
