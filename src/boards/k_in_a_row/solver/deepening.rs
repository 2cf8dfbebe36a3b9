//! Iterative deepening of the search for each side's win, and the split of the budget between them.

use super::node::Node;
use super::role::Role;
use super::state::{OutOfBudget, SearchState};
use crate::boards::basics::{Budget, Spot, Value};

/// The work that each search gets in the first round. Every round adds half as much again.
const FIRST_SLICE: u64 = 256;

/// With more free cells than this, a search to the end of the game seldom finishes.
pub const FEW_CELLS: usize = 64;

/// The exact value of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The value for the side to move.
    pub value: Value,
    /// A move that keeps the value. It is `None` only on a finished board.
    pub best: Option<Spot>,
}

/// The value of an unfinished position.
///
/// It takes two answers: whether the side to move can win, and whether it can avoid losing. One
/// may be easy and the other hopeless, so they take turns with ever larger slices of the budget.
pub fn prove<const WORDS: usize>(
    search: &mut SearchState,
    root: &Node<WORDS>,
    budget: &mut Budget,
) -> Option<Proof> {
    let mut attack = WinSearch::new(root, Role::Attacker, search.is_misere);
    let mut defence = WinSearch::new(root, Role::Defender, search.is_misere);
    let mut slice = FIRST_SLICE * root.work();
    while !budget.is_exhausted() {
        if attack.advance(search, slice, budget) == Some(Role::Attacker) {
            let best = search.successful_move(&attack.node(), budget).ok()?;
            return Some(Proof { value: Value::Win, best });
        }
        match defence.advance(search, slice, budget) {
            Some(Role::Attacker) => {
                return Some(Proof { value: Value::Loss, best: losing_move(search, root) });
            }
            Some(Role::Defender) if attack.winner.is_some() => {
                let best = search.successful_move(&defence.node(), budget).ok()?;
                return Some(Proof { value: Value::Draw, best });
            }
            _ => slice = slice.saturating_add(slice / 2),
        }
    }
    None
}

/// The fewest plies in which the attacker wins, when the side to move has this `role`.
pub fn shortest_win<const WORDS: usize>(
    search: &mut SearchState,
    root: &Node<WORDS>,
    role: Role,
    budget: &mut Budget,
) -> Option<usize> {
    let mut win_search = WinSearch::new(root, role, search.is_misere);
    let winner = win_search.iterate(search, budget).ok()?;
    (winner == Role::Attacker).then_some(win_search.plies)
}

/// A move for a lost position. It tries not to lose at once, but may not be the longest defence.
fn losing_move<const WORDS: usize>(search: &SearchState, root: &Node<WORDS>) -> Option<Spot> {
    let sensible = if search.is_misere {
        root.free - root.ours.cells_of_size(1)
    } else {
        let nearest = root.theirs.iter().min_by_key(|gap| gap.size);
        nearest.map_or(root.free, |gap| gap.cells)
    };
    sensible.first().or(root.free.first())
}

/// A search for one side's win that can be resumed with more budget.
struct WinSearch<'a, const WORDS: usize> {
    root: &'a Node<WORDS>,
    /// The role of the side to move.
    role: Role,
    /// The attacker cannot win in fewer plies. Once there is a `winner`, this is the horizon that
    /// showed it.
    plies: usize,
    winner: Option<Role>,
}

impl<'a, const WORDS: usize> WinSearch<'a, WORDS> {
    fn new(root: &'a Node<WORDS>, role: Role, is_misere: bool) -> Self {
        // The winner makes the last move, or in misère the loser.
        let mover_ends_it = (role == Role::Attacker) != is_misere;
        Self { root, role, plies: if mover_ends_it { 1 } else { 2 }, winner: None }
    }

    fn node(&self) -> Node<WORDS> {
        self.root.with_limit(self.role, self.plies)
    }

    /// Looks for a short win, and then searches to the end at once, which proves a draw sooner.
    fn advance(
        &mut self,
        search: &mut SearchState,
        slice: u64,
        budget: &mut Budget,
    ) -> Option<Role> {
        if self.winner.is_some() {
            return self.winner;
        }
        let end = self.root.plies;
        let is_end_near = end <= FEW_CELLS;
        let short_work = if is_end_near { slice / 4 } else { slice };
        let whole_work = if is_end_near { slice } else { slice / 4 };
        if let Ok(Role::Attacker) = budget.part(short_work, |budget| self.iterate(search, budget)) {
            self.winner = Some(Role::Attacker);
            return self.winner;
        }
        let whole = self.root.with_limit(self.role, end);
        if let Ok(winner) = budget.part(whole_work, |budget| search.winner(whole, budget)) {
            self.winner = Some(winner);
            self.plies = end;
        }
        self.winner
    }

    /// Raises the depth limit until the attacker wins or the board is full.
    fn iterate(
        &mut self,
        search: &mut SearchState,
        budget: &mut Budget,
    ) -> Result<Role, OutOfBudget> {
        while self.plies <= self.root.plies {
            if search.winner(self.node(), budget)? == Role::Attacker {
                return Ok(Role::Attacker);
            }
            self.plies += 2;
        }
        Ok(Role::Defender)
    }
}
