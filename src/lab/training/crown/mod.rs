//! Trains the card game's network on two-player games: first on those of the planner, which are
//! quick to play, and then on its own.

mod games;
mod learner;

use self::games::{Chooser, Players};
use super::Run;
use super::adam::{Adam, Gradient};
use super::replay::{Forget, Replay};
use super::round::{Ramp, Round};
use super::rows;
use crate::crown::bots::network::{Network, OUTPUT_ROW, STORED_ONE};
use crate::rng::Rng;

const GAMES_PER_ROUND: u64 = 200;
/// Targets come from the network that played, so old ones would hold the learning back.
const KEPT_ROUNDS: usize = 12;
const BATCH: usize = 512;
const BATCHES_PER_ROUND: usize = 14;
/// In each stage the learning rate takes this many rounds to rise to its full size.
const WARM_UP_ROUNDS: f32 = 20.0;
const LAST_RATE: f32 = 0.00003;

struct Stage {
    players: Players,
    learning_rate: Ramp,
}

const STAGES: [Stage; 2] = [
    Stage {
        players: Players {
            chooser: Chooser::Planner,
            styled: 3,
            drawn_princess: 3,
            drawn_choice: 12,
        },
        learning_rate: Ramp { first: 0.002, last: LAST_RATE },
    },
    Stage {
        players: Players {
            chooser: Chooser::Network,
            styled: 8,
            drawn_princess: 6,
            drawn_choice: 25,
        },
        learning_rate: Ramp { first: 0.001, last: LAST_RATE },
    },
];

pub fn train(run: &Run, rounds_per_stage: u64) {
    let mut rng = Rng::new(run.seed);
    let mut adam = Adam::new(rows::random(OUTPUT_ROW + 1, &mut rng));
    let mut replay = Replay::new(Forget::AllBut(KEPT_ROUNDS));
    for round in Round::all(run.seed, STAGES.len(), rounds_per_stage) {
        let stage = &STAGES[round.stage()];
        let network = Network { rows: adam.weights.clone() };
        let samples =
            round.play(GAMES_PER_ROUND, |seed| games::play(&stage.players, &network, seed));
        let turns = samples.len() as f32 / GAMES_PER_ROUND as f32;
        replay.add_round(samples);

        let warmth = ((round.number_in_stage() + 1) as f32 / WARM_UP_ROUNDS).min(1.0);
        let rate = round.along(stage.learning_rate) * warmth;
        let mut squared_error = 0.0;
        for _ in 0..BATCHES_PER_ROUND {
            let network = Network { rows: adam.weights.clone() };
            let batch = replay.batch(BATCH, &mut rng);
            let gradient = Gradient::in_halves(&batch, |half| learner::gradient(&network, half));
            adam.step(&gradient, rate);
            squared_error += gradient.squared_error;
        }

        let mean = squared_error / (BATCH * BATCHES_PER_ROUND) as f32;
        println!("round {}: mean squared error {mean:.4}, {turns:.1} turns a game", round.number);
        run.save(&rows::stored_as_i16(&adam.weights, STORED_ONE));
    }
}
