//! Arrows, WASD and swipes.

use frontend::{
    board::{MergeBoard, Slide},
    browser::events::{game_key, listen, listen_first},
    ui::button,
};
use gloo_events::EventListener;
use shared::merge::{Board, Direction};
use yew::prelude::*;

/// How far a finger goes, in CSS pixels, before it is a swipe.
const SWIPE: i32 = 22;

/// By physical position, so that WASD is where the hand expects it on any keyboard layout. It outranks a shortcut
/// on the same key.
fn slide_key(key: &KeyboardEvent) -> Option<Direction> {
    Some(match &*key.code() {
        "ArrowLeft" | "KeyA" => Direction::Left,
        "ArrowRight" | "KeyD" => Direction::Right,
        "ArrowUp" | "KeyW" => Direction::Up,
        "ArrowDown" | "KeyS" => Direction::Down,
        _ => return None,
    })
}

/// The direction of a drag, once it is long enough and clearly along one axis.
fn swipe(dx: i32, dy: i32) -> Option<Direction> {
    let (long, short) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
    let clear = long >= SWIPE && (2 * long >= 3 * short || long >= 3 * SWIPE);
    clear.then_some(match (dx.abs() > dy.abs(), dx < 0, dy < 0) {
        (true, true, _) => Direction::Left,
        (true, false, _) => Direction::Right,
        (false, _, true) => Direction::Up,
        (false, _, false) => Direction::Down,
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Board,
    pub slide: Option<Slide>,
    #[prop_or_default]
    pub hint: Option<Direction>,
    pub on_slide: Callback<Direction>,
}

pub enum Message {
    Slide(Direction),
    Down(PointerEvent),
    Moved(PointerEvent),
}

pub struct MergeInput {
    /// Where the drag began. A swipe uses it up, so one long swipe is one move.
    origin: Option<(i32, i32)>,
    on_down: Callback<PointerEvent>,
    on_slide: Callback<Direction>,
    _listeners: [EventListener; 2],
}

impl Component for MergeInput {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (slide, moved) = (context.link().callback(Message::Slide), context.link().callback(Message::Moved));
        let (on_slide, on_down) = (slide.clone(), context.link().callback(Message::Down));
        let on_key = move |event: &Event| {
            if let Some((direction, false)) = game_key(event, |key| Some((slide_key(key)?, key.repeat()))) {
                slide.emit(direction);
            }
        };
        let on_move = move |event: &PointerEvent| moved.emit(event.clone());
        Self {
            origin: None,
            on_down,
            on_slide,
            _listeners: [listen_first("keydown", on_key), listen("pointermove", on_move)],
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Slide(direction) => context.props().on_slide.emit(direction),
            // A second finger makes it a pinch.
            Message::Down(event) => self.origin = event.is_primary().then(|| (event.client_x(), event.client_y())),
            Message::Moved(event) if event.buttons() == 0 => self.origin = None,
            Message::Moved(event) => {
                if let Some(direction) =
                    self.origin.and_then(|(x, y)| swipe(event.client_x() - x, event.client_y() - y))
                {
                    self.origin = None;
                    context.props().on_slide.emit(direction);
                }
            }
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props { board, slide, hint, .. } = context.props();
        html! {
            <div class="swipes" onpointerdown={&self.on_down}>
                <MergeBoard {board} {slide} {hint} />
                <SlideButtons on_slide={&self.on_slide} />
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct ButtonsProps {
    on_slide: Callback<Direction>,
}

/// A screen reader on a phone keeps swipes for itself.
#[component]
fn SlideButtons(ButtonsProps { on_slide }: &ButtonsProps) -> Html {
    let spoken = |&direction: &Direction| {
        button("button", format!("Slide {}", direction.name()), on_slide.reform(move |_| direction))
    };
    html! { <div class="slide-buttons">{for Direction::ALL.iter().map(spoken)}</div> }
}
