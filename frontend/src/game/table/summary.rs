//! How a game ended, and what became of its result.

use frontend::{
    library, outbox,
    route::{Seat, absolute, review_address},
    save::Ticket,
    today,
    ui::{CopyButton, figures, link},
    wording::{clock, count, game_name},
};
use shared::{
    Kind, Mode, Replay, Status,
    api::{BoardType, GameResult, UnrankedReason},
    score::{SPRINT_SECONDS, score},
};
use yew::prelude::*;

use super::{commentary::loss_in_words, dialogs::row, sitting::Sitting};

pub fn headline(sitting: &Sitting) -> String {
    match (&sitting.game, sitting.tally.status) {
        (Replay::Merge(_), Status::Won) => "You made 67.".into(),
        (Replay::Merge(game), Status::Lost) => loss_in_words(game.board()),
        (Replay::Mahjong(_), Status::Won) => "Board cleared.".into(),
        _ if sitting.is_out_of_time() => "Time's up.".into(),
        (_, Status::Lost) => "No pairs left.".into(),
        (_, Status::Playing) => "Game ended.".into(),
    }
}

pub fn details(sitting: &Sitting, guest: bool, again: Html) -> Vec<Html> {
    let (save, tally) = (&sitting.save, &sitting.tally);
    let seconds = if sitting.is_out_of_time() { SPRINT_SECONDS } else { sitting.reading().seconds() };
    let (progress, time) = (tally.progress.to_string(), clock(seconds));
    let points =
        score(save.game, save.mode, tally, seconds).filter(|_| save.game == Kind::Mahjong).map(|n| n.to_string());
    let mut numbers = vec![(if save.game == Kind::Merge { "Slides" } else { "Pairs" }, &*progress), ("Time", &*time)];
    numbers.extend(points.as_deref().map(|points| ("Score", points)));

    let result = sitting.ticket().and_then(|ticket| ticket.result.as_ref());
    let mut links = vec![];
    if save.game == Kind::Mahjong && tally.progress > 0 {
        links.push(link("", "Review", review_address(save.seed, &save.layout, &save.moves)));
    }
    if let (Some(id), Some(result)) = (save.id(), result) {
        links.push(link("", "Replay", format!("/replay/{id}")));
        links.push(link("", "Statistics", "/statistics"));
        if let Some(board) = BoardType::of(save.game, save.mode) {
            links.push(link("", "Leaderboard", format!("/leaderboards?type={board}&date={}", result.date)));
        }
        if result.ranked && guest {
            links.push(link("", "Sign up to be listed", "/account/sign-up"));
        }
    }
    vec![
        figures(&numbers),
        html! { <p class="soft fate" role="status">{fate(sitting.ticket())}</p> },
        html! { <p class="row more">{for links}</p> },
        row(vec![share(sitting, &time), again, link("button primary", "Done", "/")]),
    ]
}

fn fate(ticket: Option<&Ticket>) -> &'static str {
    match ticket {
        None => "This game is not counted.",
        Some(Ticket { result: Some(result), .. }) => counted(result),
        Some(ticket) if outbox::holds(&ticket.id) => "Your result is waiting to be sent. It is safe on this device.",
        Some(_) => "The server did not take this result: the game was finished elsewhere, or too long ago.",
    }
}

fn counted(result: &GameResult) -> &'static str {
    match (result.unranked_reason, result.ranked, result.assisted) {
        _ if result.move_count == 0 => "A game with no moves is not counted.",
        (Some(UnrankedReason::TooFast), ..) => "Verified and counted, but too fast for the boards and quests.",
        (Some(UnrankedReason::Overtime), ..) => "Verified and counted. It reached the server too late to rank.",
        (Some(UnrankedReason::TooLate), ..) => "Verified and counted. That day's leaderboard had closed.",
        (None, true, true) => "Verified and counted, and ranked as assisted.",
        (None, true, false) => "Verified and counted, and ranked.",
        (None, false, _) => "Verified and counted.",
    }
}

/// A link that gives a friend the same deal or, while a daily is still being played, a line that spoils nothing.
fn share(sitting: &Sitting, time: &str) -> Html {
    let save = &sitting.save;
    let open_daily =
        sitting.ticket().filter(|ticket| save.mode == Mode::Daily && today::server_now() < ticket.date.closes_at());
    let (label, text) = if let Some(ticket) = open_daily {
        let feat = match (save.game, sitting.tally.status) {
            (Kind::Merge, Status::Won) => format!("67 in {}", count(sitting.tally.progress, "slide")),
            (Kind::Mahjong, Status::Won) => format!("cleared in {time}"),
            _ => "not this time".into(),
        };
        let aided = if sitting.is_assisted() { ", assisted" } else { "" };
        let address = absolute(&Seat::Mode(save.game, Mode::Daily).to_string());
        ("Copy result", format!("{}, {}: {feat}{aided}. {address}", game_name(save.game), ticket.date))
    } else if library::is_imported(&save.layout) {
        return Html::default();
    } else {
        ("Copy deal link", absolute(&Seat::Deal(save.game, save.seed, save.layout.clone()).to_string()))
    };
    html! { <CopyButton {label} {text} /> }
}
