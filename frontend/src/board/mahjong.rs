//! The board of Mahjong Flow. Each tile is a component, so a move redraws only those that changed.

use std::rc::Rc;

use shared::mahjong::{Layout, Pair, Picture, Place, Position, TileId, TileSet};
use yew::prelude::*;

use super::names::spoken;

/// What is picked out on the board. None of it is part of the game.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks {
    pub selected: Option<TileId>,
    pub hint: Option<Pair>,
    /// A pair to show as the wrong one.
    pub mistake: Option<Pair>,
    /// The tiles that keep a tapped tile from being free.
    pub blockers: TileSet,
    /// The tile that Tab reaches. Without one, the board is a picture.
    pub cursor: Option<TileId>,
}

#[derive(PartialEq, Properties)]
pub struct MahjongBoardProps {
    pub position: Rc<Position>,
    #[prop_or_default]
    pub marks: Marks,
    #[prop_or_default]
    pub elemental: bool,
    #[prop_or_default]
    pub dim_blocked: bool,
    /// A quarter turn, with the faces upright.
    #[prop_or_default]
    pub turned: bool,
}

/// Where a place is on the screen, in half tiles.
pub fn drawn_at(place: &Place, turned: bool) -> (i32, i32) {
    if turned { (-place.y, place.x) } else { (place.x, place.y) }
}

/// The top left corner, then the width and height, in half tiles.
fn bounds(layout: &Layout, turned: bool) -> [i32; 4] {
    let points = layout.places().iter().map(|place| drawn_at(place, turned));
    let [left, top, right, bottom] = points.fold([i32::MAX, i32::MAX, i32::MIN, i32::MIN], |edges, (x, y)| {
        [edges[0].min(x), edges[1].min(y), edges[2].max(x), edges[3].max(y)]
    });
    [left, top, right - left + 2, bottom - top + 2]
}

/// Whether a quarter turn gives larger tiles on an upright screen.
pub fn is_wide(layout: &Layout) -> bool {
    let [.., width, height] = bounds(layout, false);
    width > height
}

/// Fills its parent, which needs a size of its own. Each tile carries its id in `data-tile`.
#[component]
pub fn MahjongBoard(MahjongBoardProps { position, marks, elemental, dim_blocked, turned }: &MahjongBoardProps) -> Html {
    let places = position.layout().places();
    let [left, top, width, height] = bounds(position.layout(), *turned);
    let layers = places.iter().map(|place| place.z).max().unwrap_or(0);
    // Each layer is drawn up and to the left of the one below, by a little under a quarter of a half tile.
    let overhang = |place: &Place| {
        let (x, y) = drawn_at(place, *turned);
        place.z - 4 * (x - left).min(y - top)
    };
    let lift = places.iter().map(overhang).max().unwrap_or(0).max(0);
    let free = position.free();
    let among = |pair: Option<Pair>, id| pair.is_some_and(|pair| pair.ids().contains(&id));
    let tile = |(id, place): (TileId, &Place)| {
        let (x, y) = drawn_at(place, *turned);
        let state = match id {
            _ if !position.present().contains(id) => "gone",
            _ if free.contains(id) => "free",
            _ => "blocked",
        };
        let mark = match id {
            _ if marks.selected == Some(id) => Some("selected"),
            _ if among(marks.hint, id) => Some("hint"),
            _ if among(marks.mistake, id) || marks.blockers.contains(id) => Some("blocker"),
            _ => None,
        };
        let at = [x - left, y - top, place.z];
        let (picture, focusable) = (position.picture(id), marks.cursor == Some(id));
        TileProps { id, at, grid: [width, height], picture, state, mark, focusable, elemental: *elemental }
    };
    let tiles: Vec<_> = places.iter().enumerate().map(tile).collect();
    let dozen = |tiles: &[TileProps]| html! { <Dozen tiles={tiles.to_vec()} /> };
    let layer = |tiles: &[TileProps]| {
        html! {
            <div class="layer" ~style={format!("--z:{}", tiles[0].at[2])}>
                <div class="mould">{for tiles.chunks(12).map(dozen)}</div>
            </div>
        }
    };
    let playable = marks.cursor.is_some();
    let class = classes!(
        "mahjong-board",
        if *elemental { "elemental" } else { "classic" },
        dim_blocked.then_some("dim"),
        turned.then_some("turned"),
    );
    html! {
        <div class="mahjong-frame">
            <div {class} role={if playable { "group" } else { "img" }} aria-label="Board"
                ~style={format!("--columns:{width};--rows:{height};--layers:{layers};--lift:{lift}")}>
                <div inert={!playable}>{for tiles.chunk_by(|one, next| one.at[2] == next.at[2]).map(layer)}</div>
            </div>
        </div>
    }
}

/// A row of tiles outside the board, as decoration, by the indices of their pictures.
pub fn tile_line(pictures: &[usize], elemental: bool) -> Html {
    html! {
        <div class={if elemental { "tile-line elemental" } else { "tile-line classic" }}>
            <div class="mould"> for picture in pictures { <span class={format!("tile p{picture}")}></span> } </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DozenProps {
    tiles: Vec<TileProps>,
}

/// Lets Yew pass over twelve unchanged tiles with one comparison.
#[component]
fn Dozen(DozenProps { tiles }: &DozenProps) -> Html {
    tiles.iter().map(|tile| html! { <Tile ..*tile /> }).collect()
}

#[derive(Clone, Copy, PartialEq, Properties)]
struct TileProps {
    id: TileId,
    at: [i32; 3],
    /// The width and height of the board, in half tiles.
    grid: [i32; 2],
    picture: Picture,
    state: &'static str,
    mark: Option<&'static str>,
    focusable: bool,
    elemental: bool,
}

#[component]
fn Tile(
    &TileProps { id, at: [x, y, z], grid: [columns, rows], picture, state, mark, focusable, elemental }: &TileProps,
) -> Html {
    let name = spoken(picture, elemental);
    let free = state == "free";
    let percent = |part: i32, whole: i32| format!("{}e-4%", part * 1_000_000 / whole);
    let place = format!("left:{};top:{}", percent(x, columns), percent(y, rows));
    // A tile's sides are drawn below it and to its right, where its neighbours have to cover them.
    let order = format!("{place};z-index:{}", x + y + 1);
    html! {
        <>
            if z > 0 {
                <span class={if state == "gone" { "shade gone" } else { "shade" }} ~style={place}></span>
            }
            <button type="button" class={format!("tile p{}", picture.index())} data-tile={id.to_string()}
                data-state={state} data-mark={mark} ~style={order} tabindex={if focusable { "0" } else { "-1" }}
                aria-label={if free { name } else { name + ", blocked" }}
                aria-disabled={(!free).then_some("true")}
                aria-pressed={free.then_some(if mark == Some("selected") { "true" } else { "false" })}>
            </button>
        </>
    }
}
