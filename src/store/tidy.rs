//! Clearing up after a run that was cut short.

use super::drafts::{self, Folder};
use super::{Store, files};

impl Store {
    /// Removes abandoned drafts and leftover games. It is safe beside other instances, and may be
    /// cut short itself.
    pub fn tidy(&self) {
        let own = [
            self.unfinished_folder(),
            self.history_folder(),
            self.progress_folder(),
            self.exports_folder(),
        ];
        for folder in own.iter().chain([&self.data, &self.config]) {
            drafts::sweep(folder, Folder::Own);
        }
        if let Ok(target) = files::link_target(&self.config_file())
            && let Some(folder) = target.parent().filter(|&folder| folder != self.config)
        {
            drafts::sweep(folder, Folder::Shared);
        }
        let (_, leftovers) = self.unfinished_and_leftovers();
        leftovers.iter().for_each(|game| self.discard_unchanged(game));
    }
}
