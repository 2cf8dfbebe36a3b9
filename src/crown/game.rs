use super::table::Table;
use super::{Answer, Ending, Event, Illegal, Question, Seat, Setup, View};

/// A game in progress. It asks one seat one question at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(pub(super) Table);

impl Game {
    /// Deals a game. The same setup, seed and answers always give the same game.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self(Table::new(setup, seed))
    }

    /// The seats, in order of play.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.0.seats()
    }

    /// Who has to answer, or `None` once the game is over.
    pub fn asking(&self) -> Option<Seat> {
        self.0.question().map(|question| self.0.addressee(question))
    }

    /// What is being asked, or `None` once the game is over.
    pub fn question(&self) -> Option<Question> {
        self.0.question()
    }

    /// The legal answers. There is always one until the game is over.
    pub fn answers(&self) -> Vec<Answer> {
        self.0.answers()
    }

    /// Answers the question, runs the game up to the next one, and reports what happened.
    ///
    /// # Errors
    ///
    /// If the answer is not legal. Then nothing changes.
    pub fn answer(&mut self, answer: Answer) -> Result<Vec<Event>, Illegal> {
        self.0.answer_with_events(answer)
    }

    /// What one seat can see. The seat must be one of this game's, or the view will panic.
    pub fn view(&self, seat: Seat) -> View<'_> {
        View::new(&self.0, seat)
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.0.ending()
    }

    /// A game whose cards are stacked for a lesson.
    pub(crate) fn guided() -> Self {
        Self(Table::guided())
    }

    pub(crate) fn setup(&self) -> Setup {
        self.0.setup()
    }

    /// The whole state, hidden cards included, for saving.
    pub(crate) fn snapshot(&self) -> Table {
        self.0.clone()
    }

    /// The game of a snapshot, unless play could not have led to it.
    pub(crate) fn restore(table: Table) -> Option<Self> {
        table.is_sound().then_some(Self(table))
    }

    /// Like [`Self::answer`], without the cost of events.
    pub(super) fn answer_without_events(&mut self, answer: Answer) -> Result<(), Illegal> {
        self.0.answer(answer)
    }
}

impl View<'_> {
    /// A game that looks the same from this seat, with the hidden cards dealt anew.
    pub(crate) fn imagine(self, seed: u64) -> Game {
        Game(self.redealt(seed))
    }
}
