//! Clearing up after a run that was cut short.

use super::drafts::{self, Folder};
use super::{Store, files};

impl Store {
    /// Removes abandoned drafts and leftover games. It is safe beside other instances, and may be
    /// cut short itself.
    pub fn tidy(&self) {
        self.sweep_drafts();
        let sorted = self.unfinished_and_leftovers().value;
        for game in &sorted.leftovers {
            self.discard_unchanged(game);
        }
    }

    fn sweep_drafts(&self) {
        let own_folders = [
            &self.unfinished_folder(),
            &self.history_folder(),
            &self.progress_folder(),
            &self.exports_folder(),
            &self.data,
            &self.config,
        ];
        for folder in own_folders {
            drafts::sweep(folder, Folder::Own);
        }
        // If the settings file is a link, its drafts are made beside the file that it leads to.
        if let Ok(target) = files::link_target(&self.config_file())
            && let Some(folder) = target.parent()
            && folder != self.config
        {
            drafts::sweep(folder, Folder::Shared);
        }
    }
}
