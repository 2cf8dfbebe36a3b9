//! Principal variation search. It prunes unpromising moves, so even its wins are only estimates.

use super::board::Board;
use super::order::{History, MovePicker};
use super::point::{Point, PointSet};
use super::point_eval::Threat;
use super::tactics::Situation;
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::boards::basics::Budget;
use crate::boards::search::score::{MAX_PLY, Score};

/// Depth is counted in halves of a ply, so that an answer to a threat can cost less than a ply.
pub const PLY: i32 = 2;
/// How far past depth zero an open three is still answered.
const THREAT_EXTENSION: i32 = 2;
/// The most that the evaluation is expected to rise, for each half ply that is left.
const RAZOR_MARGIN: i32 = 55;
/// The most that it is expected to fall.
const FUTILITY_MARGIN: i32 = 60;
/// Late move pruning tries this many moves at depth zero, and more at greater depths.
const MIN_MOVES: i32 = 2;
/// While every move so far loses, this many more are tried.
const EXTRA_MOVES_WHEN_LOST: i32 = 16;
/// A move is not tried if its priority is this far below the best, and more for each half ply left.
const PRIORITY_MARGIN: i32 = 60;
const PRIORITY_MARGIN_PER_DEPTH: i32 = 22;
/// A move's first search is half a ply shorter for each such step of priority below the best.
const PRIORITY_PER_REDUCTION: i32 = 80;
/// The history bonus of a move that raises alpha, for each two plies of depth.
const HISTORY_BONUS: i32 = 10;
/// The most fours in one VCF.
const MAX_VCF_LENGTH: usize = 12;

/// A score is `None` once the budget has run out. The board is always left as it was found.
pub struct Search<'a, 'b> {
    pub board: &'a mut Board,
    pub table: &'a mut TranspositionTable,
    pub history: &'a mut History,
    pub budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    /// The score of playing `point`, for the side that plays it.
    pub fn after(&mut self, point: Point, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        self.board.play(point);
        let score = self.pvs(depth, -beta, -alpha);
        self.board.undo();
        Some(-score?)
    }

    /// The move by which the side to move seems to win.
    pub fn likely_win(&mut self, depth: i32) -> Option<Point> {
        self.pvs(depth, -Score::INFINITE, Score::INFINITE)?.is_win().then_some(())?;
        let best = self.table.probe(self.board.hash())?.best;
        (self.board.free().contains(best) && !self.board.is_forbidden(self.board.turn(), best))
            .then_some(best)
    }

    fn pvs(&mut self, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        self.budget.spend(1).then_some(())?;
        let ply = self.board.ply();
        match self.board.situation() {
            Situation::Won(plies) => return Some(Score::win_at(ply + plies)),
            Situation::Lost(plies) => return Some(-Score::win_at(ply + plies)),
            Situation::Drawn => return Some(Score::EVEN),
            _ if ply >= MAX_PLY => return Some(self.board.evaluate()),
            Situation::Forced(block) => return self.after(block, depth, alpha, beta),
            Situation::Open => {}
        }
        let faces_three = self.board.count(self.board.turn().opponent(), Threat::OpenFour) > 0;
        if depth <= 0 && (!faces_three || depth <= -THREAT_EXTENSION) {
            return self.quiescence(beta);
        }

        // A null-window search is off the principal variation, so it may prune more.
        let is_pv = beta != alpha + 1;
        let entry = self.table.probe(self.board.hash());
        let entry = entry.map(|entry| Entry { score: entry.score.relative_to_root(ply), ..entry });
        if let Some(entry) = entry
            && !is_pv
            && (i32::from(entry.depth) >= depth || entry.score.is_decisive())
            && entry.causes_cutoff(alpha, beta)
        {
            return Some(entry.score);
        }

        let defences = self.board.defences();
        if !is_pv && !beta.is_decisive() && depth > 0 {
            let eval = self.board.evaluate();
            // Reverse futility pruning, and then razoring.
            if defences.is_none() && eval - FUTILITY_MARGIN * (depth - 1) >= beta {
                return Some(eval);
            }
            if eval + RAZOR_MARGIN * depth <= alpha {
                return self.quiescence(beta);
            }
        }
        // Internal iterative reduction: a position that is not in the table seldom matters.
        let depth = if entry.is_none() && depth >= 3 * PLY { depth - PLY } else { depth };
        self.search_moves(defences, entry.map(|entry| entry.best), depth, alpha, beta)
    }

