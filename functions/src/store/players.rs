//! Guests and accounts.

use serde::Deserialize;
use shared::api::{ErrorCode, Player};

use super::{Statement, flag, sql};
use crate::{
    credentials::{Email, Name},
    error::{ApiError, Result},
    session::Session,
};

pub const EMAIL_TAKEN: &str = "There is already an account with this email and a password.";

/// Whether a row of `players` appears on the leaderboards.
pub(super) const SHOWN: &str = "(players.listed AND NOT players.struck AND players.name IS NOT NULL)";

#[derive(Deserialize)]
pub struct PlayerRow {
    pub id: String,
    #[serde(deserialize_with = "flag")]
    pub guest: bool,
    pub epoch: u32,
    pub name: Option<String>,
    pub email: Option<String>,
    pub password_hash: Option<String>,
    pub recovery_hash: Option<String>,
    pub google_subject: Option<String>,
    #[serde(deserialize_with = "flag")]
    pub pro: bool,
    #[serde(deserialize_with = "flag")]
    pub listed: bool,
    #[serde(deserialize_with = "flag")]
    pub struck: bool,
    pub created_at: i64,
    pub seen_at: Option<i64>,
}

impl PlayerRow {
    pub fn account(self) -> Result<Self> {
        let message = "This needs an account, which is free. Your games so far will count towards it.";
        if self.guest { Err(ApiError::new(ErrorCode::AccountRequired, message)) } else { Ok(self) }
    }
}

impl From<PlayerRow> for Player {
    fn from(row: PlayerRow) -> Self {
        Self {
            needs_name: !row.guest && row.name.is_none(),
            has_password: row.password_hash.is_some(),
            google: row.google_subject.is_some(),
            id: row.id,
            guest: row.guest,
            name: row.name,
            email: row.email,
            pro: row.pro,
            listed: row.listed && !row.guest,
            struck: row.struck,
        }
    }
}

pub fn in_session(session: &Session) -> Statement {
    sql!("SELECT * FROM players WHERE id = ?1 AND epoch = ?2", session.player_id, session.epoch)
}

pub fn by_email(email: &Email) -> Statement {
    sql!("SELECT * FROM players WHERE email = ?1 AND password_hash IS NOT NULL", email.0)
}

pub fn by_google(subject: &str) -> Statement {
    sql!("SELECT * FROM players WHERE google_subject = ?1", subject)
}

/// Gives the statement, and the session that holds once it has run.
pub fn new_guest(id: String, now: i64) -> (Statement, Session) {
    let insert = sql!("INSERT INTO players (id, guest, created_at, seen_at) VALUES (?1, 1, ?2, ?2)", id, now);
    (insert, Session { player_id: id, guest: true, epoch: 0, google_at: None })
}

pub fn note_visit(id: &str, now: i64) -> Statement {
    sql!("UPDATE players SET seen_at = ?2 WHERE id = ?1", id, now)
}

pub struct Hashes {
    pub password: String,
    pub recovery_code: Option<String>,
}

pub fn new_account(id: String, email: &Email, name: &Name, hashes: &Hashes, now: i64) -> (Statement, Session) {
    let insert = sql!(
        "INSERT INTO players (id, guest, email, name, folded_name, password_hash, recovery_hash, created_at)
         VALUES (?1, 0, ?2, ?3, ?4, ?5, ?6, ?7)",
        id,
        email.0,
        name.shown,
        name.folded,
        hashes.password,
        hashes.recovery_code,
        now,
    );
    (insert, Session { player_id: id, guest: false, epoch: 0, google_at: None })
}

/// Does nothing if the Google account has a player already.
pub fn new_google_account(id: &str, subject: &str, email: Option<&Email>, now: i64) -> Statement {
    sql!(
        "INSERT INTO players (id, guest, google_subject, email, created_at) VALUES (?1, 0, ?2, ?3, ?4)
         ON CONFLICT DO NOTHING",
        id,
        subject,
        email.map(|email| &email.0),
        now,
    )
}

/// Does nothing if the Google account is another player's.
pub fn link_google(session: &Session, subject: &str) -> Statement {
    sql!(
        "UPDATE OR IGNORE players SET google_subject = ?3 WHERE id = ?1 AND epoch = ?2",
        session.player_id,
        session.epoch,
        subject
    )
}

/// Ends every session. The epoch is compared, so of two changes made at once only one gives a row.
pub fn set_password(player: &PlayerRow, hashes: &Hashes, unlink_google: bool) -> Statement {
    sql!(
        "UPDATE players SET password_hash = ?3, recovery_hash = coalesce(?4, recovery_hash), epoch = epoch + 1,
             google_subject = CASE WHEN ?5 THEN NULL ELSE google_subject END
         WHERE id = ?1 AND epoch = ?2 RETURNING *",
        player.id,
        player.epoch,
        hashes.password,
        hashes.recovery_code,
        unlink_google,
    )
}

pub fn end_sessions(id: &str) -> Statement {
    sql!("UPDATE players SET epoch = epoch + 1 WHERE id = ?1", id)
}

pub fn change_profile(id: &str, name: Option<&Name>, pro: Option<bool>, listed: Option<bool>) -> Vec<Statement> {
    let mut changes = vec![];
    if let Some(name) = name {
        changes.push(sql!("UPDATE players SET name = ?2, folded_name = ?3 WHERE id = ?1", id, name.shown, name.folded));
    }
    changes.push(sql!(
        "UPDATE players SET pro = coalesce(?2, pro), listed = coalesce(?3, listed) WHERE id = ?1",
        id,
        pro,
        listed
    ));
    if name.is_some() || listed.is_some() {
        changes.push(sql!(
            "UPDATE bests SET listed = NOT listed
             WHERE player = ?1 AND listed != (SELECT {SHOWN} FROM players WHERE id = ?1)",
            id
        ));
    }
    changes
}

/// Their games, statistics, bests and quests go with them.
pub fn delete(id: &str) -> Statement {
    sql!("DELETE FROM players WHERE id = ?1", id)
}
