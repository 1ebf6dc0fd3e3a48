//! OpenID Connect's authorization code flow, with PKCE.
//!
//! The provider's endpoints and keys are fetched for each sign-in. Those are rare, and a rotated key needs no care.

mod id_token;

use std::fmt::Display;

use ct_codecs::{Base64UrlSafeNoPadding as Base64, Encoder};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use shared::api::GoogleResult;
use worker::{Fetch, Method, Request, RequestInit};

use crate::{credentials::Email, keys};

pub const GOOGLE: &str = "https://accounts.google.com";
const TIMEOUT_MS: u32 = 8_000;

pub struct Provider {
    pub issuer: String,
    pub client_id: String,
    pub client_secret: String,
}

/// Why a sign-in failed: for the player, and for the log.
pub struct Failure(pub GoogleResult, pub String);

fn down(cause: impl Display) -> Failure {
    Failure(GoogleResult::ProviderDown, cause.to_string())
}

impl From<GoogleResult> for Failure {
    fn from(result: GoogleResult) -> Self {
        Self(result, String::new())
    }
}

/// The secrets of one sign-in, which the browser that began it keeps.
#[derive(Serialize, Deserialize)]
pub struct Handshake {
    pub state: String,
    nonce: String,
    verifier: String,
}

impl Handshake {
    pub fn random() -> Self {
        Self { state: keys::random_id(), nonce: keys::random_id(), verifier: keys::random_id() + &keys::random_id() }
    }
}

pub struct Person {
    pub subject: String,
    /// Only if the provider has verified it.
    pub email: Option<Email>,
}

#[derive(Deserialize)]
struct Discovery {
    authorization_endpoint: String,
    token_endpoint: String,
    jwks_uri: String,
}

#[derive(Deserialize)]
struct Tokens {
    id_token: String,
}

impl Provider {
    async fn discover(&self) -> Result<Discovery, Failure> {
        fetch(&format!("{}/.well-known/openid-configuration", self.issuer.trim_end_matches('/')), None).await
    }

    /// Where to send the browser.
    pub async fn address(&self, handshake: &Handshake, redirect_uri: &str) -> Result<String, Failure> {
        let endpoint = self.discover().await?.authorization_endpoint;
        let challenge =
            Base64::encode_to_string(hmac_sha256::Hash::hash(handshake.verifier.as_bytes())).map_err(down)?;
        let query = form(&[
            ("response_type", "code"),
            ("scope", "openid email"),
            ("prompt", "select_account"),
            ("client_id", &self.client_id),
            ("redirect_uri", redirect_uri),
            ("state", &handshake.state),
            ("nonce", &handshake.nonce),
            ("code_challenge", &challenge),
            ("code_challenge_method", "S256"),
        ]);
        Ok(format!("{endpoint}{}{query}", if endpoint.contains('?') { '&' } else { '?' }))
    }

    /// Exchanges the code that the browser came back with.
    pub async fn identify(&self, handshake: &Handshake, redirect_uri: &str, code: &str) -> Result<Person, Failure> {
        let discovery = self.discover().await?;
        let exchange = form(&[
            ("grant_type", "authorization_code"),
            ("code", code),
            ("code_verifier", &handshake.verifier),
            ("redirect_uri", redirect_uri),
            ("client_id", &self.client_id),
            ("client_secret", &self.client_secret),
        ]);
        let Tokens { id_token } = fetch(&discovery.token_endpoint, Some(exchange)).await?;
        id_token::verify(&id_token, fetch(&discovery.jwks_uri, None).await?, self, &handshake.nonce).await
    }
}

pub fn form(pairs: &[(&str, &str)]) -> String {
    worker::url::form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
}

/// Gets JSON, or posts `form` for it.
async fn fetch<T: DeserializeOwned>(url: &str, form: Option<String>) -> Result<T, Failure> {
    let is_exchange = form.is_some();
    match send(url, form).await.map_err(down)? {
        (200, body) => serde_json::from_slice(&body).map_err(|_| down(format!("{url} gave an unexpected reply"))),
        (status @ 400..500, _) if is_exchange => Err(Failure(GoogleResult::Refused, format!("{url} gave {status}"))),
        (status, _) => Err(down(format!("{url} gave {status}"))),
    }
}

async fn send(url: &str, form: Option<String>) -> worker::Result<(u16, Vec<u8>)> {
    let mut init = RequestInit::new();
    if let Some(form) = form {
        init.with_method(Method::Post).with_body(Some(form.into()));
        init.headers.set("Content-Type", "application/x-www-form-urlencoded")?;
    }
    let timeout = web_sys::AbortSignal::timeout_with_u32(TIMEOUT_MS).into();
    let mut response = Fetch::Request(Request::new_with_init(url, &init)?).send_with_signal(&timeout).await?;
    Ok((response.status_code(), response.bytes().await?))
}
