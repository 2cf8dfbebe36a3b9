//! What is saved, and how it is taken up again.

use super::*;
use crate::boards::Game;
use crate::record::{Dated, Finished, Record};
use crate::settings::Setting;

fn stored(moves: &str) -> Record {
    Record {
        game: Game::replay(Rules::CLASSIC, moves).unwrap(),
        ..Record::new(GameId(99), Rules::CLASSIC, game().board().record.sides, 0)
    }
}

fn list(app: &mut Driver, record: Record) -> &mut Driver {
    let Some(&StoreRequest::Games(ticket)) = app.requests.last() else { panic!("not asked") };
    let games = vec![Dated { time: 0, item: Saved::TicTacToe(record) }];
    app.act(Action::Reply(ticket, Reply::Games { games, now: 0 }))
}

#[test]
fn every_move_is_saved_and_the_last_one_recorded() {
    let mut app = game();
    let stored = |request: &StoreRequest| match request {
        StoreRequest::Save(Saved::TicTacToe(record)) => record.game.to_string(),
        StoreRequest::Record(Finished::TicTacToe(game)) => format!("{} done", game.record.game),
        StoreRequest::Discard(_) => "removed".to_owned(),
        other => panic!("{other:?}"),
    };
    let requests: Vec<String> = app.press("048").requests.iter().map(stored).collect();
    assert_eq!(requests, ["0", "0 1", "0 1 4", "0 1 4 2", "0 1 4 2 8 done", "removed"]);
}

#[test]
fn a_new_game_keeps_the_unfinished_one_and_says_so() {
    let mut app = game();
    let id = app.press("4").board().record.id;
    assert_eq!(app.press("n").message, Some(Message::GameKept));
    assert!(!app.requests.contains(&StoreRequest::Discard(id)));
}

#[test]
fn a_game_is_not_said_to_be_kept_only_while_games_cannot_be_saved() {
    use crate::store::{Problem, Warning};
    let warned = |problem| Action::Warned(vec![Warning { path: "a".into(), line: None, problem }]);
    let mut app = game();
    for (action, message) in [
        (warned(Problem::CannotSaveSettings(String::new())), Some(Message::GameKept)),
        (warned(Problem::CannotSave(String::new())), None),
        (Action::SavingAgain, Some(Message::GameKept)),
    ] {
        assert_eq!(app.act(action).press("4n").message, message);
    }
}

#[test]
fn a_resumed_game_goes_on_with_the_machines_move() {
    let mut app =
        Driver::new(Launch { game: GameToStart::Resume(Saved::TicTacToe(stored("4"))), ..naive() });
    assert_eq!(app.wait().moves(), "40");
    assert_eq!(app.board().record.origin, GameId(99));
    assert!(
        app.requests
            .contains(&StoreRequest::Supersede { old: GameId(99), new: app.board().record.id })
    );
}

#[test]
fn the_menu_continues_or_deletes_an_unfinished_game() {
    let mut app = game();
    list(app.press("⎋⇥⇥⇥"), stored("40"));
    assert_eq!(app.hold("x").message, Some(Message::AgainToDelete));
    assert_eq!(app.press("x").requests.last(), Some(&StoreRequest::Discard(GameId(99))));
    list(app.press("⎋⎋⇥⇥⇥"), stored("40"));
    assert_eq!(app.press("⏎").moves(), "40");
    assert!(app.overlays.is_empty());
}

#[test]
fn a_retry_from_the_history_is_a_new_helped_game() {
    let mut app = game();
    list(app.press("⎋⇥⇥⇥"), stored("803162")).press("⏎⏎");
    assert!(app.board().record.helped && app.board().record.id != GameId(99));
    assert_eq!(app.board().turn, Turn::Keyboard(Player::X));
}

#[test]
fn only_lasting_settings_are_remembered() {
    let mut app = game();
    app.press("⎋→↓→↓→⏎⎋⇤↓→↓→↓→↑↑↑→↑→↑↑↑→↓→↓→");
    let setting = |request: &StoreRequest| {
        if let StoreRequest::Remember(setting, _) = request { Some(*setting) } else { None }
    };
    let in_menu = Setting::ALL
        .iter()
        .copied()
        .filter(|setting| !matches!(setting, Setting::Ascii | Setting::LargeLevel(_)));
    assert_eq!(Vec::from_iter(app.requests.iter().filter_map(setting)), Vec::from_iter(in_menu));
}
