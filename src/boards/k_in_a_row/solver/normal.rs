//! Pruning for normal play, where completing a line wins.
//!
//! All of it rests on one fact: an extra mark never harms its owner.

use std::cmp::Reverse;

use super::cells::Cells;
use super::lines::{COMPLETE, CellStats, Lines};
use super::node::Node;
use super::role::Role;
use super::{pairing, potential};
use crate::boards::basics::Spot;

/// Simplifies the node, and returns the role that succeeds if that needs no search.
#[inline(never)] // Its large locals stay out of the frames of the recursive search.
pub fn static_winner<const WORDS: usize>(node: &mut Node<WORDS>) -> Option<Role> {
    if node.ours.of_size(1).next().is_some() {
        return Some(node.role);
    }
    if node.theirs.cells_of_size(1).has_several() {
        return Some(node.role.other());
    }
    // While the defender has lines, a paired cell may yet matter to either side.
    if node.lines(Role::Defender).is_empty() {
        pairing::remove_paired(node.lines_mut(Role::Attacker));
    }
    let lines = node.lines(Role::Attacker);
    let holds = potential::is_too_low(lines, node.role) || pairing::cover(lines).is_some();
    holds.then_some(Role::Defender)
}

/// The moves worth trying, the likeliest first. If any move succeeds, one of these does.
#[inline(never)] // As for `static_winner`.
pub fn moves<const WORDS: usize>(node: &Node<WORDS>) -> Vec<Spot> {
    let Node { ours, theirs, .. } = node;
    if let Some(block) = theirs.cells_of_size(1).first() {
        return vec![block];
    }
    if let Some(fork) = forks(ours).find_map(|(one, other)| (one & other).first()) {
        return vec![fork];
    }
    let live = ours.cells() | theirs.cells();
    if live.is_empty() {
        return node.free.first().into_iter().collect();
    }

    let mut stats = CellStats::new();
    stats.add(ours);
    let mut candidates = live;
    if node.role == Role::Attacker {
        // After a move that adds too little potential, the bound in `potential` applies.
        let needed = COMPLETE.saturating_sub(ours.potential());
        candidates = live.spots().filter(|&spot| stats.weights[spot] >= needed).collect();
    }
    stats.add(theirs);

    // A fork must be spoiled now, or put off by a threat that has to be answered.
    let spoilers = forks(theirs).fold(Cells::ALL, |cells, (one, other)| cells & (one | other));
    candidates = candidates & (spoilers | ours.cells_of_size(2));

    let mut moves: Vec<Spot> = stats.undominated(candidates).spots().collect();
    moves.sort_by_key(|&spot| Reverse(stats.weights[spot]));
    moves
}

/// Pairs of two-cell gaps that share one cell. A mark there makes two threats at once.
fn forks<const WORDS: usize>(
    lines: &Lines<WORDS>,
) -> impl Iterator<Item = (Cells<WORDS>, Cells<WORDS>)> {
    let mut rest = lines.of_size(2);
    std::iter::from_fn(move || Some((rest.next()?, rest.clone())))
        .flat_map(|(one, later)| later.map(move |other| (one, other)))
        .filter(|&(one, other)| one != other && one.meets(other))
}
