//! The rules and the levels, checked over every position through the public API.

use std::collections::HashSet;

use sanmoku::tictactoe::engine::{self, Level, Value};
use sanmoku::tictactoe::{Board, Cell, MoveError, Outcome, Player};

fn next_boards(board: Board) -> impl Iterator<Item = Board> {
    board.legal_moves().map(move |cell| board.play(cell).unwrap())
}

fn all_positions() -> HashSet<Board> {
    let mut seen = HashSet::new();
    let mut pending = vec![Board::new()];
    while let Some(board) = pending.pop() {
        if seen.insert(board) {
            pending.extend(next_boards(board));
        }
    }
    seen
}

fn open_positions() -> impl Iterator<Item = Board> {
    all_positions().into_iter().filter(|board| board.outcome().is_none())
}

/// The board after the moves to these cells.
fn after(cells: &[usize]) -> Board {
    let mut board = Board::new();
    for &index in cells {
        board = board.play(Cell::new(index).unwrap()).unwrap();
    }
    board
}

fn wins_at_once(board: Board) -> bool {
    next_boards(board).any(|next| matches!(next.outcome(), Some(Outcome::Won(_))))
}

#[test]
fn the_move_tree_has_the_known_counts() {
    let mut boards = vec![Board::new()];
    let mut by_ply = Vec::new();
    let mut outcomes = Vec::new();
    for _ in 0..9 {
        boards = boards.into_iter().flat_map(next_boards).collect();
        by_ply.push(boards.len());
        outcomes.extend(boards.iter().filter_map(|board| board.outcome()));
    }
    assert_eq!(by_ply, [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872]);
    let count = |wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count();
    let kinds = [Outcome::Won(Player::X), Outcome::Won(Player::O), Outcome::Drawn];
    assert_eq!(kinds.map(count), [131_184, 77_904, 46_080]);
}

#[test]
fn the_positions_have_the_known_counts_and_values() {
    let positions = all_positions();
    assert_eq!(positions.len(), 5_478);
    assert_eq!(positions.len() - open_positions().count(), 958);
    let value_for_x = |&board: &Board| {
        let value = engine::score(board).value();
        let marks = Cell::all().filter_map(|cell| board.mark(cell)).count();
        if marks % 2 == 0 { value } else { value.reversed() }
    };
    let count = |wanted| positions.iter().map(value_for_x).filter(|&value| value == wanted).count();
    assert_eq!([Value::Win, Value::Draw, Value::Loss].map(count), [2_936, 1_068, 1_474]);
}

/// Where one of the eight symmetries takes a cell. Each of its bits asks for one reflection.
fn reflected(cell: Cell, symmetry: u8) -> Cell {
    let row = if symmetry & 1 == 0 { cell.row() } else { 2 - cell.row() };
    let column = if symmetry & 2 == 0 { cell.column() } else { 2 - cell.column() };
    let image = if symmetry & 4 == 0 { Cell::at(row, column) } else { Cell::at(column, row) };
    image.unwrap()
}

/// The marks of a board under a symmetry, in a form that can be ordered.
fn image(board: Board, symmetry: u8) -> Vec<Option<bool>> {
    let marks = Cell::all().map(|cell| board.mark(reflected(cell, symmetry)));
    marks.map(|mark| mark.map(|player| player == Player::X)).collect()
}

#[test]
fn there_are_765_positions_up_to_symmetry() {
    let smallest_image = |board| (0..8).map(|symmetry| image(board, symmetry)).min();
    let distinct: HashSet<_> = all_positions().into_iter().map(smallest_image).collect();
    assert_eq!(distinct.len(), 765);
}

#[test]
fn an_illegal_move_says_why() {
    assert_eq!(after(&[4]).play(Cell::CENTRE), Err(MoveError::Taken(Cell::CENTRE)));
    assert_eq!(after(&[0, 6, 1, 7, 2]).play(Cell::CENTRE), Err(MoveError::GameOver));
    assert_eq!(Cell::new(9), None);
    assert_eq!(Cell::at(0, 3), None);
}

#[test]
fn naive_takes_the_first_free_cell() {
    for board in open_positions() {
        let first_free = Cell::all().find(|&cell| board.mark(cell).is_none());
        assert_eq!(Level::Naive.choose(board, 0), first_free);
    }
}

#[test]
fn medium_and_above_always_complete_or_block_a_line() {
    for board in open_positions() {
        let can_block = next_boards(board).any(|next| !wins_at_once(next));
        for (seed, level) in (0..).zip([Level::Medium, Level::Hard, Level::Master].repeat(4)) {
            let next = board.play(level.choose(board, seed).unwrap()).unwrap();
            if wins_at_once(board) {
                assert!(matches!(next.outcome(), Some(Outcome::Won(_))), "{level:?} {board:?}");
            } else {
                assert!(!can_block || !wins_at_once(next), "{level:?} {board:?}");
            }
        }
    }
}

/// By induction this also shows that the master never loses, since the empty board is a draw.
#[test]
fn the_master_keeps_the_best_score_in_every_position() {
    for board in open_positions() {
        for seed in 0..4 {
            let choice = Level::Master.choose(board, seed);
            let mut moves = engine::scored_moves(board);
            let (_, score) = moves.find(|&(cell, _)| Some(cell) == choice).unwrap();
            assert_eq!(score, engine::score(board), "{board:?}");
        }
    }
}

/// The master's wins against every line of play, each weighted by its chance, out of `weight`.
fn wins_against_random(board: Board, master: Player, seed: u64, weight: u32) -> u32 {
    assert_ne!(board.outcome(), Some(Outcome::Won(master.opponent())));
    match board.to_move() {
        None if board.outcome() == Some(Outcome::Drawn) => 0,
        None => weight,
        Some(player) if player == master => {
            let next = board.play(Level::Master.choose(board, seed).unwrap()).unwrap();
            wins_against_random(next, master, seed, weight)
        }
        Some(_) => {
            let share = weight / board.legal_moves().count() as u32;
            next_boards(board).map(|next| wins_against_random(next, master, seed, share)).sum()
        }
    }
}

#[test]
fn the_master_reaches_the_limit_against_a_random_opponent() {
    for seed in 0..4 {
        assert_eq!(wins_against_random(Board::new(), Player::X, seed, 2 * 192), 2 * 191);
        assert_eq!(wins_against_random(Board::new(), Player::O, seed, 945), 866);
    }
}

#[test]
fn the_master_varies_among_ties() {
    let openings: HashSet<_> =
        (0..16).flat_map(|seed| Level::Master.choose(Board::new(), seed)).collect();
    assert_eq!(openings, [0, 2, 6, 8].into_iter().flat_map(Cell::new).collect());
}

/// Whether `level` loses a game to `rival`. It opens when the seed is even.
fn loses(level: Level, rival: Level, seed: u64) -> bool {
    let side = Player::BOTH[seed as usize % 2];
    let mut board = Board::new();
    while let Some(player) = board.to_move() {
        let mover = if player == side { level } else { rival };
        board = board.play(mover.choose(board, seed).unwrap()).unwrap();
    }
    board.outcome() == Some(Outcome::Won(side.opponent()))
}

#[test]
fn the_levels_form_a_ladder() {
    let losses_to_hard = |level| (0..400).filter(|&seed| loses(level, Level::Hard, seed)).count();
    let [easy, medium, hard] = [Level::Easy, Level::Medium, Level::Hard].map(losses_to_hard);
    assert!(easy > 300, "{easy}");
    assert!((60..200).contains(&medium), "{medium}");
    assert!((1..30).contains(&hard), "{hard}");
}
