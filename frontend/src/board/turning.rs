//! Where a Mahjong board lies on the screen, and when it is given a quarter turn to fit.

use shared::mahjong::{Place, Shape};
use yew::prelude::*;

use crate::{
    app::{self, Site},
    browser::{WindowSize, use_window_size},
};

/// An upright phone of the usual size.
pub const PHONE: WindowSize = WindowSize { width: 390, height: 844 };
/// About what the table's bars take from the window's longer side, in CSS pixels.
const BARS: i32 = 190;
/// A tile this wide needs no turning.
const AMPLE_TILE: i32 = 56;
/// A window on its side that is any taller is not a phone's. It agrees with `table-shapes.css`.
const SHORT_WINDOW: i32 = 480;

/// Where a place is on the screen, in half tiles.
pub fn drawn_at(place: &Place, turned: bool) -> (i32, i32) {
    if turned { (-place.y, place.x) } else { (place.x, place.y) }
}

/// The top left corner, then the width and height, in half tiles.
pub(super) fn bounds(places: &[Place], turned: bool) -> [i32; 4] {
    let points = places.iter().map(|place| drawn_at(place, turned));
    let edges = points.fold(None, |edges, (x, y)| {
        let [left, top, right, bottom] = edges.unwrap_or([x, y, x, y]);
        Some([x.min(left), y.min(top), x.max(right), y.max(bottom)])
    });
    let [left, top, right, bottom] = edges.unwrap_or_default();
    [left, top, right - left + 2, bottom - top + 2]
}

/// Whether the tiles are small in this window, and a quarter turn makes their pictures at least a tenth larger.
pub fn can_turn(places: &[Place], WindowSize { width, height }: WindowSize) -> bool {
    let [.., columns, rows] = bounds(places, false);
    // The short side of a tile of 3:4, when the board's rows run along the first length.
    let tile = |along: i32, across: i32| (2 * along / columns).min(3 * across / (2 * rows));
    let (width, height) = match height > width {
        true => (width, height - BARS),
        false if height <= SHORT_WINDOW => (width - BARS, height),
        false => return false,
    };
    let unturned = tile(width, height);
    unturned < AMPLE_TILE && 10 * tile(height, width) > 11 * unturned
}

pub fn is_turned(shape: &Shape, site: &Site, window: WindowSize) -> bool {
    site.store().settings().turns_boards() && can_turn(shape.places(), window)
}

/// [`is_turned`], for a component that is drawn again when that changes.
#[hook]
pub fn use_turned(shape: &Shape) -> bool {
    let (site, window) = (app::use_site(), use_window_size());
    is_turned(shape, &site, window)
}
