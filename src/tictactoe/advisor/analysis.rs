//! What every move in a position is worth, and which to recommend.

use super::reason::{Reason, reason};
use super::{Effort, SOLVER_MEMORY, is_solvable};
use crate::tictactoe::engine::{self, Budget, Rating, Value, Worth, coach};
use crate::tictactoe::grid::solver::Solver;
use crate::tictactoe::grid::{Grid, search};
use crate::tictactoe::{Position, Spot, ultimate};

/// What the solver may first spend on one move. Each round over the moves allows four times more.
const FIRST_ALLOWANCE: u64 = 500;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub tip: Tip,
    /// Every legal move, in order.
    pub moves: Vec<(Spot, Worth)>,
}

/// The recommended move.
#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub spot: Spot,
    pub worth: Worth,
    pub reason: Reason,
    /// The cells that the explanation is about.
    pub concerned: Vec<Spot>,
}

impl Analysis {
    pub fn worth_of(&self, spot: Spot) -> Worth {
        worth_in(&self.moves, spot)
    }

    /// The position's worth to the side to move. One move proves a win, but it takes all of them
    /// to prove a draw or a loss, or to know how far off the end is.
    pub fn worth(&self) -> Worth {
        let all = |holds: &dyn Fn(Worth) -> bool| self.moves.iter().all(|&(_, worth)| holds(worth));
        let is_proved = all(&|worth| worth.proved().is_some());
        match self.tip.worth {
            Worth::Proved { value, plies } if is_proved || value == Value::Win => {
                let is_timed = |worth| matches!(worth, Worth::Proved { value: other, plies } if other < value || plies.is_some());
                Worth::Proved {
                    value,
                    plies: plies
                        .filter(|&plies| plies == 1 && value == Value::Win || all(&is_timed)),
                }
            }
            other => other.expectation().map_or(Worth::Unknown, Worth::Estimated),
        }
    }
}

fn worth_in(moves: &[(Spot, Worth)], spot: Spot) -> Worth {
    moves.iter().find(|rated| rated.0 == spot).map_or(Worth::Unknown, |rated| rated.1)
}

/// `None` if the game is over.
pub fn analyze(
    position: &Position,
    effort: Effort,
    is_cancelled: &dyn Fn() -> bool,
) -> Option<Analysis> {
    position.to_move()?;
    let Rating { best, moves } = match (position.classic(), position) {
        (Some(board), _) => {
            let moves =
                engine::scored_moves(board).map(|(cell, score)| (cell.into(), score.into()));
            Rating { best: coach::best_cell(board)?.into(), moves: moves.collect() }
        }
        (None, Position::Grid(grid)) => {
            effort.spend(is_cancelled, |budget, work| rate_grid(grid, budget, work))?
        }
        (None, Position::Ultimate(position)) => {
            effort.spend(is_cancelled, |budget, _| ultimate::search::rate(position, budget))
        }
    };
    let (reason, concerned) = reason(position, best);
    Some(Analysis {
        tip: Tip { spot: best, worth: worth_in(&moves, best), reason, concerned },
        moves,
    })
}

/// The solver proves what it can, and the search estimates the rest.
fn rate_grid(grid: &Grid, budget: &mut Budget, work: u64) -> Option<Rating> {
    let mut solver = Solver::new(grid.shape(), SOLVER_MEMORY);
    let mut moves: Vec<(Spot, Worth)> =
        grid.legal_moves().map(|spot| (spot, Worth::Unknown)).collect();
    let is_proved = budget.part(if is_solvable(grid) { work / 2 } else { work / 8 }, |budget| {
        prove(&mut solver, grid, &mut moves, budget)
    });
    let search_work = if is_proved {
        work.min(Budget::SECOND) / 50
    } else if is_solvable(grid) {
        work / 5
    } else {
        work * 3 / 4
    };
    let estimate = budget.part(search_work, |budget| search::rate(grid, budget))?;
    for (spot, worth) in moves.iter_mut().filter(|rated| rated.1.proved().is_none()) {
        *worth = worth_in(&estimate.moves, *spot);
    }
    prove(&mut solver, grid, &mut moves, budget);

    // A proof overrules the search. Between equals, its choice stands.
    let rank = |&&(spot, worth): &&(Spot, Worth)| {
        let haste = match worth {
            Worth::Proved { value: Value::Win, plies } => {
                -(plies.unwrap_or(grid.shape().cells()) as isize)
            }
            Worth::Proved { value: Value::Loss, plies } => {
                plies.unwrap_or(grid.shape().cells()) as isize
            }
            _ => 0,
        };
        (
            worth.proved().unwrap_or(Value::Draw),
            haste,
            spot == estimate.best,
            worth.expectation().map(|share| (share * 1000.0) as u32),
        )
    };
    // A move that nothing has looked at is not better for not having been refuted.
    let contenders =
        moves.iter().filter(|&&(spot, worth)| worth != Worth::Unknown || spot == estimate.best);
    Some(Rating { best: contenders.max_by_key(rank)?.0, moves })
}

/// Goes round the moves with ever more patience, so that a hard one does not starve the easy ones.
/// Returns whether every value has been proved.
fn prove(
    solver: &mut Solver,
    grid: &Grid,
    moves: &mut [(Spot, Worth)],
    budget: &mut Budget,
) -> bool {
    let is_open = |rated: &(Spot, Worth)| !matches!(rated.1, Worth::Proved { plies: Some(_), .. });
    let mut allowance = FIRST_ALLOWANCE;
    while moves.iter().any(is_open) && budget.spend(moves.len() as u64) {
        for (spot, worth) in moves.iter_mut().filter(|rated| is_open(rated)) {
            let mut next = grid.clone();
            if budget.is_exhausted() || next.play(*spot).is_err() {
                break;
            }
            let solve = |budget: &mut Budget| Some(solver.solve(&next, budget)?.value.reversed());
            if let Some(value) = worth.proved().or_else(|| budget.part(allowance, solve)) {
                let plies = budget
                    .part(allowance, |budget| solver.distance(&next, value.reversed(), budget));
                *worth = Worth::Proved { value, plies: plies.map(|plies| plies + 1) };
            }
        }
        allowance = allowance.saturating_mul(4);
    }
    moves.iter().all(|rated| rated.1.proved().is_some())
}
