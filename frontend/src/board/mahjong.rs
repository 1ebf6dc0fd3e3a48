//! The board of Mahjong Flow.

use std::sync::Arc;

use shared::mahjong::{Pair, Picture, Place, Position, Shape, TileId, TileSet};
use yew::prelude::*;

use super::{
    leaving::Leaving,
    paint_order::{Run, runs},
    tile::{Look, Mark, State, Tile},
    turning::{bounds, drawn_at},
};
use crate::{browser::host, text};

/// Pictures on the places of a shape. It need not be one that can be cleared.
#[derive(Clone, PartialEq)]
pub struct Arrangement {
    pub shape: Arc<Shape>,
    /// One for each place.
    pub pictures: Vec<Picture>,
    pub present: TileSet,
}

impl From<&Position> for Arrangement {
    fn from(position: &Position) -> Self {
        let shape = position.layout().shape().clone();
        let pictures = (0..shape.places().len()).map(|id| position.picture(id)).collect();
        Self { shape, pictures, present: *position.present() }
    }
}

/// What is picked out on the board. None of it is part of the game.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks {
    pub selected: Option<TileId>,
    /// The free tiles that match it.
    pub partners: TileSet,
    pub hint: Option<Pair>,
    /// A pair to show as the wrong one.
    pub mistake: Option<Pair>,
    /// The tiles that keep a tapped tile from being free.
    pub blockers: TileSet,
    /// The tiles that show the coach's reason, and those that the first of them holds up.
    pub reason: TileSet,
    pub held: TileSet,
    /// Tiles that are taken out of the way, to show what lies under them.
    pub lifted: TileSet,
    /// The tile that Tab reaches. Without one, the board is a picture.
    pub cursor: Option<TileId>,
}

#[derive(PartialEq, Properties)]
pub struct MahjongBoardProps {
    pub tiles: Arrangement,
    #[prop_or_default]
    pub marks: Marks,
    #[prop_or_default]
    pub elemental: bool,
    #[prop_or_default]
    pub dim_blocked: bool,
    /// A quarter turn. The tiles lie on their sides, with faces drawn to suit.
    #[prop_or_default]
    pub turned: bool,
    /// In tenths of the size that fits. A larger board scrolls.
    #[prop_or(10)]
    pub zoom: u8,
}

/// The style that puts something on a layer's grid, at this many half tiles from its corner.
fn area((x, y): (i32, i32)) -> String {
    format!("grid-area:{}/{}", y + 1, x + 1)
}

/// Fills its parent, which needs a size of its own. Each tile carries its id in `data-tile`.
pub struct MahjongBoard {
    tiles: Vec<Tile>,
    leaving: Leaving,
    frame: NodeRef,
}

impl MahjongBoard {
    /// Fades out what has gone since `before`, if that is one pair.
    fn see_off(&mut self, before: &TileSet, &MahjongBoardProps { ref tiles, turned, .. }: &MahjongBoardProps) {
        let mut gone = before.iter().filter(|&id| !tiles.present.contains(id));
        let (Some(first), Some(second), None) = (gone.next(), gone.next(), gone.next()) else { return };
        let [left, top, ..] = bounds(tiles.shape.places(), turned);
        self.leaving.start([first, second].map(|id| {
            let place = &tiles.shape.places()[id];
            let (x, y) = drawn_at(place, turned);
            (tiles.pictures[id], format!("--x:{};--y:{};--z:{}", x - left, y - top, place.z))
        }));
    }

