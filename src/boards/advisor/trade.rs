//! What a move of Ultimate gains in its own board, and what comes of where it sends the opponent.
//!
//! All that is said here is checked against every reply, and so is certain.

use crate::boards::basics::{Outcome, Player, Spot};
use crate::boards::tictactoe::{Cell, Line};
use crate::boards::ultimate::{Ultimate, join, split};

/// With fewer replies than this, it is no surprise that only one is safe.
const REPLIES_FOR_NEAR_TRAP: usize = 3;

/// The variants run from the least gain to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Gain {
    Nothing,
    ThreatensBoard,
    BlocksBoard,
    WinsBoard,
    /// The board is won, and one more would win the game.
    SecondInARow,
}

/// What the opponent finds where they are sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Sending {
    /// They can win this board.
    GivesBoard { board: usize, amends: Option<Amends> },
    /// After every reply in the board that they are sent to, the mover can take the prize.
    Trap { board: usize, prize: Prize },
    /// After every reply but this one, the mover can win a board.
    NearTrap { board: usize, escape: Spot },
    /// They may play anywhere, but can win no board.
    FreeMove,
    /// They cannot play in this board, which they would win, and to which another move sends them.
    KeepsOut { board: usize },
    /// They have no line left in the board.
    Hopeless { board: usize },
    /// They cannot even threaten the board, which they could where some other move sends them.
    Harmless { board: usize },
    /// The board has no mark in it yet.
    Empty { board: usize },
}

/// Why a board can be given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Amends {
    /// It is in no line of boards that they can still complete.
    Useless,
    /// However they take it, the mover can then win this board.
    WinsBack(usize),
    /// However they take it, the mover may then play anywhere.
    FreeMove,
    /// Every move gives them some board.
    Unavoidable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Prize {
    Game,
    Board(usize),
    /// Which board it is depends on the reply.
    SomeBoard,
    FreeMove,
}

impl Gain {
    /// The most that a legal move gains.
    pub(super) fn of(position: &Ultimate, spot: Spot) -> Self {
        let player = position.mover();
        let (board, _) = split(spot);
        let next = position.after(spot);
        let is_new = |deciding| position.deciding_boards(player).all(|known| known != deciding);
        if next.deciding_boards(player).any(is_new) {
            Self::SecondInARow
        } else if position.wins_board(player, spot) {
            Self::WinsBoard
        } else if position.wins_board(player.opponent(), spot) {
            Self::BlocksBoard
        } else if threats_in(&next, board, player) > threats_in(position, board, player) {
            Self::ThreatensBoard
        } else {
            Self::Nothing
        }
    }
}

impl Sending {
    /// The most telling thing about a legal move, unless the game is over or about to be lost.
    pub(super) fn of(position: &Ultimate, spot: Spot) -> Option<Self> {
        let next = position.after(spot);
        if next.outcome().is_some() || next.has_winning_move() {
            return None;
        }
        let given = winnable_boards(&next);
        if let Some(&board) = given.iter().max_by_key(|&&board| is_of_use(&next, board)) {
            return Some(Self::GivesBoard { board, amends: amends(position, &next, board) });
        }
        if is_free_move(position, spot) {
            return Some(Self::FreeMove);
        }
        let board = next.allowed_boards().next()?;
        trap(&next, board).or_else(|| quiet_sending(position, &next, board))
    }

    /// The small board that is spoken of.
    pub fn board(self) -> Option<usize> {
        match self {
            Self::GivesBoard { board, .. }
            | Self::Trap { board, .. }
            | Self::NearTrap { board, .. }
            | Self::KeepsOut { board }
            | Self::Hopeless { board }
            | Self::Harmless { board }
            | Self::Empty { board } => Some(board),
            Self::FreeMove => None,
        }
    }
}

fn amends(position: &Ultimate, next: &Ultimate, board: usize) -> Option<Amends> {
    if !is_of_use(next, board) {
        return Some(Amends::Useless);
    }
    let takes_it = |&reply: &Spot| split(reply).0 == board && next.wins_board(next.mover(), reply);
    let takings: Vec<Spot> = next.legal_moves().filter(takes_it).collect();
    match prize_after(next, &takings) {
        Some(Prize::Board(won_back)) => Some(Amends::WinsBack(won_back)),
        Some(Prize::FreeMove) => Some(Amends::FreeMove),
        _ if position.legal_moves().all(|other| gives_board(position, other)) => {
            Some(Amends::Unavoidable)
        }
        _ => None,
    }
}

