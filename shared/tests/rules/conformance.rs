//! Agreement with the original merge engine's answers, and with the Turtle's published places.

use std::{collections::VecDeque, env, fs, path::Path};

use shared::{
    Game,
    mahjong::{Place, layouts},
    merge::{Board, Direction, Merge, Spawns, Tile},
};

use crate::merge::slide_line;

fn rows(file: &str) -> Vec<Vec<String>> {
    let path = Path::new(&env::var("CONFORMANCE_DIR").unwrap()).join(file);
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

#[test]
#[ignore = "needs CONFORMANCE_DIR"]
fn conformance_every_line_slides_the_same() {
    let rows = rows("merge/lines.tsv");
    assert_eq!(rows.len(), 3000);
    for row in rows {
        assert_eq!(slide_line(Direction::from_word(&row[0]).unwrap(), &row[1]), row[2], "{row:?}");
    }
}

#[test]
#[ignore = "needs CONFORMANCE_DIR"]
fn conformance_every_board_is_judged_the_same() {
    let rows = rows("merge/states.tsv");
    assert_eq!(rows.len(), 120);
    for row in rows {
        assert_eq!(row[0].parse::<Board>().unwrap().status().as_str(), row[1], "{row:?}");
    }
}

/// Each turn's spawns, as `cell=tile,cell=tile`.
#[derive(Clone)]
struct Listed {
    turns: Vec<String>,
    now: VecDeque<(usize, Tile)>,
}

impl Spawns for Listed {
    fn begin(&mut self, turn: usize) {
        assert!(self.now.is_empty(), "a listed spawn was not used");
        let spawns = self.turns[turn].split(',').map(|spawn| spawn.split_once('=').unwrap());
        self.now = spawns.map(|(cell, tile)| (cell.parse().unwrap(), Tile::parse(tile).unwrap())).collect();
    }

    fn next(&mut self, free: u64) -> (usize, Tile) {
        let (cell, tile) = self.now.pop_front().unwrap();
        assert_eq!(free >> cell & 1, 1, "cell {cell} is taken");
        (cell, tile)
    }
}

#[test]
#[ignore = "needs CONFORMANCE_DIR"]
fn conformance_every_game_ends_the_same() {
    let rows = rows("merge/games.tsv");
    assert_eq!(rows.len(), 68);
    for row in rows {
        let steps = row[3].split_whitespace().map(|step| step.split_once(':').unwrap());
        let (moves, spawns): (String, Vec<&str>) = steps.unzip();
        let turns = [&*row[2]].into_iter().chain(spawns).map(String::from).collect();
        let game = Merge::with_spawns(Listed { turns, now: VecDeque::new() }).replay(&moves).unwrap();
        assert_eq!((game.status().as_str(), game.board().to_string()), (&*row[1], row[4].clone()), "{}", row[0]);
    }
}

#[test]
#[ignore = "needs CONFORMANCE_DIR"]
fn conformance_the_turtle_has_its_places_in_order() {
    let place = |row: &Vec<String>| {
        let [x, y, z] = [1, 2, 3].map(|column| row[column].parse().unwrap());
        Place { x, y, z }
    };
    assert_eq!(layouts::turtle().places(), rows("mahjong/turtle-positions.tsv").iter().map(place).collect::<Vec<_>>());
}
