//! What every move in a position is worth, and which to recommend.

use super::detail::{Detail, detail};
use super::effort::{Effort, SOLVER_MEMORY, is_solvable};
use super::reason::{Reason, reason};
use crate::boards::basics::{Budget, Player, Spot, Value, Worth};
use crate::boards::grid::Grid;
use crate::boards::k_in_a_row::solver::Solver;
use crate::boards::search::{MoveReport, Score};
use crate::boards::tictactoe::engine::{coach, scored_moves};
use crate::boards::ultimate::search::Search;
use crate::boards::ultimate::{Ultimate, endgame, network};
use crate::boards::{Position, k_in_a_row};
use crate::rng::Rng;

/// What the solver may first spend on one move. Each round over the moves allows four times more.
const FIRST_ALLOWANCE: u64 = 500;
/// From this ply on, the solver has a fair chance in Ultimate.
const ULTIMATE_ENDGAME: usize = 34;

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
    pub detail: Option<Detail>,
    /// The cells that the explanation is about.
    pub concerned: Vec<Spot>,
}

impl Tip {
    /// Explains a legal move.
    pub fn new(position: &Position, spot: Spot, worth: Worth) -> Self {
        let (reason, mut concerned) = reason(position, spot);
        let (detail, more) = detail(position, spot, reason).unzip();
        concerned.extend(more.into_iter().flatten());
        Self { spot, worth, reason, detail, concerned }
    }
}

impl Analysis {
    pub fn worth_of(&self, spot: Spot) -> Worth {
        worth_in(&self.moves, spot)
    }

    /// The moves from the best down. Those that nothing is known of come last.
    pub fn ranked(&self) -> Vec<(Spot, Worth)> {
        let mut moves = self.moves.clone();
        moves.sort_by_key(|&(spot, worth)| {
            let share = thousandths(worth);
            std::cmp::Reverse((spot == self.tip.spot, worth != Worth::Unknown, rank(worth), share))
        });
        moves
    }

    /// The position's worth to the side to move. One move proves a win, but it takes all of them
    /// to prove a draw or a loss, or to know how far off the end is.
    pub fn worth(&self) -> Worth {
        let all = |holds: &dyn Fn(Worth) -> bool| self.moves.iter().all(|&(_, worth)| holds(worth));
        let is_proved = all(&|worth| worth.proved().is_some());
        match self.tip.worth {
            Worth::Proved { value, plies } if is_proved || value == Value::Win => {
                let is_exact = all(&|worth| match worth {
                    Worth::Proved { value: other, plies } => other < value || plies.is_some(),
                    _ => false,
                });
                let plies = plies.filter(|&plies| is_exact || plies == 1 && value == Value::Win);
                Worth::Proved { value, plies }
            }
            other => other.expectation().map_or(Worth::Unknown, Worth::Estimated),
        }
    }
}

fn worth_in(moves: &[(Spot, Worth)], spot: Spot) -> Worth {
    moves.iter().find(|entry| entry.0 == spot).map_or(Worth::Unknown, |entry| entry.1)
}

/// `None` if the game is over.
pub fn analyze(
    position: &Position,
    effort: Effort,
    is_cancelled: &dyn Fn() -> bool,
) -> Option<Analysis> {
    position.to_move()?;
    let (best, moves) = match (position.classic(), position) {
        (Some(board), _) => {
            let moves = scored_moves(board).map(|(cell, score)| (cell.into(), score.into()));
            (coach::best_cell(board)?.into(), moves.collect())
        }
        (None, Position::Grid(grid)) => {
            effort.spend(is_cancelled, |budget, work| analyze_grid(grid, budget, work))?
        }
        (None, Position::Ultimate(position)) => {
            effort.spend(is_cancelled, |budget, work| analyze_ultimate(position, budget, work))
        }
    };
    Some(Analysis { tip: Tip::new(position, best, worth_in(&moves, best)), moves })
}

/// What the search leaves of the budget goes to the solver.
fn analyze_ultimate(
    position: &Ultimate,
    budget: &mut Budget,
    work: u64,
) -> (Spot, Vec<(Spot, Worth)>) {
    let mut search = Search::new(*position, &network::TRAINED);
    let is_late = position.ply() >= ULTIMATE_ENDGAME;
    budget.part(if is_late { work / 2 } else { u64::MAX }, |budget| search.run(budget));
    let (mut moves, mut solver) = (search.worths(), endgame::Solver::new(position, SOLVER_MEMORY));
    let mover = Player::at_ply(position.ply());
    let is_open = |worth| {
        !matches!(
            worth,
            Worth::Proved { plies: Some(_), .. } | Worth::Proved { value: Value::Draw, .. }
        )
    };
    in_rounds(&mut moves, budget, is_open, |spot, worth, allowance, budget| {
        let next = position.after(spot);
        let value = worth.proved().or_else(|| {
            Some(budget.part(allowance, |budget| solver.value(&next, budget))?.reversed())
        })?;
        let winner = if value == Value::Win { mover } else { mover.opponent() };
        let plies = (value != Value::Draw)
            .then(|| budget.part(allowance, |budget| solver.distance(&next, winner, budget)));
        Some(Worth::Proved { value, plies: plies.flatten().map(|plies| plies + 1) })
    });
    (search.best(0.0, &mut Rng::new(0), |spot| rank(worth_in(&moves, spot))), moves)
}

