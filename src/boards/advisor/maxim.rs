//! The rules to remember. The coach ends on one, a lesson teaches one, and a puzzle turns on one.

use super::reason::{GridReason, Reason, UltimateReason, reason};
use crate::boards::basics::{Player, Spot, Value};
use crate::boards::position::Position;
use crate::boards::tictactoe::engine::coach::fork_cells;
use crate::boards::tictactoe::engine::scored_moves;
use crate::boards::tictactoe::{Board, Cell};

/// A rule to remember. The first nine are all that 3×3 needs, and there the earlier one goes
/// before the later.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::IntoStaticStr,
    strum::EnumString,
    serde::Serialize,
)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Maxim {
    Win,
    Block,
    Fork,
    OppositeCorners,
    StopFork,
    AnswerCentre,
    AnswerCorner,
    AnswerSide,
    BestCell,
    ForcingMoves,
    LookAhead,
    /// This rule is for misère.
    CountSafeCells,
    /// This rule is for Ultimate.
    MindTheSend,
    OpenFour,
    StopOpenThree,
    DoubleThreat,
    ChainOfFours,
}

impl Maxim {
    /// The rule that finds `best`, the right move in this position.
    pub fn of(position: &Position, best: Spot) -> Self {
        if let Some(board) = position.classic() {
            return Self::on_classic(board);
        }
        let (reason, _) = reason(position, best);
        match reason {
            Reason::Grid(reason) if position.rules().is_five_in_a_row() => Self::at_five(reason),
            Reason::Grid(reason) => Self::on_any_grid(reason),
            Reason::Ultimate(UltimateReason::WinsGame) => Self::Win,
            Reason::Ultimate(_) | Reason::Classic(_) => Self::MindTheSend,
        }
    }

    /// Five in a row has rules of its own for some threats.
    fn at_five(reason: GridReason) -> Self {
        match reason {
            GridReason::OpenFour => Self::OpenFour,
            GridReason::DoubleThreat => Self::DoubleThreat,
            GridReason::Four => Self::ChainOfFours,
            GridReason::StopsOpenThree => Self::StopOpenThree,
            other => Self::on_any_grid(other),
        }
    }

    fn on_any_grid(reason: GridReason) -> Self {
        match reason {
            GridReason::CompletesLine => Self::Win,
            GridReason::BlocksLine => Self::Block,
            GridReason::UnblockableFour => Self::ChainOfFours,
            GridReason::OpenFour | GridReason::DoubleThreat => Self::Fork,
            GridReason::StopsOpenThree | GridReason::StopsDoubleThreat => Self::StopFork,
            GridReason::Four | GridReason::OpenThree => Self::ForcingMoves,
            GridReason::Quiet => Self::LookAhead,
            GridReason::AvoidsLine | GridReason::LosesByLine => Self::CountSafeCells,
        }
    }

    /// The rule that applies to the side to move in the classic game.
    pub fn on_classic(board: Board) -> Self {
        let player = Player::at_ply(board.ply());
        let opponent = player.opponent();
        if board.has_threat(player) {
            Self::Win
        } else if board.has_threat(opponent) {
            Self::Block
        } else if !fork_cells(board, player).is_empty() {
            Self::Fork
        } else if scored_moves(board).any(|(_, score)| score.value() == Value::Win) {
            Self::ForcingMoves
        } else if is_between_opposite_corners(board) {
            Self::OppositeCorners
        } else if !fork_cells(board, opponent).is_empty() {
            Self::StopFork
        } else if board.ply() == 1 {
            Self::answer_to_opening(board)
        } else {
            Self::BestCell
        }
    }

    fn answer_to_opening(board: Board) -> Self {
        match Cell::all().find(|&cell| board.mark(cell).is_some()) {
            Some(Cell::CENTRE) => Self::AnswerCentre,
            Some(opening) if opening.is_corner() => Self::AnswerCorner,
            _ => Self::AnswerSide,
        }
    }
}

/// Whether the only marks are O's in the centre and X's in two opposite corners.
fn is_between_opposite_corners(board: Board) -> bool {
    let is_x = |cell| board.mark(cell) == Some(Player::X);
    let mut corners = Cell::all().filter(|cell| cell.is_corner());
    board.ply() == 3
        && board.mark(Cell::CENTRE) == Some(Player::O)
        && corners.any(|corner| is_x(corner) && is_x(corner.opposite()))
}

#[cfg(test)]
mod tests;
