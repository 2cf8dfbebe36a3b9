//! Arguments in, exit status out.

mod analyze;
mod args;
mod board_flags;
mod colours;
mod completions;
mod crown;
mod environment;
mod flags;
mod friends;
mod learn;
mod locale;
mod manual;
mod output;
mod play;
mod positions;
mod preferences;
mod progress;
mod records;
mod request;
mod shift_jis;
mod solve;
mod stats;
mod status;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use args::{Args, Command};
use board_flags::{BoardArgs, MarkArgs, ShapeArgs};
use clap::Parser;
use flags::ScreenArgs;
use friends::PlayerArgs;
use output::print_error;
use preferences::Preferences;
use request::{GameRequest, NewGame};
use status::Status;

use crate::app::People;
use crate::boards::advisor::Effort;
use crate::learn::Study;
use crate::settings::Language;
use crate::{gomocup, line, text, tty};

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
    let game_on = |shape: &ShapeArgs| NewGame {
        first: args.first,
        people: args.people.people(),
        effort: args.rules.effort(),
        ..args.club.game(&args.club, shape)
    };
    let game = || game_on(&args.rules.shape);
    // Here the board's flags describe a record or a puzzle, and may be incomplete by themselves.
    let game_behind = || game_on(&ShapeArgs::default());
    let play = |request, game, board: &BoardArgs, screen: &ScreenArgs| {
        let screen = &screen.or(&args.screen);
        let preferences = Preferences::load(environment::is_interactive(), screen, args.lang);
        play::run(request, game, &board.or(&args.board), screen, preferences)
    };
    let meet = |route, game: NewGame, player: &PlayerArgs| {
        let people = People { names: [player.name, None], ..People::default() };
        let board = BoardArgs { marks: player.marks, ..args.board };
        play(GameRequest::Meet(route), NewGame { people, ..game }, &board, &player.screen)
    };
    let study = |study, marks: &MarkArgs, screen: &ScreenArgs| {
        let board = BoardArgs { marks: *marks, ..args.board };
        play(GameRequest::Study(study), game_behind(), &board, screen)
    };
    let for_report = |json| report_preferences(json, &args.screen, args.lang);
    match &args.command {
        None => play(GameRequest::Board, game(), &args.board, &args.screen),
        Some(Command::Resume { board, screen, time }) => {
            let effort = time.map_or(args.rules.effort(), Effort::Time);
            play(GameRequest::Resume, NewGame { effort, ..game() }, board, screen)
        }
        Some(Command::Host(host)) => meet(
            host.route(),
            host.club.game(&args.club, &host.shape.or(&args.rules.shape)),
            &host.player,
        ),
        Some(Command::Join(join)) => meet(join.route(), game(), &join.player),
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
        Some(Command::Open { record, board, screen }) => {
            let is_person = io::stdout().is_terminal();
            let sheet = record.sheet(
                &args.rules.shape,
                &Preferences::load(is_person, screen, args.lang).text(),
            )?;
            if record.reads_stdin() && is_person {
                tty::take_keys_from_terminal();
            }
            play(GameRequest::Open(sheet), game_behind(), board, screen)
        }
        Some(Command::Export { record, format }) => {
            let text = for_report(false).text();
            records::export(
                &record.sheet(&args.rules.shape, &text)?,
                format.unwrap_or_default(),
                &text,
            )
        }
        Some(Command::Crown(crown)) => match &crown.command {
            Some(command) => crown::report(command, args.screen.seed, for_report),
            None => play(crown.request(args.board.level), game(), &args.board, &crown.screen),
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
            gomocup::run(io::stdin(), io::stdout().lock()).map(|()| Status::Success)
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
    let steers = |c: char| c.is_control() && !c.is_whitespace();
    let safe = |argument: OsString| match argument.to_string_lossy() {
        words if words.contains(steers) => text::printable(&words).into(),
        _ => argument,
    };
    let mut arguments = Vec::from_iter(std::env::args_os().map(safe));
    // Tournament managers know an engine by this name, and pass no arguments.
    let is_brain = |path: &OsString| {
        Path::new(path)
            .file_name()
            .is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"))
    };
    if matches!(&arguments[..], [program] if is_brain(program)) {
        arguments.push("engine".into());
    }
    if matches!(&arguments[..], [_, flag] if flag == "--help" || flag == "-h") {
        // This prints the help, and exits.
        Args::brief().get_matches_from(&arguments);
    }
    Args::parse_from(arguments)
}
