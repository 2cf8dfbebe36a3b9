//! What an answer is good for, in the terms that a player would use.

use super::appraisal::{hand_reaches_goal, income, missing_points, useful_points};
use crate::crown::{Answer, Card, Development, FEE, HAND_SIZE, Question, Type, View};

/// Why an answer may be good. The `text` module has a sentence for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Forks,
    FreeCoins,
    /// The same, but a card in hand needs a territory to stay there.
    CoinsFirst,
    FreeEffect,
    SpareLink,
    EndsChain,
    SavesForLater,
    CanBePlayed,
    Ability,
    TooLate,
    Income,
    PointsToSet,
    AddsForks,
    AddsDraws,
    AddsCoins,
    AddsThinning,
    AddsSifting,
    AddsAttack,
    AddsDefense,
    AddsEffect,
    StartsScoring,
    Scores,
    ReachesGoal,
    Thins,
    NothingLeft,
    WouldClog,
    Defends,
    NoUsefulDefense,
    Shelters,
    DrawsToPlay,
    DrawsForPoints,
    CoinsNow,
    SellsCard,
    GivesUpLeast,
    TradesUp,
    SeesSooner,
    SkipsDraw,
    HurtsRival,
    SpoilsRivalsDraw,
    LeavesRivalLittle,
    NotWorthIt,
    GoesFirst,
    RicherStart,
}

pub fn reason(view: View, answer: Answer) -> Reason {
    match answer {
        Answer::Play(card) => of_playing(view, card),
        Answer::Keep(_) => Reason::SavesForLater,
        Answer::Recall(_) => Reason::CanBePlayed,
        Answer::Use(_) => Reason::Ability,
        Answer::Buy(_) | Answer::Bribe(..) if is_last_turn(view) => Reason::TooLate,
        Answer::Buy(card) | Answer::Bribe(.., card) => of_gaining(card),
        Answer::Back(_) => Reason::StartsScoring,
        Answer::Set(card) => of_setting(view, card),
        Answer::Draw if view.chain().links() > 0 => Reason::DrawsToPlay,
        Answer::Draw => Reason::DrawsForPoints,
        Answer::Coins => Reason::CoinsNow,
        Answer::Pick(card) => of_picking(view, card),
        Answer::Done => of_declining(view),
    }
}

/// Whether a rival's coronation leaves no turn in which to draw what is bought now.
fn is_last_turn(view: View) -> bool {
    let seat = view.seat();
    let plays_on = view.is_overtime() || view.has_declared(seat) || view.twin_counters(seat) > 0;
    !plays_on && view.rivals().any(|rival| view.has_declared(rival))
}

fn of_playing(view: View, card: Card) -> Reason {
    match card.links() {
        Some(0) if view.chain().links() > 1 => Reason::SpareLink,
        Some(0) => Reason::EndsChain,
        Some(1) if card.is(Type::Territory) && wanting_territories(view).is_some() => {
            Reason::CoinsFirst
        }
        Some(1) if card.is(Type::Territory) => Reason::FreeCoins,
        Some(1) => Reason::FreeEffect,
        _ => Reason::Forks,
    }
}

fn of_setting(view: View, card: Card) -> Reason {
    if card.points() <= 0 {
        Reason::Thins
    } else if hand_reaches_goal(view) {
        Reason::ReachesGoal
    } else {
        Reason::Scores
    }
}

fn of_gaining(card: Card) -> Reason {
    if card.points() > 0 {
        Reason::PointsToSet
    } else if card.is(Type::Territory) {
        Reason::Income
    } else {
        of_gaining_action(card)
    }
}

fn of_gaining_action(card: Card) -> Reason {
    use Card::*;
    match card {
        Contribution | CityDevelopment | Adventurer => Reason::AddsThinning,
        WishingWell | MagicTalisman | StargazingWitch => Reason::AddsSifting,
        Alchemist | Library | TradingShip => Reason::AddsDraws,
        _ if card.links() == Some(2) => Reason::AddsForks,
        _ if card.is(Type::Attack) => Reason::AddsAttack,
        _ if card.is(Type::Defense) => Reason::AddsDefense,
        _ if card.coins() > 0 => Reason::AddsCoins,
        _ => Reason::AddsEffect,
    }
}

