//! Tells which saved games are only left over from an interrupted change.
//!
//! Finishing a game and continuing one each write a new file and then remove an old one, and a
//! crash can come between. The old file is known by what replaced it, and in doubt it is kept.

use std::collections::HashMap;

use crate::record::{BoardSummary, CrownRecord, Dated, Finished, GameId, Record, Saved};

/// The saved games, told apart. Each list keeps the order in which they were given.
#[derive(Default)]
pub struct Sorted {
    pub unfinished: Vec<Dated<Saved>>,
    pub leftovers: Vec<Dated<Saved>>,
}

pub fn sort_out(games: Vec<Dated<Saved>>, results: &[Dated<Finished>], now: u64) -> Sorted {
    let is_left_over = find_leftovers(&games, results, now);
    let mut sorted = Sorted::default();
    for (index, game) in games.into_iter().enumerate() {
        if is_left_over[index] {
            sorted.leftovers.push(game);
        } else {
            sorted.unfinished.push(game);
        }
    }
    sorted
}

/// Says of each game whether something has replaced it. Only something later can: a game that was
/// saved after its result has been undone.
fn find_leftovers(games: &[Dated<Saved>], results: &[Dated<Finished>], now: u64) -> Vec<bool> {
    let mut by_origin = HashMap::<GameId, Vec<usize>>::new();
    for (index, game) in games.iter().enumerate() {
        by_origin.entry(game.item.origin()).or_default().push(index);
    }
    let with_origin = |origin| by_origin.get(&origin).into_iter().flatten().copied();

    let mut is_left_over = vec![false; games.len()];
    for result in results {
        for index in with_origin(result.item.origin()) {
            let game = &games[index];
            if game.time < result.time && led_to(&game.item, &result.item) {
                is_left_over[index] = true;
            }
        }
    }
    // If the clock has been set back, the file that looks later may be the one on its way out.
    for later in games.iter().filter(|game| game.time <= now) {
        for index in with_origin(later.item.origin()) {
            let game = &games[index];
            if game.time < later.time && differ_only_in_id(&game.item, &later.item) {
                is_left_over[index] = true;
            }
        }
    }
    is_left_over
}

/// The same origin is not enough, since two windows can take one game in different directions.
fn led_to(game: &Saved, result: &Finished) -> bool {
    match (game, result) {
        // This one was saved with its result, for the sake of what follows that.
        _ if game.is_over() => false,
        (Saved::TicTacToe(saved), Finished::TicTacToe(BoardSummary { record, .. })) => {
            // Undo marks a game as helped for good, which holds whatever the clock says.
            let was_undone = saved.helped && !record.helped;
            let is_on_the_way = record.game.moves().starts_with(saved.game.moves());
            !was_undone && (saved.id == record.id || is_on_the_way)
        }
        (Saved::Crown(saved), Finished::Crown(summary)) => saved.id == summary.id,
        _ => false,
    }
}

fn differ_only_in_id(game: &Saved, other: &Saved) -> bool {
    let id = other.id();
    let with_same_id = match game.clone() {
        Saved::TicTacToe(record) => Saved::TicTacToe(Record { id, ..record }),
        Saved::Crown(record) => Saved::Crown(Box::new(CrownRecord { id, ..*record })),
    };
    with_same_id == *other
}
