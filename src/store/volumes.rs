//! A list that only grows, kept a line to an entry in a folder of numbered volumes.
//!
//! A volume is small enough to rewrite whole, which makes adding a line atomic. One with any line
//! that cannot be read is never written again: the next line starts a new volume.

use std::path::{Path, PathBuf};

use super::files::{self, Survives};
use super::warning::cannot_save;
use super::{Loaded, Problem, Warning};

pub const LINES_PER_VOLUME: usize = 500;
/// Far above a full volume, so that volumes joined by hand still open.
const LIMIT_KIB: u64 = 64 * 1024;

pub struct Volumes<T> {
    pub folder: PathBuf,
    pub parse: fn(&[u8]) -> Result<T, Problem>,
}

impl<T> Volumes<T> {
    /// Hands over every entry from the oldest on, or stops with `None` when it is cancelled.
    pub fn read(
        &self,
        is_cancelled: &dyn Fn() -> bool,
        mut take: impl FnMut(T),
    ) -> Option<Vec<Warning>> {
        let mut loaded = Loaded::default();
        for path in loaded.or_warn(files::list(&self.folder, "jsonl")) {
            if is_cancelled() {
                return None;
            }
            self.read_volume(&path, &mut loaded);
            loaded.value.drain(..).for_each(&mut take);
        }
        Some(loaded.warnings)
    }

    /// Those of the last `count` lines that are wanted and can be read, from the newest back. It
    /// looks at two volumes, since the last may have only just been begun.
    pub fn latest(&self, count: usize, is_wanted: impl Fn(&[u8]) -> bool) -> Vec<T> {
        let paths = files::list(&self.folder, "jsonl").unwrap_or_default();
        let volumes = paths.iter().rev().filter_map(|path| files::read(path, LIMIT_KIB).ok()?);
        let (mut entries, mut left) = (Vec::new(), count);
        for bytes in volumes.take(2) {
            let lines = bytes.trim_ascii().rsplit(|&byte| byte == b'\n').take(left);
            let wanted = lines.inspect(|_| left -= 1).filter(|line| is_wanted(line));
            entries.extend(wanted.filter_map(|line| (self.parse)(line).ok()));
        }
        entries
    }

    /// On success it returns what was wrong with the last volume, if anything.
    pub fn append(&self, line: impl FnOnce() -> String) -> Result<Vec<Warning>, Warning> {
        let folder = &self.folder;
        let _lock = files::lock(folder).map_err(cannot_save(folder))?;
        let volume = |number: u32| folder.join(format!("{number:06}.jsonl"));
        let number_of = |path: &PathBuf| path.file_stem()?.to_str()?.parse::<u32>().ok();
        let last = files::list(folder, "jsonl")?.iter().filter_map(number_of).max().unwrap_or(1);

        let mut present = Loaded::default();
        let bytes = self.read_volume(&volume(last), &mut present);
        let has_room = present.warnings.is_empty() && present.value.len() < LINES_PER_VOLUME;
        let (number, mut bytes) =
            if has_room { (last, bytes) } else { (last.wrapping_add(1), Vec::new()) };
        if bytes.last().is_some_and(|&byte| byte != b'\n') {
            bytes.push(b'\n');
        }
        bytes.extend(line().bytes());
        files::replace(&volume(number), &bytes, Survives::PowerCut).map_err(cannot_save(folder))?;
        Ok(present.warnings)
    }

    /// Adds the volume's entries, with one warning at most, and returns its bytes.
    fn read_volume(&self, path: &Path, entries: &mut Loaded<Vec<T>>) -> Vec<u8> {
        let bytes = entries.or_warn(files::read(path, LIMIT_KIB)).unwrap_or_default();
        let lines = (1..).zip(bytes.split(|&byte| byte == b'\n'));
        let mut first_warning = None;
        for (number, line) in lines.filter(|(_, line)| !line.trim_ascii().is_empty()) {
            match (self.parse)(line) {
                Ok(entry) => entries.value.push(entry),
                Err(problem) => {
                    first_warning.get_or_insert_with(|| problem.at_line(path, number));
                }
            }
        }
        entries.warnings.extend(first_warning);
        bytes
    }
}
