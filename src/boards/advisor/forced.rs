//! A forced win, played out against a sensible defence.

use super::analysis::analyze_within;
use super::deed::Deed;
use super::effort::is_solvable;
use super::forecast::{any_move, forecast};
use super::prover::Prover;
use crate::boards::basics::{Budget, Player, Spot, Value};
use crate::boards::position::Position;

/// The work for each of the loser's moves.
const DEFENCE_WORK: u64 = 2_000;
/// The work of each try at the winner's move, before the prover is asked for it.
const ATTACK_WORK: [u64; 2] = [3_000, 24_000];

/// The moves of a game that `winner` is known to win, which begin with those that are `given`. They
/// reach the end unless the budget runs out.
pub fn play_out_win(
    start: &Position,
    given: &[Spot],
    winner: Player,
    prover: &Prover,
    budget: &mut Budget,
) -> Vec<Spot> {
    let mut position = start.clone();
    let mut line = Vec::new();
    let mut given = given.iter().copied();
    while let Some(mover) = position.to_move() {
        let spot = match given.next() {
            Some(spot) => Some(spot),
            None if budget.is_exhausted() => None,
            None if mover == winner => attack(&position, prover, budget),
            None => defend(&position, budget),
        };
        match spot {
            Some(spot) if position.play(spot).is_ok() => line.push(spot),
            _ => break,
        }
    }
    line
}

/// The searches are asked first, since they look for the quickest win and the prover for any.
fn attack(position: &Position, prover: &Prover, budget: &mut Budget) -> Option<Spot> {
    for work in ATTACK_WORK {
        if let Some(spot) = quick_win(position, work, budget) {
            return Some(spot);
        }
    }
    prover.prove(position, budget).filter(|proof| proof.value == Value::Win)?.best
}

fn quick_win(position: &Position, work: u64, budget: &mut Budget) -> Option<Spot> {
    if is_open_grid(position) {
        let found = forecast(position, &any_move, work, budget)?;
        return found.worth.seems_won().then_some(found.line[0]);
    }
    let tip = budget.part(work, |budget| analyze_within(position, work, budget))?.tip;
    (tip.worth.proved() == Some(Value::Win)).then_some(tip.spot)
}

fn defend(position: &Position, budget: &mut Budget) -> Option<Spot> {
    if !is_open_grid(position) {
        let analysis =
            budget.part(DEFENCE_WORK, |budget| analyze_within(position, DEFENCE_WORK, budget));
        return Some(analysis?.tip.spot);
    }
    // A four that only puts off the loss makes the line longer, and shows nothing.
    let defends = |spot| Deed::of(position, spot) != Some(Deed::Four);
    let found = forecast(position, &defends, DEFENCE_WORK, budget)
        .or_else(|| forecast(position, &any_move, DEFENCE_WORK, budget));
    Some(found?.line[0])
}

/// Whether it is a grid with too many free cells for every move to be proved.
fn is_open_grid(position: &Position) -> bool {
    matches!(position, Position::Grid(grid) if !is_solvable(grid))
}
