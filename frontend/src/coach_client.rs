//! Asking the coach: the edge at first, and the same code in a Web Worker once that has loaded.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use shared::{
    Difficulty, Seed,
    mahjong::{Pair, Place},
    merge::Direction,
    state::State,
    words,
};

use crate::{
    browser::{host, json},
    net,
};

words! {
    /// What the Web Worker can be asked. The first two take and give the JSON of the endpoints that they are named for.
    Topic { Board = "analyze-board", Merge = "analyze-merge", Review = "review", Deal = "deal" }
}

/// A Mahjong game, with its places, because the Web Worker cannot read imported layouts from storage.
#[derive(Serialize, Deserialize)]
pub struct Dealt {
    pub places: Vec<Place>,
    pub seed: Seed,
    /// For `Topic::Review`.
    pub moves: String,
    /// For `Topic::Deal`.
    pub difficulty: Option<Difficulty>,
}

/// The parts of either coach's reply that the site shows.
#[derive(Clone, PartialEq, Deserialize)]
pub struct Advice {
    pub advice: String,
    pub winnable: Option<bool>,
    dead_end_probability: Option<f32>,
    moves: Vec<Ranked>,
}

#[derive(Clone, PartialEq, Deserialize)]
struct Ranked {
    tiles: Option<Pair>,
    direction: Option<Direction>,
}

impl Advice {
    pub fn pair(&self) -> Option<Pair> {
        self.moves.first()?.tiles
    }

    pub fn direction(&self) -> Option<Direction> {
        self.moves.first()?.direction
    }

    pub fn risk_percent(&self) -> Option<u32> {
        self.dead_end_probability.map(percent)
    }
}

pub fn percent(probability: f32) -> u32 {
    (probability * 100.0 + 0.5) as u32
}

/// `None` if neither the edge nor the Web Worker can be had.
pub async fn advise(state: State) -> Option<Advice> {
    let (topic, state) = match state {
        State::Merge(state) => (Topic::Merge, json::write(&state)),
        State::Mahjong(state) => (Topic::Board, json::write(&state)),
    };
    if !host::coach_is_ready()
        && let Ok(advice) = net::call("POST", &format!("/api/{topic}"), Some(&state), net::PATIENCE_MS).await
    {
        return Some(advice);
    }
    ask(topic, &state).await
}

/// Asks the Web Worker.
pub async fn ask<T: DeserializeOwned>(topic: Topic, question: &str) -> Option<T> {
    json::read(&host::ask_coach(topic.as_str(), question).await.ok()?.as_string()?)
}
