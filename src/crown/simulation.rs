//! Many games between bots, and what they add up to.

use rayon::prelude::*;

use super::{Answer, Bot, Card, Game, Seat, Set, Setup, Type, View};
use crate::rng;

/// The rules have no limit, so a game is cut off once a seat has had this many turns.
pub const TURN_LIMIT: u32 = 150;

#[derive(Clone, Debug)]
pub struct Plan {
    /// Two to four of them.
    pub bots: Vec<Bot>,
    pub games: u64,
    /// `None` cycles through the recommended sets.
    pub set: Option<Set>,
    /// For its optional rules.
    pub setup: Setup,
    pub seed: u64,
}

/// Counts only, so that its size is fixed and the order of adding does not matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Totals {
    pub games: u64,
    pub ties: u64,
    pub unfinished: u64,
    pub by_bot: [u64; 4],
    pub by_seat: [u64; 4],
    pub habits: [Habits; 4],
    /// By [`Card`]: the games in which each princess was backed, and those that she won.
    pub backed: [u64; Card::KINDS.len()],
    pub by_princess: [u64; Card::KINDS.len()],
    /// The finished games, by the number of rounds that they took.
    pub lengths: [u64; TURN_LIMIT as usize + 1],
}

/// What one bot has bought and backed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    /// By [`Card`].
    pub taken: [u64; Card::KINDS.len()],
}

impl Habits {
    pub const NONE: Self = Self { taken: [0; _] };

    pub fn note(&mut self, answer: Answer) {
        if let Answer::Buy(card) | Answer::Bribe(.., card) | Answer::Back(card) = answer {
            self.taken[card as usize] += 1;
        }
    }

    pub fn of_type(&self, kind: Type) -> u64 {
        kind.cards().iter().map(|card| self.taken[card as usize]).sum()
    }

    pub fn buys(&self) -> u64 {
        self.taken.iter().sum::<u64>() - self.of_type(Type::Princess)
    }

    pub fn plus(self, other: Self) -> Self {
        Self { taken: sum(self.taken, other.taken) }
    }
}

/// Plays the games on rayon's threads. Each has a seed of its own, so their number has no effect.
pub fn run(plan: &Plan, after_each: impl Fn() + Sync) -> Totals {
    let sets: Vec<Set> = plan.set.map_or_else(|| Set::recommended().collect(), |set| vec![set]);
    let play = |mut totals: Totals, index| {
        // Seats rotate before the set changes, so that every bot has every seat in every set.
        let players = plan.bots.len();
        let (round, rotation) = (index / players as u64, (index % players as u64) as usize);
        let bot_at = |view: View| (view.chair(view.seat()).index() + rotation) % players;
        let setup =
            Setup { players, set: sets[(round % sets.len() as u64) as usize], ..plan.setup };
        let seed = rng::branch(plan.seed, index);
        let mut game = Game::new(setup, seed);
        play_out(&mut game, |view| {
            let answer = plan.bots[bot_at(view)].choose(view, !seed)?;
            totals.habits[bot_at(view)].note(answer);
            Some(answer)
        });
        totals.count(&game, |seat| bot_at(game.view(seat)));
        after_each();
        totals
    };
    (0..plan.games).into_par_iter().fold(Totals::new, play).reduce(Totals::new, Totals::plus)
}

/// Plays to the end or to the turn limit.
pub fn play_out(game: &mut Game, mut choose: impl FnMut(View) -> Option<Answer>) {
    while let Some(seat) = game.asking()
        && game.view(seat).turns(seat) <= TURN_LIMIT
        && let Some(answer) = choose(game.view(seat))
    {
        game.answer_without_events(answer).expect("a bot gives only legal answers");
    }
}

impl Totals {
    fn new() -> Self {
        Self {
            games: 0,
            ties: 0,
            unfinished: 0,
            by_bot: [0; _],
            by_seat: [0; _],
            habits: [Habits::NONE; _],
            backed: [0; _],
            by_princess: [0; _],
            lengths: [0; _],
        }
    }

    fn count(&mut self, game: &Game, bot_at: impl Fn(Seat) -> usize) {
        self.games += 1;
        let Some(ending) = game.ending() else { return self.unfinished += 1 };
        let view = game.view(Seat(0));
        self.lengths[view.round().min(TURN_LIMIT) as usize] += 1;
        for princess in game.seats().filter_map(|seat| view.princess(seat)) {
            self.backed[princess as usize] += 1;
        }
        let Some(winner) = ending.winner else { return self.ties += 1 };
        self.by_bot[bot_at(winner)] += 1;
        self.by_seat[winner.index()] += 1;
        if let Some(princess) = view.princess(winner) {
            self.by_princess[princess as usize] += 1;
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            ties: self.ties + other.ties,
            unfinished: self.unfinished + other.unfinished,
            by_bot: sum(self.by_bot, other.by_bot),
            by_seat: sum(self.by_seat, other.by_seat),
            habits: std::array::from_fn(|bot| self.habits[bot].plus(other.habits[bot])),
            backed: sum(self.backed, other.backed),
            by_princess: sum(self.by_princess, other.by_princess),
            lengths: sum(self.lengths, other.lengths),
        }
    }
}

fn sum<const N: usize>(a: [u64; N], b: [u64; N]) -> [u64; N] {
    std::array::from_fn(|index| a[index] + b[index])
}

/// Wilson's 95% interval for a rate. Unlike the usual one, it stays sensible near 0 and 1.
pub fn interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (wins, games) = (wins as f64, games.max(1) as f64);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn wilsons_interval() {
        let rounded = |wins, games| super::interval(wins, games).map(|end| (end * 1000.0).round());
        assert_eq!(rounded(50, 100), [404.0, 596.0]);
        assert_eq!(rounded(10, 10), [722.0, 1000.0]);
    }
}
