//! Victory by continuous threats (VCT). The attacker tries only threats and the defender every
//! defence, so a win is a proof and a failure proves nothing.

use std::collections::HashMap;

use super::board::Board;
use super::order::MovePicker;
use super::point::{Point, PointSet};
use super::point_eval::Threat;
use super::tactics::Situation;
use crate::boards::basics::{Budget, Player};
use crate::boards::search::score::MAX_PLY;

/// The memory that one result takes, with the slack of a growing hash table.
const BYTES_PER_RESULT: usize = 96;

#[derive(Clone, Copy)]
enum VctResult {
    Won,
    FailedWith { threats: usize },
}

/// The results so far, by the hash of the position. The side to move is the attacker.
pub struct VctCache {
    results: HashMap<u64, VctResult>,
    most_results: usize,
}

impl VctCache {
    pub fn with_bytes(bytes: usize) -> Self {
        Self { results: HashMap::new(), most_results: bytes / BYTES_PER_RESULT }
    }

    /// Whether the attacker wins with up to `threats` threats, if an earlier result settles that.
    fn wins(&self, hash: u64, threats: usize) -> Option<bool> {
        match *self.results.get(&hash)? {
            VctResult::Won => Some(true),
            VctResult::FailedWith { threats: tried } if tried >= threats => Some(false),
            VctResult::FailedWith { .. } => None,
        }
    }

    /// A full cache takes no more.
    fn insert(&mut self, hash: u64, result: VctResult) {
        if self.results.len() < self.most_results {
            self.results.insert(hash, result);
        }
    }
}

/// Which moves the attacker tries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    Threats,
    /// Quiet moves are tried too, so that a failure within the budget is a proof.
    Exhaustive,
}

pub struct Vct<'a, 'b> {
    pub board: &'a mut Board,
    pub cache: &'a mut VctCache,
    pub budget: &'a mut Budget<'b>,
    pub attacker: Player,
    pub breadth: Breadth,
}

impl Vct<'_, '_> {
    /// Whether, after `point`, the attacker is sure to win with up to `threats` more threats.
    pub fn wins_after(&mut self, point: Point, threats: usize) -> bool {
        self.board.play(point);
        let wins = self.wins(threats);
        self.board.undo();
        wins
    }

    fn wins(&mut self, threats: usize) -> bool {
        if !self.budget.spend(1) || self.board.ply() >= MAX_PLY {
            return false;
        }
        let is_attacking = self.board.turn() == self.attacker;
        match self.board.situation() {
            Situation::Won(_) => return is_attacking,
            Situation::Lost(_) => return !is_attacking,
            Situation::Drawn => return false,
            Situation::Forced(block) => return self.wins_after(block, threats),
            Situation::Open => {}
        }
        if self.breadth == Breadth::Exhaustive && !self.board.has_room(self.attacker) {
            return false;
        }
        if is_attacking {
            self.has_winning_attack(threats)
        } else {
            self.overcomes_every_defence(threats)
        }
    }

    fn has_winning_attack(&mut self, threats: usize) -> bool {
        if threats == 0 {
            return false;
        }
        let hash = self.board.hash();
        if let Some(wins) = self.cache.wins(hash, threats) {
            return wins;
        }
        let mut attacks = MovePicker::new(self.board, self.attacks());
        let wins = attacks.any(|point| self.wins_after(point, threats - 1));
        // A search that ran out of budget may have missed a win, so its result is not kept.
        if self.budget.spend(1) {
            let result = if wins { VctResult::Won } else { VctResult::FailedWith { threats } };
            self.cache.insert(hash, result);
        }
        wins
    }

    /// The moves that the attacker tries. If it is under threat itself, they must also be defences.
    fn attacks(&self) -> PointSet {
        let board = &*self.board;
        let defences = board.defences();
        match self.breadth {
            Breadth::Exhaustive => defences.unwrap_or_else(|| board.free()),
            Breadth::Threats => {
                let points = defences.unwrap_or_else(|| board.candidates());
                let is_threat = |point| board.threat(self.attacker, point) > Threat::None;
                points.iter().filter(|&point| is_threat(point)).collect()
            }
        }
    }

    fn overcomes_every_defence(&mut self, threats: usize) -> bool {
        let defences = match self.board.defences() {
            Some(defences) => defences,
            None if self.breadth == Breadth::Exhaustive => self.board.free(),
            // The attacker's last move threatened nothing.
            None => return false,
        };
        MovePicker::new(self.board, defences).all(|point| self.wins_after(point, threats))
    }
}
