//! Counting games: each once when it is finished, and a guest's again for the account that takes them in.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use shared::{
    api::{GameResult, Outcome},
    quest::QUESTS,
    score::{Ending, sort_key},
};

use super::{Statement, boards, flag, players, quests, sql, statistics};

/// Some finished games, and whose they count as.
pub(super) struct Counting<'a> {
    /// A condition on `games`, in terms of `?1`.
    pub games: &'a str,
    pub key: Value,
    /// The player to credit, as `?2`. Without one it is each game's owner at that moment, so a finish can race a sign-in.
    pub heir: Option<&'a str>,
}

pub(super) const CREDITED: &str = "coalesce(?2, games.player)";

/// Another attempt by player `?2`, or else by the owner, at the same daily as the row of `games`.
const OTHER_ATTEMPT: &str = "SELECT 1 FROM games AS other WHERE games.mode = 'daily' AND other.mode = 'daily' \
    AND other.player = coalesce(?2, games.player) AND other.date = games.date AND other.game = games.game";

/// The one part of a result that the moves alone do not decide.
#[derive(Deserialize)]
pub struct Consumed {
    #[serde(deserialize_with = "flag")]
    pub assisted: bool,
}

/// One batch. Its first statement consumes the game and gives `Consumed`, or fails if that has been done before.
pub fn finish(id: &str, moves: &str, ending: &Ending, result: &GameResult) -> Vec<Statement> {
    let steps = QUESTS.iter().map(|quest| (quest.id, quest.advance(ending, result)));
    let steps: BTreeMap<_, _> = steps.filter(|&(_, step)| step > 0).collect();
    let counted = result.outcome != Outcome::Abandoned || result.move_count > 0;
    let consume = sql!(
        "UPDATE games SET finishes = finishes + 1, moves = ?3, move_count = ?4, assisted = assisted OR ?5,
             finished_at = ?6, outcome = ?7, score = ?8, sort = ?9, seconds = ?10, ranked = ?11, unranked_reason = ?12,
             progress = ?13, played_ms = ?14, quests = ?15,
             counted = ?16 AND NOT (?7 = 'won' AND EXISTS ({OTHER_ATTEMPT} AND other.outcome = 'won'))
         WHERE id = ?1 RETURNING assisted",
        id,
        None::<&str>,
        moves,
        result.move_count,
        result.assisted,
        result.finished_at,
        result.outcome,
        result.score,
        result.score.map(|score| sort_key(ending.game, score.into())),
        result.seconds,
        result.ranked,
        result.unranked_reason,
        ending.tally.progress,
        ending.own_ms(),
        serde_json::to_string(&steps).ok(),
        counted,
    );
    let game = Counting { games: "games.id = ?1", key: id.into(), heir: None };
    let additions = [
        counted.then(|| statistics::add(&game)),
        result.ranked.then(|| boards::add(&game)),
        (!steps.is_empty()).then(|| quests::add(&game)),
    ];
    [consume].into_iter().chain(additions.into_iter().flatten()).collect()
}

/// One batch that takes a guest into an account. It ends by deleting the guest, so a second run finds nothing to move.
pub fn absorb(guest: &str, account: &str) -> Vec<Statement> {
    let games = Counting { games: "games.player = ?1", key: guest.into(), heir: Some(account) };
    vec![
        sql!(
            "UPDATE games SET counted = 0
             WHERE player = ?1 AND outcome = 'won' AND EXISTS ({OTHER_ATTEMPT} AND other.outcome = 'won')",
            guest,
            account
        ),
        statistics::add(&games),
        boards::add(&games),
        quests::add(&games),
        sql!("UPDATE games SET player = ?2 WHERE player = ?1", guest, account),
        sql!(
            "UPDATE games INDEXED BY games_unfinished SET assisted = 1
             WHERE player = ?1 AND finished_at IS NULL AND NOT assisted
             AND EXISTS ({OTHER_ATTEMPT} AND other.number < games.number)",
            account,
            account
        ),
        sql!("UPDATE players SET pro = 1 WHERE id = ?2 AND (SELECT pro FROM players WHERE id = ?1)", guest, account),
        players::delete(guest),
    ]
}
