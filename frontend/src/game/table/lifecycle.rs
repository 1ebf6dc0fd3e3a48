//! A game's life at the table: opening, playing, ending, starting again, and agreeing with other devices.

use frontend::{
    browser::{document, events::send_after, storage::Storage},
    library, outbox,
    route::{self, Seat},
    save::Save,
    today,
    ui::notice,
};
use shared::{Illegal, Kind, Mode, Relation, api::GameRecord};
use yew::prelude::*;

use super::{
    Action, Popup, Table, commentary,
    opening::{self, Obstacle},
    sitting::Sitting,
};

const LAST_MOVE_MS: u32 = 700;
/// How old the knowledge of who is playing, and whether with Pro, may be when a saved game opens.
const PLAYER_FRESH_MS: i64 = 300_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Restart {
    New,
    SameDeal,
    /// Without the server, and so not counted.
    Local,
    /// The second half of a daily's restart, once the server is known to be there.
    Daily,
}

impl Table {
    pub(super) fn open(&mut self, context: &Context<Self>) {
        if let Some(save) = opening::kept(&self.seat) {
            self.sit(context, save);
            self.compare_with_server(context);
            if today::recent(PLAYER_FRESH_MS).is_none() {
                today::refresh_later();
            }
        } else if !self.is_introducing() {
            let seat = self.seat.clone();
            self.start_with(context, Box::pin(async move { opening::open(&seat).await }));
        }
    }

    fn start_with(&mut self, context: &Context<Self>, start: Start) {
        (self.starting, self.obstacle) = (true, None);
        context.link().send_future(async { Action::Opened(start.await.map(Box::new)) });
    }

    pub(super) fn opened(&mut self, context: &Context<Self>, opened: Result<Box<Save>, Obstacle>) {
        self.starting = false;
        match (opened, &mut self.sitting) {
            (Err(obstacle), _) => self.obstacle = Some(obstacle),
            // The old game is given up only now that there is a new one.
            (Ok(save), Some(old)) => {
                old.end();
                outbox::flush_later();
                self.sit(context, *save);
            }
            // Another tab may have begun while this one waited.
            (Ok(save), None) => {
                let begun = opening::kept(&self.seat).filter(Save::in_progress);
                self.sit(context, begun.unwrap_or(*save));
            }
        }
    }

    fn sit(&mut self, context: &Context<Self>, save: Save) {
        let missing = save.game == Kind::Mahjong && library::find(&save.layout).is_none();
        self.sitting = Sitting::new(&self.seat, save);
        let Some(sitting) = &self.sitting else {
            let cause = if missing { "This device does not have that layout." } else { "Reload to play this game." };
            self.obstacle = Some(Obstacle::Problem(cause.into()));
            return;
        };
        if !sitting.kept {
            notice::show("This browser is not keeping saves, so the game lasts only while the page is open.");
        }
        self.coaching.open = self.surroundings.pro && self.surroundings.settings.coach && !sitting.is_ranked();
        self.popup = sitting.save.ended.then_some(Popup::Summary);
        (self.paused, self.summary_delay) = (false, None);
        if document().hidden() {
            self.pause(true);
        }
        self.end_if_decided(context);
        self.coaching.board_changed();
        self.ask_coach(context);
    }

    /// Plays a slide, a pair, a shuffle or an undo.
    pub(super) fn play(&mut self, context: &Context<Self>, mv: &str) {
        let Some(sitting) = self.sitting.as_mut().filter(|sitting| !sitting.save.ended && !self.paused) else { return };
        self.lag.begin(context);
        if self.coaching.open {
            sitting.mark_assisted();
        }
        match sitting.play(mv) {
            Ok(()) => commentary::on_move(sitting, mv, &self.surroundings),
            Err(reason @ (Illegal::TooManyMoves(_) | Illegal::TooManyShuffles)) => {
                return notice::show(&format!("That is the limit: {reason}."));
            }
            Err(_) => return notice::announce("Nothing moves."),
        }
        self.coaching.board_changed();
    }

    /// Returns whether it ended the game.
    pub(super) fn end_if_decided(&mut self, context: &Context<Self>) -> bool {
        let decided = self.sitting.as_ref().is_some_and(|sitting| !sitting.save.ended && sitting.is_decided());
        if decided {
            self.end(context, LAST_MOVE_MS);
        }
        decided
    }

    pub(super) fn end(&mut self, context: &Context<Self>, summary_delay_ms: u32) {
        let Some(sitting) = &mut self.sitting else { return };
        sitting.end();
        outbox::flush_later();
        let show = send_after(context, summary_delay_ms, Action::Show(Some(Popup::Summary)));
        (self.paused, self.popup, self.summary_delay) = (false, None, Some(show));
    }

