//! Rules about threats that hold against every defence, so both the search and the proofs use them.

use super::board::Board;
use super::point::{Point, PointSet};
use super::point_eval::Threat;
use crate::boards::basics::Player;

/// What the side to move is facing.
pub enum Situation {
    /// It wins within this many plies.
    Won(usize),
    /// It loses within this many plies.
    Lost(usize),
    Drawn,
    /// It has to block a four here.
    Forced(Point),
    /// Nothing is decided, and it has a choice.
    Open,
}

/// A move that makes a four and an open three at once.
struct FourThree {
    point: Point,
    /// Where the four has to be blocked.
    block: Point,
}

impl Board {
    pub fn situation(&self) -> Situation {
        let mover = self.turn();
        let opponent = mover.opponent();
        if self.count(mover, Threat::Five) > 0 {
            return Situation::Won(1);
        }
        if self.count(opponent, Threat::Five) > 1 {
            return Situation::Lost(2);
        }
        if let Some(block) = self.points_of(opponent, Threat::Five).next() {
            if self.is_forbidden(mover, block) {
                return Situation::Lost(2);
            }
            return Situation::Forced(block);
        }
        if self.count(mover, Threat::OpenFour) > 0 {
            return Situation::Won(3);
        }
        if self.winning_four_three(mover).is_some() || self.has_winning_double_three(mover) {
            return Situation::Won(5);
        }
        if self.free().iter().all(|point| self.is_forbidden(mover, point)) {
            return Situation::Drawn;
        }
        Situation::Open
    }

    /// If the opponent threatens an open four or a four-three, every move that does not lose to
    /// it at once: those that spoil it, and fours, which put it off.
    pub fn defences(&self) -> Option<PointSet> {
        let mover = self.turn();
        let opponent = mover.opponent();
        let spoilers = match self.points_of(opponent, Threat::OpenFour).next() {
            Some(first) => self.spoilers_of_open_fours(first),
            None => self.spoilers_of_four_three(self.winning_four_three(opponent)?),
        };
        Some(spoilers | self.fours(mover))
    }

    /// The moves that leave the opponent no open four. `first` is one point where it has one.
    fn spoilers_of_open_fours(&self, first: Point) -> PointSet {
        let opponent = self.turn().opponent();
        let mut spoilers = self.sharp_lines(opponent, first);
        for point in self.points_of(opponent, Threat::OpenFour) {
            let spoils = |stone| self.threat_after(stone, opponent, point) < Threat::OpenFour;
            spoilers = spoilers.iter().filter(|&stone| spoils(stone)).collect();
        }
        spoilers
    }

    /// The moves that weaken the opponent's four-three, or let its block make a four in return.
    fn spoilers_of_four_three(&self, FourThree { point, block }: FourThree) -> PointSet {
        let mover = self.turn();
        let weakens = |stone| self.threat_after(stone, mover.opponent(), point) < Threat::FourThree;
        let arms_the_block = |stone| self.threat_after(stone, mover, block).is_four();
        let in_reach = self.sharp_lines(mover.opponent(), point) | (self.star(block) & self.free());
        in_reach.iter().filter(|&stone| weakens(stone) || arms_the_block(stone)).collect()
    }

    /// A four-three whose block makes no four in return.
    fn winning_four_three(&self, side: Player) -> Option<FourThree> {
        for point in self.points_of(side, Threat::FourThree) {
            let Some(block) = self.block_of_four(side, point) else { continue };
            let is_countered = self.threat(side.opponent(), block).is_four();
            if !is_countered && self.has_true_three(side, point) {
                return Some(FourThree { point, block });
            }
        }
        None
    }

    /// A double three wins if it is allowed, and the opponent has no four to interrupt it with.
    fn has_winning_double_three(&self, side: Player) -> bool {
        self.count(side, Threat::DoubleThree) > 0
            && self.fours(side.opponent()).is_empty()
            && !self.has_fouls(side)
    }
}
