//! The board of Arithmetic Merge. State changes at once, and the tiles glide after it.

use gloo_timers::callback::Timeout;
use shared::{
    Game,
    merge::{Board, CELLS, COLUMNS, Direction, LIMIT, Merge, Move, NEAR_LIMIT, ROWS, Sum, TARGET, Tile, Trace},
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

/// How long after a slide begins its results and the new tiles are laid down. The slide's own frame does without them.
const LANDING_MS: u32 = 70;

/// Fills its parent, which needs a size of its own.
pub struct MergeBoard {
    /// In order of id, so that no element changes its place in the document.
    pieces: Vec<Piece>,
    next_id: u32,
    /// The last board that has landed.
    landed: Board,
    landing: Option<Timeout>,
}

impl MergeBoard {
    /// Gives a piece to each tile that has none, and drops those that the slide before this one absorbed.
    fn land(&mut self, board: &Board, animated: bool) {
        self.pieces.retain(|piece| piece.motion != Motion::Absorbed);
        let mut arrivals = [0; CELLS];
        self.pieces.iter().for_each(|piece| arrivals[piece.cell] += 1);
        for piece in self.pieces.iter_mut().filter(|piece| arrivals[piece.cell] > 1) {
            piece.motion = Motion::Absorbed;
        }
        for (cell, tile) in board.tiles() {
            let motion = match arrivals[cell] {
                1 => continue,
                _ if !animated => Motion::Settled,
                0 => Motion::Spawned,
                _ => Motion::Made,
            };
            self.next_id += 1;
            self.pieces.push(Piece { id: self.next_id, cell, tile, motion });
        }
        (self.landed, self.landing) = (*board, None);
    }
}

impl Component for MergeBoard {
    /// The slide has landed.
    type Message = ();
    type Properties = MergeBoardProps;

    fn create(context: &Context<Self>) -> Self {
        let mut drawn = Self { pieces: vec![], next_id: 0, landed: Board::EMPTY, landing: None };
        drawn.land(&context.props().board, false);
        drawn
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        self.land(&context.props().board, true);
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &MergeBoardProps) -> bool {
        let MergeBoardProps { board, slide, .. } = context.props();
        if *board == old.board {
            return true;
        }
        let Some(trace) = slide.filter(|slide| slide.before == old.board).map(|slide| slide.trace()) else {
            self.pieces.clear();
            self.land(board, false);
            return true;
        };
        // A move that comes before the last has landed waits for nothing.
        if self.landing.is_some() {
            self.land(&old.board, false);
        }
        for piece in &mut self.pieces {
            piece.cell = trace.paths.iter().find(|path| path.0 == piece.cell).map_or(piece.cell, |path| path.1);
        }
        let link = context.link().clone();
        self.landing = Some(Timeout::new(LANDING_MS, move || link.send_message(())));
        true
    }

    // Screen readers get the table, and eyes the pieces over it.
    fn view(&self, context: &Context<Self>) -> Html {
        html! {
            <div class="merge-frame">
                <div class="merge-board" data-hint={context.props().hint.map(Direction::as_str)}>
                    <div role="table" aria-label="Board" aria-busy={self.landing.is_some().then_some("true")}>
                        <Cells board={self.landed} />
                    </div>
                    <div class="pieces" aria-hidden="true">
                        {for self.pieces.iter().map(|piece| html! { <PieceView key={piece.id} ..*piece /> })}
                    </div>
                </div>
            </div>
        }
    }
}

#[component]
fn Cells(MergeBoardProps { board, .. }: &MergeBoardProps) -> Html {
    let label = |cell| board.get(cell).map_or(AttrValue::Static("empty"), |tile| wording::tile(tile).into());
    html! {
        for row in 0..ROWS {
            <div role="row">
                for cell in row * COLUMNS..(row + 1) * COLUMNS { <div role="cell" aria-label={label(cell)}></div> }
            </div>
        }
    }
}

/// The outer element moves and the inner is drawn, so a slide touches nothing but one attribute.
#[component]
fn PieceView(&Piece { cell, tile, motion, .. }: &Piece) -> Html {
    let place = format!("translate:{}% {}%", cell % COLUMNS * 110, cell / COLUMNS * 110);
    html! { <div ~style={place}><Face {tile} {motion} /></div> }
}

#[derive(PartialEq, Properties)]
struct FaceProps {
    tile: Tile,
    motion: Motion,
}

#[component]
fn Face(&FaceProps { tile, motion }: &FaceProps) -> Html {
    let class = match motion {
        Motion::Settled => "merge-tile",
        Motion::Spawned => "merge-tile spawned",
        Motion::Made => "merge-tile made",
        Motion::Absorbed => "merge-tile absorbed",
    };
    merge_tile(tile, class)
}

/// A row of tiles outside the board, such as `60 + 7 = 67`. A word that is no tile stands between them as text.
pub fn merge_line(words: &str) -> Html {
    let word = |word: &str| match Tile::parse(word) {
        Some(tile) => merge_tile(tile, "merge-tile"),
        None => html! { <span>{word}</span> },
    };
    html! { <div class="merge-line">{for words.split(' ').map(word)}</div> }
}

fn merge_tile(tile: Tile, class: &'static str) -> Html {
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
        <span {class} data-tone={tone} data-length={length}>{text}</span>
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
