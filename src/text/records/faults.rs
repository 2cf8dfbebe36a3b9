//! Words for why a record cannot be read, or cannot be written whole.

use super::RecordMsg;
use crate::boards::Rules;
use crate::boards::move_list::MoveListError;
use crate::interchange::{
    CannotHold, Fault, Format, LIMIT_KIB, LONGEST_LINE, Loss, MOST_NESTING, MOST_NODES, ReadError,
};
use crate::text::{Text, name, printable};

impl Text {
    pub fn read_error(&self, error: &ReadError) -> String {
        let fault = self.fault(&error.fault);
        let Some((line, column)) = error.place else { return fault };
        let blanks = [("line", line.into()), ("column", column.into()), ("error", fault.into())];
        self.fill(RecordMsg::AtPlace, blanks)
    }

    pub(super) fn fault(&self, fault: &Fault) -> String {
        match *fault {
            Fault::Move(rules, ref error) => self.bad_move_in_record(error, rules),
            Fault::Position(shape, error) => self.position_error(error, shape),
            Fault::OtherFormat(format) => {
                self.fill(RecordMsg::OtherFormat, [("format", name(format))])
            }
            _ => self.record_fault(fault),
        }
    }

    /// Gomoku's moves start with a letter, so a bare number gets a hint to give `--board`.
    fn bad_move_in_record(&self, error: &MoveListError, rules: Rules) -> String {
        let words = self.move_list_error(error, rules);
        let is_number =
            matches!(error, MoveListError::NotACell(label) if label.parse::<u64>().is_ok());
        if rules == Rules::GOMOKU && is_number {
            return self.paragraph(&[self.as_sentence(&words), self.say(RecordMsg::TryBoard)]);
        }
        words
    }

    fn record_fault(&self, fault: &Fault) -> String {
        // Each variant of the message uses only the blanks that its fault has a value for.
        let count = match *fault {
            Fault::TooLarge => LIMIT_KIB as usize,
            Fault::TooDeep => MOST_NESTING,
            Fault::TooManyNodes => MOST_NODES,
            Fault::TooLong => LONGEST_LINE,
            Fault::NoSuchGame(count) | Fault::NoSquare(count) => count,
            _ => 0,
        };
        let sign = match *fault {
            Fault::Unexpected(sign) => printable(&sign.to_string()),
            Fault::Encoding(encoding) => encoding.to_owned(),
            _ => String::new(),
        };
        let blanks = [("fault", name(fault)), ("count", count.into()), ("sign", sign.into())];
        self.fill(RecordMsg::Fault, blanks)
    }

    pub fn cannot_hold(&self, format: Format, what: CannotHold) -> String {
        self.fill(RecordMsg::CannotHold, [("format", name(format)), ("what", name(what))])
    }

    pub fn loss(&self, format: Format, loss: Loss) -> String {
        self.fill(RecordMsg::Loss, [("format", name(format)), ("loss", name(loss))])
    }
}
