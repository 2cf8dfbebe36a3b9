//! The rules to remember. The coach ends on one, a lesson teaches one, and a puzzle turns on one.

use super::reason::{GridReason, Reason, UltimateReason, reason};
use crate::boards::Position;
use crate::boards::basics::{Player, Spot, Value};
use crate::boards::tictactoe::engine::coach::fork_cells;
use crate::boards::tictactoe::engine::scored_moves;
use crate::boards::tictactoe::{Board, Cell};

/// The first nine are all that 3×3 needs, and there the earlier one goes before the later.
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
    /// For misère.
    CountSafeCells,
    /// For Ultimate.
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
        let is_five = position.rules().is_five_in_a_row();
        match reason(position, best).0 {
            Reason::Grid(reason) => match reason {
                GridReason::CompletesLine => Self::Win,
                GridReason::UnblockableFour => Self::ChainOfFours,
                GridReason::BlocksLine => Self::Block,
                GridReason::OpenFour if is_five => Self::OpenFour,
                GridReason::DoubleThreat if is_five => Self::DoubleThreat,
                GridReason::Four if is_five => Self::ChainOfFours,
                GridReason::StopsOpenThree if is_five => Self::StopOpenThree,
                GridReason::OpenFour | GridReason::DoubleThreat => Self::Fork,
                GridReason::StopsOpenThree | GridReason::StopsDoubleThreat => Self::StopFork,
                GridReason::Four | GridReason::OpenThree => Self::ForcingMoves,
                GridReason::Quiet => Self::LookAhead,
                GridReason::AvoidsLine | GridReason::LosesByLine => Self::CountSafeCells,
            },
            Reason::Ultimate(UltimateReason::WinsGame) => Self::Win,
            Reason::Ultimate(_) | Reason::Classic(_) => Self::MindTheSend,
        }
    }

    pub fn on_classic(board: Board) -> Self {
        let player = Player::at_ply(board.ply());
        let theirs: Vec<Cell> =
            Cell::all().filter(|&cell| board.mark(cell) == Some(player.opponent())).collect();
        let holds_centre = board.mark(Cell::CENTRE) == Some(player);
        match (board.ply(), &theirs[..]) {
            _ if board.threats(player).next().is_some() => Self::Win,
            _ if board.threats(player.opponent()).next().is_some() => Self::Block,
            _ if !fork_cells(board, player).is_empty() => Self::Fork,
            _ if scored_moves(board).any(|(_, score)| score.value() == Value::Win) => {
                Self::ForcingMoves
            }
            (3, &[a, b]) if holds_centre && a.is_corner() && a.index() + b.index() == 8 => {
                Self::OppositeCorners
            }
            _ if !fork_cells(board, player.opponent()).is_empty() => Self::StopFork,
            (1, &[Cell::CENTRE]) => Self::AnswerCentre,
            (1, &[opening]) if opening.is_corner() => Self::AnswerCorner,
            (1, _) => Self::AnswerSide,
            _ => Self::BestCell,
        }
    }
}
