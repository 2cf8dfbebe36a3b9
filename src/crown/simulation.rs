//! Many games between bots, and what they add up to.

use rayon::prelude::*;

use super::{Answer, Bot, Card, Game, Seat, Set, Setup, Type, View};
use crate::rng;

/// The rules have no limit, so a game is cut off once a seat has had this many turns.
pub const TURN_LIMIT: u32 = 150;
const MOST_PLAYERS: usize = *Setup::PLAYERS.end();

/// The games to play.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The two to four bots that play.
    pub bots: Vec<Bot>,
    pub games: u64,
    /// The set of every game, or `None` to cycle through the recommended sets.
    pub set: Option<Set>,
    /// The optional rules. The number of players and the set in it are ignored.
    pub setup: Setup,
    pub seed: u64,
}

/// What some games add up to. It holds only counts, so that its size is fixed and the order of
/// adding does not matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Totals {
    pub games: u64,
    pub ties: u64,
    /// The games that were cut off at [`TURN_LIMIT`].
    pub unfinished: u64,
    /// The wins of each bot, in the order of [`Plan::bots`].
    pub wins_by_bot: [u64; MOST_PLAYERS],
    pub wins_by_seat: [u64; MOST_PLAYERS],
    /// The habits of each bot, in the order of [`Plan::bots`].
    pub habits: [Habits; MOST_PLAYERS],
    /// The finished games in which each princess was backed, indexed by [`Card`].
    pub backed: [u64; Card::KINDS.len()],
    /// The games that each princess won, indexed by [`Card`].
    pub wins_by_princess: [u64; Card::KINDS.len()],
    /// The finished games, indexed by the number of rounds that they took.
    pub lengths: [u64; TURN_LIMIT as usize + 1],
}

/// What one bot has bought and backed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    /// How often it bought or backed each card, indexed by [`Card`].
    pub taken: [u64; Card::KINDS.len()],
}

impl Habits {
    pub const NONE: Self = Self { taken: [0; _] };

    /// Counts the answer, if it buys or backs a card.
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

/// Plays the games on rayon's threads. Each game has a seed of its own, so the number of threads
/// has no effect on the totals.
pub fn run(plan: &Plan, after_each: impl Fn() + Sync) -> Totals {
    let sets = match plan.set {
        Some(set) => vec![set],
        None => Set::recommended().collect(),
    };
    (0..plan.games)
        .into_par_iter()
        .fold(Totals::new, |mut totals, index| {
            play_game(plan, &sets, index, &mut totals);
            after_each();
            totals
        })
        .reduce(Totals::new, Totals::plus)
}

/// Plays the game with this index, and adds it to the totals.
fn play_game(plan: &Plan, sets: &[Set], index: u64, totals: &mut Totals) {
    // Seats rotate before the set changes, so that every bot has every seat in every set.
    let players = plan.bots.len();
    let rotation = (index % players as u64) as usize;
    let full_rotations = index / players as u64;
    let set = sets[(full_rotations % sets.len() as u64) as usize];
    let bot_index = |view: View| (view.chair(view.seat()).index() + rotation) % players;

    let deal_seed = rng::branch(plan.seed, index);
    let bot_seed = !deal_seed;
    let mut game = Game::new(Setup { players, set, ..plan.setup }, deal_seed);
    play_out(&mut game, |view| {
        let bot = bot_index(view);
        let answer = plan.bots[bot].choose(view, bot_seed)?;
        totals.habits[bot].note(answer);
        Some(answer)
    });
    totals.count(&game, |seat| bot_index(game.view(seat)));
}

/// Plays to the end, to the turn limit, or until `choose` gives no answer.
pub fn play_out(game: &mut Game, mut choose: impl FnMut(View) -> Option<Answer>) {
    while let Some(seat) = game.asking() {
        let view = game.view(seat);
        if view.turns(seat) > TURN_LIMIT {
            return;
        }
        let Some(answer) = choose(view) else { return };
        game.answer_without_events(answer).expect("a bot gives only legal answers");
    }
}

impl Totals {
    fn new() -> Self {
        Self {
            games: 0,
            ties: 0,
            unfinished: 0,
            wins_by_bot: [0; _],
            wins_by_seat: [0; _],
            habits: [Habits::NONE; _],
            backed: [0; _],
            wins_by_princess: [0; _],
            lengths: [0; _],
        }
    }

    fn count(&mut self, game: &Game, bot_index: impl Fn(Seat) -> usize) {
        self.games += 1;
        let Some(ending) = game.ending() else {
            self.unfinished += 1;
            return;
        };
        let view = game.view(Seat(0));
        self.lengths[view.round().min(TURN_LIMIT) as usize] += 1;
        for princess in game.seats().filter_map(|seat| view.princess(seat)) {
            self.backed[princess as usize] += 1;
        }
        let Some(winner) = ending.winner else {
            self.ties += 1;
            return;
        };
        self.wins_by_bot[bot_index(winner)] += 1;
        self.wins_by_seat[winner.index()] += 1;
        if let Some(princess) = view.princess(winner) {
            self.wins_by_princess[princess as usize] += 1;
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            ties: self.ties + other.ties,
            unfinished: self.unfinished + other.unfinished,
            wins_by_bot: sum(self.wins_by_bot, other.wins_by_bot),
            wins_by_seat: sum(self.wins_by_seat, other.wins_by_seat),
            habits: std::array::from_fn(|bot| self.habits[bot].plus(other.habits[bot])),
            backed: sum(self.backed, other.backed),
            wins_by_princess: sum(self.wins_by_princess, other.wins_by_princess),
            lengths: sum(self.lengths, other.lengths),
        }
    }
}

fn sum<const N: usize>(a: [u64; N], b: [u64; N]) -> [u64; N] {
    std::array::from_fn(|index| a[index] + b[index])
}

/// Wilson's 95% interval for a rate. Unlike the usual one, it stays sensible near 0 and 1.
pub fn interval(wins: u64, games: u64) -> [f64; 2] {
    /// The standard deviations on either side of the mean that hold 95% of a normal distribution.
    const Z: f64 = 1.96;
    let wins = wins as f64;
    let games = games.max(1) as f64;
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let scale = games + Z * Z;
    let low = (centre - spread) / scale;
    let high = (centre + spread) / scale;
    [low.clamp(0.0, 1.0), high.clamp(0.0, 1.0)]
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
