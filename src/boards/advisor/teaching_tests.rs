use super::*;
use crate::boards::basics::{Outcome, Player, Spot, Value, Worth};
use crate::boards::rules::INDEX_DIGITS;
use crate::boards::tictactoe::engine::coach::fork_cells;
use crate::boards::tictactoe::{Board, Cell};
use crate::boards::{Game, Rules};
use crate::record::{Accuracy, GameId, Record, Sides};
use crate::rng::Rng;

fn game(board: &str, moves: &str) -> Game {
    Game::replay(board.parse().unwrap(), moves).unwrap()
}

fn spot(game: &Game, label: &str) -> Spot {
    game.rules().spot_labelled(label, INDEX_DIGITS).unwrap()
}

fn random_game(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    while let Some(spot) = rng.pick(&game.position().legal_moves()) {
        game.play(spot).unwrap();
    }
    game
}

/// Every cell that the lessons' rules allow, the first rule that applies deciding.
/// It reads only the marks, and never asks the solver.
fn taught_cells(board: Board) -> Vec<Cell> {
    let me = board.to_move().unwrap();
    let them = me.opponent();
    let free =
        |keep: &dyn Fn(Cell) -> bool| board.legal_moves().filter(|&cell| keep(cell)).collect();
    let gaps = |board: Board, side| Vec::from_iter(board.threats(side).map(|threat| threat.gap));
    let theirs: Vec<Cell> = Cell::all().filter(|&cell| board.mark(cell) == Some(them)).collect();
    let is_side = |cell: Cell| !cell.is_corner() && cell != Cell::CENTRE;
    let is_between_corners = board.mark(Cell::CENTRE) == Some(me)
        && matches!(theirs[..], [a, b] if a.is_corner() && a.index() + b.index() == 8 && board.ply() == 3);
    let stops_fork = |cell| {
        let after = board.play(cell).unwrap();
        let forks = fork_cells(after, them);
        gaps(after, me).first().map_or(forks.is_empty(), |reply| !forks.contains(reply))
    };
    let rules: [Vec<Cell>; 8] = [
        gaps(board, me),
        gaps(board, them),
        fork_cells(board, me),
        free(&|cell| is_between_corners && is_side(cell)),
        free(&|cell| !fork_cells(board, them).is_empty() && stops_fork(cell)),
        // These three are the answers to the openings too.
        free(&|cell| cell == Cell::CENTRE),
        free(&Cell::is_corner),
        free(&is_side),
    ];
    rules.into_iter().find(|cells| !cells.is_empty()).unwrap()
}

/// Plays out every game, and counts them.
fn games_without_a_loss(board: Board, pupil: Player) -> usize {
    let cells = match board.to_move() {
        None => {
            assert_ne!(board.outcome(), Some(Outcome::Won(pupil.opponent())), "{board}");
            return 1;
        }
        Some(mover) if mover == pupil => taught_cells(board),
        Some(_) => board.legal_moves().collect(),
    };
    cells.into_iter().map(|cell| games_without_a_loss(board.play(cell).unwrap(), pupil)).sum()
}

#[test]
fn a_player_who_follows_just_the_taught_rules_never_loses() {
    for pupil in Player::BOTH {
        assert!(games_without_a_loss(Board::new(), pupil) > 100);
    }
    // The lessons let the first move be anywhere.
    for opening in Cell::all() {
        games_without_a_loss(Board::new().play(opening).unwrap(), Player::X);
    }
}

#[test]
fn a_slip_is_a_missed_win_or_else_a_missed_block() {
    for (board, moves, next, expected) in [
        ("3x3", "0 3 1", "8", Some(Slip::MissedBlock)),
        ("3x3", "0 3 1", "2", None),
        ("3x3", "0 3 1 4", "8", Some(Slip::MissedWin)),
        ("3x3", "0 3 1 4", "5", Some(Slip::MissedWin)),
        // One threat of a fork is all that can be blocked.
        ("3x3", "0 1 4 8 6", "2", None),
        ("3x3", "0 1 4 8 6", "5", Some(Slip::MissedBlock)),
        ("gomoku", "h8 g8 i8 a3 j8 a5 k8", "a7", Some(Slip::MissedBlock)),
        ("gomoku", "h8 g8 i8 a3 j8 a5 k8 a7", "m8", Some(Slip::MissedWin)),
    ] {
        let game = game(board, moves);
        let found = slip(game.position(), spot(&game, next)).map(|found| found.0);
        assert_eq!(found, expected, "{moves} {next}");
    }
    let misere = Game::replay(Rules::CLASSIC.varied(None, true).unwrap(), "0 3 1 4").unwrap();
    assert_eq!(slip(misere.position(), Spot::new(8)), None);
}

