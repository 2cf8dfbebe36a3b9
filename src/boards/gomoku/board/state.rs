//! What the board knows about each point, and its summary of all of them.

use strum::EnumCount;

use crate::boards::basics::{ByPlayer, Player};
use crate::boards::gomoku::crossing::PatternPair;
use crate::boards::gomoku::lookup::LineFacts;
use crate::boards::gomoku::network::View;
use crate::boards::gomoku::pattern::Neighbours;
use crate::boards::gomoku::point::{Point, PointSet};
use crate::boards::gomoku::point_eval::Threat;

/// What is known at one point. Under a stone it goes stale, but moves are undone in reverse order,
/// so it is right again by the time that the stone is removed.
#[derive(Clone, Copy, Default)]
pub struct PointState {
    pub lines: [Neighbours; 4],
    pub views: Views,
    pub patterns: [PatternPair; 4],
    /// A wall is not free, and has no colour either.
    pub is_free: bool,
    pub colour: Option<Player>,
}

impl PointState {
    #[inline(always)]
    pub fn set_line(&mut self, line: usize, neighbours: Neighbours, facts: LineFacts) {
        self.lines[line] = neighbours;
        self.views.0[line] = facts.views;
        self.patterns[line] = facts.patterns;
    }
}

/// The four lines through a point, as each side sees them.
#[derive(Clone, Copy, Default)]
pub struct Views([ByPlayer<View>; 4]);

impl Views {
    #[inline(always)]
    pub fn of(&self, side: Player) -> [View; 4] {
        let Self([a, b, c, d]) = self;
        [a[side], b[side], c[side], d[side]]
    }

    #[inline(always)]
    pub fn of_line(&self, line: usize, side: Player) -> View {
        self.0[line][side]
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

impl Summary {
    /// Notes that the threats on `point` have changed.
    #[inline(always)]
    pub fn replace_threats(&mut self, point: Point, old: ByPlayer<Threat>, new: ByPlayer<Threat>) {
        for side in Player::BOTH {
            self.threats[side].replace(point, old[side], new[side]);
        }
    }
}

/// The threats that one side can make on the free points.
#[derive(Clone, Copy, Default)]
pub struct Threats {
    /// Only changes to open threes and better are noted. The counts of the threats that depend on
    /// lesser patterns mean nothing, and may wrap.
    counts: [u16; Threat::COUNT],
    /// The points that make a four or better.
    pub fours: PointSet,
}

impl Threats {
    /// The number of points that make exactly `threat`, which is a double three, or a four-three
    /// or better.
    pub fn count(&self, threat: Threat) -> usize {
        debug_assert!(threat == Threat::DoubleThree || threat >= Threat::FourThree);
        self.counts[threat as usize].into()
    }

    #[inline(always)]
    fn replace(&mut self, point: Point, old: Threat, new: Threat) {
        self.counts[old as usize] = self.counts[old as usize].wrapping_sub(1);
        self.counts[new as usize] = self.counts[new as usize].wrapping_add(1);
        self.fours.set(point, new.is_four());
    }
}
