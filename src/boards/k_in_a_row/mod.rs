//! Plays and analyses moves on rectangular boards.
//!
//! There are two engines behind one trait: [`five`] for five in a row, and [`general`] for the
//! rest. [`deepening`] drives either to a best move, and [`analysis`] to a report on every move.
//! The lower levels do not search, but make [`greedy`] moves.

mod general;
mod greedy;
pub mod solver;
pub mod swap;
#[cfg(test)]
mod tests;

use self::general::General;
use self::greedy::Greedy;
use crate::boards::basics::{Budget, Level, Spot};
use crate::boards::gomoku::Five;
use crate::boards::gomoku::TranspositionTable;
use crate::boards::grid::{Grid, Rule};
use crate::boards::search::deepening::{Limits, Report, RootMove};
use crate::boards::search::engine::Engine;
use crate::boards::search::{MAX_DEPTH, MoveReport, Score, Stones, analysis, deepening};
use crate::rng::{self, Rng};

/// How a move is picked among the good ones.
struct Care {
    /// In plies, not counting forced ones.
    depth: usize,
    /// A move is good if it is within this many points of the best.
    tolerance: i32,
}

const HARD: Care = Care { depth: 3, tolerance: 20 };
/// The network sees so much that this is as strong.
const HARD_AT_FIVE: Care = Care { depth: 2, tolerance: 60 };
const MASTER_OPENING: Care = Care { depth: MAX_DEPTH, tolerance: 30 };
const HARD_WORK: u64 = Budget::SECOND / 20;
/// For this many plies `Master` too picks among good moves, so that its games differ.
const VARIED_PLIES: usize = 4;
/// With this few cells left, the general engine can search to the end and prove draws.
const ENDGAME: usize = 10;

/// The level's move, or `None` if the game is over.
///
/// The same grid, level, seed and limit of work always give the same move.
pub fn choose(grid: &Grid, level: Level, seed: u64, budget: &mut Budget) -> Option<Spot> {
    let stones = Stones::of(grid)?;
    let mut rng = Rng::new(rng::branch(seed, grid.ply() as u64));
    match level {
        Level::Naive => grid.legal_moves().next(),
        _ if grid.ply() == 0 && !grid.shape().is_misere() => opening(&stones, &mut rng),
        Level::Easy => Greedy::EASY.choose(&stones, &mut rng),
        Level::Medium => Greedy::MEDIUM.choose(&stones, &mut rng),
        Level::Hard => {
            let care = if grid.shape().is_five_in_a_row() { HARD_AT_FIVE } else { HARD };
            budget.part(HARD_WORK, |budget| good_move(&stones, care, &mut rng, budget))
        }
        Level::Master if grid.ply() < VARIED_PLIES => {
            good_move(&stones, MASTER_OPENING, &mut rng, budget)
        }
        Level::Master => best_move(
            &stones,
            &mut TranspositionTable::for_budget(budget, usize::MAX),
            MAX_DEPTH,
            &mut rng,
            budget,
            &mut drop,
        ),
    }
}

/// A report on every legal move, in order, or `None` if the game is over.
pub fn analyze(grid: &Grid, budget: &mut Budget) -> Option<Vec<MoveReport>> {
    let stones = Stones::of(grid)?;
    Some(analysis::analyze(
        &mut *engine(&stones, &mut TranspositionTable::for_budget(budget, usize::MAX)),
        &stones,
        budget,
    ))
}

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
    if stones.placed().next().is_none() && !stones.shape().is_misere() {
        return opening(stones, rng);
    }
    let mut engine = engine(stones, table);
    let mut tell = |engine: &mut dyn Engine, depth, best: RootMove, work| {
        report(Iteration {
            depth,
            score: best.score.unwrap_or(Score::EVEN),
            line: engine.line(best.spot),
            work,
        });
    };
    ranked(&mut *engine, Limits { depth, multi_pv: 1 }, budget, &mut tell)
        .first()
        .map(|best| best.spot)
}

/// How good the position is for the side to move.
fn searched_score(stones: &Stones, budget: &mut Budget) -> Score {
    let mut table = TranspositionTable::for_budget(budget, usize::MAX);
    let mut engine = engine(stones, &mut table);
    let (spots, limits) = (engine.candidates(), Limits { depth: MAX_DEPTH, multi_pv: 1 });
    let ranking = deepening::search(&mut *engine, &spots, limits, budget, &mut |_, _, _, _| {});
    ranking.first().and_then(|best| best.score).unwrap_or(Score::EVEN)
}

/// A random one of the best few moves, among those that are good.
fn good_move(stones: &Stones, care: Care, rng: &mut Rng, budget: &mut Budget) -> Option<Spot> {
    let (limits, mut table) = (
        Limits { depth: care.depth, multi_pv: 3 },
        TranspositionTable::for_budget(budget, usize::MAX),
    );
    let ranking = ranked(&mut *engine(stones, &mut table), limits, budget, &mut |_, _, _, _| {});
    let best = ranking.first()?;
    let Some(score) = best.score.filter(|score| !score.is_decisive()) else {
        return Some(best.spot);
    };
    let is_good = |other: &&RootMove| other.score >= Some(score - care.tolerance);
    let good = ranking.iter().take(limits.multi_pv).filter(is_good);
    rng.pick(&good.map(|root_move| root_move.spot).collect::<Vec<_>>())
}

/// The engine's candidates, the best first. A forced move is not searched.
fn ranked(
    engine: &mut dyn Engine,
    limits: Limits,
    budget: &mut Budget,
    report: Report,
) -> Vec<RootMove> {
    match engine.candidates()[..] {
        [spot] => vec![RootMove { spot, score: None }],
        ref spots => deepening::search(engine, spots, limits, budget, report),
    }
}

/// The first stone goes in the middle, where it has the most room.
fn opening(stones: &Stones, rng: &mut Rng) -> Option<Spot> {
    let shape = stones.shape();
    let mut middle = |side: usize| (side - rng.below(2)) / 2;
    shape.spot(middle(shape.width()), middle(shape.height()))
}

fn engine<'a>(stones: &Stones, table: &'a mut TranspositionTable) -> Box<dyn Engine + 'a> {
    let shape = stones.shape();
    // The general engine knows no rule but freestyle.
    if shape.is_five_in_a_row()
        && (shape.rule() != Rule::Freestyle || stones.free().count() > ENDGAME)
    {
        Box::new(Five::new(stones, table))
    } else {
        Box::new(General::new(stones))
    }
}
