//! A board that keeps every free point's patterns up to date as stones come and go.

use super::lookup::{LookupTables, TABLES};
use super::pattern::{Neighbours, Pattern};
use super::point::{OFFSETS, POINTS, Point, PointSet, STEPS};
use super::point_eval::{Crossing, PointEval, Threat};
use super::weights;
use crate::rng;
use crate::tictactoe::Player;
use crate::tictactoe::grid::search::score::Score;
use crate::tictactoe::grid::search::stones::Stones;

pub struct Board {
    pub tables: &'static LookupTables,
    states: Box<[PointState; POINTS]>,
    totals: Totals,
    turn: Player,
    history: Vec<Undo>,
}

/// What is known at one point. Under a stone the crossings go stale, but moves are undone in
/// reverse order, so they are right again by the time it is removed.
#[derive(Clone, Copy, Default)]
struct PointState {
    lines: [Neighbours; 4],
    crossings: [Crossing; 2],
    is_free: bool,
}

/// Sums over the free points. Undo restores a copy, which is cheaper than recomputing them.
#[derive(Clone, Copy, Default)]
struct Totals {
    sides: [SideTotals; 2],
    free: PointSet,
    near_stones: PointSet,
    hash: u64,
}

#[derive(Clone, Copy, Default)]
struct SideTotals {
    eval_to_move: i32,
    eval_waiting: i32,
    threats: [i32; Threat::COUNT],
    fours: PointSet,
}

impl SideTotals {
    /// Updates the sums when the evaluation of `point` changes.
    fn replace(&mut self, point: Point, before: &PointEval, after: &PointEval) {
        self.eval_to_move += i32::from(after.eval_to_move - before.eval_to_move);
        self.eval_waiting += i32::from(after.eval_waiting - before.eval_waiting);
        // Lesser threats are common and their counts are never used, so they are not kept.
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
            states: Box::new([PointState::default(); POINTS]),
            totals: Totals { free, ..Totals::default() },
            turn: Player::X,
            history: Vec::new(),
        };
        free.iter().for_each(|point| board.init_point(point));
        for (spot, player) in stones.placed() {
            board.turn = player;
            board.play(Point::of(shape, spot));
        }
        board.turn = Player::X;
        board.history.clear();
        board
    }

    /// Sets up a point of the empty board.
    fn init_point(&mut self, point: Point) {
        let state = &mut self.states[point.index()];
        state.is_free = true;
        for (line, step) in STEPS.into_iter().enumerate() {
            let is_wall =
                |&place: &usize| !self.totals.free.contains(point.shifted(step * OFFSETS[place]));
            for place in (0..OFFSETS.len()).filter(is_wall) {
                state.lines[line] =
                    state.lines[line].toggled(Player::X, place).toggled(Player::O, place);
            }
            let [pattern, _] = self.tables.patterns(state.lines[line]);
            state.crossings = state.crossings.map(|crossing| crossing.with(line, pattern));
        }
        for (side, crossing) in self.totals.sides.iter_mut().zip(state.crossings) {
            side.replace(point, &PointEval::default(), self.tables.point_eval(crossing));
        }
    }

    pub fn play(&mut self, point: Point) {
        let Self { tables, states, totals, turn, history } = self;
        let mut undo = Undo { point, totals: *totals, crossings: Default::default() };
        states[point.index()].is_free = false;
        for (side, crossing) in totals.sides.iter_mut().zip(states[point.index()].crossings) {
            side.replace(point, tables.point_eval(crossing), &PointEval::default());
        }
        for (line, step) in STEPS.into_iter().enumerate() {
            for (place, offset) in OFFSETS.into_iter().enumerate() {
                // The neighbour that sees `point` at `place` lies the opposite way.
                let neighbour = point.shifted(-step * offset);
                let state = &mut states[neighbour.index()];
                state.lines[line] = state.lines[line].toggled(*turn, place);
                undo.crossings[line][place] = state.crossings;
                if !state.is_free {
                    continue;
                }
                for (player, pattern) in tables.patterns(state.lines[line]).into_iter().enumerate()
                {
                    let (side, crossing) =
                        (&mut totals.sides[player], &mut state.crossings[player]);
                    let before = tables.point_eval(*crossing);
                    *crossing = crossing.with(line, pattern);
                    side.replace(neighbour, before, tables.point_eval(*crossing));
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
                let state = &mut self.states[undo.point.shifted(-step * offset).index()];
                state.lines[line] = state.lines[line].toggled(self.turn, place);
                state.crossings = undo.crossings[line][place];
            }
        }
        self.states[undo.point.index()].is_free = true;
        self.totals = undo.totals;
        self.history.pop();
    }

    /// Gives the turn to the other side.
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

    pub fn point_eval(&self, player: Player, point: Point) -> &PointEval {
        self.tables.point_eval(self.states[point.index()].crossings[player as usize])
    }

    pub fn threat(&self, player: Player, point: Point) -> Threat {
        self.point_eval(player, point).threat
    }

    /// `player`'s threat on `point`, once the side to move has put a stone on `stone`.
    pub fn threat_after(&self, stone: Point, player: Player, point: Point) -> Threat {
        let state = &self.states[point.index()];
        let crossing = state.crossings[player as usize];
        let changed = point.line_and_place(stone).map_or(crossing, |(line, place)| {
            let patterns = self.tables.patterns(state.lines[line].toggled(self.turn, place));
            crossing.with(line, patterns[player as usize])
        });
        if stone == point { Threat::None } else { self.tables.point_eval(changed).threat }
    }

    /// Where the four that `player` can make on `point` would have to be blocked.
    pub fn block_of_four(&self, player: Player, point: Point) -> Option<Point> {
        let state = &self.states[point.index()];
        let line =
            (0..4).find(|&line| state.crossings[player as usize].has(line, Pattern::Four))?;
        (0..OFFSETS.len()).find_map(|place| {
            let block = point.shifted(STEPS[line] * OFFSETS[place]);
            let patterns = self.tables.patterns(state.lines[line].toggled(player, place));
            (self.states[block.index()].is_free && patterns[player as usize] == Pattern::Five)
                .then_some(block)
        })
    }

    /// The static evaluation, for the side to move.
    pub fn evaluate(&self) -> Score {
        let [mover, opponent] =
            [self.turn, self.turn.opponent()].map(|player| &self.totals.sides[player as usize]);
        let eval = (mover.eval_to_move - opponent.eval_waiting) / weights::EVAL_SCALE;
        Score::heuristic(eval + weights::TEMPO)
    }
}
