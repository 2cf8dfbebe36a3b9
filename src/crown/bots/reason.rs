//! What an answer is good for, in the terms that a player would use.

use super::appraisal::{goal, settable_points};
use crate::crown::{Answer, Question, Type, View};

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
    Income,
    PointsToSet,
    StrongerTurns,
    StartsScoring,
    Scores,
    ReachesGoal,
    Thins,
    NothingBetter,
    BestOfChoices,
}

pub fn reason(view: View, answer: Answer) -> Reason {
    match answer {
        Answer::Play(card) => match card.links() {
            Some(0) if view.chain().links() > 1 => Reason::SpareLink,
            Some(0) => Reason::EndsChain,
            Some(1) if card.is(Type::Territory) => Reason::FreeCoins,
            Some(1) => Reason::FreeEffect,
            _ => Reason::Forks,
        },
        Answer::Keep(_) => Reason::SavesForLater,
        Answer::Recall(_) => Reason::CanBePlayed,
        Answer::Use(_) => Reason::Ability,
        Answer::Buy(card) | Answer::Bribe(.., card) if card.points() > 0 => Reason::PointsToSet,
        Answer::Buy(card) | Answer::Bribe(.., card) if card.is(Type::Territory) => Reason::Income,
        Answer::Buy(_) | Answer::Bribe(..) => Reason::StrongerTurns,
        Answer::Back(_) => Reason::StartsScoring,
        Answer::Set(card) if card.points() <= 0 => Reason::Thins,
        Answer::Set(_) if view.points(view.seat()) + settable_points(view) >= goal(view) => {
            Reason::ReachesGoal
        }
        Answer::Set(_) => Reason::Scores,
        Answer::Done if view.question() == Some(Question::Turn) => Reason::NothingBetter,
        _ => Reason::BestOfChoices,
    }
}
