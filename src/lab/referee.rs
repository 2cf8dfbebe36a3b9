//! A match: each opening is played from both sides, with the same time for every move.

use std::path::PathBuf;
use std::sync::Mutex;

use rayon::prelude::*;

use crate::boards::grid::Rule;
use crate::boards::{Game, Outcome, Rules};
use crate::lab::openings;
use crate::lab::program::{Program, Thought};
use crate::lab::score::Score;
use crate::rng;

#[derive(clap::Args)]
pub struct Match {
    /// Two commands. The score is the first one's
    #[arg(num_args = 2, required = true)]
    programs: Vec<String>,
    /// freestyle, standard, renju or ultimate
    #[arg(long, default_value = "freestyle", value_parser = rules)]
    game: Rules,
    #[arg(long, default_value_t = 200)]
    ms: u64,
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

fn rules(name: &str) -> Result<Rules, &'static str> {
    let rule = match name {
        "ultimate" => return Ok(Rules::Ultimate),
        "freestyle" => Rule::Freestyle,
        "standard" => Rule::Standard,
        "renju" => Rule::Renju,
        _ => return Err("no such game"),
    };
    Ok(Rules::GOMOKU.under(rule).unwrap())
}

impl Match {
    /// Plays one game on each core.
    pub fn play(&self) {
        let book = self
            .book
            .as_ref()
            .map(|path| std::fs::read_to_string(path).unwrap())
            .unwrap_or_default();
        let book: Vec<Game> =
            book.lines().filter_map(|line| openings::read(self.game, line)).collect();
        let (score, thoughts) = (Mutex::new(Score::default()), Mutex::default());
        let is_open = |_: &usize| !self.sequential || score.lock().unwrap().verdict().is_none();
        (0..self.openings).take_while(is_open).par_bridge().for_each(|number| {
            let drawn = || openings::draw(self.game, rng::branch(self.seed, number as u64));
            let opening = book.get(number).cloned().unwrap_or_else(drawn);
            let pair = [0, 1].map(|side| self.play_game(opening.clone(), side, &thoughts));
            eprintln!("opening {number}: {pair:?}");
            score.lock().unwrap().0.push(pair);
        });
        for (command, thoughts) in self.programs.iter().zip(thoughts.into_inner().unwrap()) {
            report(command, thoughts, self.ms);
        }
        let score = score.into_inner().unwrap();
        println!("{score}");
        if self.sequential {
            println!(
                "{}",
                score.verdict().map_or("undecided", |is_stronger| if is_stronger {
                    "accept"
                } else {
                    "reject"
                })
            );
        }
    }

    /// The points of the first program, which makes the plies of this `side`.
    fn play_game(&self, mut game: Game, side: usize, thoughts: &Mutex<[Vec<Thought>; 2]>) -> f64 {
        let mut programs =
            [0, 1].map(|index| Program::start(&self.programs[index], self.game, self.ms));
        let points = loop {
            let mover = (game.moves().len() + side) % 2;
            match game.position().outcome() {
                Some(Outcome::Drawn) => break 0.5,
                Some(Outcome::Won(winner)) => break f64::from(winner as usize == side),
                None if programs[mover]
                    .choose(&game)
                    .is_some_and(|spot| game.play(spot).is_ok()) => {}
                None => {
                    println!("{} forfeits after {game}", self.programs[mover]);
                    break mover as f64;
                }
            }
        };
        for (all, program) in thoughts.lock().unwrap().iter_mut().zip(&mut programs) {
            all.append(&mut program.thoughts);
        }
        points
    }
}

/// Medians over the moves that took at least half of the time, since a forced one tells nothing.
fn report(command: &str, mut thoughts: Vec<Thought>, milliseconds: u64) {
    let mean = 1000.0 * thoughts.iter().map(|one| one.seconds).sum::<f64>() / thoughts.len() as f64;
    thoughts.retain(|one| 2000.0 * one.seconds >= milliseconds as f64);
    let mut median = |figure: fn(&Thought) -> f64| {
        thoughts.sort_by(|a, b| figure(a).total_cmp(&figure(b)));
        thoughts.get(thoughts.len() / 2).map_or(0.0, figure)
    };
    let (speed, depth) = (median(|one| one.nodes / one.seconds), median(|one| one.depth));
    let depth = if depth > 0.0 { format!(", depth {depth}") } else { String::new() };
    println!("{command}: {mean:.0} ms a move, {speed:.0} nodes a second{depth}");
}
