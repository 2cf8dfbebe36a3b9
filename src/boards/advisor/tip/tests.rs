//! Every claim that a tip makes is checked here by the rules alone, without the code that made it.

mod grid;
mod proofs;
mod ultimate;

use std::collections::BTreeSet;

use super::*;
use crate::boards::advisor::testing::{QUICK_WORK, analyzed, game, spot};
use crate::boards::advisor::{Deed, Quiet};

/// The kinds of claim that a test has checked, so that it can tell that it has met them all.
#[derive(Default)]
struct Seen(BTreeSet<&'static str>);

impl Seen {
    fn note(&mut self, claim: impl Into<&'static str>) {
        self.0.insert(claim.into());
    }

    fn assert_all(&self, claims: &[&str]) {
        let unseen: Vec<_> = claims.iter().filter(|claim| !self.0.contains(*claim)).collect();
        assert!(unseen.is_empty(), "no position had {unseen:?}");
    }
}

#[test]
fn the_tip_against_a_fork_shows_both_threats() {
    let tip = analyzed(game("3x3", "0 1 4 8 6").position(), QUICK_WORK).tip;
    assert_eq!(tip.spot, Spot::new(2));
    assert_eq!(tip.detail, Some(Detail::SecondThreat(Spot::new(3))));
    assert!([0, 2, 3, 4, 6].map(Spot::new).iter().all(|spot| tip.concerned.contains(spot)));
}

#[test]
fn a_quiet_move_names_the_stone_that_it_joins_and_the_one_that_it_cuts() {
    let game = game("gomoku", "h8 h9 a1 o15");
    let tip = Tip::new(game.position(), spot(&game, "i9"), Worth::Unknown);
    let Some(Detail::Quiet(quiets)) = tip.detail else { panic!("{tip:?}") };
    assert_eq!(quiets[0], Quiet::Joins(vec![spot(&game, "h8")]));
    assert!(matches!(quiets[1], Quiet::Cuts { mark, .. } if mark == spot(&game, "h9")));
}

#[test]
fn a_block_that_makes_a_three_is_told_by_its_three() {
    let game = game("gomoku", "k9 h8 k10 i8 a1 j8");
    let tip = Tip::new(game.position(), spot(&game, "k8"), Worth::Unknown);
    assert_eq!(tip.detail, Some(Detail::ThreeAndBlock));
}

#[test]
fn a_forced_win_is_told_up_to_the_move_that_cannot_be_answered() {
    let game = game("3x3", "4 1");
    let tip = advise(game.position(), Effort::work(QUICK_WORK), &|| false).unwrap().tip;
    assert!(tip.sequence.is_forced_win && tip.sequence.ends_in_win());
    let deeds: Vec<Deed> = tip.sequence.highlights(0).into_iter().map(|(_, deed)| deed).collect();
    assert_eq!(deeds, [Deed::Four, Deed::TwoThreats]);
}
