//! A depth-first AND/OR search, which says whether a player wins within so many plies.

use super::table::{self, Table};
use crate::boards::basics::{Budget, Claims, Outcome, Player, Spot};
use crate::boards::tictactoe::Line;
use crate::boards::ultimate::bits;
use crate::boards::ultimate::network::TRAINED;
use crate::boards::ultimate::position::Ultimate;

/// This many positions take about one unit of work.
const POSITIONS_PER_UNIT: u64 = 6;
/// With this many plies to go, it pays to have the network order the moves.
const ORDERED_PLIES: usize = 12;
/// A number of marks that nobody can make, since the board has fewer cells.
const NO_WIN: usize = 100;
/// A merit beyond any that the network gives, which are from -1 to 1.
const DECISIVE_MERIT: f32 = 2.0;
/// Most positions have fewer moves than this, so their list never has to grow.
const USUAL_MOVES: usize = 16;

/// One thread's search. What it borrows, all threads share.
pub struct Search<'a> {
    pub table: &'a Table,
    pub claims: &'a Claims,
    pub nodes: u64,
}

impl Search<'_> {
    /// The answer is `None` if the budget ends first.
    pub fn is_won_within(
        &mut self,
        position: &Ultimate,
        winner: Player,
        plies: usize,
        budget: &mut Budget,
    ) -> Option<bool> {
        if position.is_over() {
            return Some(position.outcome() == Some(Outcome::Won(winner)));
        }
        if !self.count_node(budget) {
            return None;
        }
        let plies = plies.min(position.free_cells());
        let is_winners_turn = position.mover() == winner;
        let winners_moves = if is_winners_turn { plies.div_ceil(2) } else { plies / 2 };
        if marks_needed(position, winner) > winners_moves {
            return Some(false);
        }
        if position.has_winning_move() {
            return Some(is_winners_turn);
        }

        let hash = table::hash(position, winner);
        let mut bounds = self.table.probe(hash);
        if plies >= bounds.enough.into() {
            return Some(true);
        }
        if plies <= bounds.too_few.into() {
            return Some(false);
        }

        let is_won = if plies >= ORDERED_PLIES {
            budget.spend(1);
            let moves = self.claims.share_out(hash, ordered_moves(position), |spot| spot.index());
            self.try_moves(position, moves, winner, plies, budget)?
        } else {
            self.try_moves(position, position.legal_moves(), winner, plies, budget)?
        };
        if is_won {
            bounds.enough = plies as u8;
        } else {
            bounds.too_few = plies as u8;
        }
        self.table.store(hash, bounds);
        Some(is_won)
    }

    /// Counts one more position, and says whether the search may go on.
    fn count_node(&mut self, budget: &mut Budget) -> bool {
        self.nodes += 1;
        let work = if self.nodes.is_multiple_of(POSITIONS_PER_UNIT) { 1 } else { 0 };
        budget.spend(work)
    }

    /// Whether `winner` wins within `plies`. The winner needs one move that wins, and the loser one
    /// that does not lose.
    fn try_moves(
        &mut self,
        position: &Ultimate,
        moves: impl IntoIterator<Item = Spot>,
        winner: Player,
        plies: usize,
        budget: &mut Budget,
    ) -> Option<bool> {
        let mover_wants_the_win = position.mover() == winner;
        for spot in moves {
            let is_won = self.is_won_within(&position.after(spot), winner, plies - 1, budget)?;
            if is_won == mover_wants_the_win {
                return Some(is_won);
            }
        }
        Some(!mover_wants_the_win)
    }
}

/// A lower bound on the marks that `player` needs to win. It is [`NO_WIN`] or more if none can.
fn marks_needed(position: &Ultimate, player: Player) -> usize {
    let in_board: [usize; 9] =
        std::array::from_fn(|board| marks_needed_in_board(position, player, board));
    let in_line = |line: Line| line.cells().map(|board| in_board[board.index()]).sum();
    Line::ALL.into_iter().map(in_line).min().unwrap_or(0)
}

fn marks_needed_in_board(position: &Ultimate, player: Player, board: usize) -> usize {
    if bits::has(position.won[player], board) {
        0
    } else if !position.has_room(player, board) {
        NO_WIN
    } else if position.winning_cells(player, board) != 0 {
        1
    } else if position.held[player][board] != 0 {
        2
    } else {
        3
    }
}

struct RatedMove {
    spot: Spot,
    merit: f32,
}

/// The legal moves, the likeliest first.
pub fn ordered_moves(position: &Ultimate) -> Vec<Spot> {
    let mut rated = Vec::with_capacity(USUAL_MOVES);
    TRAINED.judge_moves(position, |spot, next, worth| {
        let merit = if position.wins_game(position.mover(), spot) {
            DECISIVE_MERIT
        } else if next.has_winning_move() {
            -DECISIVE_MERIT
        } else {
            worth
        };
        rated.push(RatedMove { spot, merit });
    });
    // A sort would order equal merits differently, and so change which move the solver names.
    let mut ordered = Vec::with_capacity(rated.len());
    while let Some(best) = index_of_best(&rated) {
        ordered.push(rated.swap_remove(best).spot);
    }
    ordered
}

fn index_of_best(moves: &[RatedMove]) -> Option<usize> {
    (0..moves.len()).max_by(|&a, &b| moves[a].merit.total_cmp(&moves[b].merit))
}
