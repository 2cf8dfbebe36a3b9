//! The state of the analysis board, and what each command does to it.

use super::command::AnalysisCommand;
use super::comment::CommentDraft;
use super::engine::Engine;
use super::place::Place;
use super::saving::SaveQuestion;
use super::set_up::SetUp;
use crate::app::keys::Keymap;
use crate::app::launch::GameToStart;
use crate::app::message::Message;
use crate::app::news::News;
use crate::app::picker::{Picked, Picker, PickerCommand};
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::Session;
use crate::boards::Position;
use crate::interchange::{Node, NodeId, ScoreSheet, Tree};
use crate::record::{Record, Sides};

#[derive(Clone, Debug)]
pub struct AnalysisBoard {
    pub sheet: ScoreSheet,
    pub place: Place,
    pub picker: Picker,
    pub engine: Engine,
    pub mode: Mode,
    /// Whether it has anything that no file has.
    pub is_changed: bool,
    /// The last node of the game as it was opened. Moves that are tried after it are a variation.
    pub(super) recorded_end: Option<NodeId>,
    /// Whether the last command has asked for a second press to delete.
    pub(super) is_about_to_delete: bool,
    /// Whether the program opened on it, so that there is nothing to go back to.
    is_home: bool,
}

#[derive(Clone, Debug, Default)]
pub enum Mode {
    #[default]
    Study,
    Comment(CommentDraft),
    SetUp(SetUp),
    Save(SaveQuestion),
}

impl AnalysisBoard {
    /// It opens at the end of the main line. The full screen stops at the first fork, to show it.
    pub(in crate::app) fn new(sheet: ScoreSheet, is_home: bool, session: &mut Session) -> Self {
        let main_line = sheet.tree.line_through(Tree::ROOT);
        let end = main_line[main_line.len() - 1];
        let has_moves = main_line.iter().any(|&id| sheet.tree[id].has_move());
        let fork = main_line.into_iter().find(|&id| sheet.tree.branches(id).len() > 1);
        let first = if session.is_full_screen() { fork.unwrap_or(end) } else { end };
        let mut board = Self {
            place: Place::at(&sheet, first),
            picker: Picker::new(sheet.rules),
            sheet,
            engine: Engine::default(),
            mode: Mode::Study,
            is_changed: false,
            recorded_end: has_moves.then_some(end),
            is_about_to_delete: false,
            is_home,
        };
        board.arrive(session);
        board
    }

    /// The position on the board, which may be one that is being set up.
    pub fn position(&self) -> Position {
        match &self.mode {
            Mode::SetUp(set_up) => set_up.position(),
            _ => self.place.line.position.clone(),
        }
    }

    pub fn node(&self) -> &Node {
        &self.sheet.tree[self.place.node()]
    }

    fn study(&mut self, command: AnalysisCommand, session: &mut Session) -> Transition {
        match command {
            AnalysisCommand::Navigate(navigation) => self.navigate(navigation, session),
            AnalysisCommand::StepBack => self.step_back(session),
            AnalysisCommand::StepOn => self.step_on(session),
            AnalysisCommand::GoTo(node) => self.go_to(node, session),
            AnalysisCommand::Sidestep(step) => return self.sidestep(step, session),
            AnalysisCommand::MainLine => self.return_to_main_line(session),
            AnalysisCommand::Promote => return self.promote(session),
            AnalysisCommand::BestMoves => {
                self.engine.think_once(&self.place.line.position, session);
                session.announce(News::Tip);
            }
            AnalysisCommand::Solve => return self.solve(session),
            AnalysisCommand::PlayOn => return self.play_on(session),
            AnalysisCommand::Review => return self.review(),
            AnalysisCommand::BeginComment => self.begin_comment(session),
            AnalysisCommand::BeginSetUp => return self.begin_set_up(session),
            AnalysisCommand::Save => return self.save(session),
            _ => {}
        }
        Transition::Stay
    }

    fn pick(&mut self, command: PickerCommand, session: &mut Session) -> Transition {
        // The cursor follows the best move, so a held Enter would play the game out.
        if command == PickerCommand::Confirm {
            session.guard.await_release_or_second_press();
        }
        match self.picker.handle(command, &self.position(), session) {
            Picked::Spot(spot) => self.take(spot, session),
            Picked::Nothing(transition) => transition,
        }
    }

    fn solve(&mut self, session: &mut Session) -> Transition {
        if self.place.line.position.to_move().is_none() {
            return Transition::Say(Message::StepBackFirst);
        }
        self.engine.solve(&self.place.line.position, session);
        session.announce(News::Values);
        Transition::Stay
    }

