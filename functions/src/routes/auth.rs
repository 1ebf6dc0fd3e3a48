//! Signing up, in and out with a password.

use axum::{Json, http::StatusCode};
use shared::api::{ApiToken, ChangePassword, ErrorCode, Login, Logout, Recover, Register, SignedIn};

use crate::{
    call::Call,
    credentials::{Email, Name, Password, RecoveryCode},
    error::{ApiError, Result},
    keys,
    limits::{Class, passwords::Secret},
    session::{SESSION, Session},
    store::{
        Statement,
        players::{self, Hashes, PlayerRow},
        results,
    },
};

/// Runs `first`, takes the caller in if they are a guest, and reads the account back: all in one batch.
pub async fn enter(
    call: &Call,
    caller: Option<PlayerRow>,
    first: Option<Statement>,
    to: &Session,
) -> Result<PlayerRow> {
    let guest = caller.filter(|caller| caller.guest);
    let absorb = guest.into_iter().flat_map(|guest| results::absorb(&guest.id, &to.player_id));
    let batch = first.into_iter().chain(absorb).chain([players::in_session(to)]).collect();
    call.db.last_of(batch).await?.first()?.ok_or_else(|| call.no_session())
}

fn signed_in(call: &Call, player: PlayerRow, email: &Email, code: Option<RecoveryCode>) -> Result<Json<SignedIn>> {
    let token = call.begin_session(&Session::from(&player))?;
    call.remember_browser(email)?;
    Ok(Json(SignedIn { player: player.into(), token, recovery_code: code.map(|code| code.0) }))
}

/// Sign up
///
/// A guest's games, statistics, rank and quest progress go into the account, and the guest's token ends.
#[utoipa::path(
    post, path = "/api/auth/register", tag = "Accounts", request_body = Register,
    responses((status = 201, description = "The account, and its recovery code.", body = SignedIn)),
)]
#[worker::send]
pub async fn register(call: Call) -> Result<(StatusCode, Json<SignedIn>)> {
    let body: Register = call.json()?;
    let (email, password, name) =
        (Email::parse(&body.email)?, Password::new(&body.password)?, Name::parse(&body.name)?);
    call.limit(Class::Register).await?;
    let (caller, [holder]) = call.read_quietly([players::by_email(&email)]).await?;
    // Said first, and before the cost of a hash: whoever signs up twice has also taken their own name.
    if holder.first::<PlayerRow>()?.is_some() {
        return Err(ApiError::new(ErrorCode::EmailTaken, players::EMAIL_TAKEN));
    }
    let code = RecoveryCode::random();
    let hashes = Hashes { password: call.hash(&email, password).await?, recovery_code: Some(code.hash()) };
    let (insert, session) = players::new_account(keys::random_id(), &email, &name, &hashes, call.now);
    let player = enter(&call, caller, Some(insert), &session).await?;
    Ok((StatusCode::CREATED, signed_in(&call, player, &email, Some(code))?))
}

/// Sign in
///
/// A guest's games go into the account, as at sign-up.
#[utoipa::path(
    post, path = "/api/auth/login", tag = "Accounts", request_body = Login,
    responses((status = 200, description = "A new session.", body = SignedIn)),
)]
#[worker::send]
pub async fn login(call: Call) -> Result<Json<SignedIn>> {
    let body: Login = call.json()?;
    let email = Email::parse(&body.email)?;
    let attempt = call.attempt(Secret::Password, &email).await?;
    let (caller, [account]) = call.read_quietly([players::by_email(&email)]).await?;
    let account: Option<PlayerRow> = account.first()?;
    let hash = account.as_ref().and_then(|account| account.password_hash.clone());
    let right = attempt.check(Password::attempt(&body.password), hash).await?;
    let wrong = || ApiError::new(ErrorCode::WrongCredentials, "The email or the password is wrong.");
    let account = account.filter(|_| right).ok_or_else(wrong)?;
    let player = enter(&call, caller, None, &Session::from(&account)).await?;
    signed_in(&call, player, &email, None)
}

