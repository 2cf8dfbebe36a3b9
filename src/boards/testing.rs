//! Plain minimax, as a check on the engines.

use std::collections::HashMap;

use super::basics::{Player, Spot, Value};
use super::position::Position;

/// Finds the values of one game's positions by trying every move.
#[derive(Default)]
pub struct Minimax {
    known: HashMap<Position, Value>,
}

impl Minimax {
    /// The value of a move for the side that makes it.
    pub fn value_of_move(&mut self, position: &Position, spot: Spot) -> Value {
        self.value(&position.after(spot).unwrap()).reversed()
    }

    /// The value for the side to move.
    pub fn value(&mut self, position: &Position) -> Value {
        if let Some(outcome) = position.outcome() {
            return outcome.value_for(Player::at_ply(position.ply()));
        }
        if let Some(&value) = self.known.get(position) {
            return value;
        }
        let mut best = Value::Loss;
        for spot in position.legal_moves() {
            best = best.max(self.value_of_move(position, spot));
            if best == Value::Win {
                break;
            }
        }
        self.known.insert(position.clone(), best);
        best
    }
}
