//! Checking and hashing passwords, within the limits on attempts.

use serde::{Deserialize, Serialize};
use shared::{api::ErrorCode, calendar::DAY};

use super::{
    CROWD, Limit, PASSWORDS, RECOVERIES, WRITES,
    hasher::{self, Answer, Check, Job},
    ledger::Claim,
    refusal,
};
use crate::{
    call::{Cookie, LimiterCall, Request},
    credentials::{Email, Password},
    error::{ApiError, Result},
    keys::{self, Purpose},
    store::players::PlayerRow,
};

const BROWSER: Cookie = Cookie { name: "browser", path: "/api/auth", lifetime_ms: 400 * DAY };

/// Proof that a browser has signed in to an email before. It earns allowances that no stranger can use up.
#[derive(Serialize, Deserialize)]
struct KnownBrowser {
    id: String,
    /// The email's pseudonym.
    account: String,
}

#[derive(Clone, Copy)]
pub enum Secret {
    Password,
    RecoveryCode,
}

/// A guess at an email's secret, which the caller's address or browser has been allowed to make.
pub struct Attempt<'a> {
    call: &'a Request,
    email: &'a Email,
    claims: Vec<Claim>,
}

impl Attempt<'_> {
    /// Whether `password` is the one behind `hash`.
    pub async fn check(self, password: Password, hash: Option<String>) -> Result<bool> {
        let job = Job { claims: self.claims, check: Some(Check { password: password.0, hash }), hash: None };
        Ok(matches!(self.call.run(self.email, &job).await?, Answer::Passed { .. }))
    }

    /// Counts an attempt that the caller has checked, and hashes the new password of one that was right.
    pub async fn count(self, new_password: Option<Password>) -> Result<Option<String>> {
        let job = Job { claims: self.claims, check: None, hash: new_password.map(|password| password.0) };
        Ok(match self.call.run(self.email, &job).await? {
            Answer::Passed { hash } => hash,
            _ => None,
        })
    }
}

impl Request {
    /// The limiter's part of signing in or recovering.
    pub async fn attempt<'a>(&'a self, secret: Secret, email: &'a Email) -> Result<Attempt<'a>> {
        let limit: Limit = match secret {
            Secret::Password => PASSWORDS,
            Secret::RecoveryCode => RECOVERIES,
        };
        let claims = if let Some(browser) = self.known_browser(email) {
            self.draw(&browser.id, vec![self.claim(WRITES, "own", 1.0)]).await?;
            // Together they are capped too, or whoever once knew the password could hoard cookies.
            vec![self.claim(limit, &browser.id, 1.0), self.claim(limit, "browsers", CROWD)]
        } else {
            self.draw(&self.address(), vec![self.claim(limit, "all", CROWD)]).await?;
            vec![self.claim(limit, "strangers", 1.0)]
        };
        Ok(Attempt { call: self, email, claims })
    }

    /// Has a signed-in account prove itself again: by its password, or by a Google sign-in just now.
    pub async fn confirm(&self, player: &PlayerRow, password: Option<&str>) -> Result<()> {
        let password = password.filter(|password| !password.is_empty());
        let (Some(password), Some(email), Some(hash)) = (password, &player.email, &player.password_hash) else {
            let needed = if player.password_hash.is_some() { "your password" } else { "a fresh Google sign-in" };
            let unconfirmed = ApiError::new(ErrorCode::ConfirmationRequired, format!("This change needs {needed}."));
            return if self.signed_in_with_google_just_now() { Ok(()) } else { Err(unconfirmed) };
        };
        let claims = vec![self.claim(PASSWORDS, "sessions", 1.0)];
        let attempt = Attempt { call: self, email: &Email(email.clone()), claims };
        let right = attempt.check(Password::attempt(password), Some(hash.clone())).await?;
        if right { Ok(()) } else { Err(ApiError::new(ErrorCode::WrongPassword, "That is not your password.")) }
    }

    pub async fn hash(&self, email: &Email, password: Password) -> Result<String> {
        let hash = Attempt { call: self, email, claims: vec![] }.count(Some(password)).await?;
        hash.ok_or_else(|| ApiError::internal("the hasher gave no hash"))
    }

    pub fn remember_browser(&self, email: &Email) -> Result<()> {
        let new = || KnownBrowser { id: keys::random_id(), account: self.pseudonym(email) };
        let browser = self.known_browser(email).unwrap_or_else(new);
        let token = self.settings.keys.sign(Purpose::KnownBrowser, &browser, BROWSER.lifetime_ms)?;
        self.set_cookie(&BROWSER, Some(&token));
        Ok(())
    }

    pub fn forget_browser(&self) {
        self.set_cookie(&BROWSER, None);
    }

    fn known_browser(&self, email: &Email) -> Option<KnownBrowser> {
        let browser: KnownBrowser = self.settings.keys.open(Purpose::KnownBrowser, &self.cookie(&BROWSER)?)?;
        (browser.account == self.pseudonym(email)).then_some(browser)
    }

    fn pseudonym(&self, email: &Email) -> String {
        self.settings.keys.digest(Purpose::Pseudonym, &email.0)
    }

    async fn run(&self, email: &Email, job: &Job) -> Result<Answer> {
        let down = || ApiError::unavailable("The password check");
        if !job.claims.is_empty() && self.notes.limiter.get() != LimiterCall::Answered {
            return Err(down().because("no attempt is allowed while the limiter is down"));
        }
        match hasher::ask(&self.env, &self.pseudonym(email), job).await.map_err(|error| down().because(error))? {
            Answer::Wait(wait_ms) => Err(refusal(wait_ms)),
            answer => Ok(answer),
        }
    }
}
