//! What came back.

use ureq::http::HeaderMap;

use super::{Json, Value};

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    pub fn set_cookies(&self) -> impl Iterator<Item = &str> {
        self.headers.get_all("set-cookie").iter().map(|value| value.to_str().unwrap())
    }

    pub fn session_cookie(&self) -> Option<&str> {
        self.set_cookies().find(|cookie| cookie.starts_with("session="))
    }

    /// Asserts the status, and gives the body.
    #[track_caller]
    pub fn with_status(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.body);
        if self.body.is_empty() { Value::Null } else { serde_json::from_str(&self.body).unwrap() }
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        self.with_status(200)
    }

    /// Asserts that this is the error envelope with this code, and gives what it holds.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> Value {
        let error = self.with_status(status)["error"].take();
        assert_eq!(error["code"], code, "{error}");
        assert_eq!(self.header("content-type"), Some("application/json"));
        assert!(!error["message"].text().is_empty());
        error
    }

    /// Like `refused`, and the message must hold `cause`.
    #[track_caller]
    pub fn refused_for(&self, status: u16, code: &str, cause: &str) -> Value {
        let error = self.refused(status, code);
        assert!(error["message"].text().contains(cause), "{error} does not name `{cause}`");
        error
    }
}
