//! Undo, shuffle, the hint and the coach.

use frontend::{
    coach_client::{self, Advice},
    settings::Settings,
    ui::{notice, paragraph},
};
use shared::{Replay, Status};
use yew::prelude::*;

use super::{Action, Popup, Surroundings, Table, commentary};

#[derive(Clone, Copy, PartialEq)]
pub enum Aid {
    Undo,
    Hint,
    Shuffle,
    Coach,
}

#[derive(Default)]
pub struct Coaching {
    pub open: bool,
    /// Whether a hint was asked for on this board.
    hinting: bool,
    /// Counts boards, so that an answer about an older one is known and dropped.
    board: u32,
    /// One question at a time, so that fast play builds up no queue.
    asking: bool,
    /// The last answer, and the board that it is about. `None` in its place means that the coach could not be had.
    answer: Option<(u32, Option<Advice>)>,
}

impl Coaching {
    fn is_answered(&self) -> bool {
        self.answer.as_ref().is_some_and(|(board, _)| *board == self.board)
    }

    pub fn board_changed(&mut self) {
        self.board += 1;
        self.hinting = false;
    }

    /// The advice to show on the board now.
    pub fn shown(&self) -> Option<&Advice> {
        self.answer.as_ref().filter(|_| self.is_answered() && (self.open || self.hinting))?.1.as_ref()
    }

    pub fn panel(&self, playing: bool) -> Html {
        // The last words stay, fading, until the next come: that is within a frame or two, and would be a flicker.
        let advice = self.answer.as_ref().and_then(|(_, advice)| advice.as_ref()).filter(|_| playing);
        let busy = playing && !self.is_answered();
        let (verdict, words) = match advice {
            Some(Advice { winnable: Some(true), advice, .. }) => ("Can be won", &**advice),
            Some(Advice { winnable: Some(false), advice, .. }) => ("Cannot be won as it lies", &**advice),
            Some(advice) if advice.pair().is_some() => ("Too deep to be sure", &*advice.advice),
            Some(advice) => ("Best move", &*advice.advice),
            None if !playing => ("Coach", "There is no move to suggest."),
            None if self.is_answered() => ("Coach", "The coach could not be loaded. It will try again next move."),
            None => ("Coach", "Looking…"),
        };
        html! {
            <section class={if busy { "coach stale" } else { "coach" }} aria-label="Coach" aria-busy={busy.then_some("true")}>
                <h2>{verdict}</h2>
                if let Some(risk) = advice.and_then(Advice::risk_percent) {
                    <label class="gauge">
                        <span>{format!("Risk {risk}%")}</span><progress max="100" value={risk.to_string()}></progress>
                    </label>
                }
                {paragraph("", words.to_owned())}
            </section>
        }
    }
}

impl Table {
    pub(super) fn can_use(&self, aid: Aid) -> bool {
        let Some(sitting) = self.sitting.as_ref().filter(|_| !self.paused) else { return false };
        let open = !sitting.save.ended && sitting.game.has_room_for_aid();
        match (aid, &sitting.game) {
            (Aid::Coach, _) => open || self.coaching.open,
            (Aid::Undo, game) => open && game.can_undo(),
            (Aid::Hint, _) => open && sitting.tally.status == Status::Playing,
            (Aid::Shuffle, Replay::Mahjong(game)) => open && game.shuffles_left() > 0,
            (Aid::Shuffle, Replay::Merge(_)) => false,
        }
    }

    /// Uses an aid, unless there is something that the player should know first.
    pub(super) fn ask(&mut self, context: &Context<Self>, aid: Aid) {
        self.surroundings = Surroundings::now();
        self.popup = None;
        let Some(sitting) = self.sitting.as_ref().filter(|_| self.can_use(aid)) else { return };
        if matches!(aid, Aid::Undo | Aid::Coach) && !self.surroundings.pro {
            self.popup = Some(Popup::Pro(Some(aid)));
        } else if sitting.is_ranked() && !sitting.is_assisted() {
            self.popup = Some(Popup::Assisted(aid));
        } else {
            self.use_aid(context, aid);
        }
    }

    pub(super) fn use_aid(&mut self, context: &Context<Self>, aid: Aid) {
        self.popup = None;
        let Some(sitting) = &mut self.sitting else { return };
        match aid {
            Aid::Undo => return self.play(context, "Z"),
            Aid::Shuffle => return self.play(context, "S"),
            Aid::Hint => self.coaching.hinting = true,
            Aid::Coach => {
                self.coaching.open ^= true;
                self.coaching.answer = None;
                if !sitting.is_ranked() {
                    Settings::change(|settings| settings.coach = self.coaching.open);
                }
            }
        }
        if self.coaching.hinting || self.coaching.open {
            sitting.mark_assisted();
        }
        // Asking again is also how a player retries after a failure.
        self.coaching.answer = self.coaching.answer.take().filter(|(_, advice)| advice.is_some());
        self.consult(context);
    }

    /// Speaks the advice, or asks for it.
    fn consult(&mut self, context: &Context<Self>) {
        match (self.sitting.as_ref().filter(|sitting| !sitting.save.ended), self.coaching.shown()) {
            (Some(sitting), Some(advice)) => commentary::on_advice(&sitting.game, advice, &self.surroundings),
            _ => self.ask_coach(context),
        }
    }

    /// Does nothing unless advice is wanted and has yet to be asked for.
    pub(super) fn ask_coach(&mut self, context: &Context<Self>) {
        let Coaching { open, hinting, board, asking, .. } = self.coaching;
        let Some(sitting) = self.sitting.as_ref().filter(|sitting| !sitting.save.ended) else { return };
        if (open || hinting) && !asking && !self.coaching.is_answered() {
            self.coaching.asking = true;
            let state = sitting.game.state();
            context.link().send_future(async move { Action::Advised(board, coach_client::advise(state).await) });
        }
    }

    pub(super) fn advised(&mut self, context: &Context<Self>, board: u32, advice: Option<Advice>) {
        self.coaching.asking = false;
        if board == self.coaching.board {
            if advice.is_none() && self.coaching.hinting {
                notice::show("The hint could not be loaded. Check your connection.");
            }
            self.coaching.answer = Some((board, advice));
        }
        self.consult(context);
    }
}
