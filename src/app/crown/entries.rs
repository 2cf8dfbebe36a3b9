//! The lists that the user picks from. Every legal answer is a row of one of them.

use std::cmp::Reverse;

use super::batch::Batch;
use super::command::Zone;
use super::row_keys::RowKeys;
use crate::crown::{Answer, Card, CardSet, Question, Type, View, count};

/// What picking a row does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Answer(Answer),
    /// Open the list of princesses.
    Princesses,
    Several(Batch),
}

/// A row of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub act: Act,
    /// How many of the card there are in the hand or the pile.
    pub count: usize,
    pub is_legal: bool,
}

/// Where the cursor can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub zone: Zone,
    pub row: usize,
}

impl Entry {
    fn of_answer(view: View, answer: Answer, count: usize) -> Self {
        Self { act: Act::Answer(answer), count, is_legal: view.check(answer).is_ok() }
    }

    fn of_batch(batch: Batch) -> Self {
        Self { act: Act::Several(batch), count: 1, is_legal: true }
    }

    pub fn answer(self) -> Option<Answer> {
        match self.act {
            Act::Answer(answer) => Some(answer),
            Act::Princesses | Act::Several(_) => None,
        }
    }

    pub fn card(self) -> Option<Card> {
        match self.act {
            Act::Answer(answer) => answer.card(),
            Act::Several(Batch::Exactly(card, _) | Batch::Copies(card, _)) => Some(card),
            Act::Princesses | Act::Several(_) => None,
        }
    }

    /// Whether this is the first answer that picking the row gives.
    pub fn starts_with(self, view: View, answer: Answer) -> bool {
        match self.act {
            Act::Answer(own) => own == answer,
            Act::Several(batch) => batch.answers(view).first() == Some(&answer),
            Act::Princesses => false,
        }
    }

    /// Whether it is legal and not plainly harmful, and so should stand out.
    pub fn is_inviting(self) -> bool {
        let loses_points = matches!(self.answer(), Some(Answer::Set(card)) if card.points() < 0);
        self.is_legal && !loses_points
    }

    fn uses_card_well(self) -> bool {
        self.is_inviting() && matches!(self.answer(), Some(Answer::Play(_) | Answer::Set(_)))
    }
}

/// The rows of a list.
pub fn of(view: View, zone: Zone) -> Vec<Entry> {
    match zone {
        Zone::Hand => hand(view),
        Zone::Market => market(view),
        Zone::Princesses => princesses(view),
        Zone::Choice => choices(view),
    }
}

/// A row for each kind of card in hand, and then the other things that a turn allows.
fn hand(view: View) -> Vec<Entry> {
    let mut entries = Vec::new();
    for card in CardSet::of(view.hand()).iter() {
        entries.push(Entry::of_answer(view, usual_use(view, card), count(view.hand(), card)));
    }
    if view.question() != Some(Question::Turn) {
        return entries;
    }
    let usual_uses: Vec<Answer> = entries.iter().filter_map(|entry| entry.answer()).collect();
    for answer in view.legal_answers() {
        let is_about_own_card =
            matches!(answer, Answer::Keep(_) | Answer::Set(_) | Answer::Recall(_) | Answer::Use(_));
        if is_about_own_card && !usual_uses.contains(&answer) {
            entries.push(Entry::of_answer(view, answer, 1));
        }
    }
    entries.extend(Batch::on_offer(view).into_iter().map(Entry::of_batch));
    entries.push(Entry::of_answer(view, Answer::Done, 1));
    entries
}

/// What picking a card in hand means. If nothing can be done with it, this is the thing whose
/// refusal explains the most.
fn usual_use(view: View, card: Card) -> Answer {
    for answer in [Answer::Play(card), Answer::Set(card), Answer::Keep(card)] {
        if view.check(answer).is_ok() {
            return answer;
        }
    }
    let is_only_for_setting = card.links().is_none() && card.is(Type::Succession);
    if is_only_for_setting { Answer::Set(card) } else { Answer::Play(card) }
}

/// The piles, then the princesses until the user has one, and then any bribes.
fn market(view: View) -> Vec<Entry> {
    let mut entries = Vec::new();
    for &(card, left) in view.market() {
        entries.push(Entry::of_answer(view, Answer::Buy(card), left.into()));
    }
    if view.princess(view.seat()).is_none() {
        let princesses = princesses(view);
        let is_legal = princesses.iter().any(|entry| entry.is_legal);
        entries.push(Entry { act: Act::Princesses, count: princesses.len(), is_legal });
    }
    entries.extend(view.bribes().into_iter().map(|bribe| Entry::of_answer(view, bribe, 1)));
    entries
}

fn princesses(view: View) -> Vec<Entry> {
    let free = view.free_princesses();
    free.iter().map(|card| Entry::of_answer(view, Answer::Back(card), 1)).collect()
}