/// Orders by proved value, then by the quickest win or the slowest loss.
fn rank(worth: Worth) -> (Value, isize) {
    match worth {
        Worth::Proved { value, plies } if value != Value::Draw => {
            let plies = plies.map_or(isize::MAX, |plies| plies as isize);
            (value, if value == Value::Win { -plies } else { plies })
        }
        _ => (Value::Draw, 0),
    }
}

/// The best move and every move's worth. The solver proves what it can before and after the search.
fn analyze_grid(grid: &Grid, budget: &mut Budget, work: u64) -> Option<(Spot, Vec<(Spot, Worth)>)> {
    let mut solver = Solver::new(grid.shape(), SOLVER_MEMORY);
    let mut moves: Vec<_> = grid.legal_moves().map(|spot| (spot, Worth::Unknown)).collect();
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
    let reports = budget.part(search_work, |budget| k_in_a_row::analyze(grid, budget))?;
    for ((_, worth), report) in moves.iter_mut().zip(&reports) {
        if worth.proved().is_none() || matches!(report.proof, Some((_, Some(_)))) {
            *worth = reported_worth(report);
        }
    }
    prove(&mut solver, grid, &mut moves, budget);
    Some((best_move(&moves, &reports)?, moves))
}

fn thousandths(worth: Worth) -> Option<u32> {
    worth.expectation().map(|share| (share * 1000.0) as u32)
}

fn reported_worth(report: &MoveReport) -> Worth {
    match (report.proof, report.score) {
        (Some((value, plies)), _) => Worth::Proved { value, plies },
        (None, Some(score)) => Worth::Estimated(score.expectation()),
        (None, None) => Worth::Unknown,
    }
}

/// Of the moves that [`rank`] highest, the one that is best by the search's `reports` alone,
/// since the solver cannot tell which draw is hard to hold.
fn best_move(moves: &[(Spot, Worth)], reports: &[MoveReport]) -> Option<Spot> {
    // Both filters drop unsearched moves, which would otherwise outrank every proved loss.
    let searched = reports.iter().filter(|report| {
        let holds = report.proof.is_some_and(|(value, _)| value != Value::Loss);
        holds || report.is_principal || report.score.is_some()
    });
    let preferred = searched.max_by_key(|report| {
        let score = report.proof.map_or(report.score, |_| Some(Score::EVEN));
        (rank(reported_worth(report)), score, report.score, report.is_principal)
    });
    let preferred = preferred?.spot;
    let known = moves.iter().filter(|&&(spot, worth)| worth != Worth::Unknown || spot == preferred);
    let best =
        known.max_by_key(|&&(spot, worth)| (rank(worth), spot == preferred, thousandths(worth)));
    Some(best?.0)
}

/// Returns whether every value has been proved.
fn prove(
    solver: &mut Solver,
    grid: &Grid,
    moves: &mut [(Spot, Worth)],
    budget: &mut Budget,
) -> bool {
    let has_distances = Solver::finds_distances(grid.shape());
    let is_open = |worth| match worth {
        Worth::Proved { plies, .. } => has_distances && plies.is_none(),
        _ => true,
    };
    in_rounds(moves, budget, is_open, |spot, worth, allowance, budget| {
        let mut next = grid.clone();
        next.play(spot).ok()?;
        let solve = |budget: &mut Budget| Some(solver.solve(&next, budget)?.value.reversed());
        let value = worth.proved().or_else(|| budget.part(allowance, solve))?;
        let plies =
            budget.part(allowance, |budget| solver.distance(&next, value.reversed(), budget));
        Some(Worth::Proved { value, plies: plies.map(|plies| plies + 1) })
    });
    moves.iter().all(|entry| entry.1.proved().is_some())
}

/// Tries the open moves with a growing allowance, so that a hard one does not starve the easy ones.
fn in_rounds(
    moves: &mut [(Spot, Worth)],
    budget: &mut Budget,
    is_open: impl Fn(Worth) -> bool,
    mut improve: impl FnMut(Spot, Worth, u64, &mut Budget) -> Option<Worth>,
) {
    let mut allowance = FIRST_ALLOWANCE;
    while moves.iter().any(|entry| is_open(entry.1)) && budget.spend(moves.len() as u64) {
        for (spot, worth) in moves.iter_mut().filter(|entry| is_open(entry.1)) {
            if budget.is_exhausted() {
                return;
            }
            *worth = improve(*spot, *worth, allowance, budget).unwrap_or(*worth);
        }
        allowance = allowance.saturating_mul(4);
    }
}
