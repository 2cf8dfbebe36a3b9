//! The unfinished games and the history, read together so that no game is in both.

use super::leftovers::{self, Sorted};
use super::{Loaded, Store, stamp};
use crate::record::{Dated, Finished, Saved};

type Games = Loaded<Vec<Dated<Saved>>>;

impl Store {
    /// The games that can be continued, from the oldest to the newest. This changes no file, and
    /// reads only the end of the history.
    pub fn unfinished(&self) -> Games {
        let Loaded { value: sorted, warnings } = self.unfinished_and_leftovers();
        Loaded { value: sorted.unfinished, warnings }
    }

    pub(super) fn unfinished_and_leftovers(&self) -> Loaded<Sorted> {
        let Loaded { value: saved, warnings } = self.saved_games();
        let origins = saved.iter().map(|game| game.item.origin()).collect();
        let results = if saved.is_empty() { Vec::new() } else { self.recent_results_of(&origins) };
        Loaded { value: leftovers::sort_out(saved, &results, stamp()), warnings }
    }

    /// The games to continue and then those to review, each from the newest, or `None` soon after
    /// `is_cancelled` says yes. Leftovers that only the whole history shows up are removed.
    pub fn games(&self, is_cancelled: &dyn Fn() -> bool) -> Option<Games> {
        let Loaded { value: saved, mut warnings } = self.saved_games();
        let history = self.history_unless(is_cancelled)?.keep_warnings_in(&mut warnings);
        let sorted = leftovers::sort_out(saved, &history, stamp());
        for game in &sorted.leftovers {
            self.discard_unchanged(game);
        }
        let to_continue = sorted.unfinished.into_iter().rev();
        let to_review = history.into_iter().rev().filter_map(reviewable);
        Some(Loaded { value: to_continue.chain(to_review).collect(), warnings })
    }
}

fn reviewable(game: Dated<Finished>) -> Option<Dated<Saved>> {
    match game.item {
        Finished::TicTacToe(summary) => {
            Some(Dated { time: game.time, item: Saved::TicTacToe(summary.record) })
        }
        Finished::Crown(summary) => {
            Some(Dated { time: game.time, item: Saved::Crown(Box::new(summary.record()?)) })
        }
    }
}
