//! What earlier and later releases have stored.

use client::{Event, Notice, request::Call, store::Theme};
use serde_json::Value;
use shared::{
    Game, LayoutId, Replay,
    mahjong::{Draft, Mahjong, Place, code},
};

use crate::world::{ANNA, World};

fn released() -> serde_json::Map<String, Value> {
    serde_json::from_str(include_str!("../../../tests/fixtures/browser-0.1.json")).unwrap()
}

fn released_places() -> Vec<Place> {
    serde_json::from_value(released()["tileflow.layout.own-1a2b"]["places"].clone()).unwrap()
}

fn released_layout() -> LayoutId {
    code::write(&released_places()).unwrap()
}

/// The released fixture, on the day that it was made.
fn with_fixture(change: impl FnOnce(&mut serde_json::Map<String, Value>)) -> World {
    let (mut world, mut items) = (World::new(1), released());
    change(&mut items);
    world.now = items["tileflow.today"]["now"].as_i64().unwrap() + 60_000;
    let items = items.iter().map(|(key, value)| (key["tileflow.".len()..].to_owned(), value.to_string()));
    world.devices[0].disk.borrow_mut().items = items.collect();
    world
}

fn assert_opens_whole(world: &mut World) {
    let tab = world.open(0, "/");
    for (key, save) in released().iter().filter(|(key, _)| key.starts_with("tileflow.save.")) {
        world.go(tab, &key["tileflow.save.".len()..]);
        let game = world.game(tab);
        assert_eq!(
            (&*game.save.moves, game.save.played_ms),
            (save["moves"].as_str().unwrap(), save["played_ms"].as_i64().unwrap())
        );
        assert_eq!(game.save.counts(), !save["ticket"].is_null(), "{key}");
    }
    let store = world.machine(tab).store();
    assert_eq!((store.settings().theme, store.own_layouts()), (Theme::Dark, vec![released_layout()]));
    assert_eq!(store.layout_name(&released_layout()).unwrap(), "Little Row");
    assert!(world.requests.iter().any(|request| matches!(&request.call, Call::Finish(_, body) if body.moves == "LLL")));
}

#[test]
fn saves_1_open_whole() {
    let mut world = with_fixture(|_| {});
    assert_opens_whole(&mut world);
    assert!(world.machine(0).store().shows_elemental());
    assert!(!world.devices[0].disk.borrow().items.keys().any(|key| key.starts_with("save.")));
}

#[test]
fn saves_1_stay_until_there_is_room_for_their_successors() {
    let mut world = with_fixture(|_| {});
    world.devices[0].disk.borrow_mut().is_full = true;
    assert_opens_whole(&mut world);
    world.devices[0].disk.borrow_mut().is_full = false;
    assert_opens_whole(&mut world);
}

#[test]
fn saves_1_belong_to_the_account_that_was_signed_in() {
    let anna = World::new(1).server.profile(ANNA);
    let mut world = with_fixture(|items| items["tileflow.today"]["player"] = serde_json::to_value(&anna).unwrap());
    world.open(0, "/");
    world.settle();
    assert!(world.machine(0).store().games().is_empty());
    world.sign_in(0, ANNA);
    assert_eq!(world.machine(0).store().games().len(), 5);
}

#[test]
fn a_damaged_save_is_set_aside_and_a_later_releases_is_left_alone() {
    let mut world = World::new(1);
    let later = (String::from("game.b"), String::from(r#"{"version":3}"#));
    world.devices[0].disk.borrow_mut().items.extend([("game.a".into(), "{".into()), later.clone()]);
    world.open(0, "/merge");
    world.settle();
    let items = &world.devices[0].disk.borrow().items;
    assert_eq!((&*items["unread.game.a"], &items[&later.0]), ("{", &later.1));
    assert_eq!(world.tabs[0].notices, [Notice::SaveUnreadable]);
}

#[test]
fn removing_an_imported_layout_keeps_the_game_on_it() {
    let mut world = with_fixture(|_| {});
    world.open(0, "/layouts");
    world.send(0, Event::RemoveLayouts(vec![released_layout()]));
    assert!(world.machine(0).store().own_layouts().is_empty());
    world.reload(0);
    world.go(0, "/mahjong/layout/own-1a2b");
    assert_eq!(world.game(0).save.moves, "0-3");
}

#[test]
fn a_game_on_an_imported_layout_keeps_its_deal_and_the_next_one_counts() {
    let mut world = with_fixture(|_| {});
    let tab = world.open(0, "/mahjong/layout/own-1a2b");
    let game = world.game(tab);
    let layout = Draft::new("", released_places()).into_layout().unwrap();
    let as_released = Mahjong::new(layout.into(), game.save.setup.seed).replay("0-3").unwrap();
    assert_eq!(game.replay.state(), Replay::Mahjong(as_released).state());
    assert_eq!(world.machine(tab).route().to_string(), format!("/mahjong/layout/{}", released_layout()));
    assert!(!game.save.counts());
    world.send(tab, Event::Table(client::Action::New));
    assert!(world.game(tab).save.counts());
}
