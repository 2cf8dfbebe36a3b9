//! One's own mistakes, as problems.

use std::collections::HashSet;

use super::Problem;
use crate::boards::advisor::Effort;
use crate::boards::{Player, advisor};
use crate::record::{Dated, Finished, Record};

/// Off the classic board a position takes a search to prove, so only so many slips are tried.
const MOST_SEARCHES: usize = 4;
const EFFORT: Effort = Effort::Work(15_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnMistake {
    pub problem: Problem,
    /// The problem's [key](Problem::key).
    pub key: String,
    /// When it was last made.
    pub time: u64,
}

/// The positions where the user went wrong against the machine while there was still something
/// to lose, each once, from the latest back. The history runs from the oldest game.
pub fn own_mistakes(history: &[Dated<Finished>]) -> Vec<OwnMistake> {
    let (mut found, mut keys, mut searches) = (Vec::new(), HashSet::new(), 0);
    for Dated { time, item } in history.iter().rev() {
        let Finished::TicTacToe(summary) = item else { continue };
        let record = &summary.record;
        let is_free = record.game.rules().is_solved();
        if record.sides.user().is_none() || !is_free && searches >= MOST_SEARCHES {
            continue;
        }
        let most = if is_free { usize::MAX } else { 1 };
        for ply in wrong_plies(record).into_iter().take(most) {
            searches += usize::from(!is_free);
            let mut game = record.game.clone();
            game.rewind(ply);
            // A slow win in place of a quick one would be accepted, and so teach nothing.
            let problem = Problem::prove(game, EFFORT)
                .filter(|problem| !problem.solutions.contains(&record.game.moves()[ply]));
            let mistake =
                problem.map(|problem| OwnMistake { key: problem.key(), problem, time: *time });
            found.extend(mistake.filter(|mistake| keys.insert(mistake.key.clone())));
        }
    }
    found
}

fn wrong_plies(record: &Record) -> Vec<usize> {
    if record.game.rules().is_solved() {
        let wrong = record.decisions().into_iter().filter(|decision| decision.broken.is_some());
        return wrong.map(|decision| decision.ply).collect();
    }
    let mut position = record.game.position_at(0);
    let slips = |&(ply, &spot): &(usize, _)| {
        let is_slip = record.sides.is_at_keyboard(Player::at_ply(ply))
            && advisor::slip(&position, spot).is_some();
        position.play(spot).is_ok() && is_slip
    };
    record.game.moves().iter().enumerate().filter(slips).map(|(ply, _)| ply).collect()
}
