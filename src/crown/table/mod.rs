//! The whole state of a game, and the rules that change it.
//!
//! A bot is given a [`View`] and never the table. The fields are visible to the crate so that
//! `store::format` can save them, under names of its own.

mod choices;
mod ending;
mod guided;
mod legality;
mod moves;
mod opening;
mod resolve;
mod soundness;
#[cfg(test)]
mod tests;
mod turn;
mod turn_state;
mod view;

pub use ending::{CORONATION_POINTS, OVERTIME_POINTS};
pub use turn_state::{Phase, Turn};
pub use view::{Census, View};

use super::market::Market;
use super::step::Step;
use super::{Answer, Card, Chain, Ending, Event, Field, Illegal, Question, Seat, Set, Setup};
use crate::rng::{self, Rng};

pub const HAND_SIZE: u8 = 5;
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
    /// Collects the events of one answer, when the caller wants them.
    pub events: Option<Vec<Event>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub field: Field,
    pub debt: u32,
    /// The turns begun, leaving out extra ones.
    pub turns: u32,
    /// The Ramparts shown against the attack being resolved.
    pub ramparts: u8,
}

impl Table {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let player = |seat: usize| {
            let discard = STARTING_DECK
                .into_iter()
                .flat_map(|(card, count)| std::iter::repeat_n(card, count))
                .collect();
            let mut field = Field {
                discard,
                shuffle_seed: rng::branch(seed, 2 + seat as u64),
                ..Field::default()
            };
            field.restock(HAND_SIZE.into());
            field.draw(HAND_SIZE.into());
            Player { field, turns: u32::from(seat == 0), ..Player::default() }
        };
        let mut table = Self {
            set: setup.set,
            dukes_only: setup.dukes_only,
            no_rares: setup.no_rares,
            chosen_hands: setup.chosen_hands,
            chairs: Vec::new(),
            players: (0..setup.players).map(player).collect(),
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
        match self.pending.last() {
            _ if self.ending.is_some() => None,
            Some(&Step::Ask(question)) => Some(question),
            _ => Some(Question::Turn),
        }
    }

    pub fn addressee(&self, question: Question) -> Seat {
        use Question::*;
        match question {
            Defend { seat, .. }
            | Shelter(seat)
            | Surrender(seat)
            | Flee(seat)
            | OpeningHand(seat) => seat,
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
        match self.question().ok_or(Illegal::GameOver)? {
            Question::Turn => self.check_turn(answer),
            question if self.options(question).allow(answer) => Ok(()),
            _ => Err(Illegal::NotOffered),
        }
    }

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
        let (first, count) = (self.turn.seat.0, self.players.len() as u8);
        let is_in = [0, 1, 2, 3].map(|index| !self.is_out(Seat(index)));
        (0..count)
            .map(move |offset| Seat((first + offset) % count))
            .filter(move |seat| is_in[seat.index()])
    }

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
