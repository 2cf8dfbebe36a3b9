//! The verdicts on a whole game, and what they add up to.

use super::Reviewer;
use super::verdict::{Grade, Verdict};
use crate::boards::basics::{Player, Spot};
use crate::boards::position::Position;

/// A review that blames every move says nothing, so only one in so many is called a mistake.
const MOVES_PER_MISTAKE: usize = 5;

/// What is known of a game so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// One for each move. That of a move which has not been reached yet has no worth.
    pub verdicts: Vec<Verdict>,
    /// The index of the move after which the loser never recovered.
    pub turning_point: Option<usize>,
    /// Whether O made the first move, as it may in a position that was set up.
    pub is_opened_by_o: bool,
}

impl Review {
    /// The verdicts as far as they need no search: the slips, and what they overlooked.
    pub fn of_slips(start: &Position, moves: &[Spot]) -> Self {
        let positions = Reviewer::new(start, moves).positions;
        let judge = |(position, &played)| Verdict::without_search(position, played);
        let verdicts = positions.iter().zip(moves).map(judge).collect();
        Self { verdicts, turning_point: None, is_opened_by_o: start.mover() == Player::O }
    }

    /// Calls the cheapest mistakes inaccuracies if there are too many. Blunders and proofs stay.
    pub(super) fn forgive_the_least_mistakes(&mut self) {
        let is_grave = |&index: &usize| self.verdicts[index].grade >= Some(Grade::Mistake);
        let mut grave: Vec<usize> = (0..self.verdicts.len()).filter(is_grave).collect();
        let too_many = grave.len().saturating_sub(self.verdicts.len() / MOVES_PER_MISTAKE);
        grave.retain(|&index| {
            let verdict = &self.verdicts[index];
            let is_proved = verdict.before.proved().is_some() || verdict.worth.proved().is_some();
            verdict.grade == Some(Grade::Mistake) && !is_proved && self.turning_point != Some(index)
        });
        let cost = |index: usize| self.verdicts[index].cost();
        grave.sort_by(|&one, &other| cost(one).total_cmp(&cost(other)));
        for index in grave.into_iter().take(too_many) {
            self.verdicts[index].grade = Some(Grade::Inaccuracy);
        }
    }

    /// The verdicts on one side's moves.
    pub fn verdicts_on(&self, player: Player) -> impl Iterator<Item = &Verdict> {
        let has_opened = (player == Player::O) == self.is_opened_by_o;
        self.verdicts.iter().skip(if has_opened { 0 } else { 1 }).step_by(2)
    }

    /// The mean accuracy of a side's moves, unless none of them could go wrong.
    pub fn accuracy(&self, player: Player) -> Option<f32> {
        let scores: Vec<f32> = self.verdicts_on(player).filter_map(|it| it.accuracy).collect();
        (!scores.is_empty()).then(|| scores.iter().sum::<f32>() / scores.len() as f32)
    }
}
