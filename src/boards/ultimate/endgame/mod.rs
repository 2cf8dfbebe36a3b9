//! Exact values and distances, by a depth-first AND/OR search with a transposition table.

mod search;
mod table;

use std::sync::atomic::{AtomicU64, Ordering};

use self::search::{Search, ordered_moves};
use self::table::Table;
use super::position::Ultimate;
use crate::boards::basics::{Budget, Claims, Player, Spot, Value};

/// A win within so many plies is looked for first, since a search to the end may never finish.
const SHORT_WIN: usize = 9;
/// The plies of the longest game.
const TO_THE_END: usize = 81;

/// Keeps what it learns from one position to the next. Its answers are `None` if the budget ends
/// first.
pub struct Solver {
    table: Table,
    nodes: AtomicU64,
}

impl Solver {
    /// A solver for `root` and what follows it, which uses at most `memory` bytes.
    pub fn new(root: &Ultimate, memory: usize) -> Self {
        Self { table: Table::new(root, memory), nodes: 0.into() }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    /// The value for the side to move.
    pub fn value(&self, position: &Ultimate, budget: &mut Budget) -> Option<Value> {
        let mover = position.mover();
        for plies in [SHORT_WIN, TO_THE_END] {
            if self.is_won_within(position, mover, plies, budget)? {
                return Some(Value::Win);
            }
            if self.is_won_within(position, mover.opponent(), plies, budget)? {
                return Some(Value::Loss);
            }
        }
        Some(Value::Draw)
    }

    /// A move that keeps the `value` that has been proved.
    pub fn keeping_move(
        &self,
        position: &Ultimate,
        value: Value,
        budget: &mut Budget,
    ) -> Option<Spot> {
        let mover = position.mover();
        let is_short_win = self.is_won_within(position, mover, SHORT_WIN, budget)?;
        let plies_to_win = if is_short_win { SHORT_WIN - 1 } else { TO_THE_END };
        for spot in ordered_moves(position) {
            let next = position.after(spot);
            let keeps_value = match value {
                Value::Win => self.is_won_within(&next, mover, plies_to_win, budget)?,
                Value::Draw => !self.is_won_within(&next, mover.opponent(), TO_THE_END, budget)?,
                Value::Loss => true,
            };
            if keeps_value {
                return Some(spot);
            }
        }
        None
    }

    /// The number of moves until `winner` has won, hurrying while the loser delays. It is also
    /// `None` if there is no such win.
    pub fn distance(
        &self,
        position: &Ultimate,
        winner: Player,
        budget: &mut Budget,
    ) -> Option<usize> {
        // The winner makes the last move, so the number is odd if the winner is to move.
        let shortest = if position.mover() == winner { 1 } else { 0 };
        for plies in (shortest..=position.free_cells()).step_by(2) {
            if self.is_won_within(position, winner, plies, budget)? {
                return Some(plies);
            }
        }
        None
    }

    /// Has all of the budget's threads search for the answer.
    fn is_won_within(
        &self,
        position: &Ultimate,
        winner: Player,
        plies: usize,
        budget: &mut Budget,
    ) -> Option<bool> {
        let claims = Claims::for_threads(budget.threads());
        budget.prove_together(|budget| {
            let mut search = Search { table: &self.table, claims: &claims, nodes: 0 };
            let is_won = search.is_won_within(position, winner, plies, budget);
            self.nodes.fetch_add(search.nodes, Ordering::Relaxed);
            is_won
        })
    }
}
