//! What is timed. A timed task prints a line for each call: its answer, a tab, and the microseconds that it took.

use std::hint::black_box;

use shared::{
    Difficulty, Draws, Game, Status,
    coach::{
        self, BoardRequest, PredictorKind, Table, Verdict, Work,
        fair::{BROWSER_WORK, View, advise},
        review::Reviewer,
    },
    mahjong::{self, Mahjong, Position, layouts},
    merge::{self, Merge},
};

use crate::{boards, host::micros, requests};

pub fn run(task: &str, seed: u32, positions: &str) -> String {
    let draws = &mut Draws::new(u128::from(seed).into());
    let lines: Vec<String> = match task {
        "make-deals" => (0..5000).map(|_| write(&boards::random_deal(layouts::turtle(), draws))).collect(),
        "make-mid-games" => (0..5000).map(|_| write(&boards::mid_game(layouts::turtle(), draws))).collect(),
        "make-rounds" => vec![requests::rounds(draws).to_string()],
        "make-games" => vec![requests::games(positions).to_string()],
        "make-layouts" => vec![crate::layouts::mah_list(draws)],
        "solve" => read(positions).map(|position| solve(&position)).collect(),
        "analyze-board" => read(positions).take(1000).map(|position| analyze(&(&position).into())).collect(),
        "analyze-costly" => costly_boards(draws).iter().map(analyze).collect(),
        "fair-board" => read(positions).take(300).map(|position| analyze(&fair(&(&position).into()))).collect(),
        "fair-costly" => costly_boards(draws).iter().map(|request| analyze(&fair(request))).collect(),
        "advise" => (0..3).flat_map(|_| coached_turtle(draws)).collect(),
        "analyze-merge" => (0..10).flat_map(|_| coached_merge(draws)).collect(),
        "pick-seed" => layouts::all().flat_map(|(_, layout)| [(); 20].map(|()| pick_seed(&layout, draws))).collect(),
        "review-start" => (0..10).map(|_| review(draws, 1)).collect(),
        "review" => (0..10).map(|_| review(draws, usize::MAX)).collect(),
        "replay-merge" => (0..3000).map(|_| replay_merge(draws)).collect(),
        "deal" => (0..3000).map(|_| deal(draws)).collect(),
        _ => crate::layouts::run(task, draws).unwrap_or_else(|| panic!("there is no task called {task}")),
    };
    lines.concat()
}

pub fn timed<T, A: ToString>(call: impl FnOnce() -> T, answer: impl FnOnce(T) -> A) -> String {
    let start = micros();
    let result = black_box(call());
    let taken = micros() - start;
    format!("{}\t{taken:.2}\n", answer(result).to_string())
}

fn write(position: &Position) -> String {
    let face = |id| if position.present().contains(id) { position.picture(id).face().to_string() } else { ".".into() };
    format!("fresh\t{}\n", (0..position.shape().places().len()).map(face).collect::<Vec<_>>().join(" "))
}

fn read(positions: &str) -> impl Iterator<Item = Position> {
    let rows = positions.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('\t'));
    rows.map(|(_, row)| row.split(' ').map(|face| face.parse().ok()).collect::<Vec<_>>())
        .map(|faces| Position::from_faces(layouts::turtle(), &faces).expect("a row has a face for each place"))
}

fn solve(position: &Position) -> String {
    timed(
        || coach::solve(&Table::from(position), &mut Work::UNLIMITED.clone()),
        |verdict| if verdict == Verdict::Lost { "unsolvable" } else { "solvable" },
    )
}

/// From the request's JSON to the reply's, as the endpoint does it.
fn analyze(request: &BoardRequest) -> String {
    let body = serde_json::to_string(request).expect("a request is JSON");
    let call = || {
        let analysis = coach::analyze_board(&serde_json::from_str(&body).ok()?).ok()?;
        Some((analysis.winnable, serde_json::to_string(&analysis).ok()?))
    };
    timed(call, |reply| reply.expect("the board is valid").0.map_or("undecided", |_| "decided"))
}

fn fair(request: &BoardRequest) -> BoardRequest {
    BoardRequest { peek: Some(false), ..request.clone() }
}

fn coached_turtle(draws: &mut Draws) -> Vec<String> {
    let mut game = Mahjong::new(layouts::turtle(), draws.seed());
    let mut lines = vec![];
    while game.status() == Status::Playing {
        let before = game.clone();
        let follow = |advice: coach::fair::Advice| {
            let pair = advice.suggestion().expect("a game in play has a pair").pair;
            game.play(mahjong::Move::Pair(pair)).expect("the advice is legal");
            pair
        };
        lines.push(timed(|| advise(&View::from(&before), BROWSER_WORK), follow));
    }
    lines
}

fn costly_boards(draws: &mut Draws) -> Vec<BoardRequest> {
    let predictors = PredictorKind::ALL.iter().cycle().take(10);
    let kinds = predictors.flat_map(|&predictor| boards::Block::COSTLY.map(|block| (Some(predictor), block)));
    kinds.map(|(predictor, block)| BoardRequest { predictor, ..block.deal(draws) }).collect()
}

fn coached_merge(draws: &mut Draws) -> Vec<String> {
    let mut game = Merge::new(draws.seed());
    let mut lines = vec![];
    while game.status() == Status::Playing {
        let board = *game.board();
        let follow = |analysis: coach::MergeAnalysis| {
            let best = analysis.best.expect("a game in play has a move");
            game.play(merge::Move::Slide(best)).expect("the advice is legal");
            best
        };
        lines.push(timed(|| coach::analyze_merge(&board), follow));
    }
    lines
}

fn pick_seed(layout: &std::sync::Arc<mahjong::Layout>, draws: &mut Draws) -> String {
    let entropy = draws.seed();
    timed(|| coach::pick_deal(layout, Difficulty::Hard, entropy.into()), |deal| deal)
}

fn review(draws: &mut Draws, steps: usize) -> String {
    let game = boards::careful_game(Mahjong::new(layouts::turtle(), draws.seed()), draws);
    let review = || {
        let mut reviewer = Reviewer::new(&game);
        for _ in (0..steps).take_while(|_| reviewer.step()) {}
        reviewer.review()
    };
    timed(review, |review| review.moments.len())
}

/// Replays a whole game of random moves from its text. The answer is how many moves it had.
fn replay_merge(draws: &mut Draws) -> String {
    let seed = draws.seed();
    let mut game = Merge::new(seed);
    while game.status() == Status::Playing {
        let legal = game.legal_moves();
        game.play(legal[draws.below(legal.len())]).expect("the move is legal");
    }
    let moves = game.notation();
    timed(
        || shared::Setup::new(shared::Puzzle::Merge, seed).replay(&moves),
        |replay| replay.expect("it was played").tally().move_count,
    )
}

fn deal(draws: &mut Draws) -> String {
    let (layout, seed) = (layouts::turtle(), draws.seed());
    timed(|| Mahjong::new(layout, seed), |game| game.position().present().len())
}
