//! The replay buffer: the samples of recent rounds, and the targets that they are given.

use std::collections::VecDeque;

use crate::rng::Rng;

/// The target of TD(λ): `lambda` of the `later` position's target, and for the rest the position's
/// `own` estimate.
pub fn td_target(own: f32, later: f32, lambda: f32) -> f32 {
    own + lambda * (later - own)
}

/// Which rounds a buffer lets go of.
#[derive(Clone, Copy)]
pub enum Forget {
    /// It keeps this many of the latest rounds.
    AllBut(usize),
    /// It drops the oldest round once in this many, and so goes on growing.
    OneIn(usize),
}

pub struct Replay<S> {
    /// The samples of each round. The order differs with `forget`, and is part of what a seed gives.
    rounds: VecDeque<Vec<S>>,
    rounds_added: usize,
    forget: Forget,
}

impl<S> Replay<S> {
    pub fn new(forget: Forget) -> Self {
        Self { rounds: VecDeque::new(), rounds_added: 0, forget }
    }

    pub fn add_round(&mut self, samples: Vec<S>) {
        self.rounds_added += 1;
        match self.forget {
            Forget::AllBut(kept) => {
                self.rounds.push_front(samples);
                self.rounds.truncate(kept);
            }
            Forget::OneIn(period) => {
                self.rounds.push_back(samples);
                if self.rounds_added.is_multiple_of(period) {
                    self.rounds.pop_front();
                }
            }
        }
    }

    /// A random sample of a random round.
    pub fn pick(&self, rng: &mut Rng) -> &S {
        let samples = &self.rounds[rng.below(self.rounds.len())];
        &samples[rng.below(samples.len())]
    }

    pub fn batch(&self, size: usize, rng: &mut Rng) -> Vec<&S> {
        (0..size).map(|_| self.pick(rng)).collect()
    }
}
