//! What every screen with a board to play on shows of the ways to pick a cell.

use ratatui::layout::Rect;
use ratatui::style::{Styled, Stylize};
use ratatui::text::Line;

use super::board::{BoardPicture, Lattice};
use super::canvas::Canvas;
use super::help::{self, KeyRow, MainKey};
use crate::app::{Command, Message, Picker, PickerCommand, Session, Shortcut};
use crate::boards::rules::Labels;
use crate::boards::{Position, Spot};
use crate::text::{Msg, width};

/// The columns kept for a label and the caret, so that the prompt stays still as one is typed.
const LABEL_WIDTH: usize = 4;
/// One character is a small target for the mouse, so the gap after it counts too.
const LEAST_TARGET_WIDTH: u16 = 2;

/// Makes a command of the picker into one for the screen that holds it.
pub type Pick = fn(PickerCommand) -> Command;

/// What a click on a cell does.
pub fn placing(pick: Pick, spot: Spot) -> Command {
    pick(PickerCommand::Place(spot))
}

pub fn make_cells_clickable(canvas: &mut Canvas, lattice: Lattice, pick: Pick) {
    for (spot, cell) in lattice.cells() {
        let target = Rect { width: cell.width.max(LEAST_TARGET_WIDTH), ..cell };
        canvas.clickable(target, placing(pick, spot));
    }
}

impl Picker {
    /// The picture with the cursor and the mouse pointer on it. A refused cell is shown for as
    /// long as the message about it is.
    pub(super) fn shown_on<'a>(
        &self,
        picture: BoardPicture<'a>,
        canvas: &Canvas,
        has_message: bool,
        pick: Pick,
    ) -> BoardPicture<'a> {
        let is_in_play = picture.position.to_move().is_some();
        BoardPicture {
            refused: if has_message { self.refused() } else { None },
            cursor: is_in_play.then(|| self.cursor()),
            pointer: self.pointed_cell(canvas, pick),
            board_for_digits: self.board_for_digits(picture.position),
            ..picture
        }
    }

    fn pointed_cell(&self, canvas: &Canvas, pick: Pick) -> Option<Spot> {
        let pointed = canvas.pointed?;
        self.rules().spots().find(|&spot| placing(pick, spot) == pointed)
    }

    /// The help's rows on typing a cell, on clicking one, and on moving the cursor.
    pub(super) fn help_rows(&self, canvas: &Canvas, session: &Session) -> Vec<KeyRow> {
        let mut rows = self.help_rows_without_arrows(canvas, session);
        rows.push((help::moving_keys(canvas), canvas.text.say(Msg::HelpMove)));
        rows
    }

    pub(super) fn help_rows_without_arrows(
        &self,
        canvas: &Canvas,
        session: &Session,
    ) -> Vec<KeyRow> {
        let text = canvas.text;
        let rules = self.rules();
        let typing = match rules.labels() {
            Labels::Digit => (session.settings.keys.range(), text.say(Msg::HelpCell)),
            Labels::TwoDigits => (session.settings.keys.range(), text.say(Msg::HelpUltimateDigits)),
            Labels::Coordinates => {
                let example = session.settings.naming(rules).of(rules.centre());
                (format!("{example} Enter"), text.say(Msg::HelpLabel))
            }
        };
        let clicking = (text.say(Msg::KeyClick), text.say(Msg::HelpClick));
        vec![typing, clicking]
    }

    /// What the status bar says while a label is being typed.
    pub(super) fn status(&self, canvas: &Canvas, session: &Session) -> Option<Line<'static>> {
        let label = match (self.waiting_letter(), self.prompt()) {
            (Some((letter, Some(shortcut))), _) => {
                return Some(letter_or_command(canvas, letter, shortcut).bold().into());
            }
            (_, Some(typed)) => typed.to_owned(),
            (Some((letter, None)), None) => letter.to_string(),
            (None, None) => return None,
        };
        let range = session.settings.naming(self.rules()).range();
        let question = canvas.text.fill(Msg::Prompt, [("range", range.into())]);
        let caret_width = LABEL_WIDTH - label.len();
        let caret = format!("{:<caret_width$}", "_").set_style(canvas.theme.accent);
        Some(Line::from_iter([question.into(), format!(" {label}").bold(), caret]))
    }

    /// A sentence to follow a message about a cell that could not be picked.
    pub(super) fn explain(
        &self,
        message: &Message,
        position: &Position,
        canvas: &Canvas,
        session: &Session,
    ) -> Option<String> {
        let text = canvas.text;
        let naming = session.settings.naming(self.rules());
        match message {
            Message::WrongPosition => {
                let (spot, _) = self.refused()?;
                Some(text.fill(Msg::CellIsTaken, [("cell", naming.of(spot).into())]))
            }
            Message::WrongBoard => text.open_boards(position, naming.keys),
            Message::WrongInput if self.prompt().is_some() => Some(text.say(Msg::EscGoesBack)),
            Message::WrongInput => {
                Some(text.fill(Msg::CellsAre, [("range", naming.range().into())]))
            }
            _ => None,
        }
    }

    pub(super) fn main_keys(&self, canvas: &Canvas, session: &Session) -> Vec<MainKey> {
        let mut keys = vec![self.keys_that_play(canvas, session)];
        if self.prompt().is_none() {
            keys.push(help::arrows(canvas, Msg::BarChoose));
        }
        keys
    }

    /// The key bar's entry for making a move.
    pub(super) fn keys_that_play(&self, canvas: &Canvas, session: &Session) -> MainKey {
        let has_coordinates = matches!(self.rules().labels(), Labels::Coordinates);
        if has_coordinates || self.prompt().is_some() {
            help::enter(canvas, Msg::BarPlay)
        } else {
            [session.settings.keys.range(), canvas.text.say(Msg::BarPlay)]
        }
    }
}

/// Says that a letter may begin a label or be a shortcut, in fewer words if the window is narrow.
fn letter_or_command(canvas: &Canvas, letter: char, shortcut: Shortcut) -> String {
    let text = canvas.text;
    let command = text.shortcut(Msg::BarCommand, shortcut);
    let blanks = [("letter", letter.to_string().into()), ("command", command.into())];
    let in_full = text.fill(Msg::LetterOrCommand, blanks.clone());
    if width(&in_full) <= canvas.buffer.area.width {
        in_full
    } else {
        text.fill(Msg::ShortLetterOrCommand, blanks)
    }
}