    fn draw(&mut self, &MahjongBoardProps { ref tiles, marks, elemental, .. }: &MahjongBoardProps) {
        let free = tiles.shape.free(&tiles.present);
        let among = |pair: Option<Pair>, id| pair.is_some_and(|pair| pair.ids().contains(&id));
        for (id, tile) in self.tiles.iter_mut().enumerate() {
            let state = match id {
                _ if !tiles.present.contains(id) => State::Gone,
                _ if free.contains(id) => State::Free,
                _ => State::Blocked,
            };
            let mark = match id {
                _ if marks.selected == Some(id) => Some(Mark::Selected),
                _ if among(marks.hint, id) => Some(Mark::Hint),
                _ if among(marks.mistake, id) || marks.blockers.contains(id) => Some(Mark::Blocker),
                _ if marks.partners.contains(id) => Some(Mark::Partner),
                _ if marks.reason.contains(id) => Some(Mark::Reason),
                _ if marks.held.contains(id) => Some(Mark::Held),
                _ => None,
            };
            tile.draw(Look {
                picture: tiles.pictures[id],
                elemental,
                state,
                mark,
                lifted: marks.lifted.contains(id),
                focusable: marks.cursor == Some(id),
            });
        }
    }
}

impl Component for MahjongBoard {
    type Message = ();
    type Properties = MahjongBoardProps;

    fn create(context: &Context<Self>) -> Self {
        let tiles = context.props().tiles.shape.places().iter().map(|_| Tile::default()).collect();
        Self { tiles, leaving: Leaving::default(), frame: NodeRef::default() }
    }

    /// Yew draws what stands through a game. A move or a mark goes straight to the tiles.
    fn changed(&mut self, context: &Context<Self>, old: &MahjongBoardProps) -> bool {
        let props = context.props();
        if props.tiles.shape != old.tiles.shape {
            *self = Component::create(context);
            return true;
        }
        self.draw(props);
        self.see_off(&old.tiles.present, props);
        let setting =
            |of: &MahjongBoardProps| (of.elemental, of.dim_blocked, of.turned, of.zoom, of.marks.cursor.is_some());
        setting(props) != setting(old)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &MahjongBoardProps { ref tiles, marks, elemental, dim_blocked, turned, zoom } = context.props();
        let places = tiles.shape.places();
        let [left, top, width, height] = bounds(places, turned);
        let on_screen = |place: &Place| {
            let (x, y) = drawn_at(place, turned);
            (x - left, y - top)
        };
        let runs = runs(places, on_screen);
        let layers = runs.iter().map(|run| run.z).max().unwrap_or(0);
        // Each layer is drawn up and to the left of the one below, by a little under a quarter of a half tile.
        let lift = runs.iter().map(|run| run.z - 4 * run.left.min(run.top)).max().unwrap_or(0).max(0);
        let run = |run: &Run| {
            html! {
                <div class="run" ~style={format!("{};z-index:{}", area((run.left, run.top)), run.order)}>
                    <div class="mould">{for run.ids.clone().map(|id| self.tiles[id].bare_button(id))}</div>
                </div>
            }
        };
        let layer = |runs: &[Run]| {
            let raised = runs.iter().filter(|run| run.z > 0).flat_map(|run| run.ids.clone());
            html! {
                <div class="layer" ~style={format!("--z:{}", runs[0].z)}>
                    <div class="mould">{for raised.map(|id| self.tiles[id].bare_shade(area(on_screen(&places[id]))))}</div>
                    {for runs.iter().map(run)}
                </div>
            }
        };
        let playable = marks.cursor.is_some();
        let class = classes!(
            "mahjong-board",
            if elemental { "elemental" } else { "classic" },
            dim_blocked.then_some("dim"),
            turned.then_some("turned"),
        );
        html! {
            <div ref={&self.frame} class="mahjong-frame" data-zoomed={(zoom > 10).then_some("")}>
                <div {class} role={if playable { "group" } else { "img" }} aria-label={text::board()}
                    ~style={format!("--columns:{width};--rows:{height};--layers:{layers};--lift:{lift};--zoom:calc({zoom}/10)")}>
                    <div inert={!playable}>{for runs.chunk_by(|one, next| one.z == next.z).map(layer)}</div>
                    {self.leaving.html()}
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        self.draw(context.props());
        if is_first && let Some(frame) = self.frame.cast() {
            host::keep_faces_drawn(&frame);
        }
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
