//! The journal of lessons done and puzzles solved, and what a returning player may be told.

use std::path::PathBuf;

use jiff::tz::TimeZone;

use super::format::journal;
use super::volumes::Volumes;
use super::{Loaded, Store, Warning, local, now, stamp};
use crate::boards::Rules;
use crate::learn::{Achievement, Course, Greeting, Progress, RecentResults};
use crate::record::{Dated, Finished};

impl Store {
    pub(super) fn progress_folder(&self) -> PathBuf {
        self.data.join("progress")
    }

    fn journal(&self) -> Volumes<Dated<Achievement>> {
        Volumes { folder: self.progress_folder(), parse: journal::read }
    }

    /// Adds to the journal. On success it returns what was wrong with its last volume, if anything.
    pub fn achieve(&self, achievement: &Achievement) -> Result<Vec<Warning>, Warning> {
        self.journal().append(|| journal::line(achievement, stamp()))
    }

    /// How the last games went, and anything worth a word at the start. What cannot be read is
    /// left for the pages that list it to report.
    pub fn recall(&self) -> (RecentResults, Option<Greeting>) {
        let games = self.latest_games(RecentResults::GAMES);
        let results = RecentResults::of(&games);
        let last_result_time = games.last().map_or(0, |game| game.time);
        let greeting = self.greeting(&results, last_result_time);
        (results, greeting)
    }

    fn greeting(&self, results: &RecentResults, last_result_time: u64) -> Option<Greeting> {
        if let Some(streak) = self.streak_at_stake() {
            return Some(Greeting::Streak(streak));
        }
        let unfinished = self.unfinished().value;
        if let Some(game) = unfinished.iter().rfind(|game| game.item.is_begun())
            && game.time > last_result_time
        {
            return Some(Greeting::Unfinished(game.item.kind()));
        }
        if results.needs_lessons() && self.has_classic_lessons_left() {
            return Some(Greeting::Lessons);
        }
        None
    }

    /// Every start asks this, so it keeps only the daily puzzles, and reads the time zone only if
    /// there are any.
    pub fn streak_at_stake(&self) -> Option<usize> {
        let mut dailies = Vec::new();
        self.journal().read(&|| false, |entry| {
            if matches!(entry.item, Achievement::Daily(_)) {
                dailies.push(entry);
            }
        });
        if dailies.is_empty() {
            return None;
        }
        Progress::of(&dailies, &[], local(now(), &TimeZone::system())).streak_at_stake()
    }

    fn has_classic_lessons_left(&self) -> bool {
        let progress = progress(Some(self), |_| false).value;
        progress.next_lesson(Course::Classic).is_some()
    }
}

/// Reads how far the user has come. Without a store there is no progress, but there is still a date.
///
/// Finding one's own mistakes takes a search, so it is done only on the boards that are wanted.
pub fn progress(
    store: Option<&Store>,
    wants_mistakes_on: impl Fn(Rules) -> bool,
) -> Loaded<Progress> {
    let zone = TimeZone::system();
    let Some(store) = store else {
        return Loaded { value: Progress::of(&[], &[], local(now(), &zone)), warnings: Vec::new() };
    };
    let mut journal = Vec::new();
    let warnings = store.journal().read(&|| false, |entry| journal.push(entry)).unwrap_or_default();
    let mut games = store.latest_games(Progress::LATEST_GAMES);
    games.retain(|game| match &game.item {
        Finished::TicTacToe(summary) => wants_mistakes_on(summary.record.game.rules()),
        Finished::Crown(_) => false,
    });
    let times = journal.iter_mut().map(|entry| &mut entry.time);
    for time in times.chain(games.iter_mut().map(|game| &mut game.time)) {
        *time = local(*time, &zone);
    }
    Loaded { value: Progress::of(&journal, &games, local(now(), &zone)), warnings }
}
