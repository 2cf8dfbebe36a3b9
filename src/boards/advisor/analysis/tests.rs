//! An analysis keeps proofs apart from estimates, and its tip is sound.

use crate::boards::advisor::testing::{QUICK_WORK, analyzed, game, misere, spot};
use crate::boards::advisor::{Effort, GridReason, Reason, choose};
use crate::boards::grid::Rule;
use crate::boards::{Game, Level, Outcome, Player, Rules, Spot, Value, Worth};

fn gomoku(rule: Rule, moves: &str) -> Game {
    Game::replay(Rules::GOMOKU.under(rule).unwrap(), moves).unwrap()
}

#[test]
fn under_the_stricter_rules_a_lost_position_is_settled_with_its_distances() {
    let game = gomoku(Rule::Standard, "h8 a1 i8 a3 j8 a5 k8");
    // With this much work to spend, it ends only by seeing that nothing is left to find.
    let analysis = analyzed(game.position(), 1 << 50);
    let lost = Worth::Proved { value: Value::Loss, plies: Some(2) };
    assert!(analysis.worths().all(|worth| worth == lost));
}

#[test]
fn white_wins_by_a_four_that_black_may_not_block() {
    // Black at h8 would make two open threes, and White's diagonal runs through it.
    let game = gomoku(Rule::Renju, "f8 e5 g8 f6 h9 g7 h10 a15 d4");
    let analysis = analyzed(game.position(), 5_000);
    assert_eq!(analysis.tip.spot, spot(&game, "i9"));
    assert_eq!(analysis.tip.reason.name(), "unblockable-four");
    assert_eq!(analysis.worth().proved(), Some(Value::Win));
}

#[test]
fn only_the_centre_holds_the_draw_in_misere() {
    let analysis = analyzed(misere("").position(), QUICK_WORK);
    let draws: Vec<_> =
        analysis.moves.iter().filter(|(_, worth)| worth.proved() != Some(Value::Loss)).collect();
    assert_eq!(draws, [&(Spot::new(4), Worth::Proved { value: Value::Draw, plies: Some(9) })]);
    assert_eq!(analysis.tip.spot, Spot::new(4));
}

#[test]
fn a_tiny_budget_still_ends_where_every_move_loses_at_once() {
    let game = misere("0485216");
    for work in [0, 1, 200] {
        let tip = analyzed(game.position(), work).tip;
        assert_eq!(tip.reason, Reason::Grid(GridReason::LosesByLine));
        assert_eq!(tip.worth.proved(), Some(Value::Loss));
    }
}

#[test]
fn in_a_lost_position_the_tip_is_still_a_move_that_was_looked_at() {
    let board: Rules = "9x9".parse().unwrap();
    let game = Game::replay(board.varied(Some(4), false).unwrap(), "e5 a1 e6").unwrap();
    for work in [4_000, 20_000] {
        assert_ne!(analyzed(game.position(), work).tip.worth, Worth::Unknown);
    }
}

#[test]
fn an_open_position_is_estimated_and_never_called_proved() {
    for (board, moves) in [("gomoku", "h8 h9"), ("ultimate", "44")] {
        let analysis = analyzed(game(board, moves).position(), QUICK_WORK);
        assert!(analysis.worths().all(|worth| worth.proved().is_none()));
        assert!(matches!(analysis.worth(), Worth::Estimated(_)));
    }
}

#[test]
fn a_tip_that_is_proved_to_win_wins_against_the_best_defence() {
    let mut position = game("gomoku", "h8 a1 i8 o1 h9 a15").position().clone();
    let tip = analyzed(&position, 26_667).tip;
    assert_eq!(tip.worth.proved(), Some(Value::Win));
    position.play(tip.spot).unwrap();
    while let Some(spot) = choose(&position, Level::Master, 0, Effort::work(10_000), &|| false) {
        position.play(spot).unwrap();
    }
    assert_eq!(position.outcome(), Some(Outcome::Won(Player::X)));
}