/// The answers to a card's question: the single ones, then the batches, and last that of stopping.
fn choices(view: View) -> Vec<Entry> {
    if view.question() == Some(Question::Turn) {
        return Vec::new();
    }
    let mut answers = view.legal_answers();
    if asked_of(view) == Some(Zone::Market) {
        answers.sort_by_key(|answer| answer.card().and_then(|card| pile_of(view, card)));
    }
    let batches = Batch::on_offer(view);
    let mut entries = Vec::new();
    // A question of how many is answered by a number, and not a card at a time.
    let asks_how_many = matches!(batches.first(), Some(Batch::Exactly(..)));
    if !asks_how_many {
        let singles = answers.iter().filter(|&&answer| answer != Answer::Done);
        entries.extend(singles.map(|&answer| Entry::of_answer(view, answer, 1)));
    }
    entries.extend(batches.into_iter().map(Entry::of_batch));
    if answers.contains(&Answer::Done) {
        entries.push(Entry::of_answer(view, Answer::Done, 1));
    }
    entries
}

/// Where the cards lie that the question is about, if that is in one of the table's own lists.
pub fn asked_of(view: View) -> Option<Zone> {
    use Question::*;
    match view.question()? {
        Contribute
        | Wish { .. }
        | Pawn
        | Develop
        | Venture
        | Sacrifice
        | Study
        | Defend { .. }
        | Shelter(_)
        | Surrender(_)
        | Flee(_) => Some(Zone::Hand),
        Discover { .. } | Recruit { .. } | Charm => Some(Zone::Market),
        _ => None,
    }
}

/// The key of a row, unless it has a command's key.
pub fn key_of(view: View, keys: &RowKeys, row: usize, entry: Entry) -> Option<char> {
    let key_of_pile = |card| keys.market.get(pile_of(view, card)?).copied();
    match entry.act {
        Act::Princesses => Some(keys.princesses),
        Act::Answer(Answer::Buy(card)) => key_of_pile(card),
        Act::Answer(Answer::Pick(card)) if asked_of(view) == Some(Zone::Market) => {
            key_of_pile(card)
        }
        Act::Answer(bribe @ Answer::Bribe(..)) => {
            keys.of_bribe(view.bribes().iter().position(|&it| it == bribe)?)
        }
        Act::Answer(Answer::Done) | Act::Several(Batch::Points | Batch::DeadCards) => None,
        Act::Answer(_) | Act::Several(_) => keys.hand.get(row).copied(),
    }
}

/// The place of a card's pile in the market.
pub fn pile_of(view: View, card: Card) -> Option<usize> {
    view.market().iter().position(|&(kind, _)| kind == card)
}

/// The first row that gives an answer.
pub fn place_of(view: View, answer: Answer) -> Option<Place> {
    for zone in [Zone::Choice, Zone::Hand, Zone::Market, Zone::Princesses] {
        if let Some(row) = of(view, zone).iter().position(|entry| entry.starts_with(view, answer)) {
            return Some(Place { zone, row });
        }
    }
    None
}

/// Where the cursor should wait.
pub fn resting_place(view: View) -> Place {
    let zone = match view.question() {
        Some(Question::Turn) => resting_zone_in_turn(view),
        Some(_) => Zone::Choice,
        None => Zone::Hand,
    };
    Place { zone, row: likeliest_row(view, zone) }
}

/// The cursor waits in the hand while there is something to play or set, then in the market while
/// there is something to afford, and at last on the end of the turn, which is in the hand.
fn resting_zone_in_turn(view: View) -> Zone {
    let has_card_to_use = hand(view).into_iter().any(Entry::uses_card_well);
    if !has_card_to_use && market(view).iter().any(|entry| entry.is_legal) {
        Zone::Market
    } else {
        Zone::Hand
    }
}

/// The inviting row that the user most likely wants. Of several that are as likely, it is the
/// first.
pub fn likeliest_row(view: View, zone: Zone) -> usize {
    let inviting = of(view, zone).into_iter().enumerate().filter(|(_, entry)| entry.is_inviting());
    let likeliest = inviting.min_by_key(|&(_, entry)| Reverse(appeal(entry, zone)));
    likeliest.map_or(0, |(row, _)| row)
}

/// Ranks a row among the others of its list. In the market, the dearest card comes first.
fn appeal(entry: Entry, zone: Zone) -> u32 {
    const SETTING: u32 = 1;
    const PLAYING: u32 = 2;
    match entry.answer() {
        // Forks come first and dead ends last, so that Enter alone builds a sensible chain.
        Some(Answer::Play(card)) if zone == Zone::Hand => PLAYING + card.links().unwrap_or(0),
        Some(Answer::Set(_)) => SETTING,
        Some(Answer::Buy(card)) => card.cost(),
        _ => 0,
    }
}
