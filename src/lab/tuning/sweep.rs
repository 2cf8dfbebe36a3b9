//! The search for the thresholds of the `money` bot.

use super::duel;
use crate::crown::bots::money::{self, Thresholds};

const SWEEP_GAMES: u64 = 20_000;
/// A challenger takes over if it wins this many of the games, which is 51%.
const WINS_TO_TAKE_OVER: u64 = 10_200;

/// Tries every value of each threshold against the best so far, until none is clearly better.
pub fn sweep_money() {
    let mut best = money::TUNED;
    while let Some(challenger) = strongest_challenger(best) {
        best = challenger;
    }
    println!("{best:?}");
}

/// The neighbour that wins most often against `best`, if that is often enough.
fn strongest_challenger(best: Thresholds) -> Option<Thresholds> {
    let mut strongest = None;
    let mut wins_needed = WINS_TO_TAKE_OVER;
    for challenger in neighbours(best) {
        let results = duel::play(
            0..SWEEP_GAMES,
            |view| money::choose(view, &challenger),
            |view| money::choose(view, &best),
        );
        if results.wins >= wins_needed {
            strongest = Some(challenger);
            wins_needed = results.wins;
        }
    }
    strongest
}

/// The thresholds that differ from `best` in at most one figure.
fn neighbours(best: Thresholds) -> Vec<Thresholds> {
    let mut neighbours = Vec::new();
    for back_at_income in 7..=26 {
        neighbours.push(Thresholds { back_at_income, ..best });
    }
    for early_duke_income in (10..=30).step_by(2) {
        neighbours.push(Thresholds { early_duke_income, ..best });
    }
    for grow_below_income in (0..=20).step_by(2) {
        neighbours.push(Thresholds { grow_below_income, ..best });
    }
    for coins_per_point in 0..=4 {
        neighbours.push(Thresholds { coins_per_point, ..best });
    }
    for spare_points in (-6..=10).step_by(2) {
        neighbours.push(Thresholds { spare_points, ..best });
    }
    for favourite in money::PRINCESSES {
        neighbours.push(Thresholds { favourite, ..best });
    }
    neighbours
}
