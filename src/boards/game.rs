//! A game on any board, with its history.

use super::basics::{Refusal, Spot};
use super::position::Position;
use super::rules::Rules;

/// A position and the moves that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Spot>,
    position: Position,
}

impl Game {
    pub fn new(rules: Rules) -> Self {
        Self { moves: Vec::new(), position: Position::new(rules) }
    }

    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Spot] {
        &self.moves
    }

    pub fn play(&mut self, spot: Spot) -> Result<(), Refusal> {
        self.position.play(spot)?;
        self.moves.push(spot);
        Ok(())
    }

    /// Goes back to the first `ply` moves, and returns the ones taken back.
    pub fn rewind(&mut self, ply: usize) -> Vec<Spot> {
        self.position = self.position_at(ply);
        self.moves.split_off(ply.min(self.moves.len()))
    }

    /// The position after the first `ply` moves.
    pub fn position_at(&self, ply: usize) -> Position {
        let mut position = Position::new(self.rules());
        for &spot in self.moves.iter().take(ply) {
            position.play(spot).expect("it was legal when played");
        }
        position
    }
}
