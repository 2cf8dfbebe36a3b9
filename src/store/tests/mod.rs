//! Tests of the store on a real disk, and what they share.

mod crashes;
mod games;
mod learning;
mod settings;
mod versions;
mod writing;

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::volumes::LINES_PER_VOLUME;
use super::*;
use crate::boards::{Game, Level, Player, Rules};
use crate::record::{Finished, GameId, Record, Saved, Sides};
use crate::settings::{Setting, Settings};

/// A store in a new folder, which is removed when the `TempDir` is dropped.
fn store() -> (TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::within(home.path());
    (home, store)
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// A classic game in which the user has X against the hard level.
fn record(id: u64, moves: &str) -> Record {
    let sides = Sides::against_machine(Level::Hard, Player::X);
    Record {
        game: Game::replay(Rules::CLASSIC, moves).unwrap(),
        ..Record::new(GameId(id), Rules::CLASSIC, sides, u64::MAX)
    }
}

fn won(id: u64) -> Finished {
    Finished::TicTacToe(record(id, "01428").summary().unwrap())
}

fn lost(id: u64) -> Finished {
    Finished::TicTacToe(record(id, "803162").summary().unwrap())
}
