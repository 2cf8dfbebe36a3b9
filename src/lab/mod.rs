//! Tools for working on the engines: a referee, and the training of weights.
//!
//! They are compiled only with the `lab` feature, and run by the example of that name.

mod adam;
mod crown_training;
mod crown_tuning;
mod gomoku_training;
mod openings;
mod program;
mod referee;
mod score;
mod ultimate_engine;
mod ultimate_training;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
enum Tool {
    /// Referee a match between two programs that speak the Gomocup protocol
    Match(referee::Match),
    /// Be this checkout's master in such a match of Ultimate
    UltimateEngine,
    /// Print the weights of a style for the card game, evolved from the planner's
    TuneCrown {
        style: crown_tuning::Style,
        #[arg(long, default_value_t = 300)]
        generations: u64,
    },
    /// Print the best thresholds for the card game's baseline
    SweepMoney,
    /// Train the network for the card game
    TrainCrown {
        output: PathBuf,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// For each of the two stages
        #[arg(long, default_value_t = 4500)]
        rounds: u64,
    },
    /// Train the network for five in a row
    TrainGomoku {
        output: PathBuf,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[arg(long, default_value_t = 130)]
        rounds: u64,
    },
    /// Train the network for Ultimate
    TrainUltimate {
        output: PathBuf,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[arg(long, default_value_t = 260)]
        rounds: u64,
    },
}

/// Runs the tool that the arguments name.
pub fn run() {
    match Tool::parse() {
        Tool::Match(terms) => terms.play(),
        Tool::UltimateEngine => ultimate_engine::serve(),
        Tool::TuneCrown { style, generations } => print!("{}", style.evolve(generations)),
        Tool::SweepMoney => crown_tuning::sweep_money(),
        Tool::TrainCrown { output, seed, rounds } => {
            crown_training::train(seed, rounds, |bytes| std::fs::write(&output, bytes).unwrap())
        }
        Tool::TrainGomoku { output, seed, rounds } => {
            gomoku_training::train(seed, rounds, |bytes| std::fs::write(&output, bytes).unwrap())
        }
        Tool::TrainUltimate { output, seed, rounds } => {
            ultimate_training::train(seed, rounds, |bytes| std::fs::write(&output, bytes).unwrap())
        }
    }
}
