//! The one error type, and how it becomes a reply.

use std::fmt::Display;

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use shared::{
    MoveError,
    api::{ErrorCode, ErrorReply, Problem},
};

pub type Result<T, E = ApiError> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub struct ApiError {
    pub problem: Box<Problem>,
    /// What went wrong inside. It goes to the log, never to the caller.
    pub cause: Option<String>,
}

impl ApiError {
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { problem: Box::new(Problem::new(code, message)), cause: None }
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorCode::InvalidRequest, message)
    }

    pub fn internal(cause: impl Display) -> Self {
        Self::new(ErrorCode::Internal, "Something went wrong in the server.").because(cause)
    }

    pub fn unavailable(part: &str) -> Self {
        Self::new(ErrorCode::Unavailable, format!("{part} is not answering. Try again in a moment."))
    }

    pub fn because(self, cause: impl Display) -> Self {
        Self { cause: Some(cause.to_string()), ..self }
    }

    /// Fills in a field that goes with the code.
    pub fn with(mut self, fill: impl FnOnce(&mut Problem)) -> Self {
        fill(&mut self.problem);
        self
    }

    pub fn code(&self) -> ErrorCode {
        self.problem.code
    }
}

impl From<MoveError> for ApiError {
    fn from(error: MoveError) -> Self {
        Self::new(ErrorCode::IllegalMove, format!("Move {} is illegal: {}.", error.number, error.reason))
            .with(|problem| problem.move_number = Some(error.number as u32))
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.code().status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response = (status, Json(ErrorReply { error: (*self.problem).clone() })).into_response();
        if let Some(seconds) = self.problem.retry_after {
            response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
        }
        if status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        // For the log.
        response.extensions_mut().insert(self);
        response
    }
}
