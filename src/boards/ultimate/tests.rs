//! Checks the rules against counts of move trees, and the searches against plain minimax.

use std::collections::BTreeSet;

use super::endgame::Solver;
use super::forest::Forest;
use super::levels;
use super::master::Master;
use super::network::TRAINED;
use super::position::Ultimate;
use super::search::Search;
use crate::boards::basics::{Budget, Level, Outcome, Player, Spot, Threads, Value};
use crate::rng::Rng;

fn budget() -> Budget<'static> {
    Budget::new(Budget::SECOND, &|_| false)
}

/// Plays moves that are each written as two digits, the small board and the cell.
fn position_after(moves: &str) -> Ultimate {
    let indices = moves.split(' ').flat_map(|digits| usize::from_str_radix(digits, 9));
    indices.map(Spot::new).fold(Ultimate::new(), Ultimate::after)
}

/// The number of ways to play `depth` more plies.
fn perft(position: &Ultimate, depth: usize) -> u64 {
    if depth == 1 {
        return position.legal_moves().count() as u64;
    }
    position.legal_moves().map(|spot| perft(&position.after(spot), depth - 1)).sum()
}

/// The value for the side to move, and the plies to the end with the winner hurrying.
struct Solution {
    value: Value,
    plies: usize,
}

impl Solution {
    fn merit(&self) -> (Value, usize) {
        let pace = if self.value == Value::Win { 81 - self.plies } else { self.plies };
        (self.value, pace)
    }
}

fn minimax(position: &Ultimate) -> Solution {
    match position.outcome() {
        Some(Outcome::Drawn) => Solution { value: Value::Draw, plies: 0 },
        Some(Outcome::Won(_)) => Solution { value: Value::Loss, plies: 0 },
        None => {
            let solutions = position.legal_moves().map(|spot| solve_move(position, spot));
            solutions.max_by_key(Solution::merit).unwrap()
        }
    }
}

fn solve_move(position: &Ultimate, spot: Spot) -> Solution {
    let reply = minimax(&position.after(spot));
    Solution { value: reply.value.reversed(), plies: reply.plies + 1 }
}

#[test]
fn the_sample_positions_have_their_results_and_move_counts() {
    let samples = include_str!("../../../tests/samples/ultimate-perft.tsv");
    let rows: Vec<&str> = samples.lines().skip(2).collect();
    assert!(rows.len() > 50);
    for row in rows {
        let columns: Vec<&str> = row.split('\t').collect();
        let [moves, result, counts] = columns[..] else { panic!("{row}") };
        let position = position_after(moves);
        let outcome = match result {
            "1" => Some(Outcome::Won(Player::X)),
            "-1" => Some(Outcome::Won(Player::O)),
            "0" => Some(Outcome::Drawn),
            _ => None,
        };
        assert_eq!(position.outcome(), outcome, "{row}");
        for (depth, count) in (1..).zip(counts.split(',')) {
            assert_eq!(perft(&position, depth).to_string(), count, "{row}");
        }
    }
}

#[test]
#[ignore = "a minute in a debug build"]
fn the_published_counts_at_depths_7_and_8() {
    assert_eq!(perft(&Ultimate::new(), 7), 33_782_544);
    assert_eq!(perft(&Ultimate::new(), 8), 281_067_408);
}

/// Plays at random until at most eight cells are free, or `None` if the game ends first.
fn random_endgame(rng: &mut Rng) -> Option<Ultimate> {
    let mut position = Ultimate::new();
    while !position.is_over() && position.free_cells() > 8 {
        let moves: Vec<Spot> = position.legal_moves().collect();
        position = position.after(rng.pick(&moves).unwrap());
    }
    if position.is_over() { None } else { Some(position) }
}

fn check_search(position: &Ultimate, solution: &Solution, rng: &mut Rng) {
    let mut search = Search::new(*position, &TRAINED);
    search.run(&mut budget());
    let best = search.best(0.0, rng, |_| ());
    assert_eq!(solve_move(position, best).value, solution.value);
    for (spot, worth) in search.worths() {
        if let Some(proved) = worth.proved() {
            assert_eq!(proved, solve_move(position, spot).value);
        }
    }
}

