//! The rules that the lessons teach are enough never to lose.

use crate::boards::tictactoe::engine::coach::fork_cells;
use crate::boards::tictactoe::{Board, Cell, Outcome, Player};

/// The cells in which `side` would complete a line.
fn gaps(board: Board, side: Player) -> Vec<Cell> {
    board.threats(side).map(|threat| threat.gap).collect()
}

fn is_side(cell: Cell) -> bool {
    !cell.is_corner() && cell != Cell::CENTRE
}

fn is_between_corners(board: Board, me: Player) -> bool {
    let theirs: Vec<Cell> =
        Cell::all().filter(|&cell| board.mark(cell) == Some(me.opponent())).collect();
    let are_opposite = matches!(theirs[..], [a, b] if a.is_corner() && a.opposite() == b);
    board.ply() == 3 && board.mark(Cell::CENTRE) == Some(me) && are_opposite
}

/// Whether a move leaves the opponent no fork, or forces a reply that is none.
fn stops_fork(board: Board, me: Player, cell: Cell) -> bool {
    let after = board.play(cell).unwrap();
    let forks = fork_cells(after, me.opponent());
    match gaps(after, me).first() {
        Some(forced_reply) => !forks.contains(forced_reply),
        None => forks.is_empty(),
    }
}

/// Every cell that the lessons' rules allow, the first rule that applies deciding.
/// It reads only the marks, and never asks the solver.
fn taught_cells(board: Board) -> Vec<Cell> {
    let me = board.to_move().unwrap();
    let them = me.opponent();
    let free =
        |keep: &dyn Fn(Cell) -> bool| board.legal_moves().filter(|&cell| keep(cell)).collect();
    let rules: [Vec<Cell>; 8] = [
        gaps(board, me),
        gaps(board, them),
        fork_cells(board, me),
        free(&|cell| is_between_corners(board, me) && is_side(cell)),
        free(&|cell| !fork_cells(board, them).is_empty() && stops_fork(board, me, cell)),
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
