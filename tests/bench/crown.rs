//! How fast the card game's bots play, on one core.

use std::time::{Duration, Instant};

use sanmoku::crown::{Bot, Game, Setup};

#[path = "../support/mod.rs"]
mod support;

fn main() {
    for (bots, games) in [("money,money", 200_000), ("planner,planner", 50_000)] {
        let start = Instant::now();
        let games_text = games.to_string();
        let run = support::run(
            &[
                "crown",
                "simulate",
                "--bots",
                bots,
                "--games",
                &games_text,
                "--threads",
                "1",
                "--json",
            ],
            "",
        );
        assert_eq!(run.json()["games"], games);
        println!("{bots}: {:.0} games a second", f64::from(games) / start.elapsed().as_secs_f64());
    }

    let mut times = Vec::new();
    for (seed, set) in (0..).zip(sanmoku::crown::Set::recommended()) {
        let mut game = Game::new(Setup::default().with_set(set), seed);
        while let Some(seat) = game.asking() {
            let start = Instant::now();
            let answer = Bot::Search.choose(game.view(seat), seed).unwrap();
            times.push(start.elapsed());
            game.answer(answer).unwrap();
        }
    }
    let total: Duration = times.iter().sum();
    let (mean, slowest) = (total / times.len() as u32, times.iter().max().unwrap());
    println!("search: {mean:.2?} an answer, and {slowest:.0?} for the slowest of {}", times.len());
}
