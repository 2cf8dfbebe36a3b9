//! Pruning for misère, where completing a line loses.

use super::lines::CellStats;
use super::node::Node;
use super::role::Role;
use crate::boards::basics::Spot;

/// The role that succeeds, if that needs no search.
pub fn static_winner<const WORDS: usize>(node: &Node<WORDS>) -> Option<Role> {
    let lines = node.lines(Role::Defender);
    let Some(smallest_gap) = lines.iter().map(|gap| gap.size).min() else {
        return Some(Role::Defender);
    };
    // The defender gets every other one of the cells outside its lines, and then can make any
    // moves at all until there are enough to fill a gap.
    let share = |cells: usize| match node.role {
        Role::Defender => cells.div_ceil(2),
        Role::Attacker => cells / 2,
    };
    let harmless = (node.free - lines.cells()).len();
    let moves_to_lose = share(harmless) + smallest_gap;
    (moves_to_lose > share(node.plies)).then_some(Role::Defender)
}

/// The moves worth trying, the likeliest first. If any move succeeds, one of these does.
#[inline(never)] // Its large locals stay out of the frames of the recursive search.
pub fn moves<const WORDS: usize>(node: &Node<WORDS>) -> Vec<Spot> {
    let mut stats = CellStats::new();
    stats.add(&node.ours);
    let own_weights = stats.weights.clone();
    stats.add(&node.theirs);

    // Domination is reversed in misère: a cell is no worse than one that is in all of its lines.
    // So a cell in no line at all is the only move to try.
    let mut candidates = node.free - node.ours.cells_of_size(1);
    for spot in candidates.spots() {
        if candidates.contains(spot) {
            candidates -= stats.dominators_of(spot);
        }
    }
    // Cells in few lines come first: they neither build our lines nor block the opponent's.
    let mut moves: Vec<Spot> = candidates.spots().collect();
    moves.sort_by_key(|&spot| stats.weights[spot] + own_weights[spot]);
    moves
}
