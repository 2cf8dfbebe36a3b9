//! Reading within a limit, and writing so that a crash leaves the old file or the new one.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::{NamedTempFile, PersistError};

use super::{Problem, Warning, drafts};

/// The most symbolic links in a row that are followed, which is as many as Linux follows.
const MOST_LINKS: usize = 40;
const PATIENCE_WITH_READERS: Duration = Duration::from_secs(2);
const PAUSE_FOR_READERS: Duration = Duration::from_millis(5);

/// The bytes of a file, or `None` if there is no such file.
pub fn read(path: &Path, limit_kib: u64) -> Result<Option<Vec<u8>>, Warning> {
    let limit = limit_kib * 1024;
    // One byte more than the limit shows that the file is too large.
    match read_at_most(path, limit + 1) {
        Ok(bytes) if bytes.len() as u64 > limit => {
            Err(Problem::TooLarge { limit_kib }.in_file(path))
        }
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if means_absent(&error) => Ok(None),
        Err(error) => Err(cannot_read(&error, path)),
    }
}

fn read_at_most(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    // Opening a named pipe would block for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(ErrorKind::InvalidInput.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The files in a folder that have this extension, in order of name.
pub fn list(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Warning> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) if means_absent(&error) => return Ok(Vec::new()),
        Err(error) => return Err(cannot_read(&error, folder)),
    };
    let mut paths = Vec::new();
    for entry in entries.flatten() {
        // Hidden files are left by editors and operating systems, such as `._night.toml`.
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        let path = entry.path();
        if !is_hidden && path.extension().is_some_and(|found| found == extension) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

fn means_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn cannot_read(error: &io::Error, path: &Path) -> Warning {
    Problem::CannotRead(error.kind().to_string()).in_file(path)
}

/// The worst failure that a write must survive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Survives {
    /// The end of the process, however abrupt. This does not wait for the disk.
    Kill,
    /// A loss of power. This waits until the bytes are on the disk.
    PowerCut,
}

/// Writes the bytes to a draft, and then renames the draft to `path`.
pub fn replace(path: &Path, bytes: &[u8], survives: Survives) -> io::Result<()> {
    // Renaming over a symbolic link would replace the link, and people link their dotfiles.
    let path = link_target(path)?;
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    create_folder(folder)?;
    let mut draft = drafts::create(folder)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() || !old.is_file() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    if survives == Survives::PowerCut {
        draft.as_file().sync_all()?;
    }
    rename(draft, &path)
}

/// Windows refuses to replace a file that anyone has open, be it a reader here or a virus scanner.
/// Those soon let go, so it is asked again.
fn rename(mut draft: NamedTempFile, path: &Path) -> io::Result<()> {
    let start = Instant::now();
    loop {
        let Err(PersistError { error, file }) = draft.persist(path) else { return Ok(()) };
        let may_be_open = cfg!(windows) && error.kind() == ErrorKind::PermissionDenied;
        if !may_be_open || start.elapsed() > PATIENCE_WITH_READERS {
            return Err(error);
        }
        draft = file;
        thread::sleep(PAUSE_FOR_READERS);
    }
}

/// Where a path leads if it is a symbolic link, whether or not anything is there yet.
pub fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(ErrorKind::InvalidInput.into())
}

/// Creates whatever is missing of a folder, for its owner alone, as the XDG specification asks.
fn create_folder(folder: &Path) -> io::Result<()> {
    match fs::metadata(folder) {
        Ok(found) if found.is_dir() => return Ok(()),
        Ok(_) => return Err(ErrorKind::NotADirectory.into()),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    // Any folder on the way may be a link to one that is missing too.
    let folder = link_target(folder)?;
    if let Some(parent) = folder.parent() {
        create_folder(parent)?;
    }
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Keeps other instances from writing in `folder` until the result is dropped.
///
/// The lock is on a file of its own, because a renamed file would leave its lock behind.
pub fn lock(folder: &Path) -> io::Result<File> {
    create_folder(folder)?;
    let file = File::options().create(true).append(true).read(true).open(folder.join(".lock"))?;
    match file.lock() {
        Ok(()) => Ok(file),
        // A file system without locks must still be written to.
        Err(error) if error.kind() == ErrorKind::Unsupported => Ok(file),
        Err(error) => Err(error),
    }
}
