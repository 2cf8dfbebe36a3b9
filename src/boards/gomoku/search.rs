//! Principal variation search. It prunes unpromising moves, so even its wins are only estimates.

use super::board::Board;
use super::order::{History, StagedMoves};
use super::point::Point;
use super::point_eval::Threat;
use super::tactics::Situation;
use super::transposition::{Bound, Entry, TranspositionTable};
use super::vcf::Vcf;
use crate::boards::basics::Budget;
use crate::boards::search::score::{MAX_PLY, Score};

/// Depth is counted in halves of a ply, so that an answer to a threat can cost less than a ply.
pub const PLY: i32 = 2;
/// The depth that an answer to a threat costs.
const DEFENCE_COST: i32 = 1;
/// How far past depth zero an open three is still answered.
const THREAT_EXTENSION: i32 = 2;
/// From this depth on, a position that is not in the table is searched a ply less deeply.
const INTERNAL_REDUCTION_DEPTH: i32 = 3 * PLY;
/// The most that the evaluation is expected to rise, for each half ply that is left.
const RAZOR_MARGIN: i32 = 55;
/// The most that the evaluation is expected to fall, for each half ply that is left.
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
const MAX_HISTORY_BONUS: i32 = 50;
/// A side that has no defence against a threat loses within this many plies.
const PLIES_TO_LOSE: usize = 4;

/// A score is `None` once the budget has run out. The board is always left as it was found.
pub struct Search<'a, 'b> {
    pub board: &'a mut Board,
    pub table: &'a mut TranspositionTable,
    pub history: &'a mut History,
    pub budget: &'a mut Budget<'b>,
}

/// How thoroughly the moves of one position are searched.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    /// The depth that is left after a move, before any reduction.
    next_depth: i32,
    /// Whether it is on the principal variation. Other nodes have a null window, and prune more.
    is_pv: bool,
}

/// What the moves tried so far have shown about a position.
struct Best {
    score: Score,
    point: Option<Point>,
    bound: Bound,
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
        let score = self.pvs(depth, -Score::INFINITE, Score::INFINITE)?;
        if !score.is_win() {
            return None;
        }
        let best = self.table.probe(self.board.hash())?.best;
        self.board.is_legal(best).then_some(best)
    }

    /// The score for the side to move. One outside `alpha` and `beta` is only a bound.
    fn pvs(&mut self, mut depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        if !self.budget.spend(1) {
            return None;
        }
        let ply = self.board.ply();
        match self.board.situation() {
            Situation::Won(plies) => return Some(Score::win_at(ply + plies)),
            Situation::Lost(plies) => return Some(-Score::win_at(ply + plies)),
            Situation::Drawn => return Some(Score::EVEN),
            Situation::Forced(_) | Situation::Open if ply >= MAX_PLY => {
                return Some(self.board.evaluate());
            }
            Situation::Forced(block) => return self.after(block, depth, alpha, beta),
            Situation::Open => {}
        }
        if self.is_past_horizon(depth) {
            return self.quiescence(beta);
        }

        let is_pv = beta != alpha + 1;
        let entry = self.probe();
        if let Some(entry) = entry
            && !is_pv
            && entry.holds_at(depth)
            && entry.causes_cutoff(alpha, beta)
        {
            return Some(entry.score);
        }

        let defences = self.board.defences();
        if !is_pv && !beta.is_decisive() && depth > 0 {
            let eval = self.board.evaluate();
            // Reverse futility pruning: the position is too good to fall below beta.
            if defences.is_none() && eval - FUTILITY_MARGIN * (depth - 1) >= beta {
                return Some(eval);
            }
            // Razoring: the position is so bad that only a win by fours could raise alpha.
            if eval + RAZOR_MARGIN * depth <= alpha {
                return self.quiescence(beta);
            }
        }
        // Internal iterative reduction: a position that is not in the table seldom matters.
        if entry.is_none() && depth >= INTERNAL_REDUCTION_DEPTH {
            depth -= PLY;
        }

        let cost = if defences.is_some() { DEFENCE_COST } else { PLY };
        let node = Node { depth, next_depth: depth - cost, is_pv };
        let points = defences.unwrap_or_else(|| self.board.candidates());
        let moves = StagedMoves::new(points, entry.map(|entry| entry.best));
        self.search_moves(moves, node, alpha, beta)
    }

    /// Whether the depth is used up. An open three is still answered for a little longer.
    fn is_past_horizon(&self, depth: i32) -> bool {
        let faces_three = self.board.count(self.board.turn().opponent(), Threat::OpenFour) > 0;
        let horizon = if faces_three { -THREAT_EXTENSION } else { 0 };
        depth <= horizon
    }

    /// Tries the moves of a position until one causes a cutoff or the rest are pruned.
    fn search_moves(
        &mut self,
        mut moves: StagedMoves,
        node: Node,
        mut alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        let mover = self.board.turn();
        let mut best = Best::lost_at(self.board.ply() + PLIES_TO_LOSE);
        for tried in 0.. {
            let is_lost = best.score.is_loss();
            let extra_moves = if is_lost { EXTRA_MOVES_WHEN_LOST } else { 0 };
            if tried >= node.most_moves() + extra_moves {
                break;
            }
            let Some(point) = moves.next(self.board, self.history) else { break };
            if !is_lost && moves.shortfall() > node.priority_margin() {
                break;
            }
            if !is_lost && node.depth <= 0 && self.board.threat(mover, point).is_four() {
                continue;
            }

            let score = if tried == 0 {
                self.after(point, node.next_depth, alpha, beta)?
            } else {
                let reduction = node.reduction(tried, moves.shortfall());
                self.after_late_move(point, node.next_depth, reduction, alpha, beta)?
            };

            best.note(point, score, alpha);
            let bonus = node.history_bonus();
            let reward = if score > alpha { bonus } else { -bonus / 4 };
            self.history.reward(mover, point, reward);
            if score >= beta {
                best.bound = Bound::Lower;
                break;
            }
            if score > alpha {
                alpha = score;
                best.bound = Bound::Exact;
            }
        }
        self.store(&best, node.depth);
        Some(best.score)
    }

    /// The score of a move after the first, which is expected to fail low. It gets a reduced search
    /// and one with a null window, and a full search only if it beats alpha in both.
    fn after_late_move(
        &mut self,
        point: Point,
        depth: i32,
        reduction: i32,
        alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        if reduction > 0 {
            let score = self.after(point, depth - reduction, alpha, alpha + 1)?;
            if score <= alpha {
                return Some(score);
            }
        }
        let score = self.after(point, depth, alpha, alpha + 1)?;
        if score <= alpha || score >= beta {
            return Some(score);
        }
        self.after(point, depth, alpha, beta)
    }

    /// The static evaluation, unless the side to move wins by fours.
    fn quiescence(&mut self, beta: Score) -> Option<Score> {
        let eval = self.board.evaluate();
        if eval >= beta {
            return Some(eval);
        }
        let win = Vcf { board: self.board, budget: self.budget }.win();
        if self.budget.is_exhausted() {
            return None;
        }
        Some(win.unwrap_or(eval))
    }

    /// The table's entry for this position, with the distance of a win counted from the root.
    fn probe(&self) -> Option<Entry> {
        let mut entry = self.table.probe(self.board.hash())?;
        entry.score = entry.score.relative_to_root(self.board.ply());
        Some(entry)
    }

    fn store(&mut self, best: &Best, depth: i32) {
        let Some(point) = best.point else { return };
        let score = best.score.relative_to_node(self.board.ply());
        let entry = Entry { score, bound: best.bound, depth: depth as i8, best: point };
        self.table.store(self.board.hash(), entry);
    }
}

