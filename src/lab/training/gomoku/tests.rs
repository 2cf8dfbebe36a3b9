//! Holds the learner, in floating point, to the engine's network in integers.

use super::networks::{self, Networks};
use super::sample::{self, Sample};
use super::{learner, stored};
use crate::boards::gomoku::board::Board;
use crate::boards::gomoku::network::{ONE, TRAINED, Units, WEIGHT_ONE};
use crate::boards::gomoku::point::Point;
use crate::boards::grid::Rule;
use crate::boards::{Game, Rules, Spot};
use crate::lab::openings::{scattered, stones_of};
use crate::rng::Rng;
use crate::weights;

fn trained_weights() -> Vec<Units> {
    let stored = weights::rows(TRAINED).into_iter();
    stored.map(|row| weights::fractions(row, WEIGHT_ONE.into())).collect()
}

/// The loss of the policy if the first of the `moves` is the right one, by the engine's priorities.
/// The board has no last stones to be in line with.
fn cross_entropy(board: &Board, moves: &[Spot]) -> f32 {
    let network = board.network();
    let policy = network.policy(board.judgement());
    let odds = |&spot: &Spot| {
        let priority = network.priority(&policy, board.views(Point::of(board.shape(), spot)));
        libm::expf(priority as f32 / f32::from(ONE))
    };
    -libm::logf(odds(&moves[0]) / moves.iter().map(odds).sum::<f32>())
}

fn compare(game: &Game, weights: &[Units], networks: &Networks) {
    let stones = stones_of(game).unwrap();
    let first_view = networks.of(&stones).first_view;
    let board = Board::new(&stones);
    let spots: Vec<Spot> = board.candidates().iter().map(|it| it.spot(board.shape())).collect();
    let describe = |&spot: &Spot| sample::Move {
        is_in_line: [false; 2],
        ..sample::describe_move(spot, &board, game, first_view)
    };
    let sample = Sample {
        points: sample::point_kinds(&board, &stones, first_view),
        moves: spots.iter().map(describe).collect(),
        expectation: 1.0 / (1.0 + libm::expf(-board.judgement().log_odds)),
    };

    let pass = learner::pass(weights, &networks::all_views(), &[&sample]);
    let difference = pass.gradient.squared_error.sqrt();
    assert!(difference < 0.04, "the chances differ by {difference} after {game}");
    let engines = cross_entropy(&board, &spots);
    let learners = pass.cross_entropy;
    // The errors of rounding grow with the priorities.
    let tolerance = 0.1 + 0.04 * engines;
    assert!((learners - engines).abs() < tolerance, "{learners} and {engines} after {game}");
}

#[test]
fn the_learner_computes_what_the_engine_does() {
    let weights = trained_weights();
    assert_eq!(stored(&weights), TRAINED);
    let networks = Networks::new(TRAINED);
    let mut rng = Rng::new(1);
    for rule in [Rule::Freestyle, Rule::Renju] {
        for stones in 3..13 {
            let game = scattered(Rules::GOMOKU.under(rule).unwrap(), stones, &mut rng);
            compare(&game, &weights, &networks);
        }
    }
}
