//! What a teacher would add to a move's reason: the facts on the board that make it true.

use super::reason::{Reason, UltimateReason};
use super::slip::winning_cells;
use crate::boards::Position;
use crate::boards::basics::{Player, Spot};
use crate::boards::grid::{DIRECTIONS, Grid};
use crate::boards::ultimate::{Ultimate, join, split};

/// A sentence can name so many marks of each side.
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The move blocks one threat of a fork, and this cell is the other.
    SecondThreat(Spot),
    /// The block makes two threats of its own.
    BlockAndFork([Spot; 2]),
    /// For a move without a threat.
    Neighbours {
        /// The mover's nearest marks that can still share a line with it.
        joins: Vec<Spot>,
        /// The opponent's nearest marks that could have.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Gain {
    /// The board is won, and one more would win the game.
    SecondInARow,
    WinsBoard,
    BlocksBoard,
    ThreatensBoard,
    Centre,
    Corner,
    Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Cost {
    Nothing,
    /// The opponent can win the board that they are sent to.
    Board,
    /// The opponent may play anywhere, but can win no board.
    FreeMove,
    FreeMoveAndBoard,
}

/// The detail of a legal move with this reason, and the cells that it is about.
pub(super) fn detail(
    position: &Position,
    spot: Spot,
    reason: Reason,
) -> Option<(Detail, Vec<Spot>)> {
    let player = position.to_move()?;
    match position {
        Position::Grid(grid) if grid.shape().is_misere() => {
            safe_cells(position, spot).map(|safe| (safe, Vec::new()))
        }
        Position::Grid(grid) if reason.is_quiet() => Some(neighbours(grid, player, spot)),
        Position::Grid(grid) if reason.is_block() => {
            let opponent = player.opponent();
            let Some(other) =
                winning_cells(position, opponent).into_iter().find(|&other| other != spot)
            else {
                let threats = *winning_cells(&position.after(spot).ok()?, player).first_chunk()?;
                return Some((Detail::BlockAndFork(threats), threats.into()));
            };
            let runs = DIRECTIONS.map(|step| Vec::from_iter(grid.run(opponent, other, step)));
            let line = runs.into_iter().find(|run| grid.shape().is_line(run.len(), opponent))?;
            Some((Detail::SecondThreat(other), line))
        }
        Position::Grid(_) => None,
        Position::Ultimate(ultimate) => {
            let ends_game = matches!(
                reason,
                Reason::Ultimate(UltimateReason::WinsGame | UltimateReason::DrawsGame)
            );
            (!ends_game).then(|| (trade(ultimate, player, spot), Vec::new()))
        }
    }
}

fn safe_cells(position: &Position, spot: Spot) -> Option<Detail> {
    let (player, next) = (position.to_move()?, position.after(spot).ok()?);
    let Position::Grid(grid) = &next else { return None };
    let safe = |side| grid.legal_moves().filter(|&free| !grid.completes_line(side, free)).count();
    grid.to_move().map(|_| Detail::SafeCells { own: safe(player), theirs: safe(player.opponent()) })
}

fn neighbours(grid: &Grid, player: Player, spot: Spot) -> (Detail, Vec<Spot>) {
    let shape = grid.shape();
    let windows: Vec<Vec<Spot>> = shape.windows().filter(|window| window.contains(&spot)).collect();
    let open_to = |side: Player| {
        windows.iter().filter(move |window| {
            window.iter().all(|&cell| grid.mark(cell) != Some(side.opponent()))
        })
    };
    let nearest = |side| {
        let mut marks: Vec<Spot> =
            open_to(side).flatten().copied().filter(|&cell| grid.mark(cell).is_some()).collect();
        marks.sort_by_key(|&mark| (shape.distance(spot, mark), mark));
        marks.dedup();
        marks.truncate(MOST_NAMED);
        marks
    };
    let (joins, cuts) = (nearest(player), nearest(player.opponent()));
    let concerned = [&joins[..], &cuts].concat();
    (Detail::Neighbours { joins, cuts, lines: open_to(player).count() }, concerned)
}

fn trade(position: &Ultimate, player: Player, spot: Spot) -> Detail {
    let gives_board = |spot| {
        let next = position.after(spot);
        next.legal_moves().any(|reply| next.wins_board(player.opponent(), reply))
    };
    let ((board, cell), next) = (split(spot), position.after(spot));
    let threats = |position: &Ultimate| {
        let cells = (0..9).map(|cell| join(board, cell));
        cells
            .filter(|&free| position.mark(free).is_none() && position.wins_board(player, free))
            .count()
    };
    let gain = match cell {
        _ if next.deciding_boards(player).count() > position.deciding_boards(player).count() => {
            Gain::SecondInARow
        }
        _ if position.wins_board(player, spot) => Gain::WinsBoard,
        _ if position.wins_board(player.opponent(), spot) => Gain::BlocksBoard,
        _ if threats(&next) > threats(position) => Gain::ThreatensBoard,
        4 => Gain::Centre,
        0 | 2 | 6 | 8 => Gain::Corner,
        _ => Gain::Side,
    };
    let cost = match (next.outcome_of(cell).is_some(), gives_board(spot)) {
        (false, false) => Cost::Nothing,
        (false, true) => Cost::Board,
        (true, false) => Cost::FreeMove,
        (true, true) => Cost::FreeMoveAndBoard,
    };
    let costly_moves =
        position.legal_moves().filter(|&other| other != spot && gives_board(other)).count();
    Detail::Trade { gain, board, cost, next_board: cell, costly_moves }
}
