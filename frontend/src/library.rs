//! The layouts that this device can deal: the built-in ones, and those that the player imported.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use shared::mahjong::{Layout, Place, layouts};

use crate::{
    browser::storage::{self, Storage},
    save::Save,
};

pub const PREFIX: &str = "layout.";

#[derive(Serialize, Deserialize)]
struct Imported {
    name: String,
    places: Vec<Place>,
}

pub fn find(id: &str) -> Option<Arc<Layout>> {
    layouts::by_id(id).or_else(|| {
        let Imported { name, places } = Storage::Local.get(&[PREFIX, id].concat())?;
        Layout::new(name, places).ok().map(Arc::new)
    })
}

/// The server does not know imported layouts, so games on them are not counted, and links to them work only here.
pub fn is_imported(id: &str) -> bool {
    id.starts_with("own-")
}

pub fn imported_ids() -> Vec<String> {
    storage::keys(PREFIX).iter().map(|key| key[PREFIX.len()..].into()).collect()
}

/// Returns the layout's id, and whether it will outlive the page. The same places always get the same id.
pub fn import(layout: &Layout) -> (String, bool) {
    let places = layout.places().to_vec();
    let coordinates = places.iter().flat_map(|place| [place.x, place.y, place.z]);
    let fingerprint = coordinates.fold(0u64, |sum, n| sum.wrapping_mul(1_000_003) ^ n as u64);
    let id = format!("own-{fingerprint:x}");
    let kept = Storage::Local.set(&[PREFIX, &id].concat(), &Imported { name: layout.name().into(), places });
    (id, kept)
}

/// Removes an imported layout, and the games on it.
pub fn remove(id: &str) {
    Save::all()
        .iter()
        .filter(|(_, save)| save.layout == id)
        .for_each(|(address, _)| Storage::Local.remove(&Save::key(address)));
    Storage::Local.remove(&[PREFIX, id].concat());
}
