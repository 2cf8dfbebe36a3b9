//! The verdict on one move.

use super::course::Swing;
use super::finding::Finding;
use crate::boards::advisor::deed::Sequence;
use crate::boards::advisor::maxim::Maxim;
use crate::boards::advisor::rival::more_obvious;
use crate::boards::advisor::slip::{Slip, slip};
use crate::boards::advisor::tip::{PLIES_TOLD, Tip};
use crate::boards::basics::{Spot, Value, Worth};
use crate::boards::position::Position;
use crate::boards::tictactoe::Cell;
use crate::boards::tictactoe::engine::coach::right_cells;

// A move gets a grade from this cost on, as a share of the game.
pub const INACCURACY: f32 = 0.1;
const MISTAKE: f32 = 0.2;
const BLUNDER: f32 = 0.35;
/// Letting a proved win go is a missed win if it costs this much. Less is only a slower way.
const MISSED_WIN: f32 = 0.1;
/// A move is the only one if every other would have cost this much.
pub const ONLY_MOVE: f32 = 0.3;
/// A move that costs this much counts for nothing towards accuracy, and one that costs less in part.
const WORTHLESS: f32 = 0.35;
/// With a smaller chance than this, no move can do much harm, and so none counts as accurate.
const LEAST_AT_STAKE: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
    MissedWin,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// What the position was worth to the mover, and what the move is worth.
    pub before: Worth,
    pub worth: Worth,
    /// The move that the coach would have made.
    pub tip: Tip,
    pub grade: Option<Grade>,
    /// Whether it was hard to find, and every other move was much worse.
    pub is_only_move: bool,
    /// The opponent's best play after a move with a grade.
    pub allowed: Sequence,
    pub slip: Option<Slip>,
    /// The rule that would have found the better move, if there is anything to blame.
    pub maxim: Option<Maxim>,
    /// How accurate the move was, from 0 to 1, unless it could hardly have gone wrong.
    pub accuracy: Option<f32>,
}

impl Verdict {
    /// A move that is not judged, or not yet.
    pub(super) fn unjudged(position: &Position, played: Spot, swing: Option<Swing>) -> Self {
        let worth = swing.map_or(Worth::Unknown, |swing| swing.after);
        Self {
            before: swing.map_or(Worth::Unknown, |swing| swing.before),
            worth,
            tip: Tip::new(position, played, worth),
            grade: None,
            is_only_move: false,
            allowed: Sequence::default(),
            slip: None,
            maxim: None,
            accuracy: None,
        }
    }

    pub(super) fn of(position: &Position, played: Spot, swing: Swing, finding: &Finding) -> Self {
        let mut verdict = Self::unjudged(position, played, Some(swing));
        verdict.accuracy = accuracy(position, played, swing, finding);
        if let Some(other) = &finding.other {
            let lead = swing.after.chance() - other.worth.chance();
            if lead < 0.0 {
                verdict.tip = Tip::new(position, other.line[0], other.worth);
                verdict.tip.sequence = Sequence::expected(position, &other.line, PLIES_TOLD);
            }
            verdict.is_only_move = lead >= ONLY_MOVE && is_hard_to_find(position, played);
        }
        verdict.note_slip(position, played, finding);
        if let Some(grade) = grade(swing) {
            verdict.blame(position, grade);
        }
        verdict
    }

    /// The verdict as far as it needs no search.
    pub fn without_search(position: &Position, played: Spot) -> Self {
        let mut verdict = Self::unjudged(position, played, None);
        verdict.note_slip(position, played, &Finding::default());
        verdict
    }

    /// An oversight counts even where it changes nothing, as in a game that is lost already.
    fn note_slip(&mut self, position: &Position, played: Spot, finding: &Finding) {
        let Some((kind, overlooked)) = slip(position, played) else { return };
        self.slip = Some(kind);
        if slip(position, self.tip.spot).is_some() {
            // The search's move is preferred if it too sees what was overlooked.
            let other = finding.other.as_ref().filter(|it| slip(position, it.line[0]).is_none());
            let spot = other.map_or(overlooked, |other| other.line[0]);
            self.tip = Tip::new(position, spot, other.map_or(self.before, |other| other.worth));
        }
        self.blame(position, Grade::Inaccuracy);
    }

    /// Gives the move a grade, unless it has a worse one.
    pub(super) fn blame(&mut self, position: &Position, grade: Grade) {
        self.grade = self.grade.max(Some(grade));
        self.maxim = Some(Maxim::of(position, self.tip.spot));
        self.is_only_move = false;
    }

    pub fn is_fault(&self) -> bool {
        self.grade.is_some()
    }

    pub(super) fn cost(&self) -> f32 {
        self.before.chance() - self.worth.chance()
    }

    /// Whether the win that was missed says more than what the opponent can do next.
    pub fn is_about_the_missed_win(&self) -> bool {
        self.grade == Some(Grade::MissedWin) && !self.allowed.is_forced_win
    }

    /// The result that the move is proved to have given up for a worse one.
    pub fn threw_away(&self) -> Option<Value> {
        let before = self.before.proved()?;
        (self.worth.proved()? < before).then_some(before)
    }
}

fn grade(swing: Swing) -> Option<Grade> {
    let cost = swing.cost();
    if swing.before.proved() == Some(Value::Win) && cost >= MISSED_WIN {
        Some(Grade::MissedWin)
    } else if cost >= BLUNDER {
        Some(Grade::Blunder)
    } else if cost >= MISTAKE {
        Some(Grade::Mistake)
    } else if cost >= INACCURACY {
        Some(Grade::Inaccuracy)
    } else {
        None
    }
}

fn is_hard_to_find(position: &Position, played: Spot) -> bool {
    let moves = position.legal_moves();
    let is_urgent = moves.iter().filter(|&&other| slip(position, other).is_none()).count() == 1;
    more_obvious(position, played, &moves).is_some() && !is_urgent
}

/// On the classic board a move is right or wrong, as it is for the statistics.
fn accuracy(position: &Position, played: Spot, swing: Swing, finding: &Finding) -> Option<f32> {
    if let Some(board) = position.classic() {
        let right = right_cells(board);
        let is_right = right.contains(&Cell::new(played.index())?);
        return (right.len() < board.legal_moves().count()).then_some(f32::from(is_right));
    }
    let had_choice = finding.other.is_some() && swing.before.chance() >= LEAST_AT_STAKE;
    had_choice.then(|| (1.0 - swing.cost() / WORTHLESS).max(0.0))
}
