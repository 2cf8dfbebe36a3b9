//! What need not be searched when completing a line loses.

use super::lines::Survey;
use super::question::Question;
use super::role::Role;
use crate::tictactoe::Spot;

/// Who succeeds, if that is plain.
pub fn settle<const WORDS: usize>(question: &Question<WORDS>) -> Option<Role> {
    let lines = question.lines(Role::Defender);
    let Some(smallest_gap) = lines.iter().map(|gap| gap.size).min() else {
        return Some(Role::Defender);
    };
    // The defender gets every other one of the cells outside its lines, and then can make any
    // moves at all until there are enough to fill a gap.
    let share = |cells: usize| match question.role {
        Role::Defender => cells.div_ceil(2),
        Role::Attacker => cells / 2,
    };
    let harmless = (question.free - lines.cells()).len();
    (share(harmless) + smallest_gap > share(question.plies)).then_some(Role::Defender)
}

/// The moves worth trying, the likeliest first. If any move succeeds, one of these does.
#[inline(never)] // Its large locals stay out of the frames of the recursive search.
pub fn moves<const WORDS: usize>(question: &Question<WORDS>) -> Vec<Spot> {
    let mut survey = Survey::new();
    survey.add(&question.ours);
    let own_weights = survey.weights.clone();
    survey.add(&question.theirs);

    // A cell is no worse than its companions, which are in all of its lines and perhaps more.
    // So a cell in no line at all is the only move to try.
    let mut candidates = question.free - question.ours.cells_of_size(1);
    for spot in candidates.spots() {
        if candidates.contains(spot) {
            candidates = candidates - survey.companions[spot].without(spot);
        }
    }
    // Build no line of our own, and spoil none of theirs.
    let mut moves: Vec<Spot> = candidates.spots().collect();
    moves.sort_by_key(|&spot| survey.weights[spot] + own_weights[spot]);
    moves
}
