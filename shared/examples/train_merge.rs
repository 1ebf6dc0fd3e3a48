//! Trains the merge coach's network by playing against chance, with TD(λ). The same arguments give the same file.
//!
//! ```sh
//! cargo run --release -p shared --example train_merge -- shared/src/coach/merge/weights.bin [games]
//! ```

use std::{env, error::Error, fs};

use shared::{
    Draws, Game, Status,
    coach::merge::{
        network::{DISCOUNT, Network},
        patterns::Patterns,
    },
    merge::{Board, Direction, Merge, Move, TARGET},
};
use wide::f32x4;

const GAMES: u32 = 1_000_000;
const WARM_UP_GAMES: u32 = 20_000;
const LONGEST_GAME: usize = 300;
const LAMBDA: f32 = 0.6;
const FIRST_RATE: f32 = 0.004;
const REPORTS: u32 = 20;
/// The learning rate is multiplied by this at each report.
const COOLING: f32 = 0.8;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("usage: train_merge WEIGHTS_FILE [GAMES]")?;
    let games = env::args().nth(2).map_or(Ok(GAMES), |games| games.parse())?;
    let mut draws = Draws::new(67.into());
    let mut network = Network::from_fn(|| (draws.below(2001) as f32 - 900.0) / 40_000.0);
    network.output = network.output.map(|weights| weights * 8.0);

    // Play by a blank network almost never wins, so it would have nothing to learn from.
    for _ in 0..WARM_UP_GAMES {
        let (boards, status) =
            play(Merge::new(draws.seed()), |board| rule_of_thumb(board) + draws.below(100) as f32 / 100.0);
        learn(&mut network, &boards, status, FIRST_RATE);
    }

    let mut rate = FIRST_RATE;
    for report in 1..=REPORTS {
        let mut lengths = vec![];
        for _ in 0..games / REPORTS {
            let (boards, status) = play(Merge::new(draws.seed()), |board| network.value(board));
            lengths.push(if status == Status::Won { boards.len() } else { usize::MAX });
            learn(&mut network, &boards, status, rate);
        }
        lengths.sort_unstable();
        let wins = lengths.partition_point(|&length| length < usize::MAX) as f32 / lengths.len() as f32;
        let median = lengths.get(lengths.len() / 2).ok_or("too few games")?.min(&LONGEST_GAME);
        println!("{report}/{REPORTS}: with no search, {:.1}% won, median {median} moves", 100.0 * wins);
        rate *= COOLING;
    }
    Ok(fs::write(path, network.to_bytes())?)
}

/// Likes room, and a number near the target.
fn rule_of_thumb(board: &Board) -> f32 {
    let distance = board.numbers().map(|number| number.abs_diff(TARGET)).min().unwrap_or(TARGET as u16);
    board.free_cells().count_ones() as f32 - 0.5 * f32::from(distance) + if distance == 0 { 100.0 } else { 0.0 }
}

/// Always slides to the board of the highest value. Returns those boards, and how the game stands at the end.
fn play(mut game: Merge, mut value: impl FnMut(&Board) -> f32) -> (Vec<Board>, Status) {
    let mut boards = Vec::with_capacity(128);
    while game.status() == Status::Playing && boards.len() < LONGEST_GAME {
        let slides = Direction::ALL.iter().filter_map(|&direction| Some((direction, game.board().slid(direction)?)));
        let valued = slides.map(|(direction, board)| (value(&board), direction, board));
        let (_, direction, board) = valued.max_by(|a, b| a.0.total_cmp(&b.0)).expect("a game in play has a move");
        game.play(Move::Slide(direction)).expect("the slide is legal");
        boards.push(board);
    }
    (boards, game.status())
}

/// Moves each board's value toward a blend of the next board's value and what happened from there on.
fn learn(network: &mut Network, boards: &[Board], status: Status, rate: f32) {
    let Some((last, earlier)) = boards.split_last() else { return };
    let (boards, mut target) = match status {
        Status::Lost => (boards, 0.0),
        Status::Won | Status::Playing => (earlier, DISCOUNT * network.value(last)),
    };
    let zero = f32x4::splat(0.0);
    for board in boards.iter().rev() {
        let patterns = Patterns::of(board);
        let units = network.units(&patterns);
        let value = network.read(&units);
        let step = f32x4::splat(rate * (target - value));
        let mut change = units;
        for ((change, output), unit) in change.iter_mut().zip(&mut network.output).zip(units) {
            *change = unit.simd_gt(zero) & (step * *output);
            *output += step * unit;
        }
        for pattern in patterns.iter() {
            network.inputs[pattern].iter_mut().zip(change).for_each(|(weight, change)| *weight += change);
        }
        target = DISCOUNT * (LAMBDA * target + (1.0 - LAMBDA) * value);
    }
}
