//! Quick rules that have a use for every card.
//!
//! It plays what it can in a fixed order of urgency, keeps what is left, and then takes whichever
//! of buying, backing and setting its weights rate highest.

mod effects;
mod worth;

pub use worth::best_by;
use worth::usefulness;

use super::appraisal::{Appraisal, settable_points};
use super::weights::{Weight, Weights};
use crate::crown::card_set::count;
use crate::crown::{Answer, Card, CardSet, Phase, Question, Type, View};

pub fn choose(view: View, weights: &Weights) -> Answer {
    match view.question() {
        Some(Question::Turn) | None => main_phase(view)
            .map(|answer| early_backing(view, weights, answer).unwrap_or(answer))
            .unwrap_or_else(|| {
                let options = second_phase(view, weights);
                let best = best_by(options.into_iter(), |option| option.1)
                    .map_or(Answer::Done, |option| option.0);
                // Coins that will not be spent may as well go on an Estate.
                let estate = Answer::Use(Card::ImperialEstate);
                let spare = view.chain().coins() - view.price(best);
                if !matches!(best, Answer::Back(_))
                    && spare >= view.price(estate)
                    && view.allows(estate)
                {
                    estate
                } else {
                    best
                }
            }),
        Some(question) => effects::choose(view, weights, question),
    }
}

/// Whether the `next` play is a Farming Village that would move to the domain of a princess who
/// can be backed without it.
pub fn may_back_early(view: View, next: Answer) -> bool {
    next == Answer::Play(Card::FarmingVillage)
        && view.princess(view.seat()).is_none()
        && view.chain().coins() >= Card::Lulunasaika.cost()
        && view.founding_territories(Card::Lulunasaika).len() < 3
}

/// A princess to back in place of the `next` play. A plan without the weight for it never does.
fn early_backing(view: View, weights: &Weights, next: Answer) -> Option<Answer> {
    let is_in_question = weights[Weight::BackEarly] != 0.0 && may_back_early(view, next);
    let with_bonus = |&(answer, worth): &(Answer, f32)| {
        worth + if matches!(answer, Answer::Back(_)) { weights[Weight::BackEarly] } else { 0.0 }
    };
    let best =
        best_by(is_in_question.then(|| second_phase(view, weights))?.into_iter(), with_bonus)?;
    Some(best.0).filter(|answer| matches!(answer, Answer::Back(_)))
}

/// The next thing to do before the second phase, if there is one.
pub fn main_phase(view: View) -> Option<Answer> {
    if view.phase() != Phase::Main {
        return None;
    }
    let (seat, hand) = (view.seat(), CardSet::of(view.hand()));
    let allowed = |answer: &Answer| view.allows(*answer);
    let is_open = view.chain().links() > 0;
    if is_open {
        let recall = view.kept(seat).iter().map(|&card| Answer::Recall(card)).find(allowed);
        let study = || {
            Some(Answer::Use(Card::Bergamotte))
                .filter(|answer| allowed(answer) && is_worth_studying(view))
        };
        let play = || {
            let urgent = hand.iter().filter_map(|card| Some((urgency(view, card)?, card))).max();
            urgent.map(|(_, card)| Answer::Play(card))
        };
        if let Some(answer) = recall.or_else(study).or_else(play) {
            return Some(answer);
        }
    }
    view.princess(seat)?;
    let actions = hand & Type::Action.cards();
    let keep = actions.iter().map(Answer::Keep).find(allowed);
    keep.into_iter().chain([Card::LainAndShion, Card::CurseWitch].map(Answer::Use)).find(allowed)
}

/// The ways to spend the turn, each with its worth. Doing nothing is worth 0.
pub fn second_phase(view: View, weights: &Weights) -> Vec<(Answer, f32)> {
    let phase = view.phase();
    if phase == Phase::Buying && view.chain().coins() == 0 {
        return vec![(Answer::Done, 0.0)];
    }
    let appraisal = Appraisal::new(view, weights);
    let mut options = if phase == Phase::Setting { Vec::new() } else { appraisal.purchases() };
    options.push((Answer::Done, 0.0));
    let settable = view.hand().iter().copied().filter(|&card| appraisal.is_worth_setting(card));
    if let Some(set) =
        settable.max_by_key(|card| card.points()).map(Answer::Set).filter(|&set| view.allows(set))
    {
        options.push((set, appraisal.setting().max(0.01)));
    }
    if view.princess(view.seat()).is_none() {
        let princesses =
            view.free_princesses().iter().filter(|&card| view.allows(Answer::Back(card)));
        options.extend(princesses.map(|card| (Answer::Back(card), appraisal.backing(card))));
    }
    options
}

/// How soon to play a card, or `None` to leave it in hand. Forks come first, then cards that
/// draw, then territories, then what needs their coins, and last what ends the chain.
fn urgency(view: View, card: Card) -> Option<u32> {
    let (seat, chain) = (view.seat(), view.chain());
    let holds = |wanted| view.hand().contains(&wanted);
    let villages = count(view.hand(), Card::FarmingVillage);
    let has_junk = || view.hand().iter().any(|&other| usefulness(view, other) < 0);
    let has_spare_link = chain.links() > 1;
    let is_for_setting = || view.princess(seat).is_some();
    Some(match card {
        Card::Shinobi if !view.discard(seat).iter().any(|other| other.is(Type::Action)) => 62,
        Card::Shinobi => 98,
        Card::Scout => 97,
        Card::PostHorse | Card::SupplyUnit => 96,
        Card::StargazingWitch => 94,
        Card::Refuge => 92,
        Card::Alchemist
        | Card::Library
        | Card::BatteringRam
        | Card::EvictedMonster
        | Card::GlamourWitch => 90,
        Card::TradingShip if has_spare_link => 85,
        Card::WishingWell if has_junk() => 80,
        Card::SlashAndBurnFarming if villages >= 3 && !view.has_rich_villages() => 75,
        Card::CityDevelopment
            if chain.coins() >= 1 && villages > 0 || chain.coins() >= 2 && holds(Card::City) =>
        {
            70
        }
        Card::ImperialCapital | Card::ImperialEstate
            if is_for_setting() && (card.points() > 0 || settable_points(view) > 0) =>
        {
            return None;
        }
        Card::LargeCity | Card::ImperialCapital => 66,
        Card::City | Card::ImperialEstate | Card::Rampart => 65,
        Card::FarmingVillage => 60,
        Card::Contribution if has_junk() => 50,
        Card::MagicTalisman | Card::Bribery | Card::DraftNotice => 45,
        // A loan is worth taking if this turn is for buying and it makes a dearer card affordable.
        Card::Moneylender if (3..=7).contains(&chain.coins()) && settable_points(view) < 6 => 40,
        Card::Bank => 20 + chain.played().iter().filter(|other| other.coins() >= 2).count() as u32,
        Card::RoyalGuard | Card::InfantryBattalion => 22,
        Card::TradingShip => 21,
        Card::Adventurer if chain.coins() > 0 && view.hand().len() > 1 => 19,
        Card::CurseWitch if holds(Card::ApprenticeMaid) => 18,
        Card::GovernmentContractor => 17,
        Card::BuriedTreasure => 16,
        _ => return None,
    })
}

fn is_worth_studying(view: View) -> bool {
    let has_spare = view.hand().iter().any(|&card| !card.is_curse() && usefulness(view, card) <= 0);
    has_spare && view.discard(view.seat()).iter().any(|card| card.is(Type::Action))
}
