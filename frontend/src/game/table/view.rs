//! The table, drawn: a bar, the board, a line of news and the tools.

use std::rc::Rc;

use frontend::{
    board::{Slide, is_wide, sums_in_words},
    coach_client::Advice,
    route::Seat,
    settings::Settings,
    today,
    ui::{button, icon, link, paragraph},
    wording::game_name,
};
use shared::{Kind, Mode, Replay, Status, mahjong::Pair, merge::Direction};
use yew::{html::Scope, prelude::*};

use super::{
    Action, Popup, Table,
    aids::Aid,
    clock::{Clock, Dial},
    kept::Kept,
    lifecycle::Restart,
    opening::Obstacle,
    sitting::Sitting,
    summary,
    tool::{Tool, send},
};
use crate::{
    input::{MahjongInput, MergeInput, ZOOMS},
    introduction::Introduction,
};

impl Table {
    pub(super) fn screen(&self, context: &Context<Self>) -> Html {
        let scope = context.link();
        if self.is_introducing() {
            let on_done = scope.callback(|()| {
                Settings::change(|settings| settings.introduced = true);
                Action::Open
            });
            return html! { <Introduction {on_done} /> };
        }
        let all = self.draw_all.take();
        let stage = match &self.sitting {
            Some(sitting) if self.paused => self.curtain(scope, sitting),
            Some(sitting) => self.board(scope, sitting),
            None => html! { <div class="curtain">{self.before_the_game(scope)}</div> },
        };
        html! {
            <div class="table" data-game={self.seat.kind().as_str()}>
                <Kept fresh={all.then(|| self.above(scope))} />
                <div class="stage">{stage}</div>
                <Kept fresh={all.then(|| self.below(scope))} />
                {self.dialog(scope)}
            </div>
        }
    }

    fn above(&self, scope: &Scope<Self>) -> Html {
        html! { <>{self.bar(scope)} if let Some(sitting) = &self.sitting { {self.figures(scope, sitting)} }</> }
    }

    fn below(&self, scope: &Scope<Self>) -> Html {
        let Some(sitting) = &self.sitting else { return Html::default() };
        let playing = !sitting.save.ended && sitting.tally.status == Status::Playing;
        html! {
            <>
                <div class="news" role="status">{self.news(scope, sitting)}</div>
                if self.coaching.open && !self.paused {
                    {self.coaching.panel(playing)}
                }
                <div class="tools">{for self.tools(sitting).into_iter().map(|tool| tool.html(scope))}</div>
            </>
        }
    }

    fn bar(&self, scope: &Scope<Self>) -> Html {
        let caption = self.sitting.as_ref().map(|sitting| {
            sitting.save.caption(&sitting.game)
                + if sitting.is_ranked() && sitting.is_assisted() { ", assisted" } else { "" }
        });
        let playing = self.sitting.as_ref().is_some_and(|sitting| !sitting.save.ended);
        let restart = if self.seat.kind() == Kind::Merge { "New game" } else { "New deal" };
        let tools = [
            Tool { enabled: playing, pressed: Some(self.paused), ..Tool::new("pause", "Pause", Action::TogglePause) },
            Tool {
                enabled: self.sitting.is_some(),
                ..Tool::new("restart", restart, Action::Show(Some(Popup::Restart)))
            },
            Tool::new("help", "Help", Action::Show(Some(Popup::Help))),
        ];
        html! {
            <div class="bar">
                <a class="tool" href="/" aria-label="Home">{icon("back")}</a>
                <div class="title"><h1>{game_name(self.seat.kind())}</h1>{paragraph("", caption.unwrap_or_default())}</div>
                {for tools.map(|tool| tool.html(scope))}
            </div>
        }
    }

    fn before_the_game(&self, scope: &Scope<Self>) -> Html {
        let practice = link("button", "Practise instead", Seat::Mode(self.seat.kind(), Mode::Practice).to_string());
        let is_sprint = self.seat == Seat::Mode(Kind::Mahjong, Mode::Sprint);
        let again = send(scope, if is_sprint { Action::Restart(Restart::New) } else { Action::Open });
        let parts = match &self.obstacle {
            None => vec![paragraph("soft", "Dealing…")],
            Some(Obstacle::NotStarted) => vec![
                paragraph("headline", "Three minutes, as many pairs as you can."),
                paragraph("soft", "Each pair scores 100. Clear the board, and each second left scores 10."),
                button("button primary", "Start the sprint", again),
            ],
            Some(Obstacle::Wait(_)) => vec![self.obstacle_notice(scope)],
            Some(_) => vec![self.obstacle_notice(scope), practice, button("button quiet", "Try again", again)],
        };
        parts.into_iter().collect()
    }

    pub(super) fn obstacle_notice(&self, scope: &Scope<Self>) -> Html {
        let is_practice = matches!(self.seat, Seat::Mode(_, Mode::Practice) | Seat::Layout(_));
        match &self.obstacle {
            Some(Obstacle::Problem(cause)) => html! { <p role="alert">{cause}</p> },
            Some(Obstacle::Wait(until)) => html! {
                <>
                    <Clock dial={Dial::Wait(*until)} on_zero={send(scope, Action::WaitOver)} />
                    if is_practice {
                        {button("button", "Play now, uncounted", send(scope, Action::Restart(Restart::Local)))}
                    }
                </>
            },
            _ => Html::default(),
        }
    }

