//! The game in which the defender's own lines count for nothing, known as Maker–Breaker.
//!
//! A defender who holds by blocking alone also holds in the real game, and this is far cheaper to
//! prove. Each answer comes with a relevance zone: the cells that the victor's strategy uses. A
//! move outside the zone that refuted one move is refuted in the same way, without a search.

use std::cmp::Reverse;

use super::cells::{Cells, PerCell};
use super::lines::{Lines, Survey};
use super::question::work;
use super::role::Role;
use super::state::{OutOfBudget, Search};
use super::symmetry::Unbroken;
use super::table::{Answer, Horizon, Key};
use super::{pairing, potential};
use crate::tictactoe::Spot;
use crate::tictactoe::engine::Budget;

/// Sets these positions apart from the questions of the real game in the table.
const KEY_PREFIX: u64 = u64::MAX;

/// The attacker's lines are all there is to a position.
pub struct Blockade<const WORDS: usize> {
    pub lines: Lines<WORDS>,
    pub to_move: Role,
    pub unbroken: Unbroken,
}

#[derive(Clone, Copy)]
pub struct Verdict<const WORDS: usize> {
    pub victor: Role,
    /// The victor would still succeed if every other cell were given to the loser.
    pub zone: Cells<WORDS>,
}

impl<const WORDS: usize> Blockade<WORDS> {
    /// Who succeeds when the game is played to its end.
    pub fn solve(
        mut self,
        search: &mut Search,
        budget: &mut Budget,
    ) -> Result<Verdict<WORDS>, OutOfBudget> {
        search.visit(work::<WORDS>(self.lines.len()), budget)?;
        if let Some(zone) = self.winning_cells() {
            return Ok(Verdict { victor: Role::Attacker, zone });
        }
        let pairs = pairing::remove_paired(&mut self.lines);
        let mut verdict = match self.plain_defence() {
            Some(zone) => Verdict { victor: Role::Defender, zone },
            None => self.recall_or_search(search, budget)?,
        };
        if verdict.victor == Role::Defender {
            verdict.zone = verdict.zone | pairs;
        }
        Ok(verdict)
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
    fn plain_defence(&self) -> Option<Cells<WORDS>> {
        pairing::cover(&self.lines).or_else(|| potential::zone(&self.lines, self.to_move))
    }

    fn recall_or_search(
        &self,
        search: &mut Search,
        budget: &mut Budget,
    ) -> Result<Verdict<WORDS>, OutOfBudget> {
        let key = Key::new([KEY_PREFIX, self.to_move as u64].into_iter().chain(self.lines.words()));
        if let Some(Answer { victor, zone, .. }) = search.table.recall(key, Horizon::END) {
            return Ok(Verdict { victor, zone: zone.widen() & self.lines.cells() });
        }
        let spent_before = budget.spent();
        let verdict = search.descend(self.lines.len(), |search| self.try_moves(search, budget))?;
        let answer = Answer {
            victor: verdict.victor,
            horizon: Horizon::END,
            zone: verdict.zone.first_word(),
        };
        search.table.record(key, answer, budget.spent() - spent_before);
        Ok(verdict)
    }

    fn try_moves(
        &self,
        search: &mut Search,
        budget: &mut Budget,
    ) -> Result<Verdict<WORDS>, OutOfBudget> {
        // The union and the intersection of the zones that have refuted a move.
        let mut zone = Cells::NONE;
        let mut unrefuted = Cells::ALL;
        let moves = self.moves();
        for &Move { spot, .. } in &moves {
            if !unrefuted.contains(spot) {
                continue;
            }
            let lines = match self.to_move {
                Role::Attacker => self.lines.after_own(spot, usize::MAX),
                Role::Defender => self.lines.after_block(spot),
            };
            let unbroken = search.symmetries.after(self.unbroken, spot);
            let reply =
                Self { lines, to_move: self.to_move.other(), unbroken }.solve(search, budget)?;
            if reply.victor == self.to_move {
                return Ok(Verdict { zone: reply.zone | Cells::only(spot), ..reply });
            }
            for image in search.symmetries.images(self.unbroken, reply.zone).chain([reply.zone]) {
                zone = zone | image;
                unrefuted = unrefuted & image;
            }
        }
        // A move that was left out is only known to fail while the one that stood for it is free.
        let needed = moves.iter().filter(|tried| tried.stands_for.meets(unrefuted));
        zone = zone | needed.map(|tried| tried.spot).collect();
        Ok(Verdict { victor: self.to_move.other(), zone })
    }

    /// The moves worth trying, the likeliest first.
    #[inline(never)] // Its large locals stay out of the frames of the recursive search.
    fn moves(&self) -> Vec<Move<WORDS>> {
        let only = |spot| vec![Move { spot, stands_for: Cells::ALL }];
        if let Some(block) = self.lines.cells_of_size(1).first() {
            return only(block);
        }
        let mut survey = Survey::new();
        survey.add(&self.lines);
        let better = |spot| survey.companions[spot].without(spot);
        if self.to_move == Role::Attacker {
            // A threat whose forced answer lies in no other line. The defender could have paired
            // the two cells anyway, so the attacker gains a mark for nothing.
            let mut answers = self.lines.cells_of_size(2).spots();
            if let Some(threat) = answers.find_map(|answer| better(answer).first()) {
                return only(threat);
            }
        }
        let live = self.lines.cells();
        let best = survey.undominated(live);
        let mut moves: Vec<_> =
            best.spots().map(|spot| Move { spot, stands_for: Cells::NONE }).collect();
        let scores = match self.to_move {
            Role::Attacker => &survey.weights,
            Role::Defender => &self.block_scores(),
        };
        moves.sort_by_key(|candidate| Reverse(scores[candidate.spot]));
        for spot in (live - best).spots() {
            if let Some(stand_in) =
                moves.iter_mut().find(|stand_in| better(spot).contains(stand_in.spot))
            {
                stand_in.stands_for = stand_in.stands_for | Cells::only(spot);
            }
        }
        moves
    }

    /// How promising each block looks. Potential is a poor guide here: most defences end in a
    /// pairing, and what brings one nearer is to stop all the lines that would have shared a pair.
    fn block_scores(&self) -> PerCell<u32, WORDS> {
        const WHOLE_LINE: u32 = 60;
        const SAVED_PAIR: u32 = 30;
        let mut scores = PerCell::filled(0);
        for gap in self.lines.iter() {
            let score = WHOLE_LINE / gap.size as u32;
            gap.cells.spots().for_each(|spot| scores[spot] += score);
        }
        for spot in pairing::overlaps(&self.lines).into_iter().flat_map(Cells::spots) {
            scores[spot] += SAVED_PAIR;
        }
        scores
    }
}

#[derive(Clone, Copy)]
struct Move<const WORDS: usize> {
    spot: Spot,
    /// Moves that are no better than this one, and so are not tried.
    stands_for: Cells<WORDS>,
}
