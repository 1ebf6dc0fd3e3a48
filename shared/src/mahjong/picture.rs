//! What a tile shows.

/// How many faces there are. Tiles of one face match.
pub const FACES: usize = 36;

const FLOWERS: u8 = 34;
const SEASONS: u8 = 35;

/// One of 42 pictures: 0-8 dots, 9-17 bamboo, 18-26 characters, 27-30 the winds (east, south, west, north),
/// 31-33 the dragons (red, green, white), 34-37 the flowers and 38-41 the seasons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Picture(u8);

impl Picture {
    pub const COUNT: usize = 42;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The four tiles of a face.
    pub fn of_face(face: u8) -> [Self; 4] {
        match face {
            FLOWERS => [34, 35, 36, 37].map(Self),
            SEASONS => [38, 39, 40, 41].map(Self),
            _ => [Self(face); 4],
        }
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The match class, 0 to 35. The flowers share one, and so do the seasons.
    #[inline]
    pub fn face(self) -> u8 {
        match self.0 {
            34..38 => FLOWERS,
            38.. => SEASONS,
            face => face,
        }
    }
}
