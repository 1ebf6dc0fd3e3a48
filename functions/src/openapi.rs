//! Generates openapi.json from the handlers and their types, and adds what those leave out: sessions and errors.
//!
//! The Worker serves the file, so that it need not carry the generator. After a change to the API, write it again with
//! `UPDATE_OPENAPI=1 cargo test -p functions`.

use shared::api::{ErrorCode, ErrorCode::*, ErrorReply};
use utoipa::{
    OpenApi as _,
    openapi::{
        Content, Ref, ResponseBuilder,
        path::Operation,
        security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityRequirement, SecurityScheme},
    },
};

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "Tileflow",
        description = "Mahjong Flow and Arithmetic Merge. A game is its setup and its moves: the server replays them, \
            and takes no score from a client. Times are Unix milliseconds and dates are UTC. A session is the `session` \
            cookie, or the same token as `Authorization: Bearer`; starting a game gives you one.",
    ),
    tags((name = "Games"), (name = "Progress"), (name = "Coach"), (name = "Accounts"), (name = "Service")),
    components(schemas(ErrorReply, shared::api::BoardType)),
)]
struct Frame;

const ANY_REQUEST: &[ErrorCode] = &[InvalidToken, RateLimited, Internal, Misconfigured, DatabaseBehind, Unavailable];
const ANY_WRITE: &[ErrorCode] = &[CrossOrigin, BodyTooLarge];
const ANY_BODY: &[ErrorCode] = &[MalformedJson, InvalidRequest];

/// The failures that are an operation's own. `Unauthenticated` also marks it as needing a session.
fn own_errors(operation: &str) -> &'static [ErrorCode] {
    match operation {
        "start_game" => &[ProRequired, ClientOutdated, KeyReused],
        "list_games" | "leaderboard" => &[InvalidRequest],
        "read_game" => &[NotFound, ReplayLocked],
        "save_game" => &[Unauthenticated, NotFound, Diverged, AlreadyFinished, GameClosed, IllegalMove],
        "finish_game" => &[Unauthenticated, NotFound, AlreadyFinished, GameClosed, IllegalMove],
        "verify" => &[ClientOutdated, IllegalMove],
        "quests" => &[Unauthenticated, AccountRequired, InvalidRequest],
        "analyze_board" => &[InvalidBoard],
        "register" => &[EmailTaken, NameTaken, InvalidEmail, InvalidName, InvalidPassword],
        "login" => &[WrongCredentials, InvalidEmail],
        "recover" => &[WrongCredentials, InvalidEmail, InvalidPassword],
        "change_password" => &[
            Unauthenticated,
            AccountRequired,
            WrongPassword,
            ConfirmationRequired,
            EmailTaken,
            InvalidEmail,
            InvalidPassword,
        ],
        "link_google" => &[Unauthenticated, AccountRequired, WrongPassword, ConfirmationRequired, GoogleNotConfigured],
        "change_me" => &[Unauthenticated, AccountRequired, ProNotOpen, NameTaken, InvalidName],
        "delete_me" => &[Unauthenticated, WrongPassword, ConfirmationRequired],
        "logout" | "new_token" | "read_me" => &[Unauthenticated],
        "export" => &[Unauthenticated, InvalidRequest],
        _ => &[],
    }
}

fn generate() -> String {
    let mut document = Frame::openapi().merge_from(crate::routes::Operations::openapi());
    if let Some(components) = &mut document.components {
        components.add_security_scheme("bearer", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
        components.add_security_scheme("cookie", SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new("session"))));
    }
    for item in document.paths.paths.values_mut() {
        item.get.iter_mut().for_each(|read| describe(read, &[]));
        let writes = [&mut item.post, &mut item.put, &mut item.patch, &mut item.delete];
        writes.into_iter().flatten().for_each(|write| describe(write, ANY_WRITE));
    }
    document.to_pretty_json().unwrap() + "\n"
}

fn describe(operation: &mut Operation, by_method: &[ErrorCode]) {
    let id = operation.operation_id.as_deref().unwrap_or_default();
    let own = own_errors(id);
    let by_body = if operation.request_body.is_some() { ANY_BODY } else { &[] };
    let codes = [own, by_body, by_method, ANY_REQUEST].concat();
    for code in &codes {
        let alike = codes.iter().filter(|other| other.status() == code.status());
        let response = ResponseBuilder::new()
            .description(alike.map(|code| format!("`{code}`")).collect::<Vec<_>>().join(", "))
            .content("application/json", Content::new(Some(Ref::from_schema_name("ErrorReply"))));
        operation.responses.responses.insert(code.status().to_string(), response.build().into());
    }
    let sessions = ["bearer", "cookie"].map(|scheme| SecurityRequirement::new(scheme, [""; 0]));
    // These two need a session for some bodies only.
    let is_optional = !own.contains(&Unauthenticated) || matches!(id, "logout" | "change_me");
    let none = is_optional.then(SecurityRequirement::default);
    operation.security = Some(none.into_iter().chain(sessions).collect());
}

#[test]
fn the_openapi_document_is_what_the_types_generate() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.json");
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(path, generate()).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap().lines().eq(generate().lines());
    assert!(is_current, "openapi.json is out of date. Run `UPDATE_OPENAPI=1 cargo test -p functions`.");
}
