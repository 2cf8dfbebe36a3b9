//! Many two-player games between two ways of playing.

use std::ops::Range;

use rayon::prelude::*;

use crate::crown::simulation::{Habits, play_out};
use crate::crown::{Answer, Card, Game, Set, Setup, View};

/// What the player under test did in some games.
#[derive(Clone, Copy)]
pub struct Results {
    pub games: u64,
    pub wins: u64,
    pub habits: Habits,
    /// The turns that it took before it backed a princess.
    pub early_turns: u64,
}

impl Results {
    const NONE: Self = Self { games: 0, wins: 0, habits: Habits::NONE, early_turns: 0 };

    /// How often it bought or backed this card.
    pub fn taken(&self, card: Card) -> u64 {
        self.habits.taken[card as usize]
    }

    pub fn per_game(&self, count: u64) -> f32 {
        count as f32 / self.games as f32
    }

    fn note(&mut self, view: View, answer: Answer) {
        self.habits.note(answer);
        if answer == Answer::Done && view.princess(view.seat()).is_none() {
            self.early_turns += 1;
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            wins: self.wins + other.wins,
            habits: self.habits.plus(other.habits),
            early_turns: self.early_turns + other.early_turns,
        }
    }
}

/// Plays a game for each seed. The seats change with every game, and the set with every other one.
pub fn play(
    seeds: Range<u64>,
    tested: impl Fn(View) -> Answer + Sync,
    rival: impl Fn(View) -> Answer + Sync,
) -> Results {
    let sets: Vec<Set> = Set::recommended().collect();
    let games = seeds.into_par_iter().map(|seed| play_game(seed, &sets, &tested, &rival));
    games.reduce(|| Results::NONE, Results::plus)
}

fn play_game(
    seed: u64,
    sets: &[Set],
    tested: impl Fn(View) -> Answer,
    rival: impl Fn(View) -> Answer,
) -> Results {
    let seat = (seed % 2) as usize;
    let set = sets[(seed / 2) as usize % sets.len()];
    let mut game = Game::new(Setup::default().with_set(set), seed);
    let mut results = Results { games: 1, ..Results::NONE };
    play_out(&mut game, |view| {
        if view.seat().index() != seat {
            return Some(rival(view));
        }
        let answer = tested(view);
        results.note(view, answer);
        Some(answer)
    });
    let winner = game.ending().and_then(|ending| ending.winner);
    if winner.is_some_and(|winner| winner.index() == seat) {
        results.wins = 1;
    }
    results
}
