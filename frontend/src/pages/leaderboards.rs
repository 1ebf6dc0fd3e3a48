//! The three leaderboards, a day at a time.

use std::rc::Rc;

use frontend::{
    browser::{
        set_title,
        storage::{Storage, use_changes},
    },
    net,
    outbox::LAST_RESULT_KEY,
    route::{Seat, use_route},
    today::{self, use_today},
    ui::{choices, figures, icon, link, paragraph},
};
use shared::{
    Date, Kind, Mode,
    api::{BoardType, Entry, Leaderboard, Player},
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    account::use_fresh_today,
    address::{query, returning, set_query},
    dates,
    remote::{use_pages, use_remote},
};

const BOARDS: [(BoardType, &str, Seat); 3] = [
    (BoardType::MahjongDaily, "Daily Mahjong", Seat::Mode(Kind::Mahjong, Mode::Daily)),
    (BoardType::MergeDaily, "Daily Merge", Seat::Mode(Kind::Merge, Mode::Daily)),
    (BoardType::MahjongSprint, "Sprint", Seat::Mode(Kind::Mahjong, Mode::Sprint)),
];

fn index(board: BoardType) -> usize {
    BOARDS.iter().position(|(other, ..)| *other == board).unwrap_or(0)
}

/// The same for the page and the API. With no date, the server's clock decides.
fn selection(board: BoardType, date: Option<Date>) -> String {
    format!("?type={board}{}", date.map(|date| format!("&date={date}")).unwrap_or_default())
}

#[component]
pub fn LeaderboardsPage() -> Html {
    set_title("Leaderboards");
    use_route();
    use_fresh_today();
    use_changes(LAST_RESULT_KEY);
    let board = query("type").and_then(|word| BoardType::from_word(&word)).unwrap_or(BoardType::MahjongDaily);
    let date: Option<Date> = query("date").and_then(|date| date.parse().ok());
    let address = format!("/api/leaderboard{}", selection(board, date));
    let key = (address, Storage::Local.text(LAST_RESULT_KEY));
    let remote = use_remote(key, |(address, _)| async move { net::get::<Leaderboard>(&address).await });
    let update = use_force_update();
    let show = Callback::from(move |(board, date)| {
        set_query(&selection(board, date));
        update.force_update();
    });
    let choose_board = show.reform(move |index: usize| (BOARDS[index].0, date));
    let choose_date = show.reform(move |date| (board, Some(date)));
    html! {
        <div class="page leaderboards">
            <h1>{"Leaderboards"}</h1>
            <div class="pickers">
                {choices("Leaderboard", &BOARDS.map(|(_, name, _)| name), index(board), &choose_board)}
                {date_picker(date.unwrap_or_else(today::server_date), &choose_date)}
            </div>
            {remote.view(|first| html! { <Standings first={first.clone()} /> })}
        </div>
    }
}

