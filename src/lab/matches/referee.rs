//! A match: each opening is played from both sides, with a fixed time for each move.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use rayon::prelude::*;

use super::points;
use super::program::{Pace, Program, Thought};
use super::score::{DRAW, LOSS, Score, Verdict, WIN};
use crate::boards::grid::Rule;
use crate::boards::{Game, Outcome, Player, Rules};
use crate::lab::openings;
use crate::rng;

// The places of the two programs in every list of them.
const FIRST: usize = 0;
const SECOND: usize = 1;

#[derive(clap::Args)]
pub struct Match {
    /// Two commands. The score is the first one's
    #[arg(num_args = 2, required = true)]
    programs: Vec<String>,
    /// freestyle, standard, renju or ultimate
    #[arg(long, default_value = "freestyle", value_parser = rules_named)]
    game: Rules,
    /// The time for a move
    #[arg(long, default_value_t = 200)]
    ms: u64,
    /// The second program gets this many times as long
    #[arg(long, default_value_t = 1)]
    odds: u64,
    /// The pause before each request. Some engines drop a command that comes right after their move
    #[arg(long, default_value_t = 20)]
    rest_ms: u64,
    /// How many games are played at a time (default: one on each core)
    #[arg(long)]
    at_once: Option<usize>,
    #[arg(long, default_value_t = 100)]
    openings: usize,
    /// Openings to play before any are drawn: a line of x,y points for each
    #[arg(long)]
    book: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop as soon as a sequential test can tell whether the first is stronger
    #[arg(long)]
    sequential: bool,
}

/// What the games so far have shown. The threads that play them share it.
#[derive(Default)]
struct Results {
    score: Mutex<Score>,
    /// Every move of each program.
    thoughts: Mutex<[Vec<Thought>; 2]>,
}

fn rules_named(name: &str) -> Result<Rules, &'static str> {
    let rule = match name {
        "ultimate" => return Ok(Rules::Ultimate),
        "freestyle" => Rule::Freestyle,
        "standard" => Rule::Standard,
        "renju" => Rule::Renju,
        _ => return Err("no such game"),
    };
    Ok(Rules::GOMOKU.under(rule).expect("gomoku can be played under every rule"))
}

impl Match {
    /// Plays the games, and prints the results.
    pub fn play(&self) {
        // Asked for 0 threads, rayon starts one for each core.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.at_once.unwrap_or(0)).build();
        let results = pool.expect("the threads can be started").install(|| self.play_games());
        self.report(results);
    }

    fn play_games(&self) -> Results {
        let book = self.read_book();
        let results = Results::default();
        let numbers = (0..self.openings).take_while(|_| !self.is_decided(&results));
        numbers.par_bridge().for_each(|number| {
            let opening = match book.get(number) {
                Some(opening) => opening.clone(),
                None => openings::draw(self.game, rng::branch(self.seed, number as u64)),
            };
            let pair = Player::BOTH.map(|side| self.play_game(opening.clone(), side, &results));
            eprintln!("opening {number}: {pair:?}");
            results.score.lock().unwrap().add(pair);
        });
        results
    }

    fn pace(&self, program: usize) -> Pace {
        let odds = if program == SECOND { self.odds } else { 1 };
        Pace {
            turn: Duration::from_millis(odds * self.ms),
            rest: Duration::from_millis(self.rest_ms),
        }
    }

    fn read_book(&self) -> Vec<Game> {
        let Some(path) = &self.book else { return Vec::new() };
        let text = std::fs::read_to_string(path).expect("the book can be read");
        text.lines().filter_map(|line| points::read_game(self.game, line)).collect()
    }

    fn is_decided(&self, results: &Results) -> bool {
        self.sequential && results.score.lock().unwrap().verdict() != Verdict::Undecided
    }

    /// Plays `game` to its end with the first program as `side`, and returns that program's points.
    fn play_game(&self, game: Game, side: Player, results: &Results) -> f64 {
        let mut programs = [FIRST, SECOND]
            .map(|index| Program::start(&self.programs[index], self.game, self.pace(index)));
        let points = self.referee(game, side, &mut programs);
        let mut thoughts = results.thoughts.lock().unwrap();
        for index in [FIRST, SECOND] {
            thoughts[index].append(&mut programs[index].thoughts);
        }
        points
    }

    /// Asks the programs for their moves in turn. One that gives no legal move in time forfeits.
    fn referee(&self, mut game: Game, side: Player, programs: &mut [Program; 2]) -> f64 {
        while let Some(to_move) = game.position().to_move() {
            let mover = if to_move == side { FIRST } else { SECOND };
            let has_moved = match programs[mover].choose(&game) {
                Some(spot) => game.play(spot).is_ok(),
                None => false,
            };
            if !has_moved {
                println!("{} forfeits after {game}", self.programs[mover]);
                return if mover == FIRST { LOSS } else { WIN };
            }
        }
        match game.position().outcome() {
            Some(Outcome::Won(winner)) if winner == side => WIN,
            Some(Outcome::Won(_)) => LOSS,
            Some(Outcome::Drawn) | None => DRAW,
        }
    }

    fn report(&self, results: Results) {
        let thoughts = results.thoughts.into_inner().unwrap();
        for (index, thoughts) in thoughts.into_iter().enumerate() {
            let speed = describe_speed(thoughts, self.pace(index).turn);
            println!("{}: {speed}", self.programs[index]);
        }
        let score = results.score.into_inner().unwrap();
        println!("{score}");
        if self.sequential {
            println!("{}", score.verdict());
        }
    }
}

/// The mean time of a move, and the median speed and depth. The medians are over the moves that
/// took at least half of their `turn`, since a forced one tells nothing.
fn describe_speed(mut thoughts: Vec<Thought>, turn: Duration) -> String {
    let seconds: f64 = thoughts.iter().map(|thought| thought.seconds).sum();
    let mean = 1000.0 * seconds / thoughts.len() as f64;

    thoughts.retain(|thought| thought.seconds >= turn.as_secs_f64() / 2.0);
    let speed = median(thoughts.iter().map(|thought| thought.nodes / thought.seconds).collect());
    let depth = median(thoughts.iter().map(|thought| thought.depth).collect());

    let mut text = format!("{mean:.0} ms a move, {speed:.0} nodes a second");
    if depth > 0.0 {
        text += &format!(", depth {depth}");
    }
    text
}

/// The median of no figures is taken to be 0.
fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures.get(figures.len() / 2).copied().unwrap_or(0.0)
}
