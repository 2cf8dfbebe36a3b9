//! One round of training: its games, and the figures that change from round to round.

use rayon::prelude::*;

use crate::rng;

/// A figure that moves in a straight line from the first round of a stage towards its last.
#[derive(Clone, Copy)]
pub struct Ramp {
    pub first: f32,
    pub last: f32,
}

pub struct Round {
    /// The number of rounds before this one, in all stages.
    pub number: u64,
    rounds_per_stage: u64,
    seed: u64,
}

impl Round {
    /// The rounds of a training, in order.
    pub fn all(seed: u64, stages: usize, rounds_per_stage: u64) -> impl Iterator<Item = Self> {
        let numbers = 0..stages as u64 * rounds_per_stage;
        numbers.map(move |number| Self {
            number,
            rounds_per_stage,
            seed: rng::branch(seed, number),
        })
    }

    pub fn stage(&self) -> usize {
        (self.number / self.rounds_per_stage) as usize
    }

    /// The number of rounds before this one in its own stage.
    pub fn number_in_stage(&self) -> u64 {
        self.number % self.rounds_per_stage
    }

    /// The ramp's value in this round.
    pub fn along(&self, ramp: Ramp) -> f32 {
        let rise = ramp.last - ramp.first;
        ramp.first + rise * self.number_in_stage() as f32 / self.rounds_per_stage as f32
    }

    /// Plays games on every core, each from a seed of its own, and gathers their samples in order.
    pub fn play<S: Send>(&self, games: u64, play: impl Fn(u64) -> Vec<S> + Sync) -> Vec<S> {
        let seeds = (0..games).into_par_iter().map(|game| rng::branch(self.seed, game));
        seeds.flat_map_iter(&play).collect()
    }
}
