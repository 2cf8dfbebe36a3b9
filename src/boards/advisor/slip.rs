//! The oversights that need no search to see, and that count even in a game that is lost already.

use crate::boards::basics::{Outcome, Player, Spot};
use crate::boards::position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Slip {
    MissedWin,
    MissedBlock,
}

/// What a legal move overlooks, and the move that it should have been.
/// Blocking one threat of two is all that can be done, and so is no slip.
pub fn slip(position: &Position, played: Spot) -> Option<(Slip, Spot)> {
    let player = position.to_move()?;
    let wins = winning_cells(position, player);
    let (slip, right_moves) = if wins.is_empty() {
        (Slip::MissedBlock, blocks(position, player))
    } else {
        (Slip::MissedWin, wins)
    };
    if right_moves.contains(&played) {
        return None;
    }
    right_moves.first().map(|&right| (slip, right))
}

/// The moves with which `player` meets a threat to win at once.
fn blocks(position: &Position, player: Player) -> Vec<Spot> {
    if !position.rules().is_ultimate() {
        return winning_cells(position, player.opponent());
    }
    // In Ultimate a threat is met by taking its cell, or by sending the opponent somewhere else.
    let mut moves = position.legal_moves();
    moves.retain(|&spot| !loses_at_once(position, spot));
    moves
}

/// Of the cells that are open to the side to move, those where a mark of `player`'s would win.
pub(super) fn winning_cells(position: &Position, player: Player) -> Vec<Spot> {
    let wins = |&spot: &Spot| match position {
        Position::Grid(grid) => !grid.shape().is_misere() && grid.completes_line(player, spot),
        Position::Ultimate(ultimate) => ultimate.wins_game(player, spot),
    };
    position.legal_moves().into_iter().filter(wins).collect()
}

/// Whether a move loses the game, or lets the opponent win it with the next.
pub(super) fn loses_at_once(position: &Position, spot: Spot) -> bool {
    let opponent = position.mover().opponent();
    let Ok(next) = position.after(spot) else { return false };
    next.outcome() == Some(Outcome::Won(opponent)) || !winning_cells(&next, opponent).is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::advisor::testing::{game, misere, spot};

    #[test]
    fn a_slip_is_a_missed_win_or_else_a_missed_block() {
        for (board, moves, next, expected) in [
            ("3x3", "0 3 1", "8", Some(Slip::MissedBlock)),
            ("3x3", "0 3 1", "2", None),
            ("3x3", "0 3 1 4", "8", Some(Slip::MissedWin)),
            ("3x3", "0 3 1 4", "5", Some(Slip::MissedWin)),
            // One threat of a fork is all that can be blocked.
            ("3x3", "0 1 4 8 6", "2", None),
            ("3x3", "0 1 4 8 6", "5", Some(Slip::MissedBlock)),
            ("gomoku", "h8 g8 i8 a3 j8 a5 k8", "a7", Some(Slip::MissedBlock)),
            ("gomoku", "h8 g8 i8 a3 j8 a5 k8 a7", "m8", Some(Slip::MissedWin)),
        ] {
            let game = game(board, moves);
            let found = slip(game.position(), spot(&game, next)).map(|(slip, _)| slip);
            assert_eq!(found, expected, "{moves} {next}");
        }
        assert_eq!(slip(misere("0 3 1 4").position(), Spot::new(8)), None);
    }
}
