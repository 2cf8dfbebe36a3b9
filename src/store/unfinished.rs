//! Games to be continued. Each has a file of its own, so no game can overwrite another.

use std::fs;
use std::path::PathBuf;

use super::files::{self, Survives};
use super::warning::cannot_save;
use super::{Loaded, Problem, Store, Warning, format, stamp};
use crate::record::{Dated, GameId, Saved};

const LIMIT_KIB: u64 = 1024;
const EXTENSION: &str = "json";

impl Store {
    pub(super) fn unfinished_folder(&self) -> PathBuf {
        self.data.join("unfinished")
    }

    fn unfinished_file(&self, id: GameId) -> PathBuf {
        self.unfinished_folder().join(format!("{id}.{EXTENSION}"))
    }

    pub fn save(&self, game: &Saved) -> Result<(), Warning> {
        let line = format::unfinished_line(game, stamp());
        files::replace(&self.unfinished_file(game.id()), line.as_bytes(), Survives::Kill)
            .map_err(cannot_save(&self.unfinished_folder()))
    }

    /// A file that cannot be removed only leaves a game on the list, so failure is not reported.
    pub fn discard(&self, id: GameId) {
        let _ = fs::remove_file(self.unfinished_file(id));
    }

    /// Discards a game, unless it has been saved again since it was read.
    pub(super) fn discard_unchanged(&self, game: &Dated<Saved>) {
        let id = game.item.id();
        if let Ok(Some(bytes)) = files::read(&self.unfinished_file(id), LIMIT_KIB)
            && format::read_unfinished(&bytes).as_ref() == Ok(game)
        {
            self.discard(id);
        }
    }

    #[cfg(test)]
    pub fn is_saved(&self, id: GameId) -> bool {
        self.unfinished_file(id).exists()
    }

    /// The game in each file, from the oldest to the newest.
    pub(super) fn saved_games(&self) -> Loaded<Vec<Dated<Saved>>> {
        let mut loaded = Loaded::<Vec<Dated<Saved>>>::default();
        let paths = loaded.or_warn(files::list(&self.unfinished_folder(), EXTENSION));
        for path in paths {
            let Some(bytes) = loaded.or_warn(files::read(&path, LIMIT_KIB)) else { continue };
            match format::read_unfinished(&bytes) {
                Ok(game) if path == self.unfinished_file(game.item.id()) => loaded.value.push(game),
                // Files are deleted by id, so one under another name would stay on the list.
                Ok(_) => loaded.warnings.push(Problem::Damaged.in_file(&path)),
                Err(problem) => loaded.warnings.push(problem.in_file(&path)),
            }
        }
        loaded.value.sort_by_key(|game| game.time);
        loaded
    }
}
