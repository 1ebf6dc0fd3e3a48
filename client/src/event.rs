//! All that the machine can be told, and all that it can ask for.

use shared::{
    Aid, Illegal, LayoutId, Move, Setup,
    api::{ErrorCode, Player},
};

use crate::{
    machine::Dialog,
    request::{Failure, Reply, Request},
    route::Route,
    store::Settings,
};

#[derive(Clone, Debug)]
pub enum Event {
    /// The first event of a page, and each change of address that the machine did not ask for.
    Navigated(Route),
    /// Another tab has written to storage.
    StorageChanged,
    Hidden,
    Shown,
    /// The network is back, or the player is about to sign out: send all that is owed.
    SendNow,
    /// The time of an [`Effect::WakeAt`] has come.
    Woken,
    Replied(Box<Request>, Result<Reply, Failure>),
    /// The server has just said that this is the player, or that the session is over.
    PlayerIs(Option<Box<Player>>),
    /// The server has refused a page's request as another player's.
    WrongPlayer,
    /// The server has deleted the player.
    PlayerDeleted,
    ChangeSettings(Settings),
    /// Adds each code to the player's own layouts under its name, or renames it.
    KeepLayouts(Vec<(LayoutId, String)>),
    RemoveLayouts(Vec<LayoutId>),
    /// Opens a known deal as a new game, uncounted, with these moves played.
    PlayDeal(Setup, String),
    Table(Action),
}

/// What a player does at the table.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A slide or a pair.
    Play(Move),
    /// Uses an aid, unless there is something that the player should know first.
    Ask(Aid),
    /// The coach has answered. Only now has the player been helped.
    Advised,
    AdviceFailed,
    TogglePause,
    Show(Dialog),
    /// Says yes to the open dialog.
    Confirm,
    /// Closes the dialog, and cancels whatever it had begun.
    Dismiss,
    /// Opens the table's address afresh.
    Open,
    /// A new deal or sprint, or an attempt at a daily.
    New,
    /// The same deal from its start, uncounted.
    Retry,
    GiveUp,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Answer with [`Event::Replied`].
    Send(Box<Request>),
    /// Adds the machine's route to the browser's history.
    PushAddress,
    /// Shows the machine's route in place of the current address.
    ReplaceAddress,
    /// By the device's clock. It takes the place of any earlier one.
    WakeAt(i64),
    Notice(Notice),
    /// For the sound and the screen reader.
    Played(Move),
    NotPlayed(Illegal),
    /// The device holds the only copy of something, so ask the browser not to clear its storage.
    KeepStorage,
}

/// A passing message for the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    NotKeepingSaves,
    SaveUnreadable,
    CarriedOn,
    FinishedElsewhere,
    HintFailed,
    /// A result that is not on the table was refused.
    NotCounted(ErrorCode),
}
