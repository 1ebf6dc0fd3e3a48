//! The page on which a layout is drawn.

mod canvas;
mod dialogs;
mod outcome;
mod tools;

use client::{
    editor::{Drawing, Editor, Mark},
    route::Page,
};
use frontend::{
    app::{self, address},
    browser::{events::letter, set_title},
    text,
    ui::{link, notice, paragraph},
};
use shared::mahjong::{MAX_TILES, Place};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use self::outcome::Outcome;
pub use self::outcome::difficulty;
use super::is_upright;

fn last_draft() -> Editor {
    app::state().store().draft().unwrap_or_else(|| Editor::new(Drawing::blank(is_upright())))
}

/// Goes to the editor with a layout in it. Undo brings back what was there.
pub fn edit(places: &[Place], name: String) {
    let mut editor = last_draft();
    editor.open(Drawing::of(places, name));
    app::state().store().keep_draft(&editor);
    address::go(&Page::Editor.to_string());
}

#[derive(Clone)]
pub enum Message {
    Pointer(PointerEvent),
    Move(i32, i32),
    Toggle,
    Layer(i32),
    Undo,
    Redo,
    HalfSteps,
    MirrorX,
    MirrorY,
    Zoom,
    /// Whole tiles of room on each side, across and down.
    Margins(i32, i32),
    Rename(String),
    Open(Drawing),
}

pub struct EditorPage {
    editor: Editor,
    /// As it was when the last stroke ended, so that it is not judged again at each tile of the next.
    settled: Drawing,
    aim: Option<Place>,
    is_zoomed: bool,
    is_kept: bool,
    /// Whether the cursor was the last thing used, and so is shown and kept in sight.
    follows_cursor: bool,
    picture: NodeRef,
}

impl Component for EditorPage {
    type Message = Message;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        let (editor, picture) = (last_draft(), NodeRef::default());
        let settled = editor.drawing().clone();
        Self { editor, settled, aim: None, is_zoomed: false, is_kept: true, follows_cursor: false, picture }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let editor = &mut self.editor;
        let speaks = matches!(message, Message::Move(..) | Message::Layer(_));
        self.follows_cursor = matches!(message, Message::Move(..) | Message::Toggle);
        match message {
            Message::Pointer(event) if event.type_() == "pointermove" || event.type_() == "pointerleave" => {
                return self.hover(&event);
            }
            Message::Pointer(event) => self.press(&event),
            Message::Move(across, down) => editor.move_cursor(across, down),
            Message::Toggle => tell(editor.toggle_at_cursor()),
            Message::Layer(by) => editor.change_layer(by),
            Message::Undo => editor.undo(),
            Message::Redo => editor.redo(),
            Message::HalfSteps => editor.pen.half_steps ^= true,
            Message::MirrorX => editor.pen.mirrors_x ^= true,
            Message::MirrorY => editor.pen.mirrors_y ^= true,
            Message::Zoom => self.is_zoomed ^= true,
            Message::Margins(across, down) => {
                editor.drawing().with_margins(across, down).into_iter().for_each(|drawing| editor.replace(drawing));
            }
            Message::Rename(name) => editor.rename(&name),
            Message::Open(drawing) => editor.open(drawing),
        }
        self.aim = None;
        if speaks {
            notice::announce(&at_cursor(&self.editor));
        }
        if !self.editor.is_drawing() {
            self.settled = self.editor.drawing().clone();
            self.is_kept = app::state().store().keep_draft(&self.editor);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        set_title(&text::editor_title());
        let (send, editor) = (context.link().callback(|message: Message| message), &self.editor);
        let pointer = send.reform(Message::Pointer);
        let on_key = |read: fn(&KeyboardEvent) -> Option<Message>| {
            context.link().batch_callback(move |key: KeyboardEvent| read(&key).inspect(|_| key.prevent_default()))
        };
        let class = classes!("sheet", self.is_zoomed.then_some("zoomed"), self.follows_cursor.then_some("steered"));
        html! {
            <div class="page wide editor">
                <div class="heading">
                    <h1>{text::editor_title()}</h1>
                    {link("", text::editor_to_gallery(), Page::Layouts)}
                </div>
                <div class="desk" data-repeats="" onkeydown={on_key(shortcut)}>
                    {tools::layers_and_undo(editor, self.is_zoomed, &send)}
                    <div {class} role="application" tabindex="0" aria-label={text::editor_sheet()}
                        aria-describedby="editor-keys" onkeydown={on_key(sheet_key)}>
                        <div onpointerdown={&pointer} onpointermove={&pointer} onpointerup={&pointer}
                            onpointercancel={&pointer} onpointerleave={&pointer}>
                            {canvas::picture(editor, self.aim, &self.picture)}
                        </div>
                    </div>
                    {tools::pen(&editor.pen, &send)}
                    {tools::pad(&send)}
                </div>
                <div class="side">
                    <Outcome drawing={self.settled.clone()} send={&send} />
                    if !self.is_kept { {paragraph("warning", text::editor_not_kept())} }
                    {tools::more(editor, &send)}
                </div>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let cursor = self.picture.cast::<Element>().and_then(|picture| picture.last_element_child());
        if let Some(cursor) = cursor.filter(|_| self.follows_cursor && self.is_zoomed) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            cursor.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }
}

impl EditorPage {
    fn press(&mut self, event: &PointerEvent) {
        let Some(picture) = self.picture.cast::<Element>() else { return };
        match event.type_().as_str() {
            "pointerdown" if event.is_primary() && event.button() == 0 => {
                let _ = picture.set_pointer_capture(event.pointer_id());
                self.editor.begin_stroke(canvas::point(&picture, self.editor.drawing(), event));
            }
            "pointerup" => self.editor.end_stroke().into_iter().for_each(tell),
            // A second finger, or the browser has taken this one to scroll with.
            _ => self.editor.cancel_stroke(),
        }
    }

