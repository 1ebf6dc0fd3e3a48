//! What the network sees of a board: a list of the patterns that occur on it.
//!
//! Numbers are seen by their part in the game. The leader is the one furthest from zero, a finisher makes 67 with the
//! leader in one sum, and the rest fall into bands. Rows and columns share their patterns, as they share their rules.

use crate::{
    bits,
    merge::{Board, CELLS, COLUMNS, ROWS, TARGET, Tile},
};

const WALL: usize = 0;
const PLUS: usize = 1;
const MINUS: usize = 2;
/// The leader, then the leader when it is negative. Every symbol from here on is a number.
const LEADER: usize = 3;
/// A finisher by addition, then one by subtraction.
const FINISHER: usize = 5;
const BAND: usize = 7;
const BAND_STARTS: [i32; 8] = [-19, -9, -4, 0, 1, 5, 10, 20];
const SYMBOLS: usize = BAND + BAND_STARTS.len() + 1;
const NUMBERS: usize = SYMBOLS - LEADER;

/// Two symbols that follow each other in a line, with or without a gap.
const NEIGHBOURS: usize = 0;
/// A number, an operator and a number that a slide would work out.
const SUMS: usize = NEIGHBOURS + SYMBOLS * SYMBOLS * 2;
/// Each of the [`MEASURES`] has a pattern for every value in its range.
const MEASURED: usize = SUMS + NUMBERS * 2 * NUMBERS;
const MEASURES: [(i32, i32); 9] =
    [(-80, 100), (-20, 20), (0, 70), (0, CELLS as i32 - 1), (0, 7), (0, 6), (0, 16), (0, 14), (0, 14)];

/// How many patterns there are.
pub const PATTERNS: usize = {
    let (mut total, mut measure) = (MEASURED, 0);
    while measure < MEASURES.len() {
        total += (MEASURES[measure].1 - MEASURES[measure].0) as usize + 1;
        measure += 1;
    }
    total
};

/// The patterns on one board, with repeats.
pub struct Patterns {
    found: [u16; 256],
    count: usize,
}

/// What has been read of one row or column.
#[derive(Clone, Copy, Default)]
struct Line {
    last: usize,
    /// The step just after the last tile.
    end: usize,
    /// The first pattern for the number and operator that the line ends with, or 0.
    open_sum: usize,
    tiles: i32,
}

impl Patterns {
    pub fn of(board: &Board) -> Self {
        let numbers = board.number_cells();
        let (plus, minus) = (board.cells_of(Tile::Plus), board.cells_of(Tile::Minus));
        let (mut leader, mut leader_cell, mut second, mut total) = (0i32, 0, 0i32, 0);
        for (cell, value) in bits::ones(numbers).zip(board.numbers().map(i32::from)) {
            let leads = value.abs() >= leader.abs();
            let other = if leads { leader } else { value };
            second = if other.abs() >= second.abs() { other } else { second };
            (leader, leader_cell) = if leads { (value, cell) } else { (leader, leader_cell) };
            total += value.abs();
        }
        let mut symbols = [0u8; 64];
        for (cell, value) in bits::ones(numbers).zip(board.numbers().map(i32::from)) {
            symbols[cell] = follower(value, leader) as u8;
        }
        if numbers != 0 {
            symbols[leader_cell] = (LEADER + usize::from(leader < 0)) as u8;
        }

        let mut patterns = Self { found: [0; 256], count: 0 };
        let (mut rows, mut columns) = ([Line::default(); ROWS], [Line::default(); COLUMNS]);
        for cell in bits::ones(numbers | plus | minus) {
            let operator = (plus >> cell & 1) as usize * PLUS + (minus >> cell & 1) as usize * MINUS;
            let (symbol, row, column) = (usize::from(symbols[cell]) + operator, cell / COLUMNS, cell % COLUMNS);
            patterns.read(&mut rows[row], symbol, column);
            patterns.read(&mut columns[column], symbol, row);
        }
        rows.iter().for_each(|row| patterns.add(neighbours(row, WALL, COLUMNS), true));
        columns.iter().for_each(|column| patterns.add(neighbours(column, WALL, ROWS), true));

        let values = [
            leader,
            second / 2,
            total / 2,
            leader_cell as i32,
            rows[leader_cell / COLUMNS].tiles,
            columns[leader_cell % COLUMNS].tiles,
            numbers.count_ones() as i32,
            plus.count_ones() as i32,
            minus.count_ones() as i32,
        ];
        let mut first = MEASURED;
        for (value, (least, most)) in values.into_iter().zip(MEASURES) {
            patterns.add(first + (value.clamp(least, most) - least) as usize, true);
            first += (most - least) as usize + 1;
        }
        patterns
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.found[..self.count].iter().map(|&pattern| pattern.into())
    }

    // Boards are random, so a store that may not count is cheaper than a branch.
    #[inline(always)]
    fn add(&mut self, pattern: usize, occurs: bool) {
        self.found[self.count % 256] = pattern as u16;
        self.count += usize::from(occurs);
    }

    #[inline(always)]
    fn read(&mut self, line: &mut Line, symbol: usize, step: usize) {
        let is_number = symbol >= LEADER;
        self.add(neighbours(line, symbol, step), true);
        self.add((line.open_sum + symbol).wrapping_sub(LEADER), is_number & (line.open_sum != 0));
        let opened = SUMS + (line.last * 2 + symbol) * NUMBERS - (LEADER * 2 + PLUS) * NUMBERS;
        let open_sum = usize::from(!is_number & (line.last >= LEADER)) * opened
            + usize::from(!is_number & (line.last == symbol)) * line.open_sum;
        *line = Line { last: symbol, end: step + 1, open_sum, tiles: line.tiles + 1 };
    }
}

#[inline(always)]
fn neighbours(line: &Line, symbol: usize, step: usize) -> usize {
    NEIGHBOURS + (line.last * SYMBOLS + symbol) * 2 + usize::from(step > line.end)
}

/// The symbol of a number that is not the leader.
#[inline(always)]
fn follower(value: i32, leader: i32) -> usize {
    let band = BAND + BAND_STARTS.iter().filter(|&&start| value >= start).count();
    let subtracting = if (leader - value).abs() == i32::from(TARGET) { FINISHER + 1 } else { band };
    if leader + value == i32::from(TARGET) { FINISHER } else { subtracting }
}
