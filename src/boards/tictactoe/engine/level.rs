use super::master;
use super::solver::{all_best, best_moves, score};
use crate::boards::basics::{Level, Player, Value};
use crate::boards::tictactoe::{Board, Cell};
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
        let candidates = match self {
            Self::Naive => return board.legal_moves().next(),
            Self::Easy if rng.one_in(EASY_OVERSIGHT) => board.legal_moves().collect(),
            Self::Easy => preferring(board, |cell| completes_line(board, player, cell)),
            Self::Medium => preferring(board, |cell| urgency(board, player, cell)),
            Self::Hard if rng.one_in(HARD_LAPSE) => {
                preferring(board, |cell| (urgency(board, player, cell), cell_preference(cell)))
            }
            // To the solver all moves now lose alike, but one that blocks nothing looks like a slip.
            Self::Hard | Self::Master if is_forked(board) => {
                preferring(board, |cell| urgency(board, player, cell))
            }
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
    (score.value(), score.plies()) == (Value::Loss, 2)
}

fn completes_line(board: Board, player: Player, cell: Cell) -> bool {
    board.threats(player).any(|threat| threat.gap == cell)
}

/// Ranks winning over blocking, and blocking over the rest.
fn urgency(board: Board, player: Player, cell: Cell) -> (bool, bool) {
    (completes_line(board, player, cell), completes_line(board, player.opponent(), cell))
}

/// Ranks the centre over corners, and corners over sides, as people do.
fn cell_preference(cell: Cell) -> (bool, bool) {
    (cell == Cell::CENTRE, cell.is_corner())
}
