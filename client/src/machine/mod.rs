//! The site's one state machine. Each file here has one part of what [`Machine::update`] does.

mod aids;
mod choice;
mod devices;
mod home;
mod opening;
mod player;
mod playing;
mod sending;
mod table;

use shared::{Date, Draws, Seed};

use self::sending::Outbox;
pub use self::{
    home::Unfinished,
    sending::Delivery,
    table::{ActiveGame, Clock, Dialog, Phase, Stage, StartError, Table},
};
use crate::{
    Action, Effect, Event, Notice,
    request::{Call, Failure, Reply, Request},
    route::Route,
    store::{Storage, Store},
};

/// One tab of the site.
#[derive(Clone)]
pub struct Machine<S> {
    store: Store<S>,
    /// `None` until the first event.
    route: Option<Route>,
    /// There is one exactly while the route is a game's.
    table: Option<Table>,
    outbox: Outbox,
    /// As of when this tab knows from the server who is playing.
    heard_at: i64,
    /// Whether the server has since refused a request as another player's.
    in_doubt: bool,
    hidden: bool,
    is_narrow: bool,
    secrets: Draws,
    /// The time of the event in hand, on the device's clock.
    now: i64,
    effects: Vec<Effect>,
}

impl<S: Storage> Machine<S> {
    /// `entropy` has to be random and secret: the keys of games and guests are drawn from it.
    pub fn new(storage: S, entropy: Seed) -> Self {
        let mut secrets = Draws::new(entropy);
        Self {
            store: Store::open(storage, secrets.seed()),
            route: None,
            table: None,
            outbox: Outbox::default(),
            heard_at: 0,
            in_doubt: false,
            hidden: false,
            is_narrow: false,
            secrets,
            now: 0,
            effects: vec![],
        }
    }

    pub fn store(&self) -> &Store<S> {
        &self.store
    }

    pub fn route(&self) -> &Route {
        self.route.as_ref().unwrap_or(&Route::Home)
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    /// Sets how far the device's time zone is ahead of UTC. It changes with summer time and with travel.
    pub fn set_utc_offset(&mut self, ms: i64) {
        self.store.utc_offset = ms;
    }

    /// For a site on which even a visitor of whom the server has not heard has Pro.
    pub fn set_pro_for_everyone(&mut self, is_on: bool) {
        self.store.pro_is_for_everyone = is_on;
    }

    /// `now` is the device's clock, in Unix milliseconds.
    pub fn update(&mut self, event: Event, now: i64) -> Vec<Effect> {
        self.now = now;
        self.change_store(&|store, secret| store.refresh(secret));
        self.follow_store();
        if matches!(event, Event::StorageChanged) {
            self.leave_others_results_a_while();
        }
        self.end_what_is_decided();

        self.handle(event);

        self.follow_store();
        self.end_what_is_decided();
        self.keep_address_true();
        self.send_results();
        if std::mem::take(&mut self.store.found_unreadable) {
            self.notify(Notice::SaveUnreadable);
        }
        self.effects.push(Effect::WakeAt(self.next_wake()));
        std::mem::take(&mut self.effects)
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Navigated(route) => self.navigate(route),
            Event::StorageChanged | Event::Woken => {}
            Event::Hidden => {
                self.hidden = true;
                self.pause();
                self.send_saves(None);
            }
            Event::Shown => {
                self.hidden = false;
                self.ask_who_is_playing();
                self.compare_with_server();
                self.send_now();
            }
            Event::SendNow => self.send_now(),
            Event::Replied(request, reply) => self.receive(*request, reply),
            Event::PlayerIs(player) => self.told_of_player(player.as_deref()),
            Event::WrongPlayer => self.doubt_player(),
            Event::PlayerDeleted => self.change_store(&|store, secret| store.delete_player(secret)),
            Event::ChangeSettings(settings) => self.store.set_settings(settings),
            Event::KeepLayouts(layouts) => {
                layouts.into_iter().for_each(|(id, name)| self.store.keep_layout(&id, name));
                self.effects.push(Effect::KeepStorage);
            }
            Event::RemoveLayouts(ids) => ids.iter().for_each(|id| self.store.remove_layout(id)),
            Event::PlayDeal(setup, moves) => self.play_deal(setup, moves),
            Event::Table(action) => self.act(action),
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Play(mv) => self.play(mv),
            Action::Ask(aid) => self.ask_for(aid),
            Action::Advised => self.advised(),
            Action::AdviceFailed => self.advice_failed(),
            Action::TogglePause => self.toggle_pause(),
            Action::Show(dialog) => self.show(Some(dialog)),
            Action::Confirm => match self.take_dialog() {
                Some(Dialog::Pro(Some(aid))) => self.ask_for(aid),
                Some(Dialog::Assisted(aid)) => self.use_aid(aid),
                Some(Dialog::Diverged(theirs)) => self.carry_on_from(*theirs),
                _ => {}
            },
            Action::Dismiss => {
                if let Some(Dialog::Diverged(theirs)) = self.take_dialog() {
                    self.pass_over(&theirs);
                }
            }
            Action::Open => self.open_again(),
            Action::New => self.start_new(),
            Action::Retry => self.retry(),
            Action::GiveUp => self.give_up(),
        }
    }

