//! A move with its explanation.

use super::detail::{Detail, remark};
use super::reason::{Reason, reason};
use crate::boards::basics::{Spot, Worth};
use crate::boards::position::Position;

/// The recommended move.
#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub spot: Spot,
    pub worth: Worth,
    pub reason: Reason,
    pub detail: Option<Detail>,
    /// The cells that the explanation is about.
    pub concerned: Vec<Spot>,
}

impl Tip {
    /// Explains a legal move.
    pub fn new(position: &Position, spot: Spot, worth: Worth) -> Self {
        let (reason, mut concerned) = reason(position, spot);
        let mut detail = None;
        if let Some(remark) = remark(position, spot, reason) {
            detail = Some(remark.detail);
            concerned.extend(remark.concerned);
        }
        Self { spot, worth, reason, detail, concerned }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::advisor::testing::{QUICK_WORK, analyzed, game, spot};
    use crate::boards::advisor::trade::{Cost, Gain};

    #[test]
    fn the_tip_against_a_fork_shows_both_threats() {
        let tip = analyzed(game("3x3", "0 1 4 8 6").position(), QUICK_WORK).tip;
        assert_eq!(tip.spot, Spot::new(2));
        assert_eq!(tip.detail, Some(Detail::SecondThreat(Spot::new(3))));
        assert!([0, 2, 3, 4, 6].map(Spot::new).iter().all(|spot| tip.concerned.contains(spot)));
    }

    #[test]
    fn a_quiet_move_names_the_stones_that_it_joins_and_cuts() {
        let game = game("gomoku", "h8 h9 a1 o15");
        let tip = Tip::new(game.position(), spot(&game, "i9"), Worth::Unknown);
        let joins = vec![spot(&game, "h8")];
        let cuts = vec![spot(&game, "h9")];
        assert_eq!(tip.detail, Some(Detail::Neighbours { joins, cuts, lines: 16 }));
    }

    #[test]
    fn in_ultimate_a_tip_tells_what_is_gained_and_what_is_given() {
        // O holds 0 and 1 of board 4, and X 4 of board 1. X is to play in board 1.
        let game = game("ultimate", "44 40 04 41");
        let trade =
            |label| match Tip::new(game.position(), spot(&game, label), Worth::Unknown).detail {
                Some(Detail::Trade { gain, cost, costly_moves, .. }) => (gain, cost, costly_moves),
                other => panic!("{other:?}"),
            };
        assert_eq!(trade("14"), (Gain::Centre, Cost::Board, 0));
        assert_eq!(trade("18"), (Gain::Corner, Cost::Nothing, 1));
    }
}