#[test]
fn the_screens_measure_blames_the_moves_that_the_review_blames() {
    let mut rng = Rng::new(1);
    let mut all = Vec::new();
    for _ in 0..500 {
        let game = random_game(Rules::CLASSIC, &mut rng);
        let verdicts = review(&game.position_at(0), game.moves(), &|| false);
        let record =
            Record { game, ..Record::new(GameId(0), Rules::CLASSIC, Sides::TWO_PEOPLE, 0) };
        let decisions = record.decisions();
        let blamed = decisions.iter().filter_map(|decision| Some((decision.ply, decision.broken?)));
        let reviewed =
            verdicts.iter().enumerate().filter_map(|(ply, verdict)| Some((ply, verdict.maxim?)));
        assert!(blamed.eq(reviewed), "{}", record.game);
        all.extend(decisions);
    }
    assert!(Accuracy::of(&all).share().unwrap() < 0.4);
}

#[test]
fn the_tip_against_a_fork_shows_both_threats() {
    let game = game("3x3", "0 1 4 8 6");
    let tip = analyze(game.position(), Effort::default(), &|| false).unwrap().tip;
    assert_eq!((tip.spot, tip.detail), (Spot::new(2), Some(Detail::SecondThreat(Spot::new(3)))));
    assert!([0, 2, 3, 4, 6].map(Spot::new).iter().all(|spot| tip.concerned.contains(spot)));
}

#[test]
fn a_quiet_move_names_the_stones_that_it_joins_and_cuts() {
    let game = game("gomoku", "h8 h9 a1 o15");
    let tip = Tip::new(game.position(), spot(&game, "i9"), Worth::Unknown);
    let (joins, cuts) = (vec![spot(&game, "h8")], vec![spot(&game, "h9")]);
    assert_eq!(tip.detail, Some(Detail::Neighbours { joins, cuts, lines: 16 }));
}

#[test]
fn in_ultimate_a_tip_tells_what_is_gained_and_what_is_given() {
    // O holds 0 and 1 of board 4, and X 4 of board 1. X is to play in board 1.
    let game = game("ultimate", "44 40 04 41");
    let trade = |label| match Tip::new(game.position(), spot(&game, label), Worth::Unknown).detail {
        Some(Detail::Trade { gain, cost, costly_moves, .. }) => (gain, cost, costly_moves),
        other => panic!("{other:?}"),
    };
    assert_eq!(trade("14"), (Gain::Centre, Cost::Board, 0));
    assert_eq!(trade("18"), (Gain::Corner, Cost::Nothing, 1));
}

#[test]
fn a_proved_end_of_ultimate_is_as_far_off_as_the_best_line_is_long() {
    let mut rng = Rng::new(2);
    let mut checked = 0;
    for _ in 0..20 {
        let game = random_game(Rules::Ultimate, &mut rng);
        let position = game.position_at(game.moves().len() - 4);
        let worth = analyze(&position, Effort::Work(100_000), &|| false).unwrap().worth();
        if let Worth::Proved { value: Value::Win, plies: Some(plies) } = worth {
            assert_eq!(winning_line(&position, &|| false).len(), plies, "{game}");
            checked += usize::from(plies > 1);
        }
    }
    assert!(checked > 0);
}

#[test]
fn dangers_are_seen_while_there_is_still_time() {
    for (board, moves, expected) in [
        ("3x3", "", None),
        ("3x3", "0", Some(("", 7))),
        ("3x3", "0 4 8", Some(("2", 2))),
        ("3x3", "0 4 1", Some(("2", 1))),
        ("3x3", "0 3 1 4", None),
        ("gomoku", "h8 a1 i8 a3 j8", Some(("g8", 2))),
        ("gomoku", "h8 a1 i8", None),
    ] {
        let game = game(board, moves);
        let expected = expected.map(|(cell, count)| match count {
            _ if cell.is_empty() => Danger::Traps(count),
            1 => Danger::Line(spot(&game, cell)),
            _ => Danger::Fork(spot(&game, cell)),
        });
        assert_eq!(danger(game.position()), expected, "{moves}");
    }
}
