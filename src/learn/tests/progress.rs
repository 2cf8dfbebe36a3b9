//! What the journal and the history add up to.

use super::*;
use crate::boards::{Game, Level, Player, Skill};
use crate::record::{Dated, Finished, GameId, Record, Sides};
use crate::settings::GameKind;

const DAY: u64 = 86_400_000;
const WON: &str = "01428";
const DRAWN: &str = "041263578";
/// The third move of X fails to block.
const LOST: &str = "408231";

/// A classic game in which the user has X.
fn record(id: u64, level: Level, moves: &str) -> Record {
    let sides = Sides::against_machine(level, Player::X);
    let game = Game::replay(Rules::CLASSIC, moves).unwrap();
    Record { game, ..Record::new(GameId(id), Rules::CLASSIC, sides, 0) }
}

fn finished(record: &Record) -> Dated<Finished> {
    Dated { time: 0, item: Finished::TicTacToe(record.summary().unwrap()) }
}

fn lost_game(id: u64) -> Dated<Finished> {
    finished(&record(id, Level::Easy, LOST))
}

#[test]
fn a_mistake_returns_at_growing_intervals_until_it_is_learned() {
    let history = [lost_game(1), lost_game(2)];
    let at_first = Progress::of(&[], &history, 0);
    let keys: Vec<&String> = at_first.due_mistakes().map(|mistake| &mistake.key).collect();
    let [key] = keys[..] else { panic!("{keys:?}") };
    let mut journal = Vec::new();
    let mut days = Vec::new();
    for day in 0..60 {
        if Progress::of(&journal, &history, day * DAY).due_mistakes().count() == 1 {
            // The third practice goes wrong.
            let item = Achievement::Mistake { key: key.clone(), is_clean: days.len() != 2 };
            journal.push(Dated { time: day * DAY, item });
            days.push(day);
        }
    }
    assert_eq!(days, [0, 1, 4, 5, 6, 9, 16]);
    let again = Dated { time: 50 * DAY, ..lost_game(3) };
    assert_eq!(Progress::of(&journal, &[again], 60 * DAY).due_mistakes().count(), 1);
}

#[test]
fn a_turning_point_comes_back_where_its_answer_is_proved() {
    let ultimate = "81 14 42 22 28 80 07 71 11 16 61 12 24 45 50 03 37 77 76 63 38 84 43 36 64 48 \
        85 57 78 88 20 05 55 53 35 54 40 00 04 47 75 51 33 30 01 46 66 68 72 32 34 65 67";
    // Black, who could make an open four, lets White make one first.
    let gomoku = "h8 c3 i8 d3 j8 e3 o15 f3 g3 b3";
    // White does not block an open three.
    let open_three = "h8 h9 i8 i9 j8 g10 k8 l8 g8";
    for (board, moves, user, ply, aim) in [
        ("ultimate", ultimate, Player::O, 47, Aim::Hold),
        ("gomoku", gomoku, Player::X, 6, Aim::Win),
        ("gomoku", open_three, Player::O, 5, Aim::Hold),
    ] {
        let game = Game::replay(board.parse().unwrap(), moves).unwrap();
        let sides = Sides::against_machine(Level::Medium, user);
        let record =
            Record { game: game.clone(), ..Record::new(GameId(1), game.rules(), sides, 0) };
        let progress = Progress::of(&[], &[finished(&record)], 0);
        let problem = &progress.due_mistakes().next().expect(board).problem;
        assert_eq!(problem.game.moves(), &game.moves()[..ply]);
        assert_eq!(problem.aim, aim);
        assert!(!problem.solutions.contains(&game.moves()[ply]));
    }
}

#[test]
fn a_run_of_puzzles_opens_with_a_mistake_turned_round_and_then_gets_harder() {
    let mut progress = Progress::of(&[], &[lost_game(1)], 0);
    let mut agenda = Agenda::new(Study::puzzles(Rules::CLASSIC), 1);
    let Task { problem, origin } = agenda.next(&progress).unwrap();
    assert!(matches!(origin, Origin::Mistake(key) if key == problem.key()));
    assert_ne!(problem.game.to_string(), "4 0 8 2");
    for difficulty in [1, 1, 2, 2, 3, 3] {
        let task = agenda.next(&progress).unwrap();
        assert_eq!(task.problem.difficulty.get(), difficulty);
        let achievement = agenda.solved(&task.origin, &task.problem, true).unwrap();
        progress.note(&achievement);
    }
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let day = Day::at(9 * DAY);
    let journal =
        [0, -1, -2, -4].map(|back| Dated { time: 0, item: Achievement::Daily(day.plus(back)) });
    let progress = Progress::of(&journal, &[], 0);
    assert_eq!([0, 1, 2].map(|later| progress.streak(day.plus(later))), [3, 3, 0]);
}

#[test]
fn a_level_is_beaten_only_without_help_and_only_master_is_held() {
    let mut medals = Medals::default();
    for record in [
        record(0, Level::Easy, WON),
        Record { helped: true, ..record(0, Level::Medium, WON) },
        record(0, Level::Hard, DRAWN),
        record(0, Level::Master, DRAWN),
    ] {
        medals.award(&finished(&record).item);
    }
    let medal_at = |level| medals.get(GameKind::default(), level);
    assert_eq!(medal_at("easy"), Some(Medal::Beaten));
    assert_eq!(medal_at("medium"), None);
    assert_eq!(medal_at("hard"), None);
    assert_eq!(medal_at("master"), Some(Medal::Held));
}

/// The next level after these games at the easy one, and whether they call for the lessons.
fn advice_after(games: &[&str]) -> (Option<Skill>, bool) {
    let records: Vec<Record> =
        (0..).zip(games).map(|(id, moves)| record(id, Level::Easy, moves)).collect();
    let history: Vec<_> = records.iter().map(finished).collect();
    let results = RecentResults::of(&history);
    (results.next_level(records.last().unwrap()), results.needs_lessons())
}

#[test]
fn three_wins_in_a_row_call_for_the_next_level_and_three_losses_for_the_lessons() {
    assert_eq!(advice_after(&[LOST, WON, WON, WON]), (Some(Level::Medium.into()), false));
    assert_eq!(advice_after(&[WON, WON, DRAWN, WON]), (None, false));
    assert_eq!(advice_after(&[LOST, DRAWN, LOST, LOST]), (None, true));
    assert_eq!(advice_after(&[LOST, LOST, LOST, DRAWN, DRAWN, DRAWN, DRAWN]), (None, false));
}

#[test]
fn puzzles_of_the_first_releases_are_rated_by_the_difficulty_that_they_were_asked_at() {
    let rating_after = |solutions: &[(bool, Option<usize>)]| {
        let mut progress = Progress::default();
        for &(is_clean, difficulty) in solutions {
            let difficulty = difficulty.map(Difficulty::new);
            progress.note(&Achievement::Puzzle { rules: Rules::CLASSIC, is_clean, difficulty });
        }
        progress.puzzle_rating
    };
    let old = rating_after(&[(true, None); 3]);
    assert_eq!(old, rating_after(&[(true, Some(1)), (true, Some(1)), (true, Some(2))]));
    assert!(rating_after(&[(true, None), (false, None)]).change() < Some(0));
}
