//! Trains the network for Ultimate from nothing, on the engine's games against itself.

use std::collections::VecDeque;

use rayon::prelude::*;

use crate::boards::ultimate::Ultimate;
use crate::boards::ultimate::network::{
    HEADS, HIDDEN, HIDDEN_ONE, INPUTS, Network, OUTPUT_ONE, squash,
};
use crate::boards::ultimate::search::{Search, WORK_PER_STEP};
use crate::boards::{Budget, Rules, Spot};
use crate::lab::adam::Adam;
use crate::rng::{self, Rng};

const GAMES_PER_ROUND: u64 = 500;
/// The steps of search for a move, in the first round and in the last.
const STEPS: [f32; 2] = [30.0, 300.0];
const LEARNING_RATE: [f32; 2] = [0.002, 0.00005];
/// A target is this much of the next position's, and for the rest the search's value: TD(λ).
const LAMBDA: f32 = 0.7;
const BATCH: usize = 1024;
const BATCHES_PER_ROUND: usize = 400;
const ROWS: usize = INPUTS + 2 * HEADS;

type Rows = Vec<[f32; HIDDEN]>;

/// The moves, each with the worth that the position before it should have for the side to move.
type Record = Vec<(Spot, f32)>;

/// Hands the weights to `save` after each round.
pub fn train(seed: u64, rounds: u64, save: impl Fn(&[u8])) {
    let mut rng = Rng::new(seed);
    let mut random = |_| (rng.below(2001) as f32 - 1000.0) / 1e4;
    let mut learner =
        Learner(Adam::new((0..ROWS).map(|_| std::array::from_fn(&mut random)).collect()));
    let mut samples: VecDeque<Vec<Sample>> = VecDeque::new();
    for round in 0..rounds {
        let along = |[first, last]: [f32; 2]| first + (last - first) * round as f32 / rounds as f32;
        let (network, seed) = (Network::from_bytes(&learner.bytes()), rng::branch(seed, round));
        let play =
            |game| samples_of(&self_play(&network, along(STEPS) as u64, rng::branch(seed, game)));
        samples.push_back((0..GAMES_PER_ROUND).into_par_iter().flat_map_iter(play).collect());
        // The later half of the games is kept, since the earlier were played worse.
        samples.drain(..usize::from(round % 2 == 1));
        let mut error = 0.0;
        for _ in 0..BATCHES_PER_ROUND {
            let mut pick = |_| {
                let games = &samples[rng.below(samples.len())];
                (&games[rng.below(games.len())], rng.below(8))
            };
            error +=
                learner.learn(&Vec::from_iter((0..BATCH).map(&mut pick)), along(LEARNING_RATE));
        }
        println!(
            "round {round}: mean squared error {:.4}",
            error / (BATCH * BATCHES_PER_ROUND) as f32
        );
        save(&learner.bytes());
    }
}

/// Some moves are random, since the network must also judge what follows a blunder.
fn self_play(network: &Network, steps: u64, seed: u64) -> Record {
    let (mut position, mut rng, mut plies) = (Ultimate::new(), Rng::new(seed), Vec::new());
    let opening = rng.below(6);
    while position.outcome().is_none() {
        let mut search = Search::new(position, network);
        search.run(&mut Budget::new(steps * WORK_PER_STEP, &|_| false));
        let (worths, best) = (search.worths(), search.best(0.0, &mut rng, |_| ()));
        let blur = if position.ply() < opening {
            100.0
        } else if rng.one_in(8) {
            0.6
        } else {
            0.0
        };
        let spot = search.best(blur, &mut rng, |_| ());
        let share =
            worths.iter().find(|entry| entry.0 == best).and_then(|entry| entry.1.expectation());
        plies.push((spot, 2.0 * share.unwrap() - 1.0, spot == best));
        position.play(spot).unwrap();
    }
    let mut later: Option<f32> = None;
    let with_target = |(spot, value, is_best): (Spot, f32, bool)| {
        later = Some(
            later.filter(|_| is_best).map_or(value, |later| value + LAMBDA * (-later - value)),
        );
        (spot, later.unwrap())
    };
    let mut record: Record = plies.into_iter().rev().map(with_target).collect();
    record.reverse();
    record
}

/// A position in all its turned and mirrored forms.
struct Sample {
    forms: [Ultimate; 8],
    target: f32,
}

fn samples_of(record: &Record) -> Vec<Sample> {
    let mut forms = [Ultimate::new(); 8];
    let sample = |&(spot, target): &(Spot, f32)| {
        let sample = Sample { forms, target };
        for (symmetry, form) in forms.iter_mut().enumerate() {
            form.play(Rules::Ultimate.turned(spot, symmetry)).unwrap();
        }
        sample
    };
    record.iter().map(sample).collect()
}

fn zeros() -> Rows {
    vec![[0.0; HIDDEN]; ROWS]
}

/// The network in floating point.
struct Learner(Adam<HIDDEN>);

impl Learner {
    fn bytes(&self) -> Vec<u8> {
        let one = |row| f32::from(if row < INPUTS + HEADS { HIDDEN_ONE } else { OUTPUT_ONE });
        let rows = self.0.weights.iter().enumerate();
        rows.flat_map(|(row, weights)| weights.map(|weight| (weight * one(row)).round() as i16))
            .flat_map(i16::to_le_bytes)
            .collect()
    }

    /// One step of Adam. Returns the sum of the squared errors.
    fn learn(&mut self, batch: &[(&Sample, usize)], rate: f32) -> f32 {
        // Two halves on any machine, so that the sums come out the same.
        let (first, second) = batch.split_at(batch.len() / 2);
        let (first, second) = rayon::join(|| self.gradient(first), || self.gradient(second));
        let slopes = first.0.as_flattened().iter().zip(second.0.as_flattened()).map(|(a, b)| a + b);
        self.0.step(slopes, rate);
        first.1 + second.1
    }

    fn gradient(&self, batch: &[(&Sample, usize)]) -> (Rows, f32) {
        let add = |sums: &mut [f32; HIDDEN], row: &[f32; HIDDEN]| {
            sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += term)
        };
        let (mut gradient, mut errors, mut rows) = (zeros(), 0.0, Vec::new());
        for &(sample, symmetry) in batch {
            let (position, mut hidden) = (&sample.forms[symmetry], [0.0; HIDDEN]);
            rows.clear();
            rows.extend(position.inputs(position.ply() % 2).chain([INPUTS + position.head()]));
            rows.iter().for_each(|&row| add(&mut hidden, &self.0.weights[row]));
            let (active, output) =
                (hidden.map(|sum| sum.clamp(0.0, 1.0)), INPUTS + HEADS + position.head());
            let weights = &self.0.weights[output];
            let sum: f32 =
                active.iter().zip(weights).map(|(active, weight)| active * active * weight).sum();
            let error = squash(sum) - sample.target;
            errors += error * error;
            let slope = error / (1.0 + sum * sum).sqrt().powi(3);
            add(&mut gradient[output], &active.map(|active| slope * active * active));
            let back = std::array::from_fn(|unit| {
                if active[unit] < 1.0 { 2.0 * slope * weights[unit] * active[unit] } else { 0.0 }
            });
            rows.iter().for_each(|&row| add(&mut gradient[row], &back));
        }
        (gradient, errors)
    }
}
