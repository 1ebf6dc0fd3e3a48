//! How the site writes names, counts and times.

use shared::{Kind, Mode, merge::Tile};

pub fn game_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Merge => "Arithmetic Merge",
        Kind::Mahjong => "Mahjong Flow",
    }
}

pub fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Practice => "Practice",
        Mode::Daily => "Daily",
        Mode::Sprint => "Sprint",
    }
}

/// `4:07`, or `1:04:07`.
pub fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `1 pair`, `2 pairs`.
pub fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// With a true minus sign, which is easier to see than a hyphen and is read aloud as "minus".
pub fn tile(tile: Tile) -> String {
    tile.to_string().replace('-', "−")
}
