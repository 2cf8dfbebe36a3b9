//! What a move does, on any board. A reason describes a move and does not judge it.

use super::threat::{Threat, ThreatKind, threatened_cells};
use crate::boards::basics::{Outcome, Player, Spot};
use crate::boards::grid::Grid;
use crate::boards::position::Position;
use crate::boards::tictactoe::Cell;
use crate::boards::tictactoe::engine::coach::{self, ClassicReason};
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
    /// In misère, the move completes no line.
    AvoidsLine,
    /// In misère, the move completes a line.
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
    /// The opponent must play in this small board.
    SendsOpponent(usize),
}

/// What a legal move does, and the other cells that this is about.
pub fn reason(position: &Position, spot: Spot) -> (Reason, Vec<Spot>) {
    if let Some(board) = position.classic()
        && let Some(cell) = Cell::new(spot.index())
    {
        let reason = coach::reason(board, cell);
        let concerned = match (reason, position) {
            (ClassicReason::StopsFork(fork), Position::Grid(grid)) => {
                threatened_cells(grid, Player::at_ply(grid.ply()).opponent(), fork.into())
            }
            _ => Cell::all().filter(|&other| reason.concerns(other)).map(Spot::from).collect(),
        };
        return (Reason::Classic(reason), concerned);
    }
    match position {
        Position::Grid(grid) => {
            let (reason, concerned) = on_grid(grid, spot);
            (Reason::Grid(reason), concerned)
        }
        Position::Ultimate(position) => (Reason::Ultimate(in_ultimate(position, spot)), Vec::new()),
    }
}

fn on_grid(grid: &Grid, spot: Spot) -> (GridReason, Vec<Spot>) {
    let player = Player::at_ply(grid.ply());
    let own = Threat::of(grid, player, spot);
    if grid.shape().is_misere() {
        return match own.kind {
            ThreatKind::Line => (GridReason::LosesByLine, own.marks),
            _ => (GridReason::AvoidsLine, Vec::new()),
        };
    }
    let theirs = Threat::of(grid, player.opponent(), spot);
    // The arms run from the most urgent down.
    match (own.kind, theirs.kind) {
        (ThreatKind::Line, _) => (GridReason::CompletesLine, own.marks),
        (_, ThreatKind::Line) => (GridReason::BlocksLine, theirs.marks),
        (ThreatKind::Four | ThreatKind::Double, _) if is_unblockable(grid, player, spot) => {
            (GridReason::UnblockableFour, own.marks)
        }
        (ThreatKind::OpenFour, _) => (GridReason::OpenFour, own.marks),
        (ThreatKind::Double, _) => (GridReason::DoubleThreat, own.marks),
        (ThreatKind::Four, _) => (GridReason::Four, own.marks),
        (_, ThreatKind::OpenFour) => (GridReason::StopsOpenThree, theirs.marks),
        (_, ThreatKind::Double) => (GridReason::StopsDoubleThreat, theirs.marks),
        (ThreatKind::OpenThree, _) => (GridReason::OpenThree, own.marks),
        (ThreatKind::Nothing, _) => (GridReason::Quiet, Vec::new()),
    }
}

/// Whether a move threatens to complete a line on a point that is forbidden to the opponent.
pub(super) fn is_unblockable(grid: &Grid, player: Player, spot: Spot) -> bool {
    let opponent = player.opponent();
    if !grid.shape().rule().has_fouls(opponent) {
        return false;
    }
    let Ok(next) = grid.after(spot) else { return false };
    let is_new_gap =
        |&gap: &Spot| next.completes_line(player, gap) && !grid.completes_line(player, gap);
    next.free().filter(is_new_gap).any(|gap| next.foul(opponent, gap).is_some())
}

fn in_ultimate(position: &Ultimate, spot: Spot) -> UltimateReason {
    let player = position.mover();
    let (_, next_board) = split(spot);
    let mut next = *position;
    let is_legal = next.play(spot).is_ok();
    if is_legal && next.outcome() == Some(Outcome::Won(player)) {
        UltimateReason::WinsGame
    } else if next.outcome().is_some() {
        UltimateReason::DrawsGame
    } else if position.wins_board(player, spot) {
        UltimateReason::WinsBoard
    } else if position.wins_board(player.opponent(), spot) {
        UltimateReason::BlocksBoard
    } else if next.outcome_of(next_board).is_some() {
        UltimateReason::FreesOpponent
    } else {
        UltimateReason::SendsOpponent(next_board)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::advisor::testing::{game, spot};

    #[test]
    fn threats_are_named() {
        for (moves, next, expected) in [
            ("h8 a1 i8 a3", "j8", GridReason::OpenThree),
            ("h8 a1 i8 a3", "k8", GridReason::OpenThree),
            ("h8 g8 i8 a3", "j8", GridReason::Quiet),
            ("h8 g8 i8 a3 j8 a5", "k8", GridReason::Four),
            ("h8 a1 i8 a3 j8 a5", "k8", GridReason::OpenFour),
            ("h8 a1 i8 a3 j9 a5 j10 a7", "j8", GridReason::DoubleThreat),
            ("h8 a1 i8 a3 j9 a15 j10", "j8", GridReason::StopsDoubleThreat),
            ("h8 a1 i8 a3 j8", "k8", GridReason::StopsOpenThree),
            ("h8 g8 i8 a3 j8 a5 k8", "l8", GridReason::BlocksLine),
            ("h8 g8 i8 a3 j8 a5 l8 a7", "k8", GridReason::CompletesLine),
        ] {
            let game = game("gomoku", moves);
            let (found, _) = reason(game.position(), spot(&game, next));
            assert_eq!(found, Reason::Grid(expected), "{moves} {next}");
        }
    }
}
