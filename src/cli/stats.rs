//! `sanmoku stats`: the user's results, ratings and progress.

use std::io::{self, Write};

use serde::Serialize;

use super::output::print_json;
use super::status::Status;
use crate::boards::{Ladder, Skill};
use crate::learn::{Course, Progress, Rating, Standing};
use crate::line;
use crate::record::Statistics;
use crate::store::{self, Store};
use crate::text::{BarGlyphs, Text};

/// How many columns the tables may take.
const WIDTH: u16 = 80;

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    statistics: &'a Statistics,
    ratings: Ratings<'a>,
    lessons_done: usize,
    puzzles_solved: usize,
    daily: Daily,
}

#[derive(Serialize)]
struct Ratings<'a> {
    ultimate: GameRating<'a>,
    gomoku: GameRating<'a>,
    puzzles: &'a Rating,
}

#[derive(Serialize)]
struct GameRating<'a> {
    #[serde(flatten)]
    rating: &'a Rating,
    best_win: Option<Skill>,
    /// The level that `auto` picks next.
    auto: Skill,
}

#[derive(Serialize)]
struct Daily {
    solved: usize,
    streak: usize,
}

pub fn run(json: bool, text: &Text, bars: BarGlyphs) -> io::Result<Status> {
    let store = Store::locate();
    let mut warnings = Vec::new();
    let overview = store.as_ref().and_then(|store| store.overview(&|| false)).unwrap_or_default();
    let overview = overview.keep_warnings_in(&mut warnings);
    let progress = store::progress(store.as_ref(), |_| false).keep_warnings_in(&mut warnings);
    line::warn(text, &warnings);
    if json {
        return print_json(&Report::of(&overview.statistics, &overview.standing, &progress));
    }
    let mut out = io::stdout().lock();
    for row in text.statistics(&overview.statistics, bars, WIDTH) {
        writeln!(out, "{row}")?;
    }
    let sentences = text.progress_in_sentences(&overview, &progress);
    if !sentences.is_empty() {
        writeln!(out, "\n{}", sentences.join("\n"))?;
    }
    Ok(Status::Success)
}

impl<'a> Report<'a> {
    fn of(statistics: &'a Statistics, standing: &'a Standing, progress: &'a Progress) -> Self {
        let rating_on = |ladder: Ladder| GameRating {
            rating: &standing.climb(ladder).rating,
            best_win: standing.climb(ladder).best_win,
            auto: standing.next_level(ladder.rules()),
        };
        Self {
            statistics,
            ratings: Ratings {
                ultimate: rating_on(Ladder::Ultimate),
                gomoku: rating_on(Ladder::Gomoku),
                puzzles: &progress.puzzle_rating,
            },
            lessons_done: Course::ALL.map(|course| progress.lessons_done(course)).iter().sum(),
            puzzles_solved: progress.all_puzzles_solved(),
            daily: Daily {
                solved: progress.dailies_solved(),
                streak: progress.streak(progress.today()),
            },
        }
    }
}
