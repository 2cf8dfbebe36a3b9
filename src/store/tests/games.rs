//! Saving unfinished games, and adding to the history.

use super::*;
use crate::record::{Statistics, Streak};

#[test]
fn unfinished_games_are_kept_apart_and_a_bad_file_costs_only_itself() {
    let (_home, store) = store();
    for game in [record(1, "4"), record(2, "0"), record(1, "4 0"), record(3, "8")] {
        store.save(&Saved::TicTacToe(game)).unwrap();
    }
    store.discard(GameId(3));
    let illegal =
        format::unfinished_line(&Saved::TicTacToe(record(4, "4 0")), 0).replace("4 0", "4 4");
    write(&store.data.join("unfinished/0000000000000004.json"), illegal);
    let loaded = store.unfinished();
    let mut games: Vec<_> = loaded.value.into_iter().map(|game| game.item).collect();
    games.sort_by_key(Saved::id);
    assert_eq!(games, [record(1, "4 0"), record(2, "0")].map(Saved::TicTacToe));
    assert_eq!(loaded.warnings[0].problem, Problem::Damaged);
}

#[test]
fn a_game_finished_twice_counts_once_with_its_last_result() {
    let (_home, store) = store();
    for game in [won(1), won(2), lost(3), lost(4), won(4)] {
        store.record(&game).unwrap();
    }
    let history = store.history().value;
    let statistics = Statistics::of(&history);
    assert_eq!(statistics.total.games, 4);
    assert_eq!(statistics.total.won, 3);
    assert_eq!(statistics.total.lost, 1);
    assert_eq!(statistics.winning_streak, Streak { current: 1, best: 2 });
}

#[test]
fn a_damaged_newer_or_full_volume_is_left_as_it_is() {
    let good = format::finished_line(&won(1), 0);
    for (text, problem) in [
        (format!("{good}{{\"version\":1,\"id"), Some(Problem::Damaged)),
        (format!("{{\"version\":99}}\n{good}"), Some(Problem::Newer)),
        (good.repeat(LINES_PER_VOLUME), None),
    ] {
        let (_home, store) = store();
        let path = store.data.join("history/000001.jsonl");
        write(&path, &text);
        store.record(&lost(2)).unwrap();
        let history = store.history();
        let games: Vec<Finished> = history.value.into_iter().map(|game| game.item).collect();
        assert_eq!(games, [won(1), lost(2)]);
        let first_problem = history.warnings.first().map(|warning| warning.problem.clone());
        assert_eq!(first_problem, problem);
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn writers_side_by_side_lose_nothing() {
    let (_home, store) = store();
    let record_ten_from = |first_id| {
        for id in first_id..first_id + 10 {
            store.record(&won(id)).unwrap();
        }
    };
    std::thread::scope(|scope| {
        for first_id in [0, 10, 20, 30] {
            scope.spawn(move || record_ten_from(first_id));
        }
    });
    assert_eq!(store.history().value.len(), 40);
}
