//! Measures the levels of a ladder against each other, and against players of another kind.

mod outsiders;

use rayon::prelude::*;
use strum::VariantArray;

use self::outsiders::Outsider;
use super::matches::{DRAW, LOSS, Score, WIN};
use crate::boards::advisor::{self, Effort};
use crate::boards::{Ladder, Level, Outcome, Player, Position, Rules, Skill, Spot};
use crate::learn::Placement;
use crate::rng::{self, Rng};
use crate::settings::Choice;

/// The games of one player against `auto`, and how many of them it gets to settle.
const AUTO_GAMES: u64 = 49;
const SETTLING_GAMES: u64 = 9;

#[derive(clap::Args)]
pub struct Measurement {
    /// gomoku or ultimate
    #[arg(value_parser = ladder_named)]
    ladder: Ladder,
    #[arg(long, default_value = "steps")]
    of: Subject,
    /// The games of each pairing. The sides take turns to open
    #[arg(long, default_value_t = 400)]
    games: u64,
    /// The same for a pairing with the master
    #[arg(long, default_value_t = 60)]
    master_games: u64,
    /// The lowest level to measure
    #[arg(long, default_value_t = 1)]
    from: usize,
    /// The highest level to measure
    #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
    to: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Subject {
    /// Each level against the one below
    Steps,
    /// Each level against plain searches and counters of lines
    Outsiders,
    /// Each named level against the rungs around it
    Named,
    /// Each outsider against `auto`, from its tenth game on
    Auto,
}

#[derive(Clone, Copy)]
enum Entrant {
    Machine(Skill),
    Outsider(Outsider),
}

fn ladder_named(name: &str) -> Result<Ladder, &'static str> {
    name.parse().ok().and_then(Ladder::of).ok_or("no such ladder")
}

impl Measurement {
    pub fn run(&self) {
        match self.of {
            Subject::Steps => self.steps(),
            Subject::Outsiders => self.outsiders(),
            Subject::Named => self.named(),
            Subject::Auto => self.auto(),
        }
    }

    fn numbers(&self) -> impl Iterator<Item = usize> {
        self.from..=self.to.min(self.ladder.height())
    }

    fn level(&self, number: usize) -> Entrant {
        Entrant::Machine(self.ladder.skill(number))
    }

    fn steps(&self) {
        for number in self.numbers().filter(|&number| number > 1) {
            let games = if number == self.ladder.height() { self.master_games } else { self.games };
            let score = self.duel(self.level(number), self.level(number - 1), games);
            println!("{number} against {}: {}", number - 1, score.summary());
        }
    }

    fn outsiders(&self) {
        for number in self.numbers().filter(|&number| number < self.ladder.height()) {
            print!("{number}:");
            for &outsider in Outsider::VARIANTS {
                let score = self.duel(self.level(number), Entrant::Outsider(outsider), self.games);
                print!(" {:.0}% against {outsider},", 100.0 * score.mean());
            }
            println!();
        }
    }

    fn named(&self) {
        for level in [Level::Naive, Level::Easy, Level::Medium, Level::Hard] {
            let nearest = self.ladder.number_of(level.into());
            print!("{}:", level.name());
            for number in (nearest - 1).max(1)..=nearest + 1 {
                let score =
                    self.duel(Entrant::Machine(level.into()), self.level(number), self.games);
                print!(" {:.0}% against {number},", 100.0 * score.mean());
            }
            println!();
        }
    }

    fn auto(&self) {
        let careers = self.games.div_ceil(AUTO_GAMES - SETTLING_GAMES);
        for &outsider in Outsider::VARIANTS {
            let career = |index| self.career(outsider, rng::branch(self.seed, index));
            let mut shares: Vec<f64> = (0..careers).into_par_iter().map(career).collect();
            shares.sort_by(f64::total_cmp);
            let lowest = 100.0 * shares[0];
            let highest = 100.0 * shares[shares.len() - 1];
            println!("{outsider}: from {lowest:.0} to {highest:.0}% in {careers} runs of games");
        }
    }

    /// A new player's share of the points against `auto`, once that has settled.
    fn career(&self, outsider: Outsider, seed: u64) -> f64 {
        let rules = self.ladder.rules();
        let mut placement = Placement::new(rules);
        let mut total = 0.0;
        for game in 0..AUTO_GAMES {
            let skill = placement.skill();
            let entrants = [Entrant::Outsider(outsider), Entrant::Machine(skill)];
            let outcome = play(rules, entrants, rng::branch(seed, game));
            placement.note(skill, outcome.value_for(Player::X));
            if game >= SETTLING_GAMES {
                total += points(outcome, Player::X);
            }
        }
        total / (AUTO_GAMES - SETTLING_GAMES) as f64
    }

    /// The score of `one` against `other`.
    fn duel(&self, one: Entrant, other: Entrant, games: u64) -> Score {
        let rules = self.ladder.rules();
        let pair = |index| {
            let seed = |game| rng::branch(self.seed, 2 * index + game);
            let opening = points(play(rules, [one, other], seed(0)), Player::X);
            let answering = points(play(rules, [other, one], seed(1)), Player::O);
            [opening, answering]
        };
        let pairs: Vec<[f64; 2]> = (0..games.div_ceil(2)).into_par_iter().map(pair).collect();
        pairs.into_iter().collect()
    }
}

/// Plays a game from the empty board. The first entrant opens.
fn play(rules: Rules, entrants: [Entrant; 2], seed: u64) -> Outcome {
    let mut position = Position::new(rules);
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
        let spot = entrants[position.ply() % 2].choose(&position, seed);
        position.play(spot.expect("the game goes on")).expect("the move is legal");
    }
}

fn points(outcome: Outcome, side: Player) -> f64 {
    match outcome {
        Outcome::Won(winner) if winner == side => WIN,
        Outcome::Won(_) => LOSS,
        Outcome::Drawn => DRAW,
    }
}

impl Entrant {
    fn choose(self, position: &Position, seed: u64) -> Option<Spot> {
        match self {
            Self::Machine(skill) => {
                advisor::choose(position, skill, seed, Effort::default(), &|| false)
            }
            Self::Outsider(outsider) => {
                outsider.choose(position, &mut Rng::new(rng::branch(seed, position.ply() as u64)))
            }
        }
    }
}