    /// Tries the moves of a position, `table_move` first.
    fn search_moves(
        &mut self,
        defences: Option<PointSet>,
        table_move: Option<Point>,
        depth: i32,
        mut alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        let (ply, mover) = (self.board.ply(), self.board.turn());
        let is_pv = beta != alpha + 1;
        let mut points = defences.unwrap_or_else(|| self.board.candidates());
        let mut table_move = table_move.filter(|&point| points.contains(point));
        table_move.inspect(|&point| points.toggle(point));
        let next_depth = depth - if defences.is_some() { 1 } else { PLY };
        let width = MIN_MOVES + depth.max(0) * if is_pv { 3 } else { 2 } / 3;
        let margin =
            PRIORITY_MARGIN * (1 + i32::from(is_pv)) + PRIORITY_MARGIN_PER_DEPTH * depth.max(0);

        let (mut best, mut best_point, mut bound) = (-Score::win_at(ply + 4), None, Bound::Upper);
        let mut others = None;
        for tried in 0.. {
            if tried >= if best.is_loss() { EXTRA_MOVES_WHEN_LOST + width } else { width } {
                break;
            }
            // The other moves are generated only if the table's move causes no cutoff.
            let list = || MovePicker::with_history(self.board, points, self.history);
            let other = || others.get_or_insert_with(list).next();
            let Some(point) = table_move.take().or_else(other) else { break };
            let shortfall = others.as_ref().map_or(0, MovePicker::shortfall);
            if shortfall > margin && !best.is_loss() {
                break;
            }
            if depth <= 0 && self.board.threat(mover, point).is_four() && !best.is_loss() {
                continue;
            }

            let mut score = beta;
            if tried > 0 {
                let reduction = late_move_reduction(depth, tried)
                    + shortfall / PRIORITY_PER_REDUCTION
                    - i32::from(is_pv);
                if reduction > 0 {
                    score = self.after(point, next_depth - reduction, alpha, alpha + 1)?;
                }
                if score > alpha {
                    score = self.after(point, next_depth, alpha, alpha + 1)?;
                }
            }
            if tried == 0 || alpha < score && score < beta {
                score = self.after(point, next_depth, alpha, beta)?;
            }

            // Scores that fail low are only bounds, so they do not displace the first move.
            if score > alpha || best_point.is_none() || best.is_loss() && score > best {
                best_point = Some(point);
            }
            best = best.max(score);
            let reward = (depth.max(0) * HISTORY_BONUS / 4).min(50);
            self.history.reward(mover, point, if score > alpha { reward } else { -reward / 4 });
            if score >= beta {
                bound = Bound::Lower;
                break;
            }
            if score > alpha {
                (alpha, bound) = (score, Bound::Exact);
            }
        }
        if let Some(point) = best_point {
            let score = best.relative_to_node(ply);
            let entry = Entry { score, bound, depth: depth as i8, best: point };
            self.table.store(self.board.hash(), entry);
        }
        Some(best)
    }

    /// The static evaluation, unless the side to move has a VCF.
    fn quiescence(&mut self, beta: Score) -> Option<Score> {
        let eval = self.board.evaluate();
        if eval >= beta {
            return Some(eval);
        }
        let win = self.vcf(self.board.fours(self.board.turn()), MAX_VCF_LENGTH);
        (!self.budget.is_exhausted()).then(|| win.unwrap_or(eval))
    }

    /// Victory by continuous fours: a win by up to `length` of them, the first on one of `starts`.
    fn vcf(&mut self, starts: PointSet, length: usize) -> Option<Score> {
        let mover = self.board.turn();
        starts.iter().find_map(|point| {
            // A bare four leads nowhere, unless it cannot be blocked.
            let least = if self.board.has_fouls(mover.opponent()) {
                Threat::BareFour
            } else {
                Threat::Four
            };
            let threat = self.board.threat(mover, point);
            if length == 0 || threat < least {
                return None;
            }
            let block = self.board.block_of_four(mover, point)?;
            if threat < Threat::Four && !self.board.point_eval(mover.opponent(), block).may_be_foul
            {
                return None;
            }
            self.budget.spend(1).then_some(())?;
            self.board.play(point);
            if self.board.is_forbidden(mover.opponent(), block) {
                self.board.undo();
                return Some(Score::win_at(self.board.ply() + 3));
            }
            self.board.play(block);
            let win = match self.board.situation() {
                Situation::Won(plies) => Some(Score::win_at(self.board.ply() + plies)),
                Situation::Lost(_) | Situation::Drawn => None,
                Situation::Forced(only) if self.board.threat(mover, only) == Threat::OpenFour => {
                    Some(Score::win_at(self.board.ply() + 3))
                }
                Situation::Forced(only) => self.vcf([only].into_iter().collect(), length - 1),
                // Only fours that use the new stone: the others could have been played first.
                Situation::Open => {
                    let follow_ups = self.board.fours(mover) & *self.board.tables.star(point);
                    self.vcf(follow_ups, length - 1)
                }
            };
            self.board.undo();
            self.board.undo();
            win
        })
    }
}

/// The depth taken off the first search of a move, when `tried` likelier ones have failed.
fn late_move_reduction(depth: i32, tried: i32) -> i32 {
    // Base-two logarithms in halves, kept to integers so that every platform plays alike.
    let log = |number: i32| number.max(1).pow(2).ilog2() as i32;
    log(depth / PLY) * log(tried + 1) / 6
}
