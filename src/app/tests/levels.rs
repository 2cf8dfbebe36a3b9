//! The numbered levels and `auto`.

use super::*;
use crate::boards::{Ladder, Rules, Skill};
use crate::learn::Standing;
use crate::record::Finished;
use crate::settings::{LargeBoard, LevelChoice, Opener, Setting};

fn level(app: &Driver) -> Skill {
    app.board().record.sides.level().unwrap()
}

/// A game at `auto` which the machine opens, before the history has been read.
fn unplaced(rules: Rules) -> Driver {
    let mut launch = Launch { rules, opener: Opener::Machine, standing: None, ..naive() };
    launch.settings.level = LevelChoice::Auto;
    Driver::new(launch)
}

fn standing_tickets(app: &Driver) -> Vec<Ticket> {
    let tickets = app.requests.iter().filter_map(|request| match request {
        StoreRequest::Standing(ticket) => Some(*ticket),
        _ => None,
    });
    tickets.collect()
}

#[test]
fn the_machine_waits_for_its_level_to_be_known() {
    let mut earlier = Standing::default();
    earlier.add(&Finished::TicTacToe(game().press("836").results()[0].clone()));

    let mut app = unplaced(Rules::CLASSIC);
    assert_eq!(app.wait().moves(), "");
    let [ticket] = standing_tickets(&app)[..] else { panic!() };
    app.act(Action::Reply(ticket, Reply::Standing(earlier.into())));
    assert_eq!(level(&app), Level::Naive.into());
    assert_eq!(app.wait().moves(), "0");
}

#[test]
fn the_plain_game_reads_no_history_and_a_rated_one_reads_it_once() {
    let mut app = Driver::new(Launch { standing: None, ..naive() });
    assert_eq!(standing_tickets(app.press("048⏎")), []);
    let mut app = Driver::new(Launch { rules: Rules::Ultimate, standing: None, ..naive() });
    assert_eq!(standing_tickets(app.press("44n⎋")).len(), 1);
}

#[test]
fn a_result_that_comes_while_the_history_is_read_has_it_read_again() {
    let mut app = Driver::new(Launch { rules: Rules::Ultimate, standing: None, ..naive() });
    let [stale, fresh] = standing_tickets(app.press("44!y"))[..] else { panic!() };
    app.act(Action::Reply(stale, Reply::Standing(Box::default())));
    assert!(app.session.standing.whole().is_none());
    app.act(Action::Reply(fresh, Reply::Standing(Box::default())));
    assert!(app.session.standing.whole().is_some());
}

#[test]
fn the_gallery_starts_large_boards_at_auto_and_keeps_their_level_apart() {
    let mut app = Driver::new(Launch { settings: Settings::default(), ..naive() });
    assert_eq!(level(app.press("⎋↓↓↓⏎")), Ladder::Ultimate.skill(3));
    assert_eq!(level(app.press("⎋→↓→→→→→⏎")), Ladder::Ultimate.skill(5));
    let remembered = app.requests.iter().rev().find_map(|request| match request {
        StoreRequest::Remember(setting, settings) => Some((*setting, settings.get(*setting))),
        _ => None,
    });
    assert_eq!(remembered, Some((Setting::LargeLevel(LargeBoard::Ultimate), "5".to_owned())));
    assert_eq!(level(app.press("⎋↓⏎")), Ladder::Gomoku.skill(3));
    assert_eq!(level(app.press("⎋↑↑↑↑⏎")), Level::Medium.into());
}

#[test]
fn auto_goes_down_after_a_loss_and_up_after_a_win() {
    let mut launch = naive();
    launch.settings.level = LevelChoice::Auto;
    let mut app = Driver::new(launch);
    for expected in [Level::Medium, Level::Easy, Level::Naive] {
        assert_eq!(level(&app), expected.into());
        app.press("4!yn");
    }
    assert_eq!(level(app.press("048n")), Level::Easy.into());
}

#[test]
fn the_games_after_a_stored_one_go_on_at_its_level_or_at_auto() {
    for (keys, next) in [("⎋↓↓↓⏎44", 2), ("⎋↓↓↓→↓→→→→→⏎44", 5)] {
        let game = GameToStart::Resume(game().press(keys).last_saved());
        let mut app = Driver::new(Launch { game, ..naive() });
        assert_eq!(level(app.press("!y⏎")), Ladder::Ultimate.skill(next));
    }
}
