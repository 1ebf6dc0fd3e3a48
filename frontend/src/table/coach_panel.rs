//! The coach's panel, beside or under the board, and the hint's line.

use shared::{Kind, Status};
use yew::prelude::*;

use super::games::Scene;
use crate::{
    coach::{
        ask_for_words,
        questions::{CanBeWon, Played},
    },
    input::Considered,
    text,
    ui::paragraph,
};

pub fn panel(scene: &Scene) -> Html {
    let game = &scene.active.game;
    let is_playing = scene.active.is_running() && game.tally.status == Status::Playing;
    // The last words stay, fading, until the next come: that is within a frame or two, and would be a flicker.
    let advice = scene.advice.latest().filter(|_| is_playing && scene.active.shows_advice());
    let is_busy = is_playing && scene.advice.is_waiting();
    let mut words = match advice {
        Some(advice) => scene.tip().unwrap_or(&advice.suggestion).words.clone(),
        None if !is_playing => text::coach_no_move(),
        None if is_busy => text::coach_looking(),
        None => text::coach_failed(),
    };
    if let Considered::Pair(_) = **scene.considered {
        words = [words, text::coach_choose_again()].join(" ");
    }
    // Advice is on show only once the game is marked assisted, so the same goes for a look under the tiles.
    let can_peek = advice.is_some() && game.save.setup.puzzle.kind() == Kind::Mahjong;
    html! {
        <section class={if is_busy { "coach stale" } else { "coach" }} aria-label={text::tool_coach()}
            aria-busy={is_busy.then_some("true")}>
            <h2>{text::tool_coach()}</h2>
            <div role="status">
                {paragraph("outlook", advice.map(|advice| advice.outlook.clone()).unwrap_or_default())}
                {paragraph("tip", words)}
            </div>
            if let Some(chance) = advice.and_then(|advice| advice.chance) {
                <progress aria-hidden="true" max="100" value={chance.to_string()} />
            }
            if can_peek {
                <Peek key={game.save.id.as_str()} moves={game.save.moves.clone()} />
            }
        </section>
    }
}

/// Without the panel, a hint is said in the line under the board.
pub fn hint(scene: &Scene) -> Option<Html> {
    let is_previewing = matches!(**scene.considered, Considered::Slide(_));
    let advice = scene.shown_advice().filter(|_| !scene.active.coach && !is_previewing)?;
    Some(html! { <p class="tip">{&advice.suggestion.words}{" "}<b>{&advice.outlook}</b></p> })
}

#[derive(PartialEq, Properties)]
struct PeekProps {
    moves: String,
}

/// Asks the exact solver about the board on the table. The answer takes the question's place, and keeps its focus.
#[component]
fn Peek(PeekProps { moves }: &PeekProps) -> Html {
    // The moves that were asked about, and the answer.
    let heard = use_state(|| None::<(String, String)>);
    let answer = heard.as_ref().filter(|(asked, _)| asked == moves).map(|(_, answer)| answer);
    let say = heard.setter();
    let onclick = move |_| {
        let (site, say) = (crate::app::state(), say.clone());
        let Some(save) = site.active().map(|active| &active.game.save) else { return };
        let asked = save.moves.clone();
        let hear =
            move |words: Option<String>| say.set(Some((asked.clone(), words.unwrap_or_else(text::notice_hint_failed))));
        ask_for_words(&CanBeWon(Played::new(&save.setup, &save.moves)), hear.into());
    };
    html! {
        <button type="button" class="peek" aria-live="polite" {onclick}>
            if let Some(answer) = answer {
                {answer}
            } else {
                <u>{text::peek_question()}</u>{" "}<small>{text::peek_warning()}</small>
            }
        </button>
    }
}
