//! The script of the guided game. It fits the deal of [`crate::crown::Game::guided`].

use crate::crown::Answer::{Back, Buy, Coins, Done, Keep, Pick, Play, Recall, Set};
use crate::crown::Card::{
    Alchemist, City, Duke, FarmingVillage, InfantryBattalion, KlamKlam, LargeCity, Lulunasaika,
    PostHorse, Rampart, Senator, TradingShip,
};
use crate::crown::{self, Answer, Question, Type, View};

/// What a step is about. Its words are in the locale files, under this name.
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

/// What the user must do to get past a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    /// Give this one answer.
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

/// The bot backs its princess once it has had this many turns.
const TURNS_BEFORE_RIVAL_BACKS: u32 = 3;

/// A stored guided game may be of the first set, whose deal has no attack and no overtime.
fn is_peaceful(view: View) -> bool {
    view.set() == crown::Set::default()
}

fn is_warlike(topic: Topic) -> bool {
    matches!(topic, Topic::Defending | Topic::Attacking | Topic::Overtime)
}

/// A step of the script, counting only those that fit this game's deal.
fn script(step: usize, view: View) -> Option<(Topic, Task)> {
    let fits_deal = |topic| !(is_warlike(topic) && is_peaceful(view));
    SCRIPT.iter().copied().filter(|&(topic, _)| fits_deal(topic)).nth(step)
}

pub fn topic(step: usize, view: View) -> Option<Topic> {
    script(step, view).map(|(topic, _)| topic)
}

fn task(step: usize, view: View) -> Option<Task> {
    script(step, view).map(|(_, task)| task)
}

/// The answers that this step takes. Past the end of the script there are none, and play is free.
pub fn wanted(step: usize, view: View) -> Vec<Answer> {
    let in_hand = |kind| view.hand().iter().copied().filter(move |card| card.is(kind));
    let mut answers = match task(step, view) {
        Some(Task::Give(answer)) => vec![answer],
        Some(Task::Territories) => in_hand(Type::Territory).map(Play).collect(),
        Some(Task::SetAll) => in_hand(Type::Succession).map(Set).collect(),
        None => Vec::new(),
    };
    answers.retain(|&answer| view.check(answer).is_ok());
    answers.sort_by_key(|answer| answer.card());
    answers.dedup();
    answers
}

/// The step after a wanted answer has been given.
pub fn next(step: usize, view: View) -> usize {
    let takes_one_answer = matches!(task(step, view), Some(Task::Give(_)));
    let is_done = takes_one_answer || wanted(step, view).is_empty();
    if is_done { step.saturating_add(1) } else { step }
}

/// What the bot does in its own turn, so that it attacks and contests the crown on cue.
pub fn rivals_answer(view: View) -> Option<Answer> {
    if view.question() != Some(Question::Turn) || is_peaceful(view) {
        return None;
    }
    view.answers().into_iter().max_by_key(|&answer| urgency(answer, view))
}

/// How much the bot wants to give an answer. `None` ranks below finishing the turn.
fn urgency(answer: Answer, view: View) -> Option<u32> {
    const FINISHING: u32 = 0;
    const BUYING: u32 = 1;
    const BACKING: u32 = 2;
    const PLAYING: u32 = 3;
    const SCORING: u32 = 5;
    match answer {
        Set(card) if card.points() > 0 => Some(SCORING),
        Play(card) => Some(PLAYING + card.links()?),
        Back(KlamKlam) if view.turns(view.seat()) >= TURNS_BEFORE_RIVAL_BACKS => Some(BACKING),
        Buy(City) => Some(BUYING),
        Done => Some(FINISHING),
        _ => None,
    }
}
