//! What tips say on the strength of a search, in positions where every game can be tried.

use super::Seen;
use super::ultimate::{can_take_any, does, has_free_move};
use crate::boards::advisor::testing::random_game;
use crate::boards::advisor::{Deed, Effort, Flaw, Lure, Rival, Tip, advise};
use crate::boards::testing::Minimax;
use crate::boards::ultimate::Ultimate;
use crate::boards::{Position, Rules, Spot, Value};
use crate::rng::Rng;

fn check_forced_win(start: &Position, tip: &Tip, minimax: &mut Minimax) {
    assert!(tip.sequence.ends_in_win(), "{start} {tip:?}");
    let mut position = start.clone();
    for (ply, spot) in tip.sequence.moves().enumerate() {
        let kept = if ply % 2 == 0 { Value::Win } else { Value::Loss };
        assert_eq!(minimax.value_of_move(&position, spot), kept, "{start} {tip:?}");
        position.play(spot).unwrap();
    }
}

/// Whether the side to move can do a deed on `spot` now, or with its next move.
fn can_soon_do(position: &Ultimate, spot: Spot, deed: Deed) -> bool {
    let can_do = |now: &Ultimate| now.legal_moves().any(|it| it == spot) && does(now, spot, deed);
    let can_after_reply = |next: Ultimate| next.legal_moves().any(|it| can_do(&next.after(it)));
    can_do(position) || position.legal_moves().any(|it| can_after_reply(position.after(it)))
}

fn check_rival(position: &Position, rival: &Rival, minimax: &mut Minimax) {
    if let Lure::Attacks(deed) = rival.lure {
        assert_eq!(Deed::of(position, rival.spot), Some(deed));
    }
    let is_true = match (rival.flaw, position.after(rival.spot).unwrap()) {
        (Flaw::Loses, _) => minimax.value_of_move(position, rival.spot) == Value::Loss,
        (Flaw::OnlyDraws, _) => minimax.value_of_move(position, rival.spot) == Value::Draw,
        (Flaw::FreeMove, Position::Ultimate(next)) => has_free_move(&next),
        (Flaw::Allows(spot, deed), Position::Ultimate(next)) => can_soon_do(&next, spot, deed),
        (Flaw::Allows(spot, _), next) => next.mark(spot).is_none(),
        (Flaw::NoBetter, Position::Ultimate(next)) => !can_take_any(&next),
        (Flaw::FreeMove | Flaw::NoBetter, _) => false,
        (Flaw::Worse(chance), _) => (0.0..1.0).contains(&chance),
    };
    assert!(is_true, "{position} {rival:?}");
}

/// The cells that could still be played, in this turn or a later one.
fn open_cells(position: &Position) -> usize {
    let rules = position.rules();
    let is_closed = |spot| rules.small_board(spot).and_then(|it| position.outcome_of(it)).is_some();
    rules.spots().filter(|&spot| position.mark(spot).is_none() && !is_closed(spot)).count()
}

#[test]
fn every_proof_and_forced_win_in_a_tip_holds_against_all_games() {
    let boards: [Rules; 4] = [
        Rules::CLASSIC,
        "4x4".parse::<Rules>().unwrap().varied(Some(3), false).unwrap(),
        "5x4".parse().unwrap(),
        "ultimate".parse().unwrap(),
    ];
    let mut rng = Rng::new(1);
    let mut seen = Seen::default();
    let mut wins = 0;
    for rules in boards.into_iter().cycle().take(600) {
        let game = random_game(rules, &mut rng);
        let mut minimax = Minimax::default();
        let positions = (0..game.moves().len()).map(|ply| game.position_at(ply));
        for position in positions.filter(|position| open_cells(position) <= 10) {
            let tip = advise(&position, Effort::work(20_000), &|| false).unwrap().tip;
            if let Some(value) = tip.worth.proved() {
                assert_eq!(minimax.value_of_move(&position, tip.spot), value, "{position}");
            }
            if tip.sequence.is_forced_win {
                check_forced_win(&position, &tip, &mut minimax);
                wins += 1;
            }
            if let Some(rival) = &tip.rival {
                check_rival(&position, rival, &mut minimax);
                seen.note(rival.flaw);
            }
        }
    }
    assert!(wins > 1_000, "{wins}");
    seen.assert_all(&["loses", "only-draws"]);
}

#[test]
fn in_the_middle_of_ultimate_the_obvious_move_fails_as_the_tip_says() {
    let mut rng = Rng::new(2);
    let mut seen = Seen::default();
    for _ in 0..12 {
        let game = random_game("ultimate".parse().unwrap(), &mut rng);
        for position in (20..game.moves().len()).map(|ply| game.position_at(ply)) {
            let tip = advise(&position, Effort::work(8_000), &|| false).unwrap().tip;
            let is_proof = |flaw| matches!(flaw, Flaw::Loses | Flaw::OnlyDraws);
            if let Some(rival) = tip.rival.filter(|rival| !is_proof(rival.flaw)) {
                check_rival(&position, &rival, &mut Minimax::default());
                seen.note(rival.flaw);
            }
        }
    }
    seen.assert_all(&["allows", "worse"]);
}
