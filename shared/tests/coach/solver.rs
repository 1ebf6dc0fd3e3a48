//! The Mahjong solver, against labelled positions and against trying every move.

use std::{collections::HashSet, env, fs, path::Path};

use proptest::{prelude::*, test_runner::RngSeed};
use shared::{
    Draws, Status,
    coach::{BoardRequest, Table, Verdict, Work, analyze_board, solve},
    mahjong::{Mahjong, Pair, Place, Position, Shape, TileSet, layouts},
};

use crate::boards;

/// The winnable positions of a data file, and the lost ones.
fn labelled(name: &str) -> [Vec<Position>; 2] {
    let folder = env::var("CONFORMANCE_DIR").expect("CONFORMANCE_DIR names the data folder");
    let text = fs::read_to_string(Path::new(&folder).join("mahjong").join(name)).expect("the data file is there");
    ["solvable\t", "unsolvable\t"].map(|label| {
        let rows = text.lines().filter_map(|line| line.strip_prefix(label));
        rows.map(|row| row.split(' ').map(|face| face.parse().ok()).collect::<Vec<_>>())
            .map(|faces| Position::from_faces(layouts::turtle(), &faces).unwrap())
            .collect()
    })
}

fn assert_clears(position: &Position, pairs: impl IntoIterator<Item = Pair>) {
    let mut position = position.clone();
    pairs.into_iter().for_each(|pair| position.take(pair).unwrap());
    assert_eq!(position.status(), Status::Won);
}

fn exact(table: &Table) -> Verdict {
    solve(table, &mut Work::UNLIMITED.clone())
}

#[test]
#[ignore = "needs CONFORMANCE_DIR"]
fn conformance_every_winnable_position_gets_a_solution_that_replays() {
    for (name, count) in [("turtle-deals.tsv", 966), ("turtle-midgames.tsv", 300)] {
        let [winnable, _] = labelled(name);
        assert_eq!(winnable.len(), count);
        for (row, position) in winnable.iter().enumerate() {
            let Verdict::Won(solution) = exact(&position.into()) else { panic!("{name}: winnable position {row}") };
            assert_clears(position, solution.moves(&position.into()));
        }
    }
}

#[test]
#[ignore = "needs CONFORMANCE_DIR"]
fn conformance_every_lost_position_is_proven_lost() {
    for (name, count) in [("turtle-deals.tsv", 34), ("turtle-midgames.tsv", 300)] {
        let [_, lost] = labelled(name);
        assert_eq!(lost.len(), count);
        for (row, position) in lost.iter().enumerate() {
            assert_eq!(exact(&position.into()), Verdict::Lost, "{name}: lost position {row}");
        }
    }
}

#[test]
#[ignore = "needs CONFORMANCE_DIR"]
fn conformance_an_analysis_decides_99_in_100_and_its_first_move_keeps_the_win() {
    for name in ["turtle-deals.tsv", "turtle-midgames.tsv"] {
        let (mut total, mut undecided) = (0, 0);
        for (positions, label) in labelled(name).into_iter().zip([true, false]) {
            for mut position in positions {
                let analysis = analyze_board(&BoardRequest::from(&position)).unwrap();
                total += 1;
                undecided += usize::from(analysis.winnable.is_none());
                assert_ne!(analysis.winnable, Some(!label));
                if let Some(solution) = analysis.solution {
                    assert_clears(&position, solution.into_iter().map(pair));
                    assert_eq!(analysis.moves[0].winnable, Some(true));
                    position.take(pair(analysis.moves[0].tiles)).unwrap();
                    assert_eq!(exact(&Table::from(&position)).winnable(), Some(true));
                }
            }
        }
        assert!(undecided * 100 <= total, "{name}: {undecided} of {total} undecided");
    }
}

fn pair(ids: [i64; 2]) -> Pair {
    ids.map(|id| id as usize).into()
}

/// Tiles heaped on a small table, at half steps and with gaps between layers, and faces of the given sizes.
fn heap(draws: &mut Draws, sizes: &[usize]) -> (Shape, Vec<Option<i64>>) {
    let mut faces: Vec<_> = (0..).zip(sizes).flat_map(|(face, &size)| vec![Some(face); size]).collect();
    draws.shuffle(&mut faces);
    let (width, depth) = (4 + draws.below(faces.len()), 1 + draws.below(1 + faces.len() / 4));
    let mut places: Vec<Place> = vec![];
    for _ in &faces {
        let (x, y) = (draws.below(width) as i32, draws.below(depth) as i32);
        let taken = |z| places.iter().any(|other| other.z == z && (other.x - x).abs() < 2 && (other.y - y).abs() < 2);
        let z = (i32::from(draws.below(8) == 0)..).find(|&z| !taken(z)).unwrap();
        places.push(Place { x, y, z });
    }
    (Shape::new(places).unwrap(), faces)
}

/// Tries every move.
fn exhaustive(shape: &Shape, faces: &[Option<i64>], present: TileSet, lost: &mut HashSet<TileSet>) -> bool {
    if present.is_empty() || !lost.insert(present) {
        return present.is_empty();
    }
    let free = shape.free(&present);
    let mut pairs =
        free.iter().flat_map(|a| free.iter().filter(move |&b| a < b && faces[a] == faces[b]).map(move |b| [a, b]));
    pairs.any(|pair| exhaustive(shape, faces, present.iter().filter(|id| !pair.contains(id)).collect(), lost))
}

