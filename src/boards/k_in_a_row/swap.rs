//! The machine's part in the Swap2 opening.

use super::searched_score;
use crate::boards::basics::{Budget, Player, Spot};
use crate::boards::grid::Shape;
use crate::boards::search::Stones;
use crate::rng::Rng;

/// How many openings are tried, of which the most even is offered.
const OPENINGS: u64 = 24;
/// How far from the first stone the others may be.
const SPREAD: usize = 3;

/// Black, White and Black, placed so that the opponent has no good colour to take.
/// It does about `work` of the budget.
pub fn offer(shape: Shape, rng: &mut Rng, work: u64, budget: &mut Budget) -> [Spot; 3] {
    let mut imbalance = |spots: &[Spot; 3]| {
        let mut stones = Stones::new(shape);
        stones.is_black = false;
        for (spot, side) in spots.iter().zip([Player::O, Player::X, Player::O]) {
            let _ = stones.put(*spot, side);
        }
        let score = budget.part(work / OPENINGS, |budget| searched_score(&stones, budget));
        // A search that was cut short has seen nothing, and must not pass for an even one.
        (budget.is_exhausted(), score.max(-score))
    };
    let openings = (0..OPENINGS).map(|_| random_opening(shape, rng));
    openings.min_by_key(|spots| imbalance(spots)).expect("there is an opening")
}

/// Whether the side to move, which is White, stands well enough to be taken.
pub fn prefers_white(stones: &Stones, budget: &mut Budget) -> bool {
    searched_score(stones, budget) >= super::Score::EVEN
}

fn random_opening(shape: Shape, rng: &mut Rng) -> [Spot; 3] {
    let first = Spot::new(rng.below(shape.cells()));
    let is_near = |&spot: &Spot| (1..=SPREAD).contains(&shape.distance(first, spot));
    let mut near: Vec<Spot> = shape.spots().filter(is_near).collect();
    rng.shuffle(&mut near);
    [first, near[0], near[1]]
}
