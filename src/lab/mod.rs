//! Tools for working on the engines: a referee, and the finding of weights.
//!
//! They are compiled only with the `lab` feature, and run by the example of that name. They are for
//! developers, so they panic where the game would report an error.

mod ladder;
mod matches;
mod openings;
mod training;
mod tuning;

use clap::Parser;

use self::ladder::Measurement;
use self::matches::Match;
use self::training::Run;
use self::tuning::Style;

#[derive(Parser)]
enum Tool {
    /// Referee a match between two programs that speak the Gomocup protocol
    Match(Match),
    /// Be this checkout's master in such a match of Ultimate
    UltimateEngine,
    /// Measure the numbered levels of gomoku or Ultimate
    Ladder(Measurement),
    /// Print the weights of a style for the card game, evolved from the planner's
    TuneCrown {
        style: Style,
        #[arg(long, default_value_t = 300)]
        generations: u64,
    },
    /// Print the best thresholds for the card game's baseline
    SweepMoney,
    /// Train the network for the card game
    TrainCrown {
        #[command(flatten)]
        run: Run,
        /// For each of the two stages
        #[arg(long, default_value_t = 4500)]
        rounds: u64,
    },
    /// Train the network for five in a row
    TrainGomoku {
        #[command(flatten)]
        run: Run,
        #[arg(long, default_value_t = 220)]
        rounds: u64,
    },
    /// Train the network for Ultimate
    TrainUltimate {
        #[command(flatten)]
        run: Run,
        #[arg(long, default_value_t = 400)]
        rounds: u64,
    },
}

/// Runs the tool that the arguments name.
pub fn run() {
    match Tool::parse() {
        Tool::Match(terms) => terms.play(),
        Tool::UltimateEngine => matches::serve_ultimate(),
        Tool::TuneCrown { style, generations } => tuning::tune_style(style, generations),
        Tool::Ladder(measurement) => measurement.run(),
        Tool::SweepMoney => tuning::sweep_money(),
        Tool::TrainCrown { run, rounds } => training::crown::train(&run, rounds),
        Tool::TrainGomoku { run, rounds } => training::gomoku::train(&run, rounds),
        Tool::TrainUltimate { run, rounds } => training::ultimate::train(&run, rounds),
    }
}
