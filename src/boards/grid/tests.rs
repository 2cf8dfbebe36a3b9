//! The stricter rules of five in a row.

use super::testing::{at, gomoku, renju_samples};
use super::{Foul, Rule};
use crate::boards::{Outcome, Player, Position, Refusal};

#[test]
fn the_forbidden_points_are_those_that_other_programs_find() {
    assert!(renju_samples().count() > 100);
    for sample in renju_samples() {
        assert_eq!(Position::Grid(sample.grid).forbidden(), sample.forbidden, "{}", sample.moves);
    }
}

#[test]
fn six_in_a_row_wins_loses_nothing_or_is_forbidden() {
    let black = "a1 a15 b1 c15 c1 e15 e1 g15 f1 i15";
    let white = "o1 a1 o3 b1 o5 c1 o7 e1 o9 f1 m1";
    let outcome = |rule, moves| gomoku(rule, moves).after(at("d1")).map(|next| next.outcome());
    assert_eq!(outcome(Rule::Freestyle, black), Ok(Some(Outcome::Won(Player::X))));
    assert_eq!(outcome(Rule::Standard, black), Ok(None));
    assert_eq!(outcome(Rule::Standard, white), Ok(None));
    assert_eq!(outcome(Rule::Renju, black), Err(Refusal::Forbidden(Foul::Overline)));
    assert_eq!(outcome(Rule::Renju, white), Ok(Some(Outcome::Won(Player::O))));
}
