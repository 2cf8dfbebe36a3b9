//! A selective alpha-beta search. It skips unpromising moves, so even its wins are only opinions.

use super::board::Board;
use super::order::{History, Moves};
use super::point::{Point, PointSet};
use super::prospect::Threat;
use super::table::{Bound, Finding, Table};
use super::tactics::Situation;
use crate::tictactoe::engine::Budget;
use crate::tictactoe::grid::search::score::Score;

/// Depth is counted in halves of a ply, so that an answer to a threat can cost less than a ply.
pub const PLY: i32 = 2;
/// Bounds the stack.
const LONGEST_LINE: usize = 100;
/// How far past the horizon threats are still answered.
const OVERTIME: i32 = 2;
/// How far the evaluation is expected to rise, for each half ply that is left.
const RISE: i32 = 75;
/// How far it is expected to fall.
const FALL: i32 = 42;
/// How many moves are tried at the horizon. The number grows with the depth.
const FEWEST_MOVES: i32 = 2;
/// A loss is believed only after so many more moves have failed.
const LAST_RESORTS: i32 = 22;
/// What a good move earns in the history, for each two plies of depth.
const REWARD: i32 = 10;
/// The most fours in a row that are tried at the horizon.
const LONGEST_CHAIN: usize = 12;

/// A score is `None` once the budget has run out. The board is always left as it was found.
pub struct Search<'a, 'b> {
    pub board: &'a mut Board,
    pub table: &'a mut Table,
    pub history: &'a mut History,
    pub budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    /// The score of playing `point`, for the side that plays it.
    pub fn after(&mut self, point: Point, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        self.board.play(point);
        let score = self.node(depth, -beta, -alpha);
        self.board.undo();
        Some(-score?)
    }

    fn node(&mut self, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        self.budget.spend(1).then_some(())?;
        let ply = self.board.ply();
        match self.board.situation() {
            Situation::Won(plies) => return Some(Score::win_at(ply + plies)),
            Situation::Lost(plies) => return Some(-Score::win_at(ply + plies)),
            Situation::Drawn => return Some(Score::EVEN),
            _ if ply >= LONGEST_LINE => return Some(self.board.evaluate()),
            Situation::Forced(block) => return self.after(block, depth, alpha, beta),
            Situation::Open => {}
        }
        let faces_three = self.board.count(self.board.turn().opponent(), Threat::OpenFour) > 0;
        if depth <= 0 && (!faces_three || depth <= -OVERTIME) {
            return self.horizon(beta);
        }

        // A scout only asks whether a move beats the best so far, and may cut more corners.
        let is_scout = beta == alpha + 1;
        let known = self.table.get(self.board.hash());
        let known = known.map(|known| Finding { score: known.score.seen_from_root(ply), ..known });
        if let Some(known) = known
            && is_scout
            && (i32::from(known.depth) >= depth || known.score.is_decisive())
            && known.settles(alpha, beta)
        {
            return Some(known.score);
        }

        let defences = self.board.defences();
        if is_scout && !beta.is_decisive() && depth > 0 {
            let guess = self.board.evaluate();
            if defences.is_none() && guess - FALL * (depth - 1) >= beta {
                return Some(guess);
            }
            if guess + RISE * depth <= alpha {
                return self.horizon(beta);
            }
        }
        // A position that no earlier round reached is unlikely to matter.
        let depth = if known.is_none() && depth >= 3 * PLY { depth - PLY } else { depth };
        self.branch(defences, known.map(|known| known.best), depth, alpha, beta)
    }

    /// Tries the moves of a position, `favourite` first.
    fn branch(
        &mut self,
        defences: Option<PointSet>,
        favourite: Option<Point>,
        depth: i32,
        mut alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        let (ply, mover) = (self.board.ply(), self.board.turn());
        let is_scout = beta == alpha + 1;
        let mut points = defences.unwrap_or_else(|| self.board.candidates());
        let mut favourite = favourite.filter(|&point| points.contains(point));
        favourite.inspect(|&point| points.toggle(point));
        let next_depth = depth - if defences.is_some() { 1 } else { PLY };
        let width = FEWEST_MOVES + depth.max(0) * if is_scout { 2 } else { 4 } / 3;

        let (mut best, mut best_point, mut bound) = (-Score::win_at(ply + 4), None, Bound::AtMost);
        let mut others = None;
        for tried in 0.. {
            if tried >= if best.is_loss() { LAST_RESORTS + width } else { width } {
                break;
            }
            // The others are not even listed if the favourite is good enough.
            let list = || Moves::with_history(self.board, points, self.history);
            let other = || others.get_or_insert_with(list).next();
            let Some(point) = favourite.take().or_else(other) else { break };
            let threat = self.board.threat(mover, point);
            if depth <= 0 && threat.is_four() && !best.is_loss() {
                continue;
            }

            let mut score = beta;
            if tried > 0 {
                let is_quiet = threat < Threat::Three;
                let reduction =
                    reduction(depth, tried) + i32::from(is_quiet) - i32::from(!is_scout);
                if reduction > 0 && (defences.is_none() || threat.is_four()) {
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
            let reward = (depth.max(0) * REWARD / 4).min(50);
            self.history.reward(mover, point, if score > alpha { reward } else { -reward / 4 });
            if score >= beta {
                bound = Bound::AtLeast;
                break;
            }
            if score > alpha {
                (alpha, bound) = (score, Bound::Exact);
            }
        }
        if let Some(point) = best_point {
            let score = best.seen_from_node(ply);
            let finding = Finding { score, bound, depth: depth as i8, best: point };
            self.table.put(self.board.hash(), finding);
        }
        Some(best)
    }

    /// The evaluation, unless a chain of fours wins.
    fn horizon(&mut self, beta: Score) -> Option<Score> {
        let guess = self.board.evaluate();
        if guess >= beta {
            return Some(guess);
        }
        let win = self.chain_of_fours(self.board.fours(self.board.turn()), LONGEST_CHAIN);
        (!self.budget.is_exhausted()).then(|| win.unwrap_or(guess))
    }

    /// A win by up to `length` fours in a row, the first of them on one of `starts`.
    fn chain_of_fours(&mut self, starts: PointSet, length: usize) -> Option<Score> {
        let mover = self.board.turn();
        starts.iter().find_map(|point| {
            if length == 0 || self.board.threat(mover, point) < Threat::Four {
                return None;
            }
            let block = self.board.block_of_four(mover, point)?;
            self.budget.spend(1).then_some(())?;
            self.board.play(point);
            self.board.play(block);
            let win = match self.board.situation() {
                Situation::Won(plies) => Some(Score::win_at(self.board.ply() + plies)),
                Situation::Lost(_) | Situation::Drawn => None,
                Situation::Forced(only) if self.board.threat(mover, only) == Threat::OpenFour => {
                    Some(Score::win_at(self.board.ply() + 3))
                }
                Situation::Forced(only) => {
                    self.chain_of_fours([only].into_iter().collect(), length - 1)
                }
                // Only fours that use the new stone: the others could have been played first.
                Situation::Open => {
                    let sequels = self.board.fours(mover) & *self.board.tables.star(point);
                    self.chain_of_fours(sequels, length - 1)
                }
            };
            self.board.undo();
            self.board.undo();
            win
        })
    }
}

/// How much less deeply a move is searched at first, when `tried` likelier ones have failed.
fn reduction(depth: i32, tried: i32) -> i32 {
    // Base-two logarithms in halves, kept to integers so that every platform plays alike.
    let log = |number: i32| number.max(1).pow(2).ilog2() as i32;
    log(depth / PLY) * log(tried + 1) / 5
}
