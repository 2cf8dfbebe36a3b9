//! Records that are saved from the screen.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::files::{self, Survives};
use super::warning::cannot_write;
use super::{Problem, Store, Warning, day_at, now, today};
use crate::interchange::{self, ScoreSheet, Source};

impl Store {
    pub(super) fn exports_folder(&self) -> PathBuf {
        self.data.join("exports")
    }

    /// Writes a game as SGF, and returns the path of its file.
    pub fn export(&self, sheet: &ScoreSheet) -> Result<PathBuf, Warning> {
        let text = interchange::file_of(&dated(sheet.clone()));
        let folder = self.exports_folder();
        let path = folder.join(file_name(&text));
        files::replace(&path, text.as_bytes(), Survives::PowerCut)
            .map_err(cannot_write(&folder))?;
        Ok(path)
    }
}

/// Puts a record back into the file that it was read from. Any other games in that stay as they are.
pub fn overwrite(path: &Path, sheet: &ScoreSheet) -> Result<PathBuf, Warning> {
    let file_now = files::read(path, interchange::LIMIT_KIB)?.unwrap_or_default();
    let bytes = interchange::back_in_its_file(sheet, &file_now)
        .ok_or_else(|| Problem::HasChanged.in_file(path))?;
    files::replace(path, &bytes, Survives::PowerCut).map_err(cannot_write(path))?;
    Ok(path.to_owned())
}

/// One of the user's own games gets the date on which it was played, by their clock.
pub fn dated(mut sheet: ScoreSheet) -> ScoreSheet {
    if let Source::Own(time) = sheet.source {
        sheet.set_date(&day_at(time.unwrap_or_else(now)).to_string());
    }
    sheet
}

/// The name has today's date and a hash of the text, so that no file is replaced by another game.
fn file_name(text: &str) -> String {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let hash = hasher.finish() as u32;
    format!("{}-{hash:08x}.sgf", today())
}
