//! Four slides that teach Arithmetic Merge, on the real board.

use frontend::{
    board::{Slide, sums_in_words},
    ui::{button, paragraph},
};
use shared::merge::{Board, COLUMNS, Direction, Tile};
use yew::prelude::*;

use crate::input::MergeInput;

/// A row of tiles, what to do with it, and what that showed.
const LESSONS: [(&str, &str, &str); 4] = [
    (". 4 . + . 3", "Swipe left, or press ←.", "A number, a sign and a number become their result."),
    (". 5 . . 5", "Slide these two fives together.", "Equal numbers do not merge. They need a sign between them."),
    (". 9 - 4", "Now slide to the right.", "Whichever way you slide, it is left minus right, or top minus bottom."),
    (". 60 . + . 7", "One more.", "67 wins. Two new tiles arrive with every slide, so keep some room."),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_done: Callback<()>,
}

pub struct Introduction {
    lesson: usize,
    slide: Option<Slide>,
}

impl Introduction {
    fn start(&self) -> Board {
        let mut board = Board::EMPTY;
        for (column, word) in LESSONS[self.lesson].0.split(' ').enumerate() {
            Tile::parse(word).inspect(|&tile| board.set(2 * COLUMNS + column, tile));
        }
        board
    }
}

impl Component for Introduction {
    /// A slide, or the button that goes on.
    type Message = Option<Direction>;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { lesson: 0, slide: None }
    }

    fn update(&mut self, context: &Context<Self>, direction: Option<Direction>) -> bool {
        match (self.slide, direction) {
            (None, Some(direction @ (Direction::Left | Direction::Right))) => {
                self.slide = Some(Slide { before: self.start(), direction });
            }
            (None, _) => {}
            (Some(_), _) if self.lesson + 1 == LESSONS.len() => context.props().on_done.emit(()),
            (Some(_), _) => *self = Self { lesson: self.lesson + 1, slide: None },
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (_, task, moral) = LESSONS[self.lesson];
        let board = self.slide.and_then(|slide| slide.before.slid(slide.direction)).unwrap_or_else(|| self.start());
        let sums = self.slide.map(|slide| sums_in_words(&slide.trace().sums)).unwrap_or_default();
        let next = if self.lesson + 1 == LESSONS.len() { "Start playing" } else { "Next" };
        html! {
            <div class="table introduction">
                <div class="bar">
                    <div class="title">
                        <h1>{"Make 67"}</h1>
                        {paragraph("", format!("Step {} of {}", self.lesson + 1, LESSONS.len()))}
                    </div>
                    {button("button quiet", "Skip", context.props().on_done.reform(|_| ()))}
                </div>
                <div class="stage"><MergeInput {board} slide={self.slide} on_slide={context.link().callback(Some)} /></div>
                <div class="lesson">
                    <div role="status">
                        {paragraph("sums", sums)}
                        {paragraph("", if self.slide.is_some() { moral } else { task })}
                    </div>
                    <button type="button" class="button primary" disabled={self.slide.is_none()}
                        onclick={context.link().callback(|_| None)}>{next}</button>
                </div>
            </div>
        }
    }
}
