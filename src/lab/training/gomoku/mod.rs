//! Trains the network for gomoku from nothing, on the engine's games against itself.

mod games;
mod learner;
mod networks;
mod sample;
#[cfg(test)]
mod tests;

use self::networks::Networks;
use self::sample::Sample;
use super::Run;
use super::adam::Adam;
use super::replay::{Forget, Replay};
use super::round::{Ramp, Round};
use super::rows;
use crate::boards::gomoku::inputs::LineInputs;
use crate::boards::gomoku::network::{HIDDEN_LAYER, ROWS, Units, WEIGHT_ONE, WIDTH};
use crate::rng::Rng;

const GAMES_PER_ROUND: u64 = 500;
/// The nodes of search for a move.
const NODES: Ramp = Ramp { first: 400.0, last: 3600.0 };
const LEARNING_RATE: Ramp = Ramp { first: 0.003, last: 0.0001 };
/// The first third of the games is dropped, since they were played worst.
const FORGET: Forget = Forget::OneIn(3);
const BATCH: usize = 1024;
const BATCHES_PER_ROUND: usize = 200;
/// The largest size that a weight starts with, in the rows of the inputs and in the other rows.
const FIRST_INPUT_WEIGHT: f32 = 0.03;
const FIRST_LAYER_WEIGHT: f32 = 0.18;
/// How strongly every weight is pulled towards zero, so that those of rare lines learn no noise.
const DECAY: f32 = 0.02;

pub fn train(run: &Run, rounds: u64) {
    let mut rng = Rng::new(run.seed);
    let mut adam = Adam::new(random_weights(&mut rng));
    let mut replay = Replay::new(FORGET);
    let views = networks::all_views();
    let mut newest = Vec::new();
    for round in Round::all(run.seed, 1, rounds) {
        let networks = Networks::new(&stored(&adam.weights));
        let nodes = round.along(NODES) as u64;
        let play = || round.play(GAMES_PER_ROUND, |seed| games::play(&networks, nodes, seed));
        // Learning takes only one core, so the next games are played meanwhile.
        let learn = || {
            if !newest.is_empty() {
                report_losses(&round, &adam, &views, &newest);
                replay.add_round(newest);
                take_steps(&mut adam, &views, &replay, round.along(LEARNING_RATE), &mut rng);
            }
        };
        ((), newest) = rayon::join(learn, play);
        run.save(&stored(&adam.weights));
    }
}

/// The losses are measured on positions that have not been learnt from yet.
fn report_losses(round: &Round, adam: &Adam<WIDTH>, views: &[LineInputs], unseen: &[Sample]) {
    let count = unseen.len();
    let pass = learner::pass(&adam.weights, views, &unseen.iter().collect::<Vec<_>>());
    let score = pass.gradient.squared_error / count as f32;
    let policy = pass.cross_entropy / count as f32;
    println!("round {}: {count} new positions, losses {score:.4} and {policy:.4}", round.number);
}

fn take_steps(
    adam: &mut Adam<WIDTH>,
    views: &[LineInputs],
    replay: &Replay<Sample>,
    rate: f32,
    rng: &mut Rng,
) {
    for _ in 0..BATCHES_PER_ROUND {
        let pass = learner::pass(&adam.weights, views, &replay.batch(BATCH, rng));
        adam.step(&pass.gradient, rate);
        for weight in adam.weights.as_flattened_mut() {
            *weight *= 1.0 - DECAY * rate;
        }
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
    rows::stored_as_i16(weights, WEIGHT_ONE.into())
}
