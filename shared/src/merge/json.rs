//! A board in JSON: six rows of seven numbers, `"+"`, `"-"` or `null`.

use std::{array, fmt};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, Unexpected, Visitor},
};

use super::{Board, COLUMNS, ROWS, Tile};

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(value) => serializer.serialize_i16(*value),
            operator => serializer.collect_str(operator),
        }
    }
}

struct TileVisitor;

impl Visitor<'_> for TileVisitor {
    type Value = Tile;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number within ±{}, \"+\", \"-\" or null", Tile::MAX)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Tile, E> {
        Tile::number(value).ok_or_else(|| E::invalid_value(Unexpected::Signed(value), &self))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Tile, E> {
        self.visit_i64(value.try_into().unwrap_or(i64::MAX))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Tile, E> {
        let operator = Tile::parse(text).filter(|tile| !matches!(tile, Tile::Number(_)));
        operator.ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}

impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TileVisitor)
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows: [[_; COLUMNS]; ROWS] =
            array::from_fn(|row| array::from_fn(|column| self.get(row * COLUMNS + column)));
        rows.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Vec<Option<Tile>>>::deserialize(deserializer)?.try_into().map_err(Error::custom)
    }
}

#[cfg(feature = "schema")]
mod schema {
    use utoipa::openapi::{ArrayBuilder, ObjectBuilder, OneOfBuilder, RefOr, Schema, Type};

    use super::{Board, COLUMNS, ROWS, Tile};

    impl utoipa::PartialSchema for Board {
        fn schema() -> RefOr<Schema> {
            let of = |kind| ObjectBuilder::new().schema_type(kind);
            let cell = OneOfBuilder::new()
                .item(of(Type::Integer).minimum(Some(-Tile::MAX)).maximum(Some(Tile::MAX)))
                .item(of(Type::String).enum_values(Some(["+", "-"])))
                .item(of(Type::Null));
            let exactly = |count| ArrayBuilder::new().min_items(Some(count)).max_items(Some(count));
            exactly(ROWS).items(exactly(COLUMNS).items(cell)).description(Some("Six rows of seven cells.")).into()
        }
    }

    impl utoipa::ToSchema for Board {}
}
