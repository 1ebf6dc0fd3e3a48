//! Dealing and shuffling. Both give each pair of a clearing one face, so the board can always be won.

use std::{array, iter::repeat_n, sync::Arc};

use super::{FACES, Layout, Picture, Position, TileSet};
use crate::Draws;

pub fn deal(layout: Arc<Layout>, draws: &mut Draws) -> Position {
    let mut faces: [u8; FACES] = array::from_fn(|face| face as u8);
    draws.shuffle(&mut faces);
    let pictures = faces.into_iter().cycle().flat_map(Picture::of_face).take(layout.places().len()).collect();
    let present = layout.shape().all();
    shuffle(&Position::unchecked(layout, pictures, present), draws)
}

pub fn shuffle(position: &Position, draws: &mut Draws) -> Position {
    let (layout, before) = (position.layout(), position.present());
    let clearing = layout.clearing_for(*before, draws);

    // In picture order, each tile is next to one that it matches.
    let mut counts = [0; Picture::COUNT];
    before.iter().for_each(|id| counts[position.picture(id).index()] += 1);
    let mut sorted: Vec<Picture> =
        Picture::all().flat_map(|picture| repeat_n(picture, counts[picture.index()])).collect();
    draws.shuffle(sorted.as_chunks_mut::<2>().0);

    let places = 0..layout.places().len();
    let mut pictures = vec![Picture::default(); places.len()];
    for (&id, picture) in clearing.iter().zip(sorted) {
        pictures[id] = picture;
    }
    // Matched tiles keep their pictures, on whichever places are now empty.
    let after: TileSet = clearing.into_iter().collect();
    let matched = places.clone().filter(|&id| !before.contains(id));
    for (id, was) in places.filter(|&id| !after.contains(id)).zip(matched) {
        pictures[id] = position.picture(was);
    }
    Position::unchecked(layout.clone(), pictures, after)
}
