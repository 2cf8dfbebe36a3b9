//! The analysis of a position of Ultimate.

use super::ranking::{Findings, ProvedRank, worth_in};
use super::rounds::{MoveProver, prove_in_rounds};
use crate::boards::advisor::effort::SOLVER_MEMORY;
use crate::boards::basics::{Budget, Spot, Value, Worth};
use crate::boards::ultimate::forest::Forest;
use crate::boards::ultimate::{Ultimate, endgame};

/// From this ply on, the solver has a fair chance.
const ENDGAME_PLY: usize = 34;

/// What the search leaves of the budget goes to the solver. `work` is what the budget can be
/// expected to allow.
pub fn analyze(position: &Ultimate, budget: &mut Budget, work: u64) -> Findings {
    let mut forest = Forest::new(position, budget.threads());
    let search_work = if position.ply() >= ENDGAME_PLY { work / 2 } else { u64::MAX };
    budget.part(search_work, |budget| forest.run(budget));

    let mut moves = forest.worths();
    let solver = endgame::Solver::new(position, SOLVER_MEMORY);
    prove_in_rounds(&mut UltimateProver { position, solver }, &mut moves, budget);

    let rank = |spot| ProvedRank::of(worth_in(&moves, spot));
    let best = forest.best(rank);
    Findings { best, moves }
}

struct UltimateProver<'a> {
    position: &'a Ultimate,
    solver: endgame::Solver,
}

impl MoveProver for UltimateProver<'_> {
    fn is_settled(&self, worth: Worth) -> bool {
        let Worth::Proved { value, plies } = worth else { return false };
        plies.is_some() || value == Value::Draw
    }

    fn prove(
        &mut self,
        spot: Spot,
        known: Worth,
        allowance: u64,
        budget: &mut Budget,
    ) -> Option<Worth> {
        let mover = self.position.mover();
        let next = self.position.after(spot);
        // The value and the distance are those of the next position, as the opponent sees it.
        let value = match known.proved() {
            Some(value) => value.reversed(),
            None => budget.part(allowance, |budget| self.solver.value(&next, budget))?,
        };
        let winner = match value {
            Value::Win => mover.opponent(),
            Value::Loss => mover,
            Value::Draw => return Some(Worth::Proved { value, plies: None }),
        };
        let plies = budget.part(allowance, |budget| self.solver.distance(&next, winner, budget));
        Some(Worth::Proved { value, plies }.one_move_earlier())
    }
}
