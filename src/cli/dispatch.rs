//! Runs the command that the arguments name.
//!
//! A flag may come before a command's name or after it. `args` holds the earlier ones, and each
//! command lays its own over them.

use std::io::{self, IsTerminal};
use std::time::Duration;

use super::args::{Args, Command};
use super::board_flags::{BoardArgs, MarkArgs, ShapeArgs};
use super::crown::args::CrownArgs;
use super::flags::ScreenArgs;
use super::friends::PlayerArgs;
use super::learn::{LearnArgs, PuzzleArgs};
use super::preferences::{Audience, Preferences};
use super::records::RecordArgs;
use super::request::{GameRequest, NewGame, OpeningRule};
use super::review::Report;
use super::status::Status;
use super::{
    analyze, completions, crown, environment, launch, learn, manual, play, records, review, solve,
    stats,
};
use crate::app::People;
use crate::boards::Threads;
use crate::boards::advisor::Effort;
use crate::learn::Study;
use crate::record::{Route, Swap2};
use crate::settings::Naming;
use crate::{gomocup, line, tty};

pub fn run(args: &Args) -> io::Result<Status> {
    let Some(command) = &args.command else {
        let game = new_game(args);
        args.board.check_level(game.rules);
        return start(args, GameRequest::Board, game, &args.board, &args.screen);
    };
    match command {
        Command::Resume { board, screen, time, .. } => resume(args, board, screen, *time),
        Command::Host(host) => {
            let game = host.club.game(&args.club, &host.shape.or(&args.rules.shape));
            meet(args, host.route(), game, &host.player)
        }
        Command::Join(join) => meet(args, join.route(), new_game(args), &join.player),
        Command::Learn(flags) => lesson(args, flags),
        Command::Puzzle(flags) => puzzle(args, flags),
        Command::Open { record, board, screen, .. } => open(args, record, board, screen),
        Command::Review { record, opening, json, sgf, board, .. } => {
            review_game(args, record, *opening, board, Report::chosen(*json, *sgf))
        }
        Command::Export { record, format } => {
            let text = for_words(args).text();
            let sheet = record.sheet(&args.rules.shape, &text)?;
            records::export(&sheet, format.unwrap_or_default(), &text)
        }
        Command::Crown(flags) => card_game(args, flags),
        Command::Analyze { position, rules, all } => {
            let text = for_report(args, position.json).text();
            analyze::run(position, &rules.or(&args.rules), *all, &text)
        }
        Command::Solve { position, rules, memory } => {
            let text = for_report(args, position.json).text();
            solve::run(position, &rules.or(&args.rules), *memory, &text)
        }
        Command::Stats { json } => {
            let preferences = for_report(args, *json);
            stats::run(*json, &preferences.text(), preferences.bars())
        }
        Command::Engine(_) => {
            // A tournament gives an engine one core, unless it says otherwise.
            let threads = args.threads().unwrap_or(Threads::ONE);
            gomocup::run(io::stdin(), io::stdout().lock(), threads)?;
            Ok(Status::Success)
        }
        Command::Completions { shell } => completions::print(*shell),
        Command::Man => manual::print(),
    }
}

fn resume(
    args: &Args,
    board: &BoardArgs,
    screen: &ScreenArgs,
    time: Option<Duration>,
) -> io::Result<Status> {
    let mut game = new_game(args);
    if let Some(time) = time {
        game.effort = Effort::time(time);
    }
    start(args, GameRequest::Resume, game, board, screen)
}

fn meet(args: &Args, route: Route, mut game: NewGame, player: &PlayerArgs) -> io::Result<Status> {
    game.people = People { names: [player.name, None], ..People::default() };
    let board = BoardArgs { marks: player.marks, ..args.board };
    start(args, GameRequest::Meet(route), game, &board, &player.screen)
}

fn lesson(args: &Args, flags: &LearnArgs) -> io::Result<Status> {
    if flags.list {
        return learn::list(&for_words(args).text());
    }
    study(args, flags.lesson.map(Study::Lesson), flags.marks, &flags.screen)
}