fn trap(next: &Ultimate, board: usize) -> Option<Sending> {
    let replies: Vec<Spot> = next.legal_moves().collect();
    if let Some(prize) = prize_after(next, &replies) {
        return Some(Sending::Trap { board, prize });
    }
    let safe: Vec<Spot> = next.legal_moves().filter(|&reply| !gives_board(next, reply)).collect();
    match safe[..] {
        [escape] if replies.len() >= REPLIES_FOR_NEAR_TRAP => {
            Some(Sending::NearTrap { board, escape })
        }
        _ => None,
    }
}

/// What the other side can have after each one of these moves.
fn prize_after(position: &Ultimate, moves: &[Spot]) -> Option<Prize> {
    let after: Vec<Ultimate> = moves.iter().map(|&spot| position.after(spot)).collect();
    let winnable: Vec<Vec<usize>> = after.iter().map(winnable_boards).collect();
    let is_always_winnable = |board: &usize| winnable.iter().all(|boards| boards.contains(board));
    if after.iter().all(Ultimate::has_winning_move) {
        Some(Prize::Game)
    } else if let Some(board) = (0..9).find(is_always_winnable) {
        Some(Prize::Board(board))
    } else if winnable.iter().all(|boards| !boards.is_empty()) {
        Some(Prize::SomeBoard)
    } else {
        moves.iter().all(|&spot| is_free_move(position, spot)).then_some(Prize::FreeMove)
    }
}

fn quiet_sending(position: &Ultimate, next: &Ultimate, board: usize) -> Option<Sending> {
    let opponent = next.mover();
    let others = || position.legal_moves().map(|other| position.after(other));
    let avoided = others().flat_map(|other| winnable_boards(&other));
    // The move itself may have blocked the board.
    let avoided = avoided
        .filter(|&board| next.outcome_of(board).is_none() && threats_in(next, board, opponent) > 0);
    if let Some(board) = avoided.max_by_key(|&avoided| is_of_use(next, avoided)) {
        Some(Sending::KeepsOut { board })
    } else if !next.has_room(opponent, board) {
        Some(Sending::Hopeless { board })
    } else if (0..9).all(|cell| next.mark(join(board, cell)).is_none()) {
        Some(Sending::Empty { board })
    } else if !can_threaten(next) && others().any(|other| can_threaten(&other)) {
        Some(Sending::Harmless { board })
    } else {
        None
    }
}

/// On how many cells `player` would win a small board.
fn threats_in(position: &Ultimate, board: usize, player: Player) -> usize {
    let spots = (0..9).map(|cell| join(board, cell));
    let free = spots.filter(|&spot| position.mark(spot).is_none());
    free.filter(|&spot| position.wins_board(player, spot)).count()
}

/// Whether the side to move can make a threat to win a small board.
fn can_threaten(position: &Ultimate) -> bool {
    position.legal_moves().any(|spot| {
        let (board, _) = split(spot);
        threats_in(&position.after(spot), board, position.mover()) > 0
    })
}

/// The small boards that the side to move can win at once.
fn winnable_boards(position: &Ultimate) -> Vec<usize> {
    let is_winnable = |&board: &usize| threats_in(position, board, position.mover()) > 0;
    position.allowed_boards().filter(is_winnable).collect()
}

/// Whether a small board is in a line of boards that the side to move could still complete.
fn is_of_use(position: &Ultimate, board: usize) -> bool {
    let player = position.mover();
    let can_have = |cell: Cell| match position.outcome_of(cell.index()) {
        Some(outcome) => outcome == Outcome::Won(player),
        None => position.has_room(player, cell.index()),
    };
    let mut through_it =
        Line::ALL.into_iter().filter(|line| line.cells().any(|cell| cell.index() == board));
    through_it.any(|line| line.cells().all(can_have))
}

/// Whether a legal move lets the opponent win a small board with the reply.
pub fn gives_board(position: &Ultimate, spot: Spot) -> bool {
    !winnable_boards(&position.after(spot)).is_empty()
}

/// Whether a legal move leaves the opponent a choice of boards.
pub fn is_free_move(position: &Ultimate, spot: Spot) -> bool {
    position.after(spot).allowed_boards().count() > 1
}
