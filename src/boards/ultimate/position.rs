//! A position of Ultimate, and the rules that lead from one to the next.

use super::bits::{self, ALL, Nine};
use crate::boards::basics::{ByPlayer, Outcome, Player, Refusal, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ultimate {
    /// The cells that each player holds in each small board.
    pub(super) held: ByPlayer<[Nine; 9]>,
    /// The cells that can still be played in each small board: none once it is closed.
    pub(super) free: [Nine; 9],
    /// The small boards that each player has won.
    pub(super) won: ByPlayer<Nine>,
    /// The small boards that each player could win with one more mark.
    pub(super) winnable: ByPlayer<Nine>,
    /// The small boards that are neither won nor full.
    open: Nine,
    /// The small boards that the next move may be in. There are none once the game is over.
    pub(super) allowed: Nine,
    ply: u8,
}

/// The small board that a spot is in, and its cell there.
pub const fn split(spot: Spot) -> (usize, usize) {
    (spot.index() / 9, spot.index() % 9)
}

/// The spot of a cell in a small board.
pub const fn join(board: usize, cell: usize) -> Spot {
    Spot::new(board * 9 + cell)
}

impl Ultimate {
    pub const fn new() -> Self {
        Self {
            held: ByPlayer { x: [0; 9], o: [0; 9] },
            free: [ALL; 9],
            won: ByPlayer { x: 0, o: 0 },
            winnable: ByPlayer { x: 0, o: 0 },
            open: ALL,
            allowed: ALL,
            ply: 0,
        }
    }

    pub fn mark(&self, spot: Spot) -> Option<Player> {
        let (board, cell) = split(spot);
        if board >= self.free.len() {
            return None;
        }
        Player::BOTH.into_iter().find(|&player| bits::has(self.held[player][board], cell))
    }

    pub fn ply(&self) -> usize {
        self.ply.into()
    }

    /// The player whose turn it is, or would be if the game were not over.
    pub fn mover(&self) -> Player {
        Player::at_ply(self.ply())
    }

    pub(super) fn is_over(&self) -> bool {
        self.allowed == 0
    }

    pub fn outcome(&self) -> Option<Outcome> {
        for player in Player::BOTH {
            if bits::has_line(self.won[player]) {
                return Some(Outcome::Won(player));
            }
        }
        if self.open == 0 { Some(Outcome::Drawn) } else { None }
    }

    /// How a small board ended, if it is closed.
    pub fn outcome_of(&self, board: usize) -> Option<Outcome> {
        for player in Player::BOTH {
            if bits::has(self.won[player], board) {
                return Some(Outcome::Won(player));
            }
        }
        if bits::has(self.open, board) { None } else { Some(Outcome::Drawn) }
    }

    /// Whether a small board is part of the line that won the game.
    pub fn is_in_winning_line(&self, board: usize) -> bool {
        let Some(Outcome::Won(winner)) = self.outcome_of(board) else { return false };
        let other_boards = bits::without(self.won[winner], board);
        bits::has(bits::completing(other_boards), board)
    }

    /// The small boards that the next move may be in.
    pub fn allowed_boards(&self) -> impl Iterator<Item = usize> + use<> {
        bits::members(self.allowed)
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Spot> {
        self.allowed_boards()
            .flat_map(|board| bits::members(self.free[board]).map(move |cell| join(board, cell)))
    }

    /// The number of cells in the open boards, which is the most plies that the game can still last.
    pub(super) fn free_cells(&self) -> usize {
        self.free.iter().map(|&free| bits::count(free)).sum()
    }

    /// Whether a mark of `player`'s on this spot would win its small board.
    pub fn wins_board(&self, player: Player, spot: Spot) -> bool {
        let (board, cell) = split(spot);
        bits::has(bits::completing(self.held[player][board]), cell)
    }

    /// The free cells that would each win a small board for `player`.
    pub(super) fn winning_cells(&self, player: Player, board: usize) -> Nine {
        bits::completing(self.held[player][board]) & self.free[board]
    }

    /// Whether a small board has a line that holds nothing but `player`'s marks and free cells.
    pub fn has_room(&self, player: Player, board: usize) -> bool {
        bits::has_line(self.held[player][board] | self.free[board])
    }

    /// The open boards that would each win the game for `player`.
    pub fn deciding_boards(&self, player: Player) -> impl Iterator<Item = usize> + use<> {
        bits::members(bits::completing(self.won[player]) & self.open)
    }

    /// Whether a mark of `player`'s on this free spot would win the game.
    pub fn wins_game(&self, player: Player, spot: Spot) -> bool {
        let (board, _) = split(spot);
        self.wins_board(player, spot) && self.deciding_boards(player).any(|other| other == board)
    }

    /// Whether the side to move can win the game at once.
    pub fn has_winning_move(&self) -> bool {
        let mover = self.mover();
        bits::completing(self.won[mover]) & self.winnable[mover] & self.allowed != 0
    }

    pub fn play(&mut self, spot: Spot) -> Result<(), Refusal> {
        let (board, cell) = split(spot);
        if self.is_over() {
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

    /// The position after a move that is known to be legal.
    pub fn after(mut self, spot: Spot) -> Self {
        let (board, cell) = split(spot);
        self.place(board, cell);
        self
    }

    /// Makes a move that is known to be legal.
    #[inline(always)]
    pub(super) fn place(&mut self, board: usize, cell: usize) {
        let mover = self.mover();
        self.ply += 1;
        self.held[mover][board] |= bits::only(cell);
        self.free[board] = bits::without(self.free[board], cell);

        let is_won = bits::has_line(self.held[mover][board]);
        if is_won || self.free[board] == 0 {
            self.free[board] = 0;
            self.open = bits::without(self.open, board);
        }
        for player in Player::BOTH {
            let is_winnable = self.winning_cells(player, board) != 0;
            self.winnable[player] =
                bits::with_or_without(self.winnable[player], board, is_winnable);
        }
        if is_won {
            self.won[mover] |= bits::only(board);
            if bits::has_line(self.won[mover]) {
                self.allowed = 0;
                return;
            }
        }
        self.allowed = if bits::has(self.open, cell) { bits::only(cell) } else { self.open };
    }
}
