//! The cursor, and whatever has been typed of a cell's name.

use std::time::Duration;

use super::command::{Letter, Otherwise, PickerCommand};
use crate::app::keys::{Direction, Navigation, Scroll, Shortcut};
use crate::app::message::Message;
use crate::app::screen::Transition;
use crate::app::session::Session;
use crate::boards::tictactoe::Cell;
use crate::boards::{Position, Refusal, Rules, Spot, ultimate};

/// The longest labels, such as `t20`, have this many characters.
const LONGEST_LABEL: usize = 3;

#[derive(Clone, Debug)]
pub struct Picker {
    rules: Rules,
    cursor: Spot,
    typed: Typed,
    /// With a free choice of small board, the one that the first digit picked.
    chosen_board: Option<usize>,
    /// The cell that the message line refuses, and when it was tried.
    refused: Option<(Spot, Duration)>,
}

/// What has been typed of a label.
#[derive(Clone, Debug, Default)]
enum Typed {
    #[default]
    Nothing,
    /// The last key was a column's letter, so a digit would make it a label.
    Letter(Letter),
    /// The prompt is open, and holds this.
    Label(String),
}

/// What came of a command that was meant for the picker.
pub enum Picked {
    /// The user wants this cell, which may be taken, or not open to play.
    Spot(Spot),
    Nothing(Transition),
}

impl Picked {
    const NOT_YET: Self = Self::Nothing(Transition::Stay);
    const WRONG_INPUT: Self = Self::Nothing(Transition::Say(Message::WrongInput));
}

