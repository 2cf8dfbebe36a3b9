//! The analysis board: a game to step through, with moves to try and the engine's opinion.

use crate::app::command::Command;
use crate::app::effect::{Effect, StoreRequest};
use crate::app::key::Direction;
use crate::app::key::Key::{Backspace, Char};
use crate::app::keymap::{
    BACK, Binding, CONFIRM, EXPORT, HELP, Keymap, PROMPT, QUIT, REVIEW, TIP, bind,
};
use crate::app::launch::{FrontEnd, GameToStart};
use crate::app::message::Message;
use crate::app::picker::{Picked, Picker};
use crate::app::query::{Lane, Query, Reply, Ticket};
use crate::app::repeat::Press;
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::Session;
use crate::boards::advisor::BestLine;
use crate::boards::rules::Labels;
use crate::boards::{Game, Position, Refusal, Spot};
use crate::interchange::ScoreSheet;
use crate::record::{Record, Sides};

/// The work of each pass over a position. After the last, the engine rests.
const PASSES: [u64; 5] = [30_000, 120_000, 500_000, 2_000_000, 8_000_000];
/// Line mode waits for its answer, and so has this one pass alone.
const PASS_IN_LINE_MODE: usize = 2;

const STEP_BACK: Binding = bind(&[Char('<'), Char(','), Char('u'), Backspace], Command::Undo);
const STEP_ON: Binding = bind(&[Char('>'), Char('.'), Char('r')], Command::Redo);
const PLAY_ON: Binding = bind(&[Char('p')], Command::PlayOn);
const WITH_LABELS: &[Binding] =
    &[PROMPT, CONFIRM, STEP_BACK, STEP_ON, PLAY_ON, REVIEW, EXPORT, BACK, HELP, QUIT];
const IN_LINE_MODE: &[Binding] = &[
    STEP_BACK,
    STEP_ON,
    bind(&[Char('b')], Command::Board),
    bind(&[Char('m')], Command::Back),
    TIP,
    PLAY_ON,
    HELP,
    QUIT,
];

#[derive(Clone, Debug)]
pub struct AnalysisBoard {
    pub sheet: ScoreSheet,
    /// The game itself, or the variation that is being tried.
    pub line: Game,
    /// How many of its moves are on the board.
    pub ply: usize,
    pub picker: Picker,
    pub best: Vec<BestLine>,
    /// How many passes the engine has made.
    pub passes: usize,
    awaited: Option<Ticket>,
    /// Whether the program opened on it, so that there is nothing to go back to.
    is_home: bool,
}

impl AnalysisBoard {
    pub const PASSES: usize = PASSES.len();

    pub(super) fn new(sheet: ScoreSheet, is_home: bool, session: &mut Session) -> Self {
        let (line, picker) = (sheet.game.clone(), Picker::new(sheet.game.rules()));
        let mut board = Self {
            sheet,
            line,
            ply: 0,
            picker,
            best: Vec::new(),
            passes: 0,
            awaited: None,
            is_home,
        };
        board.go_to(usize::MAX, session);
        board
    }

    pub fn position(&self) -> Position {
        self.line.position_at(self.ply)
    }

    /// How many moves a variation shares with the game. `None` in the game itself.
    pub fn branch(&self) -> Option<usize> {
        let shared = self
            .line
            .moves()
            .iter()
            .zip(self.sheet.game.moves())
            .take_while(|(own, other)| own == other);
        (self.line != self.sheet.game).then(|| shared.count())
    }

    pub fn is_thinking(&self) -> bool {
        self.awaited.is_some()
    }

    /// Takes up the pass that another analysis board has cut short, for the two share one engine.
    pub(in crate::app) fn think_on(&mut self, session: &mut Session) {
        if self.is_thinking() {
            self.think(self.passes, session);
        }
    }

    /// The current line, as a game between two people.
    pub fn record(&self) -> Record {
        Record::unsaved(self.line.clone(), Sides::TWO_PEOPLE)
    }

    /// Stepping back to where a variation began returns to the game.
    fn go_to(&mut self, ply: usize, session: &mut Session) {
        if self.branch().is_some_and(|branch| ply <= branch) {
            self.line = self.sheet.game.clone();
        }
        (self.ply, self.best, self.passes, self.awaited) =
            (ply.min(self.line.moves().len()), Vec::new(), 0, None);
        if let Some(&last) = self.line.moves()[..self.ply].last() {
            self.picker.point_at(last);
        }
        self.picker.follow(&self.position());
        session.request(Effect::Cancel(Lane::Analysis));
        if session.front_end == FrontEnd::FullScreen {
            self.think(0, session);
        }
    }

