//! Depth-first AND/OR search of the real game.

use super::cells::Cells;
use super::maker_breaker::MakerBreaker;
use super::mirror::Mirror;
use super::node::Node;
use super::role::Role;
use super::state::{OutOfBudget, SearchState};
use super::table::{Answer, Horizon, Key};
use super::{misere, normal};
use crate::boards::basics::{Budget, Spot};

impl SearchState<'_> {
    /// The role that succeeds.
    pub fn winner<const WORDS: usize>(
        &mut self,
        mut node: Node<WORDS>,
        budget: &mut Budget,
    ) -> Result<Role, OutOfBudget> {
        let spent_before = budget.spent();
        self.visit(node.work(), budget)?;
        let known = if self.is_misere {
            misere::static_winner(&node, Mirror { cells: self.cells })
        } else {
            normal::static_winner(&mut node)
        };
        if let Some(winner) = known {
            return Ok(winner);
        }
        let key = node.key(self.is_misere);
        let horizon = node.horizon();
        if let Some(answer) = self.table.probe(key, horizon) {
            return Ok(answer.winner);
        }
        let winner = match self.maker_breaker_winner(&node, budget)? {
            Some(winner) => winner,
            None => {
                let lines = node.line_count();
                let success = self.descend(lines, |search| search.try_moves(&node, key, budget))?;
                if success.is_some() { node.role } else { node.role.other() }
            }
        };
        let answer = Answer { winner, horizon, zone: Cells::ALL };
        self.table.store(key, answer, budget.spent() - spent_before);
        Ok(winner)
    }

    /// A move with which the side to move succeeds. There must be a ply left to play.
    pub fn successful_move<const WORDS: usize>(
        &mut self,
        node: &Node<WORDS>,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, OutOfBudget> {
        self.try_moves(node, node.key(self.is_misere), budget)
    }

    fn try_moves<const WORDS: usize>(
        &mut self,
        node: &Node<WORDS>,
        key: Key,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, OutOfBudget> {
        let moves = if self.is_misere {
            self.centre_for_mirror(node).map_or_else(|| misere::moves(node), |centre| vec![centre])
        } else if let Some(winning) = node.ours.cells_of_size(1).first() {
            return Ok(Some(winning));
        } else {
            normal::moves(node)
        };
        let mut refuted = Cells::<WORDS>::NONE;
        for spot in self.claims.share_out(key.short(), moves, |spot| spot.index()) {
            if refuted.contains(spot) {
                continue;
            }
            if self.winner(node.after(spot, self.symmetries), budget)? == node.role {
                return Ok(Some(spot));
            }
            for image in self.symmetries.images(node.unbroken, Cells::only(spot)) {
                refuted |= image;
            }
        }
        Ok(None)
    }

    /// The centre, if in misère a defender who takes it then holds by mirroring.
    fn centre_for_mirror<const WORDS: usize>(&self, node: &Node<WORDS>) -> Option<Spot> {
        let mirror = Mirror { cells: self.cells };
        let centre = mirror.free_centre(node.free)?;
        let is_fatal = node.ours.cells_of_size(1).contains(centre);
        (!is_fatal && mirror.holds(&node.after(centre, self.symmetries))).then_some(centre)
    }

    /// The role that succeeds, if the Maker–Breaker game decides it.
    fn maker_breaker_winner<const WORDS: usize>(
        &mut self,
        node: &Node<WORDS>,
        budget: &mut Budget,
    ) -> Result<Option<Role>, OutOfBudget> {
        if self.is_misere || node.horizon() != Horizon::END {
            return Ok(None);
        }
        let lines = node.lines(Role::Attacker).clone();
        let position = MakerBreaker { lines, to_move: node.role, unbroken: node.unbroken };
        let winner = position.solve(self, budget)?.winner;
        // A defender who cannot hold by blocking may yet be saved by threats of its own.
        let is_final = winner == Role::Defender || node.lines(Role::Defender).is_empty();
        Ok(is_final.then_some(winner))
    }
}
