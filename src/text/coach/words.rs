//! Words for what the coach makes of positions and of the moves that were played.

use crate::boards::advisor::{Danger, Detail, Maxim, Slip, Tip, Verdict};
use crate::boards::{Player, Value, Worth};
use crate::record::Who;
use crate::settings::Naming;
use crate::text::{Msg, Text, name};

pub const HIGHEST_PERCENT: u32 = 99;

/// A value's name in messages and in JSON.
pub fn value_name(value: Value) -> &'static str {
    match value {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss => "loss",
    }
}

impl Text {
    pub fn danger(&self, danger: Danger, naming: Naming) -> String {
        let blanks = match danger {
            Danger::Line(spot) | Danger::Fork(spot) => {
                [("danger", name(danger)), ("cell", naming.of(spot).into()), ("count", 1.into())]
            }
            Danger::Traps(count) => {
                [("danger", name(danger)), ("cell", "".into()), ("count", count.into())]
            }
        };
        self.fill(Msg::Danger, blanks)
    }

    pub fn maxim(&self, maxim: Maxim) -> String {
        self.fill(Msg::Maxim, [("maxim", name(maxim))])
    }

    pub fn rule_to_remember(&self, maxim: Maxim) -> String {
        self.fill(Msg::Remember, [("maxim", self.maxim(maxim).into())])
    }

    /// A message that has a variant for each value.
    pub fn valued(&self, msg: Msg, value: Value) -> String {
        self.fill(msg, [("value", value_name(value).into())])
    }

    pub fn worth(&self, worth: Worth) -> String {
        match worth {
            Worth::Proved { value, plies: Some(plies) } => {
                let blanks = [("value", value_name(value).into()), ("plies", plies.into())];
                self.fill(Msg::Score, blanks)
            }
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
        let blanks = [("who", self.who(Who::Person(player))), ("score", self.worth(worth).into())];
        self.fill(Msg::PositionValue, blanks)
    }

    /// A cell's value in the fixed form that scripts read.
    pub fn cell_value(&self, label: &str, worth: Worth) -> String {
        self.fill(Msg::CellValue, [("cell", label.into()), ("score", self.worth(worth).into())])
    }

    /// A cell's value as a person would say it.
    pub fn cell_value_in_words(&self, label: &str, worth: Worth) -> String {
        let score = match worth {
            Worth::Proved { value: Value::Draw, .. } => self.valued(Msg::Value, Value::Draw),
            Worth::Proved { value, plies: Some(plies) } => {
                let blanks = [("value", value_name(value).into()), ("plies", plies.into())];
                self.fill(Msg::ScoreInMoves, blanks)
            }
            Worth::Estimated(share) => self.counted(Msg::GivesChances, percent(share)),
            Worth::Proved { .. } | Worth::Unknown => self.worth(worth),
        };
        self.fill(Msg::CellValue, [("cell", label.into()), ("score", score.into())])
    }

    /// Who played a move, and whether it threw anything away.
    pub fn verdict(&self, who: Who, label: &str, verdict: Option<&Verdict>) -> String {
        let thrown = verdict.map_or("nothing", thrown_away);
        let blanks = [("who", self.who(who)), ("cell", label.into()), ("thrown", thrown.into())];
        self.fill(Msg::Verdict, blanks)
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
}

/// The selector that says what a move threw away.
fn thrown_away(verdict: &Verdict) -> &'static str {
    let loses = verdict.worth.proved() == Some(Value::Loss);
    match (verdict.slip, verdict.threw_away()) {
        (Some(Slip::MissedWin), _) if loses => "missed-win-and-lost",
        (Some(Slip::MissedWin), _) => "missed-win",
        (_, Some(Value::Win)) if loses => "losing",
        (Some(Slip::MissedBlock), _) => "missed-block",
        (None, Some(value)) => value_name(value),
        (None, None) => "nothing",
    }
}

/// An estimate as a percentage. It is never 0 or 100, which would look like a proof.
pub fn percent(share: f32) -> u32 {
    ((share * 100.0).round() as u32).clamp(1, HIGHEST_PERCENT)
}