    fn figures(&self, scope: &Scope<Self>, sitting: &Sitting) -> Html {
        let (number, label) = match &sitting.game {
            Replay::Merge(_) if sitting.tally.progress == 1 => (1, " slide"),
            Replay::Merge(_) => (sitting.tally.progress as usize, " slides"),
            Replay::Mahjong(game) => (game.position().present().len(), " tiles left"),
        };
        let dial = match sitting.save.mode {
            Mode::Sprint => Some(Dial::Sprint(sitting.reading())),
            _ => (!self.surroundings.settings.hide_timer).then(|| Dial::Elapsed(sitting.reading())),
        };
        html! {
            <div class="counts">
                <p><b>{number}</b>{label}</p>
                if let Some(dial) = dial {
                    <p><Clock {dial} on_zero={send(scope, Action::Tick)} lag={self.lag.clone()} /></p>
                }
            </div>
        }
    }

    fn curtain(&self, scope: &Scope<Self>, sitting: &Sitting) -> Html {
        let clock = match sitting.is_ranked() {
            true => "This game is ranked, so the server's clock keeps running.",
            false => "The clock has stopped.",
        };
        html! {
            <div class="curtain">
                {paragraph("headline", "Paused")}
                {paragraph("soft", clock)}
                {button("button primary", "Resume", send(scope, Action::TogglePause))}
            </div>
        }
    }

    fn can_turn(&self, sitting: &Sitting) -> bool {
        matches!(&sitting.game, Replay::Mahjong(game) if self.surroundings.upright && is_wide(game.position().layout()))
    }

    fn is_turned(&self, sitting: &Sitting) -> bool {
        self.surroundings.settings.turned && self.can_turn(sitting)
    }

    fn board(&self, scope: &Scope<Self>, sitting: &Sitting) -> Html {
        let advice = self.coaching.shown();
        let settings = &self.surroundings.settings;
        match &sitting.game {
            Replay::Merge(game) => html! {
                <MergeInput board={*game.board()} slide={Slide::last_of(game)} hint={advice.and_then(Advice::direction)}
                    on_slide={scope.callback(|direction: Direction| Action::Play(direction.to_string()))} />
            },
            Replay::Mahjong(game) => html! {
                <MahjongInput position={Rc::new(game.position().clone())} hint={advice.and_then(Advice::pair)}
                    elemental={self.surroundings.elemental()} dim_blocked={settings.dim_blocked}
                    turned={self.is_turned(sitting)} locked={sitting.save.ended}
                    zoom={self.zoom}
                    on_pair={scope.callback(|pair: Pair| Action::Play(pair.to_string()))} />
            },
        }
    }

    /// One line under the board. It has a place of its own, so it never covers a tile or a tool.
    fn news(&self, scope: &Scope<Self>, sitting: &Sitting) -> Html {
        let with_button = |text: &str, label, action| {
            html! { <>{paragraph("", text.to_owned())}{button("button quiet", label, send(scope, action))}</> }
        };
        let date = sitting.ticket().filter(|_| sitting.save.mode == Mode::Daily).map(|ticket| ticket.date);
        let sums = match &sitting.game {
            Replay::Merge(game) => Slide::last_of(game).map(|slide| sums_in_words(&slide.trace().sums)),
            Replay::Mahjong(_) => None,
        };
        match sums.filter(|sums| !sums.is_empty()) {
            _ if self.paused => Html::default(),
            _ if sitting.save.ended => {
                with_button(&summary::headline(sitting), "Summary", Action::Show(Some(Popup::Summary)))
            }
            _ if sitting.tally.status == Status::Lost => {
                with_button("No pairs left. Shuffle, or", "End here", Action::End)
            }
            _ if let Some(direction) =
                self.coaching.shown().filter(|_| !self.coaching.open).and_then(Advice::direction) =>
            {
                paragraph("", format!("Hint: slide {}.", direction.name()))
            }
            // Screen readers have had these with the move.
            Some(sums) => html! { <p class="sums" aria-hidden="true">{sums}</p> },
            None if date.is_some_and(|date| date < today::server_date()) => {
                with_button("This daily is from an earlier day.", "Today's", Action::Show(Some(Popup::Restart)))
            }
            None if sitting.tally.progress > 0 => Html::default(),
            None if sitting.is_ranked() => paragraph("soft", "Ranked: the server's clock keeps running."),
            None if self.seat.kind() == Kind::Merge => paragraph("soft", "Swipe, or use the arrow keys. Make 67."),
            None if self.is_turned(sitting) => paragraph("soft", "Match uncovered tiles, open above or below."),
            None => paragraph("soft", "Match tiles that are uncovered, with a side open."),
        }
    }

    fn tools(&self, sitting: &Sitting) -> Vec<Tool> {
        let aid = |icon, label, aid| Tool { enabled: self.can_use(aid), ..Tool::new(icon, label, Action::Ask(aid)) };
        let mut tools = vec![aid("undo", "Undo", Aid::Undo), aid("hint", "Hint", Aid::Hint)];
        let is_mahjong = self.seat.kind() == Kind::Mahjong;
        if is_mahjong {
            let needed = sitting.tally.status == Status::Lost && self.can_use(Aid::Shuffle);
            tools.push(Tool {
                class: if needed { "tool pulse" } else { "tool" },
                ..aid("shuffle", "Shuffle", Aid::Shuffle)
            });
        }
        tools.push(Tool { pressed: Some(self.coaching.open), ..aid("coach", "Coach", Aid::Coach) });
        if is_mahjong {
            let (icon, label) = if self.zoom + 1 == ZOOMS.len() { ("unzoom", "Fit") } else { ("zoom", "Zoom") };
            tools.push(Tool::new(icon, label, Action::Zoom));
        }
        if self.can_turn(sitting) {
            tools.push(Tool {
                pressed: Some(self.surroundings.settings.turned),
                ..Tool::new("turn", "Turn", Action::Turn)
            });
        }
        tools
    }
}
