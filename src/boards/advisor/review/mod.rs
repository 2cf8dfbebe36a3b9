//! Where a game went wrong.
//!
//! A [`Reviewer`] first takes a quick look at every position, from the last back to the first, so
//! that each proof reaches the moves before it. Then it searches more deeply where the value
//! changes, and most of all around the turning point. Last it plays out the forced wins.

mod course;
mod doubt;
mod finding;
mod last_chance;
mod lines;
mod summary;
#[cfg(test)]
mod tests;
mod verdict;

use std::collections::BTreeMap;

pub use last_chance::last_chance;
pub use summary::Review;
pub use verdict::{Grade, Verdict};

use self::course::{LosersMoves, Swing};
use self::finding::{Finding, Played};
use self::verdict::INACCURACY;
use super::deed::Sequence;
use crate::boards::basics::{Budget, Outcome, Player, Spot, Value, Worth};
use crate::boards::position::Position;
use crate::boards::rules::Rules;

/// The work of the quick look at a whole game, and the bounds on each position's share of it.
const QUICK_WORK: u64 = 700_000;
const LEAST_QUICK_WORK: u64 = 4_000;
const MOST_QUICK_WORK: u64 = 16_000;
/// The work of all the deeper searches together, and the most for one of them.
const DEEP_WORK: u64 = 3_200_000;
const MOST_DEEP_WORK: u64 = 1_000_000;
/// The solver's long try at a position of Ultimate is paid for from the deeper searches.
const LONG_SOLVE_WORK: u64 = 1_300_000;
/// Before this ply it has no chance.
const FIRST_SOLVABLE_PLY: usize = 22;
/// Each search of a position has this many times the work of the one before.
const WORK_GROWTH: u64 = 3;
/// The work for playing out all forced wins, and the most for one.
const LINES_WORK: u64 = 600_000;
const MOST_LINE_WORK: u64 = 250_000;
/// A step ends after the search that takes it past this much work.
const STEP_WORK: u64 = 120_000;

/// Reviews a game a step at a time, so that the verdicts can be shown as they come.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewer {
    /// The position before each move, and then the last.
    positions: Vec<Position>,
    moves: Vec<Spot>,
    /// One for each position in which the game goes on.
    findings: Vec<Finding>,
    /// The moves before this one are an opening that nobody is judged by.
    first_judged: usize,
    loser: Option<Player>,
    /// The forced wins that have been played out, by the index of the position that they start in.
    wins: BTreeMap<usize, Sequence>,
    work_done: Work,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Work {
    deep: u64,
    on_lines: u64,
}

/// The next thing to do, with the index of its position.
enum Job {
    Look(usize),
    Solve(usize),
    Deepen(usize),
    PlayOut(usize),
}

impl Reviewer {
    /// The moves must be legal from `start`.
    pub fn new(start: &Position, moves: &[Spot]) -> Self {
        let mut positions = vec![start.clone()];
        let mut position = start.clone();
        for &spot in moves {
            position.play(spot).expect("the moves are legal");
            positions.push(position.clone());
        }
        let open_positions = moves.len() + usize::from(position.outcome().is_none());
        let reviewer = Self {
            positions,
            moves: moves.to_vec(),
            findings: vec![Finding::default(); open_positions],
            first_judged: 0,
            loser: None,
            wins: BTreeMap::new(),
            work_done: Work::default(),
        };
        reviewer.with_result(position.outcome())
    }

    /// Gives the result of a game, which the board may not have decided.
    pub fn with_result(self, outcome: Option<Outcome>) -> Self {
        let Some(Outcome::Won(winner)) = outcome else { return self };
        Self { loser: Some(winner.opponent()), ..self }
    }

    /// Leaves so many moves unjudged.
    pub fn after_opening(self, stones: usize) -> Self {
        Self { first_judged: stones, ..self }
    }

    pub fn rules(&self) -> Rules {
        self.positions[0].rules()
    }

    /// Whether every position has had its quick look.
    pub fn has_seen_all(&self) -> bool {
        self.findings.iter().all(|finding| finding.work > 0)
    }

    pub fn is_done(&self) -> bool {
        self.next_job().is_none()
    }

    /// How much of the work is behind it, from 0 to 1. It may be done sooner.
    pub fn progress(&self) -> f32 {
        let looked_at = self.findings.iter().filter(|finding| finding.work > 0).count();
        let quick = QUICK_WORK * looked_at as u64 / self.findings.len().max(1) as u64;
        let done = quick + self.work_done.deep + self.work_done.on_lines;
        (done as f32 / (QUICK_WORK + DEEP_WORK + LINES_WORK) as f32).min(1.0)
    }

    /// Works for about a tenth of a second, or up to a second on one hard position.
    pub fn step(&mut self, is_cancelled: &dyn Fn() -> bool) {
        let stop = |_| is_cancelled();
        let mut budget = Budget::new(u64::MAX, &stop);
        while budget.spent() < STEP_WORK
            && let Some(job) = self.next_job()
        {
            self.carry_out(job, &mut budget);
        }
    }

    pub fn finish(mut self) -> Review {
        while !self.is_done() {
            self.step(&|| false);
        }
        self.review()
    }

    fn carry_out(&mut self, job: Job, budget: &mut Budget) {
        let spent_before = budget.spent();
        match job {
            Job::Look(index) => {
                let share = QUICK_WORK / self.findings.len() as u64;
                self.search(index, share.clamp(LEAST_QUICK_WORK, MOST_QUICK_WORK), budget);
            }
            Job::Solve(index) => {
                let played = self.played(index);
                self.findings[index].solve_at_length(
                    &self.positions[index],
                    played,
                    LONG_SOLVE_WORK,
                    budget,
                );
                self.work_done.deep += budget.spent() - spent_before;
            }
            Job::Deepen(index) => {
                self.search(index, self.findings[index].work * WORK_GROWTH, budget);
                self.work_done.deep += budget.spent() - spent_before;
            }
            Job::PlayOut(index) => {
                let win = budget.part(MOST_LINE_WORK, |budget| self.play_out(index, budget));
                self.wins.insert(index, win);
                self.work_done.on_lines += budget.spent() - spent_before;
            }
        }
    }

