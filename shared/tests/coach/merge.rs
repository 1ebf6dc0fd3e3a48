//! The reply of `/api/analyze-merge`.

use proptest::{prelude::*, test_runner::RngSeed};
use shared::{
    Game, Status,
    coach::{MergeAnalysis, analyze_merge},
    merge::{Board, CELLS, Direction, Merge, Move, Tile},
};

/// A board that is empty below its first row.
fn analyze(row: &str) -> MergeAnalysis {
    analyze_merge(&format!("{row}{}", " / . . . . . . .".repeat(5)).parse().unwrap())
}

#[test]
fn following_the_coach_wins_quickly() {
    let mut lengths: Vec<usize> = (0..41)
        .map(|seed| {
            let mut game = Merge::new(seed.into());
            while let Some(best) = analyze_merge(game.board()).best {
                game.play(Move::Slide(best)).unwrap();
            }
            assert_eq!(game.status(), Status::Won, "seed {seed}");
            game.moves().len()
        })
        .collect();
    lengths.sort_unstable();
    assert!(lengths[20] <= 58, "{lengths:?}");
}

#[test]
fn a_slide_that_wins_comes_first() {
    let analysis = analyze("1 + 60 + 7 . .");
    assert_eq!((analysis.best, analysis.moves[0].value), (Some(Direction::Right), 1.0));
    assert!(analysis.moves[1].value < 1.0);
    assert_eq!(analysis.advice, "Slide right to make 67.");
}

#[test]
fn a_slide_that_loses_comes_last() {
    let analysis = analyze("999 + 9 - 9 . .");
    let last = analysis.moves.last().unwrap();
    assert_eq!((last.direction, last.value), (Direction::Left, 0.0));
}

#[test]
fn a_finished_board_has_no_best_move() {
    for row in ["67 . . . . . .", "1001 . . . . . .", ". . . . . . ."] {
        let analysis = analyze(row);
        assert_eq!((analysis.best, analysis.moves), (None, vec![]));
    }
}

#[test]
fn risk_rises_as_the_board_fills() {
    let crowded: Board = format!("1 2 3 . . . .{}", " / 1 2 3 4 5 6 7".repeat(5)).parse().unwrap();
    assert!(analyze_merge(&crowded).dead_end_probability > 0.3);
    for (row, risk) in [("1 + . . . . .", 0.0), ("67 . . . . . .", 0.0), ("1001 . . . . . .", 1.0)] {
        assert_eq!(analyze(row).dead_end_probability, risk, "{row}");
    }
}

fn any_board() -> impl Strategy<Value = Board> {
    let number = prop_oneof![9 => -70..70i16, 1 => -1001..1002i16].prop_map(Tile::Number);
    let tile = prop_oneof![Just(Tile::Plus), Just(Tile::Minus), number];
    prop::collection::vec((0..CELLS, tile), 0..200).prop_map(|tiles| {
        let mut board = Board::EMPTY;
        tiles.into_iter().for_each(|(cell, tile)| board.set(cell, tile));
        board
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_legal_slide_is_listed_best_first_with_its_board(board in any_board()) {
        let analysis = analyze_merge(&board);
        let legal = board.legal_directions().filter(|_| board.status() == Status::Playing);
        prop_assert_eq!(analysis.moves.len(), legal.count());
        prop_assert!(analysis.moves.is_sorted_by(|a, b| a.value >= b.value));
        for mv in &analysis.moves {
            prop_assert_eq!(board.slid(mv.direction), Some(mv.board));
            prop_assert!((0.0..=1.0).contains(&mv.value));
            prop_assert_eq!(mv.value == 0.0, mv.board.status() == Status::Lost);
        }
        prop_assert_eq!(analyze_merge(&board), analysis);
    }
}
