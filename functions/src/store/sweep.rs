//! The daily clean-up.

use shared::calendar::DAY;

use super::{Database, games::GRACE, results::Counting, sql, statistics};
use crate::{error::Result, session::SESSION};

/// Each statement takes this many rows at most, so that none holds the database for long.
const CHUNK: usize = 5_000;
/// The Free plan allows 50 queries a run. Whatever is left waits for the next, and reads the same meanwhile.
const ROUNDS: usize = 8;

/// Closes the games that can no longer be finished, and deletes the guests whose sessions have run out.
pub async fn run(db: &Database, now: i64) -> Result<()> {
    let closed_before = (now - GRACE) as f64;
    let closed = "SELECT number FROM games INDEXED BY games_unfinished WHERE finished_at IS NULL AND expires_at < ?1";
    // The same chunk in each statement, until the last one marks it finished.
    let left = format!("number IN ({closed} AND move_count > 0 LIMIT {CHUNK})");
    // A visit is noted once a day, and the session lasts from the last request of that day.
    let seen_before = now - SESSION.lifetime_ms - DAY;
    for _ in 0..ROUNDS {
        let [guests, unplayed, _, _, abandoned] = db
            .batch([
                sql!(
                    "DELETE FROM players WHERE id IN (SELECT id FROM players WHERE seen_at < ?1 AND guest LIMIT {CHUNK})",
                    seen_before
                ),
                sql!("DELETE FROM games WHERE number IN ({closed} AND move_count = 0 LIMIT {CHUNK})", closed_before),
                sql!("UPDATE games SET outcome = 'abandoned', counted = 1 WHERE {left}", closed_before),
                statistics::add(&Counting { games: &left, key: closed_before.into(), heir: None }),
                sql!("UPDATE games SET finishes = 1, finished_at = expires_at WHERE {left}", closed_before),
            ])
            .await?;
        if [guests, unplayed, abandoned].iter().all(|rows| rows.changes() < CHUNK) {
            break;
        }
    }
    Ok(())
}
