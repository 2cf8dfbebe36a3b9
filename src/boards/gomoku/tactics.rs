//! Rules about threats that hold against every defence, so both the search and VCT use them.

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
    Open,
}

impl Board {
    pub fn situation(&self) -> Situation {
        let (mover, opponent) = (self.turn(), self.turn().opponent());
        if self.count(mover, Threat::Five) > 0 {
            Situation::Won(1)
        } else if self.count(opponent, Threat::Five) > 1 {
            Situation::Lost(2)
        } else if let Some(block) = self.points_of(opponent, Threat::Five).next() {
            if self.is_forbidden(mover, block) {
                Situation::Lost(2)
            } else {
                Situation::Forced(block)
            }
        } else if self.count(mover, Threat::OpenFour) > 0 {
            Situation::Won(3)
        } else if self.winning_four_three(mover).is_some()
            || self.count(mover, Threat::DoubleThree) > 0
                && self.fours(opponent).is_empty()
                && !self.has_fouls(mover)
        {
            Situation::Won(5)
        } else if self.free().iter().all(|point| self.is_forbidden(mover, point)) {
            Situation::Drawn
        } else {
            Situation::Open
        }
    }

    /// If the opponent threatens an open four or a four-three, every move that does not lose to
    /// it at once: those that spoil it, and fours, which put it off.
    pub fn defences(&self) -> Option<PointSet> {
        let (mover, opponent) = (self.turn(), self.turn().opponent());
        let spoilers = if let Some(first) = self.points_of(opponent, Threat::OpenFour).next() {
            let spoil = |stones: PointSet, point| {
                let spoils =
                    |&stone: &_| self.threat_after(stone, opponent, point) < Threat::OpenFour;
                stones.iter().filter(spoils).collect()
            };
            let in_reach = *self.tables.star(first) & self.free();
            self.points_of(opponent, Threat::OpenFour).fold(in_reach, spoil)
        } else {
            let (point, block) = self.winning_four_three(opponent)?;
            let spoils = |&stone: &_| {
                self.threat_after(stone, opponent, point) < Threat::FourThree
                    || self.threat_after(stone, mover, block).is_four()
            };
            let in_reach = (*self.tables.star(point) | *self.tables.star(block)) & self.free();
            in_reach.iter().filter(spoils).collect()
        };
        Some(spoilers | self.fours(mover))
    }

    /// A four-three and the block of its four, where that block makes no four in return.
    fn winning_four_three(&self, player: Player) -> Option<(Point, Point)> {
        self.points_of(player, Threat::FourThree).find_map(|point| {
            let block = self.block_of_four(player, point)?;
            (!self.threat(player.opponent(), block).is_four() && self.has_true_three(player, point))
                .then_some((point, block))
        })
    }

    /// Where `player` can make `threat`, which is a four or better.
    pub fn points_of(&self, player: Player, threat: Threat) -> impl Iterator<Item = Point> {
        // Knowing the count ends the scan early, and most often before it starts.
        let points = self.fours(player).iter();
        let matching = points.filter(move |&point| self.threat(player, point) == threat);
        matching.take(self.count(player, threat))
    }
}