/// Recover an account
///
/// Sets a new password, ends every session, unlinks Google and gives a new recovery code.
#[utoipa::path(
    post, path = "/api/auth/recover", tag = "Accounts", request_body = Recover,
    responses((status = 201, description = "A new session, and the new recovery code.", body = SignedIn)),
)]
#[worker::send]
pub async fn recover(call: Call) -> Result<(StatusCode, Json<SignedIn>)> {
    let body: Recover = call.json()?;
    let (email, password) = (Email::parse(&body.email)?, Password::new(&body.password)?);
    let attempt = call.attempt(Secret::RecoveryCode, &email).await?;
    let (caller, [account]) = call.read_quietly([players::by_email(&email)]).await?;
    let given = Some(RecoveryCode(body.recovery_code).hash());
    let account = account.first()?.filter(|account: &PlayerRow| account.recovery_hash == given);
    let hash = attempt.count(account.is_some().then_some(password)).await?;
    let wrong = || ApiError::new(ErrorCode::WrongCredentials, "The email or the recovery code is wrong.");
    let (account, password) = account.zip(hash).ok_or_else(wrong)?;
    let code = RecoveryCode::random();
    let hashes = Hashes { password, recovery_code: Some(code.hash()) };
    let [changed] = call.db.batch([players::set_password(&account, &hashes, true)]).await?;
    let account: PlayerRow = changed.first()?.ok_or_else(wrong)?;
    let player = enter(&call, caller, None, &Session::from(&account)).await?;
    Ok((StatusCode::CREATED, signed_in(&call, player, &email, Some(code))?))
}

/// Change your password
///
/// Ends every other session. A Google user can set a first password this way, and then gets a recovery code.
#[utoipa::path(
    post, path = "/api/auth/password", tag = "Accounts", request_body = ChangePassword,
    responses((status = 200, description = "A new session.", body = SignedIn)),
)]
#[worker::send]
pub async fn change_password(call: Call) -> Result<Json<SignedIn>> {
    call.limit(Class::Write).await?;
    let body: ChangePassword = call.json()?;
    let player = call.player().await?.account()?;
    let password = Password::new(&body.password)?;
    call.confirm(&player, body.current.as_deref()).await?;
    let no_email = || ApiError::new(ErrorCode::InvalidEmail, "Google gave no verified email to go with a password.");
    let email = player.email.clone().map(Email).ok_or_else(no_email)?;
    let code = player.recovery_hash.is_none().then(RecoveryCode::random);
    let recovery_code = code.as_ref().map(RecoveryCode::hash);
    let hashes = Hashes { password: call.hash(&email, password).await?, recovery_code };
    let [changed] = call.db.batch([players::set_password(&player, &hashes, false)]).await?;
    signed_in(&call, changed.first()?.ok_or_else(|| call.no_session())?, &email, code)
}

/// Sign out
///
/// Removes the cookie. With `everywhere` it also ends every session and token of the player.
#[utoipa::path(
    post, path = "/api/auth/logout", tag = "Accounts", request_body = Option<Logout>,
    responses((status = 204, description = "Signed out.")),
)]
#[worker::send]
pub async fn logout(call: Call) -> Result<StatusCode> {
    call.limit(Class::Write).await?;
    if call.json::<Logout>()?.everywhere == Some(true) {
        call.db.batch([players::end_sessions(&call.player().await?.id)]).await?;
    }
    call.set_cookie(&SESSION, None);
    Ok(StatusCode::NO_CONTENT)
}

/// Get a token for the API
///
/// It lasts 400 days, or until the password changes or you sign out everywhere.
#[utoipa::path(
    post, path = "/api/auth/token", tag = "Accounts",
    responses((status = 200, description = "A new token.", body = ApiToken)),
)]
#[worker::send]
pub async fn new_token(call: Call) -> Result<Json<ApiToken>> {
    call.limit(Class::Write).await?;
    let token = call.token(&Session::from(&call.player().await?))?;
    Ok(Json(ApiToken { token, expires_at: call.now + SESSION.lifetime_ms }))
}
