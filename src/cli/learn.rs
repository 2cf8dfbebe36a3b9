//! `sanmoku learn` and `sanmoku puzzle`.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use serde::Serialize;

use super::board_flags::{MarkArgs, ShapeArgs};
use super::flags::ScreenArgs;
use super::output::{print_json, usage_error};
use super::status::Status;
use crate::boards::advisor::Maxim;
use crate::boards::rules::INDEX_DIGITS;
use crate::boards::{Rules, Spot};
use crate::learn::{self, Agenda, Aim, Day, Difficulty, Lesson, Origin, Progress, Study, Task};
use crate::line;
use crate::record::BoardFields;
use crate::store::{self, Store};
use crate::text::{self, LearnMsg, Text};

/// Where a repeatable run of puzzles starts.
const SEEDED_DIFFICULTY: u8 = 2;

#[derive(Debug, clap::Args)]
pub struct LearnArgs {
    /// A lesson's name (default: the next one)
    #[arg(value_parser = lesson(), ignore_case = true, hide_possible_values = true)]
    pub lesson: Option<&'static Lesson>,

    /// List the lessons
    #[arg(long, conflicts_with = "lesson")]
    pub list: bool,

    #[command(flatten)]
    pub marks: MarkArgs,

    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Debug, clap::Args)]
pub struct PuzzleArgs {
    #[command(flatten)]
    pub shape: ShapeArgs,

    /// Start at this difficulty, from 1 to 5
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(Difficulty::MOST)))]
    difficulty: Option<u8>,

    /// The puzzle of the day, the same for everybody
    #[arg(long, conflicts_with_all = ["board", "line", "misere", "rule", "difficulty", "mistakes"])]
    daily: bool,

    /// The daily puzzle of another day
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["board", "line", "misere", "rule", "difficulty", "mistakes"])]
    date: Option<Day>,

    /// Practise your own mistakes
    #[arg(long, conflicts_with_all = ["board", "line", "misere", "rule", "difficulty"])]
    mistakes: bool,

    /// Print one puzzle as JSON, with its solutions
    #[arg(long)]
    pub json: bool,

    /// Prove and print a table of puzzles: N of each difficulty, or N weeks of daily ones
    #[arg(long, value_name = "N", hide_short_help = true, value_parser = value_parser!(u16).range(1..=1000), conflicts_with_all = ["json", "mistakes"])]
    pub stock: Option<u16>,

    #[command(flatten)]
    pub marks: MarkArgs,

    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Serialize)]
struct PuzzleReport {
    #[serde(flatten)]
    board: BoardFields,
    moves: Vec<String>,
    goal: &'static str,
    solutions: Vec<String>,
    theme: Maxim,
    difficulty: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
}

fn lesson() -> impl TypedValueParser<Value = &'static Lesson> {
    PossibleValuesParser::new(Lesson::names())
        .map(|name| Lesson::named(&name).expect("clap has checked the name"))
}

impl PuzzleArgs {
    pub fn study(&self, rules: Rules, is_seeded: bool) -> Study {
        if self.daily || self.date.is_some() {
            return Study::Daily(self.date.unwrap_or(Day::at(store::now())));
        } else if self.mistakes {
            return Study::Mistakes;
        } else if !learn::has_puzzles(rules) {
            let (cells, line) = (learn::MOST_CELLS, learn::MOST_IN_A_ROW);
            usage_error(&format!(
                "there are puzzles for freestyle gomoku, ultimate, and grids of up to {cells} cells with a line of up to {line}"
            ));
        }
        let first = self.difficulty.or((is_seeded || self.json).then_some(SEEDED_DIFFICULTY));
        Study::Puzzles { rules, rating: first.map(|first| Difficulty::new(first.into()).into()) }
    }
}

pub fn list(text: &Text) -> io::Result<Status> {
    let mut warnings = Vec::new();
    let progress = store::progress(Store::locate().as_ref(), |_| false).noting(&mut warnings);
    line::warn(text, &warnings);
    let row = |lesson: &Lesson| {
        let done = if progress.has_done(lesson) { text.say(LearnMsg::Done) } else { String::new() };
        format!("{:18}{}{done}", lesson.name, text::padded(&text.lesson_title(lesson), 20))
    };
    Lesson::all()
        .iter()
        .try_for_each(|lesson| writeln!(io::stdout(), "{}", row(lesson).trim_end()))?;
    Ok(Status::Success)
}

/// The puzzle that the screen would open with.
pub fn print_puzzle(study: Study, seed: u64, text: &Text) -> io::Result<Status> {
    let progress = match study {
        Study::Mistakes => store::progress(Store::locate().as_ref(), |_| true).value,
        _ => Progress::default(),
    };
    let Some(Task { problem, origin }) = Agenda::new(study, seed).next(&progress) else {
        return Err(io::Error::other(text.say(LearnMsg::NoMistakesDue)));
    };
    let rules = problem.rules();
    let labels =
        |spots: &[Spot]| spots.iter().map(|&spot| rules.label(spot, INDEX_DIGITS)).collect();
    print_json(&PuzzleReport {
        board: rules.into(),
        moves: labels(problem.game.moves()),
        goal: if problem.aim == Aim::Win { "win" } else { "hold" },
        solutions: labels(&problem.solutions),
        theme: problem.theme,
        difficulty: problem.difficulty.get(),
        date: if let Origin::Daily(day) = origin { Some(day.to_string()) } else { None },
    })
}

pub fn print_stock(study: Study, count: u16, seed: u64) -> io::Result<Status> {
    let rows = match study {
        Study::Puzzles { rules, .. } => learn::stock(rules, count.into(), seed),
        _ => learn::daily_stock(count.into(), seed),
    };
    rows.iter().try_for_each(|row| writeln!(io::stdout(), "{row}"))?;
    Ok(Status::Success)
}
