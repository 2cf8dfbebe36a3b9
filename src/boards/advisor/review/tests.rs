use super::*;
use crate::boards::Game;
use crate::boards::advisor::testing::{game, random_game};
use crate::boards::grid::Rule;
use crate::boards::testing::Minimax;
use crate::rng::Rng;

const LOST_AT_L13: &str = "n10 o9 m13 l11 k12 l12 l9 k11 m11 m12 k10 j11 h11 l13 l10 m10 k9 j8 \
    n12 o13 j9 i9 n9 m9 n11 n13 n8";

/// Games of scripted players against the machine, each with the number of the move that lost it.
const LOST_GAMES: &str = include_str!("../../../../tests/samples/lost-games.tsv");

fn reviewer(game: &Game) -> Reviewer {
    Reviewer::new(&game.position_at(0), game.moves())
}

fn renju(moves: &str) -> Game {
    Game::replay("gomoku".parse::<Rules>().unwrap().under(Rule::Renju).unwrap(), moves).unwrap()
}

fn grades(review: &Review) -> Vec<(usize, Grade)> {
    let verdicts = review.verdicts.iter().enumerate();
    verdicts.filter_map(|(ply, verdict)| Some((ply, verdict.grade?))).collect()
}

#[test]
fn a_review_finds_the_move_that_lost() {
    for (board, moves, ply) in [("3x3", "0 4 8 2 6 3 7", 3), ("4x4", "a1 a2 b1 b2 c1 d4 d1", 5)] {
        let review = reviewer(&game(board, moves)).finish();
        assert_eq!(review.turning_point, Some(ply));
        assert_eq!(grades(&review), [(ply, Grade::Blunder)]);
        assert_eq!(review.verdicts[ply].threw_away(), Some(Value::Draw));
        assert!(review.verdicts[ply].allowed.ends_in_win());
    }
}

#[test]
fn a_proof_reaches_the_move_that_lost_a_game_of_renju_and_the_opening_is_not_judged() {
    let review = reviewer(&renju(LOST_AT_L13)).after_opening(3).finish();
    assert_eq!(review.turning_point, Some(13));
    let verdict = &review.verdicts[13];
    assert_eq!(verdict.worth.proved(), Some(Value::Loss));
    assert!(verdict.grade >= Some(Grade::Mistake) && verdict.allowed.is_forced_win);
    assert!(review.verdicts[..3].iter().all(|it| it.grade.is_none() && it.accuracy.is_none()));
}

#[test]
fn letting_a_proved_win_go_is_a_missed_win() {
    let review = reviewer(&renju("h8 i7 i9 j9 g7 j10 j8 i10 g8 i8 g11 h10")).finish();
    for ply in [8, 10] {
        assert_eq!(review.verdicts[ply].grade, Some(Grade::MissedWin));
        assert!(review.verdicts[ply].tip.sequence.is_forced_win);
    }
    assert_eq!(review.turning_point, None);
}

#[test]
fn a_win_that_is_too_deep_to_find_again_is_shown_as_it_was_played() {
    let game = game("gomoku", "h8 i9 i7 g9 j8 h9 j9 f9 e9 i8 j7 j6 h6 k9 g7 f8 h7 f7 k7");
    let review = reviewer(&game).finish();
    assert_eq!(review.turning_point, Some(5));
    assert!(review.verdicts[5].allowed.ends_in_win());
}

#[test]
fn the_verdicts_come_from_the_end_and_the_progress_only_grows() {
    let game = random_game("ultimate".parse().unwrap(), &mut Rng::new(1));
    let mut reviewer = reviewer(&game);
    reviewer.step(&|| false);
    let verdicts = reviewer.review().verdicts;
    assert_eq!(verdicts[0].before, Worth::Unknown);
    assert!(verdicts[verdicts.len() - 1].before.proved().is_some());
    while !reviewer.has_seen_all() {
        let progress = reviewer.progress();
        reviewer.step(&|| false);
        assert!(reviewer.progress() > progress);
    }
}

#[test]
fn on_small_boards_the_values_and_the_turning_point_are_those_of_all_games() {
    let small = "4x3".parse::<Rules>().unwrap();
    let mut rng = Rng::new(1);
    for rules in [Rules::CLASSIC, Rules::CLASSIC.varied(None, true).unwrap(), small] {
        let mut minimax = Minimax::default();
        for _ in 0..60 {
            let game = random_game(rules, &mut rng);
            let review = reviewer(&game).finish();
            let mut values = Vec::new();
            for (ply, &spot) in game.moves().iter().enumerate() {
                values.push(minimax.value_of_move(&game.position_at(ply), spot));
                assert_eq!(review.verdicts[ply].worth.proved(), values.last().copied(), "{game}");
            }
            let is_won = matches!(game.position().outcome(), Some(Outcome::Won(_)));
            assert_eq!(review.turning_point.is_some(), is_won, "{game}");
            let since = review.turning_point.unwrap_or(values.len());
            assert!(values[since..].iter().step_by(2).all(|&value| value == Value::Loss), "{game}");
        }
    }
}

#[test]
fn the_last_chance_is_the_turning_point_where_the_proofs_are_short() {
    let game = game("4x4", "a1 a2 b1 b2 c1 d4 d1");
    assert_eq!(last_chance(&game, Player::O), Some(5));
    assert_eq!(last_chance(&game, Player::X), None);
}

#[test]
#[ignore = "reviews 40 games, which takes over a minute"]
fn the_losing_move_of_the_sample_games_is_found() {
    let mut games = 0;
    let mut marked = 0;
    let mut turning_points = 0;
    for row in LOST_GAMES.lines().skip(2) {
        let fields: Vec<&str> = row.split('\t').collect();
        let losing_move = fields[2].parse::<usize>().unwrap() - 1;
        let review = reviewer(&game(fields[0], fields[1])).finish();
        let found = review.turning_point.unwrap();
        let is_proved_earlier =
            found < losing_move && review.verdicts[found].worth.proved() == Some(Value::Loss);
        games += 1;
        marked += usize::from(is_proved_earlier || review.verdicts[losing_move].is_fault());
        turning_points += usize::from(is_proved_earlier || found == losing_move);
        // A blunder or a proved mistake is marked however many others there are.
        let is_estimated_mistake = |&(ply, grade): &(usize, Grade)| {
            grade == Grade::Mistake && review.verdicts[ply].worth.proved().is_none()
        };
        let mistakes = grades(&review).into_iter().filter(is_estimated_mistake);
        assert!(5 * mistakes.count() <= review.verdicts.len(), "{row}");
    }
    println!("of {games} games, {marked} marked and {turning_points} as the turning point");
    assert!(100 * marked >= 95 * games);
    assert!(100 * turning_points >= 85 * games);
}
