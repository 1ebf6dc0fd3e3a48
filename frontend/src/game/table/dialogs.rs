//! The table's dialogs.

use frontend::{
    route::Seat,
    save::Save,
    today,
    ui::{Dialog, ProDialog, button, difficulty_choices, link, paragraph, terms},
    wording::count,
};
use shared::{Kind, Mode};
use yew::{html::Scope, prelude::*};

use super::{
    Action, Popup, Table, aids::Aid, lifecycle::Restart, opening::Obstacle, sitting::Sitting, summary, tool::send,
};

pub fn row(parts: Vec<Html>) -> Html {
    html! { <div class="row">{for parts}</div> }
}

impl Table {
    pub(super) fn dialog(&self, scope: &Scope<Self>) -> Html {
        let mut on_close = Action::Show(None);
        let (title, parts) = match (&self.popup, &self.sitting) {
            (&Some(Popup::Pro(aid)), _) => {
                let next = move |now_pro| aid.filter(|_| now_pro).map_or(Action::Show(None), Action::Ask);
                return html! { <ProDialog on_close={scope.callback(next)} /> };
            }
            (Some(Popup::Help), _) => ("Keys and help".into(), help(self.seat.kind())),
            (Some(Popup::Restart), Some(sitting)) => ("Start again?".into(), self.restart_choices(scope, sitting)),
            (Some(Popup::Assisted(aid)), _) => ("Mark this game assisted?".into(), assisted(scope, *aid)),
            (Some(Popup::Diverged(theirs)), Some(sitting)) => {
                on_close = Action::Settle { theirs: false };
                ("Which game do you want?".into(), diverged(scope, sitting, theirs))
            }
            (Some(Popup::Summary), Some(sitting)) => {
                let again = button("button", "Play again", send(scope, Action::Show(Some(Popup::Restart))));
                (summary::headline(sitting), summary::details(sitting, self.surroundings.guest, again))
            }
            _ => return Html::default(),
        };
        // The key makes each a dialog of its own, which takes focus afresh.
        html! { <Dialog key={&*title} title={title.clone()} on_close={send(scope, on_close)}>{for parts}</Dialog> }
    }

    fn restart_choices(&self, scope: &Scope<Self>, sitting: &Sitting) -> Vec<Html> {
        let disabled = self.starting || matches!(self.obstacle, Some(Obstacle::Wait(_)));
        let choice = |class: &'static str, label: &'static str, how| {
            html! { <button type="button" {class} {disabled} onclick={send(scope, Action::Restart(how))}>{label}</button> }
        };
        let mut parts = vec![];
        if sitting.save.in_progress() && sitting.ticket().is_some() {
            parts.push(paragraph("", "This game ends here, and goes into your statistics as it stands."));
        }
        if let Seat::Mode(_, Mode::Daily) = self.seat {
            let is_todays = sitting.ticket().is_some_and(|ticket| ticket.date == today::server_date());
            if is_todays {
                parts.push(paragraph("soft", "There is one daily deal. A further attempt at it is marked assisted."));
            }
            parts.push(row(vec![
                link("button", "Practise instead", Seat::Mode(self.seat.kind(), Mode::Practice).to_string()),
                choice(
                    "button primary",
                    if is_todays { "Retry this deal" } else { "Play today's daily" },
                    Restart::New,
                ),
            ]));
        } else {
            let is_mahjong = self.seat.kind() == Kind::Mahjong;
            parts.push(paragraph("soft", "A retry has the same tiles, and is not counted."));
            if is_mahjong && sitting.save.mode == Mode::Practice {
                parts.push(difficulty_choices(self.surroundings.settings.difficulty));
            }
            parts.push(row(vec![
                choice("button", "Retry this deal", Restart::SameDeal),
                choice("button primary", if is_mahjong { "New deal" } else { "New game" }, Restart::New),
            ]));
        }
        parts.push(self.obstacle_notice(scope));
        if sitting.save.in_progress() {
            parts.push(button("button quiet", "End here, with a summary", send(scope, Action::End)));
        }
        parts
    }
}

fn help(kind: Kind) -> Vec<Html> {
    let own: &[_] = match kind {
        Kind::Merge => &[("Arrows, WASD", "Slide")],
        Kind::Mahjong => &[
            ("Arrows", "Move between free tiles"),
            ("T", "The next free tile; with Shift, the one before"),
            ("Enter, Space", "Select, or match"),
            ("Esc", "Drop the selection"),
            ("Shift+S", "Shuffle"),
        ],
    };
    let common =
        [("U", "Undo"), ("H", "Hint"), ("C", "Coach"), ("P", "Pause"), ("N", "Start again"), ("?", "This list")];
    vec![
        row(vec![link("button", "How to play", format!("/rules/{kind}")), link("button", "Settings", "/settings")]),
        terms(&[own, &common].concat()),
    ]
}

fn assisted(scope: &Scope<Table>, aid: Aid) -> Vec<Html> {
    let go_on = match aid {
        Aid::Undo => "Undo",
        Aid::Hint => "Show a hint",
        Aid::Shuffle => "Shuffle",
        Aid::Coach => "Open the coach",
    };
    vec![
        paragraph("", "A hint, a shuffle, an undo or the coach marks a ranked game assisted."),
        paragraph("soft", "It still counts. On the leaderboard it stands below the unassisted games."),
        row(vec![
            button("button", "Play unaided", send(scope, Action::Show(None))),
            button("button primary", go_on, send(scope, Action::Use(aid))),
        ]),
    ]
}

fn diverged(scope: &Scope<Table>, sitting: &Sitting, theirs: &Save) -> Vec<Html> {
    let their_moves = theirs.replay().map_or(0, |game| game.tally().progress);
    let choice = |whose, moves, theirs| {
        button("button", format!("{whose}: {}", count(moves, "move")), send(scope, Action::Settle { theirs }))
    };
    vec![
        paragraph("", "You played this game differently on another device. Only one of the two can be counted."),
        row(vec![choice("This device", sitting.tally.progress, false), choice("The other device", their_moves, true)]),
    ]
}