fn check_master_and_forest(position: &Ultimate, solution: &Solution) {
    let masters_move = Master::default().choose(position, 0, &mut budget()).unwrap();
    assert_eq!(solve_move(position, masters_move).value, solution.value);

    let mut forest = Forest::new(position, 3);
    forest.run(&mut budget().on_threads(Threads::new(3)));
    assert_eq!(solve_move(position, forest.best(|_| ())).value, solution.value);
    let worths = forest.worths();
    assert!(worths.iter().map(|&(spot, _)| spot).eq(position.legal_moves()));
    for (spot, worth) in worths {
        assert!(worth.proved().is_none_or(|value| value == solve_move(position, spot).value));
    }
}

fn check_solver(position: &Ultimate, solution: &Solution, memory: usize) {
    let solver = Solver::new(position, memory);
    assert_eq!(solver.value(position, &mut budget()), Some(solution.value));

    let best = solver.keeping_move(position, solution.value, &mut budget()).unwrap();
    assert_eq!(solve_move(position, best).value, solution.value);

    let mover = position.mover();
    let winner = if solution.value == Value::Win { mover } else { mover.opponent() };
    let distance = if solution.value == Value::Draw { None } else { Some(solution.plies) };
    assert_eq!(solver.distance(position, winner, &mut budget()), distance);
}

#[test]
fn what_the_search_and_the_solver_prove_agrees_with_plain_minimax() {
    let mut values = BTreeSet::new();
    for seed in 0..150 {
        let mut rng = Rng::new(seed);
        let Some(position) = random_endgame(&mut rng) else { continue };
        let solution = minimax(&position);
        check_search(&position, &solution, &mut rng);
        check_master_and_forest(&position, &solution);
        check_solver(&position, &solution, 1 << 20);
        // Without memory the table has one entry, in which every position collides.
        check_solver(&position, &solution, 0);
        values.insert(solution.value);
    }
    assert_eq!(values.len(), 3);
}

#[test]
fn a_small_drawn_endgame_is_solved_in_little_memory() {
    let moves = "05 57 78 81 10 07 76 68 80 01 13 31 16 63 36 65 51 56 60 00 08 88 86 61 75 52 20 02 \
                 26 64 44 40 21 47 72 22 24 46 30 53 33 85 55 58";
    let position = position_after(moves);
    assert_eq!(Solver::new(&position, 1 << 20).value(&position, &mut budget()), Some(Value::Draw));
}

#[test]
fn a_tree_that_is_moved_on_keeps_what_it_knew_below_the_new_position() {
    let start = position_after("44 40");
    let grown = || {
        let mut search = Search::new(start, &TRAINED);
        search.run(&mut Budget::new(20_000, &|_| false));
        search
    };
    let search = grown();
    let line = search.line(search.most_visited(None).unwrap());
    assert!(line.len() > 4);

    let moved = search.moved_to(start.after(line[0]).after(line[1])).unwrap();
    assert_eq!(moved.line(line[2]), line[2..]);
    assert!(grown().moved_to(position_after("44")).is_none());
}

#[test]
fn a_master_who_keeps_its_tree_never_lets_the_value_of_an_endgame_slip() {
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let Some(mut position) = random_endgame(&mut rng) else { continue };
        let mut master = Master::default();
        while let Some(spot) = master.choose(&position, 0, &mut budget()) {
            assert_eq!(solve_move(&position, spot).value, minimax(&position).value);
            position = position.after(spot);
            let replies: Vec<Spot> = position.legal_moves().collect();
            position = rng.pick(&replies).map_or(position, |reply| position.after(reply));
        }
    }
}

fn medium_beats_easy(seed: u64) -> bool {
    let medium = Player::BOTH[seed as usize % 2];
    let mut position = Ultimate::new();
    while !position.is_over() {
        let level = if position.mover() == medium { Level::Medium } else { Level::Easy };
        let move_seed = seed * 100 + position.ply() as u64;
        let spot = levels::choose(&position, level, move_seed, &mut budget()).unwrap();
        position = position.after(spot);
    }
    position.outcome() == Some(Outcome::Won(medium))
}

#[test]
fn medium_clearly_beats_easy() {
    let wins = (0..20).filter(|&seed| medium_beats_easy(seed)).count();
    assert!(wins >= 15);
}
