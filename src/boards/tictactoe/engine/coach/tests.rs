//! Checks every reason against the position, by counting marks and not by the coach's own means.

use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::boards::tictactoe::engine::{score, scored_moves};

type Marks = [Option<Player>; 9];

fn marks(board: Board) -> Marks {
    std::array::from_fn(|index| board.mark(Cell::new(index).unwrap()))
}

fn with(mut marks: Marks, player: Player, cell: Cell) -> Marks {
    marks[cell.index()] = Some(player);
    marks
}

fn is_threat(marks: Marks, player: Player, line: Line, gap: Cell) -> bool {
    let expected = |cell| (cell != gap).then_some(player);
    line.contains(gap) && line.cells().all(|cell| marks[cell.index()] == expected(cell))
}

fn winning_cells(marks: Marks, player: Player) -> usize {
    Cell::all()
        .filter(|&gap| Line::ALL.iter().any(|&line| is_threat(marks, player, line, gap)))
        .count()
}

fn forks_at(marks: Marks, player: Player, cell: Cell) -> bool {
    marks[cell.index()].is_none() && winning_cells(with(marks, player, cell), player) >= 2
}

fn is_true(reason: ClassicReason, board: Board, cell: Cell) -> bool {
    let me = board.to_move().unwrap();
    let them = me.opponent();
    let before = marks(board);
    let after = with(before, me, cell);
    let is_new_threat =
        |Threat { line, gap }| line.contains(cell) && is_threat(after, me, line, gap);
    let is_safe = winning_cells(after, them) == 0;
    let they_can_fork = Cell::all().any(|other| forks_at(after, them, other));
    match reason {
        ClassicReason::CompletesLine(line) => is_threat(before, me, line, cell),
        ClassicReason::BlocksLine(line) => is_threat(before, them, line, cell),
        ClassicReason::MakesFork([a, b]) => {
            is_safe && a.gap != b.gap && is_new_threat(a) && is_new_threat(b)
        }
        ClassicReason::StopsFork(at) => is_safe && forks_at(before, them, at) && !they_can_fork,
        ClassicReason::ForcesReply { threat, averts_fork } => {
            let is_averted = they_can_fork && !forks_at(after, them, threat.gap);
            is_safe
                && is_new_threat(threat)
                && winning_cells(after, me) == 1
                && averts_fork == is_averted
        }
        ClassicReason::Centre => cell.index() == 4,
        ClassicReason::OppositeCorner(other) => {
            let is_across =
                [(0, 8), (8, 0), (2, 6), (6, 2)].contains(&(cell.index(), other.index()));
            is_across && before[other.index()] == Some(them)
        }
        ClassicReason::Corner => [0, 2, 6, 8].contains(&cell.index()),
        ClassicReason::Side => cell.index() % 2 == 1,
    }
}

fn all_positions() -> HashSet<Board> {
    let mut all = HashSet::from([Board::new()]);
    for _ in 0..9 {
        for board in all.clone() {
            all.extend(board.successors().map(|(_, next)| next));
        }
    }
    all
}

#[test]
fn every_reason_for_every_move_is_true() {
    for board in all_positions() {
        for cell in board.legal_moves() {
            assert!(is_true(reason(board, cell), board, cell), "{cell} on {board}");
        }
    }
}

#[test]
fn every_tip_is_a_best_move_and_every_kind_of_reason_is_given() {
    let mut kinds = BTreeSet::new();
    for board in all_positions() {
        let Some(cell) = best_cell(board) else {
            assert!(board.outcome().is_some());
            continue;
        };
        assert!(scored_moves(board).any(|scored| scored == (cell, score(board))), "{board}");
        assert!(is_true(reason(board, cell), board, cell), "{board}");
        kinds.insert(reason(board, cell).rank());
    }
    assert_eq!(kinds.len(), 9);
}

#[test]
fn the_way_out_of_the_trap_of_opposite_corners_is_explained() {
    let board = "x...o...x".parse().unwrap();
    let cell = best_cell(board).unwrap();
    assert!(matches!(reason(board, cell), ClassicReason::ForcesReply { averts_fork: true, .. }));
}