fn assert_clears_heap(shape: &Shape, faces: &[Option<i64>], pairs: Vec<Pair>) {
    let mut present = shape.all();
    for ids in pairs.into_iter().map(Pair::ids) {
        assert!(ids[0] != ids[1] && faces[ids[0]] == faces[ids[1]]);
        assert!(ids.iter().all(|&id| present.contains(id) && shape.is_free(id, &present)));
        ids.into_iter().for_each(|id| present.remove(id));
    }
    assert!(present.is_empty());
}

fn face_sizes() -> impl Strategy<Value = Vec<usize>> {
    let size = prop_oneof![4 => Just(2), 20 => Just(4), 2 => Just(6), 1 => Just(8)];
    prop::collection::vec(size, 0..7)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_solver_agrees_with_trying_every_move(seed: u128, sizes in face_sizes()) {
        let (shape, faces) = heap(&mut Draws::new(seed.into()), &sizes);
        let table = Table::with_faces(&shape, &faces);
        let verdict = exact(&table);
        prop_assert_eq!(verdict.winnable(), Some(exhaustive(&shape, &faces, shape.all(), &mut HashSet::new())));
        if let Verdict::Won(solution) = verdict {
            assert_clears_heap(&shape, &faces, solution.moves(&table));
        }
    }

    #[test]
    fn every_listed_move_is_judged_as_trying_every_move_judges_it(seed: u128, sizes in face_sizes()) {
        let (shape, faces) = heap(&mut Draws::new(seed.into()), &sizes);
        let request = boards::request(shape.places().iter().copied().zip(faces.iter().flatten().copied()));
        let analysis = analyze_board(&request).unwrap();
        prop_assert_eq!(analysis.moves.len(), analysis.available_moves);
        for listed in &analysis.moves {
            let after = shape.all().iter().filter(|&id| !listed.tiles.contains(&(id as i64))).collect();
            prop_assert_eq!(listed.winnable, Some(exhaustive(&shape, &faces, after, &mut HashSet::new())));
        }
    }
}

/// Boards this size are lost only after real search, where a wrong clause would show. A win proves itself, so it is enough
/// that no deal made to be winnable is called lost, and that a verdict survives renaming the faces, which reorders the search.
#[test]
fn verdicts_on_full_boards_do_not_depend_on_the_order_of_the_search() {
    let draws = &mut Draws::new(144.into());
    let mut lost = 0;
    for _ in 0..300 {
        let dealt = Mahjong::new(layouts::turtle(), draws.seed());
        assert_eq!(exact(&dealt.position().into()).winnable(), Some(true));

        for position in [boards::random_deal(layouts::turtle(), draws), boards::mid_game(layouts::turtle(), draws)] {
            let face = |id| position.present().contains(id).then(|| -i64::from(position.picture(id).face()));
            let renamed: Vec<_> = (0..144).map(face).collect();
            let verdict = exact(&Table::from(&position));
            assert_eq!(exact(&Table::with_faces(position.shape(), &renamed)).winnable(), verdict.winnable());
            match verdict {
                Verdict::Won(solution) => assert_clears(&position, solution.moves(&Table::from(&position))),
                _ => lost += 1,
            }
        }
    }
    assert!(lost > 100);
}

/// With 72 faces, the splits no longer fit in one scan.
#[test]
fn two_boards_side_by_side_are_winnable_when_each_is() {
    let (turtle, draws) = (layouts::turtle(), &mut Draws::new(72.into()));
    let moved = turtle.places().iter().map(|&place| Place { y: place.y + 20, ..place });
    let shape = Shape::new(turtle.places().iter().copied().chain(moved).collect()).unwrap();
    let mut verdicts = HashSet::new();
    for _ in 0..60 {
        let halves = [boards::random_deal(turtle.clone(), draws), boards::mid_game(turtle.clone(), draws)];
        let face = |id: usize| {
            let (half, place) = (&halves[id / 144], id % 144);
            half.present().contains(place).then(|| i64::from(half.picture(place).face()) + 36 * (id / 144) as i64)
        };
        let both = exact(&Table::with_faces(&shape, &(0..288).map(face).collect::<Vec<_>>())).winnable();
        assert_eq!(both, Some(halves.iter().all(|half| exact(&half.into()) != Verdict::Lost)));
        verdicts.insert(both);
    }
    assert_eq!(verdicts.len(), 2);
}

#[test]
fn large_boards_are_solved_with_any_size_of_face() {
    let mut draws = Draws::new(288.into());
    for size in [2, 4, 8, 144] {
        let mut won = 0;
        for _ in 0..12 {
            let (shape, faces) = heap(&mut draws, &vec![size; 288 / size]);
            let table = Table::with_faces(&shape, &faces);
            if let Verdict::Won(solution) = solve(&table, &mut Work(1_000_000)) {
                assert_clears_heap(&shape, &faces, solution.moves(&table));
                won += 1;
            }
        }
        assert!(won > 0, "no board with faces of {size} was won");
    }
}

#[test]
fn a_search_with_no_work_does_not_guess() {
    let (shape, faces) = heap(&mut Draws::new(1.into()), &[4; 9]);
    assert_eq!(solve(&Table::with_faces(&shape, &faces), &mut Work(0)), Verdict::Unknown);
}
