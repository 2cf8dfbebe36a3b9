//! Random playouts, which are where the search spends most of its time.

use super::{Ultimate, bits};
use crate::rng::Rng;
use crate::tictactoe::{Outcome, Player};

impl Ultimate {
    /// Plays at random to the end, with two cheap rules that make the result a far better
    /// estimate: a move that wins the game is never missed, and a player held to one board avoids
    /// giving a free move. Rules to win or block small boards add no strength.
    pub(super) fn play_out(mut self, rng: &mut Rng) -> Outcome {
        while self.allowed != 0 {
            let mover = self.mover();
            let decisive = bits::completing(self.won[mover]) & self.allowed;
            if decisive != 0
                && bits::members(decisive)
                    .any(|board| bits::completing(self.held[mover][board]) & self.free[board] != 0)
            {
                return Outcome::Won(Player::BOTH[mover]);
            }
            let (board, cell) = self.random_move(rng);
            self.place(board, cell);
        }
        self.outcome().unwrap_or(Outcome::Drawn)
    }

    #[inline]
    fn random_move(&self, rng: &mut Rng) -> (usize, usize) {
        if self.allowed.is_power_of_two() {
            let board = self.allowed.trailing_zeros() as usize;
            let confining = self.free[board] & self.open;
            let cells = if confining == 0 { self.free[board] } else { confining };
            return (board, bits::nth(cells, rng.below(bits::count(cells))));
        }
        // Running totals pick the board without a branch that could be mispredicted.
        let mut before = [0; 10];
        for board in 0..9 {
            before[board + 1] = before[board] + bits::count(self.free[board]);
        }
        let index = rng.below(before[9]);
        let board = before[1..9].iter().filter(|&&total| total <= index).count();
        (board, bits::nth(self.free[board], index - before[board]))
    }
}
