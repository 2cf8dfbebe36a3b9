use super::*;
use crate::boards::basics::{Level, Outcome, Player, Spot, Value, Worth};
use crate::boards::rules::INDEX_DIGITS;
use crate::boards::{Game, Position, Rules};
use crate::rng;

const QUICK: Effort = Effort::Work(60_000);

fn game(board: &str, moves: &str) -> Game {
    Game::replay(board.parse().unwrap(), moves).unwrap()
}

#[test]
fn threats_are_named() {
    for (moves, next, expected) in [
        ("h8 a1 i8 a3", "j8", GridReason::OpenThree),
        ("h8 a1 i8 a3", "k8", GridReason::OpenThree),
        ("h8 g8 i8 a3", "j8", GridReason::Quiet),
        ("h8 g8 i8 a3 j8 a5", "k8", GridReason::Four),
        ("h8 a1 i8 a3 j8 a5", "k8", GridReason::OpenFour),
        ("h8 a1 i8 a3 j9 a5 j10 a7", "j8", GridReason::DoubleThreat),
        ("h8 a1 i8 a3 j9 a15 j10", "j8", GridReason::StopsDoubleThreat),
        ("h8 a1 i8 a3 j8", "k8", GridReason::StopsOpenThree),
        ("h8 g8 i8 a3 j8 a5 k8", "l8", GridReason::BlocksLine),
        ("h8 g8 i8 a3 j8 a5 l8 a7", "k8", GridReason::CompletesLine),
    ] {
        let game = game("gomoku", moves);
        let spot = game.rules().spot_labelled(next, INDEX_DIGITS).unwrap();
        assert_eq!(reason(game.position(), spot).0, Reason::Grid(expected), "{moves} {next}");
    }
}

#[test]
fn under_the_stricter_rules_a_lost_position_is_settled_with_its_distances() {
    let rules = Rules::GOMOKU.under(crate::boards::grid::Rule::Standard).unwrap();
    let game = Game::replay(rules, "h8 a1 i8 a3 j8 a5 k8").unwrap();
    // With this much work to spend, it ends only by seeing that nothing is left to find.
    let analysis = analyze(game.position(), Effort::Work(1 << 50), &|| false).unwrap();
    let lost = Worth::Proved { value: Value::Loss, plies: Some(2) };
    assert!(analysis.moves.iter().all(|entry| entry.1 == lost));
}

#[test]
fn only_the_centre_holds_the_draw_in_misere() {
    let misere = Position::new(Rules::CLASSIC.varied(None, true).unwrap());
    let analysis = analyze(&misere, QUICK, &|| false).unwrap();
    let draws: Vec<_> =
        analysis.moves.iter().filter(|entry| entry.1.proved() != Some(Value::Loss)).collect();
    assert_eq!(draws, [&(Spot::new(4), Worth::Proved { value: Value::Draw, plies: Some(9) })]);
    assert_eq!(analysis.tip.spot, Spot::new(4));
}

#[test]
fn a_tiny_budget_still_ends_where_every_move_loses_at_once() {
    let game = Game::replay(Rules::CLASSIC.varied(None, true).unwrap(), "0485216").unwrap();
    for work in [0, 1, 200] {
        let tip = analyze(game.position(), Effort::Work(work), &|| false).unwrap().tip;
        assert_eq!(
            (tip.reason, tip.worth.proved()),
            (Reason::Grid(GridReason::LosesByLine), Some(Value::Loss))
        );
    }
}

#[test]
fn in_a_lost_position_the_tip_is_still_a_move_that_was_looked_at() {
    let game =
        Game::replay("9x9".parse::<Rules>().unwrap().varied(Some(4), false).unwrap(), "e5 a1 e6")
            .unwrap();
    for work in [4_000, 20_000] {
        let analysis = analyze(game.position(), Effort::Work(work), &|| false).unwrap();
        assert_ne!(analysis.tip.worth, Worth::Unknown);
    }
}

