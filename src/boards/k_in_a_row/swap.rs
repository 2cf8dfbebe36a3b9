//! The machine's part in the Swap2 opening.

use super::engines::score_position;
use crate::boards::basics::{Budget, Player, Spot};
use crate::boards::grid::Shape;
use crate::boards::search::{Score, Stones};
use crate::rng::Rng;

/// How many openings are tried, of which the most even is offered.
const OPENINGS: u64 = 24;
/// How far from the first stone the others may be.
const SPREAD: usize = 3;

/// Black, White and Black, placed so that the opponent has no good colour to take.
/// It does about `work` of the budget.
pub fn offer(shape: Shape, rng: &mut Rng, work: u64, budget: &mut Budget) -> [Spot; 3] {
    let openings: Vec<[Spot; 3]> = (0..OPENINGS).map(|_| random_opening(shape, rng)).collect();
    let imbalance = |&opening: &[Spot; 3]| Imbalance::of(shape, opening, work / OPENINGS, budget);
    openings.into_iter().min_by_key(imbalance).expect("there is an opening")
}

/// How far an opening is from even. The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Imbalance {
    /// A search that was cut short has seen nothing, and must not pass for an even one.
    is_cut_short: bool,
    /// The score of the side that stands better.
    lead: Score,
}

impl Imbalance {
    fn of(shape: Shape, opening: [Spot; 3], work: u64, budget: &mut Budget) -> Self {
        // White is to move, and so is X.
        let mut stones = Stones::new(shape);
        stones.is_black = false;
        for (spot, side) in opening.into_iter().zip([Player::O, Player::X, Player::O]) {
            stones.put(spot, side).expect("an opening is three different spots of the board");
        }
        let score = budget.part(work, |budget| score_position(&stones, budget));
        Self { is_cut_short: budget.is_exhausted(), lead: score.max(-score) }
    }
}

/// Whether the side to move, which is White, stands well enough to be taken.
pub fn prefers_white(stones: &Stones, budget: &mut Budget) -> bool {
    score_position(stones, budget) >= Score::EVEN
}

fn random_opening(shape: Shape, rng: &mut Rng) -> [Spot; 3] {
    let first = Spot::new(rng.below(shape.cells()));
    let is_near = |&spot: &Spot| (1..=SPREAD).contains(&shape.distance(first, spot));
    let mut near: Vec<Spot> = shape.spots().filter(is_near).collect();
    rng.shuffle(&mut near);
    [first, near[0], near[1]]
}
