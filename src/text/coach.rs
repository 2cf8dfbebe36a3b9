//! Words for the coach, and for positions that cannot be read.

use fluent_bundle::FluentValue;

use super::{Msg, Text, printable};
use crate::record::Who;
use crate::settings::Naming;
use crate::tictactoe::advisor::{Mistake, Reason, Tip, UltimateReason};
use crate::tictactoe::engine::coach::ClassicReason;
use crate::tictactoe::engine::{Value, Worth};
use crate::tictactoe::grid::Shape;
use crate::tictactoe::notation::MoveListError;
use crate::tictactoe::rules::INDEX_DIGITS;
use crate::tictactoe::{Cell, Line, ParseBoardError, Player, Refusal, Rules, Spot};

/// A value's name in messages and in JSON.
pub fn value_name(value: Value) -> &'static str {
    match value {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss => "loss",
    }
}

impl Text {
    /// One sentence on why a move is good. Cells are called by the keys that pick them.
    pub fn reason(&self, tip: &Tip, naming: Naming) -> String {
        match tip.reason {
            Reason::Classic(reason) => self.classic_reason(reason, tip.spot, naming),
            Reason::Grid(_) | Reason::Ultimate(_) => self.general_reason(tip, naming),
        }
    }

    fn general_reason(&self, tip: &Tip, naming: Naming) -> String {
        let board = match tip.reason {
            Reason::Ultimate(UltimateReason::SendsOpponent(board)) => naming.keys.digit(board),
            _ => "",
        };
        let blanks = [
            ("reason", tip.reason.name().into()),
            ("cell", naming.of(tip.spot).into()),
            ("line", naming.rules.shape().map(Shape::line).into()),
            ("board", board.into()),
        ];
        self.fill(Msg::Reason, blanks)
    }

    fn classic_reason(&self, reason: ClassicReason, spot: Spot, naming: Naming) -> String {
        let key = |cell: Cell| FluentValue::from(naming.of(cell.into()));
        let cell = ("cell", naming.of(spot).into());
        match reason {
            ClassicReason::CompletesLine(line) => {
                self.fill(Msg::CompletesLine, [cell, self.line(line)])
            }
            ClassicReason::BlocksLine(line) => self.fill(Msg::BlocksLine, [cell, self.line(line)]),
            ClassicReason::MakesFork([a, b]) => {
                self.fill(Msg::MakesFork, [cell, ("a", key(a.gap)), ("b", key(b.gap))])
            }
            ClassicReason::StopsFork(other) => {
                self.fill(Msg::StopsFork, [cell, ("other", key(other))])
            }
            ClassicReason::ForcesReply { threat, averts_fork } => {
                let msg = if averts_fork { Msg::AvertsFork } else { Msg::ForcesReply };
                self.fill(msg, [cell, ("other", key(threat.gap))])
            }
            ClassicReason::Centre => self.fill(Msg::Centre, [cell]),
            ClassicReason::OppositeCorner(other) => {
                self.fill(Msg::OppositeCorner, [cell, ("other", key(other))])
            }
            ClassicReason::Corner => self.fill(Msg::Corner, [cell]),
            ClassicReason::Side => self.fill(Msg::Side, [cell]),
        }
    }

    /// A reason in two or three words.
    pub fn short_reason(&self, reason: Reason) -> String {
        self.fill(Msg::ShortReason, [("reason", reason.name().into())])
    }

    /// A message that has a variant for each value.
    pub fn valued(&self, msg: Msg, value: Value) -> String {
        self.fill(msg, [("value", value_name(value).into())])
    }

    pub fn worth(&self, worth: Worth) -> String {
        match worth {
            Worth::Proved { value, plies: Some(plies) } => self
                .fill(Msg::Score, [("value", value_name(value).into()), ("plies", plies.into())]),
            Worth::Proved { value, plies: None } => self.valued(Msg::Value, value),
            Worth::Estimated(share) => self.counted(Msg::Estimated, percent(share)),
            Worth::Unknown => self.say(Msg::Unknown),
        }
    }

    /// How the game stands for the side to move.
    pub fn outlook(&self, worth: Worth) -> Option<String> {
        match worth {
            Worth::Proved { value, .. } => Some(self.valued(Msg::Outlook, value)),
            Worth::Estimated(share) => Some(self.counted(Msg::EstimatedOutlook, percent(share))),
            Worth::Unknown => None,
        }
    }

    pub fn position_value(&self, player: Player, worth: Worth) -> String {
        self.fill(
            Msg::PositionValue,
            [("who", self.who(Who::Person(player))), ("score", self.worth(worth).into())],
        )
    }

    pub fn cell_value(&self, label: &str, worth: Worth) -> String {
        self.fill(Msg::CellValue, [("cell", label.into()), ("score", self.worth(worth).into())])
    }

    /// Who played a move, and whether it threw anything away.
    pub fn verdict(&self, who: Who, label: &str, mistake: Option<Mistake>) -> String {
        let thrown = match mistake {
            Some(Mistake::ThrewAway(value)) => value_name(value),
            Some(Mistake::Doubtful) => "doubtful",
            None => "nothing",
        };
        self.fill(
            Msg::Verdict,
            [("who", self.who(who)), ("cell", label.into()), ("thrown", thrown.into())],
        )
    }

    /// How `who` wins after a losing move.
    pub fn punishment(&self, played: Spot, who: Who, reply: &Tip, naming: Naming) -> String {
        let how = self.fill(
            Msg::PunishmentKind,
            [("cell", naming.of(reply.spot).into()), ("reason", reply.reason.name().into())],
        );
        self.fill(
            Msg::Punishment,
            [("played", naming.of(played).into()), ("who", self.who(who)), ("how", how.into())],
        )
    }

    pub fn position_error(&self, error: ParseBoardError, shape: Shape) -> String {
        match error {
            ParseBoardError::UnknownSign(char::REPLACEMENT_CHARACTER) => {
                self.say(Msg::UnknownEncoding)
            }
            ParseBoardError::UnknownSign(sign) => {
                self.fill(Msg::UnknownSign, [("sign", printable(&sign.to_string()).into())])
            }
            ParseBoardError::CellCount(count) => self
                .fill(Msg::CellCount, [("count", count.into()), ("wanted", shape.cells().into())]),
            ParseBoardError::FieldCount(count) => self
                .fill(Msg::FieldCount, [("count", count.into()), ("wanted", shape.cells().into())]),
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
            MoveListError::NotACell(ref label) => self.fill(
                Msg::NotACell,
                [
                    ("sign", printable(label).into()),
                    ("range", rules.label_range(INDEX_DIGITS).into()),
                ],
            ),
            MoveListError::Illegal(number, _, Refusal::GameOver) => {
                self.fill(Msg::MoveTooLate, [("number", number.into())])
            }
            MoveListError::Illegal(number, spot, refusal) => {
                let msg = if refusal == Refusal::WrongBoard {
                    Msg::MoveInWrongBoard
                } else {
                    Msg::MoveTaken
                };
                self.fill(
                    msg,
                    [("number", number.into()), ("cell", rules.label(spot, INDEX_DIGITS).into())],
                )
            }
        }
    }

    fn line(&self, line: Line) -> (&'static str, FluentValue<'static>) {
        ("line", self.fill(Msg::Line, [("index", (line as u8).into())]).into())
    }
}

/// Never 0 or 100, which would look like a proof.
fn percent(share: f32) -> u32 {
    ((share * 100.0).round() as u32).clamp(1, 99)
}
