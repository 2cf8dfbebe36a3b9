//! Exact values under the rules that the general solver does not know: standard and renju.

use super::board::Board;
use super::order::MovePicker;
use super::point::Point;
use super::point_eval::Threat;
use super::vct::{Vct, VctCache};
use crate::tictactoe::engine::{Budget, Value};
use crate::tictactoe::grid::search::score::MAX_PLY;
use crate::tictactoe::grid::search::stones::Stones;
use crate::tictactoe::{Player, Spot};

const FIRST_SLICE: u64 = 200;
/// About what it takes to set up a board.
const SETTING_UP: u64 = 60;

/// The value for the side to move, and a move that keeps it. Searches by threats alone take turns
/// with searches of every move, which only a small board or an endgame lets finish.
pub fn prove(stones: &Stones, budget: &mut Budget) -> Option<(Value, Spot)> {
    budget.spend(SETTING_UP).then_some(())?;
    let board = Board::new(stones);
    let moves: Vec<Point> = MovePicker::new(&board, board.free()).collect();
    if let Some(five) = board.points_of(Player::X, Threat::Five).next() {
        return Some((Value::Win, five.spot(stones.shape())));
    }
    let can_finish = stones.free().count() < MAX_PLY;
    let mut prover = Prover { board, cache: VctCache::default(), moves };
    let (mut slice, mut threats) = (FIRST_SLICE, 1);
    while !budget.is_exhausted() {
        let by_threats = budget.part(slice, |budget| {
            let found = prover.search(threats, false, budget);
            threats += usize::from(!budget.is_exhausted());
            found
        });
        let by_all = || budget.part(slice, |budget| prover.search(2 * MAX_PLY, true, budget));
        if let Some((value, point)) = by_threats.or_else(|| can_finish.then(by_all)?) {
            return Some((value, point.spot(stones.shape())));
        }
        slice = slice.saturating_add(slice / 2);
        // Where threats have run out and nothing else can be tried, more time would not help.
        (can_finish || threats < MAX_PLY).then_some(())?;
    }
    None
}

struct Prover {
    board: Board,
    cache: VctCache,
    moves: Vec<Point>,
}

impl Prover {
    fn search(
        &mut self,
        threats: usize,
        is_exhaustive: bool,
        budget: &mut Budget,
    ) -> Option<(Value, Point)> {
        let Self { board, cache, moves } = self;
        let mut wins = |attacker, point| {
            Vct { board, vct_cache: cache, budget, attacker, is_exhaustive }
                .wins_after(point, threats)
        };
        if let Some(&best) = moves.iter().find(|&&point| wins(Player::X, point)) {
            return Some((Value::Win, best));
        }
        match moves.iter().find(|&&point| !wins(Player::O, point)) {
            None => Some((Value::Loss, *moves.first()?)),
            Some(&safe) => (is_exhaustive && !budget.is_exhausted()).then_some((Value::Draw, safe)),
        }
    }
}