impl Node {
    /// Late move pruning: the number of moves that are tried.
    fn most_moves(self) -> i32 {
        let depth = self.depth.max(0);
        if self.is_pv { MIN_MOVES + depth } else { MIN_MOVES + depth * 2 / 3 }
    }

    /// How far below the best a move's priority may be for it to be tried.
    fn priority_margin(self) -> i32 {
        let base = if self.is_pv { 2 * PRIORITY_MARGIN } else { PRIORITY_MARGIN };
        base + PRIORITY_MARGIN_PER_DEPTH * self.depth.max(0)
    }

    /// Late move reduction: the depth taken off the first search of a move, when `tried` likelier
    /// ones have failed and its priority is `shortfall` below the best.
    fn reduction(self, tried: i32, shortfall: i32) -> i32 {
        let for_lateness = log2_in_halves(self.depth / PLY) * log2_in_halves(tried + 1) / 6;
        let reduction = for_lateness + shortfall / PRIORITY_PER_REDUCTION;
        if self.is_pv { reduction - 1 } else { reduction }
    }

    fn history_bonus(self) -> i32 {
        let bonus = self.depth.max(0) * HISTORY_BONUS / (2 * PLY);
        bonus.min(MAX_HISTORY_BONUS)
    }
}

impl Best {
    /// What holds if there is no move to try.
    fn lost_at(ply: usize) -> Self {
        Self { score: -Score::win_at(ply), point: None, bound: Bound::Upper }
    }

    /// Scores that fail low are only bounds, so they displace the first move only if that loses.
    fn note(&mut self, point: Point, score: Score, alpha: Score) {
        let improves_on_a_loss = self.score.is_loss() && score > self.score;
        if score > alpha || self.point.is_none() || improves_on_a_loss {
            self.point = Some(point);
        }
        self.score = self.score.max(score);
    }
}

/// Twice the base-two logarithm, kept to integers so that every platform plays alike.
fn log2_in_halves(number: i32) -> i32 {
    number.max(1).pow(2).ilog2() as i32
}
