//! What every screen with a board to play on shows of the ways to pick a cell.

use ratatui::layout::Rect;
use ratatui::style::{Styled, Stylize};
use ratatui::text::Line;

use super::board::{BoardPicture, Lattice};
use super::canvas::Canvas;
use super::help;
use crate::app::{Command, Message, Picker, PickerCommand, Session};
use crate::boards::rules::Labels;
use crate::boards::{Position, Spot};
use crate::text::{Msg, width};

/// Makes a command of the picker into one for the screen that holds it.
pub type Pick = fn(PickerCommand) -> Command;

/// What a click on a cell does.
pub fn placing(pick: Pick, spot: Spot) -> Command {
    pick(PickerCommand::Place(spot))
}

impl Picker {
    /// The picture with the cursor, the mouse pointer and any refused cell on it.
    pub(super) fn shown_on<'a>(
        &self,
        picture: BoardPicture<'a>,
        canvas: &Canvas,
        has_message: bool,
        pick: Pick,
    ) -> BoardPicture<'a> {
        BoardPicture {
            refused: self.refused().filter(|_| has_message),
            cursor: picture.position.to_move().map(|_| self.cursor()),
            pointer: self.rules().spots().find(|&spot| canvas.pointed == Some(placing(pick, spot))),
            board_for_digits: self.board_for_digits(picture.position),
            ..picture
        }
    }

    pub(super) fn help_rows(&self, canvas: &Canvas, session: &Session) -> Vec<(String, String)> {
        let text = canvas.text;
        let typed = match self.rules().labels() {
            Labels::Digit => (session.settings.keys.range(), Msg::HelpCell),
            Labels::TwoDigits => (session.settings.keys.range(), Msg::HelpUltimateDigits),
            Labels::Coordinates => {
                let example = session.settings.naming(self.rules()).of(self.rules().centre());
                (format!("{example} Enter"), Msg::HelpLabel)
            }
        };
        let rows = [
            typed,
            (text.say(Msg::KeyClick), Msg::HelpClick),
            (help::moving_keys(canvas), Msg::HelpMove),
        ];
        rows.map(|(keys, meaning)| (keys, text.say(meaning))).into()
    }

    /// The status bar while a label is being typed.
    pub(super) fn status(&self, canvas: &Canvas, session: &Session) -> Option<Line<'static>> {
        let (text, waiting) = (canvas.text, self.waiting_letter());
        if let Some((letter, Some(shortcut))) = waiting {
            let words = |msg| {
                let command = text.shortcut(Msg::BarCommand, shortcut);
                text.fill(msg, [("letter", letter.to_string().into()), ("command", command.into())])
            };
            let whole = Some(words(Msg::LetterOrCommand))
                .filter(|words| width(words) <= canvas.buffer.area.width);
            return Some(whole.unwrap_or_else(|| words(Msg::ShortLetterOrCommand)).bold().into());
        }
        let label = self.prompt().map(String::from).or(waiting.map(|(letter, _)| letter.into()))?;
        let range = session.settings.naming(self.rules()).range();
        let question = text.fill(Msg::Prompt, [("range", range.into())]);
        let caret = format!("{:<1$}", "_", 4 - label.len()).set_style(canvas.theme.accent);
        Some(Line::from_iter([question.into(), format!(" {label}").bold(), caret]))
    }

    pub(super) fn explain(
        &self,
        message: &Message,
        position: &Position,
        canvas: &Canvas,
        session: &Session,
    ) -> Option<String> {
        let (text, naming) = (canvas.text, session.settings.naming(self.rules()));
        Some(match (message, self.refused()) {
            (Message::WrongPosition, Some((spot, _))) => {
                text.fill(Msg::CellIsTaken, [("cell", naming.of(spot).into())])
            }
            (Message::WrongBoard, _) => text.open_boards(position, naming.keys)?,
            (Message::WrongInput, _) if self.prompt().is_some() => text.say(Msg::EscGoesBack),
            (Message::WrongInput, _) => {
                text.fill(Msg::CellsAre, [("range", naming.range().into())])
            }
            _ => return None,
        })
    }

    pub(super) fn main_keys(&self, canvas: &Canvas, session: &Session) -> Vec<[String; 2]> {
        let play = |keys: String| [keys, canvas.text.say(Msg::BarPlay)];
        let arrows = help::arrows(canvas, Msg::BarChoose);
        match self.rules().labels() {
            _ if self.prompt().is_some() => vec![play("Enter".to_owned())],
            Labels::Digit | Labels::TwoDigits => vec![play(session.settings.keys.range()), arrows],
            Labels::Coordinates => vec![play("Enter".to_owned()), arrows],
        }
    }
}

pub fn make_cells_clickable(canvas: &mut Canvas, lattice: Lattice, pick: Pick) {
    for (spot, cell) in lattice.cells() {
        // One character is a small target, so the gap after it counts too.
        canvas.clickable(Rect { width: cell.width.max(2), ..cell }, placing(pick, spot));
    }
}
