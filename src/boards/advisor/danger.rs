//! What the side to move must watch out for, as far as that can be seen without a search.

use super::detail::line_through;
use super::slip::{loses_at_once, winning_cells};
use super::threat::{Threat, ThreatKind, threatened_cells};
use crate::boards::basics::{Player, Spot, Value};
use crate::boards::grid::Grid;
use crate::boards::position::Position;
use crate::boards::tictactoe::Board;
use crate::boards::tictactoe::engine::coach::fork_cells;
use crate::boards::tictactoe::engine::scored_moves;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Danger {
    /// The opponent would complete a line here.
    Line(Spot),
    /// The opponent would make two threats at once here.
    Fork(Spot),
    /// Some moves lose, and so many are left that are not seen to.
    Traps(usize),
}

impl Danger {
    /// The cell that is named.
    pub fn spot(self) -> Option<Spot> {
        match self {
            Self::Line(spot) | Self::Fork(spot) => Some(spot),
            Self::Traps(_) => None,
        }
    }

    /// The cells of the lines that the opponent is making.
    pub fn concerned(self, position: &Position) -> Vec<Spot> {
        let Position::Grid(grid) = position else { return Vec::new() };
        let opponent = Player::at_ply(grid.ply()).opponent();
        match self {
            Self::Line(gap) => line_through(grid, opponent, gap).unwrap_or_default(),
            Self::Fork(spot) => threatened_cells(grid, opponent, spot),
            Self::Traps(_) => Vec::new(),
        }
    }
}

/// The most pressing danger. There is none for a side that can win at once.
pub fn danger(position: &Position) -> Option<Danger> {
    let player = position.to_move()?;
    if !winning_cells(position, player).is_empty() {
        return None;
    }
    let grid = match position {
        Position::Grid(grid) if !grid.shape().is_misere() => grid,
        // In misère and in Ultimate the danger lies in the player's own moves.
        _ => {
            let moves = position.legal_moves();
            let losing = moves.iter().filter(|&&spot| loses_at_once(position, spot)).count();
            return traps(losing, moves.len());
        }
    };
    let opponent = player.opponent();
    if let Some(&gap) = winning_cells(position, opponent).first() {
        return Some(Danger::Line(gap));
    }
    match position.classic() {
        Some(board) => on_classic(board, opponent),
        None => fork_spot(grid, opponent).map(Danger::Fork),
    }
}

/// Losing moves are worth a warning only if there is another move to make.
fn traps(losing: usize, moves: usize) -> Option<Danger> {
    (0 < losing && losing < moves).then_some(Danger::Traps(moves - losing))
}

fn on_classic(board: Board, opponent: Player) -> Option<Danger> {
    let losing = scored_moves(board).filter(|(_, score)| score.value() == Value::Loss).count();
    let traps = traps(losing, board.legal_moves().count())?;
    match fork_cells(board, opponent).first() {
        Some(&cell) => Some(Danger::Fork(cell.into())),
        // An opening can lose before there is a threat to point at.
        None => Some(traps),
    }
}

/// Where `opponent` would make an open four, or else a double threat.
fn fork_spot(grid: &Grid, opponent: Player) -> Option<Spot> {
    let making =
        |kind| grid.legal_moves().find(|&spot| Threat::of(grid, opponent, spot).kind == kind);
    making(ThreatKind::OpenFour).or_else(|| making(ThreatKind::Double))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::advisor::testing::game;
    use crate::boards::grid::testing::at;

    #[test]
    fn dangers_are_seen_while_there_is_still_time() {
        for (board, moves, expected) in [
            ("3x3", "", None),
            ("3x3", "0", Some(Danger::Traps(1))),
            ("3x3", "0 4 8", Some(Danger::Fork(Spot::new(2)))),
            ("3x3", "0 4 1", Some(Danger::Line(Spot::new(2)))),
            ("3x3", "0 3 1 4", None),
            ("gomoku", "h8 a1 i8 a3 j8", Some(Danger::Fork(at("g8")))),
            ("gomoku", "h8 a1 i8", None),
        ] {
            assert_eq!(danger(game(board, moves).position()), expected, "{moves}");
        }
    }
}
