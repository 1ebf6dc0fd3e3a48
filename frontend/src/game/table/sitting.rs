//! A game at the table: its save, its board and its clock, kept in step with other tabs.

use frontend::{
    browser::{now, storage::Slot},
    outbox,
    route::Seat,
    save::{Save, Ticket},
    today,
};
use shared::{Illegal, Mode, Replay, Status, Tally, score};

use super::clock::Reading;

pub struct Sitting {
    slot: Slot,
    pub save: Save,
    pub game: Replay,
    pub tally: Tally,
    /// Whether the device keeps the save. If not, the game plays from memory.
    pub kept: bool,
    /// Since when time has been played that `save.played_ms` lacks.
    running_since: Option<i64>,
}

impl Sitting {
    pub fn new(seat: &Seat, save: Save) -> Option<Self> {
        let (slot, game) = (Slot::new(&Save::key(seat)), save.replay()?);
        let running_since = (!save.ended).then(now);
        let mut sitting = Self { slot, tally: game.tally(), save, game, kept: true, running_since };
        sitting.store();
        Some(sitting)
    }

    pub fn ticket(&self) -> Option<&Ticket> {
        self.save.ticket.as_ref()
    }

    /// Whether the game is for a leaderboard, and so timed by the server.
    pub fn is_ranked(&self) -> bool {
        self.save.mode != Mode::Practice && self.ticket().is_some()
    }

    pub fn is_assisted(&self) -> bool {
        self.tally.assisted || self.ticket().is_some_and(|ticket| ticket.assisted)
    }

    pub fn reading(&self) -> Reading {
        match (self.ticket(), self.running_since) {
            (Some(Ticket { result: Some(result), .. }), _) => Reading::Stopped(i64::from(result.seconds) * 1000),
            (Some(ticket), _) if self.is_ranked() && !self.save.ended => {
                Reading::Since(today::on_device_clock(ticket.started_at))
            }
            (_, Some(since)) => Reading::Since(since - self.save.played_ms),
            (_, None) => Reading::Stopped(self.save.played_ms),
        }
    }

    pub fn is_out_of_time(&self) -> bool {
        score::is_out_of_time(self.save.mode, self.reading().seconds())
    }

    /// Whether the game has ended by itself. A stuck Mahjong board has not: it can be shuffled.
    pub fn is_decided(&self) -> bool {
        self.is_out_of_time()
            || match self.game {
                Replay::Merge(_) => self.tally.status != Status::Playing,
                Replay::Mahjong(_) => self.tally.status == Status::Won,
            }
    }

    pub fn play(&mut self, mv: &str) -> Result<(), Illegal> {
        self.game.play(mv)?;
        self.tally = self.game.tally();
        self.game.append_last(&mut self.save.moves);
        self.store();
        Ok(())
    }

    /// Records a hint or a look at the coach. One mark says all that a hundred would.
    pub fn mark_assisted(&mut self) {
        if !self.tally.assisted && !self.save.ended {
            let _ = self.play("H");
        }
    }

    /// Starts or stops the clock, with the time so far counted into the save.
    pub fn run(&mut self, running: bool) {
        let now = now();
        self.save.played_ms += self.running_since.map_or(0, |since| (now - since).max(0));
        self.running_since = (running && !self.save.ended).then_some(now);
    }

    /// Takes no more moves, and hands the result to the outbox.
    pub fn end(&mut self) {
        if self.save.ended {
            return;
        }
        self.run(false);
        outbox::add(&self.save);
        // Until the result comes, a ranked game goes on showing the server's time.
        self.save.played_ms = self.reading().ms();
        self.save.ended = true;
        self.store();
    }

    pub fn store(&mut self) {
        self.run(self.running_since.is_some());
        self.kept = self.slot.write(&self.save);
    }

    /// Takes up what another tab, or the outbox, has written. Call it before every change, so that nothing is written
    /// over further progress. Returns `None` if nothing was written, or else whether the board changed.
    pub fn catch_up(&mut self) -> Option<bool> {
        let save: Save = self.slot.news()?;
        let moved = (save.seed, &save.moves) != (self.save.seed, &self.save.moves);
        if moved {
            self.game = save.replay()?;
            self.tally = self.game.tally();
        }
        if save.ended || save.played_ms != self.save.played_ms {
            self.running_since = self.running_since.filter(|_| !save.ended).map(|_| now());
        }
        self.save = save;
        Some(moved)
    }
}
