//! The analysis board: a game to step through, with moves to try and the engine's opinion.

use crate::app::effect::StoreRequest;
use crate::app::keys::Key::{Backspace, Char};
use crate::app::keys::shortcut::{
    BACK, CONFIRM, EXPORT, HELP, PLAY_ON, PROMPT, QUIT, READ_BOARD, REDO, REVIEW, TIP, UNDO,
};
use crate::app::keys::{Direction, Keymap, Navigation, Shortcut};
use crate::app::launch::GameToStart;
use crate::app::message::Message;
use crate::app::news::News;
use crate::app::picker::{self, Picked, Picker, PickerCommand};
use crate::app::query::{Lane, Query, Reply, Ticket};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::Session;
use crate::boards::advisor::BestLine;
use crate::boards::rules::Labels;
use crate::boards::{Game, Position, Spot};
use crate::interchange::ScoreSheet;
use crate::record::{Record, Sides};

/// The work of each pass over a position. After the last, the engine rests.
const WORK_OF_PASSES: [u64; 5] = [30_000, 120_000, 500_000, 2_000_000, 8_000_000];
/// Line mode waits for its answer, and so has this one pass alone.
const PASS_IN_LINE_MODE: usize = 2;

const STEP_BACK: Shortcut = UNDO.on(&[Char('<'), Char(','), Char('u'), Backspace]);
const STEP_ON: Shortcut = REDO.on(&[Char('>'), Char('.'), Char('r')]);
const MAIN_LINE: Shortcut = BACK.on(&[Char('m')]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisCommand {
    Pick(PickerCommand),
    /// Left and right step through the game, and up and down through the best moves.
    Navigate(Navigation),
    StepBack,
    StepOn,
    /// Shows the position after so many moves.
    GoTo(usize),
    /// Tells the best moves, which the full screen shows unasked.
    BestMoves,
    ReadBoard,
    /// Takes the side to move, against the machine.
    PlayOn,
    Review,
    Export,
    /// Leaves the variation that is being tried, if there is one.
    MainLine,
    /// Does the same, or else leaves the screen.
    Back,
    Help,
    Quit,
}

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
    pub const PASSES: usize = WORK_OF_PASSES.len();

    pub(in crate::app) fn new(sheet: ScoreSheet, is_home: bool, session: &mut Session) -> Self {
        let mut board = Self {
            line: sheet.game.clone(),
            picker: Picker::new(sheet.game.rules()),
            sheet,
            ply: 0,
            best: Vec::new(),
            passes: 0,
            awaited: None,
            is_home,
        };
        board.go_to(board.line.moves().len(), session);
        board
    }

    pub fn position(&self) -> Position {
        self.line.position_at(self.ply)
    }

    /// How many moves a variation shares with the game. In the game itself there is no branch.
    pub fn branch(&self) -> Option<usize> {
        if self.line == self.sheet.game {
            return None;
        }
        let pairs = self.line.moves().iter().zip(self.sheet.game.moves());
        Some(pairs.take_while(|(tried, played)| tried == played).count())
    }

    pub fn is_thinking(&self) -> bool {
        self.awaited.is_some()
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
        self.ply = ply.min(self.line.moves().len());
        if let Some(&last) = self.line.moves()[..self.ply].last() {
            self.picker.point_at(last);
        }
        self.picker.follow(&self.position());

        self.best.clear();
        self.passes = 0;
        self.awaited = None;
        session.cancel(Lane::Analysis);
        if session.is_full_screen() {
            self.think(0, session);
        }
        session.announce(News::Stepped);
    }

    fn step_back(&mut self, session: &mut Session) {
        if self.ply > 0 {
            self.go_to(self.ply - 1, session);
        }
    }

    fn step_on(&mut self, session: &mut Session) {
        if self.ply < self.line.moves().len() {
            self.go_to(self.ply + 1, session);
        }
    }

    fn navigate(&mut self, navigation: Navigation, session: &mut Session) {
        match navigation {
            Navigation::Step(Direction::Left) => self.step_back(session),
            Navigation::Step(Direction::Right) => self.step_on(session),
            Navigation::Step(up_or_down) => self.choose_best(up_or_down.rows()),
            Navigation::Scroll(scroll) => {
                self.go_to(scroll.of_cursor(self.ply, usize::MAX), session);
            }
        }
    }

    /// Starts a pass over the position, unless the passes or the game are over.
    fn think(&mut self, pass: usize, session: &mut Session) {
        let position = self.position();
        self.awaited = None;
        if position.to_move().is_some()
            && let Some(&work) = WORK_OF_PASSES.get(pass)
        {
            self.awaited = Some(session.consult(Query::BestLines { position, work }));
        }
    }

    fn pick(&mut self, command: PickerCommand, session: &mut Session) -> Transition {
        // The cursor follows the best move, so a held Enter would play the game out.
        if command == PickerCommand::Confirm {
            session.guard.await_release_or_second_press();
        }
        let position = self.position();
        match self.picker.handle(command, &position, session) {
            Picked::Spot(spot) => self.play(spot, session),
            Picked::Nothing(transition) => transition,
        }
    }

    fn play(&mut self, spot: Spot, session: &mut Session) -> Transition {
        let mut tried = self.line.clone();
        tried.rewind(self.ply);
        if let Err(refusal) = tried.play(spot) {
            return self.picker.refuse(spot, refusal, tried.position(), session);
        }
        if !self.line.moves().starts_with(tried.moves()) {
            self.line = tried;
        }
        self.go_to(self.ply + 1, session);
        Transition::Stay
    }

    /// Moves the cursor to the next of the best moves, or to the one before.
    fn choose_best(&mut self, step: isize) {
        let current = self.best.iter().position(|line| line.moves[0] == self.picker.cursor());
        let row = current.map_or(0, |row| row.saturating_add_signed(step));
        if let Some(line) = self.best.get(row) {
            self.picker.point_at(line.moves[0]);
        }
    }

    fn play_on(&self, session: &Session) -> Transition {
        let Some(user) = self.position().to_move() else {
            return Transition::Say(Message::StepBackFirst);
        };
        let sides = Sides::against_machine(session.level_on(self.position().rules()), user);
        let record = Record { sides, ..self.record() };
        Transition::Play(GameToStart::Retry { record, ply: self.ply })
    }

    fn review(&self) -> Transition {
        if self.line.moves().is_empty() {
            return Transition::Say(Message::NothingToReview);
        }
        let is_the_game = self.line == self.sheet.game;
        let record = if is_the_game { self.sheet.record() } else { self.record() };
        Transition::Open(Destination::Review(record))
    }

    /// The record as it was read, or else the variation with the players' names.
    fn sheet_to_export(&self) -> ScoreSheet {
        if self.branch().is_none() {
            return self.sheet.clone();
        }
        let mut variation = ScoreSheet::from(&self.record());
        variation.notes.names = self.sheet.notes.names.clone();
        variation
    }

    fn return_to_main_line(&mut self, session: &mut Session) {
        if let Some(branch) = self.branch() {
            self.go_to(branch, session);
        }
    }

    fn leave(&self, session: &mut Session) -> Transition {
        if self.is_home {
            return Transition::Open(Destination::Menu);
        }
        session.cancel(Lane::Analysis);
        Transition::Close
    }

    fn keys_in_line_mode(&self, session: &Session) -> Keymap<AnalysisCommand> {
        let mut keymap = Keymap::new();
        keymap.bind(STEP_BACK, AnalysisCommand::StepBack);
        keymap.bind(STEP_ON, AnalysisCommand::StepOn);
        keymap.bind(READ_BOARD, AnalysisCommand::ReadBoard);
        keymap.bind(MAIN_LINE, AnalysisCommand::MainLine);
        keymap.bind(TIP, AnalysisCommand::BestMoves);
        keymap.bind(PLAY_ON, AnalysisCommand::PlayOn);
        keymap.bind(HELP, AnalysisCommand::Help);
        keymap.bind(QUIT, AnalysisCommand::Quit);
        picker::bind_picking(&mut keymap, AnalysisCommand::Pick, self.line.rules(), session);
        keymap
    }
}

