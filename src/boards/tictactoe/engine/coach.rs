//! Why a move on the classic board is good. The solver judges; this only explains.

use super::solver::{all_best, best_moves, scored_moves};
use crate::boards::basics::Player;
use crate::boards::tictactoe::board::Threat;
use crate::boards::tictactoe::{Board, Cell, Line};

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
    let gaps = |side| board.threats(side).map(|threat| threat.gap).collect::<Vec<_>>();
    let urgent = [player, player.opponent()].into_iter().map(gaps).find(|gaps| !gaps.is_empty());
    let mut right = urgent.unwrap_or_else(|| {
        all_best(scored_moves(board).map(|(cell, score)| (cell, score.value())))
    });
    right.dedup();
    right
}

/// What a legal move does, whether or not it is a good one.
pub fn reason(board: Board, cell: Cell) -> ClassicReason {
    let player = Player::at_ply(board.ply());
    let opponent = player.opponent();
    let threat_here = |side| board.threats(side).find(|threat| threat.gap == cell);
    if let Some(threat) = threat_here(player) {
        return ClassicReason::CompletesLine(threat.line);
    }
    if let Some(threat) = threat_here(opponent) {
        return ClassicReason::BlocksLine(threat.line);
    }
    // Forks and threats do not matter while either side can win at once.
    let is_quiet = Player::BOTH.into_iter().all(|side| board.threats(side).next().is_none());
    let tactic = if is_quiet { tactic(board, player, cell) } else { None };
    let across = Cell::new(8 - cell.index()).filter(|&other| board.mark(other) == Some(opponent));
    tactic.unwrap_or(match across {
        _ if cell == Cell::CENTRE => ClassicReason::Centre,
        Some(corner) if cell.is_corner() => ClassicReason::OppositeCorner(corner),
        _ if cell.is_corner() => ClassicReason::Corner,
        _ => ClassicReason::Side,
    })
}

fn tactic(board: Board, player: Player, cell: Cell) -> Option<ClassicReason> {
    let after = board.with(player, cell);
    if let Some(threats) = fork(after, player) {
        return Some(ClassicReason::MakesFork(threats));
    }
    let forks_left = fork_cells(after, player.opponent());
    if let (Some(&stopped), []) = (fork_cells(board, player.opponent()).first(), &forks_left[..]) {
        return Some(ClassicReason::StopsFork(stopped));
    }
    let threat = after.threats(player).next()?;
    let averts_fork = !forks_left.is_empty() && !forks_left.contains(&threat.gap);
    Some(ClassicReason::ForcesReply { threat, averts_fork })
}

/// Two threats that one move cannot block.
fn fork(board: Board, player: Player) -> Option<[Threat; 2]> {
    let mut threats = board.threats(player);
    let first = threats.next()?;
    Some([first, threats.find(|second| second.gap != first.gap)?])
}

/// Where `player` would make a fork.
pub fn fork_cells(board: Board, player: Player) -> Vec<Cell> {
    board.legal_moves().filter(|&cell| fork(board.with(player, cell), player).is_some()).collect()
}

#[cfg(test)]
mod tests;