fn date_picker(date: Date, choose: &Callback<Date>) -> Html {
    let latest = today::server_date();
    let typed = choose.filter_reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input.value().parse().ok().filter(|_| input.check_validity())
    });
    let onchange = move |event| typed.emit(event).unwrap_or_default();
    let onclick = |event: MouseEvent| drop(event.target_unchecked_into::<HtmlInputElement>().show_picker());
    let step = |label, name, to: Date| {
        let onclick = choose.reform(move |_| to.min(latest));
        html! { <button type="button" class="tool" aria-label={label} aria-disabled={(to > latest).then_some("true")} {onclick}>{icon(name)}</button> }
    };
    html! {
        <div class="date-picker">
            {step("Day before", "previous", date.plus(-1))}
            <div>
                <span aria-hidden="true">{if date == latest { "Today".into() } else { dates::day(date) }}</span>
                <input type="date" aria-label="Date" required=true min="2020-01-01" max={latest.to_string()}
                    ~value={date.to_string()} {onchange} {onclick} />
            </div>
            {step("Day after", "next", date.plus(1))}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StandingsProps {
    first: Rc<Leaderboard>,
}

#[component]
fn Standings(StandingsProps { first }: &StandingsProps) -> Html {
    let Leaderboard { board, date, closes_at, ref me, .. } = **first;
    let here = selection(board, Some(date));
    let (pages, more) = use_pages(format!("/api/leaderboard{here}"), first.clone(), |page: &Leaderboard| &page.next);
    let account = use_today().and_then(|today| today.player).filter(|player| !player.guest);
    let locked = board != BoardType::MahjongSprint && today::server_now() < closes_at;
    let unit = if board == BoardType::MergeDaily { "Slides" } else { "Score" };
    let row = |entry: &Entry| {
        let mine = me.as_ref().is_some_and(|me| me.game_id == entry.game_id);
        html! {
            <tr aria-current={mine.then_some("true")}>
                <td class="rank">{entry.rank}</td>
                <th scope="row" class="fill">
                    <bdi>{&entry.name}</bdi>
                    if entry.assisted {
                        {" "}<span class="tag">{"assisted"}</span>
                    }
                </th>
                <td>{entry.score}</td>
                <td class="watch">
                    if mine || !locked {
                        <a class="tool" href={format!("/replay/{}", entry.game_id)} title="Replay"
                            aria-label={format!("Replay of {}", entry.name)}>{icon("play")}</a>
                    }
                </td>
            </tr>
        }
    };
    html! {
        <>
            if let Some(me) = me {
                {own_entry(me, unit, account.as_ref())}
            }
            if first.entries.is_empty() {
                <div class="card blank">
                    if date == today::server_date() {
                        {paragraph("", "Nobody is on today's board yet.")}
                        {link("button", "Play", BOARDS[index(board)].2.to_string())}
                    } else {
                        {paragraph("", format!("Nobody is on the board for {}.", dates::day(date)))}
                    }
                </div>
            } else {
                <div class="card snug">
                    <table class="listing" aria-label={format!("{}, {}", BOARDS[index(board)].1, dates::day(date))}>
                        <thead>
                            <tr>
                                <th class="rank">{"Rank"}</th><th class="fill">{"Player"}</th><th>{unit}</th>
                                <th class="watch"><span class="unseen">{"Replay"}</span></th>
                            </tr>
                        </thead>
                        <tbody>{for pages.iter().flat_map(|page| &page.entries).map(row)}</tbody>
                    </table>
                </div>
                {more}
            }
            <p class="small">
                {"Unassisted games come first, then the better score, then the earlier finish. Days are in UTC."}
                if locked {
                    {format!(" Other players' replays open on {}.", dates::soon(closes_at))}
                }
            </p>
            if account.is_none() {
                <p class="small">
                    {link("", "Sign up", returning("/account/sign-up", &format!("/leaderboards{here}")))}
                    {" to be listed. Games that you played as a guest count."}
                </p>
            }
        </>
    }
}

fn own_entry(me: &Entry, unit: &str, account: Option<&Player>) -> Html {
    let unlisted = account.and_then(|player| match player {
        Player { struck: true, .. } => Some("Whoever runs this site has taken you off the leaderboards."),
        Player { needs_name: true, .. } => Some("Pick a name on your account page to be listed."),
        Player { listed: false, .. } => Some("You have left the leaderboards, so only you see this."),
        _ => None,
    });
    let rank = me.rank.map_or(if unlisted.is_some() { "–" } else { "1,000+" }.into(), |rank| rank.to_string());
    html! {
        <section class="card own-entry" aria-label="Your entry">
            {figures(&[("Your rank", &rank), (unit, &me.score.to_string())])}
            {link("button", "Replay", format!("/replay/{}", me.game_id))}
            if let Some(reason) = unlisted.or(me.assisted.then_some("Ranked as assisted.")) {
                {paragraph("small", reason)}
            }
        </section>
    }
}
