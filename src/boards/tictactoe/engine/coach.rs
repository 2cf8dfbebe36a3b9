//! Why a move on the classic board is good. The solver judges; this only explains.

use super::solver::{all_best, best_moves, scored_moves};
use crate::boards::basics::Player;
use crate::boards::tictactoe::board::{Board, Threat};
use crate::boards::tictactoe::cell::Cell;
use crate::boards::tictactoe::line::Line;

/// The most important thing that a move does. The variants run from most to least important.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum ClassicReason {
    CompletesLine(Line),
    BlocksLine(Line),
    MakesFork([Threat; 2]),
    /// The opponent could have forked on this cell, and now has no fork anywhere.
    StopsFork(Cell),
    ForcesReply {
        threat: Threat,
        /// The opponent could fork, but must block this threat on another cell.
        averts_fork: bool,
    },
    Centre,
    /// The opponent holds this corner, and the move takes the one across from it.
    OppositeCorner(Cell),
    Corner,
    Side,
}

impl ClassicReason {
    /// The most important reason has the lowest rank.
    fn rank(self) -> u8 {
        match self {
            Self::CompletesLine(_) => 0,
            Self::BlocksLine(_) => 1,
            Self::MakesFork(_) => 2,
            Self::StopsFork(_) => 3,
            Self::ForcesReply { .. } => 4,
            Self::Centre => 5,
            Self::OppositeCorner(_) => 6,
            Self::Corner => 7,
            Self::Side => 8,
        }
    }

    /// Whether the explanation is about `cell`.
    pub fn concerns(self, cell: Cell) -> bool {
        match self {
            Self::CompletesLine(line) | Self::BlocksLine(line) => line.contains(cell),
            Self::MakesFork(threats) => threats.iter().any(|threat| threat.line.contains(cell)),
            Self::ForcesReply { threat, .. } => threat.line.contains(cell),
            Self::StopsFork(other) | Self::OppositeCorner(other) => other == cell,
            Self::Centre | Self::Corner | Self::Side => false,
        }
    }
}

/// Of the solver's best moves, the one with the most important reason.
pub fn best_cell(board: Board) -> Option<Cell> {
    best_moves(board).into_iter().min_by_key(|&cell| reason(board, cell).rank())
}

/// The moves with nothing to blame: they keep the value, and overlook no win and no block.
pub fn right_cells(board: Board) -> Vec<Cell> {
    let player = Player::at_ply(board.ply());
    for side in [player, player.opponent()] {
        let mut gaps: Vec<Cell> = board.threats(side).map(|threat| threat.gap).collect();
        gaps.dedup();
        if !gaps.is_empty() {
            return gaps;
        }
    }
    all_best(scored_moves(board).map(|(cell, score)| (cell, score.value())))
}

/// What a legal move does, whether or not it is a good one.
pub fn reason(board: Board, cell: Cell) -> ClassicReason {
    let player = Player::at_ply(board.ply());
    let opponent = player.opponent();
    if let Some(line) = board.line_completed_by(player, cell) {
        return ClassicReason::CompletesLine(line);
    }
    if let Some(line) = board.line_completed_by(opponent, cell) {
        return ClassicReason::BlocksLine(line);
    }
    // Forks and threats do not matter while either side can win at once.
    let is_quiet = !board.has_threat(player) && !board.has_threat(opponent);
    if is_quiet && let Some(tactic) = tactic(board, player, cell) {
        return tactic;
    }
    if cell == Cell::CENTRE {
        ClassicReason::Centre
    } else if !cell.is_corner() {
        ClassicReason::Side
    } else if board.mark(cell.opposite()) == Some(opponent) {
        ClassicReason::OppositeCorner(cell.opposite())
    } else {
        ClassicReason::Corner
    }
}

/// The fork that a move makes or stops, or else the threat that it makes.
fn tactic(board: Board, player: Player, cell: Cell) -> Option<ClassicReason> {
    let after = board.with(player, cell);
    if let Some(threats) = fork(after, player) {
        return Some(ClassicReason::MakesFork(threats));
    }
    let forks_before = fork_cells(board, player.opponent());
    let forks_left = fork_cells(after, player.opponent());
    if !forks_before.is_empty() && forks_left.is_empty() {
        return Some(ClassicReason::StopsFork(forks_before[0]));
    }
    let threat = after.threats(player).next()?;
    let averts_fork = !forks_left.is_empty() && !forks_left.contains(&threat.gap);
    Some(ClassicReason::ForcesReply { threat, averts_fork })
}

/// Two threats that one move cannot block.
fn fork(board: Board, player: Player) -> Option<[Threat; 2]> {
    let mut threats = board.threats(player);
    let first = threats.next()?;
    let second = threats.find(|threat| threat.gap != first.gap)?;
    Some([first, second])
}

/// Where `player` would make a fork.
pub fn fork_cells(board: Board, player: Player) -> Vec<Cell> {
    board.legal_moves().filter(|&cell| fork(board.with(player, cell), player).is_some()).collect()
}

#[cfg(test)]
mod tests;
