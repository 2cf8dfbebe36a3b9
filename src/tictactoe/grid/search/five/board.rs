//! A board that keeps every free point's patterns up to date as stones come and go.

use super::pattern::{Neighbours, Pattern};
use super::point::{OFFSETS, POINTS, Point, PointSet, STEPS};
use super::prospect::{Crossing, Prospect, Threat};
use super::tables::{TABLES, Tables};
use super::weights;
use crate::rng;
use crate::tictactoe::Player;
use crate::tictactoe::grid::search::score::Score;
use crate::tictactoe::grid::search::stones::Stones;

pub struct Board {
    pub tables: &'static Tables,
    sites: Box<[Site; POINTS]>,
    totals: Totals,
    turn: Player,
    history: Vec<Undo>,
}

/// What is known at one point. Under a stone the crossings go stale, but moves are undone in
/// reverse order, so they are right again by the time it is lifted.
#[derive(Clone, Copy, Default)]
struct Site {
    lines: [Neighbours; 4],
    crossings: [Crossing; 2],
    is_free: bool,
}

/// Sums over the free points. They are cheaper to copy than to work out backwards.
#[derive(Clone, Copy, Default)]
struct Totals {
    sides: [Side; 2],
    free: PointSet,
    near_stones: PointSet,
    hash: u64,
}

#[derive(Clone, Copy, Default)]
struct Side {
    worth_moving: i32,
    worth_waiting: i32,
    threats: [i32; Threat::COUNT],
    fours: PointSet,
}

impl Side {
    /// Accounts for a change in what `point` means to this side.
    fn replace(&mut self, point: Point, before: &Prospect, after: &Prospect) {
        self.worth_moving += i32::from(after.worth_moving - before.worth_moving);
        self.worth_waiting += i32::from(after.worth_waiting - before.worth_waiting);
        // Lesser threats are common and nobody asks how many there are.
        if before.threat.max(after.threat) >= Threat::DoubleThree {
            self.threats[before.threat as usize] -= 1;
            self.threats[after.threat as usize] += 1;
            if before.threat.is_four() != after.threat.is_four() {
                self.fours.toggle(point);
            }
        }
    }
}

struct Undo {
    point: Point,
    totals: Totals,
    crossings: [[[Crossing; 2]; OFFSETS.len()]; STEPS.len()],
}

impl Board {
    /// The side to move plays as X.
    pub fn new(stones: &Stones) -> Self {
        let shape = stones.shape();
        let free: PointSet = shape.spots().map(|spot| Point::of(shape, spot)).collect();
        let mut board = Self {
            tables: &TABLES,
            sites: Box::new([Site::default(); POINTS]),
            totals: Totals { free, ..Totals::default() },
            turn: Player::X,
            history: Vec::new(),
        };
        free.iter().for_each(|point| board.open(point));
        for (spot, player) in stones.placed() {
            board.turn = player;
            board.play(Point::of(shape, spot));
        }
        board.turn = Player::X;
        board.history.clear();
        board
    }

    /// Sets up a point of the empty board.
    fn open(&mut self, point: Point) {
        let site = &mut self.sites[point.index()];
        site.is_free = true;
        for (line, step) in STEPS.into_iter().enumerate() {
            let is_wall =
                |&place: &usize| !self.totals.free.contains(point.shifted(step * OFFSETS[place]));
            for place in (0..OFFSETS.len()).filter(is_wall) {
                site.lines[line] =
                    site.lines[line].toggled(Player::X, place).toggled(Player::O, place);
            }
            let [pattern, _] = self.tables.patterns(site.lines[line]);
            site.crossings = site.crossings.map(|crossing| crossing.with(line, pattern));
        }
        for (side, crossing) in self.totals.sides.iter_mut().zip(site.crossings) {
            side.replace(point, &Prospect::default(), self.tables.prospect(crossing));
        }
    }

