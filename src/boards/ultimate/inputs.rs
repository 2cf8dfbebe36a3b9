//! What the network is told about a position.
//!
//! Each small board has 41 inputs, which are on or off:
//!
//! | Inputs | Meaning |
//! |---|---|
//! | 0 to 8 | the viewer's marks |
//! | 9 to 17 | the free cells that would win the board for the viewer |
//! | 18 | the viewer has no room for a line |
//! | 19 to 37 | the same three things for the opponent |
//! | 38 to 40 | the board is drawn, the viewer's or the opponent's; nothing else is on then |

use super::bits;
use super::position::Ultimate;
use crate::boards::basics::Player;

const FIRST_WINNING_CELL: usize = 9;
const NO_ROOM: usize = 18;
const INPUTS_PER_PLAYER: usize = 19;
const DRAWN: usize = 38;
const WON: usize = 39;
const LOST: usize = 40;
const INPUTS_PER_BOARD: usize = 41;
pub const INPUTS: usize = 9 * INPUTS_PER_BOARD;

/// Where the next move must go matters so much that each case has its own bias and output weights,
/// which are called a head. There is one for each small board, and one for a free choice.
pub const HEADS: usize = 10;
const FREE_CHOICE: usize = 9;

/// The inputs of one small board that are on, as a bit each.
pub type BoardInputs = u64;

pub fn of_board(position: &Ultimate, board: usize, viewer: Player) -> BoardInputs {
    if position.free[board] == 0 {
        return of_closed_board(position, board, viewer);
    }
    let own = of_player(position, board, viewer);
    let other = of_player(position, board, viewer.opponent());
    own | (other << INPUTS_PER_PLAYER)
}

fn of_closed_board(position: &Ultimate, board: usize, viewer: Player) -> BoardInputs {
    if bits::has(position.won[viewer], board) {
        1 << WON
    } else if bits::has(position.won[viewer.opponent()], board) {
        1 << LOST
    } else {
        1 << DRAWN
    }
}

fn of_player(position: &Ultimate, board: usize, player: Player) -> BoardInputs {
    let marks = u64::from(position.held[player][board]);
    let winning_cells = u64::from(position.winning_cells(player, board));
    let has_no_room = u64::from(!position.has_room(player, board));
    marks | (winning_cells << FIRST_WINNING_CELL) | (has_no_room << NO_ROOM)
}

/// The numbers that these inputs of a small board have among those of the whole position.
pub fn numbers(board: usize, mut inputs: BoardInputs) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if inputs == 0 {
            return None;
        }
        let lowest = inputs.trailing_zeros() as usize;
        // This clears the lowest bit.
        inputs &= inputs - 1;
        Some(board * INPUTS_PER_BOARD + lowest)
    })
}

/// The head that judges this position.
pub fn head(position: &Ultimate) -> usize {
    if position.allowed.is_power_of_two() {
        position.allowed.trailing_zeros() as usize
    } else {
        FREE_CHOICE
    }
}
