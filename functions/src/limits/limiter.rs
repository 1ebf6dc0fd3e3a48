//! The Durable Object that counts for one account or one address.

use worker::{DurableObject, Env, Method, Request, Response, Result, State, durable_object};

use super::ledger::{Claim, Ledger};

// Both ways in a header, which is quicker than streaming a body.
const CLAIMS: &str = "Claims";
const WAIT: &str = "Wait-Ms";

/// Gives the milliseconds to wait, if the claims are refused.
pub async fn ask(env: &Env, object: &str, claims: &[Claim]) -> Result<Option<i64>> {
    let request = Request::new("https://limiter.invalid/", Method::Get)?;
    request.headers().set(CLAIMS, &serde_json::to_string(claims)?)?;
    let response = env.durable_object("LIMITER")?.get_by_name(object)?.fetch_with_request(request).await?;
    match response.status_code() {
        204 => Ok(response.headers().get(WAIT)?.and_then(|wait| wait.parse().ok())),
        status => Err(format!("status {status}").into()),
    }
}

#[durable_object(alarm)]
pub struct Limiter {
    ledger: Ledger,
}

impl DurableObject for Limiter {
    fn new(state: State, _: Env) -> Self {
        Self { ledger: Ledger::new(state.storage()) }
    }

    async fn fetch(&self, request: Request) -> Result<Response> {
        let claims: Vec<Claim> = serde_json::from_slice(request.headers().get(CLAIMS)?.unwrap_or_default().as_bytes())?;
        let reply = Response::builder().with_status(204);
        Ok(match self.ledger.take(&claims).await? {
            Some(wait_ms) => reply.with_header(WAIT, &wait_ms.to_string())?.empty(),
            None => reply.empty(),
        })
    }

    async fn alarm(&self) -> Result<Response> {
        self.ledger.alarm().await
    }
}
