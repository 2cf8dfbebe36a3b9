//! Words for positions and lists of moves that cannot be read.

use super::{Msg, Text, printable};
use crate::boards::grid::Shape;
use crate::boards::move_list::MoveListError;
use crate::boards::rules::INDEX_DIGITS;
use crate::boards::{ParseBoardError, Refusal, Rules};
use crate::record::Who;

impl Text {
    pub fn position_error(&self, error: ParseBoardError, shape: Shape) -> String {
        let of_wanted = |count: usize| [("count", count.into()), ("wanted", shape.cells().into())];
        match error {
            ParseBoardError::UnknownSign(char::REPLACEMENT_CHARACTER) => {
                self.say(Msg::UnknownEncoding)
            }
            ParseBoardError::UnknownSign(sign) => {
                self.fill(Msg::UnknownSign, [("sign", printable(&sign.to_string()).into())])
            }
            ParseBoardError::CellCount(count) => self.fill(Msg::CellCount, of_wanted(count)),
            ParseBoardError::FieldCount(count) => self.fill(Msg::FieldCount, of_wanted(count)),
            ParseBoardError::UnevenRows => self.counted(Msg::UnevenRows, shape.width()),
            ParseBoardError::MarkCounts { x, o } => {
                self.fill(Msg::MarkCounts, [("x", x.into()), ("o", o.into())])
            }
            ParseBoardError::PlayAfterWin(winner) => {
                self.fill(Msg::PlayAfterWin, [("who", self.who(Who::Person(winner)))])
            }
        }
    }

    pub fn move_list_error(&self, error: &MoveListError, rules: Rules) -> String {
        match *error {
            MoveListError::NotACell(ref label) => {
                let range = rules.label_range(INDEX_DIGITS);
                let blanks = [("sign", printable(label).into()), ("range", range.into())];
                self.fill(Msg::NotACell, blanks)
            }
            MoveListError::Illegal(number, spot, refusal) => {
                self.illegal_listed_move(number, &rules.label(spot, INDEX_DIGITS), refusal)
            }
        }
    }

    fn illegal_listed_move(&self, number: usize, label: &str, refusal: Refusal) -> String {
        let number = ("number", number.into());
        let cell = ("cell", label.into());
        match refusal {
            Refusal::GameOver => self.fill(Msg::MoveTooLate, [number]),
            Refusal::Forbidden(foul) => {
                self.fill(Msg::MoveForbidden, [number, cell, ("foul", self.foul(foul).into())])
            }
            Refusal::WrongBoard => self.fill(Msg::MoveInWrongBoard, [number, cell]),
            Refusal::OffBoard | Refusal::Taken => self.fill(Msg::MoveTaken, [number, cell]),
        }
    }
}
