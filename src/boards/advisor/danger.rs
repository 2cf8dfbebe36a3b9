//! What the side to move must watch out for, as far as that can be seen without a search.

use super::reason::{GridReason, threat};
use super::slip::{loses_at_once, winning_cells};
use crate::boards::Position;
use crate::boards::basics::{Spot, Value};
use crate::boards::rules::Goal;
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
    /// So many of the moves lose.
    Traps(usize),
}

/// `None` too if the side to move can win at once.
pub fn danger(position: &Position) -> Option<Danger> {
    let player = position.to_move().filter(|&player| winning_cells(position, player).is_empty())?;
    let (opponent, moves) = (player.opponent(), position.legal_moves());
    let traps = |count| (1..moves.len()).contains(&count).then_some(Danger::Traps(count));
    let (Position::Grid(grid), Goal::Line(_)) = (position, position.rules().goal()) else {
        return traps(moves.iter().filter(|&&spot| loses_at_once(position, spot)).count());
    };
    if let Some(&gap) = winning_cells(position, opponent).first() {
        return Some(Danger::Line(gap));
    }
    if let Some(board) = position.classic() {
        // An opening can lose before there is a threat to point at.
        let losing = scored_moves(board).filter(|(_, score)| score.value() == Value::Loss);
        let traps = traps(losing.count())?;
        return Some(
            fork_cells(board, opponent).first().map_or(traps, |&cell| Danger::Fork(cell.into())),
        );
    }
    let making =
        |reason| moves.iter().copied().find(|&spot| threat(grid, opponent, spot).0 == reason);
    making(GridReason::OpenFour).or_else(|| making(GridReason::DoubleThreat)).map(Danger::Fork)
}
