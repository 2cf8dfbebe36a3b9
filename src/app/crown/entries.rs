//! The lists that the user picks from. Every legal answer is a row of one of them.

use super::batch::Batch;
use super::command::Zone;
use crate::crown::{Answer, Card, CardSet, Question, Type, View, count};

// A key keeps its meaning: these always buy, and those always pick from what the user holds.
pub const MARKET_KEYS: &str = "0123456789xyz";
pub const HAND_KEYS: &str = "abcdeiv";
const PRINCESS_KEY: char = 'w';
pub const ROW_KEYS: &str = "0123456789xyzabcdeivw";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Answer(Answer),
    /// Open the list of princesses.
    Princesses,
    Several(Batch),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub act: Act,
    /// How many of the card there are in the hand or the pile.
    pub count: usize,
    pub is_legal: bool,
}

impl Entry {
    pub fn answer(self) -> Option<Answer> {
        if let Act::Answer(answer) = self.act { Some(answer) } else { None }
    }

    pub fn card(self) -> Option<Card> {
        match self.act {
            Act::Several(Batch::Exactly(card, _) | Batch::Copies(card, _)) => Some(card),
            _ => self.answer()?.card(),
        }
    }

    pub fn starts_with(self, view: View, answer: Answer) -> bool {
        match self.act {
            Act::Several(batch) => batch.answers(view).first() == Some(&answer),
            act => act == Act::Answer(answer),
        }
    }

    /// Whether it is legal and not plainly harmful, and so should stand out.
    pub fn is_inviting(self) -> bool {
        self.is_legal && !matches!(self.answer(), Some(Answer::Set(card)) if card.points() < 0)
    }
}

pub fn of(view: View, zone: Zone) -> Vec<Entry> {
    let entry = |answer, count| Entry {
        act: Act::Answer(answer),
        count,
        is_legal: view.check(answer).is_ok(),
    };
    let several = |batch| Entry { act: Act::Several(batch), count: 1, is_legal: true };
    match zone {
        Zone::Hand => {
            let mut entries: Vec<Entry> = CardSet::of(view.hand())
                .iter()
                .map(|card| entry(usual_use(view, card), count(view.hand(), card)))
                .collect();
            if view.question() == Some(Question::Turn) {
                let is_of_hand = |answer: &Answer| {
                    matches!(
                        answer,
                        Answer::Keep(_) | Answer::Set(_) | Answer::Recall(_) | Answer::Use(_)
                    )
                };
                let others = view
                    .legal_answers()
                    .into_iter()
                    .filter(is_of_hand)
                    .map(|answer| entry(answer, 1));
                let others: Vec<Entry> = others
                    .filter(|other| entries.iter().all(|listed| listed.act != other.act))
                    .collect();
                entries.extend(others);
                entries.extend(Batch::on_offer(view).into_iter().map(several));
                entries.push(entry(Answer::Done, 1));
            }
            entries
        }
        Zone::Market => {
            let mut entries: Vec<Entry> = view
                .market()
                .iter()
                .map(|&(card, count)| entry(Answer::Buy(card), count.into()))
                .collect();
            if view.princess(view.seat()).is_none() {
                let princesses = of(view, Zone::Princesses);
                let is_legal = princesses.iter().any(|entry| entry.is_legal);
                entries.push(Entry { act: Act::Princesses, count: princesses.len(), is_legal });
            }
            entries.extend(view.bribes().into_iter().map(|bribe| entry(bribe, 1)));
            entries
        }
        Zone::Princesses => {
            view.free_princesses().iter().map(|card| entry(Answer::Back(card), 1)).collect()
        }
        Zone::Choice if view.question() == Some(Question::Turn) => Vec::new(),
        Zone::Choice => {
            let batches = Batch::on_offer(view);
            // A question of how many is answered by a number, and not a card at a time.
            let is_counted = matches!(batches[..], [Batch::Exactly(..), ..]);
            let (done, singles): (Vec<_>, Vec<_>) =
                view.legal_answers().into_iter().partition(|&answer| answer == Answer::Done);
            let singles =
                singles.into_iter().filter(|_| !is_counted).map(|answer| entry(answer, 1));
            let done = done.into_iter().map(|answer| entry(answer, 1));
            singles.chain(batches.into_iter().map(several)).chain(done).collect()
        }
    }
}

/// The key of a row, unless it has a command's key or none.
pub fn key_of(view: View, zone: Zone, row: usize, entry: Entry) -> Option<char> {
    use Question::{Charm, Discover, Recruit};
    let of_pile =
        |card| MARKET_KEYS.chars().nth(view.market().iter().position(|pile| pile.0 == card)?);
    match (entry.act, view.question()) {
        (Act::Princesses, _) => Some(PRINCESS_KEY),
        (Act::Answer(Answer::Buy(card)), _)
        | (Act::Answer(Answer::Pick(card)), Some(Discover { .. } | Recruit { .. } | Charm)) => {
            of_pile(card)
        }
        (Act::Answer(Answer::Done) | Act::Several(Batch::Points | Batch::DeadCards), _) => None,
        _ => HAND_KEYS.chars().nth(row).filter(|_| zone != Zone::Market),
    }
}

/// What picking a card in hand means. If nothing can be done with it, this is the thing whose
/// refusal explains the most.
fn usual_use(view: View, card: Card) -> Answer {
    let uses = [Answer::Play(card), Answer::Set(card), Answer::Keep(card)];
    let refused =
        if card.links().is_none() && card.is(Type::Succession) { uses[1] } else { uses[0] };
    uses.into_iter().find(|&answer| view.check(answer).is_ok()).unwrap_or(refused)
}

pub fn place_of(view: View, answer: Answer) -> Option<(Zone, usize)> {
    let row_in = |zone| {
        Some((zone, of(view, zone).iter().position(|entry| entry.starts_with(view, answer))?))
    };
    [Zone::Choice, Zone::Hand, Zone::Market, Zone::Princesses].into_iter().find_map(row_in)
}

/// Where the cursor should wait: in the hand while there is something to play or set, then in
/// the market while there is something to afford, and at last on the end of the turn.
pub fn resting_place(view: View) -> (Zone, usize) {
    let is_card_to_use = |entry: &Entry| {
        entry.is_inviting() && matches!(entry.answer(), Some(Answer::Play(_) | Answer::Set(_)))
    };
    let zone = match view.question() {
        Some(Question::Turn) if of(view, Zone::Hand).iter().any(is_card_to_use) => Zone::Hand,
        Some(Question::Turn) if of(view, Zone::Market).iter().any(|entry| entry.is_legal) => {
            Zone::Market
        }
        Some(Question::Turn) | None => Zone::Hand,
        Some(_) => Zone::Choice,
    };
    (zone, likeliest_row(view, zone))
}

pub fn likeliest_row(view: View, zone: Zone) -> usize {
    let entries = of(view, zone);
    let rank = |entry: &Entry| match entry.answer() {
        // Forks first and dead ends last, so that Enter alone builds a sensible chain.
        Some(Answer::Play(card)) if zone == Zone::Hand => 2 + card.links().unwrap_or(0),
        Some(Answer::Set(_)) => 1,
        Some(Answer::Buy(card)) => card.cost(),
        _ => 0,
    };
    let inviting = entries.iter().enumerate().filter(|(_, entry)| entry.is_inviting());
    inviting.rev().max_by_key(|(_, entry)| rank(entry)).map_or(0, |(row, _)| row)
}
