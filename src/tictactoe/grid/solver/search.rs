//! Depth-first search for the answer to one question.

use super::cells::Cells;
use super::question::{Question, Role};
use super::symmetry::Symmetries;
use super::table::{Horizon, Table};
use super::{misere, normal};
use crate::tictactoe::Spot;
use crate::tictactoe::engine::Budget;
use crate::tictactoe::grid::Shape;

/// The search gave up. Whatever it had finished is in the table.
#[derive(Clone, Copy, Debug)]
pub struct OutOfBudget;

pub struct Search {
    pub is_misere: bool,
    pub symmetries: Symmetries,
    pub nodes: u64,
    table: Table,
}

impl Search {
    pub fn new(shape: Shape, table: Table) -> Self {
        Self { is_misere: shape.is_misere(), symmetries: Symmetries::new(shape), nodes: 0, table }
    }

    /// The role that succeeds.
    pub fn victor<const WORDS: usize>(
        &mut self,
        mut question: Question<WORDS>,
        budget: &mut Budget,
    ) -> Result<Role, OutOfBudget> {
        let spent_before = budget.spent();
        if !budget.spend(question.work()) {
            return Err(OutOfBudget);
        }
        self.nodes += 1;
        let plain =
            if self.is_misere { misere::settle(&question) } else { normal::settle(&mut question) };
        if let Some(victor) = plain {
            return Ok(victor);
        }
        let (key, horizon) = (question.key(self.is_misere), question.horizon());
        if let Some(victor) = self.table.victor(key, horizon) {
            return Ok(victor);
        }
        let victor = if self.holds_by_blocking(&question, budget)? {
            Role::Defender
        } else if self.good_move(&question, budget)?.is_some() {
            question.role
        } else {
            question.role.other()
        };
        self.table.record(key, horizon, victor, budget.spent() - spent_before);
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
            refuted = refuted | self.symmetries.images(question.unbroken, spot).collect();
        }
        Ok(None)
    }

    /// Whether the defender can stop every line without making a threat of its own. That is
    /// enough for a draw, and far cheaper to prove, since pairings apply.
    fn holds_by_blocking<const WORDS: usize>(
        &mut self,
        question: &Question<WORDS>,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let is_worth_asking = !self.is_misere
            && question.horizon() == Horizon::END
            && !question.lines(Role::Defender).is_empty();
        Ok(is_worth_asking && self.victor(question.one_sided(), budget)? == Role::Defender)
    }
}
