use std::collections::HashMap;

use crate::boards::basics::{Level, Value};
use crate::boards::basics::{Outcome, Player, Refusal, Spot};
use crate::boards::grid::testing::{after, budget, shape};
use crate::boards::grid::*;
use crate::boards::k_in_a_row::solver::Solver;
use crate::boards::rules::INDEX_DIGITS;
use crate::boards::search::Stones;
use crate::boards::{Game, Position, Rules, advisor, k_in_a_row};
use crate::rng::Rng;

fn game(rule: Rule, moves: &str) -> Game {
    Game::replay(Rules::GOMOKU.under(rule).unwrap(), moves).unwrap()
}

fn at(label: &str) -> Spot {
    Rules::GOMOKU.spot_labelled(label, INDEX_DIGITS).unwrap()
}

/// Each position's moves, and Black's forbidden points.
fn samples() -> impl Iterator<Item = (Game, Vec<Spot>)> {
    include_str!("../../../tests/samples/renju-forbidden.tsv").lines().skip(2).map(|row| {
        let fields: Vec<&str> = row.split('\t').collect();
        let mut forbidden: Vec<Spot> =
            fields[1].split_whitespace().filter(|&label| label != "-").map(at).collect();
        forbidden.sort();
        (game(Rule::Renju, fields[0]), forbidden)
    })
}

#[test]
fn the_forbidden_points_are_those_that_other_programs_find() {
    assert!(samples().count() > 100);
    for (game, forbidden) in samples() {
        assert_eq!(game.position().forbidden(), forbidden, "{game}");
    }
}

#[test]
fn six_in_a_row_wins_loses_nothing_or_is_forbidden() {
    let (black, white) = ("a1 a15 b1 c15 c1 e15 e1 g15 f1 i15", "o1 a1 o3 b1 o5 c1 o7 e1 o9 f1 m1");
    let outcome =
        |rule, moves| game(rule, moves).position().after(at("d1")).map(|next| next.outcome());
    assert_eq!(outcome(Rule::Freestyle, black), Ok(Some(Outcome::Won(Player::X))));
    assert_eq!([black, white].map(|moves| outcome(Rule::Standard, moves)), [Ok(None); 2]);
    assert_eq!(outcome(Rule::Renju, black), Err(Refusal::Forbidden(Foul::Overline)));
    assert_eq!(outcome(Rule::Renju, white), Ok(Some(Outcome::Won(Player::O))));
}

#[test]
fn no_level_plays_a_forbidden_move() {
    for (seed, (game, forbidden)) in (0..).zip(samples()) {
        let Position::Grid(grid) = game.position() else { unreachable!() };
        for level in [Level::Naive, Level::Easy, Level::Medium, Level::Hard, Level::Master] {
            assert!(
                !forbidden
                    .contains(&k_in_a_row::choose(grid, level, seed, &mut budget(300)).unwrap())
            );
        }
    }
}

#[test]
fn white_wins_by_a_four_that_black_may_not_block() {
    // Black at h8 would make two open threes, and White's diagonal runs through it.
    let game = game(Rule::Renju, "f8 e5 g8 f6 h9 g7 h10 a15 d4");
    let analysis =
        advisor::analyze(game.position(), advisor::Effort::Work(5_000), &|| false).unwrap();
    assert_eq!((analysis.tip.spot, analysis.tip.reason.name()), (at("i9"), "unblockable-four"));
    assert_eq!(analysis.worth().proved(), Some(Value::Win));
}

fn minimax(grid: &Grid, known: &mut HashMap<Grid, Value>) -> Value {
    let value = match (grid.outcome(), known.get(grid)) {
        (_, Some(&value)) => return value,
        (Some(Outcome::Drawn), _) => Value::Draw,
        (Some(Outcome::Won(winner)), _) if winner == Player::at_ply(grid.ply()) => Value::Win,
        (Some(Outcome::Won(_)), _) => Value::Loss,
        (None, _) => grid.legal_moves().fold(Value::Loss, |best, spot| match best {
            Value::Win => best,
            _ => best.max(minimax(&after(grid, spot), known).reversed()),
        }),
    };
    known.insert(grid.clone(), value);
    value
}

/// An open game on 7×7 with a few free points and no five to be had. Black keeps to the middle
/// rows, so that long runs and fouls are common.
fn endgame(rule: Rule, rng: &mut Rng) -> Option<Grid> {
    let mut grid = Grid::new(shape(7, 7, 5, false).under(rule).unwrap());
    for _ in 0..41 + rng.below(2) {
        let (mover, mut spots) = (grid.to_move()?, Vec::from_iter(grid.legal_moves()));
        rng.shuffle(&mut spots);
        let next = spots.into_iter().map(|spot| (spot, after(&grid, spot)));
        let calm = next.filter(|(_, next)| {
            next.outcome().is_none() && next.free().all(|gap| !next.completes_line(mover, gap))
        });
        grid = calm
            .take(3)
            .max_by_key(|&(spot, _)| (2..5).contains(&(spot.index() / 7)) == (mover == Player::X))?
            .1;
    }
    Some(grid)
}

#[test]
fn every_proof_under_the_strict_rules_agrees_with_plain_minimax() {
    let (mut rng, mut values, mut with_fouls) = (Rng::new(1), Vec::new(), 0);
    let rules = [Rule::Standard, Rule::Renju, Rule::Renju].into_iter().cycle();
    for grid in rules.filter_map(|rule| endgame(rule, &mut rng)).take(150) {
        let mut known = HashMap::new();
        let mut value_of = |spot| minimax(&after(&grid, spot), &mut known).reversed();
        let best = grid.legal_moves().map(&mut value_of).max().unwrap();
        let proof = Solver::new(grid.shape(), 0).solve(&grid, &mut budget(u64::MAX)).unwrap();
        assert_eq!((proof.value, value_of(proof.best.unwrap())), (best, best), "{grid:?}");
        for report in k_in_a_row::analyze(&grid, &mut budget(2_000)).unwrap() {
            assert!(
                report.proof.is_none_or(|(value, _)| value == value_of(report.spot)),
                "{grid:?}"
            );
        }
        values.push(best);
        with_fouls += usize::from(grid.free().any(|spot| grid.foul(Player::X, spot).is_some()));
    }
    assert!(
        values.contains(&Value::Win) && values.contains(&Value::Draw) && with_fouls > 10,
        "{values:?} {with_fouls}"
    );
}

/// Follows a claimed win to its end, against the defence that the engine likes best.
#[test]
fn a_proved_win_on_the_full_board_can_be_played_out_by_the_rules() {
    let mut wins = 0;
    for (game, _) in samples() {
        let Position::Grid(mut grid) = game.position().clone() else { unreachable!() };
        let prove =
            |grid: &Grid, work| Solver::new(grid.shape(), 1 << 20).solve(grid, &mut budget(work));
        let Some(value) = prove(&grid, 2_000).map(|proof| proof.value) else {
            continue;
        };
        while let Some(stones) = Stones::of(&grid) {
            let proof = prove(&grid, 200_000).unwrap();
            assert_eq!(proof.value == value, stones.is_black, "{game}");
            grid.play(proof.best.unwrap()).unwrap();
        }
        assert_eq!(
            grid.outcome(),
            Some(Outcome::Won(if value == Value::Win { Player::X } else { Player::O }))
        );
        wins += 1;
    }
    assert!(wins > 20);
}
