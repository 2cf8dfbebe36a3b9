//! The menu, and the pages that show what the store holds.

use super::*;
use crate::record::{GameId, Record};
use crate::store::Overview;

fn record_after(keys: &str) -> Record {
    after(naive(), keys).board().record.clone()
}

fn dated<T>(item: T) -> Dated<T> {
    Dated { time: 0, item }
}

/// The menu, with a won game, a lost one and an unfinished one read from the store.
pub fn menu_with_games(keys: &str) -> Driver {
    let won = record_after("048");
    let lost = record_after("836");
    let unfinished = Record { id: GameId(9), ..record_after("4") };
    let finished =
        [&won, &lost].map(|record| dated(Finished::TicTacToe(record.summary().unwrap())));
    let games = [unfinished, lost, won].map(|record| dated(Saved::TicTacToe(record)));

    // Going once round the pages has each ask for what it shows.
    let mut app = after(naive(), "⎋⇥⇥⇥⇥⇥⇥");
    for request in app.requests.clone() {
        let (ticket, reply) = match request {
            StoreRequest::Games(ticket) => (ticket, Reply::Games { games: games.to_vec(), now: 0 }),
            StoreRequest::Overview(ticket) => {
                let overview =
                    Overview { statistics: Statistics::of(&finished), ..Overview::default() };
                (ticket, Reply::Overview(overview.into()))
            }
            StoreRequest::Progress(ticket) => {
                (ticket, Reply::Progress(Progress::of(&[], &finished, 0).into()))
            }
            _ => continue,
        };
        app.act(Action::Reply(ticket, reply));
    }
    app.press(keys);
    app
}

#[test]
fn the_pages_of_stored_games() {
    let pages = [("learn", "⇥"), ("games", "⇥⇥⇥↓"), ("progress", "⇥⇥⇥⇥")];
    for (name, keys) in pages {
        insta::assert_snapshot!(name, shown(&menu_with_games(keys), STANDARD));
    }
}

#[test]
fn both_halves_of_a_wide_character_carry_its_style() {
    let app = after(naive(), "⎋⇤↑←");
    let (buffer, _) = render(&app, &mut look_in(Colours::None, Glyphs::UNICODE), STANDARD);
    let selected = buffer.content.iter().position(|cell| cell.symbol() == "言").unwrap();
    assert!(is_reversed(&buffer.content[selected + 1]));
}

#[test]
fn a_review_has_the_title_and_the_least_size_of_its_own_game() {
    let classic = Saved::TicTacToe(record_after("048"));
    for board in ["gomoku", "ultimate"] {
        let mut app = after(on_board(board), "⎋⇥⇥⇥");
        let Some(&StoreRequest::Games(ticket)) = app.requests.last() else {
            panic!("no list was asked for");
        };
        let games = vec![dated(classic.clone())];
        app.act(Action::Reply(ticket, Reply::Games { games, now: 0 })).press("⏎");

        let standard = shown(&app, STANDARD);
        assert!(standard.contains("Tic-tac-toe"));
        assert!(!standard.to_lowercase().contains(board));
        let smallest = shown(&app, SMALLEST);
        assert!(smallest.contains("Playing 1 lets you win by"), "{smallest}");
    }
}

#[test]
fn the_menu_says_of_a_level_only_what_is_true_on_the_board_chosen() {
    assert!(screen("⎋→↓←←", STANDARD).contains("Never loses"));
    let levels = [("⎋↑↑↑→↓↓↓↓←", "master"), ("⎋↑↑↑→↓↓↓↓", "Next: level 3")];
    for (keys, level) in levels {
        let text = screen(keys, STANDARD);
        assert!(text.contains("15x15") && text.contains(level), "{text}");
        assert!(!text.contains("Never"), "{text}");
    }
}
