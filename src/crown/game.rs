//! The public face of a whole game.

use super::table::Table;
use super::{Answer, Ending, Event, Illegal, Question, Seat, Setup, View};

/// A game in progress. It asks one seat one question at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) table: Table,
}

impl Game {
    /// Deals a game. The same setup, seed and answers always give the same game.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self { table: Table::new(setup, seed) }
    }

    /// The seats, in order of play.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.table.seats()
    }

    /// Who has to answer, or `None` once the game is over.
    pub fn asking(&self) -> Option<Seat> {
        self.table.question().map(|question| self.table.addressee(question))
    }

    /// What is being asked, or `None` once the game is over.
    pub fn question(&self) -> Option<Question> {
        self.table.question()
    }

    /// The legal answers. There is always one until the game is over.
    pub fn answers(&self) -> Vec<Answer> {
        self.table.answers()
    }

    /// Answers the question, runs the game up to the next one, and reports what happened.
    ///
    /// # Errors
    ///
    /// If the answer is not legal. Then nothing changes.
    pub fn answer(&mut self, answer: Answer) -> Result<Vec<Event>, Illegal> {
        self.table.answer_with_events(answer)
    }

    /// What one seat can see. The seat must be one of this game's, or the view will panic.
    pub fn view(&self, seat: Seat) -> View<'_> {
        View::new(&self.table, seat)
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.table.ending()
    }

    /// A game whose cards are stacked for a lesson.
    pub(crate) fn guided() -> Self {
        Self { table: Table::guided() }
    }

    pub(crate) fn setup(&self) -> Setup {
        self.table.setup()
    }

    /// The seat of the player who sat at `chair` when the cards were dealt.
    pub(crate) fn seat_from_chair(&self, chair: Seat) -> Option<Seat> {
        self.seats().find(|&seat| self.view(seat).chair(seat) == chair)
    }

    /// The whole state, hidden cards included, for saving.
    pub(crate) fn snapshot(&self) -> Table {
        self.table.clone()
    }

    /// The game of a snapshot, unless play could not have led to it.
    pub(crate) fn restore(table: Table) -> Option<Self> {
        if table.is_sound() { Some(Self { table }) } else { None }
    }

    /// Answers as [`Self::answer`] does, without the cost of collecting events.
    pub(super) fn answer_without_events(&mut self, answer: Answer) -> Result<(), Illegal> {
        self.table.answer(answer)
    }
}

impl View<'_> {
    /// A game that looks the same from this seat, with the hidden cards dealt anew.
    pub(crate) fn imagine(self, seed: u64) -> Game {
        Game { table: self.redealt(seed) }
    }
}
