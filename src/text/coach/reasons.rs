//! Words for why a move is good. Cells are called by the keys that pick them.

use fluent_bundle::FluentValue;

use super::{CoachMsg, percent};
use crate::boards::advisor::{
    Amends, Deed, Detail, Flaw, Gain, Lure, Prize, Quiet, Reason, Rival, Sending, Sequence, Tip,
};
use crate::boards::grid::{Direction, Shape};
use crate::boards::tictactoe::engine::coach::ClassicReason;
use crate::boards::tictactoe::{Cell, Line};
use crate::boards::{Position, Spot, ultimate};
use crate::settings::Naming;
use crate::text::{Msg, Text, name};

/// The name of a blank in a message, and what fills it.
type Blank = (&'static str, FluentValue<'static>);

impl Text {
    /// All the reasons for a move, on one line.
    pub fn reason(&self, tip: &Tip, naming: Naming) -> String {
        self.paragraph(&self.reasons(tip, naming))
    }

    /// Why a move is good, the most needed sentence first.
    pub fn reasons(&self, tip: &Tip, naming: Naming) -> Vec<String> {
        let mut sentences = self.what_it_does(tip, naming);
        let what_follows = self.steps(&tip.sequence, 1, naming);
        let rival = tip.rival.as_ref().map(|rival| self.rival(rival, naming));
        let told = |msg, steps: String| self.fill(msg, [("steps", steps.into())]);
        if tip.sequence.is_forced_win {
            sentences.extend(what_follows.map(|steps| told(CoachMsg::ThenWins, steps)));
            sentences.extend(rival);
        } else {
            sentences.extend(rival);
            sentences.extend(what_follows.map(|steps| told(CoachMsg::Plan, steps)));
        }
        sentences
    }

    /// Where Ultimate allows only one small board, a move is named by two digits but played by one.
    pub fn key_to_play(&self, position: &Position, spot: Spot, naming: Naming) -> Option<String> {
        if position.open_boards().len() != 1 {
            return None;
        }
        let (_, cell) = ultimate::split(spot);
        Some(self.fill(CoachMsg::KeyToPlay, [("key", naming.keys.digit(cell).into())]))
    }

    /// One or two sentences on what can be seen on the board. The first names the move.
    pub(super) fn what_it_does(&self, tip: &Tip, naming: Naming) -> Vec<String> {
        let label = |spot: Spot| FluentValue::from(naming.of(spot));
        let cell = ("cell", label(tip.spot));
        let sentence = match tip.detail {
            None => self.plain_reason(tip, naming),
            Some(Detail::SecondThreat(other)) => {
                self.fill(Msg::SecondThreat, [cell, ("other", label(other))])
            }
            Some(Detail::BlockAndFork([a, b])) => {
                self.fill(Msg::BlockAndFork, [cell, ("a", label(a)), ("b", label(b))])
            }
            Some(Detail::ThreeAndBlock) => {
                self.fill(CoachMsg::ThreeAndBlock, [cell, line_length(naming)])
            }
            Some(Detail::SafeCells { own, theirs }) => {
                self.fill(Msg::SafeCells, [cell, ("own", own.into()), ("theirs", theirs.into())])
            }
            Some(Detail::Quiet(ref quiets)) => {
                let deeds = quiets.iter().map(|quiet| self.quiet(quiet, naming)).collect();
                return self.sentences_about(tip, deeds, CoachMsg::ItAlso, naming);
            }
            Some(Detail::Trade {
                gain: Gain::Nothing,
                sending: Some(sending @ Sending::GivesBoard { amends: None, .. }),
                ..
            }) => {
                let deed = ("deed", self.sending(sending, naming).into());
                self.fill(CoachMsg::WorthItsPrice, [cell, deed])
            }
            Some(Detail::Trade { gain, board, sending }) => {
                let mut deeds = Vec::from_iter(self.gain(gain, board, naming));
                deeds.extend(sending.map(|sending| self.sending(sending, naming)));
                let is_price =
                    matches!(sending, Some(Sending::GivesBoard { .. } | Sending::FreeMove));
                let second = if is_price { CoachMsg::ItsPrice } else { CoachMsg::ItAlso };
                return self.sentences_about(tip, deeds, second, naming);
            }
        };
        vec![sentence]
    }

    /// Makes a sentence of each deed. The first names the move, and the others use `second`.
    fn sentences_about(
        &self,
        tip: &Tip,
        deeds: Vec<String>,
        second: CoachMsg,
        naming: Naming,
    ) -> Vec<String> {
        let cell = ("cell", naming.of(tip.spot).into());
        let mut deeds = deeds.into_iter().map(|deed| ("deed", FluentValue::from(deed)));
        let first = match deeds.next() {
            Some(deed) => self.fill(CoachMsg::CellDoes, [cell, deed]),
            None if tip.worth.seems_lost() => self.fill(CoachMsg::BestOfLost, [cell]),
            None => self.fill(CoachMsg::BestOfEven, [cell]),
        };
        [first].into_iter().chain(deeds.map(|deed| self.fill(second, [deed]))).collect()
    }

    fn quiet(&self, quiet: &Quiet, naming: Naming) -> String {
        let (cells, count) = match *quiet {
            Quiet::PreparesFork(spot)
            | Quiet::SpoilsFork(spot)
            | Quiet::Cuts { mark: spot, .. } => (naming.of(spot), 0),
            Quiet::Joins(ref marks) => (self.cell_list(marks, naming), 0),
            Quiet::Alone(lines) => (String::new(), lines),
        };
        let direction = match quiet {
            Quiet::Cuts { direction: Direction::ROW, .. } => "row",
            Quiet::Cuts { direction: Direction::COLUMN, .. } => "column",
            _ => "diagonal",
        };
        let blanks = [
            ("quiet", name(quiet)),
            ("cells", cells.into()),
            ("count", count.into()),
            ("direction", direction.into()),
        ];
        self.fill(CoachMsg::Quiet, blanks)
    }

