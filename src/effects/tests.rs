//! Requests to the store, carried out on a real disk.

use std::fs;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Barrier};

use super::Effects;
use super::worker::Worker;
use crate::app::{Action, Effect, StoreRequest, Ticket};
use crate::boards::Threads;
use crate::boards::{Game, Rules};
use crate::record::{Finished, GameId, Record, Saved, Sides};
use crate::settings::{Setting, Settings};
use crate::store::Store;

fn record(id: u64, moves: &str) -> Record {
    let record = Record::new(GameId(1), Rules::CLASSIC, Sides::TWO_PEOPLE, 0);
    Record { id: GameId(id), game: Game::replay(Rules::CLASSIC, moves).unwrap(), ..record }
}

fn save(id: u64, moves: &str) -> StoreRequest {
    StoreRequest::Save(Saved::TicTacToe(record(id, moves)))
}

fn result(id: u64) -> StoreRequest {
    let record = Record { origin: GameId(id), ..record(id, "01428") };
    StoreRequest::Record(Finished::TicTacToe(record.summary().unwrap()))
}

fn origins_in_history(home: &Path) -> Vec<u64> {
    Store::within(home).history().value.iter().map(|game| game.item.origin().0).collect()
}

fn worker(home: &Path) -> (Worker, Receiver<Action>) {
    let (sender, reports) = mpsc::channel();
    let worker = Worker::new(Some(Store::within(home)), move |action| {
        let _ = sender.send(action);
    });
    (worker, reports)
}

/// Runs `work` while a file stands where the data folder was.
fn while_games_cannot_be_saved(home: &Path, work: impl FnOnce()) {
    let data = home.join("data");
    let aside = home.join("aside");
    fs::rename(&data, &aside).unwrap();
    fs::write(&data, "").unwrap();
    work();
    fs::remove_file(&data).unwrap();
    fs::rename(aside, data).unwrap();
}

#[test]
fn each_spell_of_failure_is_reported_once_and_hides_no_other() {
    let home = tempfile::tempdir().unwrap();
    let (mut worker, reports) = worker(home.path());
    fs::write(home.path().join("config"), "").unwrap();
    for _ in 0..2 {
        worker.run(StoreRequest::Remember(Setting::Level, Settings::default()));
        worker.run(save(1, "4"));
        while_games_cannot_be_saved(home.path(), || {
            worker.run(save(1, "4 0"));
            worker.run(save(1, "4 0 8"));
        });
    }
    let name = |action| match action {
        Action::Warned(warnings) => <&str>::from(&warnings[0].problem),
        Action::SavingAgain => "saving",
        other => panic!("{other:?}"),
    };
    let names: Vec<_> = reports.try_iter().map(name).collect();
    assert_eq!(names, ["cannot-save-settings", "cannot-save", "saving", "cannot-save"]);
}

#[test]
fn a_game_continued_on_a_full_disk_keeps_its_old_file_until_something_replaces_it() {
    for next in [save(2, "0"), result(2), StoreRequest::Discard(GameId(2))] {
        let home = tempfile::tempdir().unwrap();
        let store = Store::within(home.path());
        let (mut worker, _) = worker(home.path());
        worker.run(save(1, "4"));
        // A folder in the place of the new file makes that one write fail.
        let obstacle = home.path().join("data/unfinished/0000000000000002.json");
        fs::create_dir(&obstacle).unwrap();
        worker.run(save(2, "4"));
        worker.run(StoreRequest::Supersede { old: GameId(1), new: GameId(2) });
        fs::remove_dir(obstacle).unwrap();
        assert!(store.is_saved(GameId(1)));
        worker.run(next);
        assert!(!store.is_saved(GameId(1)));
    }
}

#[test]
fn a_result_that_failed_keeps_its_file_and_is_tried_again_at_the_next_write_or_the_end() {
    for next in [Some(save(3, "0")), None] {
        let home = tempfile::tempdir().unwrap();
        let store = Store::within(home.path());
        let (mut worker, _) = worker(home.path());
        worker.run(save(1, "4"));
        let obstacle = home.path().join("data/history");
        fs::write(&obstacle, "").unwrap();
        worker.run(result(1));
        worker.run(StoreRequest::Discard(GameId(1)));
        worker.run(result(2));
        assert!(store.is_saved(GameId(1)));

        fs::remove_file(obstacle).unwrap();
        match next {
            Some(request) => worker.run(request),
            None => worker.finish(),
        }
        assert_eq!(origins_in_history(home.path()), [1, 2]);
        assert!(!store.is_saved(GameId(1)));
    }
}

#[test]
fn a_result_is_written_once_and_can_be_taken_out_again() {
    let home = tempfile::tempdir().unwrap();
    let (mut worker, _) = worker(home.path());
    for id in [1, 2, 3, 1] {
        worker.run(result(id));
    }
    worker.run(StoreRequest::Retract(GameId(2)));
    assert_eq!(origins_in_history(home.path()), [1, 3]);
}

#[test]
fn a_read_holds_up_neither_a_save_nor_the_end() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::within(home.path());
    let barrier = Arc::new(Barrier::new(2));
    let reader = Arc::clone(&barrier);
    // The reading thread is held between the two meetings.
    let mut effects = Effects::new(Some(store.clone()), Threads::ONE, move || {
        reader.wait();
        reader.wait();
    });
    let _ = effects.perform(vec![Effect::Store(StoreRequest::Games(Ticket::default()))]);
    barrier.wait();
    let _ = effects.perform(vec![Effect::Store(save(1, "4"))]);
    assert_eq!(effects.finish().warnings, []);
    assert!(store.is_saved(GameId(1)));
    barrier.wait();
}
