//! Timing layouts' codes, the generator and the readers of files.

use std::{collections::HashSet, iter, sync::Arc};

use shared::{
    Difficulty, Draws, Game, GameKey, coach,
    mahjong::{
        Layout, MAX_SHUFFLES, MAX_SPAN, MAX_TILES, Mahjong, Place, code, export, import, layouts,
        surprise::{self, Size},
    },
};

use crate::tasks::timed;

/// `None` if the task is not one of these.
pub fn run(task: &str, draws: &mut Draws) -> Option<Vec<String>> {
    let made = |size, draws: &mut Draws| (0..50).map(|n| surprise::layout(draws.seed(), size, n % 2 == 0)).collect();
    let (small, large): (Vec<Layout>, Vec<Layout>) = (made(Size::Small, draws), made(Size::Large, draws));
    let code_of = |layout: &Layout| code::write(layout.places()).expect("it has a code").to_string();
    let read = |id: String| timed(|| layouts::find(&id), |found| found.is_ok());
    let open = |file: String| timed(|| import::read("", file.as_bytes()), |boards| boards.map_or(0, |all| all.len()));
    let make = |size, seed| timed(|| surprise::layout(seed, size, false), |layout| layout.places().len());
    Some(match task {
        "layout-code-small" => small.iter().map(code_of).map(read).collect(),
        "layout-code-large" => large.iter().map(code_of).map(read).collect(),
        "layout-code-costly" => (0..200).map(|_| read(costly_code(draws))).collect(),
        "layout-code-oversized" => (0..50).map(|_| read("1".repeat(60_000))).collect(),
        "layout-shuffles-costly" => (0..200).map(|_| shuffle(&costly_code(draws), draws)).collect(),
        "layout-difficulty-costly" => (0..200).map(|_| pick(&costly_code(draws), draws)).collect(),
        "layout-surprise-small" => (0..200).map(|_| make(Size::Small, draws.seed())).collect(),
        "layout-surprise-large" => (0..200).map(|_| make(Size::Large, draws.seed())).collect(),
        "layout-grade" => {
            large.into_iter().map(Arc::new).map(|it| timed(|| coach::clear_rate(&it), |rate| rate)).collect()
        }
        "layout-file-small" => large.iter().flat_map(|it| [export::mah(it), export::kmahjongg(it)]).map(open).collect(),
        "layout-file-large" => [mah_list(draws), gnome_list(&large)].map(open).into(),
        _ => return None,
    })
}

/// As many tiles as there may be, in a few tall stacks. Some such shapes cannot be cleared.
fn costly_code(draws: &mut Draws) -> String {
    let (width, height) = (4 + draws.below(12), 3 + draws.below(8));
    let mut places: Vec<Place> = (0..draws.below(129) as i32).map(|z| Place { x: 0, y: 0, z }).collect();
    for _ in 0..10 * MAX_TILES {
        let mut place = Place { x: draws.below(width) as i32, y: draws.below(height) as i32, z: 0 };
        place.z = places.iter().filter(|under| under.overlaps(&place)).map(|under| under.z + 1).max().unwrap_or(0);
        if place.z <= MAX_SPAN && places.len() < MAX_TILES {
            places.push(place);
        }
    }
    code::write(&places[..places.len() & !1]).expect("it is within the limits").to_string()
}

/// One of those that can.
pub fn costly(draws: &mut Draws) -> Layout {
    iter::repeat_with(|| costly_code(draws)).find_map(|id| code::read(&id).ok()).expect("the search has no end")
}

fn shuffle(id: &str, draws: &mut Draws) -> String {
    let (seed, moves) = (draws.seed(), "S ".repeat(MAX_SHUFFLES));
    timed(|| layouts::by_id(id).map(|layout| Mahjong::new(layout, seed).replay(&moves)), |game| game.is_some())
}

fn pick(id: &str, draws: &mut Draws) -> String {
    let key = GameKey::from(draws.seed());
    timed(|| layouts::by_id(id).map(|layout| coach::pick_deal(&layout, Difficulty::Hard, key)), |deal| deal.is_some())
}

/// As many large layouts as a file may hold, no two alike.
pub fn mah_list(draws: &mut Draws) -> String {
    let mut seen = HashSet::new();
    let layouts = iter::repeat_with(|| surprise::layout(draws.seed(), Size::Large, false));
    let board =
        |layout| serde_json::from_str::<serde_json::Value>(&export::mah(&layout)).expect("JSON")["boards"][0].take();
    let distinct = layouts.filter(|layout| seen.insert(layout.places().to_vec()));
    serde_json::Value::from_iter(distinct.take(import::MAX_BOARDS).map(board)).to_string()
}

/// Close to the limit of 1 MB.
fn gnome_list(layouts: &[Layout]) -> String {
    let tile =
        |at: &Place| format!("<tile x='{}' y='{}' z='{}'/>\n", f64::from(at.x) / 2.0, f64::from(at.y) / 2.0, at.z);
    let map = |layout: &Layout| format!("<map>{}</map>", layout.places().iter().map(tile).collect::<String>());
    layouts.iter().cycle().take(220).map(map).collect()
}
