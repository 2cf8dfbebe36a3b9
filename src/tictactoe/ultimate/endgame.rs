//! How far off a forced win is. The tree search proves who wins, but not how soon.

use super::{Ultimate, bits, split};
use crate::tictactoe::engine::Budget;
use crate::tictactoe::{Line, Outcome, Player};

/// So many positions take about one unit of work.
const POSITIONS_PER_UNIT: u64 = 8;

impl Ultimate {
    /// The number of moves until `winner` has won, hurrying while the loser delays.
    /// `None` if the budget ends first, or there is no such win.
    pub fn distance(&self, winner: Player, budget: &mut Budget) -> Option<usize> {
        let mut search = Endgame { winner, budget, positions: 0 };
        // The winner makes the last move.
        let shortest = usize::from(Player::at_ply(self.ply()) == winner);
        for plies in (shortest..=81 - self.ply()).step_by(2) {
            if search.is_won_within(self, plies)? {
                return Some(plies);
            }
        }
        None
    }

    /// The fewest small boards that `player` must still win.
    fn boards_needed(&self, player: Player) -> Option<usize> {
        let won = self.won[player as usize];
        let open_lines = Line::ALL.iter().filter(|line| line.bits() & !(won | self.open) == 0);
        open_lines.map(|line| bits::count(line.bits() & !won)).min()
    }
}

struct Endgame<'a, 'b> {
    winner: Player,
    budget: &'a mut Budget<'b>,
    positions: u64,
}

impl Endgame<'_, '_> {
    fn is_won_within(&mut self, position: &Ultimate, plies: usize) -> Option<bool> {
        if position.allowed == 0 {
            return Some(position.outcome() == Some(Outcome::Won(self.winner)));
        }
        if position.boards_needed(self.winner).is_none_or(|boards| boards > plies.div_ceil(2)) {
            return Some(false);
        }
        self.positions += 1;
        if !self.budget.spend(self.positions.is_multiple_of(POSITIONS_PER_UNIT).into()) {
            return None;
        }
        // The winner needs one move that wins, and the loser one that does not lose.
        let is_winners_turn = Player::at_ply(position.ply()) == self.winner;
        for (board, cell) in position.legal_moves().map(split) {
            let mut next = *position;
            next.place(board, cell);
            if self.is_won_within(&next, plies - 1)? == is_winners_turn {
                return Some(is_winners_turn);
            }
        }
        Some(!is_winners_turn)
    }
}
