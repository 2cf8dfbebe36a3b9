//! The Maker–Breaker game, in which the defender only blocks and cannot win by a line.
//!
//! A defender who holds by blocking alone also holds in the real game, and this is far cheaper to
//! prove. Each answer comes with a relevance zone: the cells that the winner's strategy uses. A
//! move outside the zone that refuted one move is refuted in the same way, without a search.

use std::cmp::Reverse;

use super::cells::{Cells, PerCell};
use super::lines::{CellStats, Lines};
use super::node::work;
use super::role::Role;
use super::state::{OutOfBudget, SearchState};
use super::symmetry::{Symmetries, SymmetrySet};
use super::table::{Answer, Horizon, Key};
use super::{pairing, potential};
use crate::boards::basics::{Budget, Spot};

/// This word sets these positions apart from the nodes of the real game in the table.
const KEY_PREFIX: u64 = u64::MAX;
/// What a block earns for a line, divided by the number of cells that the line lacks.
const BLOCKED_LINE_SCORE: u32 = 60;
/// What a block earns for each group of lines that then needs no pair.
const SAVED_PAIR_SCORE: u32 = 30;

/// A position, which needs only the attacker's lines.
pub struct MakerBreaker<const WORDS: usize> {
    pub lines: Lines<WORDS>,
    pub to_move: Role,
    pub unbroken: SymmetrySet,
}

/// Who succeeds, with the relevance zone.
#[derive(Clone, Copy)]
pub struct ZoneResult<const WORDS: usize> {
    pub winner: Role,
    /// The winner would still succeed if every other cell were given to the loser.
    pub zone: Cells<WORDS>,
}

impl<const WORDS: usize> MakerBreaker<WORDS> {
    /// Who succeeds when the game is played to its end.
    pub fn solve(
        mut self,
        search: &mut SearchState,
        budget: &mut Budget,
    ) -> Result<ZoneResult<WORDS>, OutOfBudget> {
        search.visit(work::<WORDS>(self.lines.len()), budget)?;
        if let Some(zone) = self.winning_cells() {
            return Ok(ZoneResult { winner: Role::Attacker, zone });
        }
        let pairs = pairing::remove_paired(&mut self.lines);
        let mut result = match self.static_defence() {
            Some(zone) => ZoneResult { winner: Role::Defender, zone },
            None => self.probe_or_search(search, budget)?,
        };
        if result.winner == Role::Defender {
            result.zone |= pairs;
        }
        Ok(result)
    }

    /// One cell that completes a line, or two if the defender moves first.
    fn winning_cells(&self) -> Option<Cells<WORDS>> {
        let cells = self.lines.cells_of_size(1);
        match self.to_move {
            Role::Attacker => cells.first().map(Cells::only),
            Role::Defender => cells.has_several().then_some(cells),
        }
    }

    /// The zone of a defence that needs no search.
    fn static_defence(&self) -> Option<Cells<WORDS>> {
        pairing::cover(&self.lines).or_else(|| potential::zone(&self.lines, self.to_move))
    }

    fn probe_or_search(
        &self,
        search: &mut SearchState,
        budget: &mut Budget,
    ) -> Result<ZoneResult<WORDS>, OutOfBudget> {
        let header = [KEY_PREFIX, self.to_move as u64];
        let key = Key::new(header.into_iter().chain(self.lines.words()));
        if let Some(Answer { winner, zone, .. }) = search.table.probe(key, Horizon::END) {
            return Ok(ZoneResult { winner, zone: zone.widen() & self.lines.cells() });
        }
        let spent_before = budget.spent();
        let result =
            search.descend(self.lines.len(), |search| self.try_moves(key, search, budget))?;
        let answer =
            Answer { winner: result.winner, horizon: Horizon::END, zone: result.zone.first_word() };
        search.table.store(key, answer, budget.spent() - spent_before);
        Ok(result)
    }

