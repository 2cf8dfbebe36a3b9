//! Pruning for misère, where completing a line loses.

use super::cells::PerCell;
use super::lines::{CellStats, Lines};
use super::mirror::Mirror;
use super::node::Node;
use super::pairing;
use super::role::Role;
use crate::boards::basics::Spot;

/// What a cell earns for a pair that could use it, divided by the number of cells that it could.
const SCARCITY: u32 = 60;

/// The role that succeeds, if that needs no search.
pub fn static_winner<const WORDS: usize>(node: &Node<WORDS>, mirror: Mirror) -> Option<Role> {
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
    let last_to_move = if node.free_count % 2 == 1 { node.role } else { node.role.other() };
    let holds = moves_to_lose > share(node.plies)
        || holds_by_pairing(lines, last_to_move == Role::Attacker)
        || mirror.holds(node);
    holds.then_some(Role::Defender)
}

/// A defender who takes one cell of each pair, and its share of the rest, lasts to the end. If the
/// last move is the attacker's, it can also leave one cell alone for good.
#[inline(never)] // Its large locals stay out of the frames of the recursive search.
fn holds_by_pairing<const WORDS: usize>(lines: &Lines<WORDS>, can_spare_a_cell: bool) -> bool {
    if !can_spare_a_cell {
        return pairing::cover(lines).is_some();
    }
    let fatal = lines.cells_of_size(1);
    let spared = fatal.first().or_else(|| most_needed_cell(lines));
    spared.is_some_and(|spot| pairing::cover(&lines.after_block(spot)).is_some())
}

/// The cell that the most pairs could be saved by.
fn most_needed_cell<const WORDS: usize>(lines: &Lines<WORDS>) -> Option<Spot> {
    let mut pairs: PerCell<u32, WORDS> = PerCell::filled(0);
    for overlap in pairing::overlaps(lines) {
        let scarcity = SCARCITY / overlap.len() as u32;
        for spot in overlap.spots() {
            pairs[spot] += scarcity;
        }
    }
    lines.cells().spots().max_by_key(|&spot| pairs[spot])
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