    pub(super) fn restart(&mut self, context: &Context<Self>, how: Restart) {
        let seat = self.seat.clone();
        match (how, &seat) {
            (Restart::Daily, _) => {
                // The server would hand back an attempt that is still open, so the old one has to end first.
                self.sitting.as_mut().map(Sitting::end);
                let start = async move {
                    outbox::flush().await?;
                    opening::restart(&seat).await
                };
                self.start_with(context, Box::pin(start));
            }
            _ if self.starting => {}
            (Restart::Local, _) => self.start_with(context, Box::pin(async move { Ok(opening::local(&seat).await) })),
            (_, Seat::Mode(_, Mode::Daily)) => {
                self.starting = true;
                context.link().send_future(async {
                    match today::refresh().await {
                        Ok(_) => Action::Restart(Restart::Daily),
                        Err(failure) => Action::Opened(Err(failure.into())),
                    }
                });
            }
            (_, Seat::Mode(_, Mode::Sprint)) if how == Restart::New && !self.surroundings.pro => {
                self.popup = Some(Popup::Pro(None));
            }
            (Restart::New, Seat::Mode(..) | Seat::Layout(_)) => {
                self.start_with(context, Box::pin(async move { opening::restart(&seat).await }));
            }
            _ => self.move_on(context, how),
        }
    }

    /// Ends the game, and goes to the seat that has the same deal uncounted, or new practice.
    fn move_on(&mut self, context: &Context<Self>, how: Restart) {
        let Some(sitting) = &mut self.sitting else { return };
        sitting.end();
        outbox::flush_later();
        let Save { game, seed, ref layout, .. } = sitting.save;
        let next = match (how, game) {
            (Restart::SameDeal, _) => Seat::Deal(game, seed, layout.clone()),
            (_, Kind::Mahjong) => Seat::practice(layout),
            (_, Kind::Merge) => Seat::Mode(game, Mode::Practice),
        };
        if next == self.seat {
            let again = Save::uncounted(game, seed, layout);
            return self.sit(context, again);
        }
        if how == Restart::SameDeal {
            Storage::Local.remove(&Save::key(&next));
        }
        route::go(&next.to_string());
    }

    /// Asks, in the background, whether another device has played on.
    pub(super) fn compare_with_server(&self, context: &Context<Self>) {
        let ticket = self.sitting.as_ref().and_then(Sitting::ticket);
        if let Some(ticket) = ticket.filter(|ticket| ticket.result.is_none() && !outbox::holds(&ticket.id)) {
            let id = ticket.id.clone();
            context
                .link()
                .send_future_batch(async move { Some(Action::Heard(opening::fetch(&id).await.ok()?.into())) });
        }
    }

    pub(super) fn heard(&mut self, context: &Context<Self>, record: GameRecord) {
        let Some(sitting) = self.sitting.as_mut().filter(|sitting| sitting.save.id() == Some(&record.id)) else {
            return;
        };
        let assisted = record.assisted;
        let theirs = Save::from(record);
        let Ok(relation) = Relation::of_text(theirs.game, &sitting.save.moves, &theirs.moves) else { return };
        let Some(ticket) = &mut sitting.save.ticket else { return };
        ticket.assisted |= assisted;
        match (relation, theirs.ended, sitting.save.ended) {
            (_, false, true) => {}
            (Relation::Ahead | Relation::Diverged, true, false) => {
                sitting.save.ticket = None;
                sitting.save.mode = Mode::Practice;
                notice::show("This game was finished on another device. You can play on here, uncounted.");
            }
            (_, true, _) => return self.sit(context, theirs),
            (Relation::Behind, ..) => {
                notice::show("Carrying on from your other device.");
                return self.sit(context, theirs);
            }
            (Relation::Diverged, ..) if ticket.passed_over.as_ref() != Some(&theirs.moves) => {
                self.popup = Some(Popup::Diverged(theirs.into()));
            }
            _ => {}
        }
        sitting.store();
    }

    pub(super) fn settle(&mut self, context: &Context<Self>, take_theirs: bool) {
        let (Some(Popup::Diverged(theirs)), Some(sitting)) = (self.popup.take(), &mut self.sitting) else { return };
        if take_theirs {
            self.sit(context, *theirs);
        } else if let Some(ticket) = &mut sitting.save.ticket {
            ticket.passed_over = Some(theirs.moves);
            sitting.store();
        }
    }
}

type Start = std::pin::Pin<Box<dyn Future<Output = Result<Save, Obstacle>>>>;