    fn try_moves(
        &self,
        key: Key,
        search: &mut SearchState,
        budget: &mut Budget,
    ) -> Result<ZoneResult<WORDS>, OutOfBudget> {
        // The union and the intersection of the zones that have refuted a move.
        let mut zone = Cells::NONE;
        let mut unrefuted = Cells::ALL;
        let moves = self.moves();
        let spots = moves.iter().map(|tried| tried.spot);
        for spot in search.claims.share_out(key.short(), spots, |spot| spot.index()) {
            if !unrefuted.contains(spot) {
                continue;
            }
            let reply = self.after(spot, search.symmetries).solve(search, budget)?;
            if reply.winner == self.to_move {
                return Ok(ZoneResult { zone: reply.zone | Cells::only(spot), ..reply });
            }
            for image in search.symmetries.images(self.unbroken, reply.zone).chain([reply.zone]) {
                zone |= image;
                unrefuted &= image;
            }
        }
        // A move that was left out is only known to fail while the move that dominates it is free.
        let needed = moves.iter().filter(|tried| tried.dominates.meets(unrefuted));
        zone |= needed.map(|tried| tried.spot).collect();
        Ok(ZoneResult { winner: self.to_move.other(), zone })
    }

    #[inline]
    fn after(&self, spot: Spot, symmetries: &Symmetries) -> Self {
        let lines = match self.to_move {
            Role::Attacker => self.lines.after_own(spot, usize::MAX),
            Role::Defender => self.lines.after_block(spot),
        };
        let unbroken = symmetries.after(self.unbroken, spot);
        Self { lines, to_move: self.to_move.other(), unbroken }
    }

    /// The moves worth trying, the likeliest first.
    #[inline(never)] // Its large locals stay out of the frames of the recursive search.
    fn moves(&self) -> Vec<Move<WORDS>> {
        let only = |spot| vec![Move { spot, dominates: Cells::ALL }];
        if let Some(block) = self.lines.cells_of_size(1).first() {
            return only(block);
        }
        let mut stats = CellStats::new();
        stats.add(&self.lines);
        if self.to_move == Role::Attacker {
            // A threat whose forced answer lies in no other line. The defender could have paired
            // the two cells anyway, so the attacker gains a mark for nothing.
            let mut answers = self.lines.cells_of_size(2).spots();
            if let Some(threat) = answers.find_map(|answer| stats.dominators_of(answer).first()) {
                return only(threat);
            }
        }
        let live = self.lines.cells();
        let best = stats.undominated(live);
        let mut moves: Vec<_> =
            best.spots().map(|spot| Move { spot, dominates: Cells::NONE }).collect();
        let scores = match self.to_move {
            Role::Attacker => &stats.weights,
            Role::Defender => &self.block_scores(),
        };
        moves.sort_by_key(|candidate| Reverse(scores[candidate.spot]));
        for spot in (live - best).spots() {
            let dominators = stats.dominators_of(spot);
            if let Some(kept) = moves.iter_mut().find(|kept| dominators.contains(kept.spot)) {
                kept.dominates |= Cells::only(spot);
            }
        }
        moves
    }

    /// How promising each block looks. Potential is a poor guide here: most defences end in a
    /// pairing, and what brings one nearer is to stop all the lines that would have shared a pair.
    fn block_scores(&self) -> PerCell<u32, WORDS> {
        let mut scores = PerCell::filled(0);
        for gap in self.lines.iter() {
            let score = BLOCKED_LINE_SCORE / gap.size as u32;
            for spot in gap.cells.spots() {
                scores[spot] += score;
            }
        }
        for spot in pairing::overlaps(&self.lines).into_iter().flat_map(Cells::spots) {
            scores[spot] += SAVED_PAIR_SCORE;
        }
        scores
    }
}

#[derive(Clone, Copy)]
struct Move<const WORDS: usize> {
    spot: Spot,
    /// Moves that are no better than this one, and so are not tried.
    dominates: Cells<WORDS>,
}

#[cfg(test)]
mod tests;
