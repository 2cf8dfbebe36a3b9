//! The command line, as clap reads it.

use std::ops::RangeInclusive;
use std::time::Duration;

use clap::{ArgAction, CommandFactory, Parser, Subcommand, value_parser};

use super::board_flags::{
    BoardArgs, ClockAndOpeningArgs, LONGEST_TIME_MS, PositionArgs, RulesArgs, ThreadArgs,
};
use super::crown::args::CrownArgs;
use super::flags::{ScreenArgs, choice, milliseconds};
use super::friends::{HostArgs, JoinArgs, PeopleArgs};
use super::learn::{LearnArgs, PuzzleArgs};
use super::records::RecordArgs;
use super::request::{First, OpeningRule};
use crate::boards::Threads;
use crate::interchange::Format;
use crate::settings::Language;

/// What `--help` leaves to `--help-all`, so that it fits a screen.
const RARER_COMMANDS: [&str; 6] = ["export", "analyze", "solve", "engine", "completions", "man"];
const RARER_FLAGS: [&str; 18] = [
    "marks",
    "keys",
    "warn",
    "line",
    "misere",
    "rule",
    "time",
    "threads",
    "clock",
    "opening",
    "names",
    "first_to",
    "warn_for",
    "delay",
    "seed",
    "theme",
    "no_motion",
    "ascii",
];

/// The solver may be given from 8 MiB to a TiB.
const MEMORY_MIB: RangeInclusive<u64> = 8..=1 << 20;

const EXAMPLES: &str = "\
Examples:
  sanmoku m --level master         let an unbeatable machine open
  sanmoku --board gomoku           five in a row on 15x15
  sanmoku crown --tutorial         learn the card game in six turns";

/// Play tic-tac-toe: run sanmoku, press 0 to 8 to take a cell, and ? for help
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
    pub rules: RulesArgs,

    #[command(flatten)]
    pub club: ClockAndOpeningArgs,

    #[command(flatten)]
    pub people: PeopleArgs,

    #[command(flatten)]
    pub screen: ScreenArgs,

    /// en or ja; auto (the default) follows the locale
    #[arg(long, global = true, value_parser = choice::<Language>(), ignore_case = true, hide_possible_values = true)]
    pub lang: Option<Language>,

    /// Print every command and flag
    #[arg(long, action = ArgAction::Help)]
    help_all: Option<bool>,

    #[command(subcommand)]
    pub command: Option<Command>,
}

impl Args {
    /// The command line as it is shown to a newcomer.
    pub fn brief() -> clap::Command {
        let mut brief = Self::command();
        for id in RARER_FLAGS {
            brief = brief.mut_arg(id, |flag| flag.hide(true));
        }
        for name in RARER_COMMANDS {
            brief = brief.mut_subcommand(name, |command| command.hide(true));
        }
        brief
    }

    /// The `--threads` of a game or of the engine, whether it came before the command or after it.
    pub fn threads(&self) -> Option<Threads> {
        let earlier = self.rules.threads;
        match self.command {
            Some(
                Command::Resume { threads, .. }
                | Command::Open { threads, .. }
                | Command::Engine(threads),
            ) => threads.or(earlier).given(),
            _ => earlier.given(),
        }
    }
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Continue the last unfinished game
    Resume {
        #[command(flatten)]
        board: BoardArgs,
        #[command(flatten)]
        screen: ScreenArgs,
        /// Think by the clock on larger boards
        #[arg(long, value_name = "MS", value_parser = milliseconds(LONGEST_TIME_MS))]
        time: Option<Duration>,
        #[command(flatten)]
        threads: ThreadArgs,
    },
    /// Learn never to lose, in ten minutes
    Learn(LearnArgs),
    /// Solve puzzles, or the puzzle of the day
    Puzzle(PuzzleArgs),
    /// Wait for a friend on the network
    Host(HostArgs),
    /// Join a friend who is waiting
    Join(JoinArgs),
    /// Analyse a game record, or reply to a friend's code
    Open {
        #[command(flatten)]
        record: RecordArgs,
        #[command(flatten)]
        board: BoardArgs,
        #[command(flatten)]
        screen: ScreenArgs,
        #[command(flatten)]
        threads: ThreadArgs,
    },
    /// Say where your last game, or any other, was lost
    Review {
        #[command(flatten)]
        record: RecordArgs,
        /// free, or swap2 to leave the first three stones unjudged
        #[arg(long, value_name = "RULE", ignore_case = true, hide_possible_values = true)]
        opening: Option<OpeningRule>,
        /// Print JSON
        #[arg(long)]
        json: bool,
        /// Print the record as SGF, with the review in it
        #[arg(long, conflicts_with = "json")]
        sgf: bool,
        #[command(flatten)]
        board: BoardArgs,
        #[command(flatten)]
        screen: ScreenArgs,
    },
    /// Print a game record, or your last game, in another format
    Export {
        #[command(flatten)]
        record: RecordArgs,
        /// sgf (the default), psq, pos, or code for a game by message
        #[arg(long, value_parser = choice::<Format>(), ignore_case = true, hide_possible_values = true)]
        format: Option<Format>,
    },
    /// Play Heart of Crown, a deck-building card game
    Crown(CrownArgs),
    /// Show what each move in a position is worth, and why
    Analyze {
        #[command(flatten)]
        position: PositionArgs,
        #[command(flatten)]
        rules: RulesArgs,
        /// List every move on a larger board, not only the best few
        #[arg(long)]
        all: bool,
    },
    /// Prove whether a position is won, drawn or lost
    Solve {
        #[command(flatten)]
        position: PositionArgs,
        #[command(flatten)]
        rules: RulesArgs,
        /// The most memory to use
        #[arg(long, value_name = "MIB", default_value_t = 512, value_parser = value_parser!(u64).range(MEMORY_MIB))]
        memory: u64,
    },
    /// Play gomoku over the Gomocup protocol
    Engine(ThreadArgs),
    /// Show your results
    Stats {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_definition_is_consistent() {
        Args::brief().debug_assert();
    }

    #[test]
    fn fuzz_arguments() {
        let samples = [
            "crown chain trading-ship:coins,well:duke:curse --hand bank、city --deck 農村",
            "crown simulate --bots rush,money --set bank,library --games 10",
            "--names north,south --first-to 3 --clock 2.5+3 --board 7x6 --line 4",
            "puzzle --date 2026-02-28 --difficulty 3",
            "join [::1]:7339/1234-5678-9012-3456-7890 --name north",
        ];
        let mut command = Args::command();
        crate::fuzz::each_text(&samples, 1000, |text| {
            let words = ["sanmoku"].into_iter().chain(text.split(' '));
            if let Err(error) = command.try_get_matches_from_mut(words) {
                assert!(!error.to_string().is_empty());
            }
        });
    }
}