fn puzzle(args: &Args, flags: &PuzzleArgs) -> io::Result<Status> {
    let given_seed = flags.screen.seed.or(args.screen.seed);
    let rules = flags.shape.or(&args.rules.shape).rules();
    let wanted = flags.study(rules, given_seed.is_some());
    let seed = given_seed.unwrap_or_else(launch::entropy);
    if let Some(count) = flags.stock {
        learn::print_stock(wanted, count, seed)
    } else if flags.json {
        learn::print_puzzle(wanted, seed, &for_json(args).text())
    } else {
        study(args, Some(wanted), flags.marks, &flags.screen)
    }
}

fn study(
    args: &Args,
    study: Option<Study>,
    marks: MarkArgs,
    screen: &ScreenArgs,
) -> io::Result<Status> {
    let board = BoardArgs { marks, ..args.board };
    start(args, GameRequest::Study(study), game_behind(args), &board, screen)
}

fn open(
    args: &Args,
    record: &RecordArgs,
    board: &BoardArgs,
    screen: &ScreenArgs,
) -> io::Result<Status> {
    let audience = audience_of_output();
    let text = Preferences::load(audience, screen, args.lang).text();
    let sheet = record.sheet(&args.rules.shape, &text)?;
    if record.reads_stdin() && audience == Audience::Person {
        tty::take_keys_from_terminal();
    }
    start(args, GameRequest::Open(sheet), game_behind(args), board, screen)
}

fn review_game(
    args: &Args,
    source: &RecordArgs,
    opening: Option<OpeningRule>,
    board: &BoardArgs,
    report: Report,
) -> io::Result<Status> {
    let is_json = report == Report::Json;
    let preferences = for_report(args, is_json);
    let text = preferences.text();
    let (sheet, mut record) = source.to_review(&args.rules.shape, &text)?;
    if opening.or(args.club.opening) == Some(OpeningRule::Swap2) {
        record.swap2.get_or_insert(Swap2::Offer);
    }
    // JSON always has the usual labels.
    let keys = if is_json { None } else { board.or(&args.board).marks.keys };
    let naming =
        Naming { rules: record.game.rules(), keys: keys.unwrap_or(preferences.settings.keys) };
    review::run(sheet, &record, naming, report, &text)
}

fn card_game(args: &Args, flags: &CrownArgs) -> io::Result<Status> {
    if let Some(command) = &flags.command {
        return crown::report(command, args.screen.seed, args.threads(), |is_json| {
            for_report(args, is_json)
        });
    }
    start(args, flags.request(args.board.level), new_game(args), &args.board, &flags.screen)
}

fn start(
    args: &Args,
    request: GameRequest,
    game: NewGame,
    board: &BoardArgs,
    screen: &ScreenArgs,
) -> io::Result<Status> {
    let board = board.or(&args.board);
    let screen = screen.or(&args.screen);
    let audience = if environment::is_interactive() { Audience::Person } else { Audience::Script };
    let preferences = Preferences::load(audience, &screen, args.lang);
    let game = NewGame { threads: args.threads().unwrap_or_default(), ..game };
    play::run(request, game, &board, &screen, preferences)
}

fn new_game(args: &Args) -> NewGame {
    game_on(args, &args.rules.shape)
}

/// The game that waits behind a record or a puzzle. It ignores the flags of the board, since they
/// describe that record or puzzle, and may be incomplete by themselves.
fn game_behind(args: &Args) -> NewGame {
    game_on(args, &ShapeArgs::default())
}

fn game_on(args: &Args, shape: &ShapeArgs) -> NewGame {
    NewGame {
        first: args.first,
        people: args.people.people(),
        effort: args.rules.effort(),
        ..args.club.game(&args.club, shape)
    }
}

/// The preferences for a command that prints and exits.
fn for_report(args: &Args, is_json: bool) -> Preferences {
    if is_json { for_json(args) } else { for_words(args) }
}

/// JSON is always in English.
fn for_json(args: &Args) -> Preferences {
    Preferences::load(Audience::Script, &args.screen, None)
}

fn for_words(args: &Args) -> Preferences {
    let preferences = Preferences::load(audience_of_output(), &args.screen, args.lang);
    line::warn(&preferences.text(), &preferences.warnings);
    preferences
}

fn audience_of_output() -> Audience {
    if io::stdout().is_terminal() { Audience::Person } else { Audience::Script }
}
