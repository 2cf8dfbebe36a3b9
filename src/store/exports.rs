//! Games that are exported from the screen.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use super::files::{self, Survives};
use super::warning::cannot_save;
use super::{Store, Warning, today};
use crate::interchange::{self, Format, ScoreSheet};

impl Store {
    pub(super) fn exports_folder(&self) -> PathBuf {
        self.data.join("exports")
    }

    /// Writes a game as SGF, and returns the path of its file.
    pub fn export(&self, sheet: &ScoreSheet) -> Result<PathBuf, Warning> {
        let text = interchange::write(sheet, Format::Sgf).unwrap_or_default();
        let folder = self.exports_folder();
        let path = folder.join(file_name(&text));
        files::replace(&path, text.as_bytes(), Survives::PowerCut).map_err(cannot_save(&folder))?;
        Ok(path)
    }
}

/// The name has today's date and a hash of the text, so that no file is replaced by another game.
fn file_name(text: &str) -> String {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let hash = hasher.finish() as u32;
    format!("{}-{hash:08x}.sgf", today())
}
