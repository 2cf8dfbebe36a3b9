//! The planner's answers to the questions that cards ask.

use super::worth::{best_by, is_about_to_win, usefulness, usefulness_to};
use crate::crown::bots::appraisal::Appraisal;
use crate::crown::bots::weights::Weights;
use crate::crown::{Answer, Card, Question, Seat, Type, View, count};

pub fn choose(view: View, weights: &Weights, question: Question) -> Answer {
    let (picks, seat, chain) = (view.picks(), view.seat(), view.chain());
    let useful = |card| usefulness(view, card);
    let useful_to = |target: Seat, card| usefulness_to(view.princess(target).is_some(), card);
    let most = picks.iter().max_by_key(|&card| useful(card));
    let least = picks.iter().min_by_key(|&card| useful(card));
    let best_gain = || {
        let appraisal = Appraisal::new(view, weights);
        best_by(picks.iter().map(|card| (card, appraisal.gain(card))), |gain| gain.1)
    };
    let pick = match question {
        Question::Trade
            if chain.links() > 0 && view.deck(seat).len() + view.discard(seat).len() >= 2 =>
        {
            return Answer::Draw;
        }
        Question::Trade => return Answer::Coins,
        Question::Shelve { shelved: 0 } => return Answer::Draw,
        Question::Shelve { .. } | Question::Turn => None,

        // A coin is not worth losing a princess, a Large City or a Duke for.
        Question::Contribute => {
            least.filter(|&card| useful(card) < -1 && ![6, 8].contains(&chain.coins()))
        }
        Question::Wish { .. } | Question::GazeDiscard => least.filter(|&card| useful(card) <= 0),
        Question::Pawn => {
            least.filter(|&card| card.points() <= 0 || !is_about_to_win(view) && useful(card) < 3)
        }
        Question::Sacrifice | Question::Study | Question::Surrender(_) | Question::Flee(_) => least,
        Question::Draft => {
            most.filter(|&card| useful(card) >= 5 && ![6, 8].contains(&chain.coins()))
        }
        Question::GazeReturn { .. } | Question::Fetch | Question::Resupply => most,
        Question::Imitate => picks.iter().max_by_key(|&card| copying_worth(card)),
        Question::Deliver(_) => most.filter(|&card| useful(card) > 0),
        Question::Develop => least,
        Question::Venture => venture(view, weights),

        Question::Discover { .. } => best_gain().map(|gain| gain.0),
        Question::Treasure(_) | Question::Charm | Question::Recruit { .. } => {
            best_gain().filter(|gain| gain.1 > 0.0).map(|gain| gain.0)
        }
        Question::Maids { .. } => most,
        // Two leave 3 coins and then 4, and a good chance of the first seat.
        Question::OpeningHand(_) => most.filter(|&maid| count(view.hand(), maid) < 2),

        Question::Scout(target) => {
            most.filter(|&card| (useful_to(target, card) > 0) != (target == seat))
        }
        Question::Ram(target) | Question::Gossip(target) => {
            picks.iter().max_by_key(|&card| useful_to(target, card))
        }
        Question::Guard { target, .. } => picks.iter().min_by_key(|&card| useful_to(target, card)),

        Question::Defend { attack, .. } => picks.iter().find(|&card| helps(view, card, attack)),
        Question::Shelter(_) => {
            // One card is enough: it makes the hand too small to attack, and covers the deck.
            let is_covered = view.hand().len() < 5 && view.deck(seat).next().flatten().is_some();
            least.filter(|_| !is_covered)
        }
    };
    pick.map_or(Answer::Done, Answer::Pick)
}

fn copying_worth(card: Card) -> u32 {
    match card {
        Card::SlashAndBurnFarming | Card::CurseWitch => 0,
        Card::Moneylender | Card::Contribution | Card::Adventurer | Card::CityDevelopment => 1,
        Card::Alchemist | Card::TradingShip => 9,
        _ => 2 + card.cost().min(3) + card.coins(),
    }
}

/// The card whose trade for a dearer one gains the most, if any is worth the coin.
fn venture(view: View, weights: &Weights) -> Option<Card> {
    let appraisal = Appraisal::new(view, weights);
    let profit = |card: Card| {
        let finds = view.on_sale().iter().filter(|found| found.cost() <= card.cost() + 2);
        finds.map(|found| appraisal.gain(found)).fold(f32::MIN, f32::max) - appraisal.gain(card)
    };
    let spendable = view.picks().iter().filter(|card| card.points() <= 0 || !is_about_to_win(view));
    best_by(spendable.map(|card| (card, profit(card))), |trade| trade.1)
        .filter(|trade| trade.1 > 1.0)
        .map(|trade| trade.0)
}

fn helps(view: View, defense: Card, attack: Card) -> bool {
    let is_hand_at_risk =
        matches!(attack, Card::InfantryBattalion | Card::EvictedMonster) && view.hand().len() >= 5;
    let is_deck_open = view.deck(view.seat()).next().flatten().is_none();
    match defense {
        Card::Rampart => attack.is(Type::Military),
        Card::Refuge => is_hand_at_risk,
        _ => {
            is_hand_at_risk
                || is_deck_open
                    && matches!(attack, Card::CurseWitch | Card::GlamourWitch | Card::RoyalGuard)
        }
    }
}
