//! The engine's games against itself, as samples to learn from.

use crate::boards::ultimate::Ultimate;
use crate::boards::ultimate::network::Network;
use crate::boards::ultimate::search::{Search, WORK_PER_STEP};
use crate::boards::{Budget, Rules, Spot};
use crate::lab::training::replay::td_target;
use crate::rng::Rng;

pub const SYMMETRIES: usize = 8;
/// A target is this much of the next position's, and for the rest the search's value.
const LAMBDA: f32 = 0.7;
/// A game opens with up to this many random moves.
const MOST_RANDOM_PLIES: usize = 5;
/// A blur that drowns out every difference between the estimates of two moves.
const RANDOM_BLUR: f32 = 100.0;
/// One move in this many is blurred, since the network must also judge what follows a blunder.
const SLIP: usize = 8;
const SLIP_BLUR: f32 = 0.6;

/// A position in all its turned and mirrored forms.
pub struct Sample {
    pub forms: [Ultimate; SYMMETRIES],
    /// The worth that it should have for the side to move, from -1 to 1.
    pub target: f32,
}

/// A position of a game, whose target is at first the search's own value.
struct Ply {
    sample: Sample,
    /// Whether the search's best move was played, so that the next position tells about this one.
    is_best_played: bool,
}

/// Plays a game with this many `steps` of search for each move.
pub fn play(network: &Network, steps: u64, seed: u64) -> Vec<Sample> {
    let mut rng = Rng::new(seed);
    let random_plies = rng.below(MOST_RANDOM_PLIES + 1);
    let mut position = Ultimate::new();
    let mut forms = [position; SYMMETRIES];
    let mut plies = Vec::new();
    while position.outcome().is_none() {
        let mut search = Search::new(position, network);
        search.run(&mut Budget::new(steps * WORK_PER_STEP, &|_| false));
        let best = search.best(0.0, &mut rng, |_| ());
        let blur = if position.ply() < random_plies {
            RANDOM_BLUR
        } else if rng.one_in(SLIP) {
            SLIP_BLUR
        } else {
            0.0
        };
        let played = search.best(blur, &mut rng, |_| ());

        let sample = Sample { forms, target: value_of(best, &search) };
        plies.push(Ply { sample, is_best_played: played == best });
        position = position.after(played);
        for (symmetry, form) in forms.iter_mut().enumerate() {
            *form = form.after(Rules::Ultimate.turned(played, symmetry));
        }
    }
    with_targets(plies)
}

/// What the search makes of one of its moves, from -1 to 1.
fn value_of(spot: Spot, search: &Search) -> f32 {
    let worths = search.worths();
    let (_, worth) = worths.iter().find(|&&(other, _)| other == spot).expect("the move is legal");
    let expectation = worth.expectation().expect("the search judges every move");
    2.0 * expectation - 1.0
}

/// Works back from the end of the game, and moves each target towards the one after it.
fn with_targets(mut plies: Vec<Ply>) -> Vec<Sample> {
    for next in (1..plies.len()).rev() {
        // The next position is the opponent's to move in.
        let later = -plies[next].sample.target;
        let ply = &mut plies[next - 1];
        if ply.is_best_played {
            ply.sample.target = td_target(ply.sample.target, later, LAMBDA);
        }
    }
    plies.into_iter().map(|ply| ply.sample).collect()
}
