//! The move that looks best at a glance, and how it fails.

use super::analysis::Analysis;
use super::deed::{Deed, Sequence};
use super::forecast::{any_move, forecast};
use super::reason::{GridReason, Reason, reason};
use super::slip::loses_at_once;
use super::trade::{Gain, gives_board, is_free_move};
use crate::boards::basics::{Budget, Spot, Value, Worth};
use crate::boards::k_in_a_row;
use crate::boards::position::Position;

/// A move is not called worse for a smaller difference in chances.
const LEAST_DIFFERENCE: f32 = 0.04;
/// The opponent's gain is blamed on a move only if it comes within so many plies.
const PLIES_TO_BLAME: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub spot: Spot,
    pub lure: Lure,
    pub flaw: Flaw,
}

/// Why a move is tempting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Lure {
    Attacks(Deed),
    Blocks,
    /// In Ultimate, it gives no board away.
    Safe,
    Natural,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    /// It is proved to lose.
    Loses,
    /// It is proved to draw a game that the best move wins.
    OnlyDraws,
    /// The opponent's best play then has this move.
    Allows(Spot, Deed),
    FreeMove,
    /// The search gives the mover only this chance after it.
    Worse(f32),
    /// It keeps the board that the best move gives away, and yet the search rates it no higher.
    NoBetter,
}

/// How good a move of Ultimate looks to somebody who sees one move ahead. Fields count in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Appeal {
    does_not_lose: bool,
    gain: Gain,
    keeps_boards: bool,
    binds_opponent: bool,
}

fn appeal(position: &Position, spot: Spot) -> Option<Appeal> {
    let Position::Ultimate(ultimate) = position else { return None };
    Some(Appeal {
        does_not_lose: !loses_at_once(position, spot),
        gain: Gain::of(ultimate, spot),
        keeps_boards: !gives_board(ultimate, spot),
        binds_opponent: !is_free_move(ultimate, spot),
    })
}

/// A move that looks better than `spot` at a glance. Of equals it takes the first of `moves`.
pub fn more_obvious(position: &Position, spot: Spot, moves: &[Spot]) -> Option<Spot> {
    if let Position::Grid(grid) = position {
        return k_in_a_row::obvious_move(grid).filter(|&obvious| obvious != spot);
    }
    let &most = moves.iter().rev().max_by_key(|&&other| appeal(position, other))?;
    (appeal(position, most) > appeal(position, spot)).then_some(most)
}

impl Rival {
    /// The obvious move, if it is not the analysis's tip and is clearly worse, or if the tip
    /// pays a price that needs explaining.
    pub(super) fn of(
        position: &Position,
        analysis: &Analysis,
        work: u64,
        budget: &mut Budget,
    ) -> Option<Self> {
        let best = &analysis.tip;
        let ranked: Vec<Spot> = analysis.ranked().into_iter().map(|(spot, _)| spot).collect();
        let spot = more_obvious(position, best.spot, &ranked)?;
        let next = position.after(spot).ok()?;
        let reply = forecast(&next, &any_move, work, budget)?;
        let worth = match analysis.worth_of(spot) {
            known @ Worth::Proved { .. } => known,
            _ => reply.worth.one_move_earlier(),
        };
        if best.worth.chance() - worth.chance() < LEAST_DIFFERENCE {
            let pays_a_board = matches!(position, Position::Ultimate(ultimate)
                if gives_board(ultimate, best.spot) && !gives_board(ultimate, spot));
            let rival = Self { spot, lure: Lure::Safe, flaw: Flaw::NoBetter };
            return pays_a_board.then_some(rival);
        }
        let flaw = match worth.proved() {
            Some(Value::Loss) => Flaw::Loses,
            Some(Value::Draw) if best.worth.proved() == Some(Value::Win) => Flaw::OnlyDraws,
            _ => visible_flaw(position, spot, best.spot, &reply.line)
                .unwrap_or(Flaw::Worse(worth.chance())),
        };
        Some(Self { spot, lure: lure(position, spot), flaw })
    }
}

/// What the opponent gets after the rival, if the best move would not give it to them at once.
fn visible_flaw(position: &Position, rival: Spot, best: Spot, reply: &[Spot]) -> Option<Flaw> {
    let after_best = position.after(best).ok()?;
    let is_given_anyway = |deed| {
        after_best.legal_moves().into_iter().any(|spot| Deed::of(&after_best, spot) == Some(deed))
    };
    let replies = Sequence::expected(&position.after(rival).ok()?, reply, PLIES_TO_BLAME);
    let gain = replies.highlights(0).into_iter().rfind(|&(_, deed)| !is_given_anyway(deed));
    let frees_opponent = matches!(position, Position::Ultimate(ultimate)
        if is_free_move(ultimate, rival) && !is_free_move(ultimate, best));
    match gain {
        Some((_, Deed::ThreatensBoard(_))) | None if frees_opponent => Some(Flaw::FreeMove),
        gain => gain.map(|(spot, deed)| Flaw::Allows(spot, deed)),
    }
}

fn lure(position: &Position, spot: Spot) -> Lure {
    if let Some(deed) = Deed::of(position, spot) {
        return Lure::Attacks(deed);
    }
    match (appeal(position, spot), reason(position, spot).0) {
        (Some(Appeal { gain: Gain::BlocksBoard, .. }), _) => Lure::Blocks,
        (Some(Appeal { keeps_boards: true, binds_opponent: true, .. }), _) => Lure::Safe,
        (_, Reason::Grid(GridReason::StopsOpenThree | GridReason::StopsDoubleThreat)) => {
            Lure::Blocks
        }
        _ => Lure::Natural,
    }
}
