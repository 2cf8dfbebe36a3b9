//! What the network is told about a position.
//!
//! Each small board has 43 inputs, which are on or off:
//!
//! | Inputs | Meaning |
//! |---|---|
//! | 0 to 8 | the viewer's marks |
//! | 9 to 17 | the free cells that would win the board for the viewer |
//! | 18 | there is such a cell |
//! | 19 | the viewer has no room for a line |
//! | 20 to 39 | the same four things for the opponent |
//! | 40 to 42 | the board is drawn, the viewer's or the opponent's; nothing else is on then |

use super::bits;
use super::position::Ultimate;
use crate::boards::basics::{Player, ones};

const FIRST_WINNING_CELL: usize = 9;
const CAN_WIN: usize = 18;
const NO_ROOM: usize = 19;
const INPUTS_PER_PLAYER: usize = 20;
const DRAWN: usize = 40;
const WON: usize = 41;
const LOST: usize = 42;
const INPUTS_PER_BOARD: usize = 43;
pub const INPUTS: usize = 9 * INPUTS_PER_BOARD;

/// Where the next move must go matters so much that each case has its own bias and output weights,
/// which are called a head. There are two for each small board, and two for a free choice. The
/// second is for when the move can win a board.
pub const HEADS: usize = 20;
const FREE_CHOICE: usize = 9;

/// The inputs of one small board that are on, as a bit each.
pub type BoardInputs = u64;

#[inline(always)]
pub fn of_board(position: &Ultimate, board: usize, viewer: Player) -> BoardInputs {
    if position.free[board] == 0 {
        return of_closed_board(position, board, viewer);
    }
    let own = of_player(position, board, viewer);
    let other = of_player(position, board, viewer.opponent());
    own | (other << INPUTS_PER_PLAYER)
}

#[inline(always)]
fn of_closed_board(position: &Ultimate, board: usize, viewer: Player) -> BoardInputs {
    if bits::has(position.won[viewer], board) {
        1 << WON
    } else if bits::has(position.won[viewer.opponent()], board) {
        1 << LOST
    } else {
        1 << DRAWN
    }
}

#[inline(always)]
fn of_player(position: &Ultimate, board: usize, player: Player) -> BoardInputs {
    let marks = u64::from(position.held[player][board]);
    let winning_cells = u64::from(position.winning_cells(player, board));
    let can_win = u64::from(winning_cells != 0);
    let has_no_room = u64::from(!position.has_room(player, board));
    marks | (winning_cells << FIRST_WINNING_CELL) | (can_win << CAN_WIN) | (has_no_room << NO_ROOM)
}

/// The numbers that these inputs of a small board have among those of the whole position.
pub fn numbers(board: usize, inputs: BoardInputs) -> impl Iterator<Item = usize> {
    ones(inputs).map(move |input| board * INPUTS_PER_BOARD + input)
}

/// The head that judges this position.
#[inline(always)]
pub fn head(position: &Ultimate) -> usize {
    let place = if position.allowed.is_power_of_two() {
        position.allowed.trailing_zeros() as usize
    } else {
        FREE_CHOICE
    };
    let can_win_a_board = position.winnable[position.mover()] & position.allowed != 0;
    2 * place + usize::from(can_win_a_board)
}
