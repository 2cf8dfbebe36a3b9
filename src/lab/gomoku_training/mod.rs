//! Trains the network for five in a row from nothing, on the engine's games against itself.

mod games;
mod learner;

use std::collections::VecDeque;

use rayon::prelude::*;

use self::games::{Sample, Seats};
use self::learner::Learner;
use crate::rng::{self, Rng};

const GAMES_PER_ROUND: u64 = 400;
/// The nodes of search for a move, in the first round and in the last.
const NODES: [f32; 2] = [400.0, 3000.0];
const LEARNING_RATE: [f32; 2] = [0.004, 0.0002];
const BATCH: usize = 1024;
const BATCHES_PER_ROUND: usize = 150;

/// Hands the weights to `save` after each round.
pub fn train(seed: u64, rounds: u64, save: impl Fn(&[u8])) {
    let mut rng = Rng::new(seed);
    let mut learner = Learner::new(Seats::views(), &mut rng);
    let mut samples: VecDeque<Vec<Sample>> = VecDeque::new();
    for round in 0..rounds {
        let along = |[first, last]: [f32; 2]| first + (last - first) * round as f32 / rounds as f32;
        let (seats, seed) = (Seats::new(&learner.bytes()), rng::branch(seed, round));
        let play = |game| games::play(&seats, along(NODES) as u64, rng::branch(seed, game));
        samples.push_back((0..GAMES_PER_ROUND).into_par_iter().flat_map_iter(play).collect());
        // The first third of the games is dropped, since they were played worst.
        samples.drain(..usize::from(round % 3 == 2));
        let fresh = Vec::from_iter(samples.back().into_iter().flatten());
        let [score, policy] = learner.losses(&fresh);
        println!("round {round}: {} new positions, losses {score:.4} and {policy:.4}", fresh.len());
        for _ in 0..BATCHES_PER_ROUND {
            let pick = |_| {
                let positions = &samples[rng.below(samples.len())];
                &positions[rng.below(positions.len())]
            };
            learner.learn(&Vec::from_iter((0..BATCH).map(pick)), along(LEARNING_RATE));
        }
        save(&learner.bytes());
    }
}
