//! The answer to `/api/analyze-board`.

use serde::{Deserialize, Serialize};

use super::{
    features::Features,
    order,
    predictor::PredictorKind,
    ranking::{Effort, Ranked, rank},
    solver::{Verdict, Work, solve},
    table::Table,
};
use crate::{
    mahjong::{MAX_TILES, Pair, Place, Position, Shape, ShapeError},
    state::{MahjongState, MahjongTile, TileState},
};

/// The work for one analysis. Ranking gets what deciding the position leaves, up to its own limit.
const WORK: u64 = 300_000;
const RANKING_WORK: u64 = 140_000;
/// Playouts on a board of 144 tiles, for the position, and twice as many for all its pairs. A larger board gets fewer.
const GAMES: usize = 160;

/// A Mahjong board to analyse. It need not be one of the built-in layouts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct BoardRequest {
    #[cfg_attr(feature = "schema", schema(max_items = 288))]
    pub tiles: Vec<MahjongTile>,
    /// `playouts` unless given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub predictor: Option<PredictorKind>,
}

impl From<&Position> for BoardRequest {
    fn from(position: &Position) -> Self {
        Self { tiles: MahjongState::from(position).tiles, predictor: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("there are {0} tiles, and the most is {MAX_TILES}")]
    TooManyTiles(usize),
    #[error("two tiles have the id {0}")]
    DuplicateId(i64),
    #[error("tiles {0} and {1} overlap")]
    Overlap(i64, i64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct BoardAnalysis {
    /// Pairs of free tiles that match.
    pub available_moves: usize,
    /// Proven, or null if the work ran out.
    pub winnable: Option<bool>,
    /// When it is winnable, pairs of tile ids that clear the board in this order.
    pub solution: Option<Vec<[i64; 2]>>,
    /// Every legal pair, up to 1,024, best first.
    pub moves: Vec<BoardMove>,
    /// How likely the game is to end stuck, by the chosen predictor.
    pub dead_end_probability: f64,
    pub advice: String,
    pub features: Features,
}

/// A legal pair, and the board after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct BoardMove {
    pub tiles: [i64; 2],
    /// Proven, or null if the work ran out.
    pub winnable: Option<bool>,
    pub dead_end_probability: f64,
}

/// Whether a board can be won, how, and how risky it is. The work is bounded, and the same request gets the same answer.
pub fn analyze_board(request: &BoardRequest) -> Result<BoardAnalysis, BoardError> {
    let (tiles, shape) = on_the_board(&request.tiles)?;
    let table = Table::with_faces(&shape, &tiles.iter().map(|tile| Some(tile.face)).collect::<Vec<_>>());
    let predictor = request.predictor.unwrap_or_default().predictor();
    let games = GAMES * 144 / tiles.len().max(72);

    let mut work = Work(WORK);
    let verdict = solve(&table, &mut work);
    let risk = predictor.dead_end_probability(&table, verdict.winnable(), games);
    let effort = Effort { work: Work(work.0.min(RANKING_WORK)), games: 2 * games };
    let ranked = rank(&table, &verdict, risk, predictor, effort);

    let ids = |pair: Pair| pair.ids().map(|index| tiles[index].id);
    let features = Features::of(&table, request.tiles.len());
    let listed = |own: &Ranked| BoardMove {
        tiles: ids(own.choice.pair),
        winnable: own.winnable,
        dead_end_probability: rounded(own.risk),
    };
    Ok(BoardAnalysis {
        available_moves: features.available_pairs,
        winnable: verdict.winnable(),
        solution: match &verdict {
            Verdict::Won(solution) => Some(solution.moves(&table).into_iter().map(ids).collect()),
            Verdict::Lost | Verdict::Unknown => None,
        },
        moves: ranked.iter().map(listed).collect(),
        dead_end_probability: rounded(risk),
        advice: advice(&table, verdict.winnable(), &ranked),
        features,
    })
}

/// The tiles that are not matched, in order of id so that their order in the request changes nothing, and their shape.
fn on_the_board(tiles: &[MahjongTile]) -> Result<(Vec<&MahjongTile>, Shape), BoardError> {
    if tiles.len() > MAX_TILES {
        return Err(BoardError::TooManyTiles(tiles.len()));
    }
    let mut tiles: Vec<&MahjongTile> = tiles.iter().collect();
    order::sort(&mut tiles, |tile| tile.id);
    if let Some(same) = tiles.windows(2).find(|two| two[0].id == two[1].id) {
        return Err(BoardError::DuplicateId(same[0].id));
    }
    tiles.retain(|tile| tile.state != TileState::Matched);
    match Shape::new(tiles.iter().map(|&&MahjongTile { x, y, z, .. }| Place { x, y, z }).collect()) {
        Ok(shape) => Ok((tiles, shape)),
        Err(ShapeError::Overlap { first, second, .. }) => Err(BoardError::Overlap(tiles[first].id, tiles[second].id)),
        Err(ShapeError::TooManyTiles(count)) => Err(BoardError::TooManyTiles(count)),
    }
}

fn rounded(probability: f64) -> f64 {
    (probability * 1e4).round() / 1e4
}

fn advice(table: &Table, winnable: Option<bool>, ranked: &[Ranked]) -> String {
    let losing = ranked.iter().filter(|own| own.winnable == Some(false)).count();
    let sentence = match (winnable, ranked) {
        (Some(true), []) => "The board is clear.",
        _ if table.has_odd_face() => "This board cannot be cleared, because a tile has no partner.",
        (_, []) => "No pair is free, so it takes an undo or a shuffle to go on.",
        (Some(false), _) => "There are still pairs to take, but it now needs an undo or a shuffle to clear the board.",
        (None, [best, ..]) if best.choice.safe => "This board is too tangled to call, but the suggested pair is safe.",
        (None, _) => "This board is too tangled to call, so the suggested pair is only a best guess.",
        (Some(true), [_]) => "The board can be cleared, and there is just one pair to take.",
        (Some(true), _) if losing > 0 => {
            return format!("The board can be cleared, but {losing} of the {} pairs would end that.", ranked.len());
        }
        (Some(true), [best, ..]) if best.choice.safe => {
            "The board can be cleared, and the suggested pair is safe: every tile of its face is free."
        }
        (Some(true), [.., worst]) if worst.winnable == Some(true) => {
            "The board can be cleared, whichever pair you take next."
        }
        (Some(true), _) => "The board can be cleared, and the suggested pair keeps it so.",
    };
    sentence.into()
}
