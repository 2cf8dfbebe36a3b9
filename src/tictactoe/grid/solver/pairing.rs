//! Lines that the defender can neutralise without ever losing a turn.

use super::cells::Cells;
use super::lines::Lines;

/// Removes each of the attacker's lines that has two cells in no other line.
///
/// The defender answers one of the two with the other, so the line is never completed and the
/// rest of the board is as it was. Removing it may leave cells to another line alone.
pub fn remove_paired<const WORDS: usize>(lines: &mut Lines<WORDS>) {
    loop {
        let (mut seen, mut shared) = (Cells::NONE, Cells::NONE);
        for gap in lines.iter() {
            shared = shared | (seen & gap.cells);
            seen = seen | gap.cells;
        }
        let private = lines.iter().map(|gap| gap.cells - shared);
        let mut paired =
            private.filter(|cells| cells.has_several()).fold(Cells::NONE, |all, cells| all | cells);
        if paired.is_empty() {
            paired = twins(lines, shared);
        }
        if paired.is_empty() {
            return;
        }
        lines.remove_meeting(paired);
    }
}

fn twins<const WORDS: usize>(lines: &Lines<WORDS>, shared: Cells<WORDS>) -> Cells<WORDS> {
    let mut survey = super::lines::Survey::new();
    survey.add(lines);
    let has_twin = |&spot: &_| {
        survey.companions[spot]
            .without(spot)
            .spots()
            .any(|other| survey.companions[other].contains(spot))
    };
    shared.spots().filter(has_twin).collect()
}
