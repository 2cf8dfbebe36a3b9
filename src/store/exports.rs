//! Games that are exported from the screen.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use super::files::{self, Survives};
use super::warning::cannot_save;
use super::{Store, Warning, now};
use crate::interchange::{self, Format, ScoreSheet};
use crate::learn::Day;

impl Store {
    pub(super) fn exports_folder(&self) -> PathBuf {
        self.data.join("exports")
    }

    /// The name comes from the text, so that no file is replaced by another game.
    pub fn export(&self, sheet: &ScoreSheet) -> Result<PathBuf, Warning> {
        let (text, mut hasher) =
            (interchange::write(sheet, Format::Sgf).unwrap_or_default(), DefaultHasher::new());
        text.hash(&mut hasher);
        let path = self.exports_folder().join(format!(
            "{}-{:08x}.sgf",
            Day::at(now()),
            hasher.finish() as u32
        ));
        files::replace(&path, text.as_bytes(), Survives::PowerCut)
            .map_err(cannot_save(&self.exports_folder()))?;
        Ok(path)
    }
}
