//! Where more search would tell the most.

use super::course::{LosersMoves, Swing};
use super::finding::Finding;
use super::verdict::{INACCURACY, ONLY_MOVE};

// The doubt about an ordinary move is the share of the game that it seems to have cost.
const TURNING_POINT: f32 = 2.0;
const PRAISE: f32 = 0.1;
const UNPROVED_END: f32 = 0.1;

/// How much it matters to know each position better. `findings` has one for each.
pub fn doubts(swings: &[Swing], findings: &[Finding], losers_moves: &LosersMoves) -> Vec<f32> {
    let mut doubts = vec![0.0; findings.len()];
    let mut add = |index: usize, doubt: f32| {
        if let Some(sum) = doubts.get_mut(index) {
            *sum += doubt;
        }
    };
    for (index, swing) in swings.iter().enumerate() {
        // A verdict rests on the position before the move, and on the one after it.
        let doubt = about_verdict(*swing, &findings[index]);
        add(index, doubt);
        add(index + 1, doubt / 2.0);
        if swing.before.seems_won() || swing.before.seems_lost() {
            add(index, UNPROVED_END);
        }
    }
    // The game may have been lost a move earlier, with a win that the winner overlooked.
    let suspects = [losers_moves.turning_point(), losers_moves.first_of_the_lost()];
    for suspect in suspects.into_iter().flatten() {
        for index in suspect.saturating_sub(1)..=suspect + 1 {
            add(index, TURNING_POINT);
        }
    }
    doubts
}

fn about_verdict(swing: Swing, finding: &Finding) -> f32 {
    let lead =
        finding.other.as_ref().map_or(0.0, |other| swing.after.chance() - other.worth.chance());
    if swing.cost() >= INACCURACY {
        swing.cost()
    } else if lead >= ONLY_MOVE {
        PRAISE
    } else {
        0.0
    }
}
