//! Trains the network for gomoku from nothing, on the engine's games against itself.

mod games;
mod learner;
mod networks;
mod sample;

use self::networks::Networks;
use super::Run;
use super::adam::Adam;
use super::replay::{Forget, Replay};
use super::round::{Ramp, Round};
use super::rows;
use crate::boards::gomoku::network::{HIDDEN_LAYER, ONE, ROWS, Units, WIDTH};
use crate::rng::Rng;

const GAMES_PER_ROUND: u64 = 400;
/// The nodes of search for a move.
const NODES: Ramp = Ramp { first: 400.0, last: 3000.0 };
const LEARNING_RATE: Ramp = Ramp { first: 0.004, last: 0.0002 };
/// The first third of the games is dropped, since they were played worst.
const FORGET: Forget = Forget::OneIn(3);
const BATCH: usize = 1024;
const BATCHES_PER_ROUND: usize = 150;
/// The largest size that a weight starts with, in the rows of the inputs and in the other rows.
const FIRST_INPUT_WEIGHT: f32 = 0.03;
const FIRST_LAYER_WEIGHT: f32 = 0.25;
/// How strongly every weight is pulled towards zero, so that those of rare lines learn no noise.
const DECAY: f32 = 0.02;

pub fn train(run: &Run, rounds: u64) {
    let mut rng = Rng::new(run.seed);
    let mut adam = Adam::new(random_weights(&mut rng));
    let mut replay = Replay::new(FORGET);
    let views = networks::all_views();
    for round in Round::all(run.seed, 1, rounds) {
        let networks = Networks::new(&stored(&adam.weights));
        let nodes = round.along(NODES) as u64;
        let samples = round.play(GAMES_PER_ROUND, |seed| games::play(&networks, nodes, seed));

        // The losses are measured on positions that have not been learnt from yet.
        let count = samples.len();
        let unseen = learner::pass(&adam.weights, &views, &samples.iter().collect::<Vec<_>>());
        let score = unseen.gradient.squared_error / count as f32;
        let policy = unseen.cross_entropy / count as f32;
        let number = round.number;
        println!("round {number}: {count} new positions, losses {score:.4} and {policy:.4}");

        replay.add_round(samples);
        let rate = round.along(LEARNING_RATE);
        for _ in 0..BATCHES_PER_ROUND {
            let pass = learner::pass(&adam.weights, &views, &replay.batch(BATCH, &mut rng));
            adam.step(&pass.gradient, rate);
            for weight in adam.weights.as_flattened_mut() {
                *weight *= 1.0 - DECAY * rate;
            }
        }
        run.save(&stored(&adam.weights));
    }
}

fn random_weights(rng: &mut Rng) -> Vec<Units> {
    let mut weights = vec![[0.0; WIDTH]; ROWS];
    for (number, row) in weights.iter_mut().enumerate() {
        let largest = if number < HIDDEN_LAYER { FIRST_INPUT_WEIGHT } else { FIRST_LAYER_WEIGHT };
        for weight in row {
            *weight = (rng.below(2001) as f32 / 1000.0 - 1.0) * largest;
        }
    }
    weights
}

/// The weights as the engine reads them.
fn stored(weights: &[Units]) -> Vec<u8> {
    rows::stored_as_i8(weights, ONE.into())
}
