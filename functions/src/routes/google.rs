//! Signing in with Google, and linking it. Whatever happens, the browser ends on a page of the site that says what.

use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};
use shared::{
    api::{Confirmation, ErrorCode, GoogleAddress, GoogleResult},
    calendar::MINUTE,
};
use utoipa::IntoParams;

use super::auth::enter;
use crate::{
    call::{Call, Cookie},
    error::{ApiError, Result},
    keys::{self, Purpose},
    limits::Class,
    oidc::{self, Failure, Handshake, Person, Provider},
    session::Session,
    store::players::{self, PlayerRow},
};

const PENDING: Cookie = Cookie { name: "oauth", path: "/auth", lifetime_ms: 10 * MINUTE };
const MAX_RETURN: usize = 1024;

/// A sign-in under way, signed into a cookie of the browser that began it.
#[derive(Serialize, Deserialize)]
struct Pending {
    handshake: Handshake,
    return_to: Option<String>,
    /// The session that asked to link, having proved itself.
    link: Option<Session>,
}

impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Self {
        let result = match error.code() {
            ErrorCode::RateLimited => GoogleResult::RateLimited,
            ErrorCode::InvalidRequest => GoogleResult::WrongState,
            _ => GoogleResult::Unavailable,
        };
        let code = error.code();
        Self(result, error.cause.unwrap_or_else(|| code.to_string()))
    }
}

fn provider(call: &Call) -> Result<&Provider, Failure> {
    call.settings.google.as_ref().ok_or(GoogleResult::NotConfigured.into())
}

fn callback_address(call: &Call) -> String {
    format!("{}/auth/callback", call.url.origin())
}

fn redirect(address: String) -> Response {
    (StatusCode::FOUND, [(header::LOCATION, address)]).into_response()
}

fn result_page(call: &Call, result: Result<GoogleResult, Failure>, return_to: Option<&str>) -> Response {
    let result = result.unwrap_or_else(|Failure(result, cause)| {
        call.warn(format!("Google sign-in ended in {result}. {cause}").trim_end().into());
        result
    });
    let mut query = vec![("result", result.as_str())];
    query.extend(return_to.map(|path| ("return_to", path)));
    redirect(format!("/account/google?{}", oidc::form(&query)))
}

/// Sets the cookie, and gives the provider's address.
async fn begin(call: &Call, return_to: Option<String>, link: Option<Session>) -> Result<String, Failure> {
    let pending = Pending { handshake: Handshake::random(), return_to, link };
    let address = provider(call)?.address(&pending.handshake, &callback_address(call)).await?;
    call.set_cookie(&PENDING, Some(&call.settings.keys.sign(Purpose::OAuth, &pending, PENDING.lifetime_ms)?));
    Ok(address)
}

/// The path of an address on this site, read as a browser reads it.
fn own_path(call: &Call, address: &str) -> Option<String> {
    let url = web_sys::Url::new_with_base(address, &call.url.origin()).ok()?;
    let path = url.pathname() + &url.search() + &url.hash();
    let is_ours = url.origin() == call.url.origin() && url.protocol() == call.url.protocol() && !path.starts_with("//");
    (is_ours && path.len() <= MAX_RETURN).then_some(path)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Departure {
    /// A path of this site, handed on to the page where the sign-in ends.
    return_to: Option<String>,
}

/// Begin signing in with Google
///
/// For browsers. It never links Google to the current player.
#[utoipa::path(
    get, path = "/auth/google", tag = "Accounts", params(Departure),
    responses((status = 302, description = "To Google, or on a failure to `/account/google?result=`.")),
)]
#[worker::send]
pub async fn begin_google(call: Call) -> Response {
    let mut return_to = None;
    let address = async {
        call.limit(Class::Write).await?;
        if let Some(address) = call.query::<Departure>()?.return_to {
            return_to = Some(own_path(&call, &address).ok_or(GoogleResult::ForeignReturn)?);
        }
        begin(&call, return_to.clone(), None).await
    };
    match address.await {
        Ok(address) => redirect(address),
        Err(failure) => result_page(&call, Err(failure), return_to.as_deref()),
    }
}

