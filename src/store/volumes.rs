//! A long list, kept a line to an entry in a folder of numbered volumes.
//!
//! A volume is small enough to rewrite whole, which makes adding a line atomic. One with any line
//! that cannot be read is never written again: the next line starts a new volume.

use std::path::{Path, PathBuf};

use super::files::{self, Survives};
use super::warning::cannot_save;
use super::{Problem, Warning};

pub const LINES_PER_VOLUME: usize = 500;
/// This is far above a full volume, so that volumes joined by hand still open.
const LIMIT_KIB: u64 = 64 * 1024;
const EXTENSION: &str = "jsonl";
/// The latest lines are looked for in two volumes, since the last may have only just been begun.
const LATEST_VOLUMES: usize = 2;

pub struct Volumes<T> {
    pub folder: PathBuf,
    /// Reads the entry in one line.
    pub parse: fn(&[u8]) -> Result<T, Problem>,
}

/// What one file holds.
struct Volume<T> {
    bytes: Vec<u8>,
    entries: Vec<T>,
    /// The first thing that is wrong with the file.
    warning: Option<Warning>,
}

impl<T> Volumes<T> {
    /// Hands over every entry from the oldest on, or stops with `None` when it is cancelled.
    pub fn read(
        &self,
        is_cancelled: &dyn Fn() -> bool,
        mut take: impl FnMut(T),
    ) -> Option<Vec<Warning>> {
        let paths = match self.paths() {
            Ok(paths) => paths,
            Err(warning) => return Some(vec![warning]),
        };
        let mut warnings = Vec::new();
        for path in paths {
            if is_cancelled() {
                return None;
            }
            let volume = self.read_volume(&path);
            warnings.extend(volume.warning);
            for entry in volume.entries {
                take(entry);
            }
        }
        Some(warnings)
    }

    /// Those of the last `count` lines that are wanted and can be read, from the newest back.
    pub fn latest(&self, count: usize, is_wanted: impl Fn(&[u8]) -> bool) -> Vec<T> {
        let paths = self.paths().unwrap_or_default();
        let readable = paths.iter().rev().filter_map(|path| files::read(path, LIMIT_KIB).ok()?);
        let mut entries = Vec::new();
        let mut lines_left = count;
        for bytes in readable.take(LATEST_VOLUMES) {
            for line in bytes.trim_ascii().rsplit(is_newline).take(lines_left) {
                lines_left -= 1;
                if is_wanted(line)
                    && let Ok(entry) = (self.parse)(line)
                {
                    entries.push(entry);
                }
            }
        }
        entries
    }

    /// Adds a line, which is made while the folder is locked. On success it returns what was wrong
    /// with the last volume, if anything.
    pub fn append(&self, make_line: impl FnOnce() -> String) -> Result<Vec<Warning>, Warning> {
        let _lock = files::lock(&self.folder).map_err(cannot_save(&self.folder))?;
        let mut number = self.last_number()?;
        let Volume { mut bytes, entries, warning } = self.read_volume(&self.path_of(number));
        if warning.is_some() || entries.len() >= LINES_PER_VOLUME {
            number = number.wrapping_add(1);
            bytes.clear();
        }
        if !bytes.is_empty() && !bytes.ends_with(b"\n") {
            bytes.push(b'\n');
        }
        bytes.extend(make_line().bytes());
        files::replace(&self.path_of(number), &bytes, Survives::PowerCut)
            .map_err(cannot_save(&self.folder))?;
        Ok(warning.into_iter().collect())
    }

    /// Takes out the lines that are unwanted, and leaves every other byte as it is.
    pub fn remove(&self, is_unwanted: impl Fn(&[u8]) -> bool) -> Result<(), Warning> {
        let _lock = files::lock(&self.folder).map_err(cannot_save(&self.folder))?;
        for path in self.paths()? {
            let Ok(Some(bytes)) = files::read(&path, LIMIT_KIB) else { continue };
            let lines = bytes.split_inclusive(is_newline);
            let kept: Vec<u8> =
                lines.filter(|line| !is_unwanted(line)).flatten().copied().collect();
            if kept != bytes {
                files::replace(&path, &kept, Survives::PowerCut)
                    .map_err(cannot_save(&self.folder))?;
            }
        }
        Ok(())
    }

    fn paths(&self) -> Result<Vec<PathBuf>, Warning> {
        files::list(&self.folder, EXTENSION)
    }

    fn path_of(&self, number: u32) -> PathBuf {
        self.folder.join(format!("{number:06}.{EXTENSION}"))
    }

    /// The number of the last volume, or 1 if there is none yet.
    fn last_number(&self) -> Result<u32, Warning> {
        let last = self.paths()?.iter().filter_map(|path| number_of(path)).max();
        Ok(last.unwrap_or(1))
    }

    /// A file that does not exist is read as an empty volume.
    fn read_volume(&self, path: &Path) -> Volume<T> {
        let mut volume = Volume { bytes: Vec::new(), entries: Vec::new(), warning: None };
        match files::read(path, LIMIT_KIB) {
            Ok(bytes) => volume.bytes = bytes.unwrap_or_default(),
            Err(warning) => volume.warning = Some(warning),
        }
        for (index, line) in volume.bytes.split(is_newline).enumerate() {
            if line.trim_ascii().is_empty() {
                continue;
            }
            match (self.parse)(line) {
                Ok(entry) => volume.entries.push(entry),
                Err(problem) if volume.warning.is_none() => {
                    volume.warning = Some(problem.at_line(path, index + 1));
                }
                Err(_) => {}
            }
        }
        volume
    }
}

fn number_of(path: &Path) -> Option<u32> {
    path.file_stem()?.to_str()?.parse().ok()
}

fn is_newline(byte: &u8) -> bool {
    *byte == b'\n'
}
