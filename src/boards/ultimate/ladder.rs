//! How each rung of Ultimate's ladder plays.
//!
//! The lower ones play the move that a [`Glance`] likes best, and overlook less and less. The higher
//! ones compare more and more of the moves that it likes, in an ever longer search.

use super::glance::Glance;
use super::levels::defence;
use super::network::TRAINED;
use super::position::Ultimate;
use super::search::Search;
use crate::boards::basics::{Budget, Spot};
use crate::rng::{Odds, Rng};

/// The rungs below the master, from the bottom. The lab's `ladder` measures them.
pub const RUNGS: [Manner; 12] = [
    Manner::BEGINNER,
    Manner::overlooking(100, 100, 100),
    Manner::overlooking(30, 40, 100),
    Manner::overlooking(8, 8, 35),
    Manner::reading(2, 2, 0.4),
    Manner::reading(3, 8, 0.34),
    Manner::reading(4, 14, 0.2),
    Manner::reading(6, 32, 0.08),
    Manner::reading(EVERY_MOVE, 72, 0.05),
    Manner::reading(EVERY_MOVE, 270, 0.05),
    Manner::reading(EVERY_MOVE, 950, 0.04),
    Manner::reading(EVERY_MOVE, 16_000, 0.03),
];

const EVERY_MOVE: usize = usize::MAX;

#[derive(Clone, Copy)]
pub struct Manner {
    eye: Glance,
    /// How many of the moves that look best are compared.
    candidates: usize,
    /// The most work that the search may do.
    work: u64,
    /// How far the search may misjudge a move, on a scale where a win is 2 more than a loss.
    blur: f32,
}

impl Manner {
    /// It sees only the rows, and does not always care to take a board.
    const BEGINNER: Self = {
        let careless = Self::overlooking(100, 100, 100);
        let eye = Glance { miss_columns: Odds::percent(100), noise: 120, ..careless.eye };
        Self { eye, ..careless }
    };

    /// The figures are how often it overlooks each thing, in percent.
    const fn overlooking(diagonals: usize, far_threats: usize, sending: usize) -> Self {
        let eye = Glance {
            miss_diagonals: Odds::percent(diagonals),
            miss_far_threats: Odds::percent(far_threats),
            miss_sending: Odds::percent(sending),
            ..Glance::SHARP
        };
        Self { eye, candidates: 1, work: 0, blur: 0.0 }
    }

    const fn reading(candidates: usize, work: u64, blur: f32) -> Self {
        Self { eye: Glance::SHARP, candidates, work, blur }
    }

    /// Its move, or `None` if the game is over.
    pub fn choose(self, position: &Ultimate, seed: u64, budget: &mut Budget) -> Option<Spot> {
        let mut rng = Rng::new(seed);
        let mut moves = self.eye.ranked_moves(position, &mut rng);
        moves.truncate(self.candidates);
        if moves.len() <= 1 {
            return moves.first().copied();
        }
        let mut search = Search::new(*position, &TRAINED);
        search.restrict(&|spot| moves.contains(&spot));
        budget.part(self.work, |budget| search.run(budget));
        // Somebody who finds that all their ideas lose at once looks for another move.
        let preference = |spot| (defence(position, spot), moves.contains(&spot));
        Some(search.best(self.blur, &mut rng, preference))
    }
}
