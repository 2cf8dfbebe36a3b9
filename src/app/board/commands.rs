//! The board's keys, and what each command and reply does.

use std::time::Duration;

use super::state::{BoardScreen, Turn};
use crate::app::command::Command;
use crate::app::key::Key::{Backspace, Char, Enter, Interrupt};
use crate::app::keymap::{
    BACK, Binding, CONFIRM, HELP, Keymap, MENU, NEW_GAME, QUIT, TIP, Typing, UNDO, bind,
};
use crate::app::launch::{FrontEnd, Opening};
use crate::app::message::Message;
use crate::app::query::{Reply, Ticket};
use crate::app::repeat::Press;
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::Session;
use crate::tictactoe::rules::Labels;

/// A held key starts to repeat within the first of these, and then repeats within the second.
const REPEAT_DELAY: Duration = Duration::from_millis(700);
const REPEAT_INTERVAL: Duration = Duration::from_millis(200);

const REVIEW: Binding = bind(&[Char('e')], Command::Review);
const NUMBERS: Binding = bind(&[Char('i')], Command::ToggleKeys);
const REDO: Binding = bind(&[Char('r')], Command::Redo);
const VALUES: Binding = bind(&[Char('v')], Command::Values);

const WHEN_DEAD: &[Binding] = &[
    bind(&[Char('=')], Command::Draw),
    bind(&[Char('/')], Command::Prompt),
    CONFIRM,
    UNDO,
    REDO,
    TIP,
    VALUES,
    REVIEW,
    NEW_GAME,
    NUMBERS,
    MENU,
    HELP,
    QUIT,
];
const WITH_LABELS: &[Binding] = WHEN_DEAD.split_at(1).1;
const WITH_DIGITS: &[Binding] = WITH_LABELS.split_at(1).1;
const WHEN_OVER: &[Binding] = &[
    bind(CONFIRM.keys, Command::PlayAgain),
    REVIEW,
    UNDO,
    REDO,
    TIP,
    VALUES,
    NEW_GAME,
    NUMBERS,
    MENU,
    HELP,
    QUIT,
];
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
            _ if self.turn.is_over() => Keymap::with_arrows(WHEN_OVER).typing(cells),
            _ if has_digits => Keymap::with_arrows(WITH_DIGITS).typing(cells),
            _ => Keymap::with_arrows(if self.is_dead { WHEN_DEAD } else { WITH_LABELS }).typing(
                match self.rules().labels() {
                    Labels::Coordinates => Typing::Coordinates { columns: self.rules().size().0 },
                    Labels::Digit | Labels::TwoDigits => cells,
                },
            ),
        }
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        // Where the cursor or the open board follows the play, a held key would play on.
        self.awaits_release &= match (command, self.rules().labels()) {
            (Command::Confirm, _) => session.press != Press::Fresh,
            (Command::Digit(_), Labels::TwoDigits) => session.press == Press::Held,
            _ => false,
        };
        if self.awaits_release {
            self.confirmed_at = Some(session.now);
            return Transition::Stay;
        }
        let is_repeat = self.is_enter_repeating(session.now);
        let is_enter = matches!(command, Command::Confirm | Command::PlayAgain);
        (self.confirmed_at, self.refused) = (is_enter.then_some(session.now), None);
        if let Some(label) = self.prompt.take() {
            return self.handle_in_prompt(label, command, session);
        }
        if let Some(transition) = self.handle_letter(command, self.keymap(session), session) {
            return transition;
        }
        match command {
            Command::Place(spot) => return self.place(spot, session),
            Command::PlaceNowhere => return Transition::Say(Message::WrongInput),
            Command::Digit(digit) => return self.digit(digit, session),
            Command::Confirm => return self.place(self.cursor, session),
            Command::PlayAgain if !is_repeat => return Transition::Play(Opening::Board),
            Command::Move(direction) => self.move_cursor(direction),
            Command::Scroll(scroll) => self.scroll_cursor(scroll),
            Command::Draw if self.is_dead => self.end_in_draw(session),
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
            Reply::Move(spot) if self.play(spot, session).is_ok() => {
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
    /// Whether an Enter now would be the key that ended the game, held or pressed twice.
    fn is_enter_repeating(&self, now: Duration) -> bool {
        self.confirmed_at.is_some_and(|pressed| {
            now < pressed + REPEAT_INTERVAL
                || self.moved_at.is_some_and(|ended| now < ended + REPEAT_DELAY)
        })
    }

    /// Enter then takes the tip. On a larger board its cell could otherwise be out of sight.
    fn point_at_tip(&mut self) {
        self.cursor = self.coach.tip().map_or(self.cursor, |analysis| analysis.tip.spot);
    }
}
