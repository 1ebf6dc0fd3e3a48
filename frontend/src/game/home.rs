//! The home page: either game in one tap.

use frontend::{
    board::{merge_line, tile_line},
    browser::{document, events::use_event, set_title, storage::use_changes},
    outbox,
    route::{Route, Seat},
    save::Save,
    settings::Settings,
    today,
    ui::{icon, link, paragraph},
    wording::{count, game_name, mode_name},
};
use shared::{
    Kind, Mode,
    api::{DailyStatus, Today},
};
use yew::prelude::*;

#[component]
pub fn Home() -> Html {
    use_changes("");
    use_memo((), |()| {
        set_title("Calm puzzles");
        today::refresh_later();
    });
    let on_return = Callback::from(|_| {
        if !document().hidden() {
            today::refresh_later()
        }
    });
    use_event("visibilitychange", on_return);

    let today = today::known();
    let waiting = outbox::len() as u32;
    html! {
        <div class="page wide home">
            <div class="welcome">
                <h1>{"Take your time."}</h1>
                {paragraph("soft", "Two quiet puzzles. No adverts, no streaks, nothing to keep up.")}
            </div>
            <div class="games">{card(Kind::Mahjong, today.as_ref())}{card(Kind::Merge, today.as_ref())}</div>
            <p class="row small">{link("", "API", "/developers")}{link("", "Licences", "/licences.txt")}</p>
            if waiting > 0 {
                {paragraph("small", format!("{} waiting to be sent.", count(waiting, "result")))}
            }
            {unfinished(today.as_ref())}
        </div>
    }
}

fn card(kind: Kind, today: Option<&Today>) -> Html {
    let (practice, daily) = (Seat::Mode(kind, Mode::Practice), Seat::Mode(kind, Mode::Daily));
    let resumes = Save::load(&practice).is_some_and(|save| save.in_progress());
    let (picture, about) = match kind {
        Kind::Merge => (merge_line("60 + 7 = 67"), "Slide numbers and signs together to make 67."),
        Kind::Mahjong => (
            tile_line(&[0, 13, 31, 25, 34], Settings::load().shows_elemental()),
            "Match free tiles in pairs. Every deal can be cleared.",
        ),
    };
    let status = match daily_status(&daily, today) {
        DailyStatus::New => "New",
        DailyStatus::InProgress => "In progress",
        DailyStatus::Done => "Done",
    };
    html! {
        <section class="card" aria-label={game_name(kind)}>
            <div class="picture" aria-hidden="true">{picture}</div>
            <h2>{game_name(kind)}</h2>
            {paragraph("soft", about)}
            <div class="ways">
                {link("button primary", if resumes { "Continue" } else { "Play" }, practice.to_string())}
                <a class="button" href={daily.to_string()}>
                    {icon(if status == "Done" { "check" } else { "calendar" })}
                    {"Daily "}<span class="small">{status}</span>
                </a>
            </div>
            <p class="row more">
                {link("", "How to play", format!("/rules/{kind}"))}
                if kind == Kind::Mahjong {
                    {link("", "Layouts", "/layouts")}
                    {link("", "Sprint", "/mahjong/sprint")}
                }
            </p>
        </section>
    }
}

/// The device's own save knows better than the server, which hears of moves only now and then.
fn daily_status(seat: &Seat, today: Option<&Today>) -> DailyStatus {
    let date = today::server_date();
    let own = Save::load(seat).filter(|save| save.ticket.as_ref().is_some_and(|ticket| ticket.date == date));
    let told = today.filter(|today| today.date == date).map(|today| match seat.kind() {
        Kind::Merge => today.dailies.merge.status,
        Kind::Mahjong => today.dailies.mahjong.status,
    });
    match (own, told) {
        (Some(save), _) if save.ended => DailyStatus::Done,
        (_, Some(DailyStatus::Done)) => DailyStatus::Done,
        (Some(_), _) => DailyStatus::InProgress,
        (None, told) => told.unwrap_or(DailyStatus::New),
    }
}

/// Games in progress that the cards do not lead to: on other layouts, from links, and on other devices.
fn unfinished(today: Option<&Today>) -> Html {
    let saves = Save::all();
    let mut links = vec![];
    for (address, save) in saves.iter().filter(|(_, save)| save.in_progress()) {
        if !matches!(Route::parse(address), Some(Route::Play(Seat::Mode(..))))
            && let Some(game) = save.replay()
        {
            links.push(link("button", format!("{} · {}", game_name(save.game), save.caption(&game)), address.clone()));
        }
    }
    for game in today.iter().flat_map(|today| &today.open).filter(|game| game.move_count > 0) {
        let here = outbox::holds(&game.id) || saves.iter().any(|(_, save)| save.id() == Some(&game.id));
        if !here && game.mode == Mode::Practice {
            let label = format!("{} · {}, from another device", game_name(game.game), mode_name(game.mode));
            links.push(link("button", label, Seat::Game(game.game, game.id.clone()).to_string()));
        }
    }
    if links.is_empty() {
        return Html::default();
    }
    html! { <section class="card"><h2>{"Also in progress"}</h2><div class="row">{for links}</div></section> }
}
