//! What a teacher would add to a move's reason: the facts on the board that make it true.

use super::reason::{Reason, UltimateReason};
use super::slip::winning_cells;
use super::trade::{Cost, Gain, gives_board};
use crate::boards::basics::{Player, Spot};
use crate::boards::grid::{Direction, Grid};
use crate::boards::position::Position;
use crate::boards::ultimate::{Ultimate, split};

/// A sentence can name so many marks of each side.
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The move blocks one threat of a fork, and this cell is the other.
    SecondThreat(Spot),
    /// The block makes two threats of its own.
    BlockAndFork([Spot; 2]),
    /// The move makes no threat, and these are the marks around it.
    Neighbours {
        /// The mover's nearest marks that can still share a line with it.
        joins: Vec<Spot>,
        /// The opponent's nearest marks that could have shared a line with the cell.
        cuts: Vec<Spot>,
        /// How many lines it could still be part of.
        lines: usize,
    },
    /// In misère, the cells that each side could take afterwards without making a line.
    SafeCells { own: usize, theirs: usize },
    /// In Ultimate, what the move does in its board, and what it gives the opponent.
    Trade {
        gain: Gain,
        board: usize,
        cost: Cost,
        /// Where the opponent is sent.
        next_board: usize,
        /// How many other moves would let the opponent win a board.
        costly_moves: usize,
    },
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
        Position::Grid(grid) if reason.is_quiet() => Some(neighbours(grid, player, spot)),
        Position::Grid(grid) if reason.is_block() => {
            let threats = winning_cells(position, player.opponent());
            match threats.into_iter().find(|&gap| gap != spot) {
                Some(gap) => second_threat(grid, player.opponent(), gap),
                None => block_and_fork(position, player, spot),
            }
        }
        Position::Grid(_) => None,
        Position::Ultimate(position) => match reason {
            Reason::Ultimate(UltimateReason::WinsGame | UltimateReason::DrawsGame) => None,
            _ => Some(trade(position, spot)),
        },
    }
}

/// Points at the line that the opponent can still complete on `gap`.
fn second_threat(grid: &Grid, opponent: Player, gap: Spot) -> Option<Remark> {
    let line = Direction::AXES
        .into_iter()
        .map(|direction| grid.run(opponent, gap, direction).collect::<Vec<Spot>>())
        .find(|run| grid.shape().is_line(run.len(), opponent))?;
    Some(Remark { detail: Detail::SecondThreat(gap), concerned: line })
}

fn block_and_fork(position: &Position, player: Player, spot: Spot) -> Option<Remark> {
    let next = position.after(spot).ok()?;
    let [first, second, ..] = winning_cells(&next, player)[..] else { return None };
    Some(Remark { detail: Detail::BlockAndFork([first, second]), concerned: vec![first, second] })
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

fn neighbours(grid: &Grid, player: Player, spot: Spot) -> Remark {
    let own_windows = open_windows(grid, player, spot);
    let their_windows = open_windows(grid, player.opponent(), spot);
    let joins = nearest_marks(grid, &own_windows, spot);
    let cuts = nearest_marks(grid, &their_windows, spot);
    let concerned = joins.iter().chain(&cuts).copied().collect();
    Remark { detail: Detail::Neighbours { joins, cuts, lines: own_windows.len() }, concerned }
}

/// The windows through `spot` that `player` could still fill.
fn open_windows(grid: &Grid, player: Player, spot: Spot) -> Vec<Vec<Spot>> {
    let is_blocked = |&cell: &Spot| grid.mark(cell) == Some(player.opponent());
    let through_spot = grid.shape().windows().filter(|window| window.contains(&spot));
    through_spot.filter(|window| !window.iter().any(is_blocked)).collect()
}

/// The few marks in these windows that are nearest to `spot`.
fn nearest_marks(grid: &Grid, windows: &[Vec<Spot>], spot: Spot) -> Vec<Spot> {
    let mut marks = windows.concat();
    marks.retain(|&cell| grid.mark(cell).is_some());
    marks.sort_by_key(|&mark| (grid.shape().distance(spot, mark), mark));
    marks.dedup();
    marks.truncate(MOST_NAMED);
    marks
}

fn trade(position: &Ultimate, spot: Spot) -> Remark {
    let (board, next_board) = split(spot);
    let other_moves = position.legal_moves().filter(|&other| other != spot);
    let detail = Detail::Trade {
        gain: Gain::of(position, spot),
        board,
        cost: Cost::of(position, spot),
        next_board,
        costly_moves: other_moves.filter(|&other| gives_board(position, other)).count(),
    };
    Remark { detail, concerned: Vec::new() }
}
