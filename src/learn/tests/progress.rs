use super::*;
use crate::boards::{Game, Level, Player};
use crate::record::{Dated, Finished, GameId, Record, Sides};
use crate::settings::GameKind;

const DAY: u64 = 86_400_000;
const WON: &str = "01428";
const DRAWN: &str = "041263578";
/// The third move of X fails to block.
const LOST: &str = "408231";

fn game(id: u64, level: Level, moves: &str, helped: bool) -> Dated<Finished> {
    let record =
        Record::new(GameId(id), Rules::CLASSIC, Sides::against_machine(level, Player::X), 0);
    let record = Record { game: Game::replay(Rules::CLASSIC, moves).unwrap(), helped, ..record };
    Dated { time: 0, item: Finished::TicTacToe(record.summary().unwrap()) }
}

fn record(game: &Dated<Finished>) -> &Record {
    let Finished::TicTacToe(game) = &game.item else { panic!("a card game") };
    &game.record
}

#[test]
fn a_mistake_returns_at_growing_intervals_until_it_is_learned() {
    let history = [game(1, Level::Easy, LOST, false), game(2, Level::Easy, LOST, false)];
    let key = Progress::of(&[], &history, 0)
        .due_mistakes()
        .map(|own| own.key.clone())
        .collect::<Vec<_>>();
    let [key] = &key[..] else { panic!("{key:?}") };
    let (mut journal, mut days) = (Vec::new(), Vec::new());
    for day in 0..60 {
        if Progress::of(&journal, &history, day * DAY).due_mistakes().count() == 1 {
            // The third practice goes wrong.
            let item = Achievement::Mistake { key: key.clone(), is_clean: days.len() != 2 };
            journal.push(Dated { time: day * DAY, item });
            days.push(day);
        }
    }
    assert_eq!(days, [0, 1, 4, 5, 6, 9, 16]);
    let again = Dated { time: 50 * DAY, ..game(3, Level::Easy, LOST, false) };
    assert_eq!(Progress::of(&journal, &[again], 60 * DAY).due_mistakes().count(), 1);
}

#[test]
fn a_run_of_puzzles_opens_with_a_mistake_turned_round_and_then_gets_harder() {
    let history = [game(1, Level::Easy, LOST, false)];
    let mut progress = Progress::of(&[], &history, 0);
    let mut agenda = Agenda::new(Study::Puzzles { rules: Rules::CLASSIC, rating: None }, 1);
    let Task { problem, origin } = agenda.next(&progress).unwrap();
    assert!(matches!(origin, Origin::Mistake(key) if key == problem.key()));
    assert_ne!(problem.game.to_string(), "4 0 8 2");
    let mut solve = |_| {
        let task = agenda.next(&progress).unwrap();
        progress.note(&agenda.solved(&task.origin, Rules::CLASSIC, true).unwrap());
        task.problem.difficulty.get()
    };
    assert_eq!([0; 6].map(&mut solve), [1, 1, 2, 2, 3, 3]);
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
    for (level, moves, helped) in [
        (Level::Easy, WON, false),
        (Level::Medium, WON, true),
        (Level::Hard, DRAWN, false),
        (Level::Master, DRAWN, false),
    ] {
        medals.award(&game(0, level, moves, helped).item);
    }
    let won =
        ["easy", "medium", "hard", "master"].map(|level| medals.get(GameKind::default(), level));
    assert_eq!(won, [Some(Medal::Beaten), None, None, Some(Medal::Held)]);
}

#[test]
fn three_wins_in_a_row_call_for_the_next_level_and_three_losses_for_the_lessons() {
    let form = |results: &[&str]| {
        let history: Vec<_> =
            (0..).zip(results).map(|(id, moves)| game(id, Level::Easy, moves, false)).collect();
        let form = RecentResults::of(&history);
        (form.next_level(record(history.last().unwrap())), form.needs_lessons())
    };
    assert_eq!(form(&[LOST, WON, WON, WON]), (Some(Level::Medium), false));
    assert_eq!(form(&[WON, WON, DRAWN, WON]), (None, false));
    assert_eq!(form(&[LOST, DRAWN, LOST, LOST]), (None, true));
    assert_eq!(form(&[LOST, LOST, LOST, DRAWN, DRAWN, DRAWN, DRAWN]), (None, false));
}
