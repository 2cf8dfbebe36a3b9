//! The keys of the analysis board, in each of its modes.

use super::board::{AnalysisBoard, Mode};
use super::command::AnalysisCommand;
use super::comment::CommentCommand;
use super::saving::{Answer, SaveQuestion};
use super::set_up::SetUpCommand;
use crate::app::keys::Key::{BackTab, Backspace, Char, ClearLine, Esc, Tab};
use crate::app::keys::shortcut::{
    BACK, CONFIRM, DELETE, ERASE, EXPORT, HELP, INTERRUPT, LEAVE, PLAY_ON, PROMPT, QUIT,
    READ_BOARD, REDO, REVIEW, SUBMIT, TIP, UNDO,
};
use crate::app::keys::{Keymap, Shortcut};
use crate::app::picker::{self, PickerCommand};
use crate::app::session::Session;
use crate::boards::rules::Labels;

const STEP_BACK: Shortcut = UNDO.on(&[Char('<'), Char(','), Char('u'), Backspace]);
const STEP_ON: Shortcut = REDO.on(&[Char('>'), Char('.'), Char('r')]);
const MAIN_LINE: Shortcut = BACK.on(&[Char('m')]);
const NEXT_VARIATION: Shortcut = Shortcut::new("variation", &[Tab, Char('v')]).in_bar(3);
const PREVIOUS_VARIATION: Shortcut = Shortcut::new("previous-variation", &[BackTab]);
const PROMOTE: Shortcut = Shortcut::new("promote", &[Char('^')]).in_bar(2);
const COMMENT: Shortcut = Shortcut::new("comment", &[Char('c')]).in_bar(1);
const SET_UP: Shortcut = Shortcut::new("set-up", &[Char('s')]).in_bar(1);
const SOLVE: Shortcut = Shortcut::new("solve", &[Char('=')]).in_bar(0);
const SAVE: Shortcut = Shortcut::new("save", EXPORT.keys).in_bar(4);
const COLOUR: Shortcut = Shortcut::new("colour", &[Tab, Char('c')]).in_bar(5);
const MOVER: Shortcut = Shortcut::new("mover", &[Char('t')]).in_bar(4);
const CLEAR: Shortcut = Shortcut::new("clear-board", DELETE.keys).in_bar(2);
const DONE: Shortcut = Shortcut::new("done", &[Esc, Char('s')]).in_bar(6);

impl Answer {
    /// The keys are not those of the commands that raise the question, so none is given by mistake.
    pub fn key(self) -> char {
        match self {
            Self::Copy => 'y',
            Self::Overwrite => 'o',
            Self::Discard => 'n',
        }
    }
}

impl AnalysisBoard {
    pub(super) fn keys(&self, session: &Session) -> Keymap<AnalysisCommand> {
        let mut keymap = match &self.mode {
            Mode::Comment(_) => return keys_of_comment(),
            Mode::Save(question) => return keys_of_question(question, session),
            _ if self.picker.prompt().is_some() => {
                return picker::prompt_keymap(AnalysisCommand::Pick, AnalysisCommand::Quit);
            }
            Mode::SetUp(_) => self.keys_of_set_up(session),
            Mode::Study => self.keys_of_study(session),
        };
        keymap.bind(HELP, AnalysisCommand::Help);
        keymap.bind(QUIT, AnalysisCommand::Quit);
        picker::bind_picking(&mut keymap, AnalysisCommand::Pick, self.sheet.rules, session);
        if matches!(self.mode, Mode::Study) && session.is_full_screen() {
            // Here the arrows step and choose, and do not steer the cursor.
            keymap.bind_arrows(AnalysisCommand::Navigate);
        }
        keymap
    }

    fn keys_that_pick(&self, session: &Session) -> Keymap<AnalysisCommand> {
        let mut keymap = Keymap::new();
        if !session.is_full_screen() {
            keymap.bind(READ_BOARD, AnalysisCommand::ReadBoard);
            return keymap;
        }
        if self.sheet.rules.labels() != Labels::Digit {
            keymap.bind(PROMPT, AnalysisCommand::Pick(PickerCommand::OpenPrompt)).offer_if(false);
        }
        keymap.bind(CONFIRM, AnalysisCommand::Pick(PickerCommand::Confirm));
        keymap
    }