    fn receive(&mut self, request: Request, reply: Result<Reply, Failure>) {
        // It was for a player who has gone. Whatever they were owed is still in their saves.
        if request.caller != *self.store.caller() {
            return;
        }
        if let Ok(Reply::Game(record)) = &reply {
            self.store.set_clock(record.now, request.sent_at, self.now);
        }
        let is_wrong_player = reply.as_ref().is_err_and(Failure::is_wrong_player);
        self.outbox.landed(&request.call);
        match (&request.call, reply) {
            (Call::Today(asked), Ok(Reply::Today(today))) => self.heard_today(&today, *asked, request.sent_at),
            // Another tab has ended the game with other moves since, and they will get an answer of their own.
            (Call::Finish(id, body), _) if self.owed(id).is_some_and(|owed| owed.moves != body.moves) => {
                self.outbox.start_over(id);
            }
            (Call::Finish(id, _), Ok(Reply::Result(result))) => self.result_answered(id, result),
            (Call::Finish(id, _), Err(failure)) => self.result_failed(id, &failure),
            (_, reply) if self.table.as_ref().is_some_and(|table| table.awaits(&request)) => self.opened(reply),
            // The player has cancelled it, or gone elsewhere.
            (Call::Start(..), _) => {}
            (_, Ok(Reply::Game(record))) => self.heard_of_game(&record),
            (Call::Save(id, _), Err(failure)) => self.save_failed(id, &failure),
            _ => {}
        }
        if is_wrong_player {
            self.doubt_player();
        }
    }

    /// A request from the current player, as of `now`.
    pub fn request(&self, call: Call, now: i64) -> Request {
        Request { caller: self.store.caller().clone(), sent_at: now, call }
    }

    fn send(&mut self, call: Call) -> Request {
        let request = self.request(call, self.now);
        self.effects.push(Effect::Send(Box::new(request.clone())));
        request
    }

    fn notify(&mut self, notice: Notice) {
        self.effects.push(Effect::Notice(notice));
    }

    fn today(&self) -> Date {
        self.store.player_date(self.now)
    }

    fn server_now(&self) -> i64 {
        self.store.server_time(self.now)
    }

    /// The next time at which something changes by itself. At the latest that is midnight, which changes the dailies.
    fn next_wake(&self) -> i64 {
        let midnight = self.store.device_time(self.store.midnight(self.today().plus(1)));
        let sprints = self.store.games().into_iter().filter_map(|game| self.sprint_deadline(&game.save));
        let summary = self.active().and_then(|active| active.summary_at);
        sprints.chain(summary).chain(self.outbox.next_due()).fold(midnight, i64::min)
    }
}
