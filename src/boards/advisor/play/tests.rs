//! The machine wins what is won, and from `Medium` up it overlooks no threat.

use super::*;
use crate::boards::advisor::testing::QUICK_WORK;
use crate::boards::basics::Outcome;
use crate::boards::{Ladder, Rules};

const BLOCKING_LEVELS: [Level; 3] = [Level::Medium, Level::Hard, Level::Master];

#[test]
fn the_master_wins_a_won_board_against_itself() {
    let mut position = Position::new("4x3".parse().unwrap());
    while let Some(spot) = choose(&position, Level::Master, 1, Effort::work(QUICK_WORK), &|| false)
    {
        position.play(spot).unwrap();
    }
    assert_eq!(position.outcome(), Some(Outcome::Won(Player::X)));
}

fn can_win_at_once(position: &Position) -> bool {
    let wins = |spot| matches!(position.after(spot).unwrap().outcome(), Some(Outcome::Won(_)));
    position.legal_moves().into_iter().any(wins)
}

/// The positions of random games in which the side to move cannot win at once.
fn random_positions(board: &str, games: u64) -> Vec<Position> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let mut position = Position::new(board.parse().unwrap());
        let mut rng = Rng::new(seed);
        while let Some(spot) = rng.pick(&position.legal_moves()) {
            if !can_win_at_once(&position) {
                positions.push(position.clone());
            }
            position.play(spot).unwrap();
        }
    }
    positions
}

#[test]
fn from_medium_up_a_threat_on_a_grid_is_blocked_even_when_there_are_two() {
    for (board, games) in [("3x3", 300), ("4x3", 20), ("5x5", 20), ("7x7", 20)] {
        let mut forks = 0;
        for (seed, position) in (0..).zip(random_positions(board, games)) {
            let Position::Grid(grid) = &position else { unreachable!() };
            let opponent = Player::at_ply(grid.ply()).opponent();
            let threats: Vec<Spot> =
                grid.legal_moves().filter(|&spot| grid.completes_line(opponent, spot)).collect();
            if threats.is_empty() {
                continue;
            }
            if threats.len() > 1 {
                forks += 1;
            }
            for level in BLOCKING_LEVELS {
                let spot = choose(&position, level, seed, Effort::work(500), &|| false).unwrap();
                assert!(threats.contains(&spot), "{level:?} on {board}: {position}");
            }
        }
        assert!(forks > 0, "{board}");
    }
}

#[test]
fn from_medium_up_a_loss_in_ultimate_is_put_off_while_it_can_be() {
    let mut tried = 0;
    for position in random_positions("ultimate", 40).iter().filter(|position| position.ply() > 40) {
        let holds = |&spot: &Spot| !can_win_at_once(&position.after(spot).unwrap());
        let (safe, fatal): (Vec<_>, Vec<_>) = position.legal_moves().into_iter().partition(holds);
        if safe.is_empty() || fatal.is_empty() {
            continue;
        }
        for level in BLOCKING_LEVELS {
            let spot = choose(position, level, 0, Effort::work(500), &|| false).unwrap();
            assert!(safe.contains(&spot), "{level:?}: {position}");
            tried += 1;
        }
    }
    assert!(tried > 0);
}

/// The positions of a game that a rung plays against itself, each with the move that it made.
fn game_of_rung(rules: Rules, number: usize, seed: u64) -> Vec<(Position, Spot)> {
    let skill = Ladder::of(rules).unwrap().skill(number);
    let mut position = Position::new(rules);
    let mut moves = Vec::new();
    while let Some(spot) = choose(&position, skill, seed, Effort::work(300), &|| false) {
        moves.push((position.clone(), spot));
        position.play(spot).unwrap();
    }
    moves
}

#[test]
fn every_rung_plays_a_legal_game_that_its_seed_repeats() {
    for rules in [Rules::Ultimate, Rules::RENJU] {
        for number in 1..Ladder::of(rules).unwrap().height() {
            let game = game_of_rung(rules, number, 1);
            assert_eq!(game, game_of_rung(rules, number, 1));
            assert_ne!(game, game_of_rung(rules, number, 2), "{rules} {number}");
        }
    }
}

#[test]
fn the_weakest_rung_of_gomoku_never_strays_from_the_play() {
    for (position, spot) in (0..20).flat_map(|seed| game_of_rung(Rules::GOMOKU, 1, seed)) {
        let mut stones = Rules::GOMOKU.spots().filter(|&stone| position.mark(stone).is_some());
        let is_near = stones.any(|stone| Shape::GOMOKU.distance(stone, spot) <= 2);
        assert!(is_near || position.ply() == 0, "{position}");
    }
}

/// Whether one level of a ladder beats another. It opens when the seed is even.
fn beats(ladder: Ladder, higher: usize, lower: usize, seed: u64) -> bool {
    let side = Player::at_ply(seed as usize);
    let mut position = Position::new(ladder.rules());
    while let Some(mover) = position.to_move() {
        let skill = ladder.skill(if mover == side { higher } else { lower });
        let spot = choose(&position, skill, seed, Effort::default(), &|| false);
        position.play(spot.unwrap()).unwrap();
    }
    position.outcome() == Some(Outcome::Won(side))
}

#[test]
fn a_rung_beats_one_that_is_three_below_it() {
    for ladder in Ladder::BOTH {
        for lower in [1, 4, 7] {
            let wins = (0..10).filter(|&seed| beats(ladder, lower + 3, lower, seed)).count();
            assert!(wins >= 7, "{ladder:?} {lower}: {wins}");
        }
    }
}
