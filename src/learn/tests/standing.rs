//! Ratings, and the level that `auto` picks.

use super::*;
use crate::boards::{Ladder, Level, Player, Skill, Value};
use crate::record::{EarlyEnd, Finished, GameId, Record, Sides};
use crate::rng::{Odds, Rng};

fn game(id: u64, rules: Rules, level: Skill, is_won: bool) -> Record {
    let mut record = Record::new(GameId(id), rules, Sides::against_machine(level, Player::X), 0);
    record.ending = Some(EarlyEnd::Resigned(if is_won { Player::O } else { Player::X }));
    record
}

fn add(standing: &mut Standing, record: &Record) -> Option<Change> {
    standing.add(&Finished::TicTacToe(record.summary().unwrap()));
    standing.change_by(record)
}

/// Whether a player who is as strong as level `strength` wins, if a level is worth `odds` to one.
fn wins(strength: f64, level: usize, odds: f64, rng: &mut Rng) -> bool {
    let chance = 1.0 / (1.0 + odds.powf(level as f64 - strength));
    Odds::percent((100.0 * chance).round() as usize).happens(rng)
}

#[test]
fn a_player_of_any_strength_wins_half_from_the_tenth_game_on_and_is_rated_near_it() {
    for ladder in Ladder::BOTH {
        for (seed, level) in (0..).zip(2..ladder.height() - 1) {
            let strength = level as f64 + 0.4;
            let mut standing = Standing::default();
            let mut rng = Rng::new(seed);
            let mut won = 0;
            for id in 1..=69 {
                let skill = standing.next_level(ladder.rules());
                let is_won = wins(strength, ladder.number_of(skill), 2.7, &mut rng);
                add(&mut standing, &game(id, ladder.rules(), skill, is_won));
                won += usize::from(is_won && id >= 10);
            }
            assert!((24..=36).contains(&won), "{ladder:?} {strength}: {won} of 60");
            let points = f64::from(standing.climb(ladder).rating.points().unwrap());
            let fair = 400.0 + 170.0 * (strength - 1.0);
            assert!((points - fair).abs() < 200.0, "{ladder:?} {strength}: {points}");
        }
    }
}

#[test]
fn so_does_one_who_lies_between_two_levels_that_are_far_apart() {
    let mut placement = Placement::new("5x5".parse().unwrap());
    let mut won = 0;
    for _ in 0..40 {
        let is_won = placement.skill() <= Level::Hard.into();
        placement.note(placement.skill(), if is_won { Value::Win } else { Value::Loss });
        won += usize::from(is_won);
    }
    assert_eq!(won, 21);
}

#[test]
fn earlier_games_place_a_player_unless_they_tell_nothing() {
    let ladder = Ladder::Gomoku;
    let mut standing = Standing::default();
    add(&mut standing, &game(1, Rules::RENJU, Level::Medium.into(), true));
    assert_eq!(standing.next_level(Rules::GOMOKU), ladder.skill(9));
    add(&mut standing, &game(2, Rules::GOMOKU, Skill::MASTER, false));
    add(&mut standing, &game(3, Rules::GOMOKU, ladder.skill(1), true));
    assert_eq!(standing.next_level(Rules::GOMOKU), ladder.skill(9));
    assert_eq!(standing.climb(ladder).best_win, Some(Level::Medium.into()));
    assert_eq!(standing.climb(Ladder::Ultimate).rating.points(), None);
}

#[test]
fn a_game_counts_once_and_only_without_help() {
    let level = Ladder::Ultimate.skill(4);
    let mut standing = Standing::default();
    let first = add(&mut standing, &game(1, Rules::Ultimate, level, true)).unwrap();
    assert_eq!((first.gain, first.first_win), (None, Some(level)));
    assert_eq!(add(&mut standing, &game(1, Rules::Ultimate, level, true)), Some(first));

    let second = add(&mut standing, &game(2, Rules::Ultimate, level, true)).unwrap();
    assert_eq!((second.gain, second.first_win), (Some(second.points - first.points), None));
    let lost = add(&mut standing, &game(3, Rules::Ultimate, level, false)).unwrap();
    assert!(first.points < second.points && lost.points < second.points);

    // The loss is undone, and the game is won after all.
    let helped = Record { helped: true, ..game(3, Rules::Ultimate, level, true) };
    assert_eq!(add(&mut standing, &helped), None);
    assert_eq!(standing.climb(Ladder::Ultimate).rating.points(), Some(lost.points));
}

#[test]
fn a_rating_stays_within_reason_however_one_sided_the_results() {
    let ladder = Ladder::Gomoku;
    for (level, is_won) in
        [(Skill::MASTER, true), (ladder.skill(1), true), (ladder.skill(1), false)]
    {
        let mut standing = Standing::default();
        for id in 0..20_000 {
            add(&mut standing, &game(id, Rules::GOMOKU, level, is_won));
        }
        let points = standing.climb(ladder).rating.points().unwrap();
        assert!((100..5000).contains(&points), "{level}: {points}");
    }
}
