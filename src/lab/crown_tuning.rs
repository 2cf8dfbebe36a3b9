//! How the numbers of the card game's bots are found.

use std::fmt::Write;
use std::ops::Range;

use rayon::prelude::*;
use strum::VariantArray;

use crate::crown::bots::money::{self, Thresholds};
use crate::crown::bots::planner;
use crate::crown::bots::weights::{PLANNER, Weight, Weights};
use crate::crown::simulation::{Habits, play_out};
use crate::crown::{Answer, Card, CardSet, Game, Group, Set, Setup, Type, View};
use crate::rng::Rng;

const NEVER_BOUGHT: [Card; 3] = [Card::FarmingVillage, Card::ApprenticeMaid, Card::Curse];
const PAIRS: u64 = 40;
const GAMES: u64 = 100;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Style {
    Rush,
    Engine,
    Attack,
}

/// What the first player did in some games.
#[derive(Clone, Copy)]
struct Results {
    wins: u64,
    habits: Habits,
    /// The turns that it took before it backed a princess.
    early_turns: u64,
}

/// Two-player games, with seats and sets rotating.
fn play(
    seeds: Range<u64>,
    first: impl Fn(View) -> Answer + Sync,
    second: impl Fn(View) -> Answer + Sync,
) -> Results {
    const NONE: Results = Results { wins: 0, habits: Habits::NONE, early_turns: 0 };
    let sets = Vec::from_iter(Set::recommended());
    let play = |mut results: Results, seed: u64| {
        let seat = (seed % 2) as usize;
        let mut game = Game::new(Setup::default().with_set(sets[(seed / 2 % 10) as usize]), seed);
        play_out(&mut game, |view| {
            if view.seat().index() != seat {
                return Some(second(view));
            }
            let answer = first(view);
            results.habits.note(answer);
            results.early_turns +=
                u64::from(answer == Answer::Done && view.princess(view.seat()).is_none());
            Some(answer)
        });
        let winner = game.ending().and_then(|ending| ending.winner);
        results.wins += u64::from(winner.is_some_and(|winner| winner.index() == seat));
        results
    };
    seeds.into_par_iter().fold(|| NONE, play).reduce(
        || NONE,
        |a, b| Results {
            wins: a.wins + b.wins,
            habits: a.habits.plus(b.habits),
            early_turns: a.early_turns + b.early_turns,
        },
    )
}

/// Tries every value of each of `money`'s thresholds against the best so far, until none wins 51%.
pub fn sweep_money() {
    let mut best = money::TUNED;
    loop {
        let neighbours = (7..=26)
            .map(|back_at_income| Thresholds { back_at_income, ..best })
            .chain(
                (10..=30)
                    .step_by(2)
                    .map(|early_duke_income| Thresholds { early_duke_income, ..best }),
            )
            .chain(
                (0..=20)
                    .step_by(2)
                    .map(|grow_below_income| Thresholds { grow_below_income, ..best }),
            )
            .chain((0..=4).map(|coins_per_point| Thresholds { coins_per_point, ..best }))
            .chain((-6..=10).step_by(2).map(|spare_points| Thresholds { spare_points, ..best }))
            .chain(money::PRINCESSES.map(|favourite| Thresholds { favourite, ..best }));
        let wins = |other| {
            play(0..20_000, |view| money::choose(view, &other), |view| money::choose(view, &best))
                .wins
        };
        match neighbours.map(|other| (wins(other), other)).max_by_key(|entry| entry.0) {
            Some((10_200.., challenger)) => best = challenger,
            _ => return println!("{best:?}"),
        }
    }
}

