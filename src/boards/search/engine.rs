//! What iterative deepening and analysis need of an engine.

use super::score::Score;
use crate::boards::basics::{Budget, Spot, Value};

/// A search of one position, the root. Every method is about the moves of that position.
pub trait Engine {
    /// The moves worth searching, the likeliest first. It is empty only if there is no move.
    fn candidates(&self) -> Vec<Spot>;

    /// The score of `spot` with `depth` plies after it, or `None` if the budget ran out. A score
    /// outside `window`, which is alpha and beta, is only a bound.
    fn score(
        &mut self,
        spot: Spot,
        depth: usize,
        window: (Score, Score),
        budget: &mut Budget,
    ) -> Option<Score>;

    /// `spot`, and as much as is remembered of the best play after it.
    fn line(&mut self, spot: Spot) -> Vec<Spot> {
        vec![spot]
    }

    /// The value of `spot` against every defence, if `depth` moves of each side show it. The move
    /// must not complete a line. `estimate` is the search's score for it.
    fn prove(
        &mut self,
        spot: Spot,
        estimate: Score,
        depth: usize,
        budget: &mut Budget,
    ) -> Option<Value>;
}
