use std::collections::HashSet;

use super::*;
use crate::boards::advisor::Maxim;
use crate::boards::tictactoe::Board;
use crate::boards::{Position, Spot, Value, advisor};

const STOCKS: [&str; 3] = [daily::TABLE, puzzles::ULTIMATE_STOCK, puzzles::GOMOKU_STOCK];

#[test]
fn every_answer_of_every_lesson_is_the_solvers() {
    for step in Lesson::all().iter().flat_map(|lesson| &lesson.steps) {
        let Problem { game, aim, solutions, theme, .. } = &step.problem;
        let analysis = advisor::analyze(game.position(), stock::EFFORT, &|| false).unwrap();
        let keeps_aim = |value| {
            if *aim == Aim::Win { value == Some(Value::Win) } else { value != Some(Value::Loss) }
        };
        // A long win in gomoku may be beyond the analysis, and is then left to the solver.
        let solved = |spot| {
            let mut next = game.clone();
            next.play(spot).unwrap();
            advisor::solve(next.position(), 64 << 20, &|| false).value.map(Value::reversed)
        };
        let right = analysis.moves.iter().filter(|&&(spot, worth)| {
            keeps_aim(worth.proved().or_else(|| {
                (*aim == Aim::Win && solutions.contains(&spot)).then(|| solved(spot))?
            }))
        });
        assert_eq!(Vec::from_iter(right.map(|entry| entry.0)), *solutions, "{}", step.task);
        assert_eq!(
            *aim == Aim::Win,
            analysis.tip.worth.proved() == Some(Value::Win),
            "{}",
            step.task
        );
        if *aim != Aim::HoldMaster {
            assert!(solutions.len() < analysis.moves.len(), "{}", step.task);
            assert!(
                game.position().classic().is_none_or(|board| Maxim::on_classic(board) == *theme),
                "{}",
                step.task
            );
        }
    }
    assert!(Lesson::names().eq(Lesson::all().iter().map(|lesson| lesson.name)));
}

#[test]
fn every_rule_that_can_be_broken_on_the_classic_board_has_a_lesson() {
    let (mut open, mut seen) = (vec![Board::new()], HashSet::new());
    while let Some(board) = open.pop() {
        if board.to_move().is_some() && seen.insert(board) {
            assert_eq!(Lesson::teaching(Maxim::on_classic(board)).unwrap().course, Course::Classic);
            open.extend(board.legal_moves().map(|cell| board.play(cell).unwrap()));
        }
    }
}

/// Plain minimax, which shares nothing with the engines.
fn value(position: &Position) -> Value {
    let after = |spot| value(&position.after(spot).unwrap()).reversed();
    match position.outcome() {
        Some(crate::boards::Outcome::Drawn) => Value::Draw,
        Some(crate::boards::Outcome::Won(winner)) if winner as usize == position.ply() % 2 => {
            Value::Win
        }
        Some(_) => Value::Loss,
        None => position.legal_moves().into_iter().map(after).max().unwrap(),
    }
}

#[test]
fn a_puzzles_solutions_are_the_moves_that_keep_its_value_and_some_move_is_wrong() {
    for (board, seeds) in
        [("3x3/3", 40), ("3x3/3/misere", 20), ("4x3/3", 10), ("4x4/3/misere", 5), ("4x4/4", 5)]
    {
        for seed in 0..seeds {
            let problem =
                puzzle(rules(board), Difficulty::new(1 + seed as usize % 3), seed).unwrap();
            let (position, moves) =
                (problem.game.position(), problem.game.position().legal_moves());
            assert!(problem.solutions.len() < moves.len());
            if moves.len() <= 8 {
                let best = if problem.aim == Aim::Win { Value::Win } else { Value::Draw };
                let keeps = |&spot: &Spot| value(&position.after(spot).unwrap()).reversed() == best;
                assert_eq!(value(position), best);
                assert_eq!(Vec::from_iter(moves.into_iter().filter(keeps)), problem.solutions);
            }
        }
    }
}

fn stock_rows() -> impl Iterator<Item = &'static str> {
    STOCKS.into_iter().flat_map(table::rows)
}

#[test]
fn a_sample_of_the_stock_is_proved_again() {
    for row in stock_rows().step_by(23) {
        let problem = table::read(row);
        assert_eq!(Problem::prove(problem.game.clone(), stock::EFFORT), Some(problem), "{row}");
    }
}

/// In some rows the theme goes by whichever of several wins the engine prefers.
#[test]
#[ignore = "takes a while"]
fn the_whole_stock_is_proved_again() {
    for row in stock_rows() {
        let problem = table::read(row);
        let proved =
            Problem::prove(problem.game, stock::EFFORT).map(|again| (again.aim, again.solutions));
        assert_eq!(proved, Some((problem.aim, problem.solutions)), "{row}");
    }
}

#[test]
fn every_row_of_the_stock_can_be_read_and_every_difficulty_is_there() {
    for row in stock_rows() {
        assert_eq!(table::write(&table::read(row)), row);
    }
    for wanted in (1..=5).map(Difficulty::new) {
        for board in ["ultimate", "15x15/5"] {
            assert_eq!(puzzle(rules(board), wanted, 1).unwrap().difficulty, wanted);
        }
    }
}

#[test]
fn no_daily_puzzle_comes_twice_within_a_year_even_turned() {
    let first: Day = "2026-12-25".parse().unwrap();
    let keys: Vec<String> = (0..2 * 371).map(|day| first.plus(day).puzzle().key()).collect();
    for year in keys.windows(366) {
        assert_eq!(year.iter().collect::<HashSet<_>>().len(), 366);
    }
}

#[test]
fn a_day_is_a_date_of_the_calendar() {
    assert_eq!(Day::at(86_400_000).to_string(), "1970-01-02");
    assert_eq!("2028-02-28".parse::<Day>().unwrap().plus(1).to_string(), "2028-02-29");
    for bad in ["2027-02-29", "tomorrow", "", "26-12-25"] {
        assert!(bad.parse::<Day>().is_err(), "{bad}");
    }
}

#[test]
fn a_turned_problem_is_the_same_problem() {
    for board in ["3x3/3", "4x3/3", "ultimate"] {
        let problem = puzzle(rules(board), Difficulty::new(2), 3).unwrap();
        for turned in (0..8).map(|symmetry| problem.turned(symmetry)) {
            assert_eq!(turned.key(), problem.key());
            assert_eq!(
                Problem::prove(turned.game.clone(), stock::EFFORT).unwrap().solutions,
                turned.solutions
            );
        }
    }
}

#[test]
fn a_draw_counts_as_held_only_where_the_solver_proves_it_the_best() {
    // 5x5 is left to the solver's own tests, which take longer.
    for board in
        ["3x3/3", "3x3/3/misere", "4x3/3", "4x3/4", "4x4/3", "4x4/4", "5x3/4", "5x4/4", "5x4/5"]
    {
        let value = advisor::solve(&Position::new(rules(board)), 16 << 20, &|| false).value;
        assert_eq!(rules(board).is_known_draw(), value == Some(Value::Draw), "{board}");
    }
}
