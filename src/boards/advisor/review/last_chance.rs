//! A game's turning point, as far as a few short proofs find it.

use crate::boards::advisor::effort::SOLVER_MEMORY;
use crate::boards::advisor::prover::Prover;
use crate::boards::basics::{Budget, Player, Value};
use crate::boards::game::Game;

/// The work of all the proofs for one game.
const WORK: u64 = 100_000;

/// The ply from which on each of the loser's moves is proved to leave a lost game.
///
/// This takes a twentieth of a review's time. A review may prove the game lost earlier.
pub fn last_chance(game: &Game, loser: Player) -> Option<usize> {
    let prover = Prover::new(&game.position_at(0), SOLVER_MEMORY, 1);
    let mut budget = Budget::new(WORK, &|_| false);
    let leaves_lost_game = |&ply: &usize| {
        let proof = prover.prove(&game.position_at(ply + 1), &mut budget);
        proof.is_some_and(|proof| proof.value == Value::Win)
    };
    let losers_plies = (0..game.moves().len()).filter(|&ply| game.mover_at(ply) == loser);
    losers_plies.rev().take_while(leaves_lost_game).last()
}
