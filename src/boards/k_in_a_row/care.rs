//! Picking among good moves, so that games differ and a level is not at its best.

use crate::boards::basics::Spot;
use crate::boards::search::deepening::{Limits, RootMove};
use crate::rng::Rng;

/// A good move is one of this many best ones.
const MOST_GOOD_MOVES: usize = 3;

/// How carefully a move is picked.
#[derive(Clone, Copy)]
pub struct Care {
    /// The depth of the search in plies, not counting forced ones.
    pub depth: usize,
    /// A move is good if it is within this many points of the best.
    pub tolerance: i32,
}

impl Care {
    pub fn limits(self) -> Limits {
        Limits { depth: self.depth, multi_pv: MOST_GOOD_MOVES }
    }

    /// A random one of the good moves, from a search within these [limits](Self::limits).
    pub fn pick(self, ranking: &[RootMove], rng: &mut Rng) -> Option<Spot> {
        let best = ranking.first()?;
        let lowest_good = match best.score {
            Some(score) if !score.is_decisive() => score - self.tolerance,
            _ => return Some(best.spot),
        };
        let good: Vec<Spot> = ranking
            .iter()
            .take(MOST_GOOD_MOVES)
            .filter(|root_move| root_move.score >= Some(lowest_good))
            .map(|root_move| root_move.spot)
            .collect();
        rng.pick(&good)
    }
}
