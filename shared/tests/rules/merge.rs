use proptest::prelude::*;
use shared::{
    Draws, Game, Illegal, Kind, MoveError, Relation, Status,
    merge::{Board, COLUMNS, Direction, Loss, Merge, Move, Tile, random_spawn},
};

use crate::seeded;

/// Slides one row, or one column, of an otherwise empty board.
pub fn slide_line(direction: Direction, line: &str) -> String {
    let step = if matches!(direction, Direction::Left | Direction::Right) { 1 } else { COLUMNS };
    let words: Vec<_> = line.split(' ').collect();
    let mut board = Board::EMPTY;
    for (index, word) in words.iter().enumerate().filter(|(_, word)| **word != ".") {
        board.set(index * step, Tile::parse(word).unwrap());
    }
    let after = board.slid(direction).unwrap_or(board);
    let word = |index| after.get(index * step).map_or(".".into(), |tile| tile.to_string());
    (0..words.len()).map(word).collect::<Vec<_>>().join(" ")
}

fn board_with(first_row: &str) -> Board {
    format!("{first_row}{}", " / . . . . . . .".repeat(5)).parse().unwrap()
}

/// Plays a legal move for each choice, with an undo or a hint now and then.
fn wander(seed: u128, choices: &[usize]) -> Merge {
    let mut game = Merge::new(seed.into());
    for choice in choices {
        let mut options = game.legal_moves().repeat(3);
        options.push(Move::Hint);
        options.extend(game.can_undo().then_some(Move::Undo));
        game.play(options[choice % options.len()]).unwrap();
    }
    game
}

#[test]
fn a_result_takes_no_further_part_in_its_move() {
    assert_eq!(slide_line(Direction::Left, "1 + 2 + 3 . ."), "3 + 3 . . . .");
    assert_eq!(slide_line(Direction::Right, "1 + 2 + 3 . ."), ". . . . 1 + 5");
    assert_eq!(slide_line(Direction::Left, "1 + 2 + 3 + 4"), "3 + 7 . . . .");
}

#[test]
fn subtraction_reads_left_to_right_and_top_to_bottom() {
    assert_eq!(slide_line(Direction::Right, "9 - 4 . . . ."), ". . . . . . 5");
    assert_eq!(slide_line(Direction::Down, "4 . - 9 . ."), ". . . . . -5");
}

#[test]
fn only_a_run_of_the_same_operator_becomes_one() {
    assert_eq!(slide_line(Direction::Left, "5 - . - 3 . ."), "2 . . . . . .");
    assert_eq!(slide_line(Direction::Left, "1 + - 2 2 2 ."), "1 + - 2 2 2 .");
}

#[test]
fn sixty_seven_wins_even_beside_a_number_out_of_range() {
    assert_eq!(board_with("67 1001 . . . . .").status(), Status::Won);
    assert_eq!(board_with("-67 1000 -1000 . . . .").status(), Status::Playing);
    assert_eq!(board_with("1 -1001 . . . . .").loss(), Some(Loss::OutOfRange(1)));
    assert_eq!(["1 2 3 4 5 6 7"; 6].join("/").parse::<Board>().unwrap().loss(), Some(Loss::NoMove));
}

#[test]
fn spawns_are_operators_67_times_in_100_and_digits_evenly() {
    let tiles: Vec<_> = (0..2000).map(|roll| random_spawn(1, |n| roll % n).1).collect();
    let count = |tile| tiles.iter().filter(|&&other| other == tile).count();
    assert_eq!([Tile::Plus, Tile::Minus].map(count), [670, 670]);
    assert!((0..10).all(|digit| count(Tile::Number(digit)) == 66));
}

#[test]
fn an_illegal_move_is_named_by_its_number() {
    let error = |moves: &str| Merge::new(1.into()).replay(moves).unwrap_err();
    assert_eq!(error("HZ"), MoveError { number: 2, reason: Illegal::NothingToUndo });
    assert_eq!(error("H é").to_string(), "move 2: \"é\" is not a move; write L, R, U, D, Z or H");
    assert_eq!(error(&"H".repeat(10_001)), MoveError { number: 10_001, reason: Illegal::TooManyMoves(10_000) });
}

#[test]
fn nothing_slides_after_the_end() {
    let mut game = Merge::new(5.into());
    let mut draws = Draws::new(5.into());
    while let legal @ [_, ..] = &game.legal_moves()[..] {
        game.play(legal[draws.below(legal.len())]).unwrap();
    }
    assert_eq!(game.play(Move::Slide(Direction::Left)), Err(Illegal::Over));
}

#[test]
fn saves_compare_as_moves_not_as_text() {
    assert_eq!(Relation::of_text(Kind::Merge, "l u r", "LU"), Ok(Relation::Ahead));
    assert_eq!(Relation::of_text(Kind::Merge, "L", "LU"), Ok(Relation::Behind));
    assert_eq!(Relation::of_text(Kind::Mahjong, "40-12", "12-40"), Ok(Relation::Same));
    assert_eq!(Relation::of_text(Kind::Mahjong, "1-20", "1-2"), Ok(Relation::Diverged));
}

#[test]
fn a_bad_board_in_json_names_its_fault() {
    let error = |json: &str| serde_json::from_str::<Board>(json).unwrap_err().to_string();
    assert!(error("[[],[]]").starts_with("a board has 6 rows, not 2"));
    assert!(error("[[1],[],[],[],[],[]]").starts_with("row 1 has 1 cells, not 7"));
    assert!(error(r#"[["*"]]"#).contains("string \"*\", expected a whole number"));
    assert!(error("[[-32768]]").contains("within ±9999"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn replay_equals_play(seed: u128, choices: Vec<usize>) {
        let game = wander(seed, &choices);
        let again = Merge::new(seed.into()).replay(&game.notation()).unwrap();
        prop_assert_eq!((again.board(), again.tally()), (game.board(), game.tally()));
    }

    #[test]
    fn undo_restores_the_board_and_its_spawns(seed: u128, choices: Vec<usize>) {
        let mut game = wander(seed, &choices);
        let before = *game.board();
        for mv in game.legal_moves() {
            game.play(mv).unwrap();
            let after = *game.board();
            game = game.replay(&format!("Z{mv}")).unwrap();
            prop_assert_eq!(game.board(), &after);
            game.play(Move::Undo).unwrap();
            prop_assert_eq!(game.board(), &before);
        }
    }

    #[test]
    fn a_trace_accounts_for_every_tile(seed: u128, choices: Vec<usize>) {
        let board = *wander(seed, &choices).board();
        for direction in board.legal_directions() {
            let trace = board.trace(direction);
            let mut drawn = Board::EMPTY;
            trace.paths.iter().for_each(|&(from, to)| drawn.set(to, board.get(from).unwrap()));
            trace.sums.iter().for_each(|sum| drawn.set(sum.cell, Tile::Number(sum.result)));
            prop_assert_eq!(trace.paths.len(), board.tiles().count());
            prop_assert_eq!(Some(drawn), board.slid(direction));
        }
    }

    #[test]
    fn a_board_survives_json_and_text(seed: u128, choices: Vec<usize>) {
        let board = *wander(seed, &choices).board();
        prop_assert_eq!(serde_json::from_str::<Board>(&serde_json::to_string(&board).unwrap()).unwrap(), board);
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }
}
