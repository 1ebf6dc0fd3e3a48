//! Calls to the API.

use std::fmt;

use serde::{Serialize, de::DeserializeOwned};
use shared::api::{ErrorCode, ErrorReply, Problem};
use wasm_bindgen::JsCast;

use crate::browser::{host, json};

/// How long a player waits for the server before practice starts without it.
pub const PATIENCE_MS: u32 = 1_500;
const TIMEOUT_MS: u32 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// No network, no answer in time, or an answer that is not the API's.
    Outage,
    Refused(Box<Problem>),
}

impl Failure {
    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Outage => None,
            Self::Refused(problem) => Some(problem.code),
        }
    }

    /// The seconds that a rate limit asks for.
    pub fn retry_after(&self) -> Option<u32> {
        match self {
            Self::Outage => None,
            Self::Refused(problem) => problem.retry_after,
        }
    }

    /// Whether the same request may well succeed later.
    pub fn is_passing(&self) -> bool {
        self.code().is_none_or(|code| code.status() >= 429)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Outage => "Tileflow cannot be reached just now.",
            Self::Refused(problem) => &problem.message,
        })
    }
}

pub async fn get<T: DeserializeOwned>(path: &str) -> Result<T, Failure> {
    call("GET", path, None, TIMEOUT_MS).await
}

/// A reply with no body reads as `()`.
pub async fn send<T: DeserializeOwned>(method: &str, path: &str, body: &impl Serialize) -> Result<T, Failure> {
    call(method, path, Some(&json::write(body)), TIMEOUT_MS).await
}

pub async fn call<T: DeserializeOwned>(
    method: &str,
    path: &str,
    body: Option<&str>,
    timeout_ms: u32,
) -> Result<T, Failure> {
    json::read(&text(method, path, body, timeout_ms).await?).ok_or(Failure::Outage)
}

/// The body of a successful reply.
pub async fn text(method: &str, path: &str, body: Option<&str>, timeout_ms: u32) -> Result<String, Failure> {
    let reply: host::Reply =
        host::request(method, path, body, timeout_ms).await.map_err(|_| Failure::Outage)?.unchecked_into();
    match reply.status() {
        204 => Ok("null".into()),
        200..300 => Ok(reply.text()),
        _ => {
            Err(json::read(&reply.text())
                .map_or(Failure::Outage, |ErrorReply { error }| Failure::Refused(error.into())))
        }
    }
}
