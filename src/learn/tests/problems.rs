//! The problems that are set, checked against the engines.

use std::collections::HashSet;

use super::*;
use crate::boards::advisor::Maxim;
use crate::boards::tictactoe::Board;
use crate::boards::{Outcome, Player, Position, Spot, Threads, Value, Worth, advisor};

const STOCKS: [&str; 4] =
    [daily::TABLE, puzzles::ULTIMATE_STOCK, puzzles::GOMOKU_STOCK, puzzles::RENJU_STOCK];

/// Whether the engines agree that a move keeps the problem's aim within reach.
fn keeps_aim(problem: &Problem, spot: Spot, worth: Worth) -> bool {
    let value = worth.proved();
    let is_answer = problem.solutions.contains(&spot);
    // A long win in gomoku may be beyond the analysis, and is then left to the solver.
    let for_opponent = || solved(&problem.game.position().after(spot).unwrap());
    match (problem.aim, value) {
        (Aim::Win, None) if is_answer => for_opponent() == Some(Value::Loss),
        (Aim::Win, _) => value == Some(Value::Win),
        (_, None) if !is_answer => for_opponent() != Some(Value::Win),
        _ => value != Some(Value::Loss),
    }
}

#[test]
fn every_answer_of_every_lesson_is_the_solvers() {
    for step in Lesson::all().iter().flat_map(|lesson| &lesson.steps) {
        let task = step.task;
        let problem = &step.problem;
        let position = problem.game.position();
        if problem.aim == Aim::Find {
            continue;
        }
        let analysis = advisor::analyze(position, stock::EFFORT, &|| false).unwrap();
        let right: Vec<Spot> = analysis
            .moves
            .iter()
            .filter(|&&(spot, worth)| keeps_aim(problem, spot, worth))
            .map(|&(spot, _)| spot)
            .collect();
        assert_eq!(right, problem.solutions, "{task}");
        let is_won = analysis.tip.worth.proved() == Some(Value::Win);
        assert_eq!(problem.aim == Aim::Win, is_won, "{task}");
        if problem.aim != Aim::HoldMaster {
            assert!(problem.solutions.len() < analysis.moves.len(), "{task}");
            if let Some(board) = position.classic() {
                assert_eq!(Maxim::on_classic(board), problem.theme, "{task}");
            }
        }
    }
    assert!(Lesson::names().eq(Lesson::all().iter().map(|lesson| lesson.name)));
}

#[test]
fn every_rule_that_can_be_broken_on_the_classic_board_has_a_lesson() {
    let mut open = vec![Board::new()];
    let mut seen = HashSet::new();
    while let Some(board) = open.pop() {
        if board.to_move().is_some() && seen.insert(board) {
            assert_eq!(Lesson::teaching(Maxim::on_classic(board)).unwrap().course, Course::Classic);
            open.extend(board.legal_moves().map(|cell| board.play(cell).unwrap()));
        }
    }
}

/// A position's value by plain minimax, which shares nothing with the engines.
fn value(position: &Position) -> Value {
    match position.outcome() {
        Some(Outcome::Drawn) => Value::Draw,
        Some(Outcome::Won(winner)) if winner == Player::at_ply(position.ply()) => Value::Win,
        Some(Outcome::Won(_)) => Value::Loss,
        None => {
            let moves = position.legal_moves().into_iter();
            moves.map(|spot| value_of_move(position, spot)).max().unwrap()
        }
    }
}

fn value_of_move(position: &Position, spot: Spot) -> Value {
    value(&position.after(spot).unwrap()).reversed()
}

#[test]
fn a_puzzles_solutions_are_the_moves_that_keep_its_value_and_some_move_is_wrong() {
    let boards =
        [("3x3/3", 40), ("3x3/3/misere", 20), ("4x3/3", 10), ("4x4/3/misere", 5), ("4x4/4", 5)];
    for (board, seeds) in boards {
        for seed in 0..seeds {
            let difficulty = Difficulty::new(1 + seed as usize % 3);
            let problem = puzzle(rules(board), difficulty, seed).unwrap();
            let position = problem.game.position();
            let mut moves = position.legal_moves();
            assert!(problem.solutions.len() < moves.len());
            // With more moves, plain minimax would take too long.
            if moves.len() <= 8 {
                let best = if problem.aim == Aim::Win { Value::Win } else { Value::Draw };
                assert_eq!(value(position), best);
                moves.retain(|&spot| value_of_move(position, spot) == best);
                assert_eq!(moves, problem.solutions);
            }
        }
    }
}

#[test]
fn no_win_that_is_set_begins_with_a_forced_block() {
    for (board, seed) in ["3x3/3", "4x4/3", "5x5/4"].into_iter().cycle().zip(0..60) {
        let problem = puzzle(rules(board), Difficulty::new(2), seed).unwrap();
        let danger = advisor::danger(problem.game.position());
        let must_block = matches!(danger, Some(advisor::Danger::Line(_)));
        assert!(problem.aim != Aim::Win || !must_block, "{}", problem.game);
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
    // The rows are those that one engine proved quickly, and another may need longer for some.
    let effort = advisor::Effort::work(2_000_000);
    for row in stock_rows() {
        let problem = table::read(row);
        let proved = Problem::prove(problem.game, effort).expect(row);
        assert_eq!(proved.aim, problem.aim, "{row}");
        assert_eq!(proved.solutions, problem.solutions, "{row}");
    }
}

#[test]
fn every_row_of_the_stock_can_be_read_and_every_difficulty_is_there() {
    for row in stock_rows() {
        assert_eq!(table::write(&table::read(row)), row);
    }
    for wanted in (1..=5).map(Difficulty::new) {
        for board in ["ultimate", "15x15/5", "15x15/5/renju"] {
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
            let proved = Problem::prove(turned.game, stock::EFFORT).unwrap();
            assert_eq!(proved.solutions, turned.solutions);
        }
    }
}

#[test]
fn a_draw_counts_as_held_only_where_the_solver_proves_it_the_best() {
    // 5x5 is left to the solver's own tests, which take longer.
    for board in
        ["3x3/3", "3x3/3/misere", "4x3/3", "4x3/4", "4x4/3", "4x4/4", "5x3/4", "5x4/4", "5x4/5"]
    {
        let value = solved(&Position::new(rules(board)));
        assert_eq!(rules(board).is_known_draw(), value == Some(Value::Draw), "{board}");
    }
}

fn solved(position: &Position) -> Option<Value> {
    Some(advisor::Solving::new(position, 64 << 20, Threads::ONE, &|| false).prove()?.value)
}
