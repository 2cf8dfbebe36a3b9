//! What the board tells about the threats that a side can make, and about its forbidden points.

use super::Board;
use crate::boards::basics::Player;
use crate::boards::gomoku::crossing::Crossing;
use crate::boards::gomoku::pattern::Pattern;
use crate::boards::gomoku::point::{OFFSETS, Point, PointSet, STEPS};
use crate::boards::gomoku::point_eval::Threat;

impl Board {
    /// What a stone of `side`'s on the free `point` would make.
    pub fn threat(&self, side: Player, point: Point) -> Threat {
        self.tables.point_eval(side, self.crossing(side, point)).threat
    }

    /// The points where `side` can make a four or better.
    pub fn fours(&self, side: Player) -> PointSet {
        self.summary.threats[side].fours
    }

    /// On how many points `side` can make exactly `threat`, which is a double three, or a
    /// four-three or better.
    pub fn count(&self, side: Player, threat: Threat) -> usize {
        self.summary.threats[side].count(threat)
    }

    /// The points where `side` can make exactly `threat`, which is a four-three or better.
    pub fn points_of(&self, side: Player, threat: Threat) -> impl Iterator<Item = Point> {
        let fours = self.fours(side).iter();
        let matching = fours.filter(move |&point| self.threat(side, point) == threat);
        // Knowing the count ends the scan early, and most often before it starts.
        matching.take(self.count(side, threat))
    }

    /// `side`'s threat on `point`, once the side to move has put a stone on `stone`.
    pub fn threat_after(&self, stone: Point, side: Player, point: Point) -> Threat {
        if stone == point {
            return Threat::None;
        }
        let state = &self.states[point.index()];
        let mut patterns = state.patterns;
        if let Some((line, place)) = point.line_and_place(stone) {
            patterns[line] = self.tables.line(state.lines[line].toggled(self.turn, place)).patterns;
        }
        self.tables.point_eval(side, Crossing::of_side(patterns, side)).threat
    }

    /// The free `point`, and its free neighbours on the lines where it makes an open three or better
    /// for `side`. No stone elsewhere can weaken that.
    pub fn sharp_lines(&self, side: Player, point: Point) -> PointSet {
        let crossing = self.crossing(side, point);
        let mut points = PointSet::single(point);
        for line in (0..STEPS.len()).filter(|&line| crossing.is_sharp(line)) {
            for place in 0..OFFSETS.len() {
                points.toggle(point.neighbour(line, place));
            }
        }
        points & self.free()
    }

    /// Where the four that `side` can make on `point` would have to be blocked.
    pub fn block_of_four(&self, side: Player, point: Point) -> Option<Point> {
        let crossing = self.crossing(side, point);
        let line = (0..STEPS.len()).find(|&line| crossing.has(line, Pattern::Four))?;
        for place in 0..OFFSETS.len() {
            if self.pair_makes(Pattern::Five, side, point, line, place) {
                return Some(point.neighbour(line, place));
            }
        }
        None
    }

    /// Whether `side` has room for a five anywhere.
    pub fn has_room(&self, side: Player) -> bool {
        self.free().iter().any(|point| !self.crossing(side, point).is_dead())
    }

    /// Whether the rule forbids any kind of move to `side`.
    pub fn has_fouls(&self, side: Player) -> bool {
        self.shape.rule().has_fouls(self.colours[side])
    }

    /// A quick test that every forbidden point passes, and a few others too.
    pub fn may_be_foul(&self, side: Player, point: Point) -> bool {
        self.tables.point_eval(side, self.crossing(side, point)).may_be_foul
    }

    pub fn is_forbidden(&self, side: Player, point: Point) -> bool {
        if !self.may_be_foul(side, point) {
            return false;
        }
        let colour_at = |spot| self.states[Point::of(self.shape, spot).index()].colour;
        self.shape.foul(colour_at, Player::X, point.spot(self.shape)).is_some()
    }

    /// Whether `point` is free, and not forbidden to the side to move.
    pub fn is_legal(&self, point: Point) -> bool {
        self.summary.free.contains(point) && !self.is_forbidden(self.turn, point)
    }

    /// Whether every open four that the three on `point` leads to is sure to be allowed.
    pub fn has_true_three(&self, side: Player, point: Point) -> bool {
        if !self.has_fouls(side) {
            return true;
        }
        let crossing = self.crossing(side, point);
        for line in 0..STEPS.len() {
            let is_three =
                crossing.has(line, Pattern::OpenThree) || crossing.has(line, Pattern::WideThree);
            if is_three && self.has_doubtful_open_four(side, point, line) {
                return false;
            }
        }
        true
    }

    /// Whether the three on one line through `point` leads to an open four that may be forbidden.
    fn has_doubtful_open_four(&self, side: Player, point: Point, line: usize) -> bool {
        for place in 0..OFFSETS.len() {
            if self.pair_makes(Pattern::OpenFour, side, point, line, place) {
                let next = point.neighbour(line, place);
                let crossing = self.crossing(side, next).with(line, Pattern::OpenFour);
                if self.tables.point_eval(side, crossing).may_be_foul {
                    return true;
                }
            }
        }
        false
    }

    /// Whether one neighbour of `point` is free, and `side`'s stones on both would make `pattern`.
    fn pair_makes(
        &self,
        pattern: Pattern,
        side: Player,
        point: Point,
        line: usize,
        place: usize,
    ) -> bool {
        if !self.states[point.neighbour(line, place).index()].is_free {
            return false;
        }
        let neighbours = self.states[point.index()].lines[line].toggled(side, place);
        self.tables.line(neighbours).patterns.has(side, pattern)
    }

    fn crossing(&self, side: Player, point: Point) -> Crossing {
        Crossing::of_side(self.states[point.index()].patterns, side)
    }
}
