//! Checks the winners and the relevance zones by trying every move.

use std::collections::HashMap;

use super::*;
use crate::boards::basics::Claims;
use crate::boards::grid::Shape;
use crate::boards::grid::testing::{budget, shape};
use crate::boards::k_in_a_row::solver::Solver;
use crate::rng::Rng;

/// Whether the attacker fills one of the `lines` when the defender only blocks, by trying every
/// move. Each line is a set of bits.
fn attacker_fills(
    lines: &[u64],
    to_move: Role,
    known: &mut HashMap<(Vec<u64>, Role), bool>,
) -> bool {
    if lines.is_empty() {
        return false;
    }
    if lines.contains(&0) {
        return true;
    }
    let key = (lines.to_vec(), to_move);
    if let Some(&fills) = known.get(&key) {
        return fills;
    }
    let live = lines.iter().fold(0, |all, line| all | line);
    let mut cells = (0..64).map(|bit| 1 << bit).filter(|cell| live & cell != 0);
    let fills_after = |cell: u64| {
        let left: Vec<u64> = match to_move {
            Role::Attacker => lines.iter().map(|line| line & !cell).collect(),
            Role::Defender => lines.iter().copied().filter(|line| line & cell == 0).collect(),
        };
        attacker_fills(&left, to_move.other(), known)
    };
    let fills = match to_move {
        Role::Attacker => cells.any(fills_after),
        Role::Defender => cells.all(fills_after),
    };
    known.insert(key, fills);
    fills
}

/// The attacker's lines on a random board with `free` cells left. None is a threat, which would
/// settle the game without any search.
fn random_lines(shape: Shape, windows: &[Vec<Spot>], free: usize, rng: &mut Rng) -> Lines<1> {
    let mut spots: Vec<Spot> = shape.spots().collect();
    loop {
        rng.shuffle(&mut spots);
        let (open, taken) = spots.split_at(free);
        let mut own = Cells::NONE;
        for &spot in taken {
            if !rng.one_in(3) {
                own |= Cells::only(spot);
            }
        }
        let lines = Lines::new(windows, own, open.iter().copied().collect());
        if lines.len() > 4 && lines.iter().all(|gap| gap.size > 1) {
            return lines;
        }
    }
}

/// Checks who wins the Maker–Breaker game, and that the zone alone is enough for it.
fn check_maker_breaker(shape: Shape, free: usize, games: usize, rng: &mut Rng) {
    let solver = Solver::new(shape, 1 << 20, 1);
    let claims = Claims::for_threads(1);
    for game in 0..games {
        let lines = random_lines(shape, &solver.windows, free, rng);
        let gaps: Vec<u64> = lines.words().collect();
        let to_move = [Role::Attacker, Role::Defender][game % 2];
        let position = MakerBreaker { lines, to_move, unbroken: SymmetrySet::NONE };
        let result = position.solve(&mut solver.state(&claims), &mut budget(u64::MAX)).unwrap();
        let [zone] = result.zone.words();
        let in_zone: Vec<u64> = match result.winner {
            Role::Attacker => gaps.iter().copied().filter(|gap| gap & !zone == 0).collect(),
            Role::Defender => gaps.iter().map(|gap| gap & zone).collect(),
        };
        let fills = attacker_fills(&in_zone, to_move, &mut HashMap::new());
        assert_eq!(fills, result.winner == Role::Attacker, "{gaps:x?}, zone {zone:x}");
    }
}

#[test]
fn a_relevance_zone_is_all_that_the_winner_needs() {
    let mut rng = Rng::new(3);
    for (width, height, line) in [(4, 4, 3), (4, 4, 4), (5, 4, 4), (5, 5, 4)] {
        check_maker_breaker(shape(width, height, line, false), 11, 30, &mut rng);
    }
}
