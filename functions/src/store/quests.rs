//! Progress on quests, by day and by week.

use std::ops::Range;

use shared::{
    Date,
    api::Period,
    quest::{QUESTS, Quest},
};

use super::{
    Statement,
    results::{CREDITED, Counting},
    sql,
};

/// SQL for a property of the quest whose id is in `column`.
fn look_up(column: &str, property: fn(&Quest) -> String) -> String {
    let cases: String = QUESTS.iter().map(|quest| format!(" WHEN '{}' THEN {}", quest.id, property(quest))).collect();
    format!("CASE {column}{cases} END")
}

fn target(column: &str) -> String {
    look_up(column, |quest| quest.target.to_string())
}

/// A guest's progress is not written: it stays in the guest's games until a sign-in adds those.
pub(super) fn add(counting: &Counting) -> Statement {
    let games = counting.games;
    let first_day = look_up("step.key", |quest| if quest.period == Period::Daily { "date" } else { "week" }.into());
    let (step_target, target) = (target("step.key"), target("quest"));
    sql!(
        "INSERT INTO quests
         SELECT players.id, {first_day}, step.key, min(sum(step.value), {step_target})
         FROM games JOIN players ON players.id = {CREDITED}, json_each(games.quests) AS step
         WHERE {games} AND counted AND NOT guest AND {step_target} IS NOT NULL GROUP BY 1, 2, 3
         ON CONFLICT DO UPDATE SET current = min(current + excluded.current, {target}) WHERE current < {target}",
        counting.key,
        counting.heir,
    )
}

/// Selects `QuestEntry` rows.
pub fn between(player: &str, dates: &Range<Date>) -> Statement {
    sql!(
        "SELECT quest AS id, date, current FROM quests WHERE player = ?1 AND date >= ?2 AND date < ?3
         ORDER BY date DESC",
        player,
        dates.start,
        dates.end,
    )
}

pub fn points(player: &str) -> Statement {
    let (points, target) = (look_up("quest", |quest| quest.points.to_string()), target("quest"));
    sql!("SELECT sum({points}) AS number FROM quests WHERE player = ?1 AND current >= {target}", player)
}
