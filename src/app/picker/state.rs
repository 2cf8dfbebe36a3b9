//! Picking a cell by the cursor, a click or digits.

use std::time::Duration;

use crate::app::command::Command;
use crate::app::key::Direction;
use crate::app::key::Key::{Backspace, Enter, Interrupt};
use crate::app::keymap::{BACK, Binding, Keymap, Typing, bind};
use crate::app::launch::FrontEnd;
use crate::app::message::Message;
use crate::app::screen::Transition;
use crate::app::scroll::Scroll;
use crate::app::session::Session;
use crate::boards::rules::Labels;
use crate::boards::tictactoe::Cell;
use crate::boards::{Position, Rules, Spot, ultimate};

/// `q` is a column's letter here.
const IN_PROMPT: &[Binding] = &[
    bind(&[Enter], Command::Confirm),
    bind(&[Backspace], Command::Erase),
    BACK,
    bind(&[Interrupt], Command::Quit),
];

#[derive(Clone, Debug)]
pub struct Picker {
    pub rules: Rules,
    pub cursor: Spot,
    /// The label being typed, while the prompt is open.
    pub prompt: Option<String>,
    /// The last key, if it was a column's letter, so that a digit would make it a label.
    pub letter: Option<char>,
    /// The cell that the message line refuses, and when it was tried.
    pub refused: Option<(Spot, Duration)>,
    /// With a free choice of small board, the one that the first digit picked.
    pub(super) chosen_board: Option<usize>,
}

/// What came of a command that was meant for the picker.
pub enum Picked {
    /// It may be taken, or not open to play.
    Spot(Spot),
    Nothing(Transition),
}

impl Picked {
    pub(super) const NOT_YET: Self = Self::Nothing(Transition::Stay);
    pub(super) const WRONG_INPUT: Self = Self::Nothing(Transition::Say(Message::WrongInput));
}

impl Picker {
    pub(in crate::app) fn new(rules: Rules) -> Self {
        let cursor = rules.centre();
        Self { rules, cursor, prompt: None, letter: None, refused: None, chosen_board: None }
    }

    /// A screen's bindings, with the keys that pick a cell.
    pub(in crate::app) fn keymap(&self, bindings: &'static [Binding], session: &Session) -> Keymap {
        let cells = Typing::Cells(session.settings.keys);
        match (session.front_end, self.rules.labels()) {
            (FrontEnd::FullScreen, _) if self.prompt.is_some() => {
                Keymap::without_arrows(IN_PROMPT).typing(Typing::Label)
            }
            (FrontEnd::FullScreen, Labels::Coordinates) => Keymap::with_arrows(bindings)
                .typing(Typing::Coordinates { columns: self.rules.size().0 }),
            (FrontEnd::FullScreen, _) => Keymap::with_arrows(bindings).typing(cells),
            (_, Labels::Digit) => Keymap::without_arrows(bindings).typing(cells),
            // In line mode a move on a larger board is a whole label.
            _ => Keymap::without_arrows(bindings),
        }
    }

    /// `None` leaves the command to the screen.
    pub(in crate::app) fn handle(
        &mut self,
        command: Command,
        position: &Position,
        keymap: Keymap,
        session: &Session,
    ) -> Option<Picked> {
        self.refused = None;
        if let Some(label) = self.prompt.take() {
            return Some(self.handle_in_prompt(label, command, session));
        }
        if let Some(picked) = self.handle_letter(command, keymap, session) {
            return Some(picked);
        }
        match command {
            Command::Place(spot) => return Some(Picked::Spot(spot)),
            Command::PlaceNowhere => return Some(Picked::WRONG_INPUT),
            Command::Digit(digit) => return Some(self.digit(digit, position)),
            Command::Confirm => return Some(Picked::Spot(self.cursor)),
            Command::Move(direction) => self.move_cursor(direction),
            Command::Scroll(scroll) => self.scroll_cursor(scroll),
            Command::Prompt => self.prompt = position.to_move().map(|_| String::new()),
            Command::Menu | Command::Back if self.chosen_board.is_some() => {
                self.chosen_board = None
            }
            _ => return None,
        }
        Some(Picked::NOT_YET)
    }

    pub(in crate::app) fn refuse(
        &mut self,
        spot: Spot,
        message: Message,
        session: &Session,
    ) -> Transition {
        self.refused = Some((spot, session.now));
        Transition::Say(message)
    }

    /// The small board whose cells the digits pick. Without one, they pick a small board.
    pub fn board_for_digits(&self, position: &Position) -> Option<usize> {
        match position.open_boards()[..] {
            [only] => Some(only),
            _ => self.chosen_board,
        }
    }

    /// Where play is confined to some small boards, brings the cursor into one of them.
    pub(in crate::app) fn follow(&mut self, position: &Position) {
        self.chosen_board = None;
        let is_astray = |board| !position.open_boards().contains(&board);
        if self.rules.small_board(self.cursor).is_some_and(is_astray) {
            let moves = position.legal_moves();
            let is_central = |spot: &&_| matches!(self.rules.place(**spot), (1 | 4 | 7, 1 | 4 | 7));
            self.cursor = *moves.iter().find(is_central).or(moves.first()).unwrap_or(&self.cursor);
        }
    }

    /// Puts the cursor on a cell, and forgets any small board that a digit has picked.
    pub(in crate::app) fn point_at(&mut self, spot: Spot) {
        (self.cursor, self.chosen_board) = (spot, None);
    }

    /// The cursor stops at the edge of the board. With stones, row 1 is at the bottom.
    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let (column, row) = self.rules.place(self.cursor);
        let down = direction.rows() * if self.rules.has_stones() { -1 } else { 1 };
        let beside = self.rules.spot(
            column.saturating_add_signed(direction.columns()),
            row.saturating_add_signed(down),
        );
        self.point_at(beside.unwrap_or(self.cursor));
    }

    /// A board scrolls, in a small window, by following the cursor.
    fn scroll_cursor(&mut self, scroll: Scroll) {
        let (rules, (column, row)) = (self.rules, self.rules.place(self.cursor));
        let last = rules.size().1 - 1;
        let as_drawn = |row| if rules.has_stones() { last - row } else { row };
        let spot = rules.spot(column, as_drawn(scroll.of_cursor(as_drawn(row), last)));
        self.point_at(spot.unwrap_or(self.cursor));
    }

    fn digit(&mut self, digit: Cell, position: &Position) -> Picked {
        match (self.rules.labels(), self.board_for_digits(position)) {
            (Labels::Digit, _) => Picked::Spot(digit.into()),
            (Labels::Coordinates, _) => Picked::WRONG_INPUT,
            (Labels::TwoDigits, Some(board)) => Picked::Spot(ultimate::join(board, digit.index())),
            (Labels::TwoDigits, None) => {
                let is_in_it = |&spot: &Spot| self.rules.small_board(spot) == Some(digit.index());
                let Some(first) = position.legal_moves().into_iter().find(is_in_it) else {
                    return Picked::Nothing(Transition::Say(Message::WrongBoard));
                };
                (self.chosen_board, self.cursor) = (Some(digit.index()), first);
                Picked::NOT_YET
            }
        }
    }
}
