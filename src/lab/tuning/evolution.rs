//! An evolution strategy for the weights of a style. Each generation tries pairs of mirrored random
//! changes to all the weights, and moves towards the changes that did better.

use std::ops::Range;

use strum::VariantArray;

use super::duel::{self, Results};
use super::styles::{Character, Style};
use crate::crown::bots::weights::{PLANNER, Weight, Weights};
use crate::crown::bots::{money, planner};
use crate::crown::{Answer, Card, Group, Type, View};
use crate::rng::Rng;

const NEVER_BOUGHT: [Card; 3] = [Card::FarmingVillage, Card::ApprenticeMaid, Card::Curse];
/// The pairs of changes that one generation tries.
const PAIRS: u64 = 40;
/// The games that each change is tried in.
const GAMES: u64 = 100;
/// One pair in this many plays against the planner, and the rest against `money`.
const AGAINST_PLANNER: u64 = 4;
/// A change draws this many signs, which is enough for every weight.
const SIGNS: usize = 400;
/// How far the first generation moves towards a change, for each unit of fitness that it gained.
const FIRST_RATE: f32 = 0.35;
/// The share of that rate that is gone by the last generation.
const COOLING: f32 = 0.95;
/// The evolution's seeds start here, well clear of those of the final test.
const FIRST_SEED: u64 = 1_000_000;
const TEST_SEEDS: Range<u64> = 0..10_000;

type Rival = fn(View) -> Answer;

fn money_bot(view: View) -> Answer {
    money::choose(view, &money::TUNED)
}

fn planner_bot(view: View) -> Answer {
    planner::choose(view, &PLANNER)
}

/// Prints the evolved weights as a table, and on standard error how well they play.
pub fn tune_style(style: Style, generations: u64) {
    let mut rng = Rng::new(1);
    let mut weights = style.first_weights();
    for generation in 0..generations {
        let rate = FIRST_RATE * (1.0 - COOLING * generation as f32 / generations as f32);
        weights = next_generation(style, &weights, generation, rate, &mut rng);
    }
    report(style, &weights);
    print_table(&weights);
}

fn next_generation(
    style: Style,
    centre: &Weights,
    generation: u64,
    rate: f32,
    rng: &mut Rng,
) -> Weights {
    let mut next = centre.clone();
    for pair in 0..PAIRS {
        let signs: Vec<f32> = (0..SIGNS).map(|_| random_sign(rng)).collect();
        let first_seed = FIRST_SEED + (generation * PAIRS + pair) * GAMES;
        let seeds = first_seed..first_seed + GAMES;
        let rival = if pair.is_multiple_of(AGAINST_PLANNER) { planner_bot } else { money_bot };
        let ahead = play(&shifted(centre, &signs, 1.0), rival, seeds.clone());
        let behind = play(&shifted(centre, &signs, -1.0), rival, seeds);
        let gain = style.fitness(&ahead) - style.fitness(&behind);
        next = shifted(&next, &signs, gain * rate);
    }
    next
}

fn random_sign(rng: &mut Rng) -> f32 {
    if rng.one_in(2) { 1.0 } else { -1.0 }
}

fn play(weights: &Weights, rival: Rival, seeds: Range<u64>) -> Results {
    duel::play(seeds, |view| planner::choose(view, weights), rival)
}

/// Moves each weight by `distance` of its own steps, in the direction of its sign.
fn shifted(weights: &Weights, signs: &[f32], distance: f32) -> Weights {
    let general_steps = Weight::VARIANTS.iter().copied().map(general_step);
    let steps = general_steps.chain(Card::KINDS.iter().copied().flat_map(card_steps));
    let mut shifted = weights.clone();
    let values = shifted.general.iter_mut().chain(shifted.cards.as_flattened_mut());
    for ((value, step), sign) in values.zip(steps).zip(signs) {
        *value += step * sign * distance;
    }
    shifted
}

/// The step is small for the weights that multiply something large.
fn general_step(weight: Weight) -> f32 {
    use Weight::*;
    match weight {
        Fading | EarlyPointPerIncome | SetPointPerCard => 0.008,
        PointPerRivalPoint | SetPointPerRivalPoint => 0.02,
        PointPerCardInDeck | SetPointPerCardInDeck => 0.02,
        LateShare | BackPerIncome | BackPerCardInDeck => 0.08,
        Back | Clog | BackPerVillageMoved | BackPerRivalBacked | SetCard => 0.6,
        SetBeforeShuffle | BackEarly => 1.5,
        _ => 0.2,
    }
}

/// The step for each of a card's weights. It is 0 for those that are not tuned.
fn card_steps(card: Card) -> [f32; 6] {
    if NEVER_BOUGHT.contains(&card) {
        [0.0; 6]
    } else if card.group() == Group::Princess {
        [0.5, 0.03, 0.15, 0.4, 0.03, 0.06]
    } else {
        [0.9, 0.3, 0.06, 0.1, 0.0, 0.0]
    }
}

fn report(style: Style, weights: &Weights) {
    let against_money = play(weights, money_bot, TEST_SEEDS);
    let against_planner = play(weights, planner_bot, TEST_SEEDS);
    eprintln!(
        "of 10,000 games it won {} against money and {} against planner",
        against_money.wins, against_planner.wins
    );
    let Character { shown, wanted } = style.character(&against_money);
    let backings: Vec<u64> =
        Type::Princess.cards().iter().map(|princess| against_money.taken(princess)).collect();
    eprintln!("character ({shown:?}, {wanted:?}), backings {backings:?}");
}

/// Prints the weights in the format of `assets/crown/plans`.
fn print_table(weights: &Weights) {
    println!("# src/crown/bots/weights.rs says what these mean.");
    for &weight in Weight::VARIANTS {
        let name: &str = weight.into();
        println!("{name:30} | {:7.3}", weights[weight]);
    }
    for card in Card::all().filter(|card| !NEVER_BOUGHT.contains(card)) {
        print!("{card:30} |");
        for (value, step) in weights.cards[card as usize].into_iter().zip(card_steps(card)) {
            if step > 0.0 {
                print!(" {value:7.3}");
            }
        }
        println!();
    }
}
