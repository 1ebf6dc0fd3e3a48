//! Everything that the server holds about the player, as one file.

use frontend::{
    browser::json,
    net::{self, Failure},
    today,
};
use gloo_timers::future::TimeoutFuture;
use shared::api::Export;

use crate::{address::encoded, files::download};

pub async fn export() -> Result<(), Failure> {
    let mut whole = page("/api/me/export").await?;
    while let Some(cursor) = &whole.next {
        let Export { games, bests, quests, next, .. } =
            page(&format!("/api/me/export?cursor={}", encoded(cursor))).await?;
        whole.games.extend(games);
        whole.bests.extend(bests);
        whole.quests.extend(quests);
        whole.next = next;
    }
    download(&format!("tileflow-{}.json", today::server_date()), &json::write(&whole));
    Ok(())
}

/// A long history has more pages than the rate limit's burst, so this waits whenever it is asked to.
async fn page(address: &str) -> Result<Export, Failure> {
    loop {
        let reply = net::get(address).await;
        match reply.as_ref().err().and_then(Failure::retry_after) {
            Some(seconds) => TimeoutFuture::new(seconds * 1000).await,
            None => return reply,
        }
    }
}
