//! Tells which saved games are only left over from an interrupted change.
//!
//! Finishing a game and continuing one each write a new file and then remove an old one, and a
//! crash can come between. The old file is known by what replaced it, and in doubt it is kept.

use std::collections::HashMap;

use crate::record::{BoardSummary, CrownRecord, Dated, Finished, GameId, Record, Saved};

type Games = Vec<Dated<Saved>>;

/// The games that are really unfinished, and the leftovers, each in the order given.
pub fn split(games: Games, results: &[Dated<Finished>], now: u64) -> (Games, Games) {
    let mut by_origin = HashMap::<GameId, Vec<usize>>::new();
    for (index, game) in games.iter().enumerate() {
        by_origin.entry(game.item.origin()).or_default().push(index);
    }
    // Only something later replaces a game: one saved after its result has been undone.
    let earlier = |origin, time| {
        let related = by_origin.get(&origin).into_iter().flatten();
        let games = &games;
        related.map(move |&index| (index, &games[index])).filter(move |(_, game)| game.time < time)
    };
    let mut is_left_over = vec![false; games.len()];
    for result in results {
        let [_, origin] = result.item.ids();
        for (index, game) in earlier(origin, result.time) {
            is_left_over[index] |= led_to(&game.item, &result.item);
        }
    }
    // If the clock has been set back, the file that looks later may be the one on its way out.
    for later in games.iter().filter(|game| game.time <= now) {
        for (index, game) in earlier(later.item.origin(), later.time) {
            is_left_over[index] |= with_id(&game.item, later.item.id()) == later.item;
        }
    }
    let mut is_left_over = is_left_over.into_iter();
    games.into_iter().partition(|_| is_left_over.next() == Some(false))
}

/// The same origin is not enough, since two windows can take one game in different directions.
fn led_to(game: &Saved, result: &Finished) -> bool {
    match (game, result) {
        (Saved::TicTacToe(saved), Finished::TicTacToe(BoardSummary { record, .. })) => {
            // Undo marks a game as helped for good, which holds whatever the clock says.
            let was_undone = saved.helped && !record.helped;
            !was_undone
                && (saved.id == record.id || record.game.moves().starts_with(saved.game.moves()))
        }
        (Saved::Crown(saved), Finished::Crown(summary)) => saved.id == summary.id,
        _ => false,
    }
}

fn with_id(game: &Saved, id: GameId) -> Saved {
    match game.clone() {
        Saved::TicTacToe(record) => Saved::TicTacToe(Record { id, ..record }),
        Saved::Crown(record) => Saved::Crown(CrownRecord { id, ..*record }.into()),
    }
}
