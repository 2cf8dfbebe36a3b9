//! Players of another kind than the ladder's, with no network and no oversights by design. They show
//! whether a rung is stronger in general, and not only against the rung below.

use std::cmp::Reverse;

use crate::boards::search::Stones;
use crate::boards::search::windows::Windows;
use crate::boards::tictactoe::{Cell, Line};
use crate::boards::ultimate::{Ultimate, join};
use crate::boards::{Outcome, Player, Position, Spot};
use crate::rng::Rng;

const WIN: i32 = 1_000_000;
/// The moves that alpha-beta tries in a position of gomoku.
const BREADTH: usize = 8;
/// What a line of Ultimate that is still open counts for, by the places that are held in it.
const LINE_WORTHS: [i32; 4] = [0, 1, 4, 16];
/// A line of small boards counts as this many lines of cells.
const BOARD_WORTH: i32 = 10;

#[derive(Clone, Copy, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Outsider {
    /// Builds its own lines, and blocks only a line that is about to be completed.
    Child,
    /// Makes the move that leaves the best count of open lines.
    Counter,
    /// Alpha-beta on that count.
    TwoPlies,
    FourPlies,
}

impl Outsider {
    pub fn choose(self, position: &Position, rng: &mut Rng) -> Option<Spot> {
        let mut moves = position.legal_moves();
        rng.shuffle(&mut moves);
        match position {
            Position::Grid(grid) if grid.ply() == 0 => Some(position.rules().centre()),
            Position::Grid(grid) => self.best(&mut Windows::new(&Stones::of(grid)?), moves),
            Position::Ultimate(position) => self.best(&mut vec![*position], moves),
        }
    }

    fn best(self, board: &mut impl Counted, moves: Vec<Spot>) -> Option<Spot> {
        let depth = match self {
            Self::Child => return moves.into_iter().max_by_key(|&spot| board.childs_worth(spot)),
            Self::Counter => 1,
            Self::TwoPlies => 2,
            Self::FourPlies => 4,
        };
        let moves = board.likeliest(moves);
        moves.into_iter().max_by_key(|&spot| worth_of(board, spot, depth, -2 * WIN, 2 * WIN))
    }
}

/// The worth of a move for the side that makes it. One outside `alpha` and `beta` is only a bound.
fn worth_of(board: &mut impl Counted, spot: Spot, depth: i32, alpha: i32, mut beta: i32) -> i32 {
    if board.wins(spot) {
        return WIN + depth;
    }
    board.play(spot);
    let replies = if depth > 1 { board.likeliest(board.moves()) } else { Vec::new() };
    if replies.is_empty() {
        beta = -board.count();
    }
    for reply in replies {
        beta = beta.min(-worth_of(board, reply, depth - 1, -beta, -alpha));
        if beta <= alpha {
            break;
        }
    }
    board.undo();
    beta
}

/// A board whose lines can be counted.
trait Counted {
    fn moves(&self) -> Vec<Spot>;
    /// Those of the moves that are worth trying.
    fn likeliest(&self, moves: Vec<Spot>) -> Vec<Spot>;
    fn wins(&self, spot: Spot) -> bool;
    fn play(&mut self, spot: Spot);
    fn undo(&mut self);
    /// The open lines of the side to move, less the opponent's.
    fn count(&self) -> i32;
    fn childs_worth(&self, spot: Spot) -> i32;
}

impl Counted for Windows {
    fn moves(&self) -> Vec<Spot> {
        self.free().collect()
    }

    fn likeliest(&self, mut moves: Vec<Spot>) -> Vec<Spot> {
        let blocks = |spot| self.completes_line(self.turn().opponent(), spot);
        let rank = |spot| (self.wins(spot), blocks(spot), self.priority(spot, |_| true));
        moves.sort_by_cached_key(|&spot| Reverse(rank(spot)));
        let is_forced = moves.first().is_some_and(|&spot| self.wins(spot) || blocks(spot));
        moves.truncate(if is_forced { 1 } else { BREADTH });
        moves
    }

    fn wins(&self, spot: Spot) -> bool {
        self.completes_line(self.turn(), spot)
    }

    fn play(&mut self, spot: Spot) {
        self.play(spot);
    }

    fn undo(&mut self) {
        self.undo();
    }

    fn count(&self) -> i32 {
        // The lines of the side to move are worth more, since it can add to one first.
        3 * self.weight(self.turn()) - 2 * self.weight(self.turn().opponent())
    }

    fn childs_worth(&self, spot: Spot) -> i32 {
        let mover = self.turn();
        if self.wins(spot) {
            return WIN;
        }
        if self.completes_line(mover.opponent(), spot) {
            return WIN / 2;
        }
        self.through(spot).map(|window| window.weight(mover)).max().unwrap_or(0)
    }
}

/// The positions that have led to the present one, which is the last.
impl Counted for Vec<Ultimate> {
    fn moves(&self) -> Vec<Spot> {
        present(self).legal_moves().collect()
    }

    fn likeliest(&self, moves: Vec<Spot>) -> Vec<Spot> {
        moves
    }

    fn wins(&self, spot: Spot) -> bool {
        present(self).wins_game(present(self).mover(), spot)
    }

    fn play(&mut self, spot: Spot) {
        self.push(present(self).after(spot));
    }

    fn undo(&mut self) {
        self.pop();
    }

    fn count(&self) -> i32 {
        let position = present(self);
        count_for(position, position.mover()) - count_for(position, position.mover().opponent())
    }

    fn childs_worth(&self, spot: Spot) -> i32 {
        let position = present(self);
        count_for(position.after(spot), position.mover())
    }
}

fn present(positions: &[Ultimate]) -> Ultimate {
    *positions.last().expect("the first position is never taken back")
}

fn count_for(position: Ultimate, player: Player) -> i32 {
    let owner_of = |board: Cell| position.outcome_of(board.index());
    let mut count = BOARD_WORTH * count_lines(owner_of, player);
    for board in Cell::all().filter(|&board| owner_of(board).is_none()) {
        let mark = |cell: Cell| position.mark(join(board.index(), cell.index())).map(Outcome::Won);
        count += count_lines(mark, player);
    }
    count
}

/// What the lines of nine places count for `player`.
fn count_lines(owner_of: impl Fn(Cell) -> Option<Outcome>, player: Player) -> i32 {
    let mut count = 0;
    for line in Line::ALL {
        let owners = || line.cells().filter_map(&owner_of);
        if owners().all(|owner| owner == Outcome::Won(player)) {
            count += LINE_WORTHS[owners().count()];
        }
    }
    count
}
