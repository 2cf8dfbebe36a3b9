//! What each version of the stored format holds, and that its samples still open.

use super::*;
use crate::boards::Outcome;
use crate::boards::grid::Rule;
use crate::interchange::{self, Assumed, ScoreSheet};
use crate::record::{
    Ask, EarlyEnd, Link, Request, Requests, Route, Score, Series, Swap2, TimeControl,
};
use crate::settings::GameKind;

/// The line that a game is stored as, which must be read back as the same game.
fn checked_line(record: Record) -> String {
    if let Some(summary) = record.summary().filter(|_| !record.can_be_continued()) {
        let game = Finished::TicTacToe(summary);
        let line = format::finished_line(&game, 0);
        assert_eq!(format::read_finished(line.as_bytes()).unwrap().item, game);
        line
    } else {
        let game = Saved::TicTacToe(record);
        let line = format::unfinished_line(&game, 0);
        assert_eq!(format::read_unfinished(line.as_bytes()).unwrap().item, game);
        line
    }
}

#[test]
fn only_a_game_that_version_1_would_misread_is_written_as_version_2() {
    let on = |rule| Record {
        game: Game::replay(Rules::GOMOKU.under(rule).unwrap(), "h8 a1 i8").unwrap(),
        ..record(1, "")
    };
    let route = Route::Guest("[::1]:7/0000-0000-0000-0000-1234".parse().unwrap());
    let link = Link { number: 2, revision: 3, ..Link::new(route, 1) };
    let plain = || on(Rule::Freestyle);
    for (record, version) in [
        (plain(), 1),
        (on(Rule::Renju), 2),
        (Record { sides: Sides::with_friend(Player::O), ..plain() }, 2),
        (Record { sides: Sides::with_friend(Player::X), link: Some(link.into()), ..plain() }, 2),
        (Record { swap2: Some(Swap2::CounterOffer), ..plain() }, 2),
        (Record { clock: Some(TimeControl::new(5, 3).into()), ..plain() }, 2),
        (Record { ending: Some(EarlyEnd::OutOfTime(Player::O)), ..plain() }, 2),
    ] {
        let line = checked_line(record);
        assert!(line.starts_with(&format!("{{\"version\":{version},")), "{line}");
    }
}

#[test]
fn a_score_a_request_or_an_unheard_result_takes_version_3() {
    let route = Route::Guest("[::1]:7/0000-0000-0000-0000-1234".parse().unwrap());
    let link = Link::new(route, 1);
    let score = Score::default().after(Sides::TWO_PEOPLE, Outcome::Drawn);
    let mut requests = Requests::default();
    requests.make(Request { ask: Ask::Undo, id: u64::MAX, ply: 1 });
    let linked = |moves, link: Link| Record {
        sides: Sides::with_friend(Player::X),
        link: Some(link.into()),
        ..record(1, moves)
    };
    let series = Some(Series { score, first_to: Some(3) });
    for record in [
        linked("4", Link { score, ..link.clone() }),
        linked("4", Link { requests, ..link.clone() }),
        linked("03142", link),
        Record { sides: Sides::TWO_PEOPLE, series, ..record(1, "03142") },
    ] {
        let line = checked_line(record);
        assert!(line.starts_with("{\"version\":3,"), "{line}");
    }
}

#[test]
fn the_samples_of_version_2_open() {
    let history = include_str!("../../../tests/samples/version-2/history/000001.jsonl");
    let Finished::TicTacToe(game) = format::read_finished(history.as_bytes()).unwrap().item else {
        panic!()
    };
    assert_eq!(game.record.game.rules().rule(), Rule::Renju);
    assert_eq!(game.record.ending, Some(EarlyEnd::Resigned(Player::X)));

    let saved = include_str!("../../../tests/samples/version-2/unfinished/00000000000000a2.json");
    let Saved::TicTacToe(record) = format::read_unfinished(saved.as_bytes()).unwrap().item else {
        panic!()
    };
    assert_eq!(record.swap2, Some(Swap2::Settled { stones: 3, is_swapped: false }));
    assert_eq!(record.clock.unwrap().left[Player::O].as_millis(), 291_500);
}

#[test]
fn the_samples_of_version_3_open() {
    let open = |line: &str| {
        let game = format::read_unfinished(line.as_bytes()).unwrap();
        assert_eq!(format::unfinished_line(&game.item, game.time), line);
        let Saved::TicTacToe(record) = game.item else { panic!() };
        record
    };
    let unheard =
        open(include_str!("../../../tests/samples/version-3/unfinished/1c8b09f3278732af.json"));
    assert_eq!(unheard.outcome(), Some(Outcome::Won(Player::X)));
    assert!(!unheard.link.unwrap().is_result_heard);

    let asked =
        open(include_str!("../../../tests/samples/version-3/unfinished/e75c5b19a77cc004.json"));
    let link = asked.link.unwrap();
    assert_eq!(link.score.wins(asked.sides, Player::O), 1);
    assert!(link.requests.is_open(Ask::Undo));

    let in_match =
        open(include_str!("../../../tests/samples/version-3/unfinished/44239b64f2544be8.json"));
    assert_eq!(in_match.series.unwrap().first_to, Some(2));
}

#[test]
fn a_card_game_of_version_2_opens_with_its_people_variants_and_history() {
    let saved = include_str!("../../../tests/samples/version-2/unfinished/a7679a3a392712ba.json");
    let game = format::read_unfinished(saved.as_bytes()).unwrap();
    let Saved::Crown(record) = &game.item else { panic!() };
    let setup = record.game.setup();
    assert!(setup.no_rares);
    assert!(setup.chosen_hands);
    assert_eq!(setup.set.to_string(), "library,bank");
    assert!(record.history.is_some());
    assert_eq!(record.company.people, 2);
    assert_eq!(format::unfinished_line(&game.item, game.time), saved);
}

#[test]
fn the_menu_remembers_a_rule() {
    let (_home, store) = store();
    let renju = GameKind::Board(Rules::GOMOKU.under(Rule::Renju).unwrap());
    store.remember_game(renju);
    assert_eq!(store.last_chosen(), Some(renju));
}

#[test]
fn an_exported_game_can_be_read_again() {
    let (_home, store) = store();
    let sheet = ScoreSheet::of_own_game(&record(1, "408"), Some(1_000_036_800_000));
    let bytes = fs::read(store.export(&sheet).unwrap()).unwrap();
    let read_again = interchange::read(&bytes, 1, Assumed::default()).unwrap();
    assert_eq!(read_again.main_line().game, sheet.main_line().game);
    assert!(read_again.root().text("DT").starts_with("2001-09-"));
}
