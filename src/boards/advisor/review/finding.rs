//! What the search of one position of a game has found.
//!
//! The move that was played is never searched. Its worth is that of the next position, which is
//! known already, so all the work goes into the question whether another move was better.

use crate::boards::advisor::effort::SOLVER_MEMORY;
use crate::boards::advisor::forecast::{Forecast, forecast};
use crate::boards::advisor::prover::{Proof, Prover};
use crate::boards::basics::{Budget, Spot, Value, Worth};
use crate::boards::position::Position;

/// From this ply on, the solver of Ultimate has a chance even in a game that looks level.
const ULTIMATE_ENDGAME: usize = 28;
/// A proof is worth a try once either side's chance is as high as this.
const LOPSIDED: f32 = 0.85;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Finding {
    /// The work of the last search. It is 0 until there has been one.
    pub work: u64,
    /// The best of the moves that were not played, unless they all lose at once.
    pub other: Option<Forecast>,
    pub proof: Option<Proof>,
    /// Whether the solver has had its one long try.
    pub was_solved_at_length: bool,
}

/// The move that was made in a position, and its worth as far as that is known.
#[derive(Clone, Copy)]
pub struct Played {
    pub spot: Spot,
    pub worth: Worth,
}

impl Finding {
    /// Searches again with more work. Nothing was played in a game's last position.
    pub fn deepen(
        &mut self,
        position: &Position,
        played: Option<Played>,
        work: u64,
        budget: &mut Budget,
    ) {
        let spent_before = budget.spent();
        if !self.is_other_decided() {
            let is_other = |spot| played.is_none_or(|played| played.spot != spot);
            let share = if self.may_be_proved(position, played) { work / 2 } else { work };
            self.other = forecast(position, &is_other, share, budget);
        }
        self.work = work;
        if self.worth(played).proved().is_none() && self.may_be_proved(position, played) {
            let work_left = work.saturating_sub(budget.spent() - spent_before);
            self.proof = prove(position, work_left, budget);
        }
        self.take_proof_for_other(played);
    }

    /// Gives the solver all of the work.
    pub fn solve_at_length(
        &mut self,
        position: &Position,
        played: Option<Played>,
        work: u64,
        budget: &mut Budget,
    ) {
        self.was_solved_at_length = true;
        self.proof = prove(position, work, budget);
        self.take_proof_for_other(played);
    }

    /// Whether more search could not change what is thought of the other moves.
    pub fn is_other_decided(&self) -> bool {
        match &self.other {
            Some(Forecast { worth: Worth::Proved { .. }, .. }) => true,
            Some(other) => other.worth.seems_won() || other.worth.seems_lost(),
            None => self.work > 0,
        }
    }

    fn may_be_proved(&self, position: &Position, played: Option<Played>) -> bool {
        // A shorter try would fail as the long one has.
        if self.was_solved_at_length {
            return false;
        }
        let chance = self.worth(played).chance();
        let is_endgame = position.rules().is_ultimate() && position.ply() >= ULTIMATE_ENDGAME;
        is_endgame || !(1.0 - LOPSIDED..LOPSIDED).contains(&chance)
    }

    fn take_proof_for_other(&mut self, played: Option<Played>) {
        let Some(Proof { value, best: Some(best) }) = self.proof else { return };
        let is_played = played.is_some_and(|played| played.spot == best);
        match &mut self.other {
            Some(other) if value == Value::Loss || other.line[0] == best => {
                other.worth = Worth::of(value);
            }
            _ if value == Value::Loss || is_played => {}
            other => *other = Some(Forecast { worth: Worth::of(value), line: vec![best] }),
        }
    }

    /// The position's worth to the side to move.
    pub fn worth(&self, played: Option<Played>) -> Worth {
        if let Some(proof) = self.proof {
            return Worth::of(proof.value);
        }
        let played = played.map(|played| played.worth);
        let worths: Vec<Worth> = self.other.iter().map(|other| other.worth).chain(played).collect();
        let best = worths.iter().copied().max_by(|one, other| rank(*one).total_cmp(&rank(*other)));
        match best {
            Some(best) if best.proved() == Some(Value::Win) => best,
            Some(best) if self.work > 0 => {
                let are_all_proved = worths.iter().all(|worth| worth.proved().is_some());
                if are_all_proved { best } else { Worth::Estimated(best.chance()) }
            }
            _ => Worth::Unknown,
        }
    }
}

fn prove(position: &Position, work: u64, budget: &mut Budget) -> Option<Proof> {
    let prover = Prover::new(position, SOLVER_MEMORY, 1);
    budget.part(work, |budget| prover.prove(position, budget))
}

/// Orders worths by their chance. A proved win goes above an estimate that is as high.
fn rank(worth: Worth) -> f32 {
    if worth.proved() == Some(Value::Win) { f32::MAX } else { worth.chance() }
}
