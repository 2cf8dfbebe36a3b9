//! Words for why a move is good. Cells are called by the keys that pick them.

use fluent_bundle::FluentValue;

use super::{Msg, Text, name};
use crate::boards::Spot;
use crate::boards::advisor::{Detail, Reason, Tip};
use crate::boards::grid::Shape;
use crate::boards::tictactoe::engine::coach::ClassicReason;
use crate::boards::tictactoe::{Cell, Line};
use crate::settings::Naming;

/// The name of a blank in a message, and what fills it.
type Blank = (&'static str, FluentValue<'static>);

impl Text {
    /// All the reasons for a move, on one line.
    pub fn reason(&self, tip: &Tip, naming: Naming) -> String {
        self.reasons(tip, naming).join(" ")
    }

    /// Why a move is good, the most needed sentence first.
    pub fn reasons(&self, tip: &Tip, naming: Naming) -> Vec<String> {
        let Some(detail) = &tip.detail else { return vec![self.plain_reason(tip, naming)] };
        let label = |spot: Spot| FluentValue::from(naming.of(spot));
        let cell = ("cell", label(tip.spot));
        match *detail {
            Detail::SecondThreat(other) => {
                vec![self.fill(Msg::SecondThreat, [cell, ("other", label(other))])]
            }
            Detail::BlockAndFork([a, b]) => {
                vec![self.fill(Msg::BlockAndFork, [cell, ("a", label(a)), ("b", label(b))])]
            }
            Detail::Neighbours { ref joins, ref cuts, lines } => {
                let blanks = [
                    cell,
                    ("kind", kind_of_neighbours(joins, cuts, lines).into()),
                    ("joins", self.cell_list(joins, naming).into()),
                    ("cuts", self.cell_list(cuts, naming).into()),
                    ("lines", lines.into()),
                ];
                vec![self.fill(Msg::Neighbours, blanks)]
            }
            Detail::SafeCells { own, theirs } => {
                let blanks = [cell, ("own", own.into()), ("theirs", theirs.into())];
                vec![self.fill(Msg::SafeCells, blanks)]
            }
            Detail::Trade { gain, board, cost, next_board, costly_moves } => {
                let digit = |board| ("board", naming.keys.digit(board).into());
                let mut sentences = vec![
                    self.fill(Msg::Gain, [cell, ("gain", name(gain)), digit(board)]),
                    self.fill(Msg::Cost, [("cost", name(cost)), digit(next_board)]),
                ];
                if costly_moves > 0 {
                    sentences.push(self.counted(Msg::CostlyMoves, costly_moves));
                }
                sentences
            }
        }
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
            ("line", naming.rules.shape().map(Shape::line).into()),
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
        self.list(&labels)
    }
}

/// The selector that says what a quiet move does to the marks around it.
fn kind_of_neighbours(joins: &[Spot], cuts: &[Spot], lines: usize) -> &'static str {
    match (joins, cuts) {
        ([], []) if lines == 0 => "dead",
        ([], []) => "alone",
        (_, []) => "joins",
        ([], _) => "cuts",
        _ => "both",
    }
}