    fn keys_of_study(&self, session: &Session) -> Keymap<AnalysisCommand> {
        let is_in_variation = self.place.is_in_variation();
        let has_others = self.place.other_variation(&self.sheet.tree, 1).is_some();
        let mut keymap = self.keys_that_pick(session);
        keymap.bind(STEP_BACK, AnalysisCommand::StepBack).offer_if(false);
        keymap.bind(STEP_ON, AnalysisCommand::StepOn).offer_if(false);
        keymap.bind(NEXT_VARIATION, AnalysisCommand::Sidestep(1)).offer_if(has_others);
        keymap.bind(PREVIOUS_VARIATION, AnalysisCommand::Sidestep(-1)).explain_if(false);
        keymap.bind(PROMOTE, AnalysisCommand::Promote).offer_if(is_in_variation);
        keymap.bind(DELETE, AnalysisCommand::Delete).offer_if(is_in_variation);
        keymap.bind(COMMENT, AnalysisCommand::BeginComment);
        if !self.sheet.rules.is_ultimate() {
            let is_at_start = self.place.nodes.len() == 1;
            keymap.bind(
                if is_at_start { SET_UP.in_bar(4) } else { SET_UP },
                AnalysisCommand::BeginSetUp,
            );
        }
        keymap.bind(SOLVE, AnalysisCommand::Solve);
        keymap.bind(PLAY_ON, AnalysisCommand::PlayOn).offer_if(!is_in_variation);
        keymap.bind(REVIEW, AnalysisCommand::Review).offer_if(!is_in_variation);
        keymap.bind(SAVE, AnalysisCommand::Save).offer_if(self.is_changed);
        if session.is_full_screen() {
            keymap.bind(BACK, AnalysisCommand::Back);
        } else {
            keymap.bind(MAIN_LINE, AnalysisCommand::MainLine);
            keymap.bind(TIP, AnalysisCommand::BestMoves);
        }
        keymap
    }

    fn keys_of_set_up(&self, session: &Session) -> Keymap<AnalysisCommand> {
        let mut keymap = self.keys_that_pick(session);
        keymap.bind(COLOUR, AnalysisCommand::SetUp(SetUpCommand::OtherColour));
        keymap.bind(MOVER, AnalysisCommand::SetUp(SetUpCommand::OtherMover));
        keymap.bind(CLEAR, AnalysisCommand::SetUp(SetUpCommand::Clear));
        keymap.bind(DONE, AnalysisCommand::Back);
        keymap
    }
}

fn keys_of_comment() -> Keymap<AnalysisCommand> {
    let mut keymap = Keymap::with_arrows(CommentCommand::MoveCaret);
    keymap.takes_text = true;
    keymap.bind(SUBMIT, CommentCommand::Keep);
    keymap.bind(DELETE.on(&[ClearLine]), CommentCommand::Clear);
    keymap.bind(ERASE, CommentCommand::Erase);
    let mut keymap = keymap.map(AnalysisCommand::Comment);
    keymap.bind(BACK, AnalysisCommand::Back);
    keymap.bind(INTERRUPT, AnalysisCommand::Quit);
    keymap
}

fn keys_of_question(question: &SaveQuestion, session: &Session) -> Keymap<AnalysisCommand> {
    let mut keymap = Keymap::with_arrows(AnalysisCommand::Navigate);
    keymap.bind(CONFIRM, AnalysisCommand::Answer(question.answer()));
    keymap.bind(if session.is_full_screen() { BACK } else { LEAVE }, AnalysisCommand::Back);
    keymap.bind(INTERRUPT, AnalysisCommand::Quit).offer_if(false);
    for &answer in &question.answers {
        keymap.bind_typed(answer.key(), AnalysisCommand::Answer(answer));
    }
    keymap
}
