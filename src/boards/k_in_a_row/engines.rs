//! Runs the engine that suits a position, for a move, a score or a report on every move.

use super::general::GeneralEngine;
use super::greedy::Greedy;
use crate::boards::basics::{Budget, Spot};
use crate::boards::gomoku::{GomokuEngine, TranspositionTable};
use crate::boards::grid::{Grid, Rule, Shape};
use crate::boards::search::deepening::{self, Limits, Report, RootMove};
use crate::boards::search::engine::Engine;
use crate::boards::search::{MAX_DEPTH, MoveReport, Score, Stones, analysis};
use crate::rng::Rng;

/// With this few cells left, the general engine can search to the end and prove draws.
const ENDGAME_CELLS: usize = 10;
/// The helpers of an analysis work on this many of the best moves, which are those that are shown.
const HELPERS_MULTI_PV: usize = 3;

/// What a search has found when it has been through all the moves once more.
pub struct Iteration {
    pub depth: usize,
    pub score: Score,
    /// The best move, and the play that is expected after it.
    pub line: Vec<Spot>,
    pub work: u64,
}

/// The move at full strength, or `None` if there is no move to make.
pub fn best_move(
    stones: &Stones,
    table: &mut TranspositionTable,
    depth: usize,
    rng: &mut Rng,
    budget: &mut Budget,
    report: &mut dyn FnMut(Iteration),
) -> Option<Spot> {
    let is_empty = stones.placed().next().is_none();
    if is_empty && !stones.shape().is_misere() {
        return first_move(stones.shape(), rng);
    }
    let mut report_line = |engine: &mut dyn Engine, depth, best: RootMove, work| {
        let score = best.score.unwrap_or(Score::EVEN);
        report(Iteration { depth, score, line: engine.line(best.spot), work });
    };
    let limits = Limits { depth, multi_pv: 1 };
    let ranking = ranked_moves(stones, table, limits, budget, &mut report_line);
    ranking.first().map(|best| best.spot)
}

/// The first stone goes in the middle, where it has the most room.
pub fn first_move(shape: Shape, rng: &mut Rng) -> Option<Spot> {
    // A side of even length has two middles, and either is taken.
    let mut middle = |side: usize| (side - rng.below(2)) / 2;
    let column = middle(shape.width());
    let row = middle(shape.height());
    shape.spot(column, row)
}

/// The engine's candidates, the best first. A forced move is not searched.
pub fn ranked_moves(
    stones: &Stones,
    table: &mut TranspositionTable,
    limits: Limits,
    budget: &mut Budget,
    report: Report,
) -> Vec<RootMove> {
    table.begin_search();
    let mut engine = engine_for(stones, table);
    let candidates = engine.candidates();
    if let [spot] = candidates[..] {
        return vec![RootMove { spot, score: None }];
    }
    let lead = |budget: &mut Budget| {
        deepening::search(engine.as_mut(), &candidates, limits, budget, report)
    };
    with_help(stones, table, limits, budget, lead)
}

/// Some moves, sorted by a search from the best.
pub fn ranked_among(
    stones: &Stones,
    moves: &[Spot],
    limits: Limits,
    budget: &mut Budget,
) -> Vec<RootMove> {
    let table = table_for(budget);
    let mut engine = engine_for(stones, &table);
    deepening::search_silently(engine.as_mut(), moves, limits, budget)
}

/// How good the position is for the side to move.
pub fn score_position(stones: &Stones, budget: &mut Budget) -> Score {
    let table = table_for(budget);
    let mut engine = engine_for(stones, &table);
    let candidates = engine.candidates();
    let limits = Limits { depth: MAX_DEPTH, multi_pv: 1 };
    let ranking = deepening::search_silently(engine.as_mut(), &candidates, limits, budget);
    ranking.first().and_then(|best| best.score).unwrap_or(Score::EVEN)
}

/// The deepest iteration of a search among the wanted moves. It is `None` if none of them is worth
/// a look, as when another move is forced.
pub fn search_among(
    grid: &Grid,
    is_wanted: &dyn Fn(Spot) -> bool,
    budget: &mut Budget,
) -> Option<Iteration> {
    let stones = Stones::of(grid)?;
    let table = table_for(budget);
    let mut engine = engine_for(&stones, &table);
    let mut candidates = engine.candidates();
    candidates.retain(|&spot| is_wanted(spot));
    let line = vec![*candidates.first()?];
    let mut deepest = Iteration { depth: 0, score: Score::EVEN, line, work: 0 };
    let mut note = |engine: &mut dyn Engine, depth, best: RootMove, work| {
        let score = best.score.unwrap_or(Score::EVEN);
        deepest = Iteration { depth, score, line: engine.line(best.spot), work };
    };
    let limits = Limits { depth: MAX_DEPTH, multi_pv: 1 };
    deepening::search(engine.as_mut(), &candidates, limits, budget, &mut note);
    Some(deepest)
}

/// The move of somebody who looks at every line, and no move ahead.
pub fn obvious_move(grid: &Grid) -> Option<Spot> {
    Greedy::MEDIUM.choose(&Stones::of(grid)?, &mut Rng::new(0))
}

/// A report on every legal move, in order, or `None` if the game is over.
pub fn analyze(grid: &Grid, budget: &mut Budget) -> Option<Vec<MoveReport>> {
    let stones = Stones::of(grid)?;
    let table = table_for(budget);
    let mut engine = engine_for(&stones, &table);
    let limits = Limits { depth: MAX_DEPTH, multi_pv: HELPERS_MULTI_PV };
    let lead = |budget: &mut Budget| analysis::analyze(engine.as_mut(), &stones, budget);
    Some(with_help(&stones, &table, limits, budget, lead))
}

/// Runs `lead` while the budget's other threads search the same position. They help only by what
/// they put in the table, which is known as Lazy SMP. The general engine has no table.
fn with_help<T>(
    stones: &Stones,
    table: &TranspositionTable,
    limits: Limits,
    budget: &mut Budget,
    lead: impl FnOnce(&mut Budget) -> T,
) -> T {
    if !suits_gomoku_engine(stones) {
        return lead(budget);
    }
    let help = |_, budget: &mut Budget| {
        let mut engine = GomokuEngine::new(stones, table);
        let candidates = engine.candidates();
        deepening::search_silently(&mut engine, &candidates, limits, budget);
    };
    budget.with_helpers(|budget| lead(budget), help)
}

/// A table as large as what is left of the budget can use.
pub fn table_for(budget: &Budget) -> TranspositionTable {
    TranspositionTable::with_bytes(TranspositionTable::bytes_for(budget))
}

fn engine_for<'a>(stones: &Stones, table: &'a TranspositionTable) -> Box<dyn Engine + 'a> {
    if suits_gomoku_engine(stones) {
        Box::new(GomokuEngine::new(stones, table))
    } else {
        Box::new(GeneralEngine::new(stones))
    }
}

fn suits_gomoku_engine(stones: &Stones) -> bool {
    let shape = stones.shape();
    // The general engine knows no rule but freestyle.
    let is_freestyle_endgame =
        shape.rule() == Rule::Freestyle && stones.free().count() <= ENDGAME_CELLS;
    shape.is_five_in_a_row() && !is_freestyle_endgame
}

#[cfg(test)]
mod tests;
