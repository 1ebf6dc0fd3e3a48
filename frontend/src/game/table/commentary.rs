//! What the table says and sounds as the game goes on.

use frontend::{
    board::{Slide, names::spoken, sums_in_words},
    browser::host::chime,
    coach_client::Advice,
    settings::Settings,
    ui::notice,
    wording::{self, count},
};
use shared::{
    Replay, Status,
    mahjong::{Mahjong, Move, TileId},
    merge::{Board, COLUMNS, LIMIT, Loss, Merge},
};

use super::{Surroundings, sitting::Sitting};

pub fn on_move(sitting: &Sitting, mv: &str, surroundings: &Surroundings) {
    let (words, made_something) = match (&sitting.game, mv) {
        (_, "Z") => ("Undone.".into(), false),
        (_, "S") => ("Shuffled.".into(), false),
        (Replay::Merge(game), _) => slide_in_words(game),
        (Replay::Mahjong(game), _) => (pair_in_words(game, mv, surroundings), true),
    };
    notice::announce(&words);
    if surroundings.settings.sounds {
        chime(match (sitting.tally.status, made_something) {
            (Status::Won, _) => &[523, 659, 784],
            (Status::Lost, _) => &[392, 330],
            (Status::Playing, true) => &[659],
            (Status::Playing, false) => &[330],
        });
    }
}

/// The words, and whether the slide made a sum.
fn slide_in_words(game: &Merge) -> (String, bool) {
    let Some(slide) = Slide::last_of(game) else { return Default::default() };
    let trace = slide.trace();
    let mut words = format!("Slid {}. {}", slide.direction.name(), sums_in_words(&trace.sums));
    for (cell, tile) in game.board().tiles().filter(|(cell, _)| trace.paths.iter().all(|path| path.1 != *cell)) {
        words += &format!(" New {} in row {}, column {}.", wording::tile(tile), cell / COLUMNS + 1, cell % COLUMNS + 1);
    }
    (words, !trace.sums.is_empty())
}

fn pair_in_words(game: &Mahjong, mv: &str, surroundings: &Surroundings) -> String {
    let Ok(Move::Pair(pair)) = mv.parse() else { return String::new() };
    let left = count(game.position().present().len() as u32, "tile");
    format!("Matched {}. {left} left.", tile_name(game, pair.ids()[0], surroundings))
}

fn tile_name(game: &Mahjong, id: TileId, surroundings: &Surroundings) -> String {
    spoken(game.position().picture(id), surroundings.elemental())
}

pub fn on_advice(game: &Replay, advice: &Advice, surroundings: &Surroundings) {
    let best = match game {
        Replay::Merge(_) => advice.direction().map(|direction| format!("slide {}", direction.name())),
        Replay::Mahjong(game) => advice.pair().map(|pair| tile_name(game, pair.ids()[0], surroundings)),
    };
    notice::announce(&format!("Suggested: {}.", best.as_deref().unwrap_or("nothing")));
}

/// Why a merge board is lost.
pub fn loss_in_words(board: &Board) -> String {
    match board.loss() {
        Some(Loss::OutOfRange(cell)) => {
            format!("{} is beyond ±{LIMIT}.", board.get(cell).map(wording::tile).unwrap_or_default())
        }
        _ => "The board is full, and nothing can slide.".into(),
    }
}

pub fn turn_board() {
    Settings::change(|settings| settings.turned ^= true);
    if Settings::load().turned {
        notice::show("Turned a quarter. A tile is now free when its top or bottom edge is open.");
    }
}
