//! The planner's answers to the questions that cards ask.

use super::worth::{best_by, is_about_to_win, usefulness, usefulness_to};
use crate::crown::bots::appraisal::Appraisal;
use crate::crown::bots::weights::Weights;
use crate::crown::step::{FULL_HAND, TRADE_DRAWS, VENTURE_GAIN};
use crate::crown::{Answer, Card, Question, Seat, Type, View, count};

/// With exactly so many coins, paying one would lose a princess, a Large City or a Duke.
const PRICES_TO_KEEP: [u32; 2] = [6, 8];
/// Only a card that is less useful than this is worth a coin to banish.
const BANISH_BELOW: i32 = -1;
/// A card with points is discarded for a coin only if it is less useful than this.
const PAWN_BELOW: i32 = 3;
/// A card must be this useful to be worth a coin to put on the deck.
const DRAFT_FROM: i32 = 5;
/// The Adventurer's trade must gain more than this to be worth its coin.
const VENTURE_COIN_WORTH: f32 = 1.0;
/// Two Apprentice Maids leave 3 coins and then 4, and a good chance of the first seat.
const OPENING_MAIDS: usize = 2;

/// A card that could be picked, and what picking it is worth.
struct Pick {
    card: Card,
    worth: f32,
}

pub fn choose(view: View, weights: &Weights, question: Question) -> Answer {
    match question {
        Question::Trade if can_use_trade_draws(view) => Answer::Draw,
        Question::Trade => Answer::Coins,
        Question::Shelve { shelved: 0 } => Answer::Draw,
        _ => pick(view, weights, question).map_or(Answer::Done, Answer::Pick),
    }
}

fn can_use_trade_draws(view: View) -> bool {
    let seat = view.seat();
    let cards_to_draw = view.deck(seat).len() + view.discard(seat).len();
    view.chain().links() > 0 && cards_to_draw >= TRADE_DRAWS.into()
}

/// The card to pick, or `None` to decline.
fn pick(view: View, weights: &Weights, question: Question) -> Option<Card> {
    let picks = view.picks();
    let useful = |card| usefulness(view, card);
    let most_useful = picks.iter().max_by_key(|&card| useful(card));
    let least_useful = picks.iter().min_by_key(|&card| useful(card));
    let can_spare_coin = !PRICES_TO_KEEP.contains(&view.chain().coins());
    match question {
        Question::Turn | Question::Trade | Question::Shelve { .. } => None,

        Question::Contribute => {
            least_useful.filter(|&card| can_spare_coin && useful(card) < BANISH_BELOW)
        }
        Question::Wish { .. } | Question::GazeDiscard => {
            least_useful.filter(|&card| useful(card) <= 0)
        }
        Question::Pawn => least_useful.filter(|&card| is_worth_pawning(view, card)),
        Question::Develop | Question::Sacrifice | Question::Study => least_useful,
        Question::Surrender(_) | Question::Flee(_) => least_useful,
        Question::Draft => most_useful.filter(|&card| can_spare_coin && useful(card) >= DRAFT_FROM),
        Question::GazeReturn { .. } | Question::Fetch | Question::Resupply => most_useful,
        Question::Imitate => picks.iter().max_by_key(|&card| copying_worth(card)),
        Question::Deliver(_) => most_useful.filter(|&card| useful(card) > 0),
        Question::Venture => venture(view, weights),

        Question::Discover { .. } => best_gain(view, weights).map(|best| best.card),
        Question::Treasure(_) | Question::Charm | Question::Recruit { .. } => {
            let best = best_gain(view, weights)?;
            (best.worth > 0.0).then_some(best.card)
        }
        Question::Maids { .. } => most_useful,
        Question::OpeningHand(_) => {
            most_useful.filter(|&maid| count(view.hand(), maid) < OPENING_MAIDS)
        }

        Question::Scout(target) => most_useful.filter(|&top| is_worth_scouting(view, target, top)),
        Question::Ram(target) | Question::Gossip(target) => {
            picks.iter().max_by_key(|&card| usefulness_to(view, target, card))
        }
        Question::Guard { target, .. } => {
            picks.iter().min_by_key(|&card| usefulness_to(view, target, card))
        }

        Question::Defend { attack, .. } => picks.iter().find(|&card| helps(view, card, attack)),
        Question::Shelter(_) if is_sheltered(view) => None,
        Question::Shelter(_) => least_useful,
    }
}

