//! Finished games, a line each, in numbered volumes.
//!
//! A volume is small enough to rewrite whole, which makes adding a game atomic. One with any line
//! that cannot be read is never written again: the next game starts a new volume.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::files::{self, Survives};
use super::warning::cannot_save;
use super::{Loaded, Store, Warning, format, stamp};
use crate::record::{Dated, Finished, GameId};

pub(super) const GAMES_PER_VOLUME: usize = 500;
/// Far above a full volume, so that volumes joined by hand still open.
const LIMIT_KIB: u64 = 64 * 1024;

type Games = Loaded<Vec<Dated<Finished>>>;

impl Store {
    pub(super) fn history_folder(&self) -> PathBuf {
        self.data.join("history")
    }

    /// From the oldest to the newest. Of a game that was undone and finished again, only the
    /// last result is given.
    pub fn history(&self) -> Games {
        self.history_unless(&|| false).unwrap_or_default()
    }

    /// The [history](Self::history), or `None` soon after `is_cancelled` says yes.
    pub fn history_unless(&self, is_cancelled: &dyn Fn() -> bool) -> Option<Games> {
        let mut games = Games::default();
        for path in games.or_warn(files::list(&self.history_folder(), "jsonl")) {
            if is_cancelled() {
                return None;
            }
            read_volume(&path, &mut games);
        }
        let mut seen = HashSet::new();
        games.value.reverse();
        games.value.retain(|game| {
            let [_, origin] = game.item.ids();
            seen.insert(origin)
        });
        games.value.reverse();
        Some(games)
    }

    /// The results with these origins among the last volume's worth of games. It takes no longer
    /// for a long history.
    pub(super) fn recent_results(&self, origins: &HashSet<GameId>) -> Vec<Dated<Finished>> {
        let paths = files::list(&self.history_folder(), "jsonl").unwrap_or_default();
        let volumes = paths.iter().rev().filter_map(|path| files::read(path, LIMIT_KIB).ok()?);
        let is_wanted =
            |line: &&[u8]| format::read_origin(line).is_some_and(|id| origins.contains(&id));
        let (mut results, mut left) = (Vec::new(), GAMES_PER_VOLUME);
        // The last volume may have only just been begun.
        for bytes in volumes.take(2) {
            let lines = bytes.trim_ascii().rsplit(|&byte| byte == b'\n').take(left);
            let wanted = lines.inspect(|_| left -= 1).filter(is_wanted);
            results.extend(wanted.filter_map(|line| format::read_finished(line).ok()));
        }
        results
    }

    /// Adds a game. On success it returns what was wrong with the last volume, if anything.
    pub fn record(&self, game: &Finished) -> Result<Vec<Warning>, Warning> {
        let folder = self.history_folder();
        let _lock = files::lock(&folder).map_err(cannot_save(&folder))?;
        let volume = |number: u32| folder.join(format!("{number:06}.jsonl"));
        let number_of = |path: &PathBuf| path.file_stem()?.to_str()?.parse::<u32>().ok();
        let last = files::list(&folder, "jsonl")?.iter().filter_map(number_of).max().unwrap_or(1);

        let mut present = Games::default();
        let bytes = read_volume(&volume(last), &mut present);
        let has_room = present.warnings.is_empty() && present.value.len() < GAMES_PER_VOLUME;
        let (number, mut bytes) =
            if has_room { (last, bytes) } else { (last.wrapping_add(1), Vec::new()) };
        if bytes.last().is_some_and(|&byte| byte != b'\n') {
            bytes.push(b'\n');
        }
        bytes.extend(format::finished_line(game, stamp()).bytes());
        files::replace(&volume(number), &bytes, Survives::PowerCut)
            .map_err(cannot_save(&folder))?;
        Ok(present.warnings)
    }
}

/// Adds the volume's games, with one warning at most, and returns its bytes.
fn read_volume(path: &Path, games: &mut Games) -> Vec<u8> {
    let bytes = games.or_warn(files::read(path, LIMIT_KIB)).unwrap_or_default();
    let lines = (1..).zip(bytes.split(|&byte| byte == b'\n'));
    let mut first_warning = None;
    for (number, line) in lines.filter(|(_, line)| !line.trim_ascii().is_empty()) {
        match format::read_finished(line) {
            Ok(game) => games.value.push(game),
            Err(problem) => {
                first_warning.get_or_insert_with(|| problem.at_line(path, number));
            }
        }
    }
    games.warnings.extend(first_warning);
    bytes
}
