//! Which questions to ask about a position, and how to share the budget between them.

use super::question::Question;
use super::role::Role;
use super::state::{OutOfBudget, Search};
use crate::tictactoe::Spot;
use crate::tictactoe::engine::{Budget, Value};

/// The work that each search gets in the first round. Every round adds half as much again.
const FIRST_SLICE: u64 = 256;

/// With more free cells than this, a search to the end of the game seldom finishes.
const FEW_CELLS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// For the side to move.
    pub value: Value,
    /// A move that keeps the value. `None` only on a finished board.
    pub best: Option<Spot>,
}

/// The value of an unfinished position.
///
/// It takes two answers: whether the side to move can win, and whether it can avoid losing. One
/// may be easy and the other hopeless, so they take turns with ever larger slices of the budget.
pub fn prove<const WORDS: usize>(
    search: &mut Search,
    root: &Question<WORDS>,
    budget: &mut Budget,
) -> Option<Proof> {
    let mut attack = Inquiry::new(root, Role::Attacker, search.is_misere);
    let mut defence = Inquiry::new(root, Role::Defender, search.is_misere);
    let mut slice = FIRST_SLICE * root.work();
    while !budget.is_exhausted() {
        if attack.advance(search, slice, budget) == Some(Role::Attacker) {
            let best = search.good_move(&attack.question(), budget).ok()?;
            return Some(Proof { value: Value::Win, best });
        }
        match defence.advance(search, slice, budget) {
            Some(Role::Attacker) => {
                return Some(Proof { value: Value::Loss, best: last_stand(search, root) });
            }
            Some(Role::Defender) if attack.victor.is_some() => {
                let best = search.good_move(&defence.question(), budget).ok()?;
                return Some(Proof { value: Value::Draw, best });
            }
            _ => slice = slice.saturating_add(slice / 2),
        }
    }
    None
}

/// The fewest plies in which the attacker wins, when the side to move has this `role`.
pub fn shortest_win<const WORDS: usize>(
    search: &mut Search,
    root: &Question<WORDS>,
    role: Role,
    budget: &mut Budget,
) -> Option<usize> {
    let mut inquiry = Inquiry::new(root, role, search.is_misere);
    let victor = inquiry.deepen(search, budget).ok()?;
    (victor == Role::Attacker).then_some(inquiry.plies)
}

/// Every move loses, but one that does not lose at once is more dignified.
fn last_stand<const WORDS: usize>(search: &Search, root: &Question<WORDS>) -> Option<Spot> {
    let sensible = if search.is_misere {
        root.free - root.ours.cells_of_size(1)
    } else {
        let nearest = root.theirs.iter().min_by_key(|gap| gap.size);
        nearest.map_or(root.free, |gap| gap.cells)
    };
    sensible.first().or(root.free.first())
}

/// Progress on whether one of the sides can win.
struct Inquiry<'a, const WORDS: usize> {
    root: &'a Question<WORDS>,
    /// The role of the side to move.
    role: Role,
    /// The attacker cannot win in fewer. Once there is a `victor`, the horizon that showed it.
    plies: usize,
    victor: Option<Role>,
}

impl<'a, const WORDS: usize> Inquiry<'a, WORDS> {
    fn new(root: &'a Question<WORDS>, role: Role, is_misere: bool) -> Self {
        // The winner makes the last move, or in misère the loser.
        let mover_ends_it = (role == Role::Attacker) != is_misere;
        Self { root, role, plies: if mover_ends_it { 1 } else { 2 }, victor: None }
    }

    fn question(&self) -> Question<WORDS> {
        self.root.narrowed(self.role, self.plies)
    }

    /// Looks for a short win, and then straight to the end, which is the quicker way to a draw.
    fn advance(&mut self, search: &mut Search, slice: u64, budget: &mut Budget) -> Option<Role> {
        if self.victor.is_some() {
            return self.victor;
        }
        let end = self.root.plies;
        let (near, far) = if end <= FEW_CELLS { (slice / 4, slice) } else { (slice, slice / 4) };
        if let Ok(Role::Attacker) = budget.part(near, |part| self.deepen(search, part)) {
            self.victor = Some(Role::Attacker);
        } else {
            let whole = self.root.narrowed(self.role, end);
            self.victor = budget.part(far, |part| search.victor(whole, part)).ok();
            if self.victor.is_some() {
                self.plies = end;
            }
        }
        self.victor
    }

    /// Moves the horizon out until the attacker wins or the board is full.
    fn deepen(&mut self, search: &mut Search, budget: &mut Budget) -> Result<Role, OutOfBudget> {
        while self.plies <= self.root.plies {
            if search.victor(self.question(), budget)? == Role::Attacker {
                return Ok(Role::Attacker);
            }
            self.plies += 2;
        }
        Ok(Role::Defender)
    }
}