    fn gain(&self, gain: Gain, board: usize, naming: Naming) -> Option<String> {
        let blanks = [("gain", name(gain)), board_blank(Some(board), naming)];
        (gain != Gain::Nothing).then(|| self.fill(CoachMsg::Gain, blanks))
    }

    fn sending(&self, sending: Sending, naming: Naming) -> String {
        let other = match sending {
            Sending::GivesBoard { amends: Some(Amends::WinsBack(board)), .. }
            | Sending::Trap { prize: Prize::Board(board), .. } => {
                naming.keys.digit(board).to_owned()
            }
            Sending::NearTrap { escape, .. } => naming.of(escape),
            _ => String::new(),
        };
        let kind = match sending {
            Sending::GivesBoard { amends: Some(amends), .. } => name(amends),
            Sending::Trap { prize, .. } => name(prize),
            _ => "".into(),
        };
        let blanks = [
            ("sending", name(sending)),
            board_blank(sending.board(), naming),
            ("other", other.into()),
            ("amends", kind.clone()),
            ("prize", kind),
        ];
        self.fill(CoachMsg::Sending, blanks)
    }

    fn rival(&self, rival: &Rival, naming: Naming) -> String {
        let deed = match rival.lure {
            Lure::Attacks(deed) => self.attack(deed, naming),
            _ => String::new(),
        };
        let step = match rival.flaw {
            Flaw::Allows(spot, deed) => self.step(spot, deed, naming),
            _ => String::new(),
        };
        let chance = if let Flaw::Worse(chance) = rival.flaw { percent(chance) } else { 0 };
        let blanks = [
            ("cell", naming.of(rival.spot).into()),
            ("lure", name(rival.lure)),
            ("deed", deed.into()),
            ("flaw", name(rival.flaw)),
            ("step", step.into()),
            ("count", chance.into()),
        ];
        self.fill(CoachMsg::Rival, blanks)
    }

    /// Describes a line's notable moves, leaving out the mover's first `skipped_turns` turns.
    pub(in crate::text) fn steps(
        &self,
        sequence: &Sequence,
        skipped_turns: usize,
        naming: Naming,
    ) -> Option<String> {
        let mut steps = Vec::new();
        let mut last_deed = None;
        for (spot, deed) in sequence.highlights(skipped_turns) {
            let is_repeated = last_deed == Some(deed) && deed.board().is_none();
            last_deed = Some(deed);
            if is_repeated {
                steps.push(self.fill(CoachMsg::StepAgain, [("cell", naming.of(spot).into())]));
            } else {
                steps.push(self.step(spot, deed, naming));
            }
        }
        let last = steps.pop()?;
        if steps.is_empty() {
            return Some(last);
        }
        Some(
            self.fill(
                CoachMsg::Steps,
                [("earlier", self.list(&steps).into()), ("last", last.into())],
            ),
        )
    }

    fn step(&self, spot: Spot, deed: Deed, naming: Naming) -> String {
        let deed = self.attack(deed, naming);
        self.fill(CoachMsg::Step, [("cell", naming.of(spot).into()), ("deed", deed.into())])
    }

    fn attack(&self, deed: Deed, naming: Naming) -> String {
        let blanks = [("deed", name(deed)), line_length(naming), board_blank(deed.board(), naming)];
        self.fill(CoachMsg::Deed, blanks)
    }

    /// A reason in two or three words.
    pub fn short_reason(&self, reason: Reason) -> String {
        self.fill(Msg::ShortReason, [("reason", reason.name().into())])
    }

    /// The sentence for a tip that has no detail.
    fn plain_reason(&self, tip: &Tip, naming: Naming) -> String {
        if let Reason::Classic(reason) = tip.reason {
            return self.classic_reason(reason, tip.spot, naming);
        }
        let blanks = [
            ("cell", naming.of(tip.spot).into()),
            ("reason", tip.reason.name().into()),
            line_length(naming),
        ];
        self.fill(Msg::Reason, blanks)
    }

    fn classic_reason(&self, reason: ClassicReason, spot: Spot, naming: Naming) -> String {
        let key = |cell: Cell| FluentValue::from(naming.of(cell.into()));
        let cell = ("cell", naming.of(spot).into());
        match reason {
            ClassicReason::CompletesLine(line) => {
                self.fill(Msg::CompletesLine, [cell, self.line_blank(line)])
            }
            ClassicReason::BlocksLine(line) => {
                self.fill(Msg::BlocksLine, [cell, self.line_blank(line)])
            }
            ClassicReason::MakesFork([a, b]) => {
                self.fill(Msg::MakesFork, [cell, ("a", key(a.gap)), ("b", key(b.gap))])
            }
            ClassicReason::StopsFork(other) if Spot::from(other) == spot => {
                self.fill(Msg::TakesForkCell, [cell])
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

    fn line_blank(&self, line: Line) -> Blank {
        let words = self.fill(Msg::Line, [("index", (line as u8).into())]);
        ("line", words.into())
    }

    fn cell_list(&self, spots: &[Spot], naming: Naming) -> String {
        let labels: Vec<String> = spots.iter().map(|&spot| naming.of(spot)).collect();
        labels.join(&self.say(CoachMsg::And))
    }
}

/// The blank for how many in a row win.
pub fn line_length(naming: Naming) -> Blank {
    ("line", naming.rules.shape().map_or(0, Shape::line).into())
}

fn board_blank(board: Option<usize>, naming: Naming) -> Blank {
    ("board", board.map_or("", |board| naming.keys.digit(board)).into())
}