#[test]
fn an_open_position_is_estimated_and_never_called_proved() {
    for (board, moves) in [("gomoku", "h8 h9"), ("ultimate", "44")] {
        let analysis = analyze(game(board, moves).position(), QUICK, &|| false).unwrap();
        assert!(analysis.moves.iter().all(|entry| entry.1.proved().is_none()));
        assert!(matches!(analysis.worth(), Worth::Estimated(_)));
    }
}

#[test]
fn the_master_wins_a_won_board_against_itself() {
    let mut position = Position::new("4x3".parse().unwrap());
    while let Some(spot) = choose(&position, Level::Master, 1, QUICK, &|| false) {
        position.play(spot).unwrap();
    }
    assert_eq!(position.outcome(), Some(Outcome::Won(Player::X)));
}

#[test]
fn a_tip_that_is_proved_to_win_wins_against_the_best_defence() {
    let mut position = game("gomoku", "h8 a1 i8 o1 h9 a15").position().clone();
    let tip = analyze(&position, Effort::Work(26_667), &|| false).unwrap().tip;
    assert_eq!(tip.worth.proved(), Some(Value::Win));
    position.play(tip.spot).unwrap();
    while let Some(spot) = choose(&position, Level::Master, 0, Effort::Work(10_000), &|| false) {
        position.play(spot).unwrap();
    }
    assert_eq!(position.outcome(), Some(Outcome::Won(Player::X)));
}

#[test]
fn a_review_finds_the_move_that_lost() {
    for (board, moves, ply) in [("3x3", "0 4 8 2 6 3 7", 3), ("4x4", "a1 a2 b1 b2 c1 d4 d1", 5)] {
        let game = game(board, moves);
        let verdicts = review(&game.position_at(0), game.moves(), &|| false);
        let mistakes: Vec<_> = verdicts
            .iter()
            .enumerate()
            .filter_map(|(ply, verdict)| Some((ply, verdict.mistake?)))
            .collect();
        assert_eq!(mistakes, [(ply, Mistake::ThrewAway(Value::Draw))]);
    }
}

#[test]
fn a_review_doubts_the_move_that_let_an_open_three_stand() {
    let game = game("gomoku", "h8 h9 i8 i9 j8 j9 k8");
    let verdicts = review(&game.position_at(5), &game.moves()[5..6], &|| false);
    assert!(verdicts[0].mistake.is_some(), "{verdicts:?}");
}

const BLOCKING_LEVELS: [Level; 3] = [Level::Medium, Level::Hard, Level::Master];

/// The moves that win at once.
fn wins(position: &Position) -> Vec<Spot> {
    let is_won = |next: Position| matches!(next.outcome(), Some(Outcome::Won(_)));
    let moves = position.legal_moves().into_iter();
    moves.filter(|&spot| position.after(spot).is_ok_and(is_won)).collect()
}

/// The positions of random games in which the side to move cannot win at once.
fn random_positions(board: &str, games: u64) -> Vec<Position> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let (mut position, mut rng) = (Position::new(board.parse().unwrap()), rng::Rng::new(seed));
        while let Some(spot) = rng.pick(&position.legal_moves()) {
            if wins(&position).is_empty() {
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
            let opponent = Player::at_ply(grid.ply() + 1);
            let threats: Vec<Spot> =
                grid.legal_moves().filter(|&spot| grid.completes_line(opponent, spot)).collect();
            forks += usize::from(threats.len() > 1);
            for level in BLOCKING_LEVELS.into_iter().filter(|_| !threats.is_empty()) {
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
        let holds = |&spot: &Spot| wins(&position.after(spot).unwrap()).is_empty();
        let (safe, fatal): (Vec<_>, Vec<_>) = position.legal_moves().into_iter().partition(holds);
        for level in BLOCKING_LEVELS.into_iter().filter(|_| !safe.is_empty() && !fatal.is_empty()) {
            let spot = choose(position, level, 0, Effort::Work(500), &|| false).unwrap();
            assert!(safe.contains(&spot), "{level:?}: {position}");
            tried += 1;
        }
    }
    assert!(tried > 0);
}
