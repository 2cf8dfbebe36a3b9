//! A game on any board, with its history.

use super::basics::{Player, Refusal, Spot};
use super::position::Position;
use super::rules::Rules;

/// A position and the moves that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The position that was set up, unless the game began as usual.
    start: Option<Box<Position>>,
    moves: Vec<Spot>,
    position: Position,
}

impl Game {
    pub fn new(rules: Rules) -> Self {
        Self { start: None, moves: Vec::new(), position: Position::new(rules) }
    }

    pub fn starting_at(position: Position) -> Self {
        let is_usual = position == Position::new(position.rules());
        let start = if is_usual { None } else { Some(Box::new(position.clone())) };
        Self { start, moves: Vec::new(), position }
    }

    /// The position that it began in, if that was set up.
    pub fn set_up_position(&self) -> Option<&Position> {
        self.start.as_deref()
    }

    pub fn is_set_up(&self) -> bool {
        self.start.is_some()
    }

    /// The side that makes the move after `ply` others.
    pub fn mover_at(&self, ply: usize) -> Player {
        Player::at_ply(self.set_up_position().map_or(0, Position::ply) + ply)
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
        let mut position =
            self.set_up_position().cloned().unwrap_or_else(|| Position::new(self.rules()));
        for &spot in self.moves.iter().take(ply) {
            position.play(spot).expect("it was legal when played");
        }
        position
    }
}
