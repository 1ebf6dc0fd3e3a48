//! OpenID Connect's authorization code flow, with PKCE.
//!
//! The provider's endpoints and keys are fetched for each sign-in. Those are rare, and a rotated key needs no care.

use std::{collections::HashSet, fmt::Display};

use ct_codecs::{Base64UrlSafeNoPadding as Base64, Decoder, Encoder};
use jwt_simple::{
    JWTError,
    prelude::{RS256PublicKey, RSAPublicKeyLike, Token, VerificationOptions},
};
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

fn invalid(cause: impl Display) -> Failure {
    Failure(GoogleResult::InvalidToken, cause.to_string())
}

/// The secrets of one sign-in, which the browser that began it keeps.
#[derive(Serialize, Deserialize)]
pub struct Handshake {
    pub state: String,
    #[serde(rename = "id_nonce")]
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

#[derive(Deserialize)]
struct KeySet {
    keys: Vec<Key>,
}

#[derive(Deserialize)]
struct Key {
    kid: Option<String>,
    n: Option<String>,
    e: Option<String>,
}

#[derive(Deserialize)]
struct Profile {
    email: Option<String>,
    email_verified: Option<bool>,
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
        let key = signing_key(&id_token, fetch(&discovery.jwks_uri, None).await?)?;
        self.verify(&id_token, &key, handshake)
    }

    fn verify(&self, id_token: &str, key: &RS256PublicKey, handshake: &Handshake) -> Result<Person, Failure> {
        let issuer = self.issuer.trim_end_matches('/');
        // Google writes its name with and without the scheme.
        let issuers = [self.issuer.as_str(), issuer, issuer.trim_start_matches("https://")];
        let options = VerificationOptions {
            allowed_issuers: Some(issuers.into_iter().map(String::from).collect()),
            allowed_audiences: Some(HashSet::from([self.client_id.clone()])),
            required_nonce: Some(handshake.nonce.clone()),
            ..keys::strict_times()
        };
        let claims = key.verify_token::<Profile>(id_token, Some(options)).map_err(|error| {
            use JWTError::*;
            let result = match error.downcast_ref() {
                Some(RequiredNonceMismatch | RequiredNonceMissing) => GoogleResult::WrongNonce,
                Some(RequiredAudienceMismatch | RequiredAudienceMissing) => GoogleResult::WrongAudience,
                Some(RequiredIssuerMismatch | RequiredIssuerMissing) => GoogleResult::WrongIssuer,
                Some(TokenHasExpired) => GoogleResult::ExpiredToken,
                _ => GoogleResult::InvalidToken,
            };
            // Not the error's own text, which could quote a claim.
            Failure(result, "the ID token did not pass".into())
        })?;
        claims.expires_at.ok_or_else(|| invalid("the ID token has no expiry"))?;
        let subject = claims.subject.filter(|subject| !subject.is_empty());
        let email = claims.custom.email.filter(|_| claims.custom.email_verified == Some(true));
        Ok(Person {
            subject: subject.ok_or_else(|| invalid("the ID token has no subject"))?,
            email: email.and_then(|email| Email::parse(&email).ok()),
        })
    }
}

fn signing_key(id_token: &str, set: KeySet) -> Result<RS256PublicKey, Failure> {
    let header = Token::decode_metadata(id_token).map_err(|_| invalid("the ID token is not a JWT"))?;
    let key = set.keys.into_iter().find(|key| header.key_id().is_none_or(|id| key.kid.as_deref() == Some(id)));
    let (n, e) = key.and_then(|key| key.n.zip(key.e)).ok_or_else(|| invalid("the provider does not list its key"))?;
    let decode = |text| Base64::decode_to_vec(text, None).map_err(invalid);
    RS256PublicKey::from_components(&decode(n)?, &decode(e)?).map_err(invalid)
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
