//! The temporary files that a write goes through, and the clearing of those that a crash left.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".sanmoku-draft-";
/// The `tempfile` crate's own prefix, under which version 0.1.0 may have left unlocked drafts.
const COMMON_PREFIX: &str = ".tmp";
const RANDOM_LETTERS: usize = 6;
/// Where no lock tells whether a draft is in use, one of this age is not.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// Makes an empty draft. It stays locked for as long as it is open, which ends with the process.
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
    /// Only this program writes there.
    Own,
    /// Other programs may have temporary files there.
    Shared,
}

/// Whether a draft's writer holds a lock on it while it is in use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Writer {
    Locks,
    DoesNotLock,
}

/// Removes the drafts that nobody is writing.
pub fn sweep(path: &Path, folder: Folder) {
    let Ok(entries) = fs::read_dir(path) else { return };
    for entry in entries.flatten() {
        if let Some(name) = entry.file_name().to_str()
            && let Some(writer) = writer_of(name, folder)
            && is_abandoned(&entry.path(), writer).unwrap_or(false)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// What a file's name tells of its writer, or `None` if it is not one of our drafts.
fn writer_of(name: &str, folder: Folder) -> Option<Writer> {
    if is_draft_name(name, PREFIX) {
        Some(Writer::Locks)
    } else if folder == Folder::Own && is_draft_name(name, COMMON_PREFIX) {
        Some(Writer::DoesNotLock)
    } else {
        None
    }
}

fn is_draft_name(name: &str, prefix: &str) -> bool {
    let Some(letters) = name.strip_prefix(prefix) else { return false };
    letters.len() == RANDOM_LETTERS && letters.chars().all(|letter| letter.is_ascii_alphanumeric())
}

fn is_abandoned(path: &Path, writer: Writer) -> io::Result<bool> {
    let metadata = fs::symlink_metadata(path)?;
    if !metadata.is_file() {
        return Ok(false);
    }
    let is_old = metadata.modified()?.elapsed().is_ok_and(|age| age > ABANDONED_AFTER);
    // An empty draft may be so new that its writer has yet to lock it.
    let was_locked = writer == Writer::Locks && metadata.len() > 0;
    match File::open(path)?.try_lock() {
        Ok(()) => Ok(was_locked || is_old),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(_)) => Ok(is_old),
    }
}