    /// Whether there is anything new to draw.
    fn hover(&mut self, event: &PointerEvent) -> bool {
        let Some(picture) = self.picture.cast::<Element>() else { return false };
        let (pen, drawing) = (&self.editor.pen, self.editor.drawing());
        let (point, tiles) = (canvas::point(&picture, drawing, event), drawing.places.len());
        let is_aiming = event.type_() == "pointermove" && event.pointer_type() != "touch" && !self.editor.is_drawing();
        let aim = pen.tile_under(drawing, point).or_else(|| pen.gap_under(drawing, point)).filter(|_| is_aiming);
        if event.type_() == "pointermove" {
            self.editor.extend_stroke(point);
        }
        std::mem::replace(&mut self.aim, aim) != aim || self.editor.drawing().places.len() != tiles
    }
}

fn tell(mark: Mark) {
    match mark {
        Mark::Added(count) => notice::announce(&text::editor_added(count)),
        Mark::Removed(count) => notice::announce(&text::editor_removed(count)),
        Mark::NoRoom => notice::show(&text::editor_no_room()),
        Mark::TooManyTiles => notice::show(&text::editor_too_many(MAX_TILES)),
    }
}

fn at_cursor(editor: &Editor) -> String {
    let (drawing, cursor) = (editor.drawing(), editor.pen.cursor);
    let found = match drawing.tile_at(&cursor) {
        Some(tile) if tile == cursor => "tile",
        Some(_) => "part",
        None if cursor.z > 0 && drawing.is_held_up(&cursor) => "over",
        None => "empty",
    };
    let counted = |halves: i32| f64::from(halves) / 2.0 + 1.0;
    text::editor_cursor(counted(cursor.x), found, cursor.z + 1, counted(cursor.y))
}

fn sheet_key(key: &KeyboardEvent) -> Option<Message> {
    Some(match key.key().as_str() {
        _ if key.ctrl_key() || key.meta_key() || key.alt_key() => return None,
        "ArrowLeft" => Message::Move(-1, 0),
        "ArrowRight" => Message::Move(1, 0),
        "ArrowUp" => Message::Move(0, -1),
        "ArrowDown" => Message::Move(0, 1),
        " " | "Enter" if !key.repeat() => Message::Toggle,
        " " | "Enter" => Message::Move(0, 0),
        "PageUp" | "+" | "=" => Message::Layer(1),
        "PageDown" | "-" => Message::Layer(-1),
        _ => return None,
    })
}

fn shortcut(key: &KeyboardEvent) -> Option<Message> {
    match (letter(key).filter(|_| key.ctrl_key() || key.meta_key())?, key.shift_key()) {
        ('z', false) => Some(Message::Undo),
        ('z', true) | ('y', _) => Some(Message::Redo),
        _ => None,
    }
}
