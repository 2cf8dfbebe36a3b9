//! Proves wins by a sequence of threats. The attacker's moves are chosen, but every defence is tried.

use std::collections::HashMap;

use super::board::Board;
use super::order::Moves;
use super::point::Point;
use super::prospect::Threat;
use super::tactics::Situation;
use crate::tictactoe::Player;
use crate::tictactoe::engine::Budget;

/// Bounds the stack.
const LONGEST_LINE: usize = 100;
/// Bounds the memory when the budget does not.
const MOST_REMEMBERED: usize = 1 << 18;

#[derive(Clone, Copy)]
enum Attempt {
    Won,
    FailedWith { threats: usize },
}

/// Attempts so far, by position. The side to move is the attacker.
#[derive(Default)]
pub struct Attempts(HashMap<u64, Attempt>);

pub struct Proof<'a, 'b> {
    pub board: &'a mut Board,
    pub attempts: &'a mut Attempts,
    pub budget: &'a mut Budget<'b>,
    pub attacker: Player,
}

impl Proof<'_, '_> {
    /// Whether, after `point`, the attacker is sure to win with up to `threats` more threats.
    pub fn wins_after(&mut self, point: Point, threats: usize) -> bool {
        self.board.play(point);
        let wins = self.wins(threats);
        self.board.undo();
        wins
    }

    fn wins(&mut self, threats: usize) -> bool {
        if !self.budget.spend(1) || self.board.ply() >= LONGEST_LINE {
            return false;
        }
        let is_attacking = self.board.turn() == self.attacker;
        match self.board.situation() {
            Situation::Won(_) => is_attacking,
            Situation::Lost(_) => !is_attacking,
            Situation::Drawn => false,
            Situation::Forced(block) => self.wins_after(block, threats),
            Situation::Open if is_attacking => threats > 0 && self.attack(threats),
            Situation::Open => self.board.defences().is_some_and(|defences| {
                Moves::new(self.board, defences).all(|point| self.wins_after(point, threats))
            }),
        }
    }

    fn attack(&mut self, threats: usize) -> bool {
        let hash = self.board.hash();
        match self.attempts.0.get(&hash) {
            Some(Attempt::Won) => return true,
            Some(&Attempt::FailedWith { threats: before }) if before >= threats => return false,
            _ => {}
        }
        let points = self.board.defences().unwrap_or_else(|| self.board.candidates());
        let threatens = |&point: &Point| self.board.threat(self.attacker, point) > Threat::None;
        let mut moves = Moves::new(self.board, points.iter().filter(threatens).collect());
        let wins = moves.any(|point| self.wins_after(point, threats - 1));
        if self.budget.spend(1) && self.attempts.0.len() < MOST_REMEMBERED {
            let attempt = if wins { Attempt::Won } else { Attempt::FailedWith { threats } };
            self.attempts.0.insert(hash, attempt);
        }
        wins
    }
}
