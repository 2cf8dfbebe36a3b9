//! What an answer is good for, in the terms that a player would use.

use super::appraisal::hand_reaches_goal;
use crate::crown::{Answer, Card, Question, Type, View};

/// Why an answer may be good. The `text` module has a sentence for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Forks,
    FreeCoins,
    FreeEffect,
    SpareLink,
    EndsChain,
    SavesForLater,
    CanBePlayed,
    Ability,
    TooLate,
    Income,
    PointsToSet,
    StrongerTurns,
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
    GivesUpLeast,
    TradesUp,
    SeesSooner,
    SkipsDraw,
    HurtsRival,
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
        Reason::StrongerTurns
    }
}

fn of_picking(view: View, card: Card) -> Reason {
    use Question::*;
    match view.question().unwrap_or(Turn) {
        Discover { .. } | Treasure(_) | Charm | Recruit { .. } | Maids { .. } => of_gaining(card),
        Contribute => Reason::Thins,
        Pawn => Reason::CoinsNow,
        Develop | Venture => Reason::TradesUp,
        Draft | Shelve { .. } | GazeReturn { .. } | Deliver(_) | Resupply => Reason::SeesSooner,
        Fetch => Reason::CanBePlayed,
        Imitate | Turn | Trade => Reason::FreeEffect,
        GazeDiscard => Reason::SkipsDraw,
        Scout(target) if target == view.seat() => Reason::SkipsDraw,
        Scout(_) | Ram(_) | Gossip(_) => Reason::HurtsRival,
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
