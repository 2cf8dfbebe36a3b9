//! Each level against the one below it. This takes minutes, so it runs only when named:
//!
//! ```text
//! cargo test --release --lib ladder -- --ignored --nocapture
//! ```

use std::cmp::Ordering;

use rayon::prelude::*;

use super::{Effort, choose};
use crate::boards::basics::{Level, Outcome, Player};
use crate::boards::{Position, Rules};

/// The higher level, the lower one, and how many games they play. The master's take far longer.
const MATCHES: [(Level, Level, u64); 4] = [
    (Level::Easy, Level::Naive, 200),
    (Level::Medium, Level::Easy, 200),
    (Level::Hard, Level::Medium, 200),
    (Level::Master, Level::Hard, 20),
];

/// How `higher` fares in one game. It opens when the seed is even.
fn play(rules: Rules, higher: Level, lower: Level, seed: u64) -> Ordering {
    let side = Player::at_ply(seed as usize);
    let mut position = Position::new(rules);
    while let Some(player) = position.to_move() {
        let level = if player == side { higher } else { lower };
        let spot = choose(&position, level, seed, Effort::default(), &|| false).unwrap();
        position = position.after(spot).unwrap();
    }
    match position.outcome() {
        Some(Outcome::Won(winner)) if winner == side => Ordering::Greater,
        Some(Outcome::Won(_)) => Ordering::Less,
        _ => Ordering::Equal,
    }
}

#[test]
#[ignore = "a measuring run"]
fn each_level_clearly_beats_the_one_below() {
    for board in ["gomoku", "ultimate"] {
        let rules = board.parse().unwrap();
        for (higher, lower, games) in MATCHES {
            let results: Vec<Ordering> =
                (0..games).into_par_iter().map(|seed| play(rules, higher, lower, seed)).collect();
            let count = |wanted| results.iter().filter(|&&result| result == wanted).count();
            let won = count(Ordering::Greater);
            let drew = count(Ordering::Equal);
            let lost = count(Ordering::Less);
            println!("{board}: {higher:?} against {lower:?} won {won}, drew {drew}, lost {lost}");
            assert!(won > 2 * lost);
        }
    }
}