/// Begin linking Google
///
/// For browsers: the link is made when this same browser, still signed in, comes back from `url`.
#[utoipa::path(
    post, path = "/api/auth/link", tag = "Accounts", request_body = Confirmation,
    responses((status = 200, description = "The address to go to.", body = GoogleAddress)),
)]
#[worker::send]
pub async fn link_google(call: Call) -> Result<Json<GoogleAddress>> {
    call.limit(Class::Write).await?;
    call.require_own_origin()?;
    let body: Confirmation = call.json()?;
    let player = call.player().await?.account()?;
    call.confirm(&player, body.password.as_deref()).await?;
    match begin(&call, Some("/account".into()), Some(Session::from(&player))).await {
        Ok(url) => Ok(Json(GoogleAddress { url })),
        Err(Failure(GoogleResult::NotConfigured, _)) => {
            Err(ApiError::new(ErrorCode::GoogleNotConfigured, "This site has not set up Google sign-in."))
        }
        Err(Failure(_, cause)) => Err(ApiError::unavailable("Google").because(cause)),
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Arrival {
    state: Option<String>,
    code: Option<String>,
    error: Option<String>,
}

/// Come back from Google
///
/// Register this address with Google as the redirect URI.
#[utoipa::path(
    get, path = "/auth/callback", tag = "Accounts", params(Arrival),
    responses((status = 302, description = "To `/account/google?result=`, which says how the sign-in ended.")),
)]
#[worker::send]
pub async fn google_callback(call: Call) -> Response {
    let pending: Option<Pending> =
        call.cookie(&PENDING).and_then(|token| call.settings.keys.open(Purpose::OAuth, &token));
    let result = arrive(&call, pending.as_ref()).await;
    result_page(&call, result, pending.and_then(|pending| pending.return_to).as_deref())
}

async fn arrive(call: &Call, pending: Option<&Pending>) -> Result<GoogleResult, Failure> {
    call.limit(Class::Write).await?;
    let (provider, arrival) = (provider(call)?, call.query::<Arrival>()?);
    let pending = pending.filter(|pending| arrival.state.as_ref() == Some(&pending.handshake.state));
    let pending = pending.ok_or(GoogleResult::WrongState)?;
    call.set_cookie(&PENDING, None);
    let code = match (arrival.error.as_deref(), arrival.code) {
        (None, Some(code)) => code,
        (Some("access_denied"), _) => return Err(GoogleResult::Denied.into()),
        _ => return Err(GoogleResult::Refused.into()),
    };
    let person = provider.identify(&pending.handshake, &callback_address(call), &code).await?;
    match &pending.link {
        Some(session) => link(call, session, &person).await,
        None => sign_in(call, &person).await,
    }
}

async fn link(call: &Call, session: &Session, person: &Person) -> Result<GoogleResult, Failure> {
    if !call.visitor().await?.is_some_and(|player| player.id == session.player_id && player.epoch == session.epoch) {
        return Err(GoogleResult::SessionEnded.into());
    }
    let [linked] = call.db.batch([players::link_google(session, &person.subject)]).await?;
    if linked.changes() > 0 { Ok(GoogleResult::Linked) } else { Err(GoogleResult::AlreadyLinked.into()) }
}

async fn sign_in(call: &Call, person: &Person) -> Result<GoogleResult, Failure> {
    let create = players::new_google_account(&keys::random_id(), &person.subject, person.email.as_ref(), call.now);
    let (caller, [created, account]) = call.read_quietly([create, players::by_google(&person.subject)]).await?;
    let account: PlayerRow = account.first()?.ok_or(GoogleResult::Unavailable)?;
    let session = Session { google_at: Some(call.now), ..Session::from(&account) };
    enter(call, caller, None, &session).await?;
    call.begin_session(&session)?;
    Ok(if created.changes() > 0 { GoogleResult::SignedUp } else { GoogleResult::SignedIn })
}
