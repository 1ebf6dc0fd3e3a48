//! One line of JSON for each request. It holds no path, header or body, and so no secret, email or address.

use serde::Serialize;
use shared::api::ErrorCode;

use crate::{error::ApiError, store::Usage};

#[derive(Serialize)]
pub struct Line<'a> {
    level: &'static str,
    request_id: &'a str,
    /// The method and the route's pattern, or the name of a job.
    event: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<ErrorCode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'a str>,
    /// A failure that the request went on without, or reported by a redirect.
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<&'a str>,
    d1: Usage,
}

impl<'a> Line<'a> {
    pub fn new(event: &'a str, request_id: &'a str, d1: Usage, error: Option<&'a ApiError>) -> Self {
        let code = error.map(ApiError::code);
        let level = if code.is_some_and(|code| code.status() >= 500) { "error" } else { "info" };
        let cause = error.and_then(|error| error.cause.as_deref());
        Self { level, request_id, event, status: None, code, cause, warning: None, d1 }
    }

    pub fn warn(&mut self, warning: &'a str) {
        self.warning = Some(warning);
        if self.level == "info" {
            self.level = "warn";
        }
    }

    pub fn write(&self) {
        worker::console_log!("{}", serde_json::to_string(self).unwrap_or_default());
    }
}
