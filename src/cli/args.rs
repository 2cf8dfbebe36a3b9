//! The command line, as clap reads it.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, ValueEnum, value_parser};

use crate::settings::{Choice, KeyLayout, Marks, Settings};
use crate::tictactoe::engine::Level;

const EXAMPLES: &str = "\
Examples:
  sanmoku                    play, moving first
  sanmoku m --level master   let an unbeatable machine open
  sanmoku --two-player       two people at one keyboard";

/// Tic-tac-toe against the machine. Press 0 to 8 to take a cell, ? for help and q to quit.
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES, args_override_self = true)]
pub struct Args {
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Debug, clap::Args)]
pub struct PlayArgs {
    /// Who opens: u for you, m for the machine
    #[arg(
        value_name = "u|m",
        ignore_case = true,
        hide_possible_values = true,
        conflicts_with = "two_player"
    )]
    pub first: Option<First>,

    /// naive, easy, medium (the default), hard or master
    #[arg(long, value_parser = choice::<Level>(), ignore_case = true, hide_possible_values = true)]
    pub level: Option<Level>,

    /// Two people at one keyboard, X first
    #[arg(long)]
    pub two_player: bool,

    /// Marks against the machine: um (U and M) or xo
    #[arg(long, value_parser = choice::<Marks>(), ignore_case = true, hide_possible_values = true)]
    pub marks: Option<Marks>,

    /// Cell keys: index (0-8), phone (1-9) or numpad
    #[arg(long, value_parser = choice::<KeyLayout>(), ignore_case = true, hide_possible_values = true)]
    pub keys: Option<KeyLayout>,

    /// The pause before the machine answers (default 300)
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(..=Settings::MAX_DELAY_MS))]
    pub delay: Option<u64>,

    /// Make the game repeat exactly
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Print lines instead of using the full screen
    #[arg(long)]
    pub plain: bool,

    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum First {
    #[value(name = "u")]
    User,
    #[value(name = "m")]
    Machine,
}

fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|choice| choice.name()))
        .map(|name| T::from_name(&name).expect("clap has checked the name"))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_definition_is_consistent() {
        super::Args::command().debug_assert();
    }
}
