//! Who is calling: session tokens, and the player behind one.

use serde::{Deserialize, Serialize};
use shared::{
    api::ErrorCode,
    calendar::{DAY, MINUTE},
};
use worker::Headers;

use crate::{
    call::{Cookie, Request, read_cookie},
    error::{ApiError, Result},
    keys::{Keys, Purpose},
    store::{
        Rows, Statement,
        players::{self, PlayerRow},
    },
};

pub const SESSION: Cookie = Cookie { name: "session", path: "/", lifetime_ms: 400 * DAY };
/// How long a Google sign-in stands in for the password.
const FRESH_FOR: i64 = 10 * MINUTE;

/// What a token says. It holds only while the player's row has the same epoch.
#[derive(Clone, Serialize, Deserialize)]
pub struct Session {
    #[serde(rename = "player")]
    pub player_id: String,
    pub guest: bool,
    pub epoch: u32,
    /// When the player signed in with Google, if that is how this session began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub google_at: Option<i64>,
}

impl From<&PlayerRow> for Session {
    fn from(player: &PlayerRow) -> Self {
        Self { player_id: player.id.clone(), guest: player.guest, epoch: player.epoch, google_at: None }
    }
}

pub enum Identity {
    Nobody,
    Cookie { session: Session, made_at: i64 },
    Bearer(Session),
    BadBearer,
}

impl Identity {
    pub fn of(headers: &Headers, keys: &Keys) -> Self {
        let authorization = headers.get("Authorization").ok().flatten().unwrap_or_default();
        let (scheme, token) = authorization.split_once(' ').unwrap_or((&authorization, ""));
        if scheme.eq_ignore_ascii_case("Bearer") {
            return keys.open(Purpose::Session, token.trim()).map_or(Self::BadBearer, Self::Bearer);
        }
        let session = read_cookie(headers, &SESSION).and_then(|token| keys.open_dated(Purpose::Session, &token));
        session.map_or(Self::Nobody, |(session, made_at)| Self::Cookie { session, made_at })
    }
}

impl Request {
    /// Refuses a forged Bearer token, and a write that another site makes with the cookie.
    pub fn admit(&self, is_read: bool) -> Result<()> {
        match self.identity {
            Identity::BadBearer => Err(self.no_session()),
            Identity::Cookie { .. } if !is_read => self.require_own_origin(),
            _ => Ok(()),
        }
    }

    pub fn require_own_origin(&self) -> Result<()> {
        let message = "Only the site itself can write with its cookie. From another origin, send a Bearer token.";
        if self.is_cross_origin() { Err(ApiError::new(ErrorCode::CrossOrigin, message)) } else { Ok(()) }
    }

    /// The token's word, which the database has not confirmed.
    pub fn session(&self) -> Option<&Session> {
        match &self.identity {
            Identity::Cookie { session, .. } | Identity::Bearer(session) => Some(session),
            Identity::Nobody | Identity::BadBearer => None,
        }
    }

    /// The id to put in the statements given to `read`. Without a session it matches no row.
    pub fn claimed_id(&self) -> &str {
        self.session().map_or("", |session| &session.player_id)
    }

    pub fn signed_in_with_google_just_now(&self) -> bool {
        self.session().and_then(|session| session.google_at).is_some_and(|at| self.now - at <= FRESH_FOR)
    }

    /// Runs statements, and confirms the session in the same round trip. Without a player, the rows are not the caller's.
    ///
    /// This leaves the cookie alone. Saves and finishes go out in the background, and a late reply to one must not
    /// bring a guest's cookie back over that of a sign-in.
    pub async fn read_quietly<const N: usize>(&self, reads: [Statement; N]) -> Result<(Option<PlayerRow>, [Rows; N])> {
        let Some(session) = self.session() else { return Ok((None, self.db.batch(reads).await?)) };
        let (player, rows) = self.db.batch_after(players::in_session(session), reads).await?;
        match player.first()? {
            None if matches!(self.identity, Identity::Bearer(_)) => Err(self.no_session()),
            player => Ok((player, rows)),
        }
    }

    /// Like `read_quietly`, and starts the session's 400 days again.
    pub async fn read<const N: usize>(&self, reads: [Statement; N]) -> Result<(Option<PlayerRow>, [Rows; N])> {
        let (player, rows) = self.read_quietly(reads).await?;
        if let Some(player) = &player {
            self.extend_session(player).await?;
        }
        Ok((player, rows))
    }

    async fn extend_session(&self, player: &PlayerRow) -> Result<()> {
        // Once a day. If every reply set the cookie, one that came late would undo a sign-in or a sign-out.
        if let Identity::Cookie { session, made_at } = &self.identity
            && self.now - made_at >= DAY
        {
            self.begin_session(session)?;
        }
        if player.seen_at.is_some_and(|seen_at| seen_at < self.today().start()) {
            // A read should not fail because the day's quota of writes is spent.
            if let Err(error) = self.db.batch([players::note_visit(&player.id, self.now)]).await {
                self.warn(error.cause.unwrap_or_default());
            }
        }
        Ok(())
    }

    /// The caller, if there is one.
    pub async fn visitor(&self) -> Result<Option<PlayerRow>> {
        if self.session().is_none() { Ok(None) } else { Ok(self.read([]).await?.0) }
    }

    pub async fn player(&self) -> Result<PlayerRow> {
        self.visitor().await?.ok_or_else(|| self.no_session())
    }

    pub fn no_session(&self) -> ApiError {
        match self.identity {
            Identity::Bearer(_) | Identity::BadBearer => {
                ApiError::new(ErrorCode::InvalidToken, "The Bearer token is not valid, or its session has ended.")
            }
            _ => ApiError::new(ErrorCode::Unauthenticated, "This needs a session. Start a game, or sign in."),
        }
    }

    pub fn token(&self, session: &Session) -> Result<String> {
        self.settings.keys.sign(Purpose::Session, session, SESSION.lifetime_ms)
    }

    /// Sets the cookie, and gives its token.
    pub fn begin_session(&self, session: &Session) -> Result<String> {
        let token = self.token(session)?;
        self.set_cookie(&SESSION, Some(&token));
        Ok(token)
    }
}
