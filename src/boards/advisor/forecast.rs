//! The best move among some, and the play that is expected after it.

use super::analysis::analyze_within;
use super::effort::is_solvable;
use crate::boards::basics::{Budget, Spot, Value, Worth};
use crate::boards::k_in_a_row;
use crate::boards::position::Position;
use crate::boards::ultimate::search::Search;
use crate::boards::ultimate::{Ultimate, network};
use crate::rng::Rng;

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    /// The worth of the first move. It is a proof only if no other wanted move can be better.
    pub worth: Worth,
    /// There is at least one move in this.
    pub line: Vec<Spot>,
}

/// Searches the wanted moves with so much work. It finds nothing if none of them is worth a look.
pub fn forecast(
    position: &Position,
    is_wanted: &dyn Fn(Spot) -> bool,
    work: u64,
    budget: &mut Budget,
) -> Option<Forecast> {
    budget.part(work, |budget| match position {
        Position::Grid(grid) if is_solvable(grid) => by_analysis(position, is_wanted, work, budget),
        Position::Grid(grid) => {
            let found = k_in_a_row::search_among(grid, is_wanted, budget)?;
            Some(Forecast { worth: Worth::Estimated(found.score.expectation()), line: found.line })
        }
        Position::Ultimate(position) => in_ultimate(position, is_wanted, budget),
    })
}

pub fn any_move(_: Spot) -> bool {
    true
}

fn by_analysis(
    position: &Position,
    is_wanted: &dyn Fn(Spot) -> bool,
    work: u64,
    budget: &mut Budget,
) -> Option<Forecast> {
    let mut moves = analyze_within(position, work, budget)?.ranked();
    moves.retain(|&(spot, _)| is_wanted(spot));
    let &(best, worth) = moves.first()?;
    let are_all_proved = moves.iter().all(|(_, worth)| worth.proved().is_some());
    let is_certain = are_all_proved || worth.proved() == Some(Value::Win);
    let worth = if is_certain { worth } else { Worth::Estimated(worth.chance()) };
    Some(Forecast { worth, line: vec![best] })
}

fn in_ultimate(
    position: &Ultimate,
    is_wanted: &dyn Fn(Spot) -> bool,
    budget: &mut Budget,
) -> Option<Forecast> {
    position.legal_moves().find(|&spot| is_wanted(spot))?;
    let mut search = Search::new(*position, &network::TRAINED);
    search.restrict(is_wanted);
    search.run(budget);
    let no_blur = 0.0;
    let best = search.best(no_blur, &mut Rng::new(0), is_wanted);
    let (_, of_best) = search.worths().into_iter().find(|&(spot, _)| spot == best)?;
    let worth = search.value().map_or(Worth::Estimated(of_best.chance()), Worth::of);
    Some(Forecast { worth, line: search.line(best) })
}
