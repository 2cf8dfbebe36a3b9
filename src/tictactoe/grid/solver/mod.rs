//! Exact values on rectangular boards.
//!
//! Everything is built from one yes-or-no [`question`]: can this side force a win within so many
//! plies? [`inquiry`] chooses which to ask, and [`search`] answers them, skipping what the rules
//! in [`normal`], [`misere`] and [`symmetry`] or the answers in [`table`] allow. Most draws are
//! proved in the simpler game of [`blocking`], where [`pairing`] and [`potential`] end the search.

mod blocking;
mod cells;
mod inquiry;
mod lines;
mod misere;
mod normal;
mod pairing;
mod potential;
mod question;
mod role;
mod search;
mod state;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;

use inquiry::Proof;
use question::Question;
use role::Role;
use state::Search;
use table::Table;

use super::{Grid, Shape};
use crate::tictactoe::engine::{Budget, Value};
use crate::tictactoe::{Outcome, Player, Spot};

/// Enough to search any board of up to 64 cells to its end.
const LEAST_PATH_ROOM: usize = 1 << 20;

/// Solves positions of one shape, and keeps what it learns from one to the next.
pub struct Solver {
    windows: Vec<Vec<Spot>>,
    search: Search,
}

impl Solver {
    /// Uses at most about `memory` bytes, and takes them only as it needs them.
    pub fn new(shape: Shape, memory: usize) -> Self {
        let mut windows: Vec<Vec<Spot>> = shape.windows().collect();
        // `Lines` wants those along one row, column or diagonal together, and in order.
        windows.sort_by_cached_key(|window| {
            let [(column, row), (next_column, next_row)] =
                [window[0], window[1]].map(|spot| shape.place(spot));
            let (across, down) = (next_column as isize - column as isize, next_row - row);
            (across, down, across * row as isize - (down * column) as isize)
        });
        // Each position on the path being searched holds its own lines, which on the largest
        // boards comes to megabytes. An eighth more is left for the allocator's slack.
        let longest_path = shape.cells() * state::footprint(shape.cells(), 2 * windows.len());
        let path_room = longest_path.min((memory / 2).max(LEAST_PATH_ROOM));
        let table = Table::new((memory / 8 * 7).saturating_sub(path_room));
        Self { windows, search: Search::new(shape, table, path_room) }
    }

    /// `None` if the budget ran out. On a finished board, the value is for the side whose turn
    /// it would be.
    pub fn solve(&mut self, grid: &Grid, budget: &mut Budget) -> Option<Proof> {
        let value = match grid.outcome() {
            Some(Outcome::Drawn) => Value::Draw,
            Some(Outcome::Won(winner)) if winner == Player::at_ply(grid.ply()) => Value::Win,
            Some(Outcome::Won(_)) => Value::Loss,
            None => {
                // Sets of cells come in four sizes, and the smallest that fits is the fastest.
                return match grid.shape().cells().div_ceil(64) {
                    1 => self.prove::<1>(grid, budget),
                    2 => self.prove::<2>(grid, budget),
                    3 | 4 => self.prove::<4>(grid, budget),
                    _ => self.prove::<7>(grid, budget),
                };
            }
        };
        Some(Proof { value, best: None })
    }

    /// The exact number of moves left in a position proved to have this `value`, with the winner
    /// hurrying and the loser delaying. `None` if the budget ran out.
    pub fn distance(&mut self, grid: &Grid, value: Value, budget: &mut Budget) -> Option<usize> {
        let role = match value {
            _ if grid.outcome().is_some() => return Some(0),
            Value::Draw => return Some(grid.shape().cells() - grid.ply()),
            Value::Win => Role::Attacker,
            Value::Loss => Role::Defender,
        };
        match grid.shape().cells().div_ceil(64) {
            1 => self.shortest_win::<1>(grid, role, budget),
            2 => self.shortest_win::<2>(grid, role, budget),
            3 | 4 => self.shortest_win::<4>(grid, role, budget),
            _ => self.shortest_win::<7>(grid, role, budget),
        }
    }

    /// The positions visited so far, in all calls.
    pub fn nodes(&self) -> u64 {
        self.search.nodes
    }

    fn prove<const WORDS: usize>(&mut self, grid: &Grid, budget: &mut Budget) -> Option<Proof> {
        let root = self.root::<WORDS>(grid, budget)?;
        inquiry::prove(&mut self.search, &root, budget)
    }

    fn shortest_win<const WORDS: usize>(
        &mut self,
        grid: &Grid,
        role: Role,
        budget: &mut Budget,
    ) -> Option<usize> {
        let root = self.root::<WORDS>(grid, budget)?;
        inquiry::shortest_win(&mut self.search, &root, role, budget)
    }

    fn root<const WORDS: usize>(
        &self,
        grid: &Grid,
        budget: &mut Budget,
    ) -> Option<Question<WORDS>> {
        let work = 1 + self.windows.len() as u64 / 8;
        budget.spend(work).then(|| Question::new(grid, &self.windows, &self.search.symmetries))
    }
}
