//! What a screen reader calls each tile.

use shared::mahjong::Picture;

const SUITS: [&str; 3] = ["dots", "bamboo", "characters"];

/// Tiles that match whatever their picture lead with the word that they share.
const HONOURS: [&str; 15] = [
    "east wind",
    "south wind",
    "west wind",
    "north wind",
    "red dragon",
    "green dragon",
    "white dragon",
    "flower, plum",
    "flower, orchid",
    "flower, chrysanthemum",
    "flower, lotus",
    "season, spring",
    "season, summer",
    "season, autumn",
    "season, winter",
];

/// In the order of `frontend/art/elemental.ts`.
const ELEMENTS: [(&str, [&str; 9]); 4] = [
    ("earth", ["mountain", "pine", "sprout", "gem", "wheat", "apple", "turtle", "rabbit", "clover"]),
    ("water", ["drops", "waves", "fish", "shell", "anchor", "sailboat", "snowflake", "umbrella", "shrimp"]),
    ("fire", ["flame", "sun", "lightning", "volcano", "sparks", "rocket", "pot", "anvil", "lamp"]),
    ("air", ["wind", "cloud", "feather", "bird", "tornado", "fan", "moon", "rainbow", "balloon"]),
];

/// The name of a picture in the Elemental or the Classic skin.
pub fn spoken(picture: Picture, elemental: bool) -> String {
    let face = usize::from(picture.face());
    if elemental {
        let (element, icons) = ELEMENTS[face / 9];
        format!("{}, {element}", icons[face % 9])
    } else if let Some(suit) = SUITS.get(face / 9) {
        format!("{} of {suit}", face % 9 + 1)
    } else {
        HONOURS[picture.index() - 27].to_owned()
    }
}
