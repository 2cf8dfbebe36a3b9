//! The oversights that need no search to see, and that count even in a game that is lost already.

use crate::boards::Position;
use crate::boards::basics::{Outcome, Player, Spot};
use crate::boards::rules::Goal;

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
    let missed =
        |slip, right: Vec<Spot>| Some((slip, *right.first()?)).filter(|_| !right.contains(&played));
    let wins = winning_cells(position, player);
    if !wins.is_empty() {
        return missed(Slip::MissedWin, wins);
    }
    let blocks = match position.rules().goal() {
        // Here a threat is met by taking its cell, or by sending the opponent somewhere else.
        Goal::SmallBoards => position
            .legal_moves()
            .into_iter()
            .filter(|&spot| !loses_at_once(position, spot))
            .collect(),
        Goal::Line(_) | Goal::AvoidLine(_) => winning_cells(position, player.opponent()),
    };
    missed(Slip::MissedBlock, blocks)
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
    let opponent = Player::at_ply(position.ply()).opponent();
    position.after(spot).is_ok_and(|next| {
        next.outcome() == Some(Outcome::Won(opponent)) || !winning_cells(&next, opponent).is_empty()
    })
}
