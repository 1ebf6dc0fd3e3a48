//! The built-in layouts. Replays depend on their places and on the order of those places.

use std::sync::{Arc, LazyLock};

use super::{Layout, Place};

pub const TURTLE: &str = "turtle";

pub fn turtle() -> Arc<Layout> {
    static LAYOUT: LazyLock<Arc<Layout>> = LazyLock::new(|| {
        let mut places = vec![];
        let mut row = |z, y, tiles: i32| places.extend((0..tiles).map(|n| Place { x: 14 - tiles + 2 * n, y, z }));
        for (index, tiles) in [12, 8, 10, 12, 12, 10, 8, 12].into_iter().enumerate() {
            row(0, 2 * index as i32, tiles);
        }
        for (z, side) in [(1, 6), (2, 4), (3, 2), (4, 1)] {
            (0..side).for_each(|n| row(z, 8 - side + 2 * n, side));
        }
        places.extend([0, 26, 28].map(|x| Place { x, y: 7, z: 0 }));
        places.sort_by_key(|place| (place.z, place.y, place.x));
        Arc::new(Layout::new("Turtle", places).expect("the Turtle can be cleared"))
    });
    LAYOUT.clone()
}

pub fn by_id(id: &str) -> Option<Arc<Layout>> {
    (id == TURTLE).then(turtle)
}

/// Each layout, with its id.
pub fn all() -> impl Iterator<Item = (&'static str, Arc<Layout>)> {
    [(TURTLE, turtle())].into_iter()
}
