//! The order of play that guarantees the most coins from a hand.
//!
//! It tries every order on the real rules, and meets each state only once. Drawn cards are set
//! aside as they come, so that nothing is counted that depends on the deck.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::field::DeckCard;
use super::rehearsal::{PLAYER, PlayedCard};
use super::table::Table;
use super::{Answer, Card, Deed, Event, Question, Rehearsal, Type, View};

pub const LARGEST_HAND: usize = 12;
/// Bounds the time and memory of the rare hand that can arrange its piles in very many ways.
const MOST_STATES: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooLarge {
    HandSize,
    States,
}

/// Plays the best order, and returns it. Of orders with equal coins it takes a shortest one.
pub fn play(rehearsal: &mut Rehearsal) -> Result<Vec<PlayedCard>, TooLarge> {
    if rehearsal.field().hand().len() > LARGEST_HAND {
        return Err(TooLarge::HandSize);
    }
    let mut search =
        Search { seen: HashMap::new(), line: Vec::new(), best: Vec::new(), best_coins: 0 };
    search.visit(&rehearsal.table)?;

    let (mut played_cards, mut drawn) = (Vec::<PlayedCard>::new(), Vec::new());
    for answer in search.best {
        let events = answer_setting_draws_aside(&mut rehearsal.table, answer, &mut drawn);
        if let Answer::Play(card) = answer {
            played_cards.push(PlayedCard { card, events, choices: Vec::new(), bot_chose: false });
        } else if let Some(played) = played_cards.last_mut() {
            played.events.extend(events);
            played.choices.push(answer);
        }
    }
    rehearsal.table.field_mut(PLAYER).hand.extend(drawn);
    Ok(played_cards)
}

struct Search {
    /// The most coins with which each state has been reached. A visit with no more is pruned.
    seen: HashMap<State, u32>,
    line: Vec<Answer>,
    best: Vec<Answer>,
    best_coins: u32,
}

/// The parts of the table that can affect the coins still to be gained.
#[derive(PartialEq, Eq, Hash)]
struct State {
    question: Option<Question>,
    links: u32,
    has_rich_villages: bool,
    /// The cards that a Bank counts, and the actions that a Stargazing Witch counts.
    counted: (usize, usize),
    hand: Vec<Card>,
    /// Cards that no effect could take back are all written as Curses, which merges states.
    discard: Vec<Card>,
    deck: Vec<Option<Card>>,
}

impl Search {
    fn visit(&mut self, table: &Table) -> Result<(), TooLarge> {
        let view = View::new(table, PLAYER);
        let coins = table.chain().coins();
        let is_better = (coins, self.best.len()) > (self.best_coins, self.line.len());
        if is_better && view.question() == Some(Question::Turn) {
            (self.best, self.best_coins) = (self.line.clone(), coins);
        }
        if self.seen.len() > MOST_STATES {
            return Err(TooLarge::States);
        }
        match self.seen.entry(State::of(view)) {
            Entry::Occupied(met) if *met.get() >= coins => return Ok(()),
            entry => entry.insert_entry(coins),
        };
        for answer in worth_trying(table) {
            let mut next = table.clone();
            answer_setting_draws_aside(&mut next, answer, &mut Vec::new());
            self.line.push(answer);
            self.visit(&next)?;
            self.line.pop();
        }
        Ok(())
    }
}

impl State {
    fn of(view: View) -> Self {
        let sorted = |cards: &[Card]| {
            let mut cards = cards.to_vec();
            cards.sort_unstable();
            cards
        };
        let played =
            |counts: fn(&&Card) -> bool| view.chain().played().iter().filter(counts).count();
        // The piles matter only to the cards that take from them.
        let in_reach = |card| {
            holds(view, card)
                || view.discard(PLAYER).contains(&card)
                    && (holds(view, Card::Shinobi) || view.question() == Some(Question::Imitate))
        };
        let may_take_back = in_reach(Card::Refuge);
        let reads_piles = may_take_back
            || holds(view, Card::Shinobi)
            || view.question() == Some(Question::Imitate);
        let kind_that_matters =
            |&card: &Card| if may_take_back || card.is(Type::Action) { card } else { Card::Curse };
        let discard: Vec<Card> =
            view.discard(PLAYER).iter().filter(|_| reads_piles).map(kind_that_matters).collect();
        Self {
            question: view.question(),
            links: view.chain().links(),
            has_rich_villages: view.has_rich_villages(),
            counted: (
                played(|card| card.earns_interest()),
                if reads_piles && in_reach(Card::StargazingWitch) {
                    played(|card| card.is(Type::Action))
                } else {
                    0
                },
            ),
            hand: sorted(view.hand()),
            discard: sorted(&discard),
            deck: if reads_piles { view.deck(PLAYER).collect() } else { Vec::new() },
        }
    }
}

fn holds(view: View, card: Card) -> bool {
    view.hand().contains(&card)
}

/// The answers that could lead to more coins without depending on an unseen card.
fn worth_trying(table: &Table) -> Vec<Answer> {
    let view = View::new(table, PLAYER);
    let mut answers = table.answers();
    let may_take_back = holds(view, Card::Refuge)
        || holds(view, Card::Shinobi) && view.discard(PLAYER).contains(&Card::Refuge);
    match view.question() {
        Some(Question::Turn) => answers.retain(|answer| matches!(answer, Answer::Play(_))),
        Some(
            Question::Trade
            | Question::Pawn
            | Question::Develop
            | Question::Imitate
            | Question::Sacrifice,
        ) => {}
        Some(Question::Draft | Question::Shelve { .. }) if may_take_back => {}
        // Discarding can give a Shinobi something to copy.
        Some(Question::Wish { .. }) if holds(view, Card::Shinobi) => {
            answers.retain(|answer| answer.card().is_none_or(|card| card.is(Type::Action)))
        }
        // Declining is the last answer where it is allowed, and elsewhere any answer will do.
        _ => answers = Vec::from_iter(answers.pop()),
    }
    answers
}

/// Gives a legal answer, and moves whatever it drew from the hand to `drawn`.
fn answer_setting_draws_aside(
    table: &mut Table,
    answer: Answer,
    drawn: &mut Vec<Card>,
) -> Vec<Event> {
    let events = table.answer_with_events(answer).expect("it is one of the listed answers");
    let count = |event: &Event| {
        if let Event::Drew(PLAYER, count) = event { usize::from(*count) } else { 0 }
    };
    let field = table.field_mut(PLAYER);
    drawn.extend(field.hand.split_off(field.hand.len() - events.iter().map(count).sum::<usize>()));
    // A card that a Scout reveals depends on the deck too, so it is turned face down again.
    if events.iter().any(|event| matches!(event, Event::Did(PLAYER, Deed::Revealed, _))) {
        field.deck.last_mut().into_iter().for_each(|top| *top = DeckCard::face_down(top.card));
    }
    events
}
