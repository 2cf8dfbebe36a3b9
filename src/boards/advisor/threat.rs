//! What one more mark on a rectangular board would threaten.

use crate::boards::basics::{Player, Spot};
use crate::boards::grid::{Direction, Grid};

/// The names are gomoku's. On other boards a "four" is any run one mark short of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreatKind {
    /// The mark completes a line.
    Line,
    /// Two cells of one run would each complete it.
    OpenFour,
    /// The mark makes fours or open threes in two directions.
    Double,
    Four,
    /// One more mark would make an open four.
    OpenThree,
    Nothing,
}

#[derive(Clone)]
pub struct Threat {
    pub kind: ThreatKind,
    /// The marks that take part, the new one included.
    pub marks: Vec<Spot>,
}

impl Threat {
    const NOTHING: Self = Self { kind: ThreatKind::Nothing, marks: Vec::new() };

    /// What a mark of `player`'s on `spot` would threaten.
    pub fn of(grid: &Grid, player: Player, spot: Spot) -> Self {
        if grid.foul(player, spot).is_some() {
            return Self::NOTHING;
        }
        let mut threats = threats_by_direction(grid, player, spot);
        for decisive in [ThreatKind::Line, ThreatKind::OpenFour] {
            if let Some(threat) = threats.iter().find(|threat| threat.kind == decisive) {
                return threat.clone();
            }
        }
        if threats.len() >= 2 {
            let marks = threats.into_iter().flat_map(|threat| threat.marks).collect();
            return Self { kind: ThreatKind::Double, marks };
        }
        threats.pop().unwrap_or(Self::NOTHING)
    }
}

/// A threat for each direction in which the mark makes one.
fn threats_by_direction(grid: &Grid, player: Player, spot: Spot) -> Vec<Threat> {
    let with_new_mark = |other| if other == spot { Some(player) } else { grid.mark(other) };
    let may_follow = |next| grid.shape().foul(with_new_mark, player, next).is_none();
    let mut threats = Vec::new();
    for direction in Direction::AXES {
        let stretch = Stretch::through(grid, player, spot, direction);
        let kind = stretch.threat(may_follow);
        if kind != ThreatKind::Nothing {
            threats.push(Threat { kind, marks: stretch.marks() });
        }
    }
    threats
}

/// The cells within reach of a new mark in one direction, up to the edge or an opponent's mark.
struct Stretch {
    spots: Vec<Spot>,
    is_held: Vec<bool>,
    /// Where the new mark is among the spots.
    new: usize,
    /// How many marks in a row make a line.
    line: usize,
    /// Whether a longer run is no line.
    is_exact: bool,
}

impl Stretch {
    fn through(grid: &Grid, player: Player, spot: Spot, direction: Direction) -> Self {
        let shape = grid.shape();
        let line = shape.line();
        let is_exact = shape.rule().needs_exactly_five(player);
        // A run that is too long shows only with one more cell.
        let reach = if is_exact { line } else { line - 1 };
        let is_open = |&next: &Spot| grid.mark(next) != Some(player.opponent());
        let side = |direction| shape.ray(spot, direction).take(reach).take_while(is_open);

        let mut spots: Vec<Spot> = side(direction.reversed()).collect();
        spots.reverse();
        let new = spots.len();
        spots.push(spot);
        spots.extend(side(direction));
        let has_mark = |&other: &Spot| other == spot || grid.mark(other).is_some();
        let is_held = spots.iter().map(has_mark).collect();
        Self { spots, is_held, new, line, is_exact }
    }

    /// `may_follow` says whether the player's next mark would be allowed on a spot.
    fn threat(&self, may_follow: impl Fn(Spot) -> bool) -> ThreatKind {
        if self.has_line_with(&[]) {
            return ThreatKind::Line;
        }
        match self.free().filter(|&gap| self.has_line_with(&[gap])).count() {
            0 if self.is_open_three(may_follow) => ThreatKind::OpenThree,
            0 => ThreatKind::Nothing,
            1 => ThreatKind::Four,
            _ => ThreatKind::OpenFour,
        }
    }

    fn is_open_three(&self, may_follow: impl Fn(Spot) -> bool) -> bool {
        // With a line of three, every lone mark would count as an open three.
        if self.line == 3 {
            return false;
        }
        // A three is no threat if its open four would be forbidden.
        self.free().any(|next| self.makes_open_four(next) && may_follow(self.spots[next]))
    }

    fn makes_open_four(&self, next: usize) -> bool {
        self.free().filter(|&gap| self.has_line_with(&[next, gap])).count() >= 2
    }

    /// Whether the new mark would be in a line, were there marks at the `added` indices too.
    fn has_line_with(&self, added: &[usize]) -> bool {
        let is_filled = |index: &usize| self.is_held[*index] || added.contains(index);
        let before = (0..self.new).rev().take_while(is_filled).count();
        let onwards = (self.new..self.spots.len()).take_while(is_filled).count();
        let run = before + onwards;
        if self.is_exact { run == self.line } else { run >= self.line }
    }

    /// The indices of the free spots.
    fn free(&self) -> impl Iterator<Item = usize> {
        (0..self.spots.len()).filter(|&index| !self.is_held[index])
    }

    fn marks(&self) -> Vec<Spot> {
        let held = (0..self.spots.len()).filter(|&index| self.is_held[index]);
        held.map(|index| self.spots[index]).collect()
    }
}

/// The cells of the threats that a mark of `player`'s on `spot` would make: its marks, and the whole
/// of each line that would then lack only one.
pub fn threatened_cells(grid: &Grid, player: Player, spot: Spot) -> Vec<Spot> {
    let mut cells = Threat::of(grid, player, spot).marks;
    for window in grid.shape().windows().filter(|window| window.contains(&spot)) {
        let own = window.iter().filter(|&&cell| grid.mark(cell) == Some(player)).count();
        let is_open = window.iter().all(|&cell| grid.mark(cell) != Some(player.opponent()));
        if is_open && own + 2 == window.len() && !grid.shape().is_five_in_a_row() {
            cells.extend(window);
        }
    }
    cells
}