    fn search(&mut self, index: usize, work: u64, budget: &mut Budget) {
        let played = self.played(index);
        self.findings[index].deepen(&self.positions[index], played, work, budget);
    }

    fn played(&self, index: usize) -> Option<Played> {
        self.swings().get(index).map(|swing| Played { spot: self.moves[index], worth: swing.after })
    }

    fn next_job(&self) -> Option<Job> {
        if let Some(index) = self.findings.iter().rposition(|finding| finding.work == 0) {
            return Some(Job::Look(index));
        }
        let swings = self.swings();
        let turning_point = self.losers_moves(&swings).turning_point();
        if let Some(index) = self.before_the_proved_wins(&swings) {
            return Some(Job::Solve(index));
        }
        if let Some(index) = self.most_doubtful(&swings) {
            return Some(Job::Deepen(index));
        }
        if self.work_done.on_lines >= LINES_WORK {
            return None;
        }
        let faults =
            (self.first_judged..swings.len()).filter(|&it| swings[it].cost() >= INACCURACY);
        let mut starts =
            turning_point.into_iter().chain(faults).flat_map(|index| [index + 1, index]);
        let start = starts.find(|&it| self.has_win(it, &swings) && !self.wins.contains_key(&it));
        start.map(Job::PlayOut)
    }

    /// In Ultimate, the winner's last position that is not proved won, if it is worth a long try.
    /// The search often takes such a position for level when it is won already.
    fn before_the_proved_wins(&self, swings: &[Swing]) -> Option<usize> {
        let winner = self.loser?.opponent();
        let mut winners_turns = (0..swings.len()).rev().filter(|&it| swings[it].mover == winner);
        let index = winners_turns.find(|&it| !self.has_win(it, swings))?;
        let is_worth_a_try = self.rules().is_ultimate()
            && self.positions[index].ply() >= FIRST_SOLVABLE_PLY
            && swings[index].before.proved().is_none()
            && !self.findings[index].was_solved_at_length
            && self.work_done.deep + LONG_SOLVE_WORK <= DEEP_WORK;
        is_worth_a_try.then_some(index)
    }

    /// The position where more work would tell the most for its cost.
    fn most_doubtful(&self, swings: &[Swing]) -> Option<usize> {
        let doubts = doubt::doubts(swings, &self.findings, &self.losers_moves(swings));
        let affordable = MOST_DEEP_WORK.min(DEEP_WORK.saturating_sub(self.work_done.deep));
        let is_open = |&index: &usize| {
            doubts[index] > 0.0
                && self.findings[index].work * WORK_GROWTH <= affordable
                && self.worth_at(index, swings).proved().is_none()
        };
        let urgency = |index: usize| doubts[index] / self.findings[index].work as f32;
        (self.first_judged..doubts.len())
            .filter(is_open)
            .max_by(|&a, &b| urgency(a).total_cmp(&urgency(b)))
    }

    fn swings(&self) -> Vec<Swing> {
        let first_mover = self.positions[0].mover();
        course::swings(&self.findings, &self.moves, self.last_worth(), first_mover)
    }

    /// The worth of the position after the last move, to the side whose turn it is or would be.
    fn last_worth(&self) -> Worth {
        let last = &self.positions[self.moves.len()];
        match last.outcome() {
            Some(outcome) => Worth::of(outcome.value_for(last.mover())),
            None => self.findings[self.moves.len()].worth(None),
        }
    }

    fn worth_at(&self, index: usize, swings: &[Swing]) -> Worth {
        swings.get(index).map_or_else(|| self.last_worth(), |swing| swing.before)
    }

    fn losers_moves<'a>(&self, swings: &'a [Swing]) -> LosersMoves<'a> {
        LosersMoves::of(swings, self.loser, self.first_judged)
    }

    /// The verdicts as they stand.
    pub fn review(&self) -> Review {
        let swings = self.swings();
        let turning_point = self.losers_moves(&swings).turning_point();
        let verdict = |index| self.verdict(index, &swings, turning_point == Some(index));
        let mut review = Review {
            verdicts: (0..swings.len()).map(verdict).collect(),
            turning_point,
            is_opened_by_o: self.positions[0].mover() == Player::O,
        };
        review.forgive_the_least_mistakes();
        review
    }

    fn verdict(&self, index: usize, swings: &[Swing], is_turning_point: bool) -> Verdict {
        let position = &self.positions[index];
        let swing = swings[index];
        if index < self.first_judged || self.findings[index].work == 0 {
            return Verdict::unjudged(position, self.moves[index], Some(swing));
        }
        let mut verdict = Verdict::of(position, self.moves[index], swing, &self.findings[index]);
        // However little there was left to lose, this move lost it.
        if is_turning_point && swing.cost() > 0.0 {
            verdict.blame(position, Grade::Mistake);
        }
        let still_wins = swing.after.proved() == Some(Value::Win);
        if (verdict.is_fault() && !still_wins) || is_turning_point {
            verdict.allowed = self.best_play(index + 1, swings);
        }
        if let Some(win) = self.wins.get(&index)
            && win.moves().next() == Some(verdict.tip.spot)
        {
            verdict.tip.sequence = win.clone();
        }
        verdict
    }
}
