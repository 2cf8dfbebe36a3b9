//! Reading within a limit, and writing so that a crash leaves the old file or the new one.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::{Problem, Warning, drafts};

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// The bytes of a file, or `None` if there is no such file.
pub fn read(path: &Path, limit_kib: u64) -> Result<Option<Vec<u8>>, Warning> {
    let mut bytes = Vec::new();
    let limit = limit_kib * 1024;
    // Opening a named pipe would block for ever.
    let opened = fs::metadata(path).and_then(|found| {
        if found.is_file() { File::open(path) } else { Err(ErrorKind::InvalidInput.into()) }
    });
    match opened.and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > limit => Err(Problem::TooLarge { limit_kib }.in_file(path)),
        Ok(_) => Ok(Some(bytes)),
        Err(error) => absent_or_warning(&error, path).map(|()| None),
    }
}

/// The files in a folder that have this extension, in order of name.
pub fn list(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Warning> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) => return absent_or_warning(&error, folder).map(|()| Vec::new()),
    };
    // Hidden files are left by editors and operating systems, such as `._night.toml`.
    let visible =
        entries.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    Ok(paths)
}

fn absent_or_warning(error: &io::Error, path: &Path) -> Result<(), Warning> {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(()),
        kind => Err(Problem::CannotRead(kind.to_string()).in_file(path)),
    }
}

/// The worst failure that a write must survive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Survives {
    /// The end of the process, however abrupt. This does not wait for the disk.
    Kill,
    PowerCut,
}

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
    draft.persist(&path)?;
    Ok(())
}

/// Where a path leads if it is a symbolic link, whether or not anything is there yet.
pub fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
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
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        Err(_) => {}
    }
    // Any folder on the way may be a link to one that is missing too.
    let folder = link_target(folder)?;
    folder.parent().map_or(Ok(()), create_folder)?;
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
        Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
        _ => Ok(file),
    }
}
