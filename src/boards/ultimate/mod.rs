//! Ultimate tic-tac-toe: nine small boards, where each move picks the board of the next.
//!
//! A small board that is won or full is closed, and a drawn one counts for nobody. A player sent
//! to a closed board may play in any open one. Three won boards in a line win the game.

mod bits;
pub mod endgame;
pub mod levels;
pub mod network;
pub mod search;
#[cfg(test)]
mod tests;

use bits::{ALL, Nine};

use super::basics::{Outcome, Player, Refusal, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ultimate {
    /// For each player, the cells held in each small board.
    held: [[Nine; 9]; 2],
    /// The cells that can still be played in each small board: none once it is closed.
    free: [Nine; 9],
    won: [Nine; 2],
    open: Nine,
    /// The boards that the next move may be in. There are none once the game is over.
    allowed: Nine,
    ply: u8,
}

/// The small board that a spot is in, and its cell there.
pub const fn split(spot: Spot) -> (usize, usize) {
    (spot.index() / 9, spot.index() % 9)
}

pub const fn join(board: usize, cell: usize) -> Spot {
    Spot::new(board * 9 + cell)
}

impl Ultimate {
    pub const fn new() -> Self {
        Self { held: [[0; 9]; 2], free: [ALL; 9], won: [0; 2], open: ALL, allowed: ALL, ply: 0 }
    }

    pub fn mark(&self, spot: Spot) -> Option<Player> {
        let (board, cell) = split(spot);
        Player::BOTH.into_iter().find(|&player| {
            self.held[player as usize].get(board).is_some_and(|&held| bits::has(held, cell))
        })
    }

    pub fn ply(&self) -> usize {
        self.ply.into()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner =
            Player::BOTH.into_iter().find(|&player| bits::has_line(self.won[player as usize]));
        winner.map(Outcome::Won).or((self.open == 0).then_some(Outcome::Drawn))
    }

    /// How a small board ended, if it is closed.
    pub fn outcome_of(&self, board: usize) -> Option<Outcome> {
        let winner =
            Player::BOTH.into_iter().find(|&player| bits::has(self.won[player as usize], board));
        winner.map(Outcome::Won).or((!bits::has(self.open, board)).then_some(Outcome::Drawn))
    }

    /// Whether a small board is part of the line that won the game.
    pub fn is_in_winning_line(&self, board: usize) -> bool {
        self.won.iter().any(|&won| {
            bits::has(won, board) && bits::has(bits::completing(won & !(1 << board)), board)
        })
    }

    /// The small boards that the next move may be in.
    pub fn allowed_boards(&self) -> impl Iterator<Item = usize> + use<> {
        bits::members(self.allowed)
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Spot> {
        self.allowed_boards()
            .flat_map(|board| bits::members(self.free[board]).map(move |cell| join(board, cell)))
    }

    /// Whether a mark of `player`'s on this spot would win its small board.
    pub fn wins_board(&self, player: Player, spot: Spot) -> bool {
        let (board, cell) = split(spot);
        bits::has(bits::completing(self.held[player as usize][board]), cell)
    }

    /// The open boards that would each win the game for `player`.
    pub fn deciding_boards(&self, player: Player) -> impl Iterator<Item = usize> + use<> {
        bits::members(bits::completing(self.won[player as usize]) & self.open)
    }

    /// Whether a mark of `player`'s on this free spot would win the game.
    pub fn wins_game(&self, player: Player, spot: Spot) -> bool {
        self.wins_board(player, spot)
            && self.deciding_boards(player).any(|board| board == split(spot).0)
    }

    pub fn play(&mut self, spot: Spot) -> Result<(), Refusal> {
        let (board, cell) = split(spot);
        if self.allowed == 0 {
            return Err(Refusal::GameOver);
        }
        if self.mark(spot).is_some() {
            return Err(Refusal::Taken);
        }
        if !self.allowed_boards().any(|allowed| allowed == board) {
            return Err(Refusal::WrongBoard);
        }
        self.place(board, cell);
        Ok(())
    }

    /// Whether the side to move can win the game at once.
    fn has_winning_move(&self) -> bool {
        let (held, won) = (&self.held[self.mover()], self.won[self.mover()]);
        bits::members(bits::completing(won) & self.allowed)
            .any(|board| bits::completing(held[board]) & self.free[board] != 0)
    }

    /// The position after a move that is known to be legal.
    pub fn after(mut self, spot: Spot) -> Self {
        let (board, cell) = split(spot);
        self.place(board, cell);
        self
    }

    fn mover(&self) -> usize {
        usize::from(self.ply % 2)
    }

    /// Makes a move that is known to be legal.
    #[inline]
    fn place(&mut self, board: usize, cell: usize) {
        let mover = self.mover();
        self.ply += 1;
        self.held[mover][board] |= 1 << cell;
        self.free[board] &= !(1 << cell);
        let is_won = bits::has_line(self.held[mover][board]);
        if is_won || self.free[board] == 0 {
            self.free[board] = 0;
            self.open &= !(1 << board);
            self.won[mover] |= Nine::from(is_won) << board;
            if bits::has_line(self.won[mover]) {
                self.allowed = 0;
                return;
            }
        }
        self.allowed = if bits::has(self.open, cell) { 1 << cell } else { self.open };
    }
}
