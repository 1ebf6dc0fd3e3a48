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

use axum::{
    Router,
    routing::{MethodFilter, on},
};
use shared::api::ErrorCode;
use utoipa::{Path, openapi::HttpMethod};

use crate::error::ApiError;

/// Routes each handler by its `#[utoipa::path]`. `utoipa-axum` would too, but it links the code that builds the
/// document, which is a quarter of the Worker.
macro_rules! handlers {
    ($($module:ident :: $handler:ident,)+) => {
        fn routes() -> Router {
            pastey::paste! {
                Router::new()$(.route(
                    &$module::[<__path_ $handler>]::path(),
                    on(method(&$module::[<__path_ $handler>]::methods()), $module::$handler),
                ))+
            }
        }

        #[cfg(test)]
        #[derive(utoipa::OpenApi)]
        #[openapi(paths($($module::$handler),+))]
        pub struct Operations;
    };
}

handlers! {
    service::health,
    service::today,
    service::layouts,
    service::openapi,
    play::start_game,
    games::list_games,
    games::read_game,
    play::save_game,
    play::finish_game,
    games::verify,
    progress::statistics,
    progress::leaderboard,
    progress::quests,
    coach::analyze_board,
    coach::analyze_merge,
    auth::register,
    auth::login,
    auth::logout,
    auth::change_password,
    auth::recover,
    auth::new_token,
    google::link_google,
    google::begin_google,
    google::google_callback,
    profile::read_me,
    profile::change_me,
    profile::delete_me,
    profile::export,
}

fn method(methods: &[HttpMethod]) -> MethodFilter {
    match methods {
        [HttpMethod::Post] => MethodFilter::POST,
        [HttpMethod::Put] => MethodFilter::PUT,
        [HttpMethod::Patch] => MethodFilter::PATCH,
        [HttpMethod::Delete] => MethodFilter::DELETE,
        _ => MethodFilter::GET,
    }
}

pub static ROUTER: LazyLock<Router> = LazyLock::new(|| {
    let wrong_method = || ApiError::new(ErrorCode::MethodNotAllowed, "This path does not take this method.");
    let router = routes().fallback(async || no_such_route()).method_not_allowed_fallback(async move || wrong_method());
    // Giving it its state now spares each request the work of building its route.
    router.with_state(())
});

pub fn no_such_route() -> ApiError {
    ApiError::new(ErrorCode::NotFound, "The API has no such path. /api/openapi.json lists them all.")
}
