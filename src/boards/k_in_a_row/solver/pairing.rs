//! Pairing strategies: the defender answers one cell of a pair with the other, so a line that
//! holds both is never completed.

use super::cells::{Cells, PerCell};
use super::lines::{CellStats, Lines};
use crate::boards::basics::Spot;

/// Removes the lines through any two cells that lie in exactly the same lines, and returns those
/// pairs.
///
/// Defending them costs no turn and changes nothing else on the board. Removing one line may
/// make new pairs in others, so this repeats.
pub fn remove_paired<const WORDS: usize>(lines: &mut Lines<WORDS>) -> Cells<WORDS> {
    let mut all_pairs = Cells::NONE;
    loop {
        let shared = shared_cells(lines);
        // Two cells that a line has to itself are the commonest case, and the cheapest to find.
        let mut pairs = private_pairs(lines, shared);
        if pairs.is_empty() {
            pairs = twins(lines, shared);
        }
        if pairs.is_empty() {
            return all_pairs;
        }
        lines.remove_meeting(pairs);
        all_pairs |= pairs;
    }
}

/// The cells that lie in more than one line.
fn shared_cells<const WORDS: usize>(lines: &Lines<WORDS>) -> Cells<WORDS> {
    let mut seen = Cells::NONE;
    let mut shared = Cells::NONE;
    for gap in lines.iter() {
        shared |= seen & gap.cells;
        seen |= gap.cells;
    }
    shared
}

/// Two cells of each line that has two outside the `shared` ones.
fn private_pairs<const WORDS: usize>(lines: &Lines<WORDS>, shared: Cells<WORDS>) -> Cells<WORDS> {
    let private = lines.iter().map(|gap| gap.cells - shared);
    private.filter(|cells| cells.has_several()).flat_map(|cells| cells.spots().take(2)).collect()
}

/// Those of `cells` that lie in exactly the same lines as some other cell.
#[inline(never)] // Its large locals stay out of the frames of the recursive search.
fn twins<const WORDS: usize>(lines: &Lines<WORDS>, cells: Cells<WORDS>) -> Cells<WORDS> {
    let mut stats = CellStats::new();
    stats.add(lines);
    let has_twin = |&spot: &Spot| {
        let mut others = stats.dominators_of(spot).spots();
        others.any(|other| stats.dominators_of(other).contains(spot))
    };
    cells.spots().filter(has_twin).collect()
}

/// Groups neighbouring lines that one pair could stop, and gives the cells common to each group.
pub fn overlaps<const WORDS: usize>(lines: &Lines<WORDS>) -> Vec<Cells<WORDS>> {
    let mut overlaps: Vec<Cells<WORDS>> = Vec::with_capacity(lines.len());
    for gap in lines.iter() {
        match overlaps.last_mut() {
            Some(last) if (*last & gap.cells).has_several() => *last &= gap.cells,
            _ => overlaps.push(gap.cells),
        }
    }
    overlaps
}

/// The cells of disjoint pairs that stop every line, if such are found.
#[inline(never)] // Its large locals stay out of the frames of the recursive search.
pub fn cover<const WORDS: usize>(lines: &Lines<WORDS>) -> Option<Cells<WORDS>> {
    let choices = overlaps(lines);
    let usable = choices.iter().fold(Cells::NONE, |all, &cells| all | cells);
    if usable.len() < 2 * choices.len() {
        return None;
    }
    let mut matching = Matching { choices: &choices, unused: usable, owners: PerCell::filled(0) };
    for pair in 0..choices.len() {
        for _ in 0..2 {
            let mut untried = usable;
            if !matching.add_cell(pair, &mut untried) {
                return None;
            }
        }
    }
    Some(usable - matching.unused)
}

/// Cells handed out to pairs, by Kuhn's method of augmenting paths.
struct Matching<'a, const WORDS: usize> {
    /// The cells that each pair may use.
    choices: &'a [Cells<WORDS>],
    unused: Cells<WORDS>,
    /// The pair that has each cell, unless it is `unused`.
    owners: PerCell<u16, WORDS>,
}

impl<const WORDS: usize> Matching<'_, WORDS> {
    /// Finds `pair` one more cell: an unused one, or one whose owner can find another.
    fn add_cell(&mut self, pair: usize, untried: &mut Cells<WORDS>) -> bool {
        let choices = self.choices[pair] & *untried;
        *untried -= choices;
        let mut found = (choices & self.unused).first();
        if found.is_none() {
            found = choices.spots().find(|&spot| self.add_cell(self.owners[spot].into(), untried));
        }
        let Some(spot) = found else { return false };
        self.unused = self.unused.without(spot);
        self.owners[spot] = pair as u16;
        true
    }
}
