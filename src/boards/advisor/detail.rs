//! What a teacher would add to a move's reason: the facts on the board that make it true.

use super::quiet::{Quiet, purposes};
use super::reason::{GridReason, Reason, UltimateReason};
use super::slip::winning_cells;
use super::threat::{Threat, ThreatKind};
use super::trade::{Gain, Sending};
use crate::boards::basics::{Player, Spot};
use crate::boards::grid::{Direction, Grid};
use crate::boards::position::Position;
use crate::boards::ultimate::{Ultimate, split};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The move blocks one threat of a fork, and this cell is the other.
    SecondThreat(Spot),
    /// The block makes two threats of its own.
    BlockAndFork([Spot; 2]),
    /// The move stops a threat that was to come, and makes an open three of its own.
    ThreeAndBlock,
    /// The move makes no threat, and does these one or two things.
    Quiet(Vec<Quiet>),
    /// In misère, the cells that each side could take afterwards without making a line.
    SafeCells { own: usize, theirs: usize },
    /// In Ultimate, what the move does in its board, and what it gives the opponent.
    Trade { gain: Gain, board: usize, sending: Option<Sending> },
}

/// A detail, and the cells that it is about.
pub struct Remark {
    pub detail: Detail,
    pub concerned: Vec<Spot>,
}

/// What there is to add to the reason of a legal move.
pub fn remark(position: &Position, spot: Spot, reason: Reason) -> Option<Remark> {
    let player = position.to_move()?;
    match position {
        Position::Grid(grid) if grid.shape().is_misere() => safe_cells(grid, player, spot),
        Position::Grid(grid) if reason.is_quiet() => Some(quiet(grid, player, spot)),
        Position::Grid(grid) if reason.is_block() => {
            let threats = winning_cells(position, player.opponent());
            match threats.into_iter().find(|&gap| gap != spot) {
                Some(gap) => second_threat(grid, player.opponent(), gap),
                None => block_and_fork(position, player, spot),
            }
        }
        Position::Grid(grid) => match reason {
            Reason::Grid(GridReason::StopsOpenThree | GridReason::StopsDoubleThreat) => {
                three_and_block(grid, player, spot)
            }
            _ => None,
        },
        Position::Ultimate(position) => match reason {
            Reason::Ultimate(UltimateReason::WinsGame | UltimateReason::DrawsGame) => None,
            _ => Some(trade(position, spot)),
        },
    }
}

/// Points at the line that the opponent can still complete on `gap`.
fn second_threat(grid: &Grid, opponent: Player, gap: Spot) -> Option<Remark> {
    let concerned = line_through(grid, opponent, gap)?;
    Some(Remark { detail: Detail::SecondThreat(gap), concerned })
}

/// The line that a mark of `player`'s on `gap` would complete.
pub(super) fn line_through(grid: &Grid, player: Player, gap: Spot) -> Option<Vec<Spot>> {
    Direction::AXES
        .into_iter()
        .map(|direction| grid.run(player, gap, direction).collect::<Vec<Spot>>())
        .find(|run| grid.shape().is_line(run.len(), player))
}

fn block_and_fork(position: &Position, player: Player, spot: Spot) -> Option<Remark> {
    let next = position.after(spot).ok()?;
    let Position::Grid(grid) = &next else { return None };
    let [first, second, ..] = winning_cells(&next, player)[..] else { return None };
    let concerned = [first, second].map(|gap| line_through(grid, player, gap).unwrap_or_default());
    Some(Remark { detail: Detail::BlockAndFork([first, second]), concerned: concerned.concat() })
}

fn three_and_block(grid: &Grid, player: Player, spot: Spot) -> Option<Remark> {
    let own = Threat::of(grid, player, spot);
    let remark = Remark { detail: Detail::ThreeAndBlock, concerned: own.marks };
    (own.kind == ThreatKind::OpenThree).then_some(remark)
}

fn safe_cells(grid: &Grid, player: Player, spot: Spot) -> Option<Remark> {
    let next = grid.after(spot).ok()?;
    if next.outcome().is_some() {
        return None;
    }
    let safe = |side| next.legal_moves().filter(|&free| !next.completes_line(side, free)).count();
    let detail = Detail::SafeCells { own: safe(player), theirs: safe(player.opponent()) };
    Some(Remark { detail, concerned: Vec::new() })
}

fn quiet(grid: &Grid, player: Player, spot: Spot) -> Remark {
    let mut quiets = Vec::new();
    let mut concerned = Vec::new();
    for purpose in purposes(grid, player, spot) {
        quiets.push(purpose.quiet);
        concerned.extend(purpose.concerned);
    }
    Remark { detail: Detail::Quiet(quiets), concerned }
}

fn trade(position: &Ultimate, spot: Spot) -> Remark {
    let (board, _) = split(spot);
    let gain = Gain::of(position, spot);
    let detail = Detail::Trade { gain, board, sending: Sending::of(position, spot) };
    Remark { detail, concerned: Vec::new() }
}
