//! A finished game, to step through.

mod viewer;

use frontend::{
    browser::set_title,
    net::{self, Failure},
    route::{Seat, absolute, review_address},
    ui::{CopyButton, link, paragraph},
    wording::game_name,
};
use shared::{
    Kind, Mode, RULES,
    api::{ErrorCode, GameRecord, GameResult},
    mahjong::layouts::TURTLE,
};
use yew::prelude::*;

use self::viewer::{Recording, Viewer};
use crate::{
    address::encoded,
    dates, message_page,
    remote::use_remote,
    statistics::{ending, setting},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
}

#[component]
pub fn ReplayPage(Props { id }: &Props) -> Html {
    set_title("Replay");
    let remote = use_remote(id.clone(), |id| async move { net::get(&format!("/api/games/{}", encoded(&id))).await });
    let home = link("button primary", "Go to the games", "/");
    match &remote.reply {
        Some(Ok(game)) => opened(game),
        Some(Err(Failure::Refused(problem))) if problem.code == ErrorCode::ReplayLocked => {
            let when = problem.available_at.map_or("tomorrow".into(), |time| format!("on {}", dates::soon(time)));
            message_page(
                "Not just yet",
                &format!("Others are still playing this daily, so its replay opens {when}."),
                home,
            )
        }
        Some(Err(failure)) if failure.code() == Some(ErrorCode::NotFound) => {
            message_page("No such replay", "The game is not finished, was deleted, or has another address.", home)
        }
        _ => html! { <div class="page wide"><h1>{"Replay"}</h1>{remote.view(|_| Html::default())}</div> },
    }
}

fn opened(game: &GameRecord) -> Html {
    let Some(result) = &game.result else {
        let resume = link("button primary", "Continue the game", Seat::Game(game.game, game.id.clone()).to_string());
        return message_page("Still in play", "A game has a replay once it is finished.", resume);
    };
    let Some(recording) = Recording::of(game).filter(|_| game.rules == RULES) else {
        let text = "This game needs a newer Tileflow. Close its tabs, then open the link again.";
        return message_page("Tileflow has been updated", text, Html::default());
    };
    html! {
        <div class="page wide replay">
            {heading(game, result)}
            <Viewer {recording} />
            {ways_on(game)}
        </div>
    }
}

fn heading(game: &GameRecord, result: &GameResult) -> Html {
    let player = if game.mine { "you" } else { game.name.as_deref().unwrap_or("another player") };
    let what = format!(
        "{} · {} · {}",
        game_name(game.game),
        setting(game.mode, game.layout.as_deref()),
        dates::day(game.date)
    );
    html! {
        <div class="lede">
            <h1>{ending(game, result)}</h1>
            <p class="soft">{"Played by "}<bdi>{player}</bdi>{result.assisted.then_some(", assisted")}</p>
            {paragraph("small", what)}
        </div>
    }
}

fn ways_on(game: &GameRecord) -> Html {
    let layout = game.layout.as_deref().unwrap_or(TURTLE);
    let deal = Seat::Deal(game.game, game.seed, layout.into()).to_string();
    let opens_at = game.date.closes_at();
    let private = game.mode == Mode::Daily && game.now < opens_at;
    html! {
        <div class="ways-on">
            if !private {
                {link("button primary", "Play this deal", deal.clone())}
            }
            if game.game == Kind::Mahjong {
                {link("button", "Review", review_address(game.seed, layout, game.moves.as_deref().unwrap_or_default()))}
            }
            <CopyButton label="Copy replay link" text={absolute(&format!("/replay/{}", game.id))} />
            if private {
                {paragraph("small", format!("Others can open this daily's replay from {}.", dates::soon(opens_at)))}
            } else {
                <CopyButton label="Copy deal link" text={absolute(&deal)} />
                {paragraph("small", "A game on this deal is not counted.")}
            }
        </div>
    }
}
