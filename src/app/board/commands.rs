//! The board's keys, and what each command and reply does.

use super::state::{BoardScreen, Turn};
use crate::app::command::Command;
use crate::app::key::Key::{Backspace, Char, Enter, Interrupt};
use crate::app::keymap::{
    BACK, Binding, CONFIRM, HELP, Keymap, MENU, NEW_GAME, QUIT, TIP, Typing, UNDO, bind,
};
use crate::app::launch::FrontEnd;
use crate::app::message::Message;
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::Session;
use crate::tictactoe::rules::Labels;

const REDO: Binding = bind(&[Char('r')], Command::Redo);
const VALUES: Binding = bind(&[Char('v')], Command::Values);

const WITH_LABELS: &[Binding] = &[
    bind(&[Char('/')], Command::Prompt),
    CONFIRM,
    UNDO,
    REDO,
    TIP,
    VALUES,
    bind(&[Char('e')], Command::Review),
    NEW_GAME,
    bind(&[Char('i')], Command::ToggleKeys),
    MENU,
    HELP,
    QUIT,
];
const WITH_DIGITS: &[Binding] = WITH_LABELS.split_at(1).1;
/// `q` is a column's letter here.
const PROMPT: &[Binding] = &[
    bind(&[Enter], Command::Confirm),
    bind(&[Backspace], Command::Erase),
    BACK,
    bind(&[Interrupt], Command::Quit),
];
const DESCRIBED: &[Binding] =
    &[bind(&[Char('b')], Command::Board), TIP, VALUES, UNDO, REDO, HELP, QUIT];

impl Screen for BoardScreen {
    fn keymap(&self, session: &Session) -> Keymap {
        let has_digits = self.rules().labels() == Labels::Digit;
        let cells = Typing::Cells(session.settings.keys);
        // In line mode a move on a larger board is a whole label.
        let in_line_mode = if has_digits { cells } else { Typing::Nothing };
        match session.front_end {
            FrontEnd::Line => Keymap::without_arrows(&[QUIT]).typing(in_line_mode),
            FrontEnd::Described => Keymap::without_arrows(DESCRIBED).typing(in_line_mode),
            _ if self.prompt.is_some() => Keymap::without_arrows(PROMPT).typing(Typing::Label),
            _ if has_digits => Keymap::with_arrows(WITH_DIGITS).typing(cells),
            _ => Keymap::with_arrows(WITH_LABELS).typing(cells),
        }
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        if let Some(label) = self.prompt.take() {
            return self.handle_in_prompt(label, command, session);
        }
        match command {
            Command::Place(spot) => return self.place(spot, session),
            Command::PlaceNowhere => return Transition::Say(Message::WrongInput),
            Command::Digit(digit) => return self.digit(digit, session),
            Command::Confirm => return self.place(self.cursor, session),
            Command::Move(direction) => self.move_cursor(direction),
            Command::Prompt => self.prompt = (!self.turn.is_over()).then(String::new),
            Command::Menu if self.chosen_board.is_some() => self.chosen_board = None,
            Command::Menu => return Transition::Open(Destination::Menu),
            Command::ToggleKeys => session.shows_keys = !session.shows_keys,
            Command::Undo => return self.undo(session),
            Command::Redo => return self.redo(session),
            Command::Tip | Command::Values if self.turn.is_over() => {
                return Transition::Say(Message::GameIsOver);
            }
            Command::Tip => {
                self.coach.wants_tip = true;
                self.note_help(session);
                self.consult_coach(session);
                self.point_at_tip();
            }
            Command::Values => {
                // Read aloud, the values are told once, and so are never switched off by their key.
                self.coach.wants_values =
                    !self.coach.wants_values || session.front_end != FrontEnd::FullScreen;
                self.note_help(session);
                self.consult_coach(session);
            }
            Command::Review if self.board.moves().is_empty() => {
                return Transition::Say(Message::NothingToReview);
            }
            Command::Review => {
                self.note_help(session);
                return Transition::Open(Destination::Review(self.record()));
            }
            _ => {}
        }
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        matches!(self.turn, Turn::Machine(_, awaited) if awaited == ticket)
            || self.coach.awaited == Some(ticket)
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        match reply {
            Reply::Move(spot) if self.board.play(spot).is_ok() => {
                self.pass_turn(session);
                return self.play_typed_moves(session);
            }
            Reply::Analysis(analysis) => {
                (self.coach.analysis, self.coach.awaited) = (Some(analysis), None);
                self.point_at_tip();
            }
            _ => {}
        }
        Transition::Stay
    }
}

impl BoardScreen {
    /// Enter then takes the tip. On a larger board its cell could otherwise be out of sight.
    fn point_at_tip(&mut self) {
        self.cursor = self.coach.tip().map_or(self.cursor, |analysis| analysis.tip.spot);
    }
}
