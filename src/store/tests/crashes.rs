//! What a run that was cut short leaves behind.

use std::cell::Cell;
use std::io::Write;

use super::*;
use crate::record::Dated;

/// Saves the game that began with id 1.
fn save(store: &Store, id: u64, moves: &str) {
    store.save(&Saved::TicTacToe(Record { origin: GameId(1), ..record(id, moves) })).unwrap();
}

/// The ids on offer, which must be the ones that still have a file after tidying.
fn on_offer(store: &Store) -> Vec<u64> {
    let offered = ids(&store.unfinished().value);
    store.tidy();
    assert_eq!(ids(&store.saved_games().value), offered);
    offered
}

fn ids(games: &[Dated<Saved>]) -> Vec<u64> {
    games.iter().map(|game| game.item.id().0).collect()
}

#[test]
fn a_finished_game_is_not_unfinished_too_until_it_is_undone() {
    let (_home, store) = store();
    save(&store, 1, "0142");
    store.record(&won(1)).unwrap();
    assert!(on_offer(&store).is_empty());
    save(&store, 1, "0142");
    assert_eq!(on_offer(&store), [1]);
    save(&store, 2, "0142");
    assert_eq!(on_offer(&store), [2]);
}

#[test]
fn a_result_replaces_the_way_to_it_but_not_another_windows_way() {
    let (_home, store) = store();
    save(&store, 2, "01");
    save(&store, 3, "0186");
    store.record(&won(1)).unwrap();
    assert_eq!(on_offer(&store), [3]);
}

#[test]
fn a_clock_set_back_costs_no_game() {
    let (_home, store) = store();
    let undone = |id| Record { origin: GameId(1), helped: true, ..record(id, "0142") };
    let old = format::unfinished_line(&Saved::TicTacToe(undone(1)), u64::MAX);
    write(&store.data.join("history/000001.jsonl"), format::finished_line(&won(1), u64::MAX - 1));
    write(&store.unfinished_folder().join("0000000000000001.json"), old);
    store.save(&Saved::TicTacToe(undone(2))).unwrap();
    assert_eq!(on_offer(&store), [2, 1]);
}

#[test]
fn a_game_saved_again_meanwhile_is_not_removed() {
    let (_home, store) = store();
    save(&store, 1, "0142");
    let read = store.saved_games().value;
    save(&store, 1, "0142");
    store.discard_unchanged(&read[0]);
    assert!(store.is_saved(GameId(1)));
}

#[test]
fn only_the_list_of_games_looks_further_back_than_a_volume() {
    for (later_games, offered) in [(LINES_PER_VOLUME - 1, 0), (LINES_PER_VOLUME, 1)] {
        let (_home, store) = store();
        save(&store, 1, "0142");
        store.record(&won(1)).unwrap();
        let later = format::finished_line(&lost(2), 0).repeat(later_games);
        write(&store.data.join("history/000002.jsonl"), later);
        assert_eq!(store.unfinished().value.len(), offered);
        assert!(store.games(&|| false).unwrap().value.iter().all(|game| game.item.is_over()));
        assert!(!store.is_saved(GameId(1)));
    }
}

#[test]
fn a_cancelled_read_stops_at_the_next_volume() {
    let (_home, store) = store();
    for volume in 1..=5 {
        let line = format::finished_line(&won(volume), 0);
        write(&store.data.join(format!("history/{volume:06}.jsonl")), line);
    }
    let asked = Cell::new(0);
    let is_cancelled = || {
        asked.set(asked.get() + 1);
        asked.get() > 1
    };
    assert_eq!(store.games(&is_cancelled), None);
    assert_eq!(asked.get(), 2);
}

/// Makes a draft, which stays locked for as long as its file is kept open.
fn open_draft(folder: &Path, text: &str) -> (fs::File, PathBuf) {
    fs::create_dir_all(folder).unwrap();
    let (mut file, path) = drafts::create(folder).unwrap().keep().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    (file, path)
}

/// Makes a draft whose writer has gone.
fn closed_draft(folder: &Path, text: &str) -> PathBuf {
    let (_, path) = open_draft(folder, text);
    path
}

/// Makes a file that has never been locked.
fn plain_file(folder: &Path, name: &str) -> PathBuf {
    let path = folder.join(name);
    write(&path, "{");
    path
}

fn make_old(path: &Path) {
    fs::File::options().write(true).open(path).unwrap().set_modified(UNIX_EPOCH).unwrap();
}

#[test]
fn only_drafts_that_nobody_is_writing_are_cleared() {
    let (_home, store) = store();
    for folder in [&store.config, &store.data, &store.unfinished_folder(), &store.history_folder()]
    {
        let (_writer, live) = open_draft(folder, "{");
        let dead = closed_draft(folder, "{");
        let new_and_empty = closed_draft(folder, "");
        let old_and_empty = closed_draft(folder, "");
        let new = plain_file(folder, ".tmpAb3dE1");
        let old = plain_file(folder, ".tmpAb3dE2");
        let users = plain_file(folder, ".tmp-notes");
        for path in [&live, &old_and_empty, &old, &users] {
            make_old(path);
        }
        store.tidy();
        for kept in [live, new_and_empty, new, users] {
            assert!(kept.exists(), "{kept:?}");
        }
        for cleared in [dead, old_and_empty, old] {
            assert!(!cleared.exists(), "{cleared:?}");
        }
    }
}

#[cfg(unix)]
#[test]
fn beside_a_linked_config_other_programs_files_are_left() {
    let (home, store) = store();
    let dotfiles = home.path().join("dotfiles");
    let ours = closed_draft(&dotfiles, "level");
    let theirs = dotfiles.join(".tmpAb3dE1");
    write(&theirs, "");
    make_old(&theirs);
    fs::create_dir(&store.config).unwrap();
    std::os::unix::fs::symlink(dotfiles.join("sanmoku.toml"), store.config_file()).unwrap();
    store.tidy();
    assert!(!ours.exists());
    assert!(theirs.exists());
}
