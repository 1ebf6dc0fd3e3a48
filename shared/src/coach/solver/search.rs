//! Searches the splits, learning from every failure.
//!
//! A stuck lane names its own cause: the ruled-out splits that would have let one more tile go. One of them has to be
//! allowed in any win, so the set is a clause, and the search is conflict-driven clause learning with scans as propagation.

use super::Verdict;
use super::lanes::{self, ones};
use super::scan::Scan;
use super::splits::{Split, Splits};
use crate::coach::dice::Dice;

/// The last lane of a probe assumes nothing.
const PLAIN_LANE: usize = 127;
const MAX_CLAUSES: usize = 1024;
/// Playouts cost several probes, so they are tried only at every few decisions.
const DECISIONS_A_PLAYOUT: u64 = 6;
const CONFLICTS_A_RESTART: u64 = 16;
/// How much more each conflict counts than the one before.
const RECENCY: f32 = 1.05;

/// A set of ruled-out splits, of which every win uses one.
type Clause = Splits;

struct Step {
    split: Split,
    /// The earlier steps that force this one. A decision has none.
    cause: Splits,
}

pub struct Search<'a> {
    scan: &'a mut Scan,
    /// The splits that are still possible. Every quad keeps at least one.
    open: Splits,
    /// The splits ruled out, in order.
    trail: Vec<Step>,
    /// For each decision, the length of the trail and the open splits just before it.
    decisions: Vec<(usize, Splits)>,
    clauses: Vec<Clause>,
    /// How often, and how lately, each quad took part in a conflict.
    activity: Vec<f32>,
    bump: f32,
    /// The way that each quad last had, in a decision or in the playout that got furthest.
    preferred: Splits,
    dice: Dice,
}

impl<'a> Search<'a> {
    pub fn new(scan: &'a mut Scan) -> Self {
        Self {
            open: scan.splits(),
            trail: Vec::new(),
            decisions: Vec::new(),
            clauses: Vec::new(),
            activity: vec![0.0; scan.whole],
            bump: 1.0,
            preferred: Splits::default(),
            dice: Dice::new(0),
            scan,
        }
    }

    pub fn run(mut self, budget: u64) -> Verdict<Splits> {
        let (mut decisions, mut conflicts, mut restart) = (0, 0, CONFLICTS_A_RESTART);
        while self.scan.work < budget {
            let settled = match self.propagate() {
                Ok(settled) => settled,
                Err(conflict) => {
                    if !self.learn(conflict) {
                        return Verdict::Lost;
                    }
                    conflicts += 1;
                    continue;
                }
            };
            if settled && self.open.undecided() == 0 {
                return Verdict::Won(self.open);
            }
            // The first playouts usually win, so they do not wait until there is nothing more to rule out.
            if !settled && decisions > 0 {
                continue;
            }
            if conflicts >= restart {
                restart = conflicts + CONFLICTS_A_RESTART + conflicts / 8;
                self.backtrack(0);
            }
            if decisions % DECISIONS_A_PLAYOUT == 0 {
                match self.scan.playouts(&self.open) {
                    Ok(won) => return Verdict::Won(won),
                    Err(furthest) => self.prefer(furthest),
                }
            }
            decisions += 1;
            if settled {
                self.decide();
            }
        }
        Verdict::Unknown
    }

    fn prefer(&mut self, splits: Splits) {
        self.preferred = (self.preferred - Splits::of(splits.quads())) | splits;
    }

    /// Gives the busiest undecided quad its preferred way, or else any that is open.
    fn decide(&mut self) {
        let busiest = ones(self.open.undecided()).max_by(|&a, &b| self.activity[a].total_cmp(&self.activity[b]));
        let Some(quad) = busiest else { return };
        let open = self.open & Splits::of(1 << quad);
        let any_open = open.iter().cycle().nth(self.dice.below(6));
        let Some(split) = (open & self.preferred).iter().next().or(any_open) else { return };
        self.prefer(split.into());
        self.decisions.push((self.trail.len(), self.open));
        (open - split.into()).iter().for_each(|other| self.push(other, Splits::default()));
    }

    fn push(&mut self, split: Split, cause: Splits) {
        self.open.remove(split);
        self.trail.push(Step { split, cause });
    }

    fn backtrack(&mut self, depth: usize) {
        if let Some(&(length, open)) = self.decisions.get(depth) {
            self.trail.truncate(length);
            self.decisions.truncate(depth);
            self.open = open;
        }
    }

