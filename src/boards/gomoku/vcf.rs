//! Victory by continuous fours (VCF). Each four leaves the defender one move, so it is a quick
//! search.

use super::board::Board;
use super::point::{Point, PointSet};
use super::point_eval::Threat;
use super::tactics::Situation;
use crate::boards::basics::Budget;
use crate::boards::search::score::Score;

/// The most fours in one VCF.
const MAX_FOURS: usize = 12;

/// The attacker is the side to move. The board is always left as it was found.
pub struct Vcf<'a, 'b> {
    pub board: &'a mut Board,
    pub budget: &'a mut Budget<'b>,
}

impl Vcf<'_, '_> {
    /// The score of a win by fours, if there is one and the budget lasts to find it.
    pub fn win(&mut self) -> Option<Score> {
        self.win_from(self.board.fours(self.board.turn()), MAX_FOURS)
    }

    /// Looks for a win by up to `fours_left` fours, the first of which is on one of `starts`.
    fn win_from(&mut self, starts: PointSet, fours_left: usize) -> Option<Score> {
        if fours_left == 0 {
            return None;
        }
        for four in starts.iter() {
            let Some(block) = self.block_of_promising_four(four) else { continue };
            if !self.budget.spend(1) {
                continue;
            }
            self.board.play(four);
            let win = self.win_against_block(four, block, fours_left - 1);
            self.board.undo();
            if win.is_some() {
                return win;
            }
        }
        None
    }

    /// Where the four on `point` has to be blocked, if it is worth playing. A bare four leads
    /// nowhere, unless its block is forbidden.
    fn block_of_promising_four(&self, point: Point) -> Option<Point> {
        let attacker = self.board.turn();
        let defender = attacker.opponent();
        let threat = self.board.threat(attacker, point);
        if threat >= Threat::Four {
            return self.board.block_of_four(attacker, point);
        }
        if threat == Threat::BareFour && self.board.has_fouls(defender) {
            let block = self.board.block_of_four(attacker, point);
            return block.filter(|&block| self.board.may_be_foul(defender, block));
        }
        None
    }

    /// The attacker has just played `four`, and the defender is to move.
    fn win_against_block(&mut self, four: Point, block: Point, fours_left: usize) -> Option<Score> {
        let defender = self.board.turn();
        if self.board.is_forbidden(defender, block) {
            return Some(self.win_in(2));
        }
        self.board.play(block);
        let attacker = defender.opponent();
        let win = match self.board.situation() {
            Situation::Won(plies) => Some(self.win_in(plies)),
            Situation::Lost(_) | Situation::Drawn => None,
            Situation::Forced(only) if self.board.threat(attacker, only) == Threat::OpenFour => {
                Some(self.win_in(3))
            }
            Situation::Forced(only) => self.win_from(PointSet::single(only), fours_left),
            Situation::Open => {
                // Only fours that use the new stone count: the others could have been played first.
                let follow_ups = self.board.fours(attacker) & self.board.star(four);
                self.win_from(follow_ups, fours_left)
            }
        };
        self.board.undo();
        win
    }

    fn win_in(&self, plies: usize) -> Score {
        Score::win_at(self.board.ply() + plies)
    }
}
