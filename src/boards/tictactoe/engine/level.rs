//! How each level plays the classic game.

use super::master;
use super::solver::{all_best, best_moves, score};
use crate::boards::basics::{Level, Player, Value};
use crate::boards::tictactoe::board::Board;
use crate::boards::tictactoe::cell::Cell;
use crate::rng::{self, Rng};

/// `Easy` overlooks one in this many of its own wins.
const EASY_OVERSIGHT: usize = 2;
/// `Hard` makes one in this many moves by a rule of thumb, without the solver.
const HARD_LAPSE: usize = 5;

impl Level {
    /// This level's move, or `None` if the game is over.
    ///
    /// The same board and seed always give the same move, and one seed serves a whole game.
    pub fn choose(self, board: Board, seed: u64) -> Option<Cell> {
        let player = board.to_move()?;
        let mut rng = Rng::new(rng::branch(seed, board.ply() as u64));
        let urgency = |cell| Urgency::of(board, player, cell);
        let candidates = match self {
            Self::Naive => return board.legal_moves().next(),
            Self::Easy if rng.one_in(EASY_OVERSIGHT) => board.legal_moves().collect(),
            Self::Easy => preferring(board, |cell| urgency(cell).wins),
            Self::Medium => preferring(board, urgency),
            Self::Hard if rng.one_in(HARD_LAPSE) => {
                preferring(board, |cell| (urgency(cell), Placement::of(cell)))
            }
            // To the solver all these moves lose alike, but one that blocks nothing looks like a slip.
            Self::Hard | Self::Master if is_forked(board) => preferring(board, urgency),
            Self::Hard => best_moves(board),
            Self::Master => master::trickiest_moves(board, player),
        };
        rng.pick(&candidates)
    }
}

/// The legal moves that `preference` ranks highest.
fn preferring<K: Ord + Copy>(board: Board, preference: impl Fn(Cell) -> K) -> Vec<Cell> {
    all_best(board.legal_moves().map(|cell| (cell, preference(cell))))
}

/// Whether the opponent wins with its next move, whatever is played.
fn is_forked(board: Board) -> bool {
    let score = score(board);
    score.value() == Value::Loss && score.plies() == 2
}

/// Ranks winning over blocking, and blocking over the rest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Urgency {
    wins: bool,
    blocks: bool,
}

impl Urgency {
    fn of(board: Board, player: Player, cell: Cell) -> Self {
        Self {
            wins: board.line_completed_by(player, cell).is_some(),
            blocks: board.line_completed_by(player.opponent(), cell).is_some(),
        }
    }
}

/// Ranks the centre over corners, and corners over sides, as people do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Placement {
    Side,
    Corner,
    Centre,
}

impl Placement {
    fn of(cell: Cell) -> Self {
        if cell == Cell::CENTRE {
            Self::Centre
        } else if cell.is_corner() {
            Self::Corner
        } else {
            Self::Side
        }
    }
}
