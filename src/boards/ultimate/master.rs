//! Play at full strength: the search, and in the endgame the exact solver beside it.

use super::endgame::Solver;
use super::levels::defence;
use super::network::TRAINED;
use super::position::Ultimate;
use super::search::Search;
use crate::boards::basics::{Budget, Spot, Value};
use crate::rng::Rng;

/// For this many plies it picks among good moves, so that its games differ.
const VARIED_PLIES: usize = 4;
/// How far a move may be misjudged then, on a scale where a win is 2 more than a loss.
const OPENING_BLUR: f32 = 0.04;
/// With no more free cells than this, the solver has a fair chance.
const ENDGAME_CELLS: usize = 36;
const SOLVER_MEMORY: usize = 4 << 20;
/// The work of the solver's first turn. Each turn adds a quarter.
const FIRST_TURN: u64 = 1000;
/// The search gets this many times the solver's work.
const SEARCH_SHARE: u64 = 2;

/// A player who goes on with the tree of its last move, where that reaches the next position. So
/// only a new one is sure to give the same move for the same work.
#[derive(Default)]
pub struct Master {
    last_search: Option<Search<'static>>,
}

impl Master {
    /// Its move, or `None` if the game is over.
    pub fn choose(&mut self, position: &Ultimate, seed: u64, budget: &mut Budget) -> Option<Spot> {
        let first_move = position.legal_moves().next()?;
        let kept = self.last_search.take().and_then(|search| search.moved_to(*position));
        let search =
            self.last_search.insert(kept.unwrap_or_else(|| Search::new(*position, &TRAINED)));
        if position.legal_moves().count() == 1 {
            return Some(first_move);
        }

        if position.free_cells() <= ENDGAME_CELLS {
            search_and_solve(search, position, budget);
        } else {
            search.run(budget);
        }
        let blur = if position.ply() < VARIED_PLIES { OPENING_BLUR } else { 0.0 };
        let best = search.best(blur, &mut Rng::new(seed), |spot| defence(position, spot));
        if search.proof_of(best) == Some(Value::Draw) {
            // The draw that looked best for longest is the one that the opponent may get wrong.
            return search.most_visited(Some(Value::Draw));
        }
        Some(best)
    }
}

/// Lets the search and the solver work in turn. The solver takes the search's favourite open move.
fn search_and_solve(search: &mut Search, position: &Ultimate, budget: &mut Budget) {
    let solver = Solver::new(position, SOLVER_MEMORY);
    let mut turn = FIRST_TURN;
    while search.value().is_none() && !budget.is_exhausted() {
        budget.part(turn.saturating_mul(SEARCH_SHARE), |budget| search.run(budget));
        if search.value().is_none()
            && let Some(favourite) = search.most_visited(None)
            && let Some(reply) =
                budget.part(turn, |budget| solver.value(&position.after(favourite), budget))
        {
            search.settle(&|spot| spot == favourite, reply.reversed());
        }
        turn = turn.saturating_add(turn / 4);
    }
}
