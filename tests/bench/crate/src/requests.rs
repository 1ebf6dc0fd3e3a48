//! Games and boards for the benchmarks of the API and the site, as JSON.

use serde_json::{Value, json};
use shared::{
    Draws, Game, GameKey, Seed, Status,
    coach::{self, BoardRequest},
    mahjong::{self, MAX_SHUFFLES, Mahjong, layouts},
    merge::{self, Board, Direction, Merge, Spawns},
    state::MergeState,
};

use crate::boards;

/// Different inputs for each round, so that no figure rests on one of them.
pub fn rounds(draws: &mut Draws) -> Value {
    let round = |block: &boards::Block| {
        let (merge, mahjong) = (draws.seed(), draws.seed());
        let (survivor, key) = (merge_survivor(merge, 800), GameKey::from(draws.seed()));
        let early = Merge::new(merge).replay(&survivor[..10 + draws.below(40)]).expect("it was played");
        json!({
            "merge": { "seed": merge, "moves": survivor },
            "mahjong": { "seed": mahjong, "moves": mahjong_win(mahjong) },
            "practice": { "id": key.id(), "moves": mahjong_win(key.seed(0)), "practice": { "key": key, "game": "mahjong" } },
            "mergeBoard": MergeState::from(early.board()),
            "deal": BoardRequest::from(Mahjong::new(layouts::turtle(), mahjong).position()),
            "midGame": BoardRequest::from(&boards::mid_game(layouts::turtle(), draws)),
            "costly": block.deal(draws),
            "places": crate::layouts::costly(draws).places(),
        })
    };
    boards::Block::COSTLY.iter().cycle().take(120).map(round).collect()
}

/// A win and the longest allowed game of each kind, for a seed of each.
pub fn games(seeds: &str) -> Value {
    let seeds: Vec<Seed> = seeds.split_whitespace().map(|seed| seed.parse().expect("a seed")).collect();
    json!({
        "merge": { "win": merge_win(seeds[0]), "longest": merge_survivor(seeds[0], <Merge>::MAX_MOVES) },
        "mahjong": { "win": mahjong_win(seeds[1]), "longest": mahjong_longest(seeds[1]) },
    })
}

fn merge_win(seed: Seed) -> String {
    let mut game = Merge::new(seed);
    while let Some(best) = coach::analyze_merge(game.board()).best {
        game.play(merge::Move::Slide(best)).expect("the advice is legal");
    }
    game.notation()
}

/// The most free cells that a slide and `depth` more can leave without ending the game, knowing the spawns.
fn room(board: &Board, direction: Direction, turn: usize, depth: usize, spawns: &mut Draws) -> Option<u32> {
    let mut board = board.slid(direction)?;
    spawns.begin(turn);
    board.spawn(|free| spawns.next(free));
    match board.status() {
        Status::Playing if depth == 0 => Some(board.free_cells().count_ones()),
        Status::Playing => Direction::ALL.iter().map(|&next| room(&board, next, turn + 1, depth - 1, spawns)).max()?,
        _ => None,
    }
}

/// A game of `slides` slides that neither wins nor loses.
fn merge_survivor(seed: Seed, slides: usize) -> String {
    let (mut game, mut spawns) = (Merge::new(seed), Draws::new(seed));
    for turn in 1..=slides {
        let best = game.board().legal_directions().max_by_key(|&way| room(game.board(), way, turn, 2, &mut spawns));
        game.play(merge::Move::Slide(best.expect("a game in play has a move"))).expect("looking ahead keeps it alive");
    }
    game.notation()
}

fn mahjong_win(seed: Seed) -> String {
    let mut game = Mahjong::new(layouts::turtle(), seed);
    while game.status() == Status::Playing {
        let analysis = coach::analyze_board(&game.position().into()).expect("the board is valid");
        let [first, second] = analysis.moves[0].tiles;
        game.play(mahjong::Move::Pair(mahjong::Pair::new(first as _, second as _))).expect("the advice is legal");
    }
    game.notation()
}

/// Every shuffle, of a full board, and then a pair and its undoing up to the limit.
fn mahjong_longest(seed: Seed) -> String {
    let mut game = Mahjong::new(layouts::turtle(), seed);
    while game.moves().len() < Mahjong::MAX_MOVES {
        let mv = match game.moves().len() {
            played if played < MAX_SHUFFLES => mahjong::Move::Shuffle,
            played if played % 2 == 0 => game.legal_moves()[0],
            _ => mahjong::Move::Undo,
        };
        game.play(mv).expect("the move is legal");
    }
    game.notation()
}
