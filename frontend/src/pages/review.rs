//! Looking back over a game of Mahjong: where it was lost, and what would have kept it.

use std::rc::Rc;

use frontend::{
    board::{Marks, names::spoken},
    browser::{json, set_title, storage::Storage, window},
    coach_client::{self, Dealt, Topic},
    library,
    route::{self, Seat},
    save::Save,
    settings::Settings,
    ui::{Plot, Point, button, paragraph},
};
use shared::{
    Game, Kind, Seed, Status,
    coach::{Review, TurningPoint},
    mahjong::{Mahjong, Move, Pair},
};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::past_board::PastBoard;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seed: Seed,
    pub layout: String,
}

#[component]
pub fn ReviewPage(Props { seed, layout }: &Props) -> Html {
    set_title("Review");
    let moves = window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned();
    let game = use_memo((*seed, layout.clone(), moves), |(seed, layout, moves)| {
        let found = library::find(layout).ok_or("This device does not have that game's layout.".to_owned())?;
        Mahjong::new(found, *seed).replay(moves).map_err(|error| format!("This address is damaged at {error}."))
    });
    // `None` while the coach thinks, and `Some(None)` if it could not be loaded.
    let review = use_state(|| None::<Option<Review>>);
    let step = use_state(|| 0);
    {
        let (game, review, step) = (game.clone(), review.clone(), step.clone());
        use_effect_with(Rc::as_ptr(&game), move |_| {
            let Ok(game) = &*game else { return };
            let places = game.position().layout().places().to_vec();
            let dealt = json::write(&Dealt { places, seed: game.seed(), moves: game.notation(), difficulty: None });
            spawn_local(async move {
                let answer: Option<Review> = coach_client::ask(Topic::Review, &dealt).await;
                step.set(
                    answer.as_ref().and_then(|review| review.turning_point.as_ref()).map_or(0, |at| at.number - 1),
                );
                review.set(Some(answer));
            });
        });
    }
    let body = match (&*game, &*review) {
        (Err(cause), _) => paragraph("", cause.clone()),
        (_, None) => paragraph("soft", "The coach is going through the game…"),
        (_, Some(None)) => paragraph("", "The coach could not be loaded. Check your connection, and reload."),
        (Ok(game), Some(Some(review))) => findings(game, layout, review, &step),
    };
    html! { <div class="page wide"><h1>{"Review"}</h1>{body}</div> }
}

fn findings(game: &Mahjong, layout: &str, review: &Review, step: &UseStateHandle<usize>) -> Html {
    let moves = game.standing_moves();
    let after = |count: usize| game.restarted().replay(&Mahjong::write(&moves[..count.min(moves.len())])).ok();
    let (Some(shown), Some(now)) = (after(**step), review.steps.get(**step)) else { return Html::default() };
    let elemental = Settings::load().shows_elemental();
    let turning = review.turning_point.as_ref();

    let (marks, caption) = match (turning.filter(|at| at.number == **step + 1), moves.get(**step)) {
        (Some(at), _) => (
            Marks { hint: at.instead, mistake: Some(at.played), ..Marks::default() },
            "Red, dotted: the pair taken. Green, dashed: one that keeps the board.",
        ),
        (None, Some(&Move::Pair(pair))) => (Marks { hint: Some(pair), ..Marks::default() }, "The next pair is marked."),
        (None, Some(_)) => (Marks::default(), "A shuffle came next."),
        (None, None) => (Marks::default(), "The game ended here."),
    };
    let standing = match now.winnable {
        Some(true) => "can be won",
        Some(false) => "cannot be won",
        None => "too deep to be sure",
    };
    let name = |at: &TurningPoint, pair: Pair| {
        after(at.number - 1).map(|game| spoken(game.position().picture(pair.ids()[0]), elemental)).unwrap_or_default()
    };
    let (headline, words) = match turning {
        Some(at) => (
            match at.lost_by == at.number {
                true => format!("The board was lost at move {}.", at.number),
                false => format!("The board was lost between moves {} and {}.", at.number, at.lost_by),
            },
            match at.instead.map(|pair| (name(at, at.played), name(at, pair))) {
                Some((played, instead)) if played == instead => {
                    format!("Pairing the {played} another way would have kept it winnable.")
                }
                Some((played, instead)) => {
                    format!("You paired the {played}. Pairing the {instead} would have kept it winnable.")
                }
                None => format!("You took the {} from a board that could still be won.", name(at, at.played)),
            },
        ),
        None if game.status() == Status::Won => {
            ("You cleared the board.".into(), "The plot shows where it was closest.".into())
        }
        None if review.steps.last().is_some_and(|last| last.winnable == Some(true)) => {
            ("The board could still be won.".into(), "No move that stands had lost it.".into())
        }
        None => ("The coach could not decide.".into(), "This board is too deep to prove won or lost.".into()),
    };

    let points = review.steps.iter().enumerate().map(|(number, step)| Point {
        x: number as i64,
        y: step.risk.into(),
        label: format!("After move {number}: {}%", step.risk),
    });
    let oninput = {
        let step = step.clone();
        move |event: InputEvent| step.set(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    };
    let retry = |label, from: usize| {
        let seat = Seat::Deal(Kind::Mahjong, game.seed(), layout.into());
        let mut save = Save::uncounted(Kind::Mahjong, game.seed(), layout);
        save.moves = Mahjong::write(&moves[..from]);
        let go = move |_| {
            Storage::Local.set(&Save::key(&seat), &save);
            route::go(&seat.to_string());
        };
        button("button primary", label, go.into())
    };
    let position = format!("After move {}: {standing}, risk {}%.", **step, now.risk);
    html! {
        <div class="review">
            <section class="card">
                <h2>{headline}</h2>
                {paragraph("", words)}
                {match turning {
                    Some(at) => retry("Try again from there", at.number - 1),
                    None if game.status() != Status::Won => retry("Play on from there", moves.len()),
                    None => retry("Play this deal again", 0),
                }}
                {paragraph("small", "That game will not be counted.")}
            </section>
            <div class="review-board"><PastBoard position={Rc::new(shown.position().clone())} {marks} /></div>
            <section class="card">
                <h2>{"Risk by move"}</h2>
                <Plot description="The risk of a dead end after each move. The slider reads out each value."
                    points={points.collect::<Vec<_>>()} top=100 marked={Some(**step)}
                    y_labels={["0%", "100%"].map(String::from)} x_labels={["Deal".into(), format!("Move {}", moves.len())]} />
                <input type="range" aria-label="Move" aria-valuetext={position.clone()} min="0" max={moves.len().to_string()}
                    value={step.to_string()} {oninput} />
                <p class="small position">{position}<br />{caption}</p>
            </section>
        </div>
    }
}
