//! One request, and all that a handler needs to answer it.

use std::{
    cell::{Cell, RefCell},
    ops::Deref,
    rc::Rc,
};

use axum::{
    extract::{FromRequestParts, MatchedPath},
    http::request::Parts,
};
use serde::de::DeserializeOwned;
use shared::{
    Date,
    api::{ErrorCode, MAX_BODY},
};
use worker::{Env, Headers, send::SendWrapper};

use crate::{
    error::{ApiError, Result},
    session::Identity,
    settings::Settings,
    store::Database,
};

/// Handlers take this as their extractor. They read the body and the query from it after calling the limiter.
#[derive(Clone)]
pub struct Call(SendWrapper<Rc<Request>>);

pub struct Request {
    pub now: i64,
    pub env: Env,
    pub settings: Settings,
    pub db: Database,
    pub url: web_sys::Url,
    pub headers: Headers,
    pub identity: Identity,
    /// `None` when it is too large.
    pub body: Option<Vec<u8>>,
    pub notes: Notes,
}

/// What a request gathers for its reply and its log line.
#[derive(Default)]
pub struct Notes {
    pub route: RefCell<Option<MatchedPath>>,
    pub cookies: RefCell<Vec<(&'static str, String)>>,
    pub warning: RefCell<Option<String>>,
    pub limiter: Cell<LimiterCall>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum LimiterCall {
    #[default]
    NotMade,
    Answered,
    Failed,
}

pub struct Cookie {
    pub name: &'static str,
    pub path: &'static str,
    pub lifetime_ms: i64,
}

impl Call {
    pub fn new(request: Request) -> Self {
        Self(SendWrapper::new(Rc::new(request)))
    }
}

impl Deref for Call {
    type Target = Request;

    fn deref(&self) -> &Request {
        &self.0
    }
}

impl<S: Sync> FromRequestParts<S> for Call {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let call: Self = parts.extensions.remove().ok_or_else(|| ApiError::internal("the gateway passed no call"))?;
        call.notes.route.replace(parts.extensions.remove());
        Ok(call)
    }
}

impl Request {
    pub fn today(&self) -> Date {
        Date::of(self.now)
    }

    pub fn header(&self, name: &str) -> Option<String> {
        self.headers.get(name).ok().flatten()
    }

    /// The body. An empty one reads as `{}`, and a byte-order mark is skipped.
    pub fn json<T: DeserializeOwned>(&self) -> Result<T> {
        let bytes = self.bytes()?;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_end();
        let bytes = if bytes.is_empty() { b"{}" } else { bytes };
        // Serde would also fill a struct from an array, by position.
        if bytes.trim_ascii_start().starts_with(b"[") {
            return Err(ApiError::invalid("The body must be a JSON object."));
        }
        let mut json = serde_json::Deserializer::from_slice(bytes);
        let value = serde_path_to_error::deserialize(&mut json).map_err(unreadable_body)?;
        json.end().map_err(|error| malformed(&error))?;
        Ok(value)
    }

    pub fn bytes(&self) -> Result<&[u8]> {
        let too_large = || ApiError::new(ErrorCode::BodyTooLarge, format!("The body is over {} KB.", MAX_BODY / 1024));
        self.body.as_deref().ok_or_else(too_large)
    }

    /// The query. A parameter without a value is as good as left out.
    pub fn query<T: DeserializeOwned>(&self) -> Result<T> {
        let search = self.url.search();
        let given = search.trim_start_matches('?').split('&').filter(|pair| !pair.ends_with('='));
        let given = given.collect::<Vec<_>>().join("&");
        let pairs = serde_urlencoded::Deserializer::new(worker::url::form_urlencoded::parse(given.as_bytes()));
        serde_path_to_error::deserialize(pairs).map_err(|error| wrong_value("query", error.path(), error.inner()))
    }

    pub fn cookie(&self, cookie: &Cookie) -> Option<String> {
        read_cookie(&self.headers, cookie)
    }

    /// Sets a cookie, or removes it with `None`. A request from another site sets none.
    pub fn set_cookie(&self, cookie: &Cookie, value: Option<&str>) {
        if self.is_cross_origin() {
            return;
        }
        let Cookie { name, path, lifetime_ms } = *cookie;
        let seconds = if value.is_some() { lifetime_ms / 1000 } else { 0 };
        let secure = if self.url.protocol() == "https:" { "; Secure" } else { "" };
        let value = value.unwrap_or_default();
        let mut cookies = self.notes.cookies.borrow_mut();
        cookies.retain(|(other, _)| *other != name);
        cookies.push((name, format!("{name}={value}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}")));
    }

    pub fn is_cross_origin(&self) -> bool {
        self.header("Origin").is_some_and(|origin| origin != self.url.origin())
    }

    pub fn warn(&self, warning: String) {
        self.notes.warning.replace(Some(warning));
    }
}

pub fn read_cookie(headers: &Headers, cookie: &Cookie) -> Option<String> {
    let header = headers.get("Cookie").ok()??;
    let mut pairs = header.split(';').filter_map(|pair| pair.trim().split_once('='));
    pairs.find(|(name, _)| *name == cookie.name).map(|(_, value)| value.to_owned())
}

fn unreadable_body(error: serde_path_to_error::Error<serde_json::Error>) -> ApiError {
    if error.inner().is_data() { wrong_value("body", error.path(), error.inner()) } else { malformed(error.inner()) }
}

fn malformed(error: &serde_json::Error) -> ApiError {
    ApiError::new(ErrorCode::MalformedJson, format!("The body is not JSON: {error}."))
}

fn wrong_value(part: &str, path: &serde_path_to_error::Path, error: &dyn std::fmt::Display) -> ApiError {
    let place = if path.iter().len() == 0 { format!("The {part}") } else { format!("`{path}` in the {part}") };
    // Serde quotes what it found, which may be as long as the body.
    ApiError::invalid(format!("{:.400}.", format!("{place} is wrong: {error}")))
}
