//! Either game behind one type, for callers that learn which at run time.

use std::sync::Arc;

use crate::{
    Game, Illegal, Kind, MoveError, Seed, Tally,
    mahjong::{Layout, MAX_TILES, Mahjong},
    merge::Merge,
    state::State,
};

/// A game replayed from its setup and its moves.
#[derive(Clone, Debug)]
pub enum Replay {
    Merge(Merge),
    Mahjong(Mahjong),
}

macro_rules! either {
    ($replay:expr, $game:ident => $value:expr) => {
        match $replay {
            Replay::Merge($game) => $value,
            Replay::Mahjong($game) => $value,
        }
    };
}

impl Replay {
    /// `layout` matters to Mahjong only, and is the Turtle by default.
    pub fn new(kind: Kind, seed: Seed, layout: Option<Arc<Layout>>, moves: &str) -> Result<Self, MoveError> {
        Ok(match kind {
            Kind::Merge => Self::Merge(Merge::new(seed).replay(moves)?),
            Kind::Mahjong => {
                let layout = layout.unwrap_or_else(crate::mahjong::layouts::turtle);
                Self::Mahjong(Mahjong::new(layout, seed).replay(moves)?)
            }
        })
    }

    /// Plays the first move written in `text`, or changes nothing.
    pub fn play(&mut self, text: &str) -> Result<(), Illegal> {
        fn play<G: Game>(game: &mut G, text: &str) -> Result<(), Illegal> {
            G::read(text).take(1).try_for_each(|mv| game.play(mv?))
        }
        either!(self, game => play(game, text))
    }

    /// Adds the last move to the notation of those before it.
    pub fn append_last(&self, notation: &mut String) {
        fn append<G: Game>(game: &G, notation: &mut String) {
            game.moves().last().inspect(|&&mv| G::append(notation, mv));
        }
        either!(self, game => append(game, notation))
    }

    pub fn can_undo(&self) -> bool {
        either!(self, game => game.can_undo())
    }

    /// Whether another undo, hint or shuffle leaves room in the move list to play the game out.
    pub fn has_room_for_aid(&self) -> bool {
        match self {
            Self::Merge(game) => game.moves().len() + 1000 < <Merge>::MAX_MOVES,
            Self::Mahjong(game) => game.moves().len() + MAX_TILES / 2 < Mahjong::MAX_MOVES,
        }
    }

    pub fn tally(&self) -> Tally {
        either!(self, game => game.tally())
    }

    pub fn notation(&self) -> String {
        either!(self, game => game.notation())
    }

    pub fn legal_moves(&self) -> Vec<String> {
        either!(self, game => game.legal_moves().iter().map(ToString::to_string).collect())
    }

    pub fn state(&self) -> State {
        match self {
            Self::Merge(game) => State::Merge(game.board().into()),
            Self::Mahjong(game) => State::Mahjong(game.position().into()),
        }
    }
}

/// How a list of moves stands to an earlier save of the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Same,
    /// It goes on from the save.
    Ahead,
    /// The save goes on from it.
    Behind,
    Diverged,
}

impl Relation {
    pub fn of<M: PartialEq>(moves: &[M], saved: &[M]) -> Self {
        match (moves.starts_with(saved), saved.starts_with(moves)) {
            (true, true) => Self::Same,
            (true, false) => Self::Ahead,
            (false, true) => Self::Behind,
            (false, false) => Self::Diverged,
        }
    }

    /// Compares written lists as parsed moves, so that `1-2` is no prefix of `1-20`.
    pub fn of_text(kind: Kind, moves: &str, saved: &str) -> Result<Self, MoveError> {
        Ok(match kind {
            Kind::Merge => Self::of(&<Merge>::parse(moves)?, &<Merge>::parse(saved)?),
            Kind::Mahjong => Self::of(&Mahjong::parse(moves)?, &Mahjong::parse(saved)?),
        })
    }
}
