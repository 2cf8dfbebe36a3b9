//! How the bots' numbers were found. These take minutes, so they run only when named:
//!
//! ```text
//! cargo test --release --lib sweep_money -- --ignored --nocapture
//! cargo test --release --lib evolve_planner -- --ignored --nocapture
//! ```

use rayon::prelude::*;
use strum::VariantArray;

use super::money::{self, Thresholds};
use super::planner;
use super::weights::{self, Weight, Weights};
use crate::crown::simulation::play_out;
use crate::crown::{Answer, Card, Game, Group, Set, Setup, View};
use crate::rng::Rng;

const NEVER_BOUGHT: [Card; 3] = [Card::FarmingVillage, Card::ApprenticeMaid, Card::Curse];

/// The share of two-player games that `first` wins, with seats and sets rotating.
fn win_rate(
    seeds: std::ops::Range<u64>,
    first: impl Fn(View) -> Answer + Sync,
    second: impl Fn(View) -> Answer + Sync,
) -> f32 {
    let (games, sets) = (seeds.end - seeds.start, Set::recommended().collect::<Vec<_>>());
    let is_won = |&seed: &u64| {
        let seat = (seed % 2) as usize;
        let mut game = Game::new(Setup::default().with_set(sets[(seed / 2 % 10) as usize]), seed);
        play_out(&mut game, |view| {
            Some(if view.seat().index() == seat { first(view) } else { second(view) })
        });
        game.ending().and_then(|ending| ending.winner).is_some_and(|winner| winner.index() == seat)
    };
    seeds.into_par_iter().filter(is_won).count() as f32 / games as f32
}

/// Tries every value of each threshold against the best so far, until none wins 51%.
#[test]
#[ignore = "a tuning run"]
fn sweep_money() {
    let mut best = money::TUNED;
    for _ in 0..20 {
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
        let rate = |other| {
            win_rate(
                0..20_000,
                |view| money::choose(view, &other),
                |view| money::choose(view, &best),
            )
        };
        let (rate, challenger) = neighbours
            .map(|other| (rate(other), other))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap();
        println!("{rate:.3} {challenger:?}");
        if rate < 0.51 {
            break;
        }
        best = challenger;
    }
    assert_eq!(best, money::TUNED, "the sweep has found better thresholds");
}

/// An evolution strategy: each generation tries mirrored random changes to all the weights, half
/// the time against `money` and half against itself, and moves towards the changes that won.
/// It prints a new `assets/crown/planner.txt`.
#[test]
#[ignore = "a tuning run"]
fn evolve_planner() {
    const GENERATIONS: u64 = 400;
    const PAIRS: u64 = 48;
    const GAMES: u64 = 200;
    let mut rng = Rng::new(1);
    let mut centre = weights::TUNED.clone();
    for generation in 0..GENERATIONS {
        let mut next = centre.clone();
        for pair in 0..PAIRS {
            let signs: Vec<f32> =
                (0..200).map(|_| if rng.one_in(2) { 1.0 } else { -1.0 }).collect();
            let start = 1_000_000 + (generation * PAIRS + pair) * GAMES;
            let [ahead, behind] = [1.0, -1.0].map(|direction| {
                let mut tried = centre.clone();
                shift(&mut tried, &signs, direction);
                let rival = |view: View| {
                    if pair % 2 == 0 {
                        money::choose(view, &money::TUNED)
                    } else {
                        planner::choose(view, &centre)
                    }
                };
                win_rate(start..start + GAMES, |view| planner::choose(view, &tried), rival)
            });
            shift(
                &mut next,
                &signs,
                (ahead - behind) * (0.45 - 0.4 * generation as f32 / GENERATIONS as f32),
            );
        }
        centre = next;
    }
    print(&centre);
    let rate = win_rate(
        0..20_000,
        |view| planner::choose(view, &centre),
        |view| money::choose(view, &money::TUNED),
    );
    eprintln!("against money: {rate:.3}");
    assert!(rate > 0.6, "it wins only {rate} against money");
}

/// Moves each weight by its own step, which is small for those that multiply something large.
fn shift(weights: &mut Weights, signs: &[f32], distance: f32) {
    use Weight::*;
    let step = |weight: &Weight| match weight {
        Fading | EarlyPointPerIncome => 0.008,
        LateShare | BackPerIncome => 0.08,
        Back | Clog | BackPerVillageMoved | BackPerRivalBacked | SetCard => 0.6,
        _ => 0.2,
    };
    let card_steps = |card: &Card| match card.group() {
        _ if NEVER_BOUGHT.contains(card) => [0.0; 2],
        Group::Princess => [0.8, 0.04],
        _ => [0.8, 0.3],
    };
    let steps = Weight::VARIANTS.iter().map(step).chain(Card::KINDS.iter().flat_map(card_steps));
    let values = weights.general.iter_mut().chain(weights.cards.as_flattened_mut());
    for ((value, step), sign) in values.zip(steps).zip(signs) {
        *value += step * sign * distance;
    }
}

fn print(weights: &Weights) {
    println!("# The planner's weights. src/crown/bots/weights.rs says what they mean.");
    for &weight in Weight::VARIANTS {
        println!("{:32} | {:7.3} |", <&str>::from(weight), weights[weight]);
    }
    for card in Card::all().filter(|card| !NEVER_BOUGHT.contains(card)) {
        let [first, second] = weights.cards[card as usize];
        println!("{card:32} | {first:7.3} | {second:6.3}");
    }
}