impl Screen for AnalysisBoard {
    type Command = AnalysisCommand;

    fn keymap(&self, session: &Session) -> Keymap<AnalysisCommand> {
        if !session.is_full_screen() {
            return self.keys_in_line_mode(session);
        }
        if self.picker.prompt().is_some() {
            return picker::prompt_keymap(AnalysisCommand::Pick, AnalysisCommand::Quit);
        }
        let rules = self.line.rules();
        let mut keymap = Keymap::new();
        if rules.labels() != Labels::Digit {
            keymap.bind(PROMPT, AnalysisCommand::Pick(PickerCommand::OpenPrompt));
        }
        keymap.bind(CONFIRM, AnalysisCommand::Pick(PickerCommand::Confirm));
        keymap.bind(STEP_BACK, AnalysisCommand::StepBack).offer_if(false);
        keymap.bind(STEP_ON, AnalysisCommand::StepOn).offer_if(false);
        keymap.bind(PLAY_ON, AnalysisCommand::PlayOn);
        keymap.bind(REVIEW, AnalysisCommand::Review);
        keymap.bind(EXPORT, AnalysisCommand::Export);
        keymap.bind(BACK, AnalysisCommand::Back);
        keymap.bind(HELP, AnalysisCommand::Help);
        keymap.bind(QUIT, AnalysisCommand::Quit);
        picker::bind_picking(&mut keymap, AnalysisCommand::Pick, rules, session);
        // Here the arrows step and choose, and do not steer the cursor.
        keymap.bind_arrows(AnalysisCommand::Navigate);
        keymap
    }

