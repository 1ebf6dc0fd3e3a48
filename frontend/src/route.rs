//! Every page's address.

use std::fmt;

use shared::{Kind, Mode, Seed, mahjong::layouts::TURTLE};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::browser::{events::use_event, host, window};

/// Which game a page plays. Each seat keeps a save of its own.
#[derive(Clone, Debug, PartialEq)]
pub enum Seat {
    /// Arithmetic Merge, or Mahjong on the Turtle.
    Mode(Kind, Mode),
    /// Mahjong practice on another layout, built in or imported.
    Layout(String),
    /// A given seed, and for Mahjong a layout. It is never counted.
    Deal(Kind, Seed, String),
    /// A game that the server holds, by its id.
    Game(Kind, String),
}

impl Seat {
    pub fn practice(layout: &str) -> Self {
        if layout == TURTLE { Self::Mode(Kind::Mahjong, Mode::Practice) } else { Self::Layout(layout.into()) }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Mode(kind, _) | Self::Deal(kind, ..) | Self::Game(kind, _) => *kind,
            Self::Layout(_) => Kind::Mahjong,
        }
    }

    fn parse(kind: Kind, rest: &[&str]) -> Option<Self> {
        Some(match (kind, rest) {
            (_, []) => Self::Mode(kind, Mode::Practice),
            (_, ["daily"]) => Self::Mode(kind, Mode::Daily),
            (Kind::Mahjong, ["sprint"]) => Self::Mode(kind, Mode::Sprint),
            (Kind::Mahjong, ["layout", id]) => Self::practice(id),
            (Kind::Mahjong, ["deal", seed, layout]) => Self::Deal(kind, seed.parse().ok()?, (*layout).into()),
            (_, ["deal", seed]) => Self::Deal(kind, seed.parse().ok()?, TURTLE.into()),
            (_, ["game", id]) => Self::Game(kind, (*id).into()),
            _ => return None,
        })
    }
}

/// The seat's address.
impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "/{}", self.kind())?;
        match self {
            Self::Mode(_, Mode::Practice) => Ok(()),
            Self::Mode(_, mode) => write!(f, "/{mode}"),
            Self::Layout(id) => write!(f, "/layout/{id}"),
            Self::Deal(Kind::Merge, seed, _) => write!(f, "/deal/{seed}"),
            Self::Deal(Kind::Mahjong, seed, layout) => write!(f, "/deal/{seed}/{layout}"),
            Self::Game(_, id) => write!(f, "/game/{id}"),
        }
    }
}

/// The `game` binary draws `Home` and `Play`, and the `pages` binary the rest.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Play(Seat),
    Rules(Kind),
    Settings,
    /// A Mahjong game, whose moves follow the `#`.
    Review(Seed, String),
    Statistics,
    Leaderboards,
    Quests,
    Account,
    SignIn,
    SignUp,
    Recover,
    Google,
    Layouts,
    Replay(String),
    Developers,
    NotFound,
}

impl Route {
    pub fn current() -> Self {
        Self::parse(&window().location().pathname().unwrap_or_default()).unwrap_or(Self::NotFound)
    }

    pub fn parse(path: &str) -> Option<Self> {
        let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
        Some(match parts[..] {
            [] => Self::Home,
            ["rules", game] => Self::Rules(Kind::from_word(game)?),
            ["settings"] => Self::Settings,
            ["review", seed, layout] => Self::Review(seed.parse().ok()?, layout.into()),
            ["statistics"] => Self::Statistics,
            ["leaderboards"] => Self::Leaderboards,
            ["quests"] => Self::Quests,
            ["account"] => Self::Account,
            ["account", "sign-in"] => Self::SignIn,
            ["account", "sign-up"] => Self::SignUp,
            ["account", "recover"] => Self::Recover,
            ["account", "google"] => Self::Google,
            ["layouts"] => Self::Layouts,
            ["replay", id] => Self::Replay(id.into()),
            ["developers"] => Self::Developers,
            [game, ref rest @ ..] => Self::Play(Seat::parse(Kind::from_word(game)?, rest)?),
        })
    }
}

/// The address of a Mahjong game's review.
pub fn review_address(seed: Seed, layout: &str, moves: &str) -> String {
    format!("/review/{seed}/{layout}#{}", moves.replace(' ', ","))
}

/// An address of this site, in full, to give to someone else.
pub fn absolute(address: &str) -> String {
    window().location().origin().unwrap_or_default() + address
}

/// Goes to an address of this site. A plain `<a href>` does the same.
pub fn go(address: &str) {
    let _ = window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(address)));
    window().scroll_to_with_x_and_y(0.0, 0.0);
    host::emit("popstate");
}

/// Goes to an address in place of the current one.
pub fn replace(address: &str) {
    let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(address)));
    host::emit("popstate");
}

/// The current route. The component renders again on every navigation, even one that changes only the query.
#[hook]
pub fn use_route() -> Route {
    let update = use_force_update();
    use_event("popstate", Callback::from(move |_| update.force_update()));
    Route::current()
}
