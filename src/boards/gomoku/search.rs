//! Principal variation search. It prunes unpromising moves, so even its wins are only estimates.

use super::board::Board;
use super::history::History;
use super::order::StagedMoves;
use super::point::Point;
use super::point_eval::Threat;
use super::selectivity::{self, EXTRA_MOVES_WHEN_LOST, Node, THREAT_EXTENSION};
use super::tactics::Situation;
use super::transposition::{Bound, Entry, TranspositionTable};
use super::vcf::Vcf;
use crate::boards::basics::Budget;
use crate::boards::search::score::{MAX_PLY, Score};

/// A side that has no defence against a threat loses within this many plies.
const PLIES_TO_LOSE: usize = 4;

/// A score is `None` once the budget has run out. The board is always left as it was found.
pub struct Search<'a, 'b> {
    pub board: &'a mut Board,
    pub table: &'a TranspositionTable,
    pub history: &'a mut History,
    pub budget: &'a mut Budget<'b>,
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
        self.table.prefetch(self.board.hash_after(point));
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

        // These two come first, so that the table's entry has time to arrive from memory.
        let eval = self.board.evaluate();
        let defences = self.board.defences();
        let entry = self.probe();
        let is_pv = beta != alpha + 1;
        if let Some(entry) = entry
            && !is_pv
            && entry.holds_at(depth)
            && entry.causes_cutoff(alpha, beta)
        {
            return Some(entry.score);
        }

        if !is_pv && !beta.is_decisive() && depth > 0 {
            let surplus = eval.lead_over(beta);
            // Reverse futility pruning: the position is too good to fall below beta. The score
            // claims only half of the lead, since nothing has been searched.
            if defences.is_none() && surplus >= selectivity::futility_margin(depth) {
                return Some(eval - surplus / 2);
            }
            // Razoring: the position is so bad that only a win by fours could raise alpha.
            if -surplus > selectivity::razor_margin(depth) {
                return self.quiescence(beta);
            }
        }
        if entry.is_none() {
            depth = selectivity::depth_of_new_position(depth);
        }

        let node = Node { depth, is_pv, is_defending: defences.is_some() };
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
            let is_four = self.board.threat(mover, point).is_four();
            if !is_lost && node.depth <= 0 && is_four {
                continue;
            }

            let score = if tried == 0 {
                self.after(point, node.depth_after(is_four), alpha, beta)?
            } else {
                let reduction = node.reduction(tried, moves.shortfall());
                self.after_late_move(point, node.depth_after(is_four), reduction, alpha, beta)?
            };

            best.note(point, score, alpha);
            self.history.reward(mover, point, node.history_reward(score > alpha));
            if score >= beta {
                self.history.note_refutation(self.board, point);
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
        let entry = Entry { score, bound: best.bound, depth, best: point };
        self.table.store(self.board.hash(), entry);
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
