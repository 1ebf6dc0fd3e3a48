//! D1. Each module writes the statements of its tables, and a handler sends them in as few batches as it can.

pub mod boards;
pub mod games;
pub mod players;
pub mod quests;
pub mod results;
pub mod statistics;
pub mod sweep;

use std::{
    cell::Cell,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use shared::api::ErrorCode;
use wasm_bindgen::JsValue;
use worker::{D1Result, Env, d1::serde_wasm_bindgen::Serializer};

use crate::error::{ApiError, Result};

/// The number of the last migration that this code needs.
const SCHEMA_VERSION: u32 = 1;
static SCHEMA_CONFIRMED: AtomicBool = AtomicBool::new(false);

/// The constraints that a caller can run into, by what SQLite's message calls them.
const CONFLICTS: [(&str, ErrorCode, &str); 3] = [
    ("finished_once", ErrorCode::AlreadyFinished, "This game is already finished."),
    ("players.email", ErrorCode::EmailTaken, players::EMAIL_TAKEN),
    ("players.folded_name", ErrorCode::NameTaken, "Another player has this name."),
];

pub struct Statement {
    sql: String,
    values: Vec<JsValue>,
}

/// A statement, and the values of `?1`, `?2` and so on. Only this crate's own constants are formatted into the text.
macro_rules! sql {
    ($text:literal $(, $value:expr)* $(,)?) => {
        $crate::store::Statement { sql: format!($text), values: vec![$($crate::store::bind(&$value)),*] }
    };
}
use sql;

fn bind<T: Serialize + ?Sized>(value: &T) -> JsValue {
    // D1 refuses `undefined`, so a value that cannot be bound fails its batch.
    value.serialize(&Serializer::json_compatible()).unwrap_or(JsValue::UNDEFINED)
}

/// Reads SQLite's 0 or 1.
fn flag<'de, D: Deserializer<'de>>(value: D) -> Result<bool, D::Error> {
    Ok(u32::deserialize(value)? != 0)
}

pub struct Rows(D1Result);

impl Rows {
    pub fn all<T: DeserializeOwned>(&self) -> Result<Vec<T>> {
        self.0.results().map_err(ApiError::internal)
    }

    pub fn first<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        Ok(self.all()?.into_iter().next())
    }

    /// The one `number` that the statement selects, or 0.
    pub fn number(&self) -> Result<u32> {
        #[derive(Deserialize)]
        struct Row {
            number: Option<u32>,
        }
        Ok(self.first::<Row>()?.and_then(|row| row.number).unwrap_or(0))
    }

    /// How many rows the statement inserted, updated or deleted.
    pub fn changes(&self) -> usize {
        self.0.meta().ok().flatten().and_then(|meta| meta.changes).unwrap_or(0)
    }
}

/// What a request cost, by D1's own count.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Usage {
    round_trips: usize,
    rows_read: usize,
    rows_written: usize,
}

pub struct Database {
    env: Env,
    usage: Cell<Usage>,
}

impl Database {
    pub fn new(env: Env) -> Self {
        Self { env, usage: Cell::default() }
    }

    pub fn usage(&self) -> Usage {
        self.usage.get()
    }

    /// All of it happens or none, in one round trip.
    pub async fn batch<const N: usize>(&self, statements: [Statement; N]) -> Result<[Rows; N]> {
        sized(self.send(statements.into()).await?)
    }

    pub async fn batch_after<const N: usize>(
        &self,
        first: Statement,
        rest: [Statement; N],
    ) -> Result<(Rows, [Rows; N])> {
        let mut rows = self.send([first].into_iter().chain(rest).collect()).await?;
        Ok((rows.remove(0), sized(rows)?))
    }

    /// Sends a batch, and gives the rows of its first statement.
    pub async fn first_of(&self, statements: Vec<Statement>) -> Result<Rows> {
        self.send(statements).await?.into_iter().next().ok_or_else(|| ApiError::internal("an empty batch"))
    }

    /// Sends a batch, and gives the rows of its last statement.
    pub async fn last_of(&self, statements: Vec<Statement>) -> Result<Rows> {
        self.send(statements).await?.pop().ok_or_else(|| ApiError::internal("an empty batch"))
    }

    async fn send(&self, mut statements: Vec<Statement>) -> Result<Vec<Rows>> {
        let confirming = !SCHEMA_CONFIRMED.load(Relaxed);
        if confirming {
            // SQL cannot raise an error at will. On an older schema the bad JSON path does, which undoes the batch.
            statements.push(sql!(
                "SELECT CASE WHEN max(version) >= ?1 THEN 1 ELSE json_extract('0', 'schema is behind') END
                 FROM schema_versions",
                SCHEMA_VERSION
            ));
        }
        if statements.is_empty() {
            return Ok(vec![]);
        }
        let mut usage = self.usage.get();
        usage.round_trips += 1;
        self.usage.set(usage);
        let mut results = self.execute(statements).await.map_err(explain)?;
        for meta in results.iter().filter_map(|result| result.meta().ok().flatten()) {
            usage.rows_read += meta.rows_read.unwrap_or(0);
            usage.rows_written += meta.rows_written.unwrap_or(0);
        }
        self.usage.set(usage);
        if confirming {
            results.pop();
            SCHEMA_CONFIRMED.store(true, Relaxed);
        }
        Ok(results.into_iter().map(Rows).collect())
    }

    async fn execute(&self, statements: Vec<Statement>) -> worker::Result<Vec<D1Result>> {
        let d1 = self.env.d1("DB")?;
        let prepared = statements.into_iter().map(|statement| d1.prepare(statement.sql).bind(&statement.values));
        d1.batch(prepared.collect::<worker::Result<_>>()?).await
    }
}

fn sized<const N: usize>(rows: Vec<Rows>) -> Result<[Rows; N]> {
    rows.try_into().map_err(|_| ApiError::internal("D1 did not answer each statement"))
}

fn explain(error: worker::Error) -> ApiError {
    let cause: String = match &error {
        worker::Error::D1(error) => AsRef::<worker::js_sys::Error>::as_ref(error).message().into(),
        error => error.to_string(),
    };
    let conflict = CONFLICTS.iter().find(|(name, ..)| cause.contains("constraint failed") && cause.contains(name));
    if let Some((_, code, message)) = conflict {
        ApiError::new(*code, *message)
    } else if ["no such table", "no such column", "has no column", "schema is behind"]
        .iter()
        .any(|sign| cause.contains(sign))
    {
        SCHEMA_CONFIRMED.store(false, Relaxed);
        let message = "The database is behind this release. Run `npx wrangler d1 migrations apply DB --remote` \
                       (`--local` in development).";
        ApiError::new(ErrorCode::DatabaseBehind, message).because(cause)
    } else {
        ApiError::unavailable("The database").because(cause)
    }
}
