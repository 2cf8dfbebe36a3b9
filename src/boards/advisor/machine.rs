//! The opponent as it lasts from move to move, with the threads that it may use.

use std::sync::{Mutex, PoisonError};

use super::effort::{Effort, Limit};
use super::play::{choose, seed_of_move};
use crate::boards::basics::{Level, Skill, Spot, Threads};
use crate::boards::position::Position;
use crate::boards::ultimate::master::Master;

pub struct Machine {
    threads: Threads,
    ultimate_master: Mutex<Master>,
}

impl Machine {
    pub fn new(threads: Threads) -> Self {
        Self { threads, ultimate_master: Mutex::default() }
    }

    pub fn threads(&self) -> Threads {
        self.threads
    }

    /// A level's move. It is that of [`choose`], unless the master thinks by the clock. No seed
    /// repeats such a game anyway, so then it uses the threads on a grid, and keeps its tree in
    /// Ultimate.
    pub fn choose(
        &self,
        position: &Position,
        skill: Skill,
        seed: u64,
        effort: Effort,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Option<Spot> {
        let is_by_the_clock = matches!(effort.limit, Limit::Time(_));
        if !is_by_the_clock || skill != Level::Master.into() {
            return choose(position, skill, seed, effort, is_cancelled);
        }
        let Position::Ultimate(ultimate) = position else {
            return choose(position, skill, seed, effort.on_threads(self.threads), is_cancelled);
        };
        let mut master = self.ultimate_master.lock().unwrap_or_else(PoisonError::into_inner);
        let seed = seed_of_move(position, seed);
        effort.spend(is_cancelled, |budget, _| master.choose(ultimate, seed, budget))
    }
}
