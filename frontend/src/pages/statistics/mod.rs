//! The player's totals, best results and history.

mod history;
mod snapshot;
mod totals;
mod trend;

use std::rc::Rc;

use frontend::{
    browser::{set_title, storage::use_changes},
    outbox,
    today::use_today,
    ui::{link, paragraph},
    wording::{count, game_name},
};
use shared::{
    Kind,
    api::{GameList, GameRecord},
};
use yew::prelude::*;

pub use self::history::{ending, setting};
use self::snapshot::{HISTORY, Snapshot, Stamp};
use crate::{
    dates,
    remote::{use_pages, use_remote},
};

#[component]
pub fn StatisticsPage() -> Html {
    set_title("Statistics");
    use_changes(outbox::LAST_RESULT_KEY);
    use_changes(outbox::PREFIX);
    let player = use_today().and_then(|today| today.player);
    let stamp = Stamp::now();
    let remote = use_remote(stamp.clone(), Snapshot::load);
    let snapshot = remote.value().cloned().or_else(|| Snapshot::kept(&stamp).map(Rc::new));
    let waiting = outbox::len() as u32;
    html! {
        <div class="page wide statistics">
            <h1>{"Statistics"}</h1>
            if waiting > 0 {
                {paragraph("note", format!("{} waiting to be sent, and safe on this device.", count(waiting, "result")))}
            }
            if let Some(snapshot) = snapshot {
                if remote.failure().is_some() {
                    {paragraph("note", format!("Tileflow cannot be reached, so these are from {}.", dates::moment(snapshot.taken_at)))}
                }
                <Figures {snapshot} />
                if player.is_some_and(|player| player.guest) {
                    <p class="small">
                        {"You are playing as a guest, in this browser only. "}
                        {link("", "Sign up", "/account/sign-up?return_to=/statistics")}{" to keep these on every device."}
                    </p>
                }
            } else {
                {remote.view(|_| Html::default())}
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FiguresProps {
    snapshot: Rc<Snapshot>,
}

#[component]
fn Figures(FiguresProps { snapshot }: &FiguresProps) -> Html {
    let (pages, more) = use_pages(HISTORY.into(), Rc::new(snapshot.games.clone()), |list: &GameList| &list.next);
    let games: Vec<&GameRecord> =
        pages.iter().flat_map(|page| &page.games).filter(|game| game.move_count > 0).collect();
    let cards = [(Kind::Mahjong, &snapshot.statistics.mahjong), (Kind::Merge, &snapshot.statistics.merge)];
    html! {
        <>
            <div class="games">
                for (kind, statistics) in cards {
                    <section class="card" aria-label={game_name(kind)}>
                        <h2>{game_name(kind)}</h2>
                        {totals::totals(kind, statistics)}
                        {trend::trend(kind, &games)}
                        {totals::bests(kind, statistics)}
                    </section>
                }
            </div>
            if !games.is_empty() {
                <section class="card" aria-label="History"><h2>{"History"}</h2>{history::history(&games)}</section>
            }
            {more}
        </>
    }
}
