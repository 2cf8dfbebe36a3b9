//! What tips say of rectangular boards.

use strum::VariantNames;

use super::Seen;
use crate::boards::advisor::{Deed, Detail, GridReason, Quiet, Reason, Tip};
use crate::boards::grid::testing::shape;
use crate::boards::grid::{Direction, Grid, Rule, Shape};
use crate::boards::{Player, Position, Spot, Worth};
use crate::rng::Rng;

/// A board on which either side can be given a mark, whoever is to move.
#[derive(Clone)]
struct Marks {
    shape: Shape,
    cells: Vec<Option<Player>>,
}

impl Marks {
    fn of(grid: &Grid) -> Self {
        let cells = grid.shape().spots().map(|spot| grid.mark(spot)).collect();
        Self { shape: grid.shape(), cells }
    }

    fn at(&self, spot: Spot) -> Option<Player> {
        self.cells[spot.index()]
    }

    fn with(&self, player: Player, spot: Spot) -> Self {
        let mut marks = self.clone();
        marks.cells[spot.index()] = Some(player);
        marks
    }

    fn wins(&self, player: Player, spot: Spot) -> bool {
        self.at(spot).is_none() && self.shape.completes_line(|it| self.at(it), player, spot)
    }

    fn may_play(&self, player: Player, spot: Spot) -> bool {
        self.at(spot).is_none() && self.shape.foul(|it| self.at(it), player, spot).is_none()
    }

    /// The cells that could share a line with `spot` along an axis.
    fn beside(&self, spot: Spot, axis: Direction) -> Vec<Spot> {
        let ray = |direction| self.shape.ray(spot, direction).take(self.shape.line() - 1);
        ray(axis).chain(ray(axis.reversed())).collect()
    }

    /// The cells that would complete a line through the mark on `spot`, along an axis.
    fn gaps(&self, player: Player, spot: Spot, axis: Direction) -> Vec<Spot> {
        let completes = |&gap: &Spot| {
            let is_held = |other| self.at(other) == Some(player);
            let run: Vec<Spot> = self.shape.run(is_held, gap, axis).collect();
            self.at(gap).is_none() && run.contains(&spot) && self.shape.is_line(run.len(), player)
        };
        self.beside(spot, axis).into_iter().filter(completes).collect()
    }

    fn has_open_three(&self, player: Player, spot: Spot, axis: Direction) -> bool {
        // With a line of three, that would be a lone mark.
        self.shape.line() > 3
            && self.beside(spot, axis).into_iter().any(|next| {
                self.with(player, next).gaps(player, spot, axis).len() >= 2
                    && self.may_play(player, next)
            })
    }

    /// Whether a mark on the free `spot` does the deed.
    fn does(&self, deed: Deed, player: Player, spot: Spot) -> bool {
        let next = self.with(player, spot);
        let gaps = |axis| next.gaps(player, spot, axis);
        let is_threat =
            |&axis: &Direction| !gaps(axis).is_empty() || next.has_open_three(player, spot, axis);
        let mut axes = Direction::AXES.into_iter();
        match deed {
            Deed::Wins => self.wins(player, spot),
            Deed::UnblockableFour => {
                axes.flat_map(gaps).any(|gap| !next.may_play(player.opponent(), gap))
            }
            Deed::OpenFour => axes.any(|axis| gaps(axis).len() >= 2),
            Deed::TwoThreats => axes.filter(is_threat).count() >= 2,
            Deed::Four => axes.any(|axis| !gaps(axis).is_empty()),
            Deed::OpenThree => axes.any(|axis| next.has_open_three(player, spot, axis)),
            Deed::TakesBoard(_) | Deed::ThreatensBoard(_) => false,
        }
    }

    fn can_fork(&self, player: Player, spot: Spot) -> bool {
        self.may_play(player, spot) && self.does(Deed::TwoThreats, player, spot)
    }

    /// The lines through `spot` that `player` could still fill.
    fn open_lines(&self, player: Player, spot: Spot) -> Vec<Vec<Spot>> {
        let is_open = |line: &Vec<Spot>| {
            line.contains(&spot) && line.iter().all(|&it| self.at(it) != Some(player.opponent()))
        };
        self.shape.windows().filter(is_open).collect()
    }
}

/// A move, and the board before it.
struct Move {
    before: Marks,
    player: Player,
    spot: Spot,
}

impl Move {
    fn does(&self, deed: Deed) -> bool {
        self.before.does(deed, self.player, self.spot)
    }

    fn takes_away(&self, deed: Deed) -> bool {
        self.before.does(deed, self.player.opponent(), self.spot)
    }

    fn after(&self) -> Marks {
        self.before.with(self.player, self.spot)
    }

