//! The temporary files that a write goes through, and the clearing of those that a crash left.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".sanmoku-draft-";
/// The `tempfile` crate's own, under which version 0.1.0 may have left unlocked drafts.
const COMMON_PREFIX: &str = ".tmp";
const RANDOM_LETTERS: usize = 6;
/// Where no lock tells whether a draft is in use, one of this age is not.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// An empty draft. It stays locked for as long as it is open, which ends with the process.
pub fn create(folder: &Path) -> io::Result<NamedTempFile> {
    let draft =
        tempfile::Builder::new().prefix(PREFIX).rand_bytes(RANDOM_LETTERS).tempfile_in(folder)?;
    // On a file system without locks, `sweep` goes by age.
    let _ = draft.as_file().lock();
    Ok(draft)
}

/// Whose files a folder holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Folder {
    Own,
    /// Other programs may have temporary files there.
    Shared,
}

/// Removes the drafts that nobody is writing.
pub fn sweep(folder: &Path, kind: Folder) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_named = |prefix| {
            name.to_str().and_then(|name| name.strip_prefix(prefix)).is_some_and(|rest| {
                rest.len() == RANDOM_LETTERS && rest.chars().all(|c| c.is_ascii_alphanumeric())
            })
        };
        let was_locked = is_named(PREFIX);
        if (was_locked || kind == Folder::Own && is_named(COMMON_PREFIX))
            && is_abandoned(&entry.path(), was_locked).unwrap_or(false)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(path: &Path, was_locked: bool) -> io::Result<bool> {
    let found = fs::symlink_metadata(path)?;
    if !found.is_file() {
        return Ok(false);
    }
    let is_old = found.modified()?.elapsed().is_ok_and(|age| age > ABANDONED_AFTER);
    Ok(match File::open(path)?.try_lock() {
        Err(TryLockError::WouldBlock) => false,
        // An empty draft may be so new that its writer has yet to lock it.
        Ok(()) if was_locked && found.len() > 0 => true,
        _ => is_old,
    })
}
