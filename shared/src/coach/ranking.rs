//! Puts the legal pairs of a position in order, best first.

use super::{
    order,
    predictor::Predictor,
    solver::{Solution, Verdict, Work, solve},
    table::{Choice, Table},
};

/// The most pairs that are listed. No deal of 36 faces has more, but 288 free tiles of one face would have 41,328.
pub const MAX_LISTED_MOVES: usize = 1024;
/// The most pairs that get a search and an estimate of their own.
const MAX_STUDIED: usize = 64;

/// What a ranking may spend, over all its pairs.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub work: Work,
    pub games: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Ranked {
    pub choice: Choice,
    pub winnable: Option<bool>,
    pub risk: f64,
}

/// `verdict` and `risk` are the position's own. When it is won, so is the first pair.
pub(super) fn rank(
    table: &Table,
    verdict: &Verdict,
    risk: f64,
    predictor: &dyn Predictor,
    mut effort: Effort,
) -> Vec<Ranked> {
    let mut solutions: Vec<Solution> = vec![];
    let mut choices: Vec<Choice> = table.choices().take(MAX_LISTED_MOVES).collect();
    if let Verdict::Won(solution) = verdict {
        solutions.push(solution.clone());
        if choices.len() == MAX_LISTED_MOVES && !choices.iter().any(|own| own.safe || solution.contains(own.pair)) {
            choices[0] = Choice { pair: solution.moves(table)[0], safe: false };
        }
    }

    let needs_study = |choice: &Choice| !(choice.safe && predictor.assumes_safe_pairs());
    let studied = choices.iter().filter(|choice| needs_study(choice)).count().min(MAX_STUDIED);
    let mut studies_left = studied;
    let rate = |choice: Choice| {
        let mut winnable = match verdict {
            Verdict::Won(_) if !choice.safe => {
                solutions.iter().any(|known| known.contains(choice.pair)).then_some(true)
            }
            _ => verdict.winnable(),
        };
        if studies_left == 0 || !needs_study(&choice) {
            return Ranked { choice, winnable, risk };
        }
        let after = table.after(choice.pair);
        if winnable.is_none() && !solutions.is_empty() {
            // Most searches are short, so each may take several even shares.
            let share = 4 * effort.work.0 / (studies_left as u64 + 3);
            let verdict = effort.work.lend(share, |work| solve(&after, work));
            winnable = verdict.winnable();
            if let Verdict::Won(solution) = verdict {
                solutions.push(solution.with(choice.pair));
            }
        }
        studies_left -= 1;
        Ranked { choice, winnable, risk: predictor.dead_end_probability(&after, winnable, effort.games / studied) }
    };
    let mut ranked: Vec<Ranked> = choices.into_iter().map(rate).collect();

    // A solution found for a later pair may prove an earlier one.
    for unknown in ranked.iter_mut().filter(|own| own.winnable.is_none()) {
        unknown.winnable = solutions.iter().any(|known| known.contains(unknown.choice.pair)).then_some(true);
    }
    order::sort(&mut ranked, |own| {
        let doubt = own.winnable.map_or(1, |winnable| if winnable { 0 } else { 2 });
        order::fraction(f64::from(4 * doubt + 2 * u8::from(!own.choice.safe)) + own.risk)
    });
    ranked
}
