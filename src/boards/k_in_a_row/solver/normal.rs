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
#[inline(never)] // Its large locals stay out of the frames of the recursive search.
pub fn moves<const WORDS: usize>(node: &Node<WORDS>) -> Vec<Spot> {
    let Node { ours, theirs, .. } = node;
    if let Some(block) = theirs.cells_of_size(1).first() {
        return vec![block];
    }
    if let Some(fork) = fork_cell(ours) {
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
    candidates &= fork_spoilers(theirs) | ours.cells_of_size(2);

    let mut moves: Vec<Spot> = stats.undominated(candidates).spots().collect();
    moves.sort_by_key(|&spot| Reverse(stats.weights[spot]));
    moves
}

/// Whether two gaps of two cells share just one. A mark there makes two threats at once.
fn is_fork<const WORDS: usize>(one: Cells<WORDS>, other: Cells<WORDS>) -> bool {
    one != other && one.meets(other)
}

/// A cell on which the owner of the lines would make a fork.
fn fork_cell<const WORDS: usize>(lines: &Lines<WORDS>) -> Option<Spot> {
    let mut gaps = lines.of_size(2);
    while let Some(one) = gaps.next() {
        if let Some(other) = gaps.clone().find(|&other| is_fork(one, other)) {
            return (one & other).first();
        }
    }
    None
}

/// The cells that would spoil every fork in these lines. If there is no fork, that is all cells.
fn fork_spoilers<const WORDS: usize>(lines: &Lines<WORDS>) -> Cells<WORDS> {
    let mut spoilers = Cells::ALL;
    let mut gaps = lines.of_size(2);
    while let Some(one) = gaps.next() {
        for other in gaps.clone().filter(|&other| is_fork(one, other)) {
            spoilers &= one | other;
        }
    }
    spoilers
}
