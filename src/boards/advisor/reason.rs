//! What a move does, on any board. A reason describes a move and does not judge it.

use crate::boards::Position;
use crate::boards::basics::{Outcome, Player, Spot};
use crate::boards::grid::{DIRECTIONS, Grid};
use crate::boards::tictactoe::Cell;
use crate::boards::tictactoe::engine::coach;
use crate::boards::tictactoe::engine::coach::ClassicReason;
use crate::boards::ultimate::{Ultimate, split};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Classic(ClassicReason),
    Grid(GridReason),
    Ultimate(UltimateReason),
}

impl Reason {
    /// Its name in JSON and in messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic(reason) => reason.into(),
            Self::Grid(reason) => reason.into(),
            Self::Ultimate(reason) => reason.into(),
        }
    }

    pub(super) fn is_quiet(self) -> bool {
        self == Self::Grid(GridReason::Quiet)
    }

    pub(super) fn is_block(self) -> bool {
        matches!(
            self,
            Self::Classic(ClassicReason::BlocksLine(_)) | Self::Grid(GridReason::BlocksLine)
        )
    }
}

/// The names are gomoku's. On other boards a "four" is any run one mark short of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum GridReason {
    CompletesLine,
    BlocksLine,
    /// Two cells of one run would each complete it.
    OpenFour,
    /// Fours or open threes in two directions.
    DoubleThreat,
    /// A four that Black is forbidden to block.
    UnblockableFour,
    Four,
    /// The opponent could have made an open four here.
    StopsOpenThree,
    StopsDoubleThreat,
    /// One more mark would make an open four.
    OpenThree,
    Quiet,
    /// These two are for misère.
    AvoidsLine,
    LosesByLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum UltimateReason {
    WinsGame,
    DrawsGame,
    WinsBoard,
    BlocksBoard,
    /// The opponent may play in any open board.
    FreesOpponent,
    /// To this small board.
    SendsOpponent(usize),
}

/// What a legal move does, and the other cells that this is about.
pub fn reason(position: &Position, spot: Spot) -> (Reason, Vec<Spot>) {
    match (position.classic().zip(Cell::new(spot.index())), position) {
        (Some((board, cell)), _) => {
            let reason = coach::reason(board, cell);
            let concerned = Cell::all().filter(|&other| reason.concerns(other));
            (Reason::Classic(reason), concerned.map(Spot::from).collect())
        }
        (None, Position::Grid(grid)) => {
            let (reason, concerned) = on_grid(grid, spot);
            (Reason::Grid(reason), concerned)
        }
        (None, Position::Ultimate(position)) => {
            (Reason::Ultimate(in_ultimate(position, spot)), Vec::new())
        }
    }
}

fn on_grid(grid: &Grid, spot: Spot) -> (GridReason, Vec<Spot>) {
    let player = Player::at_ply(grid.ply());
    let [own, theirs] = [player, player.opponent()].map(|side| threat(grid, side, spot));
    let reason = match (own.0, theirs.0) {
        (GridReason::CompletesLine, _) if grid.shape().is_misere() => {
            return (GridReason::LosesByLine, own.1);
        }
        (GridReason::CompletesLine, _) => return own,
        _ if grid.shape().is_misere() => return (GridReason::AvoidsLine, Vec::new()),
        (_, GridReason::CompletesLine) => GridReason::BlocksLine,
        (GridReason::Four | GridReason::DoubleThreat, _) if is_unblockable(grid, player, spot) => {
            return (GridReason::UnblockableFour, own.1);
        }
        (GridReason::OpenFour | GridReason::DoubleThreat | GridReason::Four, _) => return own,
        (_, GridReason::OpenFour) => GridReason::StopsOpenThree,
        (_, GridReason::DoubleThreat) => GridReason::StopsDoubleThreat,
        _ => return own,
    };
    (reason, theirs.1)
}

fn is_unblockable(grid: &Grid, player: Player, spot: Spot) -> bool {
    let mut next = grid.clone();
    let is_trap = |next: &Grid, gap| {
        next.completes_line(player, gap) && next.foul(player.opponent(), gap).is_some()
    };
    grid.shape().rule().has_fouls(player.opponent())
        && next.play(spot).is_ok()
        && next.free().any(|gap| is_trap(&next, gap))
}

