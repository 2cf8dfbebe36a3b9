//! Lessons and puzzles.

use super::*;
use crate::app::overlay::exercise::{Hint, Phase};
use crate::app::overlay::{Exercise, ExerciseCommand};
use crate::boards::advisor;
use crate::learn::{
    Achievement, Aim, Course, Day, Greeting, Lesson, Origin, Progress, RecentResults, Solution,
    Study,
};

fn studying(study: Study) -> Driver {
    Driver::new(Launch { study: Some(study), progress: progress_on(TODAY), ..naive() })
}

/// The day of 2027-01-01.
const TODAY: u64 = 20_819;

fn progress_on(day: u64) -> Progress {
    Progress::of(&[], &[], day * 86_400_000)
}

fn lesson(name: &str) -> Driver {
    studying(Study::Lesson(Lesson::named(name).unwrap()))
}

fn exercise(app: &Driver) -> &Exercise {
    let Some(Overlay::Exercise(exercise)) = app.overlay() else { panic!("no exercise is open") };
    exercise
}

fn achievements(app: &Driver) -> Vec<Achievement> {
    let achievement = |request: &StoreRequest| match request {
        StoreRequest::Achieve(achievement) => Some(achievement.clone()),
        _ => None,
    };
    app.requests.iter().filter_map(achievement).collect()
}

/// Plays the coach's moves until the task is solved.
fn solve(app: &mut Driver) {
    while let Phase::Solving = exercise(app).attempt.phase {
        let attempt = &exercise(app).attempt;
        let analysis = advisor::analyze(attempt.game.position(), Effort::work(20_000), &|| false);
        let is_asked_for = attempt.problem.aim == Aim::Find;
        let spot =
            if is_asked_for { attempt.problem.solutions[0] } else { analysis.unwrap().tip.spot };
        let click = ExerciseCommand::Pick(PickerCommand::Place(spot));
        app.act(Action::Command(Command::Exercise(click))).wait();
    }
    assert!(matches!(exercise(app).attempt.phase, Phase::Solved), "{:?}", exercise(app).origin);
}

#[test]
fn every_course_can_be_played_to_its_end_is_remembered_and_leads_to_a_game() {
    for course in [Course::Classic, Course::Misere, Course::Ultimate, Course::Gomoku] {
        let lessons: Vec<&Lesson> =
            Lesson::all().iter().filter(|lesson| lesson.course == course).collect();
        let mut app = studying(Study::Lesson(lessons[0]));
        for _ in lessons.iter().flat_map(|lesson| &lesson.steps) {
            solve(&mut app);
            app.pass(1000).press("⏎");
        }
        assert!(app.overlay().is_none());
        let (rules, level) = course.first_game();
        assert_eq!(app.board().rules(), rules);
        assert_eq!(app.board().record.sides.level(), Some(level.into()));
        assert_eq!(
            achievements(&app),
            Vec::from_iter(lessons.iter().map(|lesson| Achievement::Lesson(lesson.name.into())))
        );
    }
}

#[test]
fn the_cursor_starts_on_a_free_cell_that_is_not_the_answer() {
    for each in Lesson::all() {
        let mut app = lesson(each.name);
        for step in &each.steps {
            let cursor = exercise(&app).picker.cursor();
            let moves = step.problem.game.position().legal_moves();
            assert!(moves.contains(&cursor), "{}", step.task);
            let has_wrong_move = moves.len() > step.problem.solutions.len();
            assert_ne!(step.problem.solutions.contains(&cursor), has_wrong_move, "{}", step.task);
            app.press("s");
        }
    }
}

#[test]
fn missing_the_five_after_an_open_four_is_wrong() {
    let mut app = lesson("open-threes");
    assert!(matches!(exercise(app.press("/k8⏎/a1⏎")).attempt.phase, Phase::Failed(_)));
}

#[test]
fn a_wrong_answer_is_played_out_to_the_loss_and_tried_again() {
    let mut app = lesson("opposite-corners");
    // It stops at the fork, and the arrows show the rest.
    let Phase::Failed(failure) = &exercise(app.press("2→→")).attempt.phase else { panic!() };
    assert_eq!(failure.punishment.position().outcome(), Some(Outcome::Won(Player::X)));
    assert_eq!(exercise(app.press("⏎")).attempt.game.to_string(), "0 4 8");
    assert!(matches!(exercise(app.press("5")).attempt.phase, Phase::Solved));
}

#[test]
fn a_win_must_be_finished_and_a_later_slip_takes_back_only_itself() {
    let mut app = lesson("fork");
    assert_eq!(exercise(app.press("6")).attempt.game.to_string(), "0 8 2 1 6 3");
    assert!(matches!(exercise(app.press("7")).attempt.phase, Phase::Failed(_)));
    assert_eq!(exercise(app.press("⏎")).attempt.game.to_string(), "0 8 2 1 6 3");
    assert_eq!(exercise(app.press("u")).attempt.game.to_string(), "0 8 2 1");
}

#[test]
fn a_hint_gives_the_rule_and_then_the_move() {
    let mut app = lesson("block");
    assert!(matches!(exercise(app.press("t")).attempt.hint, Hint::Rule(_)));
    assert!(matches!(exercise(app.press("t⏎")).attempt.phase, Phase::Solved));
    assert!(!exercise(&app).attempt.is_clean());
}

#[test]
fn a_lesson_with_a_skipped_step_is_not_done() {
    assert_eq!(achievements(lesson("win").press("s4")), []);
    assert_eq!(achievements(lesson("win").press("2⏎4")), [Achievement::Lesson("win".into())]);
}

