//! The order of play that guarantees the most coins from a hand.
//!
//! It tries every order on the real rules, and meets each state only once. Drawn cards are set
//! aside as they come, so that nothing is counted that depends on the deck.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::rehearsal::{PLAYER, PlayedCard};
use super::table::Table;
use super::{Answer, Card, Deed, Event, Game, Question, Rehearsal, Type, View};

pub const LARGEST_HAND: usize = 12;
/// This bounds the time and memory of the rare hand that can arrange its piles in very many ways.
const MOST_STATES: usize = 1_000_000;

/// The limit that a search ran into.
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
    let mut search = Search::default();
    search.visit(&rehearsal.table)?;

    let mut played_cards = Vec::new();
    let mut drawn = Vec::new();
    for answer in search.best_line {
        let events = answer_setting_draws_aside(&mut rehearsal.table, answer, &mut drawn);
        if let Answer::Play(card) = answer {
            played_cards.push(PlayedCard::new(card, events));
        } else if let Some(played) = played_cards.last_mut() {
            played.events.extend(events);
            played.choices.push(answer);
        }
    }
    rehearsal.table.field_mut(PLAYER).hand.extend(drawn);
    Ok(played_cards)
}

/// The most coins that the first seat can be sure of by the end of its chain, and the answers that
/// give them.
pub fn from_here(game: &Game) -> Result<(u32, Vec<Answer>), TooLarge> {
    let mut search = Search::default();
    search.visit(&game.table)?;
    Ok((search.best_coins, search.best_line))
}

/// A depth-first search over the player's answers.
#[derive(Default)]
struct Search {
    /// The most coins with which each state has been reached. A visit with no more is pruned.
    seen: HashMap<State, u32>,
    /// The answers that lead to the table being visited.
    line: Vec<Answer>,
    best_line: Vec<Answer>,
    best_coins: u32,
}

/// The parts of the table that can affect the coins still to be gained.
#[derive(PartialEq, Eq, Hash)]
struct State {
    question: Option<Question>,
    links: u32,
    has_rich_villages: bool,
    /// The played cards that a Bank counts.
    interest: usize,
    /// The played actions that a Stargazing Witch counts, or 0 if they cannot matter.
    actions_played: usize,
    hand: Vec<Card>,
    /// Cards that no effect could take back are all written as Curses, which merges states.
    discard: Vec<Card>,
    deck: Vec<Option<Card>>,
}

impl Search {
    fn visit(&mut self, table: &Table) -> Result<(), TooLarge> {
        let view = View::new(table, PLAYER);
        let coins = table.chain().coins();
        if view.question() == Some(Question::Turn) && self.is_best_so_far(coins) {
            self.best_line = self.line.clone();
            self.best_coins = coins;
        }
        if self.seen.len() > MOST_STATES {
            return Err(TooLarge::States);
        }
        match self.seen.entry(State::of(view)) {
            Entry::Occupied(earlier) if *earlier.get() >= coins => return Ok(()),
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

    /// Whether the current line, which gives these coins, beats the best one.
    fn is_best_so_far(&self, coins: u32) -> bool {
        let is_shorter = self.line.len() < self.best_line.len();
        coins > self.best_coins || (coins == self.best_coins && is_shorter)
    }
}

impl State {
    fn of(view: View) -> Self {
        let played = view.chain().played();
        let mut state = Self {
            question: view.question(),
            links: view.chain().links(),
            has_rich_villages: view.has_rich_villages(),
            interest: played.iter().filter(|card| card.earns_interest()).count(),
            actions_played: 0,
            hand: view.hand().to_vec(),
            discard: Vec::new(),
            deck: Vec::new(),
        };
        state.hand.sort_unstable();

        // The piles matter only to the cards that take from them.
        let may_take_back = is_in_reach(view, Card::Refuge);
        if !may_take_back && !may_imitate(view) {
            return state;
        }
        if is_in_reach(view, Card::StargazingWitch) {
            state.actions_played = played.iter().filter(|card| card.is(Type::Action)).count();
        }
        for &card in view.discard(PLAYER) {
            let matters = may_take_back || card.is(Type::Action);
            state.discard.push(if matters { card } else { Card::Curse });
        }
        state.discard.sort_unstable();
        state.deck = view.deck(PLAYER).collect();
        state
    }
}

/// Whether the card's effect can still be had, from the hand or as a Shinobi's copy.
fn is_in_reach(view: View, card: Card) -> bool {
    holds(view, card) || (view.discard(PLAYER).contains(&card) && may_imitate(view))
}

fn may_imitate(view: View) -> bool {
    holds(view, Card::Shinobi) || view.question() == Some(Question::Imitate)
}

fn holds(view: View, card: Card) -> bool {
    view.hand().contains(&card)
}

/// The answers that could lead to more coins without depending on an unseen card.
fn worth_trying(table: &Table) -> Vec<Answer> {
    let view = View::new(table, PLAYER);
    let mut answers = table.answers();
    match view.question() {
        Some(Question::Turn) => answers.retain(|answer| matches!(answer, Answer::Play(_))),
        Some(
            Question::Trade
            | Question::Pawn
            | Question::Develop
            | Question::Imitate
            | Question::Sacrifice,
        ) => {}
        // A Refuge can take back what these put in the deck.
        Some(Question::Draft | Question::Shelve { .. }) if is_in_reach(view, Card::Refuge) => {}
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
    let mut draws = 0;
    let mut has_revealed = false;
    for event in &events {
        match *event {
            Event::Drew(PLAYER, count) => draws += usize::from(count),
            Event::Did(PLAYER, Deed::Revealed, _) => has_revealed = true,
            _ => {}
        }
    }
    let field = table.field_mut(PLAYER);
    let first_drawn = field.hand.len() - draws;
    drawn.extend(field.hand.drain(first_drawn..));
    // A card that a Scout reveals depends on the deck too, so it is turned face down again.
    if has_revealed && let Some(top) = field.deck.last_mut() {
        top.face_up = false;
    }
    events
}