impl Style {
    /// The princesses that it must back often.
    fn princesses(self) -> &'static [Card] {
        match self {
            Self::Rush => &[Card::Lulunasaika, Card::Laolily],
            Self::Engine => &[Card::Bergamotte, Card::Laolily],
            Self::Attack => &[Card::Flammaria, Card::LainAndShion, Card::KlamKlam],
        }
    }

    /// How much of its character it shows, and how much it should.
    fn character(self, results: &Results, games: u64) -> (f32, f32) {
        let share =
            |kind| results.habits.of_type(kind) as f32 / results.habits.buys().max(1) as f32;
        match self {
            Self::Rush => (-(results.early_turns as f32) / games as f32 / 10.0, -0.55),
            Self::Engine => (share(Type::Action), 0.42),
            Self::Attack => (share(Type::Attack), 0.18),
        }
    }

    /// The share of games won, less whatever it lacks in character.
    fn fitness(self, results: &Results, games: u64) -> f32 {
        let backed = |&card: &Card| results.habits.taken[card as usize] as f32 / games as f32;
        let often = if self == Self::Rush { 0.23 } else { 0.14 };
        let lacks: f32 = self.princesses().iter().map(|card| (often - backed(card)).max(0.0)).sum();
        let (shown, wanted) = self.character(results, games);
        results.wins as f32 / games as f32 - 1.5 * lacks - 1.5 * (wanted - shown).max(0.0)
    }

    /// The planner's weights, with a taste for this style's cards, and its princesses as likely as any.
    fn start(self) -> Weights {
        let mut weights = PLANNER.clone();
        weights.general[Weight::BackEarly as usize] = 0.1;
        let liked = match self {
            Self::Engine => Type::Action.cards(),
            Self::Attack => Type::Attack.cards(),
            Self::Rush => CardSet::EMPTY,
        };
        liked.iter().for_each(|card| weights.cards[card as usize][0] += 4.0);
        for &princess in self.princesses() {
            weights.cards[princess as usize] = PLANNER.cards[Card::Laolily as usize];
        }
        weights
    }

    /// An evolution strategy: each generation tries mirrored random changes to all the weights,
    /// mostly against `money`, and moves towards the changes that did better.
    pub fn evolve(self, generations: u64) -> String {
        let (mut rng, mut centre) = (Rng::new(1), self.start());
        for generation in 0..generations {
            let mut next = centre.clone();
            for pair in 0..PAIRS {
                let signs =
                    Vec::from_iter((0..400).map(|_| if rng.one_in(2) { 1.0 } else { -1.0 }));
                let start = 1_000_000 + (generation * PAIRS + pair) * GAMES;
                let [ahead, behind] = [1.0, -1.0].map(|direction| {
                    let mut tried = centre.clone();
                    shift(&mut tried, &signs, direction);
                    let rival = |view: View| match pair % 4 {
                        0 => planner::choose(view, &PLANNER),

                        _ => money::choose(view, &money::TUNED),
                    };
                    self.fitness(
                        &play(start..start + GAMES, |view| planner::choose(view, &tried), rival),
                        GAMES,
                    )
                });

                let rate = 0.35 * (1.0 - 0.95 * generation as f32 / generations as f32);
                shift(&mut next, &signs, (ahead - behind) * rate);
            }
            centre = next;
        }
        let own = |view: View| planner::choose(view, &centre);
        let results = play(0..10_000, own, |view| money::choose(view, &money::TUNED));
        let backed = Vec::from_iter(
            Type::Princess.cards().iter().map(|card| results.habits.taken[card as usize]),
        );
        let others = play(0..10_000, own, |view| planner::choose(view, &PLANNER));
        eprintln!(
            "of 10,000 games it won {} against money and {} against planner",
            results.wins, others.wins
        );
        eprintln!("character {:?}, backings {backed:?}", self.character(&results, 10_000));
        table(&centre)
    }
}

/// Moves each weight by its own step, which is small for those that multiply something large.
fn shift(weights: &mut Weights, signs: &[f32], distance: f32) {
    use Weight::*;
    let step = |weight: &Weight| match weight {
        Fading | EarlyPointPerIncome | SetPointPerCard => 0.008,
        PointPerRivalPoint | SetPointPerRivalPoint | PointPerCardInDeck | SetPointPerCardInDeck => {
            0.02
        }
        LateShare | BackPerIncome | BackPerCardInDeck => 0.08,
        Back | Clog | BackPerVillageMoved | BackPerRivalBacked | SetCard => 0.6,
        SetBeforeShuffle | BackEarly => 1.5,
        _ => 0.2,
    };
    let steps = Weight::VARIANTS.iter().map(step).chain(Card::KINDS.iter().flat_map(card_steps));
    let values = weights.general.iter_mut().chain(weights.cards.as_flattened_mut());
    for ((value, step), sign) in values.zip(steps).zip(signs) {
        *value += step * sign * distance;
    }
}

fn card_steps(card: &Card) -> [f32; 6] {
    match card.group() {
        _ if NEVER_BOUGHT.contains(card) => [0.0; 6],
        Group::Princess => [0.5, 0.03, 0.15, 0.4, 0.03, 0.06],
        _ => [0.9, 0.3, 0.06, 0.1, 0.0, 0.0],
    }
}

fn table(weights: &Weights) -> String {
    let mut table = String::from("# src/crown/bots/weights.rs says what these mean.\n");
    for &weight in Weight::VARIANTS {
        writeln!(table, "{:30} | {:7.3}", <&str>::from(weight), weights[weight]).unwrap();
    }
    for card in Card::all().filter(|card| !NEVER_BOUGHT.contains(card)) {
        let tuned = weights.cards[card as usize]
            .into_iter()
            .zip(card_steps(&card))
            .filter(|entry| entry.1 > 0.0);
        writeln!(
            table,
            "{card:30} |{}",
            String::from_iter(tuned.map(|entry| format!(" {:7.3}", entry.0)))
        )
        .unwrap();
    }
    table
}
