//! The script of the guided game. It fits the deal of [`crate::crown::Game::guided`].

use crate::crown::Answer::{Back, Buy, Coins, Done, Keep, Pick, Play, Recall, Set};
use crate::crown::Card::{
    Alchemist, City, Duke, FarmingVillage, InfantryBattalion, KlamKlam, LargeCity, Lulunasaika,
    PostHorse, Rampart, Senator, TradingShip,
};
use crate::crown::{self, Answer, Question, Type, View};

/// Each step has its words in the locale files, under this name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    FirstCard,
    Links,
    Buying,
    Finishing,
    Fork,
    DeadEnd,
    Choice,
    OtherBranch,
    BuyingBetter,
    Finish,
    Defending,
    Gathering,
    Attacking,
    Backing,
    Keeping,
    Setting,
    SettingMore,
    Recalling,
    Drawing,
    Crowning,
    Waiting,
    Overtime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Give(Answer),
    /// Play the territories in hand, in any order.
    Territories,
    /// Set the succession cards in hand, in any order.
    SetAll,
}

const SCRIPT: &[(Topic, Task)] = &[
    (Topic::FirstCard, Task::Give(Play(FarmingVillage))),
    (Topic::Links, Task::Territories),
    (Topic::Buying, Task::Give(Buy(City))),
    (Topic::Finishing, Task::Give(Done)),
    (Topic::Fork, Task::Give(Play(PostHorse))),
    (Topic::DeadEnd, Task::Give(Play(TradingShip))),
    (Topic::Choice, Task::Give(Coins)),
    (Topic::OtherBranch, Task::Territories),
    (Topic::BuyingBetter, Task::Give(Buy(LargeCity))),
    (Topic::Finish, Task::Give(Done)),
    (Topic::Defending, Task::Give(Pick(Rampart))),
    (Topic::Gathering, Task::Territories),
    (Topic::Attacking, Task::Give(Play(InfantryBattalion))),
    (Topic::Backing, Task::Give(Back(Lulunasaika))),
    (Topic::Keeping, Task::Give(Keep(Alchemist))),
    (Topic::Setting, Task::Give(Set(Senator))),
    (Topic::SettingMore, Task::SetAll),
    (Topic::Finish, Task::Give(Done)),
    (Topic::Recalling, Task::Give(Recall(Alchemist))),
    (Topic::Drawing, Task::Give(Play(Alchemist))),
    (Topic::Crowning, Task::Give(Set(Duke))),
    (Topic::Waiting, Task::Give(Done)),
    (Topic::Overtime, Task::SetAll),
];

/// A stored guided game may be of the first set, whose deal has no attack and no overtime.
fn is_peaceful(view: View) -> bool {
    view.set() == crown::Set::default()
}

fn script(step: usize, view: View) -> Option<(Topic, Task)> {
    let is_warlike = |topic| matches!(topic, Topic::Defending | Topic::Attacking | Topic::Overtime);
    SCRIPT.iter().copied().filter(|entry| !(is_warlike(entry.0) && is_peaceful(view))).nth(step)
}

pub fn topic(step: usize, view: View) -> Option<Topic> {
    script(step, view).map(|(topic, _)| topic)
}

/// What the bot does in its own turn, so that it attacks and contests the crown on cue.
pub fn rivals_answer(view: View) -> Option<Answer> {
    let urgency = |answer: &Answer| match *answer {
        Set(card) if card.points() > 0 => Some(5),
        Play(card) => Some(3 + card.links()?),
        Back(KlamKlam) if view.turns(view.seat()) >= 3 => Some(2),
        Buy(City) => Some(1),
        Done => Some(0),
        _ => None,
    };
    let is_scripted = view.question() == Some(Question::Turn) && !is_peaceful(view);
    view.answers().into_iter().max_by_key(urgency).filter(|_| is_scripted)
}

/// The answers that this step takes. Past the end of the script there are none, and play is free.
pub fn wanted(step: usize, view: View) -> Vec<Answer> {
    let of_hand = |kind, answer: fn(_) -> _| {
        view.hand().iter().copied().filter(|card| card.is(kind)).map(answer).collect()
    };
    let mut answers = match script(step, view) {
        Some((_, Task::Give(answer))) => vec![answer],
        Some((_, Task::Territories)) => of_hand(Type::Territory, Play),
        Some((_, Task::SetAll)) => of_hand(Type::Succession, Set),
        None => Vec::new(),
    };
    answers.retain(|&answer| view.check(answer).is_ok());
    answers.sort_by_key(|answer| answer.card());
    answers.dedup();
    answers
}

/// The step after a wanted answer has been given.
pub fn next(step: usize, view: View) -> usize {
    let is_done =
        matches!(script(step, view), Some((_, Task::Give(_)))) || wanted(step, view).is_empty();
    step.saturating_add(usize::from(is_done))
}
