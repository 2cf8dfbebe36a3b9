//! Words for the coach, and for positions that cannot be read.

use fluent_bundle::FluentValue;

use super::{Msg, Text, name, printable};
use crate::boards::advisor::{Danger, Detail, Maxim, Mistake, Reason, Slip, Tip, Verdict};
use crate::boards::grid::Shape;
use crate::boards::move_list::MoveListError;
use crate::boards::rules::INDEX_DIGITS;
use crate::boards::tictactoe::engine::coach::ClassicReason;
use crate::boards::tictactoe::{Cell, Line};
use crate::boards::{ParseBoardError, Player, Refusal, Rules, Spot, Value, Worth};
use crate::record::Who;
use crate::settings::Naming;

/// A value's name in messages and in JSON.
pub fn value_name(value: Value) -> &'static str {
    match value {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss => "loss",
    }
}

impl Text {
    /// Why a move is good, the most needed sentence first. Cells are called by the keys that pick them.
    pub fn reasons(&self, tip: &Tip, naming: Naming) -> Vec<String> {
        let cell = || ("cell", naming.of(tip.spot).into());
        let digit = |board| ("board", naming.keys.digit(board).into());
        match (&tip.detail, tip.reason) {
            (Some(Detail::SecondThreat(other)), _) => {
                vec![self.fill(Msg::SecondThreat, [cell(), ("other", naming.of(*other).into())])]
            }
            (&Some(Detail::BlockAndFork([a, b])), _) => {
                vec![self.fill(
                    Msg::BlockAndFork,
                    [cell(), ("a", naming.of(a).into()), ("b", naming.of(b).into())],
                )]
            }
            (Some(Detail::Neighbours { joins, cuts, lines }), _) => {
                let kind = match (joins.is_empty(), cuts.is_empty()) {
                    (false, false) => "both",
                    (false, true) => "joins",
                    (true, false) => "cuts",
                    (true, true) if *lines > 0 => "alone",
                    (true, true) => "dead",
                };
                let names = |spots: &[Spot]| {
                    self.list(&Vec::from_iter(spots.iter().map(|&spot| naming.of(spot)))).into()
                };
                let blanks = [
                    cell(),
                    ("kind", kind.into()),
                    ("joins", names(joins)),
                    ("cuts", names(cuts)),
                    ("lines", lines.into()),
                ];
                vec![self.fill(Msg::Neighbours, blanks)]
            }
            (Some(Detail::SafeCells { own, theirs }), _) => {
                vec![
                    self.fill(
                        Msg::SafeCells,
                        [cell(), ("own", own.into()), ("theirs", theirs.into())],
                    ),
                ]
            }
            (&Some(Detail::Trade { gain, board, cost, next_board, costly_moves }), _) => {
                let gain = self.fill(Msg::Gain, [cell(), ("gain", name(gain)), digit(board)]);
                let cost = self.fill(Msg::Cost, [("cost", name(cost)), digit(next_board)]);
                let others =
                    (costly_moves > 0).then(|| self.counted(Msg::CostlyMoves, costly_moves));
                [gain, cost].into_iter().chain(others).collect()
            }
            (None, Reason::Classic(reason)) => vec![self.classic_reason(reason, tip.spot, naming)],
            (None, reason) => {
                let line = ("line", naming.rules.shape().map(Shape::line).into());
                vec![self.fill(Msg::Reason, [cell(), ("reason", reason.name().into()), line])]
            }
        }
    }

    /// All the reasons, on one line.
    pub fn reason(&self, tip: &Tip, naming: Naming) -> String {
        self.reasons(tip, naming).join(" ")
    }

    pub fn danger(&self, danger: Danger, naming: Naming) -> String {
        let (cell, count) = match danger {
            Danger::Line(spot) | Danger::Fork(spot) => (naming.of(spot), 1),
            Danger::Traps(count) => (String::new(), count),
        };
        self.fill(
            Msg::Danger,
            [("danger", name(danger)), ("cell", cell.into()), ("count", count.into())],
        )
    }

    pub fn maxim(&self, maxim: Maxim) -> String {
        self.fill(Msg::Maxim, [("maxim", name(maxim))])
    }

    pub fn rule_to_remember(&self, maxim: Maxim) -> String {
        self.fill(Msg::Remember, [("maxim", self.maxim(maxim).into())])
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
    pub fn verdict(&self, who: Who, label: &str, verdict: Option<&Verdict>) -> String {
        let thrown = verdict.map_or("nothing", |verdict| {
            let loses = verdict.worth.proved() == Some(Value::Loss);
            match (verdict.slip, verdict.mistake) {
                (Some(Slip::MissedWin), _) if loses => "missed-win-and-lost",
                (Some(Slip::MissedWin), _) => "missed-win",
                (_, Some(Mistake::ThrewAway(Value::Win))) if loses => "losing",
                (Some(Slip::MissedBlock), _) => "missed-block",
                (None, Some(Mistake::ThrewAway(value))) => value_name(value),
                (None, Some(Mistake::Doubtful)) => "doubtful",
                (None, None) => "nothing",
            }
        });
        self.fill(
            Msg::Verdict,
            [("who", self.who(who)), ("cell", label.into()), ("thrown", thrown.into())],
        )
    }

    /// A move of a line that is being played out.
    pub fn playback_step(&self, who: Who, step: &Tip, naming: Naming) -> String {
        let reason = match step.detail {
            Some(Detail::SecondThreat(_)) => "second-threat",
            Some(Detail::BlockAndFork(_)) => "block-and-fork",
            _ => step.reason.name(),
        };
        let blanks = [
            ("who", self.who(who)),
            ("cell", naming.of(step.spot).into()),
            ("reason", reason.into()),
        ];
        self.fill(Msg::PlaybackStep, blanks)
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
            MoveListError::Illegal(number, spot, Refusal::Forbidden(foul)) => {
                let blanks = [
                    ("number", number.into()),
                    ("cell", rules.label(spot, INDEX_DIGITS).into()),
                    ("foul", self.foul(foul).into()),
                ];
                self.fill(Msg::MoveForbidden, blanks)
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
/// An estimate is never shown as certain.
pub fn percent(share: f32) -> u32 {
    ((share * 100.0).round() as u32).clamp(1, 99)
}
