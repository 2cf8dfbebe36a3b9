//! `sanmoku learn` and `sanmoku puzzle`.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use serde::Serialize;

use super::board_flags::{MarkArgs, ShapeArgs};
use super::environment;
use super::flags::ScreenArgs;
use super::output::{print_json, usage_error};
use super::status::Status;
use crate::boards::advisor::Maxim;
use crate::boards::rules::INDEX_DIGITS;
use crate::boards::{Rules, Spot};
use crate::learn::{
    self, Agenda, Aim, Day, Difficulty, Lesson, Origin, Progress, Run, Study, Task,
};
use crate::line;
use crate::record::BoardFields;
use crate::store::{self, Store};
use crate::text::{self, LearnMsg, Text};

/// The difficulty at which a repeatable run of puzzles starts.
const SEEDED_DIFFICULTY: u8 = 2;

// The list of lessons has columns of these widths.
const NAME_WIDTH: usize = 18;
const TITLE_WIDTH: u16 = 20;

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

    /// End with a summary after this many (default 10; a pipe gets no end)
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=100), conflicts_with_all = ["daily", "date", "mistakes", "json", "stock"])]
    count: Option<u8>,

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
            return Study::Daily(self.date.unwrap_or_else(store::today));
        }
        if self.mistakes {
            return Study::Mistakes;
        }
        if !learn::has_puzzles(rules) {
            usage_error(&format!(
                "there are puzzles for freestyle gomoku, renju, ultimate, and grids of up to {} cells \
                 with a line of up to {}",
                learn::MOST_CELLS,
                learn::MOST_IN_A_ROW
            ));
        }
        let mut difficulty = self.difficulty;
        // A run that must be repeatable cannot depend on the user's own progress.
        if difficulty.is_none() && (is_seeded || self.json) {
            difficulty = Some(SEEDED_DIFFICULTY);
        }
        let challenge = difficulty.map(|difficulty| Difficulty::new(difficulty.into()).into());
        let usual_length = environment::is_interactive().then_some(Run::USUAL_LENGTH);
        Study::Puzzles { rules, challenge, length: self.count.map(usize::from).or(usual_length) }
    }
}

pub fn list(text: &Text) -> io::Result<Status> {
    let progress = store::progress(Store::locate().as_ref(), |_| false);
    line::warn(text, &progress.warnings);
    for lesson in Lesson::all() {
        let title = text::padded(&text.lesson_title(lesson), TITLE_WIDTH);
        let mut row = format!("{:NAME_WIDTH$}{title}", lesson.name);
        if progress.value.has_done(lesson) {
            row += &text.say(LearnMsg::Done);
        }
        writeln!(io::stdout(), "{}", row.trim_end())?;
    }
    Ok(Status::Success)
}

/// Prints the puzzle that the screen would open with.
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
    let date = match origin {
        Origin::Daily(day) => Some(day.to_string()),
        _ => None,
    };
    print_json(&PuzzleReport {
        board: rules.into(),
        moves: labels(problem.game.moves()),
        goal: if problem.aim == Aim::Win { "win" } else { "hold" },
        solutions: labels(&problem.solutions),
        theme: problem.theme,
        difficulty: problem.difficulty.get(),
        date,
    })
}

pub fn print_stock(study: Study, count: u16, seed: u64) -> io::Result<Status> {
    let rows = match study {
        Study::Puzzles { rules, .. } => learn::stock(rules, count.into(), seed),
        _ => learn::daily_stock(count.into(), seed),
    };
    for row in rows {
        writeln!(io::stdout(), "{row}")?;
    }
    Ok(Status::Success)
}
