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
        // Two cells that a line has to itself are the commonest case, and the cheapest to find.
        let (mut seen, mut shared) = (Cells::NONE, Cells::NONE);
        for gap in lines.iter() {
            shared = shared | (seen & gap.cells);
            seen = seen | gap.cells;
        }
        let private = lines.iter().map(|gap| gap.cells - shared);
        let mut pairs: Cells<WORDS> = private
            .filter(|cells| cells.has_several())
            .flat_map(|cells| cells.spots().take(2))
            .collect();
        if pairs.is_empty() {
            pairs = twins(lines, shared);
        }
        if pairs.is_empty() {
            return all_pairs;
        }
        lines.remove_meeting(pairs);
        all_pairs = all_pairs | pairs;
    }
}

/// Those of `cells` that lie in exactly the same lines as some other cell.
#[inline(never)] // Its large locals stay out of the frames of the recursive search.
fn twins<const WORDS: usize>(lines: &Lines<WORDS>, cells: Cells<WORDS>) -> Cells<WORDS> {
    let mut stats = CellStats::new();
    stats.add(lines);
    let has_twin = |&spot: &Spot| {
        let mut others = stats.dominators[spot].without(spot).spots();
        others.any(|other| stats.dominators[other].contains(spot))
    };
    cells.spots().filter(has_twin).collect()
}

/// Groups neighbouring lines that one pair could stop, and gives the cells common to each group.
pub fn overlaps<const WORDS: usize>(lines: &Lines<WORDS>) -> Vec<Cells<WORDS>> {
    let mut overlaps: Vec<Cells<WORDS>> = Vec::with_capacity(lines.len());
    for gap in lines.iter() {
        match overlaps.last_mut() {
            Some(last) if (*last & gap.cells).has_several() => *last = *last & gap.cells,
            _ => overlaps.push(gap.cells),
        }
    }
    overlaps
}

/// The cells of disjoint pairs that stop every line, if such are found.
#[inline(never)] // As for `twins`.
pub fn cover<const WORDS: usize>(lines: &Lines<WORDS>) -> Option<Cells<WORDS>> {
    let choices = overlaps(lines);
    let usable = choices.iter().fold(Cells::NONE, |all, &cells| all | cells);
    if usable.len() < 2 * choices.len() {
        return None;
    }
    let mut matching = Matching { choices: &choices, unused: usable, owners: PerCell::filled(0) };
    let is_complete = (0..choices.len()).flat_map(|pair| [pair; 2]).all(|pair| {
        let mut untried = usable;
        matching.add_cell(pair, &mut untried)
    });
    is_complete.then(|| usable - matching.unused)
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
        *untried = *untried - choices;
        let found = (choices & self.unused).first().or_else(|| {
            choices.spots().find(|&spot| self.add_cell(self.owners[spot].into(), untried))
        });
        if let Some(spot) = found {
            self.unused = self.unused.without(spot);
            self.owners[spot] = pair as u16;
        }
        found.is_some()
    }
}
