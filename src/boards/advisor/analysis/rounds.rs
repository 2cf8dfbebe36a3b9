//! Shares a solver's budget among the moves, so that a hard one does not starve the easy ones.

use crate::boards::basics::{Budget, Spot, Worth};

/// What the solver may spend on one move in the first round.
const FIRST_ALLOWANCE: u64 = 500;
/// Each round allows this many times the work of the one before.
const ALLOWANCE_GROWTH: u64 = 4;

/// A solver at work on the moves of one position.
pub trait MoveProver {
    /// Whether the solver could add nothing to what is known of a move.
    fn is_settled(&self, worth: Worth) -> bool;

    /// Tries to prove a move's value, unless that is `known`, and then its distance to the end.
    /// Each of the two may take `allowance`. It is `None` if the value stays unproved.
    fn prove(
        &mut self,
        spot: Spot,
        known: Worth,
        allowance: u64,
        budget: &mut Budget,
    ) -> Option<Worth>;
}

/// Tries the unsettled moves with a growing allowance, until none is left or the budget ends.
pub fn prove_in_rounds(
    prover: &mut impl MoveProver,
    moves: &mut [(Spot, Worth)],
    budget: &mut Budget,
) {
    let mut allowance = FIRST_ALLOWANCE;
    loop {
        let are_all_settled = moves.iter().all(|&(_, worth)| prover.is_settled(worth));
        if are_all_settled || !budget.spend(moves.len() as u64) {
            return;
        }
        for (spot, worth) in moves.iter_mut() {
            if budget.is_exhausted() {
                return;
            }
            if prover.is_settled(*worth) {
                continue;
            }
            if let Some(proved) = prover.prove(*spot, *worth, allowance, budget) {
                *worth = proved;
            }
        }
        allowance = allowance.saturating_mul(ALLOWANCE_GROWTH);
    }
}
