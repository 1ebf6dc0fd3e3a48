//! The board of a replay, and the controls that move through it.

use std::{rc::Rc, sync::Arc};

use frontend::{
    board::{Marks, MergeBoard, Slide, names::spoken, sums_in_words},
    browser::events::{game_key, use_event},
    settings::use_settings,
    ui::icon,
};
use gloo_timers::callback::Timeout;
use shared::{
    Game, Kind, Replay, Seed,
    api::GameRecord,
    mahjong::{self, Layout, Mahjong, layouts},
    merge::{self, Merge},
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::past_board::PastBoard;

const STEP_MS: u32 = 700;

/// A setup, and moves that are legal from it.
#[derive(Clone, PartialEq)]
pub struct Recording {
    kind: Kind,
    seed: Seed,
    layout: Option<Arc<Layout>>,
    moves: Rc<[String]>,
}

impl Recording {
    /// `None` if this release cannot play the game.
    pub fn of(game: &GameRecord) -> Option<Self> {
        let layout = match &game.layout {
            Some(id) => Some(layouts::by_id(id)?),
            None => None,
        };
        let moves = match Replay::new(game.game, game.seed, layout.clone(), game.moves.as_deref()?).ok()? {
            Replay::Merge(game) => game.moves().iter().map(ToString::to_string).collect(),
            Replay::Mahjong(game) => game.moves().iter().map(ToString::to_string).collect(),
        };
        Some(Self { kind: game.game, seed: game.seed, layout, moves })
    }

    fn after(&self, count: usize) -> Option<Replay> {
        Replay::new(self.kind, self.seed, self.layout.clone(), &self.moves[..count].join(" ")).ok()
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Playhead {
    /// How many moves have been played.
    step: usize,
    playing: bool,
    /// Whether it came by one move forward, the only change that is animated.
    advanced: bool,
}

#[derive(Clone, Copy)]
enum Action {
    By(isize),
    To(usize),
    Tick,
    PlayOrPause,
}

impl Playhead {
    fn then(self, action: Action, last: usize) -> Self {
        let (step, playing) = match action {
            Action::By(moves) => (self.step.saturating_add_signed(moves), false),
            Action::To(step) => (step, false),
            Action::Tick => (self.step + 1, true),
            Action::PlayOrPause => (if self.step == last { 0 } else { self.step }, !self.playing),
        };
        let step = step.min(last);
        Self { step, playing: playing && step < last, advanced: step == self.step + 1 }
    }
}

#[derive(PartialEq, Properties)]
pub struct ViewerProps {
    pub recording: Recording,
}

#[component]
pub fn Viewer(ViewerProps { recording }: &ViewerProps) -> Html {
    let elemental = use_settings().shows_elemental();
    let playhead = use_state(Playhead::default);
    let (Playhead { step, playing, advanced }, last) = (*playhead, recording.moves.len());
    let act = Callback::from(move |action| playhead.set(playhead.then(action, last)));
    use_effect_with((playing, step), {
        let act = act.clone();
        move |_| {
            let tick = playing.then(|| Timeout::new(STEP_MS, move || act.emit(Action::Tick)));
            || drop(tick)
        }
    });
    let on_key = {
        let act = act.clone();
        move |event: Event| game_key(&event, key_action).into_iter().for_each(|action| act.emit(action))
    };
    use_event("keydown", on_key.into());

    let (board, words) = match recording.after(step) {
        Some(Replay::Merge(game)) => merge_frame(&game, advanced),
        Some(Replay::Mahjong(game)) => mahjong_frame(&game, recording.moves.get(step), elemental),
        None => Default::default(),
    };
    let place = format!("Move {step} of {last}");
    let control = |label, name, action| {
        html! { <button type="button" class="tool" aria-label={label} title={label} onclick={act.reform(move |_| action)}>{icon(name)}</button> }
    };
    let slide = act.reform(|event: InputEvent| {
        Action::To(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    html! {
        <>
            <div class="replay-board" data-game={recording.kind.as_str()}>{board}</div>
            <div class="transport">
                <p aria-live={if playing { "off" } else { "polite" }} aria-atomic="true">
                    <b>{&place}</b>{" "}<span class="small">{words}</span>
                </p>
                <input type="range" aria-label="Move" aria-valuetext={place} min="0" max={last.to_string()}
                    value={step.to_string()} oninput={slide} />
                <div>
                    {control("First move", "first", Action::To(0))}
                    {control("Previous move", "previous", Action::By(-1))}
                    {control(if playing { "Pause" } else { "Play" }, if playing { "pause" } else { "play" }, Action::PlayOrPause)}
                    {control("Next move", "next", Action::By(1))}
                    {control("Last move", "last", Action::To(last))}
                </div>
                <p class="small keys">
                    <kbd>{"←"}</kbd>{" "}<kbd>{"→"}</kbd>{" step, "}<kbd>{"Home"}</kbd>{" "}<kbd>{"End"}</kbd>{" jump, "}<kbd>{"P"}</kbd>{" plays"}
                </p>
            </div>
        </>
    }
}

fn key_action(key: &KeyboardEvent) -> Option<Action> {
    Some(match &*key.key() {
        "ArrowLeft" => Action::By(-1),
        "ArrowRight" => Action::By(1),
        "Home" => Action::To(0),
        "End" => Action::To(usize::MAX),
        "p" | "P" => Action::PlayOrPause,
        _ => return None,
    })
}

const UNDONE: &str = "Took a move back.";
const HINTED: &str = "Looked at a hint.";

fn merge_frame(game: &Merge, animated: bool) -> (Html, String) {
    let slide = Slide::last_of(game).filter(|_| game.moves().last() != Some(&merge::Move::Hint));
    let words = match (slide, game.moves().last()) {
        (Some(slide), _) => format!("Slid {}. {}", slide.direction.name(), sums_in_words(&slide.trace().sums)),
        (None, Some(merge::Move::Undo)) => UNDONE.into(),
        (None, Some(_)) => HINTED.into(),
        (None, None) => "The opening tiles.".into(),
    };
    (html! { <MergeBoard board={*game.board()} slide={slide.filter(|_| animated)} /> }, words)
}

/// The pair that goes next is marked, since a pair that has gone leaves nothing to see.
fn mahjong_frame(game: &Mahjong, next: Option<&String>, elemental: bool) -> (Html, String) {
    let position = Rc::new(game.position().clone());
    let words = match game.moves().last() {
        Some(mahjong::Move::Pair(pair)) => format!("Matched {}.", spoken(position.picture(pair.ids()[0]), elemental)),
        Some(mahjong::Move::Shuffle) => "Shuffled.".into(),
        Some(mahjong::Move::Undo) => UNDONE.into(),
        Some(mahjong::Move::Hint) => HINTED.into(),
        None => "The deal. The next pair is marked.".into(),
    };
    let hint = match next.map(|word| word.parse()) {
        Some(Ok(mahjong::Move::Pair(pair))) => Some(pair),
        _ => None,
    };
    (html! { <PastBoard {position} marks={Marks { hint, ..Marks::default() }} /> }, words)
}
