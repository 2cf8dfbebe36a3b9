//! Victory by continuous threats (VCT). The attacker tries only threats and the defender every
//! defence, so a win is a proof and a failure proves nothing.

use std::collections::HashMap;

use super::board::Board;
use super::order::MovePicker;
use super::point::Point;
use super::point_eval::Threat;
use super::tactics::Situation;
use crate::boards::basics::{Budget, Player};
use crate::boards::search::score::MAX_PLY;

/// For each result, with the slack of a growing hash table.
const BYTES_PER_RESULT: usize = 96;

#[derive(Clone, Copy)]
enum VctResult {
    Won,
    FailedWith { threats: usize },
}

/// Results so far, by the hash of the position. The side to move is the attacker.
pub struct VctCache {
    results: HashMap<u64, VctResult>,
    most: usize,
}

impl VctCache {
    pub fn with_bytes(bytes: usize) -> Self {
        Self { results: HashMap::new(), most: bytes / BYTES_PER_RESULT }
    }
}

pub struct Vct<'a, 'b> {
    pub board: &'a mut Board,
    pub vct_cache: &'a mut VctCache,
    pub budget: &'a mut Budget<'b>,
    pub attacker: Player,
    /// With this, quiet moves are tried too, so that a failure within the budget is a proof.
    pub is_exhaustive: bool,
}

impl Vct<'_, '_> {
    /// Whether, after `point`, the attacker is sure to win with up to `threats` more threats.
    pub fn wins_after(&mut self, point: Point, threats: usize) -> bool {
        self.board.play(point);
        let wins = self.wins(threats);
        self.board.undo();
        wins
    }

    pub fn wins(&mut self, threats: usize) -> bool {
        if !self.budget.spend(1) || self.board.ply() >= MAX_PLY {
            return false;
        }
        let is_attacking = self.board.turn() == self.attacker;
        match self.board.situation() {
            Situation::Won(_) => is_attacking,
            Situation::Lost(_) => !is_attacking,
            Situation::Drawn => false,
            Situation::Forced(block) => self.wins_after(block, threats),
            Situation::Open if self.is_exhaustive && !self.board.has_room(self.attacker) => false,
            Situation::Open if is_attacking => threats > 0 && self.attack(threats),
            Situation::Open => {
                self.board.defences().or(self.is_exhaustive.then(|| self.board.free())).is_some_and(
                    |defences| {
                        MovePicker::new(self.board, defences)
                            .all(|point| self.wins_after(point, threats))
                    },
                )
            }
        }
    }

    fn attacks(&self) -> MovePicker {
        let board = &*self.board;
        let all = || if self.is_exhaustive { board.free() } else { board.candidates() };
        let is_tried = |&point: &Point| {
            self.is_exhaustive || board.threat(self.attacker, point) > Threat::None
        };
        MovePicker::new(
            board,
            board.defences().unwrap_or_else(all).iter().filter(is_tried).collect(),
        )
    }

    fn attack(&mut self, threats: usize) -> bool {
        let hash = self.board.hash();
        match self.vct_cache.results.get(&hash) {
            Some(VctResult::Won) => return true,
            Some(&VctResult::FailedWith { threats: before }) if before >= threats => return false,
            _ => {}
        }
        let wins = self.attacks().any(|point| self.wins_after(point, threats - 1));
        if self.budget.spend(1) && self.vct_cache.results.len() < self.vct_cache.most {
            let result = if wins { VctResult::Won } else { VctResult::FailedWith { threats } };
            self.vct_cache.results.insert(hash, result);
        }
        wins
    }
}