    pub fn play(&mut self, point: Point) {
        let Self { tables, sites, totals, turn, history } = self;
        let mut undo = Undo { point, totals: *totals, crossings: Default::default() };
        sites[point.index()].is_free = false;
        for (side, crossing) in totals.sides.iter_mut().zip(sites[point.index()].crossings) {
            side.replace(point, tables.prospect(crossing), &Prospect::default());
        }
        for (line, step) in STEPS.into_iter().enumerate() {
            for (place, offset) in OFFSETS.into_iter().enumerate() {
                // The neighbour that sees `point` at `place` lies the opposite way.
                let neighbour = point.shifted(-step * offset);
                let site = &mut sites[neighbour.index()];
                site.lines[line] = site.lines[line].toggled(*turn, place);
                undo.crossings[line][place] = site.crossings;
                if !site.is_free {
                    continue;
                }
                for (player, pattern) in tables.patterns(site.lines[line]).into_iter().enumerate() {
                    let (side, crossing) = (&mut totals.sides[player], &mut site.crossings[player]);
                    let before = tables.prospect(*crossing);
                    *crossing = crossing.with(line, pattern);
                    side.replace(neighbour, before, tables.prospect(*crossing));
                }
            }
        }
        totals.free.toggle(point);
        totals.near_stones = totals.near_stones | *tables.vicinity(point);
        totals.hash ^= rng::branch(1, (2 * point.index() + *turn as usize) as u64);
        history.push(undo);
        self.pass();
    }

    /// Takes back the last [`play`](Self::play).
    pub fn undo(&mut self) {
        let Some(undo) = self.history.last() else { return };
        self.turn = self.turn.opponent();
        for (line, step) in STEPS.into_iter().enumerate() {
            for (place, offset) in OFFSETS.into_iter().enumerate() {
                let site = &mut self.sites[undo.point.shifted(-step * offset).index()];
                site.lines[line] = site.lines[line].toggled(self.turn, place);
                site.crossings = undo.crossings[line][place];
            }
        }
        self.sites[undo.point.index()].is_free = true;
        self.totals = undo.totals;
        self.history.pop();
    }

    /// Hands over the turn. A second pass takes the first back.
    pub fn pass(&mut self) {
        self.turn = self.turn.opponent();
    }

    pub fn turn(&self) -> Player {
        self.turn
    }

    /// The number of stones played since the board was set up.
    pub fn ply(&self) -> usize {
        self.history.len()
    }

    /// The stone played `moves_ago` before the last one.
    pub fn recent(&self, moves_ago: usize) -> Option<Point> {
        self.history.iter().nth_back(moves_ago).map(|undo| undo.point)
    }

    pub fn hash(&self) -> u64 {
        self.totals.hash ^ rng::branch(0, self.turn as u64)
    }

    pub fn free(&self) -> PointSet {
        self.totals.free
    }

    /// The free points near a stone, or all of them if there are none such.
    pub fn candidates(&self) -> PointSet {
        let near = self.totals.near_stones & self.totals.free;
        if near.is_empty() { self.totals.free } else { near }
    }

    /// Where `player` can make a four or better.
    pub fn fours(&self, player: Player) -> PointSet {
        self.totals.sides[player as usize].fours
    }

    /// On how many points `player` can make exactly `threat`, which is a double three or better.
    pub fn count(&self, player: Player, threat: Threat) -> usize {
        self.totals.sides[player as usize].threats[threat as usize] as usize
    }

    pub fn prospect(&self, player: Player, point: Point) -> &Prospect {
        self.tables.prospect(self.sites[point.index()].crossings[player as usize])
    }

    pub fn threat(&self, player: Player, point: Point) -> Threat {
        self.prospect(player, point).threat
    }

    /// `player`'s threat on `point`, once the side to move has put a stone on `stone`.
    pub fn threat_after(&self, stone: Point, player: Player, point: Point) -> Threat {
        let site = &self.sites[point.index()];
        let crossing = site.crossings[player as usize];
        let changed = point.bearing(stone).map_or(crossing, |(line, place)| {
            let patterns = self.tables.patterns(site.lines[line].toggled(self.turn, place));
            crossing.with(line, patterns[player as usize])
        });
        if stone == point { Threat::None } else { self.tables.prospect(changed).threat }
    }

    /// Where the four that `player` can make on `point` would have to be blocked.
    pub fn block_of_four(&self, player: Player, point: Point) -> Option<Point> {
        let site = &self.sites[point.index()];
        let line = (0..4).find(|&line| site.crossings[player as usize].has(line, Pattern::Four))?;
        (0..OFFSETS.len()).find_map(|place| {
            let block = point.shifted(STEPS[line] * OFFSETS[place]);
            let patterns = self.tables.patterns(site.lines[line].toggled(player, place));
            (self.sites[block.index()].is_free && patterns[player as usize] == Pattern::Five)
                .then_some(block)
        })
    }

    /// A guess at how well the side to move stands.
    pub fn evaluate(&self) -> Score {
        let [mover, waiter] =
            [self.turn, self.turn.opponent()].map(|player| &self.totals.sides[player as usize]);
        let worth = (mover.worth_moving - waiter.worth_waiting) / weights::WORTH_PER_POINT;
        Score::guess(worth + weights::TEMPO)
    }
}
