//! A game of Mahjong Flow, with its history.

use std::sync::Arc;

use super::{Layout, Move, Pair, Position, deal};
use crate::{Draws, Game, Illegal, Kind, Seed, Status, Tally};

/// The most shuffles in a game, undone ones included.
pub const MAX_SHUFFLES: usize = 20;

/// A move that stands, with what it takes to undo it.
#[derive(Clone, Debug)]
enum Step {
    Pair(Pair),
    Shuffle { before: Box<Position>, drawn: u64 },
}

#[derive(Clone, Debug)]
pub struct Mahjong {
    seed: Seed,
    position: Position,
    steps: Vec<Step>,
    moves: Vec<Move>,
    draws: Draws,
}

impl Mahjong {
    pub fn new(layout: Arc<Layout>, seed: Seed) -> Self {
        let mut draws = Draws::new(seed);
        let position = deal::deal(layout, &mut draws);
        Self { seed, position, steps: vec![], moves: vec![], draws }
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The same deal, before any move.
    pub fn restarted(&self) -> Self {
        Self::new(self.position.layout().clone(), self.seed)
    }

    /// The pairs and shuffles that were not undone. Played from the deal, they give this position.
    pub fn standing_moves(&self) -> Vec<Move> {
        let mv = |step: &Step| match step {
            Step::Pair(pair) => Move::Pair(*pair),
            Step::Shuffle { .. } => Move::Shuffle,
        };
        self.steps.iter().map(mv).collect()
    }

    pub fn shuffles_left(&self) -> usize {
        MAX_SHUFFLES - self.moves.iter().filter(|&&mv| mv == Move::Shuffle).count()
    }

    fn apply(&mut self, mv: Move) -> Result<(), Illegal> {
        match mv {
            Move::Pair(_) | Move::Shuffle if self.position.present().is_empty() => return Err(Illegal::Over),
            Move::Pair(pair) => {
                self.position.take(pair)?;
                self.steps.push(Step::Pair(pair));
            }
            Move::Shuffle if self.shuffles_left() == 0 => return Err(Illegal::TooManyShuffles),
            Move::Shuffle => {
                let drawn = self.draws.position();
                let after = deal::shuffle(&self.position, &mut self.draws);
                let before = Box::new(std::mem::replace(&mut self.position, after));
                self.steps.push(Step::Shuffle { before, drawn });
            }
            Move::Undo => match self.steps.pop().ok_or(Illegal::NothingToUndo)? {
                Step::Pair(pair) => self.position.put_back(pair),
                Step::Shuffle { before, drawn } => {
                    self.position = *before;
                    self.draws.seek(drawn);
                }
            },
            Move::Hint => {}
        }
        Ok(())
    }
}

impl Game for Mahjong {
    type Move = Move;

    const KIND: Kind = Kind::Mahjong;
    const MAX_MOVES: usize = 1_000;
    const UNDO: Move = Move::Undo;
    const HINT: Move = Move::Hint;
    const SEPARATOR: &str = " ";

    fn read(text: &str) -> impl Iterator<Item = Result<Move, Illegal>> {
        text.split(|letter: char| letter.is_whitespace() || letter == ',')
            .filter(|word| !word.is_empty())
            .map(str::parse)
    }

    fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        Self::within_limit(self.moves.len())?;
        self.apply(mv)?;
        self.moves.push(mv);
        Ok(())
    }

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn status(&self) -> Status {
        self.position.status()
    }

    fn tally(&self) -> Tally {
        let pairs = self.moves.iter().filter(|mv| matches!(mv, Move::Pair(_))).count();
        Tally {
            status: self.status(),
            move_count: self.moves.len() as u32,
            progress: self.steps.iter().filter(|step| matches!(step, Step::Pair(_))).count() as u32,
            hand_moves: pairs as u32,
            assisted: pairs < self.moves.len(),
        }
    }

    fn can_undo(&self) -> bool {
        !self.steps.is_empty()
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.position.pairs().into_iter().map(Move::Pair).collect()
    }
}
