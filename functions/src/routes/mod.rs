//! The handlers, from which both the router and the OpenAPI document are built.

mod auth;
mod coach;
mod games;
mod google;
mod paging;
mod play;
mod profile;
mod progress;
mod service;

use std::sync::LazyLock;

use axum::Router;
use shared::api::ErrorCode;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{error::ApiError, openapi};

struct Api {
    router: Router,
    document: String,
}

static API: LazyLock<Api> = LazyLock::new(|| {
    let (router, document) = OpenApiRouter::new()
        .routes(routes!(service::health))
        .routes(routes!(service::today))
        .routes(routes!(service::layouts))
        .routes(routes!(service::openapi))
        .routes(routes!(play::start_game, games::list_games))
        .routes(routes!(games::read_game))
        .routes(routes!(play::save_game))
        .routes(routes!(play::finish_game))
        .routes(routes!(games::verify))
        .routes(routes!(progress::statistics))
        .routes(routes!(progress::leaderboard))
        .routes(routes!(progress::quests))
        .routes(routes!(coach::analyze_board))
        .routes(routes!(coach::analyze_merge))
        .routes(routes!(auth::register))
        .routes(routes!(auth::login))
        .routes(routes!(auth::logout))
        .routes(routes!(auth::change_password))
        .routes(routes!(auth::recover))
        .routes(routes!(auth::new_token))
        .routes(routes!(google::link_google))
        .routes(routes!(google::begin_google))
        .routes(routes!(google::google_callback))
        .routes(routes!(profile::read_me, profile::change_me, profile::delete_me))
        .routes(routes!(profile::export))
        .split_for_parts();
    let wrong_method = || ApiError::new(ErrorCode::MethodNotAllowed, "This path does not take this method.");
    let router = router.fallback(async || no_such_route()).method_not_allowed_fallback(async move || wrong_method());
    // Giving it its state now spares each request the work of building its route.
    Api { router: router.with_state(()), document: openapi::complete(document) }
});

pub fn prepare() {
    LazyLock::force(&API);
}

pub fn router() -> Router {
    API.router.clone()
}

pub fn no_such_route() -> ApiError {
    ApiError::new(ErrorCode::NotFound, "The API has no such path. /api/openapi.json lists them all.")
}
