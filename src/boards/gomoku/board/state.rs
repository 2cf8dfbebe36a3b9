//! What the board knows about each point, and its summary of all of them.

use strum::EnumCount;

use crate::boards::basics::{ByPlayer, Player};
use crate::boards::gomoku::lookup::LookupTables;
use crate::boards::gomoku::pattern::Neighbours;
use crate::boards::gomoku::point::{Point, PointSet};
use crate::boards::gomoku::point_eval::{Crossing, Threat};

/// What is known at one point. Under a stone the crossings go stale, but moves are undone in
/// reverse order, so they are right again by the time it is removed.
#[derive(Clone, Copy, Default)]
pub struct PointState {
    pub lines: [Neighbours; 4],
    pub crossings: ByPlayer<Crossing>,
    /// A wall is not free, and has no colour either.
    pub is_free: bool,
    pub colour: Option<Player>,
}

impl PointState {
    /// Brings one line's patterns up to date, and with them the summary.
    #[inline(always)]
    pub fn refresh(
        &mut self,
        point: Point,
        line: usize,
        tables: &LookupTables,
        summary: &mut Summary,
    ) {
        let patterns = tables.patterns(self.lines[line]);
        for side in Player::BOTH {
            let crossing = &mut self.crossings[side];
            let before = tables.point_eval(side, *crossing).threat;
            *crossing = crossing.with(line, patterns[side]);
            let after = tables.point_eval(side, *crossing).threat;
            summary.threats[side].replace(point, before, after);
        }
    }
}

/// What holds for the board as a whole. Undo restores a copy, which is cheaper than recomputing it.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub threats: ByPlayer<Threats>,
    pub free: PointSet,
    pub near_stones: PointSet,
    /// The hash of the stones, without the turn.
    pub hash: u64,
}

/// The threats that one side can make on the free points.
#[derive(Clone, Copy, Default)]
pub struct Threats {
    counts: [i32; Threat::COUNT],
    /// The points that make a four or better.
    pub fours: PointSet,
}

impl Threats {
    /// The number of points that make exactly `threat`, which is a double three or better.
    pub fn count(&self, threat: Threat) -> usize {
        self.counts[threat as usize] as usize
    }

    /// Notes that the threat on `point` has changed.
    pub fn replace(&mut self, point: Point, before: Threat, after: Threat) {
        // Lesser threats are common and their counts are never used, so they are not kept.
        if before.max(after) < Threat::DoubleThree {
            return;
        }
        self.counts[before as usize] -= 1;
        self.counts[after as usize] += 1;
        if before.is_four() != after.is_four() {
            self.fours.toggle(point);
        }
    }
}
