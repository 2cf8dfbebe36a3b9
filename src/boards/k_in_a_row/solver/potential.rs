//! The bound of Erdős and Selfridge.
//!
//! A defender who always takes the cell of most potential removes at least as much as the
//! attacker's reply adds. So if the total is less than that of one complete line on the
//! defender's turn, it stays less, and no line is ever completed.

use super::cells::Cells;
use super::lines::{COMPLETE, Lines};
use super::role::Role;

/// The defender holds if the potential is below this. An attacker's move at most doubles it.
fn limit(to_move: Role) -> u32 {
    match to_move {
        Role::Attacker => COMPLETE / 2,
        Role::Defender => COMPLETE,
    }
}

pub fn is_too_low<const WORDS: usize>(lines: &Lines<WORDS>, to_move: Role) -> bool {
    lines.potential() < limit(to_move)
}

/// If the potential is too low, some cells such that it still would be were the attacker given
/// all the others.
pub fn zone<const WORDS: usize>(lines: &Lines<WORDS>, to_move: Role) -> Option<Cells<WORDS>> {
    if !is_too_low(lines, to_move) {
        return None;
    }
    let mut zone = lines.cells();
    let mut lines = lines.clone();
    let mut slack = limit(to_move) - lines.potential();
    for spot in zone.spots() {
        let weight = lines.weight(spot);
        if weight < slack {
            slack -= weight;
            lines.give(spot);
            zone = zone.without(spot);
        }
    }
    Some(zone)
}
