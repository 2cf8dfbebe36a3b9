//! What a move of Ultimate gains in its own board, and what it costs by where it sends the opponent.

use crate::boards::basics::{Player, Spot};
use crate::boards::ultimate::{Ultimate, join, split};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Gain {
    /// The board is won, and one more would win the game.
    SecondInARow,
    WinsBoard,
    BlocksBoard,
    ThreatensBoard,
    Centre,
    Corner,
    Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Cost {
    Nothing,
    /// The opponent can win the board that they are sent to.
    Board,
    /// The opponent may play anywhere, but can win no board.
    FreeMove,
    /// The opponent may play anywhere, and can win a board.
    FreeMoveAndBoard,
}

impl Gain {
    /// The most that a legal move gains.
    pub(super) fn of(position: &Ultimate, spot: Spot) -> Self {
        let player = Player::at_ply(position.ply());
        let (board, cell) = split(spot);
        let next = position.after(spot);
        if next.deciding_boards(player).count() > position.deciding_boards(player).count() {
            Self::SecondInARow
        } else if position.wins_board(player, spot) {
            Self::WinsBoard
        } else if position.wins_board(player.opponent(), spot) {
            Self::BlocksBoard
        } else if threats_in(&next, board, player) > threats_in(position, board, player) {
            Self::ThreatensBoard
        } else {
            match cell {
                4 => Self::Centre,
                0 | 2 | 6 | 8 => Self::Corner,
                _ => Self::Side,
            }
        }
    }
}

/// On how many cells `player` would win a small board.
fn threats_in(position: &Ultimate, board: usize, player: Player) -> usize {
    let spots = (0..9).map(|cell| join(board, cell));
    let free = spots.filter(|&spot| position.mark(spot).is_none());
    free.filter(|&spot| position.wins_board(player, spot)).count()
}

impl Cost {
    /// What a legal move gives the opponent.
    pub(super) fn of(position: &Ultimate, spot: Spot) -> Self {
        let (_, next_board) = split(spot);
        let frees_opponent = position.after(spot).outcome_of(next_board).is_some();
        let gives_board = gives_board(position, spot);
        if frees_opponent && gives_board {
            Self::FreeMoveAndBoard
        } else if frees_opponent {
            Self::FreeMove
        } else if gives_board {
            Self::Board
        } else {
            Self::Nothing
        }
    }
}

/// Whether a legal move lets the opponent win a small board with the reply.
pub fn gives_board(position: &Ultimate, spot: Spot) -> bool {
    let opponent = Player::at_ply(position.ply()).opponent();
    let next = position.after(spot);
    next.legal_moves().any(|reply| next.wins_board(opponent, reply))
}
