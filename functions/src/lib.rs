//! Tileflow's Worker. Each request is parsed, limited, authenticated, judged by `shared`, stored and answered.

mod call;
mod credentials;
mod error;
mod gateway;
mod keys;
mod limits;
mod log;
mod oidc;
#[cfg(test)]
mod openapi;
mod routes;
mod session;
mod settings;
mod store;

use worker::{Context, Env, ScheduleContext, ScheduledEvent, event};

/// Runs while the isolate starts, which has a budget of its own, so that the first request has its 10 ms to itself.
#[event(start)]
fn start() {
    std::sync::LazyLock::force(&routes::ROUTER);
}

#[event(fetch)]
async fn fetch(request: worker::Request, env: Env, _: Context) -> worker::Result<worker::Response> {
    gateway::serve(request, env).await
}

#[event(scheduled)]
async fn scheduled(_: ScheduledEvent, env: Env, _: ScheduleContext) {
    let db = store::Database::new(env);
    let swept = store::sweep::run(&db, now()).await;
    log::Line::new("sweep", &keys::random_id(), db.usage(), swept.as_ref().err()).write();
}

fn now() -> i64 {
    worker::js_sys::Date::now() as i64
}
