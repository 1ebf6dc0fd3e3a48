//! Tiles on a sheet.

use serde::{Deserialize, Serialize};
use shared::mahjong::{Draft, Layout, LayoutError, MAX_SPAN, Place, arranged, tidy_name};

/// A sheet's least and greatest side, in half tiles.
const SIDES: [i32; 2] = [4, MAX_SPAN + 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub name: String,
    /// Of the sheet, in half tiles. The mirrors stand on its middle lines.
    pub width: i32,
    pub height: i32,
    /// Sorted.
    pub places: Vec<Place>,
}

impl Drawing {
    /// An upright one has as much room as a Mini, and a wide one as much as the Turtle.
    pub fn blank(upright: bool) -> Self {
        Self { name: String::new(), width: if upright { 14 } else { 30 }, height: 16, places: vec![] }
    }

    /// A layout's places, on a sheet that just holds them.
    pub fn of(places: &[Place], name: String) -> Self {
        let places = arranged(places).unwrap_or_default();
        let side = |along: fn(&Place) -> i32| places.iter().map(along).max().unwrap_or(0) + 2;
        let (width, height) = (side(|place| place.x), side(|place| place.y));
        let tight = Self { name, width, height, places };
        // A tiny one gets room, which keeps its tiles from filling the screen.
        let margin = |side: i32| ((12 - side) / 4).max(0);
        tight.with_margins(margin(width), margin(height)).unwrap_or(tight)
    }

    /// With so many more whole tiles of room on each side, or fewer. `None` if a tile would be cut off.
    pub fn with_margins(&self, across: i32, down: i32) -> Option<Self> {
        let moved = |place: &Place| Place { x: place.x + 2 * across, y: place.y + 2 * down, z: place.z };
        let (width, height) = (self.width + 4 * across, self.height + 4 * down);
        Some(Self { name: self.name.clone(), width, height, places: self.places.iter().map(moved).collect() })
            .filter(Self::is_sound)
    }

    pub(super) fn is_sound(&self) -> bool {
        [self.width, self.height].iter().all(|side| (SIDES[0]..=SIDES[1]).contains(side))
            && self.places.iter().all(|place| self.holds(place))
    }

    pub(super) fn holds(&self, place: &Place) -> bool {
        (0..self.width - 1).contains(&place.x)
            && (0..self.height - 1).contains(&place.y)
            && (0..=MAX_SPAN).contains(&place.z)
    }

    /// The tile that is in the way of one at this place: the one right there, if there is a choice.
    pub fn tile_at(&self, place: &Place) -> Option<Place> {
        let in_the_way = self.places.iter().filter(|tile| tile.z == place.z && tile.overlaps(place));
        in_the_way.min_by_key(|tile| tile.x.abs_diff(place.x) + tile.y.abs_diff(place.y)).copied()
    }

    pub(super) fn has_room_for(&self, place: &Place) -> bool {
        self.holds(place) && self.tile_at(place).is_none()
    }

    pub fn layers(&self) -> i32 {
        self.places.last().map_or(0, |top| top.z + 1)
    }

    /// Whether it is on the table, or at least partly on a tile.
    pub fn is_held_up(&self, place: &Place) -> bool {
        place.z == 0 || self.tile_at(&Place { z: place.z - 1, ..*place }).is_some()
    }

    pub fn layout(&self) -> Result<Layout, LayoutError> {
        Draft::new(tidy_name(&self.name), arranged(&self.places).unwrap_or_default()).into_layout()
    }
}
