//! The machine wins what is won, and from `Medium` up it overlooks no threat.

use super::*;
use crate::boards::advisor::testing::QUICK_WORK;
use crate::boards::basics::Outcome;

const BLOCKING_LEVELS: [Level; 3] = [Level::Medium, Level::Hard, Level::Master];

#[test]
fn the_master_wins_a_won_board_against_itself() {
    let mut position = Position::new("4x3".parse().unwrap());
    while let Some(spot) = choose(&position, Level::Master, 1, Effort::Work(QUICK_WORK), &|| false)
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
                let spot = choose(&position, level, seed, Effort::Work(500), &|| false).unwrap();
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
            let spot = choose(position, level, 0, Effort::Work(500), &|| false).unwrap();
            assert!(safe.contains(&spot), "{level:?}: {position}");
            tried += 1;
        }
    }
    assert!(tried > 0);
}
