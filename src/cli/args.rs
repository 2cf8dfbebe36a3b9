//! The command line, as clap reads it.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, ValueEnum, value_parser};

use super::crown::args::CrownArgs;
use crate::settings::{Choice, KeyLayout, Language, Marks, Settings};
use crate::tictactoe::engine::Level;

const EXAMPLES: &str = "\
Examples:
  sanmoku                          play, moving first
  sanmoku m --level master         let an unbeatable machine open
  sanmoku analyze x../.o./..x      see what each move is worth";

/// Tic-tac-toe against the machine. Press 0 to 8 to take a cell, ? for help and q to quit.
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES, args_override_self = true, disable_help_subcommand = true)]
pub struct Args {
    /// Who opens: u for you, m for the machine
    #[arg(
        value_name = "u|m",
        ignore_case = true,
        hide_possible_values = true,
        conflicts_with = "two_player"
    )]
    pub first: Option<First>,

    #[command(flatten)]
    pub board: BoardArgs,

    #[command(flatten)]
    pub screen: ScreenArgs,

    /// en or ja; auto (the default) follows the locale
    #[arg(long, global = true, value_parser = choice::<Language>(), ignore_case = true, hide_possible_values = true)]
    pub lang: Option<Language>,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Continue the last unfinished game
    Resume {
        #[command(flatten)]
        board: BoardArgs,
        #[command(flatten)]
        screen: ScreenArgs,
    },
    /// Play Heart of Crown, a deck-building card game
    Crown(CrownArgs),
    /// Show what each move in a position is worth, and why
    Analyze(AnalyzeArgs),
    /// Show your results
    Stats {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

/// The flags of tic-tac-toe.
#[derive(Debug, clap::Args)]
pub struct BoardArgs {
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
}

/// The flags of any game that is played.
#[derive(Debug, clap::Args)]
pub struct ScreenArgs {
    /// The pause before the machine answers (default 300)
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(..=Settings::MAX_DELAY_MS).map(Duration::from_millis))]
    pub delay: Option<Duration>,

    /// Make the game repeat exactly
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// terminal, night, light, paper, colour-blind or your own
    #[arg(long, value_name = "NAME")]
    pub theme: Option<String>,

    /// Print lines instead of using the full screen
    #[arg(long)]
    pub plain: bool,

    /// Print whole sentences, for a screen reader
    #[arg(long)]
    pub describe: bool,

    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
}

#[derive(Debug, clap::Args)]
pub struct AnalyzeArgs {
    /// The cells row by row as x, o and a dot; - reads one position a line from stdin
    #[arg(allow_hyphen_values = true)]
    pub position: Option<String>,

    /// Moves to play from the position first, such as "4 0 8"
    #[arg(long)]
    pub moves: Option<String>,

    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum First {
    #[value(name = "u")]
    User,
    #[value(name = "m")]
    Machine,
}

// A flag may come before a command's name or after it.

impl BoardArgs {
    pub fn or(&self, earlier: &Self) -> Self {
        Self {
            level: self.level.or(earlier.level),
            two_player: self.two_player || earlier.two_player,
            marks: self.marks.or(earlier.marks),
            keys: self.keys.or(earlier.keys),
        }
    }
}

impl ScreenArgs {
    pub fn or(&self, earlier: &Self) -> Self {
        Self {
            delay: self.delay.or(earlier.delay),
            seed: self.seed.or(earlier.seed),
            theme: self.theme.clone().or_else(|| earlier.theme.clone()),
            plain: self.plain || earlier.plain,
            describe: self.describe || earlier.describe,
            ascii: self.ascii || earlier.ascii,
        }
    }
}

pub fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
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
