//! `sanmoku crown` and its commands.

pub mod args;
mod cards;
mod chain;
mod review;
mod simulate;
mod values;

use std::io;

use args::Command;

use super::preferences::Preferences;
use super::status::Status;
use crate::boards::Threads;

/// Runs a command that prints and exits.
///
/// `earlier_seed` is a seed given before the word `crown`. `preferences` is told whether the
/// output is JSON.
pub fn report(
    command: &Command,
    earlier_seed: Option<u64>,
    earlier_threads: Option<Threads>,
    preferences: impl Fn(bool) -> Preferences,
) -> io::Result<Status> {
    let seed = |own: Option<u64>| own.or(earlier_seed).unwrap_or(0);
    match command {
        Command::Chain(args) => chain::run(args, seed(args.seed), &preferences(args.json)),
        Command::Cards { name, set, json } => {
            cards::run(name, *set, *json, &preferences(*json).text())
        }
        Command::Review { game, json } => {
            review::run(*game as usize, *json, &preferences(*json).text())
        }
        Command::Simulate(args) => {
            let threads = match args.threads {
                Some(count) => count.into(),
                None => earlier_threads.unwrap_or_default().count(),
            };
            simulate::run(args, seed(args.seed), threads, &preferences(args.json))
        }
    }
}