#[test]
fn a_taken_cell_is_no_try_and_a_held_enter_answers_nothing() {
    let mut app = lesson("win");
    assert_eq!(app.press("0").message, Some(Message::WrongPosition));
    let after = exercise(app.press("2").hold("⏎"));
    assert!(after.attempt.is_clean() && after.attempt.is_at_start() && after.number == 2);
}

#[test]
fn the_daily_puzzle_counts_once_and_leaves_a_line_to_share() {
    let day: Day = "2026-12-28".parse().unwrap();
    let mut app = studying(Study::Daily(day));
    assert_eq!(exercise(&app).origin, Origin::Daily(day));
    solve(&mut app);
    assert_eq!(achievements(&app), [Achievement::Daily(day)]);
    assert_eq!(app.session.daily_result.map(|result| (result.tries, result.streak)), Some((1, 1)));
    assert!(matches!(app.pass(1000).press("⏎").overlay(), Some(Overlay::Menu(_))));
}

#[test]
fn a_daily_puzzle_that_is_solved_ahead_of_its_day_does_not_count() {
    let mut app = studying(Study::Daily("2027-01-04".parse().unwrap()));
    solve(&mut app);
    assert_eq!(achievements(&app), []);
    assert_eq!(app.session.daily_result.unwrap().streak, 0);
}

#[test]
fn a_page_that_was_left_open_overnight_starts_the_new_days_puzzle() {
    let mut app = game();
    for (keys, day) in [("⎋⇥", TODAY), ("↓↓↓↓↓↓↓↓⏎", TODAY + 1)] {
        let Some(&StoreRequest::Progress(ticket)) = app.press(keys).requests.last() else {
            panic!()
        };
        app.act(Action::Reply(ticket, Reply::Progress(progress_on(day).into())));
    }
    assert_eq!(exercise(&app).origin, Origin::Daily("2027-01-02".parse().unwrap()));
}

#[test]
fn leaving_the_daily_puzzle_does_not_forget_a_hint() {
    let mut first = studying(Study::Daily("2026-12-28".parse().unwrap()));
    let progress = first.press("t").session.progress.clone();
    let mut second =
        Driver::new(Launch { study: Some(exercise(&first).study()), progress, ..naive() });
    solve(&mut second);
    assert!(second.session.daily_result.unwrap().had_hint);
}

#[test]
fn enter_on_the_page_waits_for_the_progress_and_opens_the_next_lesson() {
    let mut app = game();
    let Some(&StoreRequest::Progress(ticket)) = app.press("4⎋⇥⏎").requests.last() else {
        panic!()
    };
    let mut progress = app.session.progress.clone();
    progress.note(&Achievement::Lesson("win".into()));
    app.act(Action::Reply(ticket, Reply::Progress(progress.into())));
    assert_eq!(exercise(&app).origin, Origin::Step(Lesson::named("block").unwrap(), 0));
    assert_eq!(app.press("⎋⎋").moves(), "40");
}

#[test]
fn the_greeting_takes_no_key_and_never_comes_late() {
    let greeting = || Action::Recalled(RecentResults::default(), Some(Greeting::Lessons));
    let mut app = game();
    assert!(app.act(greeting()).session.greeting.is_some());
    assert_eq!(app.press("4").moves(), "40");
    assert!(app.session.greeting.is_none() && app.act(greeting()).session.greeting.is_none());
}

#[test]
fn after_three_wins_a_key_takes_the_next_level() {
    let mut app = game();
    assert_eq!(app.press("048n048+").message, Some(Message::WrongInput));
    assert_eq!(app.press("n048+").board().record.sides.level(), Some(Level::Easy.into()));
}

#[test]
fn the_picture_of_a_daily_puzzle_is_copied_and_has_no_move_in_it() {
    let day: Day = "2026-12-28".parse().unwrap();
    let mut progress = progress_on(TODAY);
    for days_back in [1, 2, 5] {
        progress.note(&Achievement::Daily(day.plus(-days_back)));
    }
    let mut app = Driver::new(Launch { study: Some(Study::Daily(day)), progress, ..naive() });
    solve(app.press("t"));
    let picture = "⬜⬜⬜ sanmoku 2026-12-28\n🟩⬜⬜ 💡✅\n🟩🟩🟨 🔥3";
    assert_eq!(app.press("w").outgoing.pop_back(), Some(Effect::Copy(picture.into())));
}

fn miss(app: &mut Driver) {
    let problem = exercise(app).attempt.problem.clone();
    let mut moves = problem.game.position().legal_moves().into_iter();
    let wrong = moves.find(|&spot| problem.refuses(spot)).unwrap();
    app.press(&wrong.index().to_string());
}

#[test]
fn a_run_of_puzzles_ends_with_a_summary_and_only_first_tries_are_rated() {
    let length = Some(4);
    let mut app = studying(Study::Puzzles { rules: Rules::CLASSIC, challenge: None, length });
    solve(&mut app);
    let after_one = app.session.progress.puzzle_rating.points();
    solve(app.pass(1000).press("⏎t"));
    assert_eq!(app.session.progress.puzzle_rating.points(), after_one);
    miss(app.pass(1000).press("⏎"));
    miss(app.press("⏎"));
    solve(app.press("⏎"));
    app.pass(1000).press("⏎s");

    let Some(Overlay::RunSummary(summary)) = app.overlay() else { panic!("{:?}", app.overlay()) };
    use Solution::{Clean, Helped, Unsolved};
    assert_eq!(summary.run.solutions, [Clean, Helped, Helped, Unsolved]);
    let rating = &app.session.progress.puzzle_rating;
    assert_eq!(rating.course().len(), 2);
    assert!(rating.points() < after_one);
    assert_eq!(exercise(app.press("⏎")).number, 1);
    assert!(matches!(app.press("⎋").overlay(), Some(Overlay::Menu(_))));
}