impl Picker {
    pub(in crate::app) fn new(rules: Rules) -> Self {
        let cursor = rules.centre();
        Self { rules, cursor, typed: Typed::Nothing, chosen_board: None, refused: None }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn cursor(&self) -> Spot {
        self.cursor
    }

    pub fn refused(&self) -> Option<(Spot, Duration)> {
        self.refused
    }

    /// The label being typed, while the prompt is open.
    pub fn prompt(&self) -> Option<&str> {
        match &self.typed {
            Typed::Label(label) => Some(label),
            Typed::Nothing | Typed::Letter(_) => None,
        }
    }

    /// The letter that waits for a row's number, and the shortcut that it would otherwise be.
    /// A letter that moves the cursor has done so already, and does not wait.
    pub fn waiting_letter(&self) -> Option<(char, Option<Shortcut>)> {
        let Typed::Letter(letter) = self.typed else { return None };
        match letter.otherwise {
            Otherwise::Nothing => Some((letter.character, None)),
            Otherwise::Shortcut(shortcut) => Some((letter.character, Some(shortcut))),
            Otherwise::Step(_) => None,
        }
    }

    pub(in crate::app) fn is_typing(&self) -> bool {
        !matches!(self.typed, Typed::Nothing)
    }

    /// The small board whose cells the digits pick. Without one, they pick a small board.
    pub fn board_for_digits(&self, position: &Position) -> Option<usize> {
        match position.open_boards()[..] {
            [only] => Some(only),
            _ => self.chosen_board,
        }
    }

    pub(in crate::app) fn handle(
        &mut self,
        command: PickerCommand,
        position: &Position,
        session: &mut Session,
    ) -> Picked {
        self.refused = None;
        let typed = std::mem::take(&mut self.typed);
        match command {
            PickerCommand::Place(spot) => return Picked::Spot(spot),
            PickerCommand::PlaceNowhere => return Picked::WRONG_INPUT,
            PickerCommand::Digit(digit) => return self.take_digit(digit, position),
            PickerCommand::Confirm => return self.confirm(typed, session),
            PickerCommand::Letter(letter) => return self.take_letter(typed, letter, session),
            PickerCommand::Type(character) => return self.type_on(typed, character, session),
            PickerCommand::Navigate(Navigation::Step(direction)) => self.step(direction),
            PickerCommand::Navigate(Navigation::Scroll(scroll)) => self.scroll(scroll),
            PickerCommand::Erase => self.erase(typed, session),
            PickerCommand::OpenPrompt if position.to_move().is_some() => {
                self.typed = Typed::Label(String::new());
            }
            PickerCommand::OpenPrompt | PickerCommand::ClosePrompt => {}
        }
        Picked::NOT_YET
    }

    /// Forgets what has been typed, since the user has turned to something else.
    pub(in crate::app) fn interrupt(&mut self) {
        self.refused = None;
        self.stop_typing();
    }

    /// Forgets half a cell's name. A refused cell stays marked for as long as its message stays.
    pub(in crate::app) fn stop_typing(&mut self) {
        self.typed = Typed::Nothing;
    }

    /// Takes back half a cell's name, and says whether there was one. Esc does this before it
    /// leaves a screen.
    pub(in crate::app) fn back_out(&mut self) -> bool {
        let had_letter = self.waiting_letter().is_some();
        self.interrupt();
        had_letter || self.chosen_board.take().is_some()
    }

    /// Marks a cell that cannot be played, and says why.
    pub(in crate::app) fn refuse(
        &mut self,
        spot: Spot,
        refusal: Refusal,
        position: &Position,
        session: &Session,
    ) -> Transition {
        self.refused = Some((spot, session.now));
        // That a cell is taken is the plainest reason, whatever else is wrong with it.
        let refusal = if position.mark(spot).is_some() { Refusal::Taken } else { refusal };
        Transition::Say(refusal.into())
    }

    /// Where play is confined to some small boards, brings the cursor into one of them.
    pub(in crate::app) fn follow(&mut self, position: &Position) {
        self.chosen_board = None;
        let Some(board) = self.rules.small_board(self.cursor) else { return };
        if position.open_boards().contains(&board) {
            return;
        }
        let moves = position.legal_moves();
        let is_central = |spot: &&Spot| matches!(self.rules.place(**spot), (1 | 4 | 7, 1 | 4 | 7));
        if let Some(&spot) = moves.iter().find(is_central).or(moves.first()) {
            self.cursor = spot;
        }
    }

    pub(in crate::app) fn move_cursor_to(&mut self, spot: Spot) {
        self.cursor = spot;
    }

    /// Puts the cursor on a cell, and forgets any small board that a digit has picked.
    pub(in crate::app) fn point_at(&mut self, spot: Spot) {
        self.cursor = spot;
        self.chosen_board = None;
    }

    /// The cursor stops at the edge of the board. With stones, row 1 is at the bottom.
    fn step(&mut self, direction: Direction) {
        let (column, row) = self.rules.place(self.cursor);
        let rows = if self.rules.has_stones() { -direction.rows() } else { direction.rows() };
        let column = column.saturating_add_signed(direction.columns());
        let row = row.saturating_add_signed(rows);
        self.point_at(self.rules.spot(column, row).unwrap_or(self.cursor));
    }

    /// A board scrolls, in a small window, by following the cursor.
    fn scroll(&mut self, scroll: Scroll) {
        let (column, row) = self.rules.place(self.cursor);
        let (_, rows) = self.rules.size();
        let last = rows - 1;
        let row = if self.rules.has_stones() {
            last - scroll.of_cursor(last - row, last)
        } else {
            scroll.of_cursor(row, last)
        };
        self.point_at(self.rules.spot(column, row).unwrap_or(self.cursor));
    }

    fn take_digit(&mut self, digit: Cell, position: &Position) -> Picked {
        if self.rules.is_three_by_three() {
            return Picked::Spot(digit.into());
        }
        if !self.rules.is_ultimate() {
            return Picked::WRONG_INPUT;
        }
        match self.board_for_digits(position) {
            Some(board) => Picked::Spot(ultimate::join(board, digit.index())),
            None => self.choose_board(digit.index(), position),
        }
    }

    fn choose_board(&mut self, board: usize, position: &Position) -> Picked {
        let is_in_it = |&spot: &Spot| self.rules.small_board(spot) == Some(board);
        let Some(first) = position.legal_moves().into_iter().find(is_in_it) else {
            return Picked::Nothing(Transition::Say(Message::WrongBoard));
        };
        self.chosen_board = Some(board);
        self.cursor = first;
        Picked::NOT_YET
    }

    fn confirm(&self, typed: Typed, session: &Session) -> Picked {
        match typed {
            Typed::Nothing => Picked::Spot(self.cursor),
            Typed::Letter(letter) => match letter.otherwise {
                Otherwise::Step(_) => Picked::Spot(self.cursor),
                Otherwise::Shortcut(shortcut) => Picked::Nothing(Transition::Run(shortcut)),
                Otherwise::Nothing => Picked::WRONG_INPUT,
            },
            Typed::Label(label) if label.is_empty() => Picked::NOT_YET,
            Typed::Label(label) => match session.settings.naming(self.rules).spot(&label) {
                Some(spot) => Picked::Spot(spot),
                None => Picked::WRONG_INPUT,
            },
        }
    }

    fn take_letter(&mut self, typed: Typed, letter: Letter, session: &mut Session) -> Picked {
        let is_doubled = matches!(typed, Typed::Letter(first) if first == letter);
        match letter.otherwise {
            Otherwise::Shortcut(shortcut) => {
                // The second press counts at any pace. Holding the key gives the command only once.
                session.guard.await_release_or_second_press();
                if is_doubled {
                    return Picked::Nothing(Transition::Run(shortcut));
                }
            }
            Otherwise::Step(direction) => self.step(direction),
            Otherwise::Nothing => {}
        }
        self.typed = Typed::Letter(letter);
        Picked::NOT_YET
    }

    fn type_on(&mut self, typed: Typed, character: char, session: &Session) -> Picked {
        let mut label = match typed {
            Typed::Nothing => return Picked::WRONG_INPUT,
            Typed::Letter(letter) => letter.character.to_string(),
            Typed::Label(label) => label,
        };
        if label.len() >= LONGEST_LABEL {
            self.show_label(label, session);
            return Picked::WRONG_INPUT;
        }
        label.push(character);
        self.show_label(label, session);
        Picked::NOT_YET
    }

    fn erase(&mut self, typed: Typed, session: &Session) {
        if let Typed::Label(mut label) = typed {
            label.pop();
            self.show_label(label, session);
        }
    }

    /// The cursor follows the label as soon as that names a cell.
    fn show_label(&mut self, label: String, session: &Session) {
        if let Some(spot) = session.settings.naming(self.rules).spot(&label) {
            self.cursor = spot;
        }
        self.typed = Typed::Label(label);
    }
}