    fn play_on(&self, session: &Session) -> Transition {
        let Some(user) = self.place.line.position.to_move() else {
            return Transition::Say(Message::StepBackFirst);
        };
        let sides = Sides::against_machine(session.level_on(self.sheet.rules), user);
        let game = self.place.line.game_to_here();
        let ply = game.moves().len();
        Transition::Play(GameToStart::Retry { record: Record::unsaved(game, sides), ply })
    }

    /// It is the whole line that is reviewed, wherever one is in it.
    fn review(&self) -> Transition {
        let record = if self.place.in_main_line == self.place.nodes.len() {
            self.sheet.record()
        } else {
            Record::unsaved(self.sheet.replay(&self.place.nodes).game, Sides::TWO_PEOPLE)
        };
        if record.game.moves().is_empty() {
            return Transition::Say(Message::NothingToReview);
        }
        Transition::Open(Destination::Review(record))
    }

    fn back(&mut self, session: &mut Session) -> Transition {
        if self.picker.back_out() {
            return Transition::Stay;
        }
        match self.mode {
            Mode::SetUp(_) | Mode::Comment(_) => self.keep_draft(session),
            Mode::Save(_) => self.change_mode(Mode::Study, session),
            Mode::Study if self.place.is_in_variation() => self.return_to_main_line(session),
            Mode::Study if self.is_home => return Transition::Open(Destination::Menu),
            Mode::Study if self.is_changed => return self.ask_before(Transition::Close, session),
            Mode::Study => {
                self.engine.stop(session);
                return Transition::Close;
            }
        }
        Transition::Stay
    }

    pub(super) fn change_mode(&mut self, mode: Mode, session: &mut Session) {
        self.mode = mode;
        session.announce(News::Mode);
    }

    /// A second Ctrl-C does not wait for an answer. A copy is then saved, as at any sudden end.
    fn quit(&self, session: &mut Session) -> Transition {
        if matches!(self.mode, Mode::Save(_)) {
            session.quit();
            return Transition::Stay;
        }
        Transition::Quit
    }
}

impl Screen for AnalysisBoard {
    type Command = AnalysisCommand;

    fn keymap(&self, session: &Session) -> Keymap<AnalysisCommand> {
        self.keys(session)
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
        let is_deletion_confirmed = std::mem::take(&mut self.is_about_to_delete);
        match (command, &mut self.mode) {
            (AnalysisCommand::Back, _) => return self.back(session),
            (AnalysisCommand::Help, _) => return Transition::Help,
            (AnalysisCommand::Quit, _) => return self.quit(session),
            (AnalysisCommand::ReadBoard, _) => session.announce(News::BoardAsked),
            (AnalysisCommand::Pick(own), Mode::Study | Mode::SetUp(_)) => {
                return self.pick(own, session);
            }
            (AnalysisCommand::Comment(own), _) => self.edit_comment(own, session),
            (AnalysisCommand::SetUp(own), Mode::SetUp(set_up)) => {
                set_up.handle(own);
                session.announce(News::Mode);
            }
            (AnalysisCommand::Navigate(navigation), Mode::Save(question)) => {
                question.navigate(navigation)
            }
            (AnalysisCommand::Answer(answer), _) => return self.take_answer(answer, session),
            (AnalysisCommand::Delete, Mode::Study) => {
                return self.delete(is_deletion_confirmed, session);
            }
            (_, Mode::Study) => return self.study(command, session),
            // A click can be meant for a mode that has ended since the last frame.
            _ => {}
        }
        Transition::Stay
    }

    fn type_text(&mut self, character: char) {
        if let Mode::Comment(draft) = &mut self.mode {
            draft.insert(character);
        }
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.engine.awaits(ticket)
            || matches!(&self.mode, Mode::Save(question) if question.awaited == Some(ticket))
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        if let Reply::Saved { is_saved } = reply {
            return self.end_saving(is_saved, session);
        }
        let is_first = self.engine.best.is_empty() && self.chosen_branch().is_none();
        let is_news = is_first || matches!(reply, Reply::Solved(_));
        self.engine.receive(reply, &self.place.line.position, session);
        if is_news
            && !self.picker.is_typing()
            && let Some(spot) = self.engine.choice()
        {
            self.picker.move_cursor_to(spot);
        }
        Transition::Stay
    }

    fn uncover(&mut self, session: &mut Session) {
        self.engine.resume(&self.place.line.position, session);
    }
}
