//! Who may do how much. The Worker decides which allowances a request draws on, and Durable Objects keep the count.

mod hasher;
mod ledger;
mod limiter;
pub mod passwords;

use std::net::{IpAddr, Ipv6Addr};

use shared::{allowance::Allowance, api::ErrorCode};

use self::ledger::Claim;
use crate::{
    call::{LimiterCall, Request},
    error::{ApiError, Result},
    keys::Purpose,
};

/// How many times one caller's allowance a whole address gets.
const CROWD: f64 = 5.0;

#[derive(Clone, Copy)]
pub enum Class {
    Read,
    Coach,
    Write,
    Start,
    Register,
}

#[derive(Clone, Copy)]
struct Limit {
    name: &'static str,
    allowance: Allowance,
    /// An idle object loses its memory in seconds, so what refills slowly is stored.
    stored: bool,
}

const fn bucket(name: &'static str, burst: f64, refill_seconds: f64, stored: bool) -> Limit {
    Limit { name, allowance: Allowance::Bucket { burst, refill_ms: refill_seconds * 1000.0 }, stored }
}

const READS: Limit = bucket("reads", 60.0, 0.2, false);
const COACH: Limit = bucket("coach", 20.0, 0.5, false);
const WRITES: Limit = bucket("writes", 20.0, 2.0, false);
const STARTS: Limit = Limit { name: "starts", allowance: Allowance::Daily(300.0), stored: true };
const REGISTRATIONS: Limit = bucket("registrations", 40.0, 600.0, true);
const PASSWORDS: Limit = bucket("passwords", 10.0, 30.0, true);
const RECOVERIES: Limit = bucket("recoveries", 10.0, 30.0, true);

impl Request {
    /// Draws on the caller's allowances. If the limiter is down, the request passes.
    pub async fn limit(&self, class: Class) -> Result<()> {
        let limits: &[Limit] = match class {
            Class::Read => &[READS],
            Class::Coach => &[COACH],
            Class::Write => &[WRITES],
            Class::Start => &[WRITES, STARTS],
            Class::Register => return self.draw(&self.address(), vec![self.claim(REGISTRATIONS, "all", 1.0)]).await,
        };
        let claims = |holder, share| limits.iter().map(move |&limit| self.claim(limit, holder, share));
        match self.session() {
            Some(session) if !session.guest => self.draw(&session.player_id, claims("own", 1.0).collect()).await,
            guest => {
                let own = guest.into_iter().flat_map(|guest| claims(&guest.player_id, 1.0));
                self.draw(&self.address(), own.chain(claims("all", CROWD)).collect()).await
            }
        }
    }

    fn claim(&self, limit: Limit, holder: &str, share: f64) -> Claim {
        let allowance = limit.allowance.times(share * self.settings.rate_limit_scale);
        Claim { key: format!("{} {holder}", limit.name), allowance, stored: limit.stored }
    }

    async fn draw(&self, object: &str, claims: Vec<Claim>) -> Result<()> {
        match limiter::ask(&self.env, object, &claims).await {
            Ok(wait_ms) => {
                self.notes.limiter.set(LimiterCall::Answered);
                wait_ms.map_or(Ok(()), |wait_ms| Err(refusal(wait_ms)))
            }
            Err(error) => {
                self.notes.limiter.set(LimiterCall::Failed);
                self.warn(format!("the limiter failed: {error}"));
                Ok(())
            }
        }
    }

    /// The name of the object for the caller's address. An IPv6 subscriber has a whole /64.
    fn address(&self) -> String {
        let address = self.header("CF-Connecting-IP").and_then(|text| text.parse::<IpAddr>().ok());
        let network = match address.map(|address| address.to_canonical()) {
            Some(IpAddr::V6(address)) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).to_string(),
            Some(IpAddr::V4(address)) => address.to_string(),
            None => "unknown".into(),
        };
        self.settings.keys.digest(Purpose::Pseudonym, &network)
    }
}

fn refusal(wait_ms: i64) -> ApiError {
    let seconds = u32::try_from(wait_ms.unsigned_abs().div_ceil(1000)).unwrap_or(u32::MAX);
    let wait = match seconds {
        0..120 => format!("{seconds} s"),
        120..7200 => format!("{} minutes", seconds.div_ceil(60)),
        _ => format!("{} hours", seconds.div_ceil(3600)),
    };
    ApiError::new(ErrorCode::RateLimited, format!("Too many requests. Try again in {wait}."))
        .with(|problem| problem.retry_after = Some(seconds))
}