/// What a mark of `player`'s on `spot` would threaten, and the marks that take part.
pub(super) fn threat(grid: &Grid, player: Player, spot: Spot) -> (GridReason, Vec<Spot>) {
    if grid.foul(player, spot).is_some() {
        return (GridReason::Quiet, Vec::new());
    }
    // A three is no threat if its open four would be forbidden.
    let is_allowed = |next| {
        let marks = |other| grid.mark(other).or((other == spot).then_some(player));
        grid.shape().foul(marks, player, next).is_none()
    };
    let along = DIRECTIONS
        .map(|step| Row::through(grid, player, spot, step))
        .map(|row| (row.threat(is_allowed), row.marks()));
    let threats: Vec<_> =
        along.into_iter().filter(|(reason, _)| *reason != GridReason::Quiet).collect();
    let decisive = [GridReason::CompletesLine, GridReason::OpenFour]
        .iter()
        .find_map(|reason| threats.iter().find(|threat| threat.0 == *reason));
    match (decisive, &threats[..]) {
        (Some(threat), _) | (None, [threat]) => threat.clone(),
        (None, []) => (GridReason::Quiet, Vec::new()),
        (None, several) => {
            (GridReason::DoubleThreat, several.iter().flat_map(|threat| threat.1.clone()).collect())
        }
    }
}

/// The cells within reach of a new mark in one direction, up to the edge or an opponent's mark.
struct Row {
    spots: Vec<Spot>,
    is_held: Vec<bool>,
    line: usize,
    /// Where the new mark is among the spots.
    new: usize,
    /// Whether a longer run is no line.
    is_exact: bool,
}

impl Row {
    fn through(grid: &Grid, player: Player, spot: Spot, (across, down): (isize, isize)) -> Self {
        let (line, is_exact) =
            (grid.shape().line(), grid.shape().rule().needs_exactly_five(player));
        let reach = |step| {
            grid.shape()
                .ray(spot, step)
                .take(line - 1 + usize::from(is_exact))
                .take_while(|&next| grid.mark(next) != Some(player.opponent()))
        };
        let mut spots: Vec<Spot> = reach((-across, -down)).collect();
        spots.reverse();
        let new = spots.len();
        spots.extend([spot].into_iter().chain(reach((across, down))));
        Self {
            is_held: spots
                .iter()
                .map(|&other| other == spot || grid.mark(other).is_some())
                .collect(),
            spots,
            line,
            new,
            is_exact,
        }
    }

    fn threat(&self, is_allowed: impl Fn(Spot) -> bool) -> GridReason {
        let free = || (0..self.spots.len()).filter(|&index| !self.is_held[index]);
        let has_line_with = |added: &[usize]| {
            let is_filled = |index: &usize| self.is_held[*index] || added.contains(index);
            let run = (0..self.new).rev().take_while(is_filled).count()
                + (self.new..self.spots.len()).take_while(is_filled).count();
            run == self.line || run > self.line && !self.is_exact
        };
        match free().filter(|&gap| has_line_with(&[gap])).count() {
            _ if has_line_with(&[]) => GridReason::CompletesLine,
            2.. => GridReason::OpenFour,
            1 => GridReason::Four,
            // With a line of three, every lone mark would count as an open three.
            0 if self.line > 3
                && free().any(|next| {
                    free().filter(|&gap| has_line_with(&[next, gap])).count() >= 2
                        && is_allowed(self.spots[next])
                }) =>
            {
                GridReason::OpenThree
            }
            0 => GridReason::Quiet,
        }
    }

    fn marks(&self) -> Vec<Spot> {
        self.spots
            .iter()
            .zip(&self.is_held)
            .filter(|(_, held)| **held)
            .map(|(spot, _)| *spot)
            .collect()
    }
}

fn in_ultimate(position: &Ultimate, spot: Spot) -> UltimateReason {
    let (player, mut next) = (Player::at_ply(position.ply()), *position);
    if next.play(spot).is_ok() && next.outcome() == Some(Outcome::Won(player)) {
        UltimateReason::WinsGame
    } else if next.outcome().is_some() {
        UltimateReason::DrawsGame
    } else if position.wins_board(player, spot) {
        UltimateReason::WinsBoard
    } else if position.wins_board(player.opponent(), spot) {
        UltimateReason::BlocksBoard
    } else if next.outcome_of(split(spot).1).is_some() {
        UltimateReason::FreesOpponent
    } else {
        UltimateReason::SendsOpponent(split(spot).1)
    }
}
