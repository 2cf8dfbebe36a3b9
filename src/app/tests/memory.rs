use super::*;
use crate::record::{Dated, Finished, Record};
use crate::settings::Setting;
use crate::tictactoe::Game;

fn stored(moves: &str) -> Record {
    Record {
        game: Game::replay(Rules::CLASSIC, moves).unwrap(),
        ..Record::new(GameId(99), Rules::CLASSIC, game().play.record.seats, 0)
    }
}

fn list(app: &mut Driver, kind: ShelfKind, record: Record) -> &mut Driver {
    assert_eq!(app.errands.last(), Some(&Errand::List(kind)));
    app.act(Action::Listed {
        kind,
        games: vec![Dated { time: 0, item: Saved::TicTacToe(record) }],
        now: 0,
    })
}

#[test]
fn every_move_is_saved_and_the_last_one_recorded() {
    let mut app = game();
    let stored = |errand: &Errand| match errand {
        Errand::Save(Saved::TicTacToe(record)) => record.game.to_string(),
        Errand::Record(Finished::TicTacToe(game)) => format!("{} done", game.record.game),
        other => panic!("{other:?}"),
    };
    let errands: Vec<String> = app.press("048").errands.iter().map(stored).collect();
    assert_eq!(errands, ["0", "0 1", "0 1 4", "0 1 4 2", "0 1 4 2 8 done"]);
}

#[test]
fn a_new_game_keeps_the_unfinished_one_and_says_so() {
    let mut app = game();
    let id = app.press("4").play.record.id;
    assert_eq!(app.press("n").notice, Some(Notice::GameKept));
    assert!(!app.errands.contains(&Errand::Discard(id)));
}

#[test]
fn a_resumed_game_goes_on_with_the_machines_move() {
    let mut app =
        Driver::new(Launch { opening: Opening::Resume(Saved::TicTacToe(stored("4"))), ..naive() });
    assert_eq!((&*app.wait().moves(), app.play.record.origin), ("40", GameId(99)));
    assert!(app.errands.contains(&Errand::Supersede { old: GameId(99), new: app.play.record.id }));
}

#[test]
fn the_menu_continues_or_deletes_an_unfinished_game() {
    let mut app = game();
    list(app.press("⎋↓↓↓↓↓⏎"), ShelfKind::Unfinished, stored("40"));
    assert_eq!(app.press("x").errands.last(), Some(&Errand::Discard(GameId(99))));
    list(app.press("⎋⏎"), ShelfKind::Unfinished, stored("40"));
    assert_eq!(app.press("⏎").moves(), "40");
    assert_eq!(app.screen(), None);
}

#[test]
fn a_retry_from_the_history_is_a_new_helped_game() {
    let mut app = game();
    list(app.press("⎋↓↓↓↓↓↓⏎"), ShelfKind::History, stored("803162")).press("⏎⏎");
    assert!(app.play.record.helped && app.play.record.id != GameId(99));
    assert_eq!(app.play.turn(), Some(Who::User));
}

#[test]
fn only_lasting_settings_are_remembered() {
    let mut app = game();
    app.press("⎋→↓→↓→↓↓↓↓↓↓↓→↓→↓→↓→↓→");
    let setting = |errand: &Errand| {
        if let Errand::Remember(setting, _) = errand { Some(*setting) } else { None }
    };
    assert_eq!(app.errands.iter().filter_map(setting).collect::<Vec<_>>(), Setting::ALL);
}
