//! Selecting and matching Mahjong tiles. The selection belongs here, not to the game.

use std::rc::Rc;

use frontend::{
    board::{MahjongBoard, Marks, names::spoken},
    browser::{
        document,
        events::{game_key, listen_first, send_after},
    },
    ui::notice::announce,
};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use shared::mahjong::{Pair, Position, TileId, TileSet};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{
    cursor,
    presses::{self, Press, tile_of},
};

/// The board's size, as a multiple of what fits. The browser's own scrolling does the panning.
pub const ZOOMS: [&str; 3] = ["--zoom:1", "--zoom:1.5;--pan:auto", "--zoom:2.2;--pan:auto"];

/// A match's own frame only takes the pair away. The tiles that it frees, and the focus, follow this much later.
const SETTLE_MS: u32 = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Rc<Position>,
    pub hint: Option<Pair>,
    pub elemental: bool,
    pub dim_blocked: bool,
    pub turned: bool,
    pub locked: bool,
    pub zoom: usize,
    pub on_pair: Callback<Pair>,
}

pub enum Message {
    Press(Press),
    Step(i32, i32),
    Next { backwards: bool },
    Deselect,
    Settle,
}

pub struct MahjongInput {
    marks: Marks,
    /// The pair that was sent to the table, until the table answers. The tile pressed last is first.
    sent: Option<[TileId; 2]>,
    unsettled: Option<Unsettled>,
    /// Whether the keyboard is in use, so that focus has to follow the cursor.
    follow: bool,
    /// The zoom for which the board was last centred.
    centred: usize,
    /// A click that no tile took.
    on_miss: Callback<MouseEvent>,
    _keys: EventListener,
    _presses: [EventListener; 4],
}

/// What is drawn in place of the position that a match has just made: the board as it was, less the pair.
struct Unsettled {
    before: Rc<Position>,
    marks: Marks,
    _timer: Timeout,
}

fn read_key(key: &KeyboardEvent) -> Option<Message> {
    Some(match &*key.key() {
        "ArrowLeft" => Message::Step(-1, 0),
        "ArrowRight" => Message::Step(1, 0),
        "ArrowUp" => Message::Step(0, -1),
        "ArrowDown" => Message::Step(0, 1),
        "t" | "T" => Message::Next { backwards: key.shift_key() },
        "Enter" | " " => Message::Press(Press { id: focused_tile()?, by_key: true }),
        "Escape" => Message::Deselect,
        _ => return None,
    })
}

fn focused_tile() -> Option<TileId> {
    tile_of(&document().active_element()?)
}

impl MahjongInput {
    fn choose(&mut self, props: &Props, id: TileId) {
        let Props { position, elemental, .. } = props;
        self.marks.blockers = position.shape().blockers(id, position.present());
        if !self.marks.blockers.is_empty() {
            let names: Vec<_> = self.marks.blockers.iter().map(|id| spoken(position.picture(id), *elemental)).collect();
            return announce(&format!("Blocked by {}.", names.join(" and ")));
        }
        match self.marks.selected.take() {
            Some(other) if other == id => {}
            Some(other) if position.matches(id, other) => {
                self.sent = Some([id, other]);
                return props.on_pair.emit(Pair::new(id, other));
            }
            _ => self.marks.selected = Some(id),
        }
        // Moving the cursor restyles two tiles, so a pointer leaves it where it is until there is a match.
        if self.follow {
            self.marks.cursor = Some(id);
        }
    }

    /// A key that comes before the focus has left a matched tile is meant for the cursor, where the focus is going.
    fn meant(&self, position: &Position, focused: TileId) -> Option<TileId> {
        if position.present().contains(focused) { Some(focused) } else { self.marks.cursor }
    }

    /// The first key press only brings focus to the board.
    fn move_cursor(&mut self, position: &Position, to: impl FnOnce(TileId) -> Option<TileId>) {
        self.marks.cursor = focused_tile().and_then(|id| self.meant(position, id)).and_then(to).or(self.marks.cursor);
        self.follow = true;
    }
}

impl Component for MahjongInput {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let keys = listen_first("keydown", move |event: &Event| {
            match game_key(event, |key| Some((read_key(key)?, key.repeat()))) {
                // A held arrow goes on moving, but a held Enter is one press.
                None | Some((Message::Press(_), true)) => {}
                Some((message, _)) => link.send_message(message),
            }
        });
        let marks = Marks { cursor: cursor::nearest(&context.props().position, 0), ..Marks::default() };
        let presses = presses::listen_for(context.link().callback(Message::Press));
        let on_miss = context.link().callback(|_| Message::Deselect);
        Self { marks, sent: None, unsettled: None, follow: false, centred: 0, on_miss, _keys: keys, _presses: presses }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let Props { position, locked, .. } = context.props();
        // Focus that has left the board, for a tool or a dialog, is not taken back.
        self.follow = self.follow && focused_tile().is_some();
        let taken = self.sent.take().filter(|&[id, _]| !position.present().contains(id));
        if *position != old.position || *locked {
            self.unsettled = taken.map(|[id, other]| Unsettled {
                before: old.position.clone(),
                marks: Marks {
                    leaving: Some(Pair::new(id, other)),
                    selected: Some(other),
                    hint: old.hint,
                    ..self.marks
                },
                _timer: send_after(context, SETTLE_MS, Message::Settle),
            });
            let cursor = cursor::nearest(position, taken.map(|[id, _]| id).or(self.marks.cursor).unwrap_or(0));
            self.marks = Marks { cursor, ..Marks::default() };
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        let was_unsettled = self.unsettled.take().is_some();
        if props.locked {
            return was_unsettled;
        }
        self.marks.blockers = TileSet::EMPTY;
        match message {
            Message::Settle => {}
            Message::Press(Press { id, by_key }) => {
                self.follow = by_key;
                if let Some(id) = self.meant(&props.position, id).filter(|&meant| by_key || meant == id) {
                    self.choose(props, id);
                }
            }
            Message::Step(dx, dy) => {
                self.move_cursor(&props.position, |id| cursor::towards(&props.position, props.turned, id, (dx, dy)))
            }
            Message::Next { backwards } => {
                self.move_cursor(&props.position, |id| cursor::next(&props.position, id, backwards))
            }
            Message::Deselect => self.marks.selected = None,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props { ref position, hint, elemental, dim_blocked, turned, locked, zoom, .. } = context.props();
        let (position, marks) = match &self.unsettled {
            Some(Unsettled { before, marks, .. }) => (before, *marks),
            None => (position, Marks { hint, cursor: self.marks.cursor.filter(|_| !locked), ..self.marks }),
        };
        html! {
            <div class="taps" ~style={ZOOMS[zoom]} onclick={&self.on_miss}>
                <MahjongBoard position={position.clone()} {marks} {elemental} {dim_blocked} {turned} />
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if std::mem::replace(&mut self.centred, context.props().zoom) != self.centred
            && let Ok(Some(frame)) = document().query_selector(".mahjong-frame")
        {
            frame.set_scroll_left((frame.scroll_width() - frame.client_width()) / 2);
            frame.set_scroll_top((frame.scroll_height() - frame.client_height()) / 2);
        }
        if let Some(id) = self.marks.cursor.filter(|_| self.follow && self.unsettled.is_none())
            && let Ok(Some(tile)) = document().query_selector(&format!("[data-tile='{id}']"))
        {
            let _ = tile.unchecked_into::<HtmlElement>().focus();
        }
    }
}
