//! The journal of lessons done and puzzles solved, and what a returning player may be told.

use std::path::PathBuf;

use super::format::journal;
use super::volumes::Volumes;
use super::{Loaded, Store, Warning, now, stamp};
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

    /// On success it returns what was wrong with the journal's last volume, if anything.
    pub fn achieve(&self, achievement: &Achievement) -> Result<Vec<Warning>, Warning> {
        self.journal().append(|| journal::line(achievement, stamp()))
    }

    /// How the last games went, and anything worth a word at the start. What cannot be read is
    /// left for the pages that list it to report.
    pub fn recall(&self) -> (RecentResults, Option<Greeting>) {
        let games = self.latest_games(RecentResults::GAMES);
        let (form, last_result) =
            (RecentResults::of(&games), games.last().map_or(0, |game| game.time));
        let unfinished = self.unfinished().value.into_iter().rfind(|game| game.item.is_begun());
        let has_lessons_left =
            || progress(Some(self), |_| false).value.next_lesson(Course::Classic).is_some();
        let greeting = match unfinished.filter(|game| game.time > last_result) {
            Some(game) => Some(Greeting::Unfinished(game.item.kind())),
            None => (form.needs_lessons() && has_lessons_left()).then_some(Greeting::Lessons),
        };
        (form, greeting)
    }
}

/// Finding one's own mistakes takes a search, so it is done only on the boards that are wanted.
/// Without a store there is no progress, but there is still a date.
pub fn progress(
    store: Option<&Store>,
    wants_mistakes_on: impl Fn(Rules) -> bool,
) -> Loaded<Progress> {
    let (mut journal, mut games, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
    if let Some(store) = store {
        warnings = store.journal().read(&|| false, |entry| journal.push(entry)).unwrap_or_default();
        games = store.latest_games(Progress::LATEST_GAMES);
    }
    games.retain(|game| matches!(&game.item, Finished::TicTacToe(game) if wants_mistakes_on(game.record.game.rules())));
    Loaded { value: Progress::of(&journal, &games, now()), warnings }
}
