//! How each rung of gomoku's ladder plays.
//!
//! The lower ones play the move that catches the eye, and overlook less and less. The higher ones
//! compare more and more of the moves that do, and read them further out. So a rung errs by what it
//! does not see, and never by choosing at random.

use super::care::Care;
use super::engines::{first_move, ranked_among};
use super::greedy::Greedy;
use crate::boards::basics::{Budget, Spot};
use crate::boards::grid::Grid;
use crate::boards::search::Stones;
use crate::rng::{Odds, Rng};

/// The rungs below the master, from the bottom. The lab's `ladder` measures them.
pub const RUNGS: [Manner; 14] = [
    Manner::overlooking(75, 90, 40, 100),
    Manner::overlooking(52, 73, 22, 90),
    Manner::overlooking(33, 53, 7, 80),
    Manner::overlooking(17, 38, 0, 70),
    Manner::overlooking(8, 17, 0, 60),
    Manner::overlooking(2, 4, 0, 50),
    Manner::overlooking(0, 0, 0, 15),
    Manner::reading(2, 1, 65),
    Manner::reading(3, 2, 45),
    Manner::reading(6, 2, 45),
    Manner::reading(9, 3, 42),
    Manner::reading(14, 4, 28),
    Manner::reading(17, 6, 30),
    Manner::reading(28, 8, 12),
];

/// How far the eye of a rung that reads may misjudge a move, in percent.
const READERS_NOISE: usize = 20;
/// A search to such depths seldom needs this much. The limit keeps its table small.
const WORK_BY_DEPTH_CUBED: u64 = 500;

#[derive(Clone, Copy)]
pub struct Manner {
    eye: Greedy,
    /// How many of the moves that look best are compared.
    candidates: usize,
    care: Care,
}

impl Manner {
    /// The first three figures are how often it overlooks each thing, in percent.
    const fn overlooking(
        diagonal: usize,
        far_threat: usize,
        opponent: usize,
        noise: usize,
    ) -> Self {
        let eye = Greedy {
            miss_diagonal: Odds::percent(diagonal),
            miss_far_threat: Odds::percent(far_threat),
            miss_opponent: Odds::percent(opponent),
            noise,
        };
        Self { eye, candidates: 1, care: Care { depth: 0, tolerance: 0 } }
    }

    const fn reading(candidates: usize, depth: usize, tolerance: i32) -> Self {
        let eye = Greedy { noise: READERS_NOISE, ..Greedy::MEDIUM };
        Self { eye, candidates, care: Care { depth, tolerance } }
    }

    /// Its move, or `None` if the game is over.
    pub fn choose(self, grid: &Grid, seed: u64, budget: &mut Budget) -> Option<Spot> {
        let stones = Stones::of(grid)?;
        let mut rng = Rng::new(seed);
        if grid.ply() == 0 {
            return first_move(grid.shape(), &mut rng);
        }
        let mut moves = self.eye.ranked_moves(&stones, &mut rng);
        moves.truncate(self.candidates);
        if moves.len() <= 1 {
            return moves.first().copied();
        }
        let work = WORK_BY_DEPTH_CUBED * (self.care.depth as u64 + 1).pow(3);
        let ranking =
            budget.part(work, |budget| ranked_among(&stones, &moves, self.care.limits(), budget));
        self.care.pick(&ranking, &mut rng)
    }
}