    fn think(&mut self, pass: usize, session: &mut Session) {
        let position = self.position();
        let work = PASSES.get(pass).filter(|_| position.to_move().is_some());
        self.awaited = work.map(|&work| session.consult(Query::BestLines { position, work }));
    }

    fn play(&mut self, spot: Spot, session: &mut Session) -> Transition {
        let mut tried = self.line.clone();
        tried.rewind(self.ply);
        let is_taken = tried.position().mark(spot).is_some();
        if let Err(refusal) = tried.play(spot) {
            return self.picker.refuse(
                spot,
                if is_taken { Refusal::Taken } else { refusal }.into(),
                session,
            );
        }
        if !self.line.moves().starts_with(tried.moves()) {
            self.line = tried;
        }
        self.go_to(self.ply + 1, session);
        Transition::Stay
    }

    /// Moves the cursor to the next of the best moves, or to the one before.
    fn choose_best(&mut self, step: isize) {
        let row = self.best.iter().position(|line| line.moves[0] == self.picker.cursor);
        if let Some(line) = self.best.get(row.map_or(0, |row| row.saturating_add_signed(step))) {
            self.picker.point_at(line.moves[0]);
        }
    }

    fn play_on(&self, session: &Session) -> Transition {
        let Some(user) = self.position().to_move() else {
            return Transition::Say(Message::StepBackFirst);
        };
        let record =
            Record { sides: Sides::against_machine(session.settings.level, user), ..self.record() };
        Transition::Play(GameToStart::Retry { record, ply: self.ply })
    }
}

impl Screen for AnalysisBoard {
    fn keymap(&self, session: &Session) -> Keymap {
        let bindings = match session.front_end {
            FrontEnd::FullScreen => {
                &WITH_LABELS[usize::from(self.picker.rules.labels() == Labels::Digit)..]
            }
            FrontEnd::Line | FrontEnd::Described => IN_LINE_MODE,
        };
        self.picker.keymap(bindings, session)
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        // Here the arrows step and choose, and do not steer the cursor.
        let keymap = self.keymap(session);
        let is_own = matches!(command, Command::Move(_) | Command::Scroll(_))
            || (command, session.press) == (Command::Confirm, Press::Held);
        match (!is_own)
            .then(|| self.picker.handle(command, &self.line.position_at(self.ply), keymap, session))
            .flatten()
        {
            Some(Picked::Spot(spot)) => return self.play(spot, session),
            Some(Picked::Nothing(transition)) => return transition,
            None => {}
        }
        match (command, self.branch()) {
            (Command::Undo | Command::Move(Direction::Left), _) if self.ply > 0 => {
                self.go_to(self.ply - 1, session)
            }
            (Command::Redo | Command::Move(Direction::Right), _)
                if self.ply < self.line.moves().len() =>
            {
                self.go_to(self.ply + 1, session)
            }
            (Command::Move(direction @ (Direction::Up | Direction::Down)), _) => {
                self.choose_best(direction.rows())
            }
            (Command::Scroll(scroll), _) => {
                self.go_to(scroll.of_cursor(self.ply, usize::MAX), session)
            }
            (Command::Pick(ply), _) => self.go_to(ply + 1, session),
            (Command::Tip, _) => self.think(PASS_IN_LINE_MODE, session),
            (Command::PlayOn, _) => return self.play_on(session),
            (Command::Review, _) if self.line.moves().is_empty() => {
                return Transition::Say(Message::NothingToReview);
            }
            (Command::Review, _) => return Transition::Open(Destination::Review(self.record())),
            (Command::Export, None) => session.store(StoreRequest::Export(self.sheet.clone())),
            (Command::Export, Some(_)) => {
                let mut variation = ScoreSheet::from(&self.record());
                variation.notes.names = self.sheet.notes.names.clone();
                session.store(StoreRequest::Export(variation))
            }
            (Command::Back, Some(branch)) => self.go_to(branch, session),
            (Command::Back, None) if session.front_end != FrontEnd::FullScreen => {}
            (Command::Back, None) if self.is_home => return Transition::Open(Destination::Menu),
            (Command::Back, None) => {
                session.request(Effect::Cancel(Lane::Analysis));
                return Transition::Close;
            }
            _ => {}
        }
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.awaited == Some(ticket)
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        let Reply::BestLines(best) = reply else { return Transition::Stay };
        let is_first = std::mem::replace(&mut self.best, best).is_empty();
        if is_first && self.picker.prompt.is_none() && self.picker.letter.is_none() {
            self.picker.cursor = self.best.first().map_or(self.picker.cursor, |line| line.moves[0]);
        }
        let is_settled = self.best.iter().all(|line| line.worth.proved().is_some())
            || session.front_end != FrontEnd::FullScreen;
        self.passes = if is_settled { PASSES.len() } else { self.passes + 1 };
        self.think(self.passes, session);
        Transition::Stay
    }
}
