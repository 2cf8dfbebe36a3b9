//! Words for the coach, and for positions that cannot be read.

use fluent_bundle::FluentValue;

use super::{Msg, Text, printable};
use crate::record::{Seats, Who};
use crate::settings::KeyLayout;
use crate::tictactoe::engine::coach::{Mistake, Reason, Tip};
use crate::tictactoe::engine::{Score, Value};
use crate::tictactoe::notation::MoveListError;
use crate::tictactoe::{Cell, Line, MoveError, ParseBoardError};

/// A value's name in messages and in JSON.
pub fn value_name(value: Value) -> &'static str {
    match value {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss => "loss",
    }
}

fn key_of(keys: KeyLayout, cell: Cell) -> FluentValue<'static> {
    keys.key(cell).to_string().into()
}

impl Text {
    /// One sentence on why a move is good. Cells are called by the keys that pick them.
    pub fn reason(&self, tip: Tip, keys: KeyLayout) -> String {
        let key = |cell| key_of(keys, cell);
        let cell = ("cell", key(tip.cell));
        match tip.reason {
            Reason::CompletesLine(line) => self.fill(Msg::CompletesLine, [cell, self.line(line)]),
            Reason::BlocksLine(line) => self.fill(Msg::BlocksLine, [cell, self.line(line)]),
            Reason::MakesFork([a, b]) => {
                self.fill(Msg::MakesFork, [cell, ("a", key(a.gap)), ("b", key(b.gap))])
            }
            Reason::StopsFork(other) => self.fill(Msg::StopsFork, [cell, ("other", key(other))]),
            Reason::ForcesReply { threat, averts_fork } => {
                let msg = if averts_fork { Msg::AvertsFork } else { Msg::ForcesReply };
                self.fill(msg, [cell, ("other", key(threat.gap))])
            }
            Reason::Centre => self.fill(Msg::Centre, [cell]),
            Reason::OppositeCorner(other) => {
                self.fill(Msg::OppositeCorner, [cell, ("other", key(other))])
            }
            Reason::Corner => self.fill(Msg::Corner, [cell]),
            Reason::Side => self.fill(Msg::Side, [cell]),
        }
    }

    /// A reason in two or three words.
    pub fn short_reason(&self, reason: Reason) -> String {
        self.fill(Msg::ShortReason, [("reason", <&str>::from(reason).into())])
    }

    /// A message that has a variant for each value.
    pub fn valued(&self, msg: Msg, value: Value) -> String {
        self.fill(msg, [("value", value_name(value).into())])
    }

    pub fn scored(&self, msg: Msg, score: Score) -> String {
        self.fill(
            msg,
            [("value", value_name(score.value()).into()), ("plies", score.plies().into())],
        )
    }

    pub fn cell_value(&self, key: char, score: Score) -> String {
        let blanks =
            [("cell", key.to_string().into()), ("score", self.scored(Msg::Score, score).into())];
        self.fill(Msg::CellValue, blanks)
    }

    /// Who played a move, and whether it threw anything away.
    pub fn verdict(&self, who: Who, key: char, mistake: Option<Mistake>) -> String {
        let thrown = mistake.map_or("nothing", |mistake| value_name(mistake.better.value));
        self.fill(
            Msg::Verdict,
            [("who", who.into()), ("cell", key.to_string().into()), ("thrown", thrown.into())],
        )
    }

    /// How the other side wins after a losing move.
    pub fn punishment(&self, mistake: Mistake, seats: Seats, keys: KeyLayout) -> Option<String> {
        let answer = mistake.punishment?;
        let blanks = [
            ("played", key_of(keys, mistake.played)),
            ("who", seats.who(mistake.player().opponent()).into()),
            ("cell", key_of(keys, answer.cell)),
            ("reason", <&str>::from(answer.reason).into()),
        ];
        let how = self.fill(Msg::PunishmentKind, blanks.clone());
        let [played, who, ..] = blanks;
        Some(self.fill(Msg::Punishment, [played, who, ("how", how.into())]))
    }

    pub fn position_error(&self, error: ParseBoardError) -> String {
        match error {
            ParseBoardError::UnknownSign(char::REPLACEMENT_CHARACTER) => {
                self.say(Msg::UnknownEncoding)
            }
            ParseBoardError::UnknownSign(sign) => self.fill(Msg::UnknownSign, [quoted(sign)]),
            ParseBoardError::CellCount(count) => {
                self.fill(Msg::CellCount, [("count", count.into())])
            }
            ParseBoardError::UnevenRows => self.say(Msg::UnevenRows),
            ParseBoardError::MarkCounts { x, o } => {
                self.fill(Msg::MarkCounts, [("x", x.into()), ("o", o.into())])
            }
            ParseBoardError::PlayAfterWin(winner) => {
                self.fill(Msg::PlayAfterWin, [("who", Who::Person(winner).into())])
            }
        }
    }

    pub fn move_list_error(&self, error: MoveListError) -> String {
        match error {
            MoveListError::NotACell(sign) => self.fill(Msg::NotACell, [quoted(sign)]),
            MoveListError::Illegal(number, MoveError::Taken(cell)) => self
                .fill(Msg::MoveTaken, [("number", number.into()), ("cell", cell.index().into())]),
            MoveListError::Illegal(number, MoveError::GameOver) => {
                self.fill(Msg::MoveTooLate, [("number", number.into())])
            }
        }
    }

    fn line(&self, line: Line) -> (&'static str, FluentValue<'static>) {
        ("line", self.fill(Msg::Line, [("index", (line as u8).into())]).into())
    }
}

fn quoted(sign: char) -> (&'static str, FluentValue<'static>) {
    ("sign", printable(&sign.to_string()).into())
}
