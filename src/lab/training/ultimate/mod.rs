//! Trains the network for Ultimate from nothing, on the engine's games against itself.

mod games;
mod learner;

use self::games::{SYMMETRIES, Sample};
use self::learner::Example;
use super::Run;
use super::adam::{Adam, Gradient};
use super::replay::{Forget, Replay};
use super::round::{Ramp, Round};
use super::rows;
use crate::boards::ultimate::network::Network;
use crate::rng::Rng;

const GAMES_PER_ROUND: u64 = 500;
/// The steps of search for a move.
const STEPS: Ramp = Ramp { first: 30.0, last: 500.0 };
const LEARNING_RATE: Ramp = Ramp { first: 0.002, last: 0.00005 };
/// The later half of the games is kept, since the earlier were played worse.
const FORGET: Forget = Forget::OneIn(2);
const BATCH: usize = 1024;
const BATCHES_PER_ROUND: usize = 400;

pub fn train(run: &Run, rounds: u64) {
    let mut rng = Rng::new(run.seed);
    let mut adam = Adam::new(rows::random(learner::ROWS, &mut rng));
    let mut replay = Replay::new(FORGET);
    for round in Round::all(run.seed, 1, rounds) {
        let network = Network::from_bytes(&learner::stored(&adam.weights));
        let steps = round.along(STEPS) as u64;
        replay.add_round(round.play(GAMES_PER_ROUND, |seed| games::play(&network, steps, seed)));

        let mut squared_error = 0.0;
        for _ in 0..BATCHES_PER_ROUND {
            let batch: Vec<Example> = (0..BATCH).map(|_| pick(&replay, &mut rng)).collect();
            let gradient =
                Gradient::in_halves(&batch, |half| learner::gradient(&adam.weights, half));
            adam.step(&gradient, round.along(LEARNING_RATE));
            squared_error += gradient.squared_error;
        }

        let mean = squared_error / (BATCH * BATCHES_PER_ROUND) as f32;
        println!("round {}: mean squared error {mean:.4}", round.number);
        run.save(&learner::stored(&adam.weights));
    }
}

/// A random sample, in a random one of its forms.
fn pick<'a>(replay: &'a Replay<Sample>, rng: &mut Rng) -> Example<'a> {
    let sample = replay.pick(rng);
    Example { position: &sample.forms[rng.below(SYMMETRIES)], target: sample.target }
}