fn is_worth_pawning(view: View, card: Card) -> bool {
    if card.points() <= 0 {
        return true;
    }
    !is_about_to_win(view) && usefulness(view, card) < PAWN_BELOW
}

/// Whether to discard the top of a deck: a poor card of one's own, or a good one of a rival's.
fn is_worth_scouting(view: View, target: Seat, top: Card) -> bool {
    let is_good = usefulness_to(view, target, top) > 0;
    if target == view.seat() { !is_good } else { is_good }
}

/// How good a card is for a Shinobi to copy. Cards that cost something to use rank lowest, and
/// those that draw two rank highest.
fn copying_worth(card: Card) -> u32 {
    match card {
        Card::SlashAndBurnFarming | Card::CurseWitch => 0,
        Card::Moneylender | Card::Contribution | Card::Adventurer | Card::CityDevelopment => 1,
        Card::Alchemist | Card::TradingShip => 9,
        _ => 2 + card.cost().min(3) + card.coins(),
    }
}

/// The offered card that is worth the most to acquire.
fn best_gain(view: View, weights: &Weights) -> Option<Pick> {
    let appraisal = Appraisal::new(view, weights);
    let gains = view.picks().iter().map(|card| Pick { card, worth: appraisal.gain(card) });
    best_by(gains, |gain| gain.worth)
}

/// The card whose trade for a dearer one gains the most, if any is worth the coin.
fn venture(view: View, weights: &Weights) -> Option<Card> {
    let appraisal = Appraisal::new(view, weights);
    let spendable = view.picks().iter().filter(|card| card.points() <= 0 || !is_about_to_win(view));
    let trades = spendable.map(|card| Pick { card, worth: venture_profit(view, &appraisal, card) });
    let best = best_by(trades, |trade| trade.worth)?;
    (best.worth > VENTURE_COIN_WORTH).then_some(best.card)
}

fn venture_profit(view: View, appraisal: &Appraisal, given_up: Card) -> f32 {
    let max_cost = given_up.cost() + VENTURE_GAIN;
    let finds = view.on_sale().iter().filter(|find| find.cost() <= max_cost);
    let best_find = finds.map(|find| appraisal.gain(find)).fold(f32::MIN, f32::max);
    best_find - appraisal.gain(given_up)
}

/// Whether showing a defense would blunt an attack.
fn helps(view: View, defense: Card, attack: Card) -> bool {
    let attacks_hand = matches!(attack, Card::InfantryBattalion | Card::EvictedMonster);
    let attacks_deck = matches!(attack, Card::CurseWitch | Card::GlamourWitch | Card::RoyalGuard);
    let is_hand_at_risk = attacks_hand && view.hand().len() >= FULL_HAND;
    let is_deck_at_risk = attacks_deck && !is_deck_covered(view);
    match defense {
        Card::Rampart => attack.is(Type::Military),
        Card::Refuge => is_hand_at_risk,
        // The only other defense is the Magic Talisman.
        _ => is_hand_at_risk || is_deck_at_risk,
    }
}

/// Sheltering one card is enough: it makes the hand too small to attack, and covers the deck.
fn is_sheltered(view: View) -> bool {
    view.hand().len() < FULL_HAND && is_deck_covered(view)
}

/// Whether the top of this seat's deck lies face up.
fn is_deck_covered(view: View) -> bool {
    let top = view.deck(view.seat()).next();
    top.flatten().is_some()
}