/// A card at hand that would lose its use if all the territories were played now.
pub fn wanting_territories(view: View) -> Option<Card> {
    let hand = view.hand();
    let coins = view.chain().coins()
        + hand.iter().filter(|card| card.is(Type::Territory)).map(|card| card.coins()).sum::<u32>();
    // The coins for a card that works on a territory must come from the others.
    let can_pay =
        |territory: Card, price| hand.contains(&territory) && coins - territory.coins() >= price;
    let can_develop = |own| Development::of(own).is_some_and(|offer| can_pay(own, offer.price));
    let has_village = hand.contains(&Card::FarmingVillage);
    let has_dead_card = hand.iter().any(|card| card.links().is_none());
    let is_wanting = |card: Card| match card {
        Card::SlashAndBurnFarming | Card::WishingWell => has_village,
        Card::CityDevelopment => hand.iter().any(|&own| can_develop(own)),
        Card::Contribution | Card::Adventurer => {
            !has_dead_card && can_pay(Card::FarmingVillage, FEE)
        }
        _ => false,
    };
    hand.iter().chain(view.kept(view.seat())).copied().filter(|&card| is_wanting(card)).min()
}

/// The numbers that a reason's sentence gives.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    pub count: i32,
    pub total: i32,
    /// The coins printed on an average hand, before the answer and after it.
    pub income: [f32; 2],
}

pub fn figures(view: View, answer: Answer) -> Figures {
    let Some(card) = answer.card() else { return Figures::default() };
    let owned = view.census(view.seat());
    let cards = owned.sum(|_| 1);
    let copies = |is_counted: fn(Card) -> bool| owned.sum(|card| is_counted(card).into());
    let reason = reason(view, answer);
    let (count, total) = match reason {
        Reason::AddsForks => {
            (copies(|card| card.links() == Some(0)), copies(|card| card.links() == Some(2)))
        }
        Reason::AddsThinning | Reason::AddsSifting => (
            copies(|card| {
                matches!(card, Card::FarmingVillage | Card::ApprenticeMaid | Card::Curse)
            }),
            cards,
        ),
        Reason::AddsAttack => (owned_by_rivals(view, Type::Defense), 0),
        Reason::AddsDefense => (owned_by_rivals(view, Type::Attack), 0),
        Reason::PointsToSet => (owned.sum(useful_points) + card.points(), missing_points(view)),
        Reason::StartsScoring => {
            let moved = view.founding_territories(card);
            (
                card.points() + moved.iter().map(|card| card.points()).sum::<i32>(),
                moved.len() as i32,
            )
        }
        Reason::Scores => (view.points(view.seat()) + card.points(), 0),
        _ => (owned.count(card), cards),
    };
    let change = if reason == Reason::Thins { -1 } else { 1 };
    let average =
        |coins: i32, cards: i32| f32::from(HAND_SIZE) * coins as f32 / cards.max(1) as f32;
    let coins = income(&owned);
    Figures {
        count,
        total,
        income: [
            average(coins, cards),
            average(coins + change * card.coins() as i32, cards + change),
        ],
    }
}

fn owned_by_rivals(view: View, kind: Type) -> i32 {
    view.rivals().map(|rival| view.census(rival).sum(|card| card.is(kind).into())).sum()
}

fn of_picking(view: View, card: Card) -> Reason {
    use Question::*;
    match view.question().unwrap_or(Turn) {
        Discover { .. } | Treasure(_) | Charm | Recruit { .. } | Maids { .. } => of_gaining(card),
        Contribute => Reason::Thins,
        Pawn => Reason::SellsCard,
        Develop | Venture => Reason::TradesUp,
        Draft | Shelve { .. } | GazeReturn { .. } | Deliver(_) | Resupply => Reason::SeesSooner,
        Fetch => Reason::CanBePlayed,
        Imitate | Turn | Trade => Reason::FreeEffect,
        GazeDiscard => Reason::SkipsDraw,
        Scout(target) if target == view.seat() => Reason::SkipsDraw,
        Scout(_) => Reason::SpoilsRivalsDraw,
        Ram(_) | Gossip(_) => Reason::HurtsRival,
        Guard { .. } => Reason::LeavesRivalLittle,
        Defend { .. } => Reason::Defends,
        Shelter(_) => Reason::Shelters,
        Wish { .. } | Sacrifice | Study | Surrender(_) | Flee(_) => Reason::GivesUpLeast,
        OpeningHand(_) => Reason::GoesFirst,
    }
}

fn of_declining(view: View) -> Reason {
    use Question::*;
    let can_buy = || view.answers().iter().any(|answer| matches!(answer, Answer::Buy(_)));
    match view.question().unwrap_or(Turn) {
        Turn if !can_buy() => Reason::NothingLeft,
        Turn | Treasure(_) | Charm | Recruit { .. } | Maids { .. } => Reason::WouldClog,
        Defend { .. } | Shelter(_) => Reason::NoUsefulDefense,
        Scout(target) if target != view.seat() => Reason::LeavesRivalLittle,
        OpeningHand(_) => Reason::RicherStart,
        _ => Reason::NotWorthIt,
    }
}
