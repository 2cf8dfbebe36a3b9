//! Arguments in, exit status out.

mod analyze;
mod args;
mod colours;
mod completions;
mod crown;
mod environment;
mod flags;
mod learn;
mod locale;
mod manual;
mod output;
mod play;
mod positions;
mod preferences;
mod request;
mod shift_jis;
mod solve;
mod stats;
mod status;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use args::{Args, BoardArgs, Command, MarkArgs};
use clap::Parser;
use flags::ScreenArgs;
use output::print_error;
use preferences::Preferences;
use request::GameRequest;
use status::Status;

use crate::learn::Study;
use crate::settings::Language;
use crate::tictactoe::advisor::Effort;
use crate::{gomocup, line, text};

/// Runs the program with the process's own arguments.
pub fn run() -> ExitCode {
    match dispatch(arguments()) {
        Ok(Status::Success) => ExitCode::SUCCESS,
        Ok(Status::Failure) => ExitCode::FAILURE,
        Ok(Status::Interrupted) => ExitCode::from(130),
        Ok(Status::Finished(ending)) => ending.conclude(),
        // The reader has seen enough, as with `sanmoku | head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            let _ = print_error(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

fn dispatch(args: Args) -> io::Result<Status> {
    let play = |request, board: &BoardArgs, screen: &ScreenArgs, effort| {
        let preferences = Preferences::load(environment::is_interactive(), screen, args.lang);
        play::run(request, board, args.rules.rules(), effort, screen, preferences)
    };
    let study = |study, marks: &MarkArgs, screen: &ScreenArgs| {
        let board = BoardArgs { marks: marks.or(&args.board.marks), ..args.board };
        play(GameRequest::Study(study), &board, &screen.or(&args.screen), args.rules.effort())
    };
    let for_report = |json| report_preferences(json, &args.screen, args.lang);
    match &args.command {
        None => {
            play(GameRequest::Board(args.first), &args.board, &args.screen, args.rules.effort())
        }
        Some(Command::Resume { board, screen, time }) => play(
            GameRequest::Resume,
            &board.or(&args.board),
            &screen.or(&args.screen),
            time.map_or(args.rules.effort(), Effort::Time),
        ),
        Some(Command::Learn(learn)) if learn.list => learn::list(&for_report(false).text()),
        Some(Command::Learn(learn)) => {
            study(learn.lesson.map(Study::Lesson), &learn.marks, &learn.screen)
        }
        Some(Command::Puzzle(puzzle)) => {
            let seed = puzzle.screen.seed.or(args.screen.seed);
            let wanted = puzzle.study(puzzle.shape.or(&args.rules.shape).rules(), seed.is_some());
            let seed = seed.unwrap_or_else(play::entropy);
            match puzzle.stock {
                Some(count) => learn::print_stock(wanted, count, seed),
                None if puzzle.json => learn::print_puzzle(wanted, seed, &for_report(true).text()),
                None => study(Some(wanted), &puzzle.marks, &puzzle.screen),
            }
        }
        Some(Command::Crown(crown)) => match &crown.command {
            Some(command) => crown::report(command, for_report),
            None => play(
                crown.request(args.board.level),
                &args.board,
                &crown.screen.or(&args.screen),
                args.rules.effort(),
            ),
        },
        Some(Command::Analyze { position, rules, all }) => {
            analyze::run(position, &rules.or(&args.rules), *all, &for_report(position.json).text())
        }
        Some(Command::Solve { position, rules, memory }) => {
            solve::run(position, &rules.or(&args.rules), *memory, &for_report(position.json).text())
        }
        Some(Command::Completions { shell }) => completions::print(*shell),
        Some(Command::Man) => manual::print(),
        Some(Command::Engine) => {
            gomocup::run(io::stdin().lock(), io::stdout().lock()).map(|()| Status::Success)
        }
        Some(Command::Stats { json }) => {
            let preferences = for_report(*json);
            stats::run(*json, &preferences.text(), preferences.bars())
        }
    }
}

/// The preferences for a command that prints and exits. JSON is always in English.
fn report_preferences(json: bool, screen: &ScreenArgs, language: Option<Language>) -> Preferences {
    let preferences =
        Preferences::load(!json && io::stdout().is_terminal(), screen, language.filter(|_| !json));
    line::warn(&preferences.text(), &preferences.warnings);
    preferences
}

/// clap quotes a bad argument as it came, and on a terminal lets its escape codes through.
fn arguments() -> Args {
    let safe = |argument: std::ffi::OsString| {
        let spell = |c: char| {
            if c.is_control() && !c.is_whitespace() {
                text::printable(&c.to_string())
            } else {
                c.to_string()
            }
        };
        argument.to_string_lossy().chars().map(spell).collect::<String>()
    };
    Args::parse_from(std::env::args_os().map(safe))
}
