//! The chain puzzles, and the lesson on thinning.

use super::*;
use crate::learn::{Achievement, card_lesson};

fn opened(kind: DrillKind) -> Driver {
    Driver::new(Launch { drill: Some(kind), ..naive() })
}

fn drill(app: &Driver) -> &Drill {
    let Some(Overlay::Drill(drill)) = app.overlay() else { panic!("no drill is open") };
    drill
}

#[test]
fn the_tips_solve_each_puzzle_and_the_game_underneath_is_not_stored() {
    let mut app = opened(DrillKind::Chains);
    for _ in 0..12 {
        while drill(&app).attempt != Attempt::Solved {
            assert!(matches!(drill(app.press("t")).attempt, Attempt::Tipped(_)));
            app.press("⏎");
        }
        app.press("⏎");
    }
    assert_eq!(app.session.progress.chains_solved, 12);
    assert!(!app.requests.iter().any(|request| matches!(request, StoreRequest::Save(_))));
}

#[test]
fn playing_the_territories_first_misses_the_goal_and_can_be_taken_back() {
    let mut app = opened(DrillKind::Chains);
    let start = drill(&app).table.record.game.clone();
    let territories = Batch::Territories.cards(drill(&app).table.view());
    for &card in &territories {
        app.choose(Answer::Play(card));
    }
    assert_eq!(drill(app.press("t")).attempt, Attempt::Wrong);
    assert_eq!(drill(app.press(&"u".repeat(territories.len()))).table.record.game, start);
}

#[test]
fn the_lesson_counts_once_every_step_has_been_answered_rightly() {
    let mut app = opened(DrillKind::Lesson);
    assert_eq!(drill(app.press("wa")).attempt, Attempt::Wrong);
    app.press("⎋1⏎wc⏎a⏎f⏎");
    let done = StoreRequest::Achieve(Achievement::Lesson(card_lesson::NAME.to_owned()));
    assert!(app.requests.contains(&done) && matches!(app.overlay(), Some(Overlay::Menu(_))));
}
