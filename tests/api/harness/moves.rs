//! Move lists that end as a test needs them to.

use std::{
    collections::HashMap,
    sync::{LazyLock, Mutex},
};

use shared::{
    Draws, Game, Kind, Seed, Status,
    coach::{self, Table, Verdict, Work},
    mahjong::{self, Layout, Mahjong, layouts},
    merge::{self, Merge},
};

pub fn win(game: Kind, seed: Seed) -> String {
    // Most tests want the same two dailies.
    static KNOWN: LazyLock<Mutex<HashMap<(Kind, Seed), String>>> = LazyLock::new(Mutex::default);
    if let Some(moves) = KNOWN.lock().unwrap().get(&(game, seed)) {
        return moves.clone();
    }
    let moves = match game {
        Kind::Merge => merge_wins(seed).next().unwrap(),
        Kind::Mahjong => clear(layouts::turtle(), seed),
    };
    KNOWN.lock().unwrap().insert((game, seed), moves.clone());
    moves
}

pub fn clear(layout: std::sync::Arc<Layout>, seed: Seed) -> String {
    let deal = Mahjong::new(layout, seed);
    let table = Table::from(deal.position());
    let Verdict::Won(solution) = coach::solve(&table, &mut Work(u64::MAX)) else { panic!("{seed} is unsolvable") };
    Mahjong::write(&solution.moves(&table).into_iter().map(mahjong::Move::Pair).collect::<Vec<_>>())
}

/// Wins that follow the coach, each after a longer random opening.
pub fn merge_wins(seed: Seed) -> impl Iterator<Item = String> {
    (0..).filter_map(move |opening| {
        let mut game = wander(Merge::new(seed), opening as u128, opening % 20);
        while let Some(best) = coach::analyze_merge(game.board()).best.filter(|_| game.moves().len() < 500) {
            game.play(merge::Move::Slide(best)).unwrap();
        }
        (game.status() == Status::Won).then(|| game.notation())
    })
}

/// Three wins of one merge game, from the fewest slides to the most.
pub fn merge_wins_in_order(seed: Seed) -> [String; 3] {
    let mut by_length = std::collections::BTreeMap::new();
    let mut wins = merge_wins(seed);
    while by_length.len() < 3 {
        let moves = wins.next().unwrap();
        by_length.insert(moves.len(), moves);
    }
    by_length.into_values().collect::<Vec<_>>().try_into().unwrap()
}

pub fn loss(game: Kind, seed: Seed) -> String {
    let lost = |moves: (String, Status)| (moves.1 == Status::Lost).then_some(moves.0);
    (0..100_000).find_map(|dice| lost(random(game, seed, dice, usize::MAX))).expect("random play loses")
}

pub fn opening(game: Kind, seed: Seed, count: usize) -> String {
    let going_on = |moves: (String, Status)| (moves.1 == Status::Playing).then_some(moves.0);
    (0..100_000).find_map(|dice| going_on(random(game, seed, dice, count))).expect("random play lasts that long")
}

fn random(game: Kind, seed: Seed, dice: u128, count: usize) -> (String, Status) {
    fn written(game: impl Game) -> (String, Status) {
        (game.notation(), game.status())
    }
    match game {
        Kind::Merge => written(wander(Merge::new(seed), dice, count)),
        Kind::Mahjong => written(wander(Mahjong::new(layouts::turtle(), seed), dice, count)),
    }
}

/// Plays at random, for `count` moves or to the end.
fn wander<G: Game>(mut game: G, dice: u128, count: usize) -> G {
    let mut dice = Draws::new(dice.into());
    while game.moves().len() < count && game.status() == Status::Playing {
        let legal = game.legal_moves();
        game.play(legal[dice.below(legal.len())]).unwrap();
    }
    game
}
