//! The review, the log, and the game of the day.

use super::*;
use crate::learn::{Achievement, daily_deal};
use crate::settings::Language;
use crate::text::Text;

fn finish(app: &mut Driver, bot: Bot) {
    while let Some(answer) = bot.choose(app.wait().table().view(), 0) {
        app.choose(answer);
    }
}

fn review(app: &Driver) -> &CardReview {
    let Some(Overlay::CardReview(review)) = app.overlay() else { panic!("no review is open") };
    review
}

#[test]
fn play_goes_on_from_just_before_a_costly_choice() {
    let mut app = great_war(11);
    finish(&mut app, Bot::Money);
    app.press("e↓");
    let (&mistake, before) = review(&app).selected().unwrap();
    let game = before.game.clone();
    assert!(before.view().allows(mistake.chose) && before.view().allows(mistake.better));
    assert!(
        matches!(app.fork().press("t").overlay(), Some(Overlay::Replay(replay)) if replay.shown == mistake.moment.turn)
    );
    let record = &app.press("⏎").table().record;
    assert!(record.game == game && record.helped);
}

#[test]
fn a_finished_game_comes_back_whole_from_its_summary_and_its_seed() {
    let mut app = great_war(11);
    finish(&mut app, Bot::Planner);
    let record = &app.table().record;
    assert_eq!(record.summary().unwrap().record().as_ref(), Some(record));
    assert_eq!(record.seed_of_deal(), Some(11));
}

#[test]
fn a_days_game_is_the_same_whatever_the_seed_and_ends_in_a_picture() {
    let day = "2027-03-04".parse().unwrap();
    let start = |seed| {
        Driver::new(Launch {
            game: GameToStart::DailyDeal(day),
            seed,
            knows_crown: true,
            ..naive()
        })
    };
    let mut app = start(1);
    assert_eq!(app.table().record.game, start(2).table().record.game);
    finish(&mut app, Bot::Planner);
    assert!(app.requests.contains(&StoreRequest::Achieve(Achievement::DailyDeal(day))));
    let record = &app.table().record;
    let picture = daily_deal::picture(record, true).unwrap();
    let [title, rounds, _] = picture.lines().collect::<Vec<_>>()[..] else { panic!("{picture}") };
    assert_eq!((title, rounds.len()), ("sanmoku crown 2027-03-04", record.round() as usize));
    assert_eq!(daily_deal::day_of(&great_war(20_270_304).table().record), None);
}

#[test]
fn the_log_adds_up_to_the_points_and_tells_who_has_caused_a_loss() {
    let mut lines = Vec::new();
    for seed in 0..12 {
        let setup = Setup::new(3).unwrap().with_set("court-politics".parse().unwrap());
        let mut record = at_table(setup, seed).table().record.clone();
        while let Some(seat) = record.game.asking() {
            record.answer(Bot::Attack.choose(record.game.view(seat), 0).unwrap()).unwrap();
        }
        let mut points = [0; 3];
        for act in record.logged_turns().into_iter().flat_map(|turn| turn.acts) {
            if let Event::Did(seat, ..) = act.event {
                points[seat.index()] += act.points;
                assert_eq!(points[seat.index()], act.total);
            }
        }
        lines.extend(Text::new(Language::En).crown_log(&record));
    }
    assert!(lines.iter().any(|line| line.contains("from the domain (Bot 1's Gossipy Duchess)")));
}
