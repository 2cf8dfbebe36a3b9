//! The Progress page, and what else shows a rating.

use super::*;
use crate::app::overlay::menu::{Focus, MenuCommand, ProgressCommand};
use crate::app::{Command, Overlay};
use crate::boards::{Ladder, Player};
use crate::learn::{Achievement, DailyEffort, Day, Difficulty, Origin, Standing, Study};
use crate::record::{EarlyEnd, GameId, Name, Record, Sides};
use crate::store::Overview;

/// Saturday, 2 January 2027.
const NOW: u64 = 1_798_891_200_000;

fn resigned(id: u64, rules: Rules, sides: Sides, loser: Player) -> Dated<Finished> {
    let mut record = Record::new(GameId(id), rules, sides, 0);
    record.ending = Some(EarlyEnd::Resigned(loser));
    Dated { time: 0, item: Finished::TicTacToe(record.summary().unwrap()) }
}

fn overview() -> Overview {
    let mut standing = Standing::default();
    let mut games = Vec::new();
    for (id, result) in (0..).zip("wllwwlwlwwlww".chars()) {
        let sides = Sides::against_machine(standing.next_level(Rules::Ultimate), Player::X);
        let loser = if result == 'w' { Player::O } else { Player::X };
        standing.add(&games.push_mut(resigned(id, Rules::Ultimate, sides, loser)).item);
    }
    let mut with_friend = Sides::with_friend(Player::X);
    with_friend.names.o = Name::clipped("north");
    games.push(resigned(20, Rules::GOMOKU, with_friend, Player::O));
    let on_five = Sides::against_machine(crate::boards::Level::Easy, Player::X);
    games.push(resigned(21, "5x5".parse().unwrap(), on_five, Player::O));
    Overview { statistics: Statistics::of(&games), standing, moves_owed: 1 }
}

fn progress() -> Progress {
    let mut progress = Progress::of(&[], &[], NOW);
    let today = progress.today();
    for days_back in [1, 2, 3, 6, 7, 12] {
        progress.note(&Achievement::Daily(today.plus(-days_back)));
    }
    let effort = DailyEffort { failures: 1, had_hint: false };
    progress.note(&Achievement::DailyEffort(today.plus(-2), effort));
    progress.note(&Achievement::Lesson("win".into()));
    let difficulty = Some(Difficulty::new(2));
    progress.note(&Achievement::Puzzle { rules: Rules::CLASSIC, is_clean: true, difficulty });
    progress
}

fn page(overview: Overview, progress: Progress, keys: &str) -> Driver {
    let mut app = after(naive(), "⎋⇤⇤");
    for request in app.requests.clone() {
        let (ticket, reply) = match request {
            StoreRequest::Overview(ticket) => (ticket, Reply::Overview(overview.clone().into())),
            StoreRequest::Progress(ticket) => (ticket, Reply::Progress(progress.clone().into())),
            _ => continue,
        };
        app.act(Action::Reply(ticket, reply));
    }
    app.press(keys);
    app
}

fn run_summary() -> Driver {
    let study = Study::Puzzles { rules: Rules::CLASSIC, challenge: None, length: Some(3) };
    after(Launch { study: Some(study), progress: progress(), ..naive() }, "sss")
}

pub fn screens() -> Vec<Driver> {
    let mut screens = Vec::from(
        ["", "↓↓", "↓↓↓", "↓↓↓↓", "→←↑↑↑↑↑↑↑↑"].map(|keys| page(overview(), progress(), keys)),
    );
    screens.push(page(Overview::default(), Progress::default(), ""));
    screens.push(run_summary());
    screens
}

#[test]
fn the_page_and_the_summary_of_a_run() {
    let app = page(overview(), progress(), "");
    insta::assert_snapshot!("progress_full", shown(&app, STANDARD));
    insta::assert_snapshot!("progress_large", shown(&app, (140, 45)));
    insta::assert_snapshot!("run_summary", shown(&run_summary(), STANDARD));
}

fn open_day(app: &Driver) -> Option<Day> {
    match app.overlay() {
        Some(Overlay::Exercise(exercise)) if let Origin::Daily(day) = exercise.origin => Some(day),
        _ => None,
    }
}

#[test]
fn an_earlier_day_is_played_from_the_calendar_and_no_later_one_can_be_reached() {
    assert_eq!(open_day(&page(overview(), progress(), "→→↓↓←↑⏎")), "2026-12-25".parse().ok());

    let mut app = page(overview(), progress(), "");
    let (buffer, drawn) = render(&app, &mut look(Glyphs::UNICODE), STANDARD);
    let mut days = Vec::new();
    for place in buffer.area.positions() {
        if let Some(Command::Menu(MenuCommand::Progress(ProgressCommand::Click(Focus::Day(day))))) =
            drawn.command_at(place.x, place.y)
        {
            days.push((day, place));
        }
    }
    assert_eq!(days.iter().map(|&(day, _)| day).max(), Some(Day::at(NOW)));
    let (first, place) = days[0];
    let click = Action::Command(drawn.command_at(place.x, place.y).unwrap());
    assert_eq!(open_day(app.act(click.clone()).act(click)), Some(first));
}

#[test]
fn a_rated_game_is_started_at_auto_and_its_banner_has_the_change() {
    let mut app = page(overview(), progress(), "⏎");
    assert_eq!(app.board().record.sides.level(), Some(Ladder::Ultimate.skill(3)));
    assert!(shown(app.press("44!y"), STANDARD).contains("You resigned. Your rating starts at"));
    assert!(shown(app.press("⏎"), STANDARD).contains("level 2"));
    assert!(shown(app.press("44!y"), STANDARD).contains("You resigned. Rating "));
}
