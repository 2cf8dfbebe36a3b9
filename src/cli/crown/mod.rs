//! `sanmoku crown` and its commands.

pub mod args;
mod cards;
mod chain;
mod simulate;

use std::io;

use args::Command;

use super::preferences::Preferences;
use super::status::Status;

/// Runs a command that prints and exits. `preferences` is told whether the output is JSON.
pub fn report(command: &Command, preferences: impl Fn(bool) -> Preferences) -> io::Result<Status> {
    match command {
        Command::Chain(args) => chain::run(args, &preferences(args.json)),
        Command::Cards { name, set, json } => {
            cards::run(name, *set, *json, &preferences(*json).text())
        }
        Command::Simulate(args) => simulate::run(args, &preferences(args.json)),
    }
}
