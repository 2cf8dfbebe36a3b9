//! What a move on a grid does when it neither makes a threat nor stops one.

use super::threat::{Threat, ThreatKind};
use crate::boards::basics::{Player, Spot};
use crate::boards::grid::{Direction, Grid};

/// A sentence can name so many marks.
const MOST_NAMED: usize = 2;

/// The variants run from the most telling down.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Quiet {
    /// The mover could now make two threats at once here, and could not before.
    PreparesFork(Spot),
    /// The opponent could have made two threats at once here, and no longer can.
    SpoilsFork(Spot),
    /// It can still share a line with each of these marks of the mover's.
    Joins(Vec<Spot>),
    /// It is on a line that the opponent could have made with this mark.
    Cuts { mark: Spot, direction: Direction },
    /// No mark is near, and it lies on so many lines that can still be made.
    Alone(usize),
}

/// A purpose of a quiet move, and the cells that it is about.
pub struct Purpose {
    pub quiet: Quiet,
    pub concerned: Vec<Spot>,
}

/// What a legal move does for the mover and against the opponent, the more telling first.
pub fn purposes(grid: &Grid, player: Player, spot: Spot) -> Vec<Purpose> {
    let Ok(next) = grid.after(spot) else { return Vec::new() };
    let opponent = player.opponent();
    let prepared = fork_only_in(&next, grid, player, spot)
        .map(|(fork, concerned)| Purpose { quiet: Quiet::PreparesFork(fork), concerned });
    let spoiled = fork_only_in(grid, &next, opponent, spot)
        .map(|(fork, concerned)| Purpose { quiet: Quiet::SpoilsFork(fork), concerned });
    let in_order = match (prepared, spoiled) {
        (None, Some(spoiled)) => [Some(spoiled), joins(grid, player, spot)],
        (prepared, spoiled) => [
            prepared.or_else(|| joins(grid, player, spot)),
            spoiled.or_else(|| cuts(grid, opponent, spot)),
        ],
    };
    let mut purposes: Vec<Purpose> = in_order.into_iter().flatten().collect();
    if purposes.is_empty() {
        let lines = open_windows(grid, player, spot).len();
        purposes.push(Purpose { quiet: Quiet::Alone(lines), concerned: Vec::new() });
    }
    purposes
}

/// A cell in line with `spot` where `player` has two threats on one grid but not on the other, and
/// the marks of those threats.
fn fork_only_in(
    with: &Grid,
    without: &Grid,
    player: Player,
    spot: Spot,
) -> Option<(Spot, Vec<Spot>)> {
    let shape = with.shape();
    let directions = Direction::AXES.into_iter().flat_map(|axis| [axis, axis.reversed()]);
    let in_reach = directions.flat_map(|direction| shape.ray(spot, direction).take(shape.line()));
    in_reach.filter(|&cell| with.mark(cell).is_none()).find_map(|cell| {
        let threat = Threat::of(with, player, cell);
        let is_new = threat.kind == ThreatKind::Double
            && Threat::of(without, player, cell).kind != ThreatKind::Double;
        is_new.then_some((cell, threat.marks))
    })
}

fn joins(grid: &Grid, player: Player, spot: Spot) -> Option<Purpose> {
    let mut marks = marks_by_nearness(grid, &open_windows(grid, player, spot).concat(), spot);
    marks.truncate(MOST_NAMED);
    (!marks.is_empty()).then(|| Purpose { quiet: Quiet::Joins(marks.clone()), concerned: marks })
}

/// Of the opponent's lines through `spot`, the one that has the most marks is named.
fn cuts(grid: &Grid, opponent: Player, spot: Spot) -> Option<Purpose> {
    let marks_in = |window: &Vec<Spot>| marks_by_nearness(grid, window, spot);
    let window =
        open_windows(grid, opponent, spot).into_iter().max_by_key(|it| marks_in(it).len())?;
    let concerned = marks_in(&window);
    let direction = grid.shape().direction_of(&window);
    Some(Purpose { quiet: Quiet::Cuts { mark: *concerned.first()?, direction }, concerned })
}

/// The windows through `spot` that `player` could still fill.
fn open_windows(grid: &Grid, player: Player, spot: Spot) -> Vec<Vec<Spot>> {
    let is_blocked = |&cell: &Spot| grid.mark(cell) == Some(player.opponent());
    let through_spot = grid.shape().windows().filter(|window| window.contains(&spot));
    through_spot.filter(|window| !window.iter().any(is_blocked)).collect()
}

fn marks_by_nearness(grid: &Grid, cells: &[Spot], spot: Spot) -> Vec<Spot> {
    let mut marks: Vec<Spot> =
        cells.iter().copied().filter(|&it| grid.mark(it).is_some()).collect();
    marks.sort_by_key(|&mark| (grid.shape().distance(spot, mark), mark));
    marks.dedup();
    marks
}
