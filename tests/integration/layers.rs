//! The rule that imports point down the maps in `src/lib.rs` and `src/boards/mod.rs`.
//!
//! Tests within the source may import from anywhere, and are left out.

use std::fs;
use std::path::{Path, PathBuf};

/// Only these modules may know the terminal's libraries.
const TERMINAL_MODULES: [&str; 3] = ["fullscreen", "tty", "ui"];

/// A file of the library, without its comments and its tests.
struct Source {
    path: PathBuf,
    /// The names on the way from the crate's root to this file's module.
    module: Vec<String>,
    code: String,
}

impl Source {
    fn read(path: PathBuf) -> Self {
        let within_root = path.strip_prefix(root()).unwrap().with_extension("");
        let names = within_root.iter().map(|name| name.to_str().unwrap().to_owned());
        let module = names.filter(|name| name != "mod").collect();
        Self { module, code: without_comments_and_tests(&fs::read_to_string(&path).unwrap()), path }
    }

    fn is_test(&self) -> bool {
        self.module.iter().any(|name| name.ends_with("tests") || name == "testing")
    }

    /// Each path that the code names from `crate` or `super`, as it reads from the crate's root.
    fn imports(&self) -> Vec<Vec<String>> {
        let mut imports = Vec::new();
        for path in paths_in(&self.code) {
            let mut names = path.split("::").peekable();
            let mut import = match names.next() {
                Some("crate") => Vec::new(),
                Some("super") => self.module[..self.module.len() - 1].to_vec(),
                _ => continue,
            };
            while names.next_if_eq(&"super").is_some() {
                import.pop();
            }
            import.extend(names.map(String::from));
            imports.push(import);
        }
        imports
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn without_comments_and_tests(text: &str) -> String {
    let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines: Vec<&str> =
        before_tests.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    lines.join("\n")
}

/// The paths in some code. `a::{b, c}` counts as `a::b` and `a::c`.
fn paths_in(code: &str) -> Vec<String> {
    let is_part_of_path = |character: char| character.is_alphanumeric() || "_:".contains(character);
    let mut paths = Vec::new();
    // What stood before each of the braces that are open, if that was the start of a path.
    let mut prefixes: Vec<String> = Vec::new();
    for piece in code.split_inclusive(|character| !is_part_of_path(character)) {
        let word = piece.trim_end_matches(|character| !is_part_of_path(character));
        let path = format!("{}{word}", prefixes.last().map_or("", String::as_str));
        if word.ends_with("::") && piece.ends_with('{') {
            prefixes.push(path);
        } else if !word.is_empty() {
            paths.push(path);
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
    }
    paths
}

fn sources_in(folder: &Path) -> Vec<Source> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            sources.extend(sources_in(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.push(Source::read(path));
        }
    }
    sources.retain(|source| !source.is_test());
    sources
}

/// The modules in the table of a file's documentation, from the top.
fn map_in(file: &str) -> Vec<String> {
    let text = fs::read_to_string(root().join(file)).unwrap();
    let rows = text.lines().filter_map(|line| line.strip_prefix("//! |"));
    let first_cells = rows.map(|row| row.split('|').next().unwrap());
    first_cells.filter_map(|cell| cell.split('`').nth(1)).map(String::from).collect()
}

/// Describes each import among the modules of `parent` that does not point down their map.
fn imports_pointing_up(parent: &[&str], map: &[String], sources: &[Source]) -> Vec<String> {
    let rank = |name: &String| map.iter().position(|listed| listed == name);
    let depth = parent.len();
    let mut faults = Vec::new();
    for source in sources {
        let Some(own) = source.module.get(depth) else { continue };
        if ["lib", "main", "fuzz"].contains(&own.as_str()) {
            continue;
        }
        let own_rank = rank(own).unwrap_or_else(|| panic!("{own} is not on the map"));
        for import in source.imports() {
            let is_sibling = import.len() > depth && import[..depth] == *parent;
            // A name that is on no map is one that the parent passes on, from any height.
            if is_sibling && rank(&import[depth]).is_none_or(|rank| rank < own_rank) {
                faults.push(format!("{} imports {}", source.path.display(), import.join("::")));
            }
        }
    }
    faults
}

#[test]
fn imports_point_down_the_map_of_the_crate() {
    let faults = imports_pointing_up(&[], &map_in("lib.rs"), &sources_in(&root()));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn imports_point_down_the_map_of_the_board_games() {
    let sources = sources_in(&root().join("boards"));
    let faults = imports_pointing_up(&["boards"], &map_in("boards/mod.rs"), &sources);
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The map keeps the card game from importing the board games, and this the other way round.
#[test]
fn the_board_games_do_not_import_the_card_game() {
    for source in sources_in(&root().join("boards")) {
        let imports_crown =
            source.imports().iter().any(|import| import.starts_with(&["crown".to_owned()]));
        assert!(!imports_crown, "{}", source.path.display());
    }
}

#[test]
fn only_the_terminals_modules_know_its_libraries() {
    for source in sources_in(&root()) {
        let knows_them = source.code.contains("ratatui::") || source.code.contains("crossterm::");
        let may_know_them = TERMINAL_MODULES.contains(&source.module[0].as_str());
        assert!(may_know_them || !knows_them, "{}", source.path.display());
    }
}

#[test]
fn an_import_that_points_up_is_found_however_it_is_written() {
    let map = ["high", "middle", "low"].map(String::from);
    let faults = |code: &str| {
        let module = vec!["middle".to_owned(), "file".to_owned()];
        let source = Source { path: PathBuf::new(), module, code: code.to_owned() };
        imports_pointing_up(&[], &map, &[source]).len()
    };
    assert_eq!(faults("use crate::low::{A, B};\nuse super::Sibling;"), 0);
    assert_eq!(faults("use crate::high::A;"), 1);
    assert_eq!(faults("use crate::{low, high::{self, A}};"), 2);
    assert_eq!(faults("fn f() { super::super::high::g() }"), 1);
}
