//! Sliding a board: gaps close, runs of one operator become one, and sums are worked out.

use std::array;

use serde::{Deserialize, Serialize};

use super::{
    Board, COLUMNS, ROWS, Tile,
    tile::{EMPTY, MINUS, PLUS},
};
use crate::{bits, words};

words! {
    #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
    Direction { Left = "L", Right = "R", Up = "U", Down = "D" }
}

/// A number, an operator and a number that became one tile. `left` is the left or upper number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    pub cell: usize,
    pub left: i16,
    pub operator: Tile,
    pub right: i16,
    pub result: i16,
}

/// Where a slide takes each tile. An animation needs nothing else.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    /// For each tile, its cell before and after. Tiles that combine end in the same cell.
    pub paths: Vec<(usize, usize)>,
    pub sums: Vec<Sum>,
}

impl Direction {
    /// The cell `depth` steps away from the edge being slid to, in one row or column.
    #[inline(always)]
    const fn cell(self, line: usize, depth: usize) -> usize {
        match self {
            Self::Left => line * COLUMNS + depth,
            Self::Right => line * COLUMNS + (COLUMNS - 1 - depth),
            Self::Up => depth * COLUMNS + line,
            Self::Down => (ROWS - 1 - depth) * COLUMNS + line,
        }
    }

    /// How many lines there are, and how long each is.
    #[inline(always)]
    const fn lines(self) -> (usize, usize) {
        match self {
            Self::Left | Self::Right => (ROWS, COLUMNS),
            Self::Up | Self::Down => (COLUMNS, ROWS),
        }
    }

    /// Puts two numbers, given from the edge outwards, in reading order.
    #[inline(always)]
    const fn reading_order(self, near: i16, far: i16) -> (i16, i16) {
        match self {
            Self::Left | Self::Up => (near, far),
            Self::Right | Self::Down => (far, near),
        }
    }
}

/// One line with its gaps closed and its runs of operators made one, from the edge outwards.
struct Packed {
    codes: [i16; 8],
    /// For each depth of the line that held a tile, where in `codes` it went.
    slots: [usize; COLUMNS],
    /// One bit for each slot at which a sum begins.
    sums: u32,
}

impl Packed {
    // Boards are random, so a mispredicted branch costs more than a whole line: this has none that depend on tiles.
    #[inline(always)]
    fn new(board: &Board, direction: Direction, line: usize) -> Self {
        let (mut codes, mut slots) = ([EMPTY; 8], [0; COLUMNS]);
        let (mut count, mut previous) = (0usize, EMPTY);
        let (mut numbers, mut filled) = (0u32, 0u32);
        for (depth, slot) in slots.iter_mut().enumerate().take(direction.lines().1) {
            let code = board.codes[direction.cell(line, depth)];
            let is_number = code > MINUS;
            let kept = is_number | ((code != EMPTY) & (code != previous));
            codes[count & 7] = code;
            numbers |= u32::from(is_number) << count;
            filled |= u32::from(kept) << count;
            count += usize::from(kept);
            *slot = count.wrapping_sub(1);
            previous = if code == EMPTY { previous } else { code };
        }
        codes[count & 7] = EMPTY;
        let candidates = numbers & ((filled & !numbers) >> 1) & (numbers >> 2);
        // A result takes no further part, so a sum rules out the one that begins at its second number.
        let first = candidates & !(candidates << 2);
        Self { codes, slots, sums: first | (candidates & (first << 4)) }
    }

    #[inline(always)]
    fn sum(&self, direction: Direction, slot: usize) -> (i16, i16, i16) {
        let (left, right) = direction.reading_order(self.codes[slot & 7], self.codes[(slot + 2) & 7]);
        let result =
            if self.codes[(slot + 1) & 7] == PLUS { left.wrapping_add(right) } else { left.wrapping_sub(right) };
        (left, right, result)
    }

    /// The depth at which a slot's tile ends, once every sum is worked out.
    #[inline(always)]
    fn depth_of(&self, slot: usize) -> usize {
        let absorbed = self.sums << 1 | self.sums << 2;
        slot - (absorbed & ((2 << slot) - 1)).count_ones() as usize
    }

    #[inline(always)]
    fn worked_out(&self, direction: Direction) -> [i16; 8] {
        if self.sums == 0 {
            return self.codes;
        }
        let mut slot = 0;
        array::from_fn(|_| {
            let here = slot;
            let begins_sum = self.sums >> here & 1 == 1;
            slot += if begins_sum { 3 } else { 1 };
            if begins_sum { self.sum(direction, here).2 } else { self.codes[here.min(7)] }
        })
    }
}

impl Board {
    /// The board after a slide and before any spawn, or `None` if the slide changes nothing.
    pub fn slid(&self, direction: Direction) -> Option<Self> {
        // Each arm is compiled for its own direction, with every cell's index known.
        let after = match direction {
            Direction::Left => self.slide_lines(Direction::Left),
            Direction::Right => self.slide_lines(Direction::Right),
            Direction::Up => self.slide_lines(Direction::Up),
            Direction::Down => self.slide_lines(Direction::Down),
        };
        (after != *self).then_some(after)
    }

    #[inline(always)]
    fn slide_lines(&self, direction: Direction) -> Self {
        let mut after = Self::EMPTY;
        let (lines, length) = direction.lines();
        for line in 0..lines {
            let codes = Packed::new(self, direction, line).worked_out(direction);
            for (depth, &code) in codes.iter().enumerate().take(length) {
                after.codes[direction.cell(line, depth)] = code;
            }
        }
        after
    }

    pub fn trace(&self, direction: Direction) -> Trace {
        let mut trace = Trace::default();
        let (lines, length) = direction.lines();
        for line in 0..lines {
            let packed = Packed::new(self, direction, line);
            let end = |slot| direction.cell(line, packed.depth_of(slot));
            for depth in 0..length {
                let from = direction.cell(line, depth);
                if self.get(from).is_some() {
                    trace.paths.push((from, end(packed.slots[depth])));
                }
            }
            for slot in bits::ones(packed.sums.into()) {
                let (left, right, result) = packed.sum(direction, slot);
                let operator = if packed.codes[slot + 1] == PLUS { Tile::Plus } else { Tile::Minus };
                trace.sums.push(Sum { cell: end(slot), left, operator, right, result });
            }
        }
        trace
    }
}
