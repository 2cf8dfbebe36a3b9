//! The proofs that need no search: lines, forks, missed blocks and dead boards.

use super::stones::Stones;
use super::windows::Windows;
use crate::boards::basics::{Player, Spot, Value};
use crate::boards::grid::{Direction, Rule};

/// What a move is proved to be worth against every defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveProof {
    pub value: Value,
    /// The plies to the end, this move included. Only the proofs without a search know them.
    pub plies: Option<usize>,
}

impl MoveProof {
    const WINS_BY_LINE: Self = Self::in_plies(Value::Win, 1);
    const LOSES_BY_LINE: Self = Self::in_plies(Value::Loss, 1);
    const MISSES_BLOCK: Self = Self::in_plies(Value::Loss, 2);
    const CANNOT_BE_BLOCKED: Self = Self::in_plies(Value::Win, 3);

    const fn in_plies(value: Value, plies: usize) -> Self {
        Self { value, plies: Some(plies) }
    }
}

/// Each legal move in order, with its proof if that needs no search. In [`Stones`] the side to move
/// is always X, so X is the mover throughout this file.
pub fn of_every_move(stones: &Stones) -> Vec<(Spot, Option<MoveProof>)> {
    match stones.shape().rule() {
        Rule::Freestyle => {
            let mut board = Windows::new(stones);
            stones.allowed().map(|spot| (spot, in_freestyle(&mut board, spot))).collect()
        }
        Rule::Standard | Rule::Renju => {
            let to_block: Vec<Spot> =
                stones.free().filter(|&spot| stones.completes_line(Player::O, spot)).collect();
            let prove = |spot| (spot, under_strict_rule(stones, &to_block, spot));
            stones.allowed().map(prove).collect()
        }
    }
}

fn in_freestyle(board: &mut Windows, spot: Spot) -> Option<MoveProof> {
    let is_misere = board.is_misere();
    if board.completes_line(Player::X, spot) {
        return Some(if is_misere { MoveProof::LOSES_BY_LINE } else { MoveProof::WINS_BY_LINE });
    }
    board.play(spot);
    let proof = if board.is_dead() {
        Some(MoveProof::in_plies(Value::Draw, 1 + board.free().count()))
    } else if is_misere {
        None
    } else if board.has_threat(Player::O) {
        Some(MoveProof::MISSES_BLOCK)
    } else {
        let is_fork = board.has_threat(Player::X) && board.threats(Player::X).count() >= 2;
        is_fork.then_some(MoveProof::CANNOT_BE_BLOCKED)
    };
    board.undo();
    proof
}

/// Under standard and renju a full window need not be a five, so this asks the stones themselves.
/// The opponent could make a five on each of `to_block`.
fn under_strict_rule(stones: &Stones, to_block: &[Spot], spot: Spot) -> Option<MoveProof> {
    if stones.completes_line(Player::X, spot) {
        return Some(MoveProof::WINS_BY_LINE);
    }
    if to_block.iter().any(|&other| other != spot) {
        return Some(MoveProof::MISSES_BLOCK);
    }
    let mut next = stones.clone();
    next.put(spot, Player::X).ok()?;
    let threats = threats_near(&next, spot);
    let is_block_forbidden = |&gap: &Spot| next.is_forbidden(Player::O, gap);
    let wins = threats.len() >= 2 || threats.iter().any(is_block_forbidden);
    wins.then_some(MoveProof::CANNOT_BE_BLOCKED)
}

/// The free points that could share a line with `spot`, and on which X would complete one.
fn threats_near(stones: &Stones, spot: Spot) -> Vec<Spot> {
    let shape = stones.shape();
    let directions = Direction::AXES.into_iter().flat_map(|axis| [axis, axis.reversed()]);
    let near = directions.flat_map(|direction| shape.ray(spot, direction).take(shape.line() - 1));
    near.filter(|&gap| stones.is_free(gap) && stones.completes_line(Player::X, gap)).collect()
}
