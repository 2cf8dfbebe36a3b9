//! One's own mistakes, as problems.

use std::collections::HashSet;

use super::Problem;
use crate::boards::advisor::Effort;
use crate::boards::{Outcome, Player, advisor};
use crate::record::{Dated, Finished, Record};

/// Off the classic board a position takes a search to prove, so only so many games are tried.
const MOST_SEARCHED_GAMES: usize = 4;
const SLIP_EFFORT: Effort = Effort::work(15_000);
const TURNING_POINT_EFFORT: Effort = Effort::work(100_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnMistake {
    pub problem: Problem,
    /// The problem's [key](Problem::key).
    pub key: String,
    /// When the mistake was last made, in milliseconds since 1970.
    pub time: u64,
}

/// The positions where the user went wrong against the machine while there was still something
/// to lose, each once, from the latest back. The history runs from the oldest game.
pub fn own_mistakes(history: &[Dated<Finished>]) -> Vec<OwnMistake> {
    let mut mistakes = Vec::new();
    let mut keys = HashSet::new();
    let mut searched_games = 0;
    for game in history.iter().rev() {
        let Finished::TicTacToe(summary) = &game.item else { continue };
        let record = &summary.record;
        if record.sides.user().is_none() || record.game.is_set_up() {
            continue;
        }
        let problems = if record.game.rules().is_solved() {
            wrong_decisions(record)
        } else if searched_games < MOST_SEARCHED_GAMES
            && let Some(problems) = turning_point_and_slip(record)
        {
            searched_games += 1;
            problems
        } else {
            continue;
        };
        for problem in problems {
            let key = problem.key();
            if keys.insert(key.clone()) {
                mistakes.push(OwnMistake { problem, key, time: game.time });
            }
        }
    }
    mistakes
}

/// The positions where the user went wrong on the classic board.
fn wrong_decisions(record: &Record) -> Vec<Problem> {
    let wrong = record.decisions().into_iter().filter(|decision| decision.broken.is_some());
    wrong.filter_map(|decision| problem_at(record, decision.ply, SLIP_EFFORT)).collect()
}

fn is_lost(record: &Record) -> bool {
    matches!(record.outcome(), Some(Outcome::Won(winner)) if !record.sides.is_at_keyboard(winner))
}

/// Gives `None`, without a search, for a game that was not lost and had no slip.
fn turning_point_and_slip(record: &Record) -> Option<Vec<Problem>> {
    let slip = first_slip(record);
    if slip.is_none() && !is_lost(record) {
        return None;
    }
    let at_slip = slip.and_then(|ply| problem_at(record, ply, SLIP_EFFORT));
    Some(turning_point(record).into_iter().chain(at_slip).collect())
}

fn turning_point(record: &Record) -> Option<Problem> {
    if !is_lost(record) {
        return None;
    }
    let ply = advisor::last_chance(&record.game, record.sides.user()?)?;
    problem_at(record, ply, TURNING_POINT_EFFORT)
}

/// The first ply at which the user overlooked something that takes no search to see.
fn first_slip(record: &Record) -> Option<usize> {
    let mut position = record.game.position_at(0);
    for (ply, &spot) in record.game.moves().iter().enumerate() {
        let is_users_move = record.sides.is_at_keyboard(Player::at_ply(ply));
        if is_users_move && advisor::slip(&position, spot).is_some() {
            return Some(ply);
        }
        position.play(spot).ok()?;
    }
    None
}

/// The problem that the user faced at this ply, if the move that they made does not solve it.
fn problem_at(record: &Record, ply: usize, effort: Effort) -> Option<Problem> {
    let played = record.game.moves()[ply];
    let mut game = record.game.clone();
    game.rewind(ply);
    let problem = Problem::with_proved_answer(game, effort)?;
    // A slow win in place of a quick one would be accepted, and so teach nothing.
    if problem.solutions.contains(&played) {
        return None;
    }
    Some(problem)
}
