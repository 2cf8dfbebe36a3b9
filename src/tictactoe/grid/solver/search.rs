//! Depth-first search for the answer to one question.

use super::blocking::Blockade;
use super::cells::Cells;
use super::question::Question;
use super::role::Role;
use super::state::{OutOfBudget, Search};
use super::table::{Answer, Horizon};
use super::{misere, normal};
use crate::tictactoe::Spot;
use crate::tictactoe::engine::Budget;

impl Search {
    /// The role that succeeds.
    pub fn victor<const WORDS: usize>(
        &mut self,
        mut question: Question<WORDS>,
        budget: &mut Budget,
    ) -> Result<Role, OutOfBudget> {
        let spent_before = budget.spent();
        self.visit(question.work(), budget)?;
        let plain =
            if self.is_misere { misere::settle(&question) } else { normal::settle(&mut question) };
        if let Some(victor) = plain {
            return Ok(victor);
        }
        let (key, horizon) = (question.key(self.is_misere), question.horizon());
        if let Some(answer) = self.table.recall(key, horizon) {
            return Ok(answer.victor);
        }
        let lines = question.ours.len() + question.theirs.len();
        let victor = if let Some(victor) = self.victor_by_blocking(&question, budget)? {
            victor
        } else if self.descend(lines, |search| search.good_move(&question, budget))?.is_some() {
            question.role
        } else {
            question.role.other()
        };
        let answer = Answer { victor, horizon, zone: Cells::ALL };
        self.table.record(key, answer, budget.spent() - spent_before);
        Ok(victor)
    }

    /// A move with which the side to move succeeds. There must be a ply left to play.
    pub fn good_move<const WORDS: usize>(
        &mut self,
        question: &Question<WORDS>,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, OutOfBudget> {
        let moves = if self.is_misere {
            misere::moves(question)
        } else if let Some(winning) = question.ours.cells_of_size(1).first() {
            return Ok(Some(winning));
        } else {
            normal::moves(question)
        };
        let mut refuted = Cells::<WORDS>::NONE;
        for spot in moves {
            if refuted.contains(spot) {
                continue;
            }
            if self.victor(question.after(spot, &self.symmetries), budget)? == question.role {
                return Ok(Some(spot));
            }
            let images = self.symmetries.images(question.unbroken, Cells::only(spot));
            refuted = images.fold(refuted, |all, image| all | image);
        }
        Ok(None)
    }

    /// The role that succeeds, where the game of blocking alone decides it.
    fn victor_by_blocking<const WORDS: usize>(
        &mut self,
        question: &Question<WORDS>,
        budget: &mut Budget,
    ) -> Result<Option<Role>, OutOfBudget> {
        if self.is_misere || question.horizon() != Horizon::END {
            return Ok(None);
        }
        let lines = question.lines(Role::Attacker).clone();
        let blockade = Blockade { lines, to_move: question.role, unbroken: question.unbroken };
        let victor = blockade.solve(self, budget)?.victor;
        // A defender who cannot hold by blocking may yet be saved by threats of its own.
        let is_final = victor == Role::Defender || question.lines(Role::Defender).is_empty();
        Ok(is_final.then_some(victor))
    }
}
