//! How fast the card game's bots play, on one core.

use std::time::{Duration, Instant};

use sanmoku::crown::{Bot, Game, Set, Setup};

#[path = "../support/mod.rs"]
mod support;

fn main() {
    time_simulation("money,money", 200_000);
    time_simulation("planner,planner", 50_000);
    time_search();
}

fn time_simulation(bots: &str, games: u32) {
    let command = format!("crown simulate --bots {bots} --games {games} --threads 1 --json");
    let arguments: Vec<&str> = command.split(' ').collect();
    let start = Instant::now();
    let run = support::run(&arguments, "");
    assert_eq!(run.json()["games"], games);
    let rate = f64::from(games) / start.elapsed().as_secs_f64();
    println!("{bots}: {rate:.0} games a second");
}

/// Times every answer of the search bot, in one game of each recommended set.
fn time_search() {
    let mut times = Vec::new();
    for (seed, set) in (0..).zip(Set::recommended()) {
        let mut game = Game::new(Setup::default().with_set(set), seed);
        while let Some(seat) = game.asking() {
            let start = Instant::now();
            let answer = Bot::Search.choose(game.view(seat), seed).unwrap();
            times.push(start.elapsed());
            game.answer(answer).unwrap();
        }
    }
    let total: Duration = times.iter().sum();
    let mean = total / times.len() as u32;
    let slowest = times.iter().max().unwrap();
    println!("search: {mean:.2?} an answer, and {slowest:.0?} for the slowest of {}", times.len());
}
