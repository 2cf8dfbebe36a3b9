//! The whole state of a game, and the rules that change it.
//!
//! A bot is given a [`View`] and never the table. The fields are visible to the crate so that
//! `store::format` can save them, under names of its own.

mod attacks;
mod census;
mod choices;
mod ending;
mod guided;
mod legality;
mod moves;
mod opening;
mod options;
mod redeal;
mod resolve;
mod soundness;
#[cfg(test)]
mod tests;
mod turn;
mod turn_state;
mod view;

pub use census::Census;
pub use ending::{CORONATION_POINTS, OVERTIME_POINTS};
pub use options::Development;
pub use turn::{FOUNDING_TERRITORIES, founding_territories};
pub use turn_state::{Phase, Turn};
pub use view::View;

use super::field::first_shuffle_seed;
use super::market::Market;
use super::step::Step;
use super::{Answer, Card, Chain, Ending, Event, Field, Illegal, Question, Seat, Set, Setup};
use crate::rng::Rng;

pub const HAND_SIZE: u8 = 5;
/// The cards that each player starts with, and how many of each.
const STARTING_DECK: [(Card, usize); 2] = [(Card::FarmingVillage, 7), (Card::ApprenticeMaid, 3)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub set: Set,
    pub dukes_only: bool,
    pub no_rares: bool,
    pub chosen_hands: bool,
    /// Where each player sat when the cards were dealt. It is empty unless they have moved since.
    pub chairs: Vec<Seat>,
    pub players: Vec<Player>,
    pub market: Market,
    pub turn: Turn,
    /// What is left of the effect being resolved, next step last. When this is empty, the
    /// question is [`Question::Turn`]; otherwise the step on top is the question.
    pub pending: Vec<Step>,
    /// The standing declarations, earliest first.
    pub declared: Vec<Seat>,
    pub is_overtime: bool,
    pub ending: Option<Ending>,
    /// How many answers have been given.
    pub answered: u32,
    /// The events of the answer being given, if the caller wants them.
    pub events: Option<Vec<Event>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub field: Field,
    /// The coins owed to Moneylenders, which are repaid before any are gained.
    pub debt: u32,
    /// The turns begun, leaving out extra ones.
    pub turns: u32,
    /// The Ramparts shown against the attack being resolved.
    pub ramparts: u8,
}

impl Player {
    /// A player who has shuffled the starting deck and drawn a hand.
    fn dealt(seat: Seat, game_seed: u64) -> Self {
        let discard = STARTING_DECK
            .into_iter()
            .flat_map(|(card, count)| std::iter::repeat_n(card, count))
            .collect();
        let shuffle_seed = first_shuffle_seed(game_seed, seat);
        let mut field = Field { discard, shuffle_seed, ..Field::default() };
        field.restock(HAND_SIZE.into());
        field.draw(HAND_SIZE.into());
        Self { field, turns: turns_at_start(seat), ..Self::default() }
    }
}

/// When play starts, the first seat has begun its first turn and the others have not.
fn turns_at_start(seat: Seat) -> u32 {
    if seat == Seat(0) { 1 } else { 0 }
}

impl Table {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let seats = (0..setup.players as u8).map(Seat);
        let mut table = Self {
            set: setup.set,
            dukes_only: setup.dukes_only,
            no_rares: setup.no_rares,
            chosen_hands: setup.chosen_hands,
            chairs: Vec::new(),
            players: seats.map(|seat| Player::dealt(seat, seed)).collect(),
            market: Market::new(setup, &mut Rng::new(seed)),
            turn: Turn::new(Seat(0)),
            pending: Vec::new(),
            declared: Vec::new(),
            is_overtime: false,
            ending: None,
            answered: 0,
            events: None,
        };
        if setup.chosen_hands {
            table.offer_opening_hands();
        }
        table
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players.len() as u8).map(Seat)
    }

    pub fn setup(&self) -> Setup {
        let Self { set, dukes_only, no_rares, chosen_hands, .. } = *self;
        Setup { players: self.players.len(), set, dukes_only, no_rares, chosen_hands }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn chain(&self) -> &Chain {
        &self.turn.chain
    }

    pub fn field(&self, seat: Seat) -> &Field {
        &self.players[seat.index()].field
    }

    pub fn field_mut(&mut self, seat: Seat) -> &mut Field {
        &mut self.players[seat.index()].field
    }

    pub fn question(&self) -> Option<Question> {
        if self.ending.is_some() {
            return None;
        }
        match self.pending.last() {
            Some(&Step::Ask(question)) => Some(question),
            _ => Some(Question::Turn),
        }
    }

    /// The seat that has to answer a question.
    pub fn addressee(&self, question: Question) -> Seat {
        match question {
            Question::Defend { seat, .. }
            | Question::Shelter(seat)
            | Question::Surrender(seat)
            | Question::Flee(seat)
            | Question::OpeningHand(seat) => seat,
            _ => self.turn.seat,
        }
    }

    pub fn answers(&self) -> Vec<Answer> {
        match self.question() {
            None => Vec::new(),
            Some(Question::Turn) => self.turn_answers(),
            Some(question) => self.options(question).answers().collect(),
        }
    }

    pub fn check(&self, answer: Answer) -> Result<(), Illegal> {
        let question = self.question().ok_or(Illegal::GameOver)?;
        if question == Question::Turn {
            return self.check_turn(answer);
        }
        if !self.options(question).allow(answer) {
            return Err(Illegal::NotOffered);
        }
        Ok(())
    }

    /// Carries out an answer if it is legal, and runs the game up to the next question.
    pub fn answer(&mut self, answer: Answer) -> Result<(), Illegal> {
        self.check(answer)?;
        self.answered = self.answered.wrapping_add(1);
        match self.pending.pop() {
            Some(Step::Ask(question)) => self.choose(question, answer),
            _ => self.act(answer),
        }
        self.resolve();
        Ok(())
    }

    pub fn answer_with_events(&mut self, answer: Answer) -> Result<Vec<Event>, Illegal> {
        self.events = Some(Vec::new());
        let result = self.answer(answer);
        let events = self.events.take().unwrap_or_default();
        result.map(|()| events)
    }

    /// The seats still in the game, clockwise from the one whose turn it is, which comes first.
    fn clockwise(&self) -> impl DoubleEndedIterator<Item = Seat> + use<> {
        let first = self.turn.seat.0;
        let count = self.players.len() as u8;
        // The iterator has its own copy of this, so that the table can change while it is in use.
        let is_out = [0, 1, 2, 3].map(|index| self.is_out(Seat(index)));
        (0..count)
            .map(move |offset| Seat((first + offset) % count))
            .filter(move |seat| !is_out[seat.index()])
    }

    /// The other seats still in the game, clockwise from the one whose turn it is.
    fn opponents(&self) -> impl DoubleEndedIterator<Item = Seat> + use<> {
        let active = self.turn.seat;
        self.clockwise().filter(move |&seat| seat != active)
    }

    /// The field of the seat whose turn it is.
    fn own(&self) -> &Field {
        self.field(self.turn.seat)
    }

    fn own_mut(&mut self) -> &mut Field {
        self.field_mut(self.turn.seat)
    }
}
