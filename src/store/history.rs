//! The history, which is the list of finished games.

use std::collections::HashSet;
use std::path::PathBuf;

use super::volumes::{LINES_PER_VOLUME, Volumes};
use super::{Loaded, Store, Warning, format, stamp};
use crate::learn::Standing;
use crate::record::{Dated, Finished, GameId};

type History = Loaded<Vec<Dated<Finished>>>;

impl Store {
    pub(super) fn history_folder(&self) -> PathBuf {
        self.data.join("history")
    }

    fn history_volumes(&self) -> Volumes<Dated<Finished>> {
        Volumes { folder: self.history_folder(), parse: format::read_finished }
    }

    #[cfg(test)]
    pub fn history(&self) -> History {
        self.history_unless(&|| false).unwrap_or_default()
    }

    /// The finished games, from the oldest to the newest, or `None` soon after `is_cancelled` says
    /// yes. Of a game that was undone and finished again, only the last result is given.
    pub fn history_unless(&self, is_cancelled: &dyn Fn() -> bool) -> Option<History> {
        self.watch_history(is_cancelled, |_| {})
    }

    /// The same, while `watch` is shown every result as it is read, the undone ones too.
    pub(super) fn watch_history(
        &self,
        is_cancelled: &dyn Fn() -> bool,
        mut watch: impl FnMut(&Finished),
    ) -> Option<History> {
        let mut games = Vec::new();
        let warnings = self.history_volumes().read(is_cancelled, |game| {
            watch(&game.item);
            games.push(game);
        })?;
        games.reverse();
        Some(Loaded { value: last_results(games), warnings })
    }

    /// The end of the [history](Self::history_unless). It takes no longer for a long one.
    pub fn latest_games(&self, count: usize) -> Vec<Dated<Finished>> {
        last_results(self.history_volumes().latest(count, |_| true))
    }

    /// What the whole history adds up to, found without holding all of it in memory.
    pub fn standing(&self, is_cancelled: &dyn Fn() -> bool) -> Option<Standing> {
        let mut standing = Standing::default();
        self.history_volumes().read(is_cancelled, |game| standing.add(&game.item))?;
        Some(standing)
    }

    /// The results with these origins among the last volume's worth of games.
    pub(super) fn recent_results_of(&self, origins: &HashSet<GameId>) -> Vec<Dated<Finished>> {
        let is_wanted =
            |line: &[u8]| format::read_origin(line).is_some_and(|id| origins.contains(&id));
        self.history_volumes().latest(LINES_PER_VOLUME, is_wanted)
    }

    /// Adds a game, unless the history has just this result of it already. On success it returns
    /// what was wrong with the last volume, if anything.
    pub fn record(&self, game: &Finished) -> Result<Vec<Warning>, Warning> {
        let earlier = self.recent_results_of(&HashSet::from([game.origin()]));
        if earlier.first().is_some_and(|earlier| format::is_same_result(&earlier.item, game)) {
            return Ok(Vec::new());
        }
        self.history_volumes().append(|| format::finished_line(game, stamp()))
    }

    /// Takes out every result of the game with this origin.
    pub fn retract(&self, origin: GameId) -> Result<(), Warning> {
        self.history_volumes().remove(|line| format::read_origin(line) == Some(origin))
    }
}

/// Takes games from the newest back, and gives the last result of each, from the oldest on.
fn last_results(mut games: Vec<Dated<Finished>>) -> Vec<Dated<Finished>> {
    let mut seen_origins = HashSet::new();
    games.retain(|game| seen_origins.insert(game.item.origin()));
    games.reverse();
    games
}