    fn handle(&mut self, command: AnalysisCommand, session: &mut Session) -> Transition {
        // A label that is half typed outlasts the arrows, which do not steer the cursor here.
        let keeps_typing = matches!(
            command,
            AnalysisCommand::Pick(_)
                | AnalysisCommand::Navigate(_)
                | AnalysisCommand::Back
                | AnalysisCommand::Help
        );
        if !keeps_typing {
            self.picker.interrupt();
        }
        match command {
            AnalysisCommand::Pick(command) => return self.pick(command, session),
            AnalysisCommand::Navigate(navigation) => self.navigate(navigation, session),
            AnalysisCommand::StepBack => self.step_back(session),
            AnalysisCommand::StepOn => self.step_on(session),
            AnalysisCommand::GoTo(ply) => self.go_to(ply, session),
            AnalysisCommand::BestMoves => {
                self.think(PASS_IN_LINE_MODE, session);
                session.announce(News::Tip);
            }
            AnalysisCommand::ReadBoard => session.announce(News::BoardAsked),
            AnalysisCommand::PlayOn => return self.play_on(session),
            AnalysisCommand::Review => return self.review(),
            AnalysisCommand::Export => session.store(StoreRequest::Export(self.sheet_to_export())),
            AnalysisCommand::Back if self.picker.back_out() => {}
            AnalysisCommand::Back if self.branch().is_none() => return self.leave(session),
            AnalysisCommand::Back | AnalysisCommand::MainLine => self.return_to_main_line(session),
            AnalysisCommand::Help => return Transition::Help,
            AnalysisCommand::Quit => return Transition::Quit,
        }
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.awaited == Some(ticket)
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        let Reply::BestLines(best) = reply else { return Transition::Stay };
        if self.best.is_empty()
            && !self.picker.is_typing()
            && let Some(line) = best.first()
        {
            self.picker.move_cursor_to(line.moves[0]);
        }
        self.best = best;
        let is_proved = self.best.iter().all(|line| line.worth.proved().is_some());
        let is_settled = is_proved || !session.is_full_screen();
        self.passes = if is_settled { Self::PASSES } else { self.passes + 1 };
        self.think(self.passes, session);
        Transition::Stay
    }

    /// Takes up a pass that another analysis board has cut short, for the two share one engine.
    fn uncover(&mut self, session: &mut Session) {
        if self.awaited.is_some_and(|ticket| session.has_dropped(Lane::Analysis, ticket)) {
            self.think(self.passes, session);
        }
    }
}