    fn has_reason(&self, reason: GridReason) -> bool {
        match reason {
            GridReason::CompletesLine | GridReason::LosesByLine => self.does(Deed::Wins),
            GridReason::AvoidsLine | GridReason::Quiet => !self.does(Deed::Wins),
            GridReason::BlocksLine => self.takes_away(Deed::Wins),
            GridReason::OpenFour => self.does(Deed::OpenFour),
            GridReason::DoubleThreat => self.does(Deed::TwoThreats),
            GridReason::UnblockableFour => self.does(Deed::UnblockableFour),
            GridReason::Four => self.does(Deed::Four),
            GridReason::StopsOpenThree => self.takes_away(Deed::OpenFour),
            GridReason::StopsDoubleThreat => self.takes_away(Deed::TwoThreats),
            GridReason::OpenThree => self.does(Deed::OpenThree),
        }
    }

    fn has_detail(&self, detail: &Detail) -> bool {
        let after = self.after();
        let safe_cells = |side| {
            let free = after.shape.spots().filter(|&spot| after.at(spot).is_none());
            free.filter(|&spot| !after.wins(side, spot)).count()
        };
        match *detail {
            Detail::SecondThreat(gap) => after.wins(self.player.opponent(), gap),
            Detail::BlockAndFork([a, b]) => {
                a != b && after.wins(self.player, a) && after.wins(self.player, b)
            }
            Detail::ThreeAndBlock => self.does(Deed::OpenThree),
            Detail::Quiet(ref quiets) => quiets.iter().all(|quiet| self.has_purpose(quiet)),
            Detail::SafeCells { own, theirs } => {
                own == safe_cells(self.player) && theirs == safe_cells(self.player.opponent())
            }
            Detail::Trade { .. } => false,
        }
    }

    fn has_purpose(&self, quiet: &Quiet) -> bool {
        let opponent = self.player.opponent();
        let before = &self.before;
        let shares_line = |side, mark: Spot, wanted: Option<Direction>| {
            let is_wanted = |line: &Vec<Spot>| {
                let direction = before.shape.direction_of(line);
                line.contains(&mark) && wanted.is_none_or(|wanted| wanted == direction)
            };
            before.at(mark) == Some(side)
                && before.open_lines(side, self.spot).iter().any(is_wanted)
        };
        match *quiet {
            Quiet::PreparesFork(fork) => self.after().can_fork(self.player, fork),
            Quiet::SpoilsFork(fork) => {
                before.can_fork(opponent, fork) && !self.after().can_fork(opponent, fork)
            }
            Quiet::Joins(ref marks) => marks.iter().all(|&it| shares_line(self.player, it, None)),
            Quiet::Cuts { mark, direction } => shares_line(opponent, mark, Some(direction)),
            Quiet::Alone(lines) => before.open_lines(self.player, self.spot).len() == lines,
        }
    }
}

fn check_move(grid: &Grid, spot: Spot, seen: &mut Seen) {
    let position = Position::Grid(grid.clone());
    let tip = Tip::new(&position, spot, Worth::Unknown);
    let played = Move { before: Marks::of(grid), player: Player::at_ply(grid.ply()), spot };
    let Reason::Grid(reason) = tip.reason else { panic!("{tip:?}") };
    assert!(played.has_reason(reason), "{position} {tip:?}");
    seen.note(reason);
    if let Some(detail) = &tip.detail {
        assert!(played.has_detail(detail), "{position} {tip:?}");
    }
    if let Some(Detail::Quiet(quiets)) = &tip.detail {
        quiets.iter().for_each(|quiet| seen.note(quiet));
    }
    if let Some(deed) = Deed::of(&position, spot) {
        assert!(played.does(deed), "{position} {spot:?} {deed:?}");
    }
}

/// Plays at random near the centre, where lines soon cross, and checks a few moves at each turn.
/// It returns the number of positions.
fn check_game(shape: Shape, rng: &mut Rng, seen: &mut Seen) -> usize {
    let centre = Spot::new(shape.spots().count() / 2);
    let mut grid = Grid::new(shape);
    loop {
        let near_centre = |&spot: &Spot| shape.distance(spot, centre) <= 3;
        let mut moves: Vec<Spot> = grid.legal_moves().filter(near_centre).collect();
        rng.shuffle(&mut moves);
        let Some(&next) = moves.first() else { return grid.ply() };
        for &spot in moves.iter().take(4) {
            check_move(&grid, spot, seen);
        }
        grid.play(next).unwrap();
    }
}

#[test]
fn every_claim_about_a_move_on_a_grid_is_true() {
    let gomoku = shape(15, 15, 5, false);
    let shapes = [
        gomoku,
        gomoku.under(Rule::Standard).unwrap(),
        gomoku.under(Rule::Renju).unwrap(),
        shape(7, 7, 4, false),
        shape(5, 5, 3, false),
        shape(5, 5, 4, true),
    ];
    let mut rng = Rng::new(1);
    let mut seen = Seen::default();
    let mut positions = 0;
    for shape in shapes.into_iter().cycle().take(180) {
        positions += check_game(shape, &mut rng, &mut seen);
    }
    assert!(positions > 3_000, "{positions}");
    seen.assert_all(GridReason::VARIANTS);
    seen.assert_all(Quiet::VARIANTS);
}
