//! The coach's Web Worker: the code of the edge's coach, off the main thread and with no network.

use std::sync::Arc;

use frontend::{
    browser::json,
    coach_client::{Dealt, Topic},
};
use gloo_events::EventListener;
use js_sys::Array;
use shared::{
    Game, coach,
    mahjong::{Layout, Mahjong},
    state::MergeState,
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    console_error_panic_hook::set_once();
    let reply = |text: Option<String>| {
        let _ = js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>().post_message(&JsValue::from(text));
    };
    let on_message = move |event: &web_sys::Event| {
        let message: Array = event.unchecked_ref::<MessageEvent>().data().unchecked_into();
        let [topic, question] = [0, 1].map(|index| message.get(index).as_string().unwrap_or_default());
        // Answers are matched to questions by their order, so even a bad question gets one.
        reply(Topic::from_word(&topic).and_then(|topic| answer(topic, &question)));
    };
    EventListener::new(js_sys::global().unchecked_ref(), "message", on_message).forget();
    reply(Some("ready".into()));
}

fn answer(topic: Topic, question: &str) -> Option<String> {
    Some(match topic {
        Topic::Board => json::write(&coach::analyze_board(&json::read(question)?).ok()?),
        Topic::Merge => json::write(&coach::analyze_merge(&json::read::<MergeState>(question)?.board)),
        Topic::Review | Topic::Deal => {
            let Dealt { places, seed, moves, difficulty } = json::read(question)?;
            let layout = Arc::new(Layout::new("", places).ok()?);
            match topic {
                Topic::Deal => json::write(&coach::pick_seed(&layout, difficulty?, seed)),
                _ => json::write(&coach::review(&Mahjong::new(layout, seed).replay(&moves).ok()?)),
            }
        }
    })
}
