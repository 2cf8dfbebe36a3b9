//! The engines and the coach in positions that no game leads to.

use super::*;
use crate::boards::grid::{Grid, Rule};
use crate::boards::testing::Minimax;
use crate::boards::{Game, Level, Player, Position, Rules, Threads};
use crate::rng::Rng;

/// Scatters marks of either side, with either to move.
fn set_up(rules: Rules, marks: usize, rng: &mut Rng) -> Position {
    let shape = rules.shape().unwrap();
    let mut cells = vec![None; shape.cells()];
    for cell in &mut cells[..marks] {
        *cell = rng.pick(&Player::BOTH);
    }
    rng.shuffle(&mut cells);
    Position::Grid(Grid::set_up(shape, cells, rng.pick(&Player::BOTH).unwrap()))
}

#[test]
fn every_proof_agrees_with_minimax() {
    let mut rng = Rng::new(1);
    let mut checked = 0;
    for (board, line, is_misere, marks) in [
        ("3x3", 3, false, 3),
        ("3x3", 3, true, 3),
        ("4x4", 3, false, 7),
        ("5x5", 4, false, 16),
        ("5x5", 5, false, 17),
    ] {
        let rules = board.parse::<Rules>().unwrap().varied(Some(line), is_misere).unwrap();
        let mut minimax = Minimax::default();
        for _ in 0..100 {
            let position = set_up(rules, marks, &mut rng);
            let proof = Solving::new(&position, 1 << 20, Threads::ONE, &|| false).prove().unwrap();
            assert_eq!(proof.value, minimax.value(&position), "{position}");
            let Some(analysis) = advise(&position, Effort::work(50_000), &|| false) else {
                continue;
            };
            for (spot, worth) in analysis.moves {
                assert_eq!(
                    worth.proved(),
                    Some(minimax.value_of_move(&position, spot)),
                    "{position}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 1000);
}

#[test]
fn a_game_is_played_out_and_reviewed_from_there() {
    let mut rng = Rng::new(2);
    let small_renju = "7x7".parse::<Rules>().unwrap().under(Rule::Renju).unwrap();
    for (rules, most_marks, games) in [(Rules::CLASSIC, 7, 300), (small_renju, 40, 6)] {
        for seed in 0..games {
            let marks = most_marks - rng.below(8);
            let mut game = Game::starting_at(set_up(rules, marks, &mut rng));
            let level = rng.pick(&[Level::Easy, Level::Hard, Level::Master]).unwrap();
            while let Some(spot) =
                choose(game.position(), level, seed, Effort::work(500), &|| false)
            {
                danger(game.position());
                game.play(spot).unwrap();
            }
            assert!(game.position().outcome().is_some());
            let review = Reviewer::new(&game.position_at(0), game.moves()).finish();
            let openers_moves = review.verdicts_on(game.mover_at(0)).count();
            assert_eq!(openers_moves, game.moves().len().div_ceil(2));
        }
    }
}
