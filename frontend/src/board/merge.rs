//! The board of Arithmetic Merge. State changes at once, and the tiles glide after it.

use std::array;

use shared::{
    Game,
    merge::{Board, COLUMNS, Direction, LIMIT, Merge, Move, NEAR_LIMIT, ROWS, Sum, TARGET, Tile, Trace},
};
use yew::prelude::*;

use crate::wording;

/// The slide that led to a board.
#[derive(Clone, Copy, PartialEq)]
pub struct Slide {
    pub before: Board,
    pub direction: Direction,
}

impl Slide {
    /// The game's last move, hints apart, if that was a slide.
    pub fn last_of(game: &Merge) -> Option<Self> {
        match *game.moves().iter().rfind(|&&mv| mv != Move::Hint)? {
            Move::Slide(direction) => Some(Self { before: *game.previous_board()?, direction }),
            _ => None,
        }
    }

    pub fn trace(&self) -> Trace {
        self.before.trace(self.direction)
    }
}

#[derive(PartialEq, Properties)]
pub struct MergeBoardProps {
    pub board: Board,
    #[prop_or_default]
    pub slide: Option<Slide>,
    /// A suggested direction, shown as an arrow on that edge.
    #[prop_or_default]
    pub hint: Option<Direction>,
}

/// A tile on the screen. It keeps its element as it slides, so a move restyles it and lays out no text.
#[derive(Clone, Copy, PartialEq, Properties)]
struct Piece {
    id: u32,
    cell: usize,
    tile: Tile,
    motion: Motion,
}

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Settled,
    Spawned,
    Made,
    /// It slid into a result, and lies under it until the next move.
    Absorbed,
}

/// Fills its parent, which needs a size of its own.
pub struct MergeBoard {
    /// In order of id, so that no element changes its place in the document.
    pieces: Vec<Piece>,
    next_id: u32,
}

impl MergeBoard {
    /// Gives a piece to each tile that has none.
    fn fill(&mut self, board: &Board, motion: impl Fn(usize) -> Motion) {
        for (cell, tile) in board.tiles() {
            if !self.pieces.iter().any(|piece| piece.cell == cell && piece.motion != Motion::Absorbed) {
                self.next_id += 1;
                self.pieces.push(Piece { id: self.next_id, cell, tile, motion: motion(cell) });
            }
        }
    }
}

impl Component for MergeBoard {
    type Message = ();
    type Properties = MergeBoardProps;

    fn create(context: &Context<Self>) -> Self {
        let mut drawn = Self { pieces: vec![], next_id: 0 };
        drawn.fill(&context.props().board, |_| Motion::Settled);
        drawn
    }

    fn changed(&mut self, context: &Context<Self>, old: &MergeBoardProps) -> bool {
        let MergeBoardProps { board, slide, .. } = context.props();
        if *board == old.board {
            return true;
        }
        let Some(trace) = slide.filter(|slide| slide.before == old.board).map(|slide| slide.trace()) else {
            self.pieces.clear();
            self.fill(board, |_| Motion::Settled);
            return true;
        };
        let arrivals = |cell| trace.paths.iter().filter(|path| path.1 == cell).count();
        self.pieces.retain(|piece| piece.motion != Motion::Absorbed);
        for piece in &mut self.pieces {
            piece.cell = trace.paths.iter().find(|path| path.0 == piece.cell).map_or(piece.cell, |path| path.1);
            if arrivals(piece.cell) > 1 {
                piece.motion = Motion::Absorbed;
            }
        }
        self.fill(board, |cell| if arrivals(cell) == 0 { Motion::Spawned } else { Motion::Made });
        true
    }

    // Screen readers get the table, and eyes the pieces over it.
    fn view(&self, context: &Context<Self>) -> Html {
        let MergeBoardProps { board, hint, .. } = context.props();
        let row = |row: usize| html! { <Row tiles={array::from_fn(|column| board.get(row * COLUMNS + column))} /> };
        html! {
            <div class="merge-frame">
                <div class="merge-board" data-hint={hint.map(Direction::as_str)}>
                    <div role="table" aria-label="Board">{for (0..ROWS).map(row)}</div>
                    <div class="pieces" aria-hidden="true">
                        {for self.pieces.iter().map(|piece| html! { <PieceView key={piece.id} ..*piece /> })}
                    </div>
                </div>
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    tiles: [Option<Tile>; COLUMNS],
}

#[component]
fn Row(RowProps { tiles }: &RowProps) -> Html {
    let label = |tile: &Option<Tile>| tile.map_or(AttrValue::Static("empty"), |tile| wording::tile(tile).into());
    html! { <div role="row"> for tile in tiles { <div role="cell" aria-label={label(tile)}></div> } </div> }
}

#[component]
fn PieceView(&Piece { cell, tile, motion, .. }: &Piece) -> Html {
    let class = match motion {
        Motion::Settled => "merge-tile",
        Motion::Spawned => "merge-tile spawned",
        Motion::Made => "merge-tile made",
        Motion::Absorbed => "merge-tile absorbed",
    };
    merge_tile(tile, class, format!("translate:{}% {}%", cell % COLUMNS * 110, cell / COLUMNS * 110))
}

/// A row of tiles outside the board, such as `60 + 7 = 67`. A word that is no tile stands between them as text.
pub fn merge_line(words: &str) -> Html {
    let word = |word: &str| match Tile::parse(word) {
        Some(tile) => merge_tile(tile, "merge-tile", String::new()),
        None => html! { <span>{word}</span> },
    };
    html! { <div class="merge-line">{for words.split(' ').map(word)}</div> }
}

fn merge_tile(tile: Tile, class: &'static str, style: String) -> Html {
    let tone = match tile {
        Tile::Plus => "plus",
        Tile::Minus => "minus",
        Tile::Number(TARGET) => "target",
        Tile::Number(value) if value.abs() > LIMIT => "beyond",
        Tile::Number(value) if value.abs() > NEAR_LIMIT => "risky",
        Tile::Number(value) if value.abs() > 99 => "large",
        Tile::Number(value) if (value - TARGET).abs() <= 9 => "close",
        Tile::Number(value) if value.abs() > 9 => "grown",
        Tile::Number(_) => "digit",
    };
    let text = wording::tile(tile);
    let length = ["1", "2", "3", "4", "5"].get(text.chars().count() - 1).copied();
    html! {
        <span {class} data-tone={tone} data-length={length} ~style={style}>{text}</span>
    }
}

/// `12 + 5 = 17,  4 − 9 = −5`.
pub fn sums_in_words(sums: &[Sum]) -> String {
    let number = |value| wording::tile(Tile::Number(value));
    let words = |sum: &Sum| {
        let right = if sum.right < 0 { format!("({})", number(sum.right)) } else { number(sum.right) };
        format!("{} {} {right} = {}", number(sum.left), wording::tile(sum.operator), number(sum.result))
    };
    sums.iter().map(words).collect::<Vec<_>>().join(", \u{2002}")
}