    /// One round of ruling out what the clauses and the probes forbid. Returns whether the probes found nothing.
    fn propagate(&mut self) -> Result<bool, Clause> {
        while self.apply_clauses()? {}
        let (before, mut unprobed) = (self.open, self.open.undecided());
        loop {
            self.probe(&mut unprobed)?;
            if unprobed == 0 {
                return Ok(self.open == before);
            }
        }
    }

    /// Narrows each quad that is a clause's last hope. Returns whether any changed.
    fn apply_clauses(&mut self) -> Result<bool, Clause> {
        let before = self.open;
        self.scan.work += self.clauses.len() as u64 / 4;
        for index in 0..self.clauses.len() {
            let clause = self.clauses[index];
            let hopes = (clause & self.open).quads();
            if hopes == 0 {
                return Err(clause);
            }
            if hopes & (hopes - 1) == 0 {
                for split in ((self.open & Splits::of(hopes)) - clause).iter() {
                    self.push(split, clause - Splits::of(hopes));
                }
            }
        }
        Ok(self.open != before)
    }

    /// Tries each open split of as many of `quads` as fit in a lane of its own, and rules out those that stick.
    fn probe(&mut self, quads: &mut u128) -> Result<(), Clause> {
        self.scan.allow(&self.open);
        let mut probed = [0u8; PLAIN_LANE / 3];
        let mut used = 0u128;
        for (turn, quad) in ones(*quads).take(probed.len()).enumerate() {
            let own = self.open.ways(quad);
            let own = [0, 1, 2].map(|way| u128::from(own[way]) << (3 * turn + way));
            used |= own[0] | own[1] | own[2];
            self.scan.force(quad, own.map(lanes::lanes));
            probed[turn] = quad as u8;
            *quads &= *quads - 1;
        }
        let stuck = !lanes::bits(self.scan.run());
        if stuck == 0 {
            return Ok(());
        }

        // What was ruled out before the first decision stays so, and needs no mention.
        let root = self.decisions.first().map_or(self.open, |&(_, open)| open);
        let mut wanted = [(Split { quad: 0, way: 0 }, 0); 144];
        let mut count = 0;
        for split in (root - self.open).iter() {
            wanted[count] = (split, lanes::bits(self.scan.wanting(split)));
            count += usize::from(wanted[count].1 != 0);
            self.scan.work += 1;
        }
        let cause = |lane: usize| {
            let mut cause = Splits::default();
            wanted[..count]
                .iter()
                .filter(|(_, lanes)| lanes >> lane & 1 == 1)
                .for_each(|&(split, _)| cause.insert(split));
            cause
        };
        if stuck >> PLAIN_LANE == 1 {
            return Err(cause(PLAIN_LANE));
        }
        for lane in ones(stuck & used) {
            let split = Split { quad: usize::from(probed[lane / 3]), way: lane % 3 };
            let quad = Splits::of(1 << split.quad);
            let cause = cause(lane) - quad;
            self.activity[split.quad] += self.bump;
            if self.open.undecided() >> split.quad & 1 == 0 {
                return Err(cause | (quad - self.open));
            }
            self.push(split, cause);
        }
        Ok(())
    }

    /// Traces a conflict back until one quad alone holds its latest part, keeps that clause, and returns to the first
    /// decision at which it bites. Returns false when the conflict depends on no decision, so the board is lost.
    fn learn(&mut self, mut clause: Clause) -> bool {
        let depth_of = |decisions: &[(usize, Splits)], splits: Splits| {
            decisions.iter().take_while(|(_, open)| (splits & *open).quads() != 0).count()
        };
        let mut involved = clause.quads();
        let latest = loop {
            let depth = depth_of(&self.decisions, clause);
            if depth == 0 {
                return false;
            }
            let latest = (clause & self.decisions[depth - 1].1).quads();
            if latest & (latest - 1) == 0 {
                break latest;
            }
            while let Some(Step { split, cause }) = self.trail.pop() {
                if clause.contains(split) {
                    clause.remove(split);
                    clause |= cause;
                    involved |= cause.quads();
                    break;
                }
            }
        };
        clause = clause & self.decisions[0].1;
        self.backtrack(depth_of(&self.decisions, clause - Splits::of(latest)));
        if self.clauses.len() == MAX_CLAUSES {
            self.clauses.drain(..MAX_CLAUSES / 2);
        }
        self.clauses.push(clause);

        ones(involved).for_each(|quad| self.activity[quad] += self.bump);
        self.bump *= RECENCY;
        if self.bump > 1e20 {
            self.activity.iter_mut().for_each(|activity| *activity /= self.bump);
            self.bump = 1.0;
        }
        true
    }
}
