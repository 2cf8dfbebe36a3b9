//! A board that keeps every free point's patterns up to date as stones come and go.

use strum::EnumCount;

use super::accumulator::Accumulator;
use super::lookup::LookupTables;
use super::network::View;
use super::pattern::{Neighbours, Pattern};
use super::point::{BEYOND, OFFSETS, POINTS, Point, PointSet, STEPS};
use super::point_eval::{Crossing, PointEval, Threat};
use crate::boards::basics::Player;
use crate::boards::grid::{Rule, Shape};
use crate::boards::search::score::Score;
use crate::boards::search::stones::Stones;
use crate::rng;

pub struct Board {
    pub tables: &'static LookupTables,
    pub accumulator: Accumulator,
    states: Box<[PointState; POINTS]>,
    totals: Totals,
    turn: Player,
    history: Vec<Undo>,
    shape: Shape,
    /// Each side's colour. As a side, X moves first from here; as a colour, X is Black.
    colours: [Player; 2],
}

/// What is known at one point. Under a stone the crossings go stale, but moves are undone in
/// reverse order, so they are right again by the time it is removed.
#[derive(Clone, Copy, Default)]
struct PointState {
    lines: [Neighbours; 4],
    crossings: [Crossing; 2],
    is_free: bool,
    colour: Option<Player>,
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
    threats: [i32; Threat::COUNT],
    fours: PointSet,
}

impl PointState {
    /// Brings one line's patterns up to date, and with them the sums.
    #[inline(always)]
    fn refresh(&mut self, point: Point, line: usize, tables: &LookupTables, totals: &mut Totals) {
        for (player, pattern) in Player::BOTH.into_iter().zip(tables.patterns(self.lines[line])) {
            let crossing = &mut self.crossings[player as usize];
            let before = tables.point_eval(player, *crossing);
            *crossing = crossing.with(line, pattern);
            totals.sides[player as usize].replace(
                point,
                before,
                tables.point_eval(player, *crossing),
            );
        }
    }
}

impl SideTotals {
    /// Updates the sums when the evaluation of `point` changes.
    fn replace(&mut self, point: Point, before: &PointEval, after: &PointEval) {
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
        let (shape, colours) = (stones.shape(), Player::BOTH.map(|side| stones.colour(side)));
        // A table of positions may be kept when the sides change colours.
        let hash = if shape.rule() == Rule::Renju { rng::branch(2, colours[0] as u64) } else { 0 };
        let tables = LookupTables::of(shape.rule(), colours);
        let free: PointSet = shape.spots().map(|spot| Point::of(shape, spot)).collect();
        let mut board = Self {
            tables,
            accumulator: Accumulator::new(&tables.network, tables),
            shape,
            colours,
            states: Box::new([PointState::default(); POINTS]),
            totals: Totals { free, hash, ..Totals::default() },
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
            let patterns = self.tables.patterns(state.lines[line]);
            state.crossings = [0, 1].map(|side| state.crossings[side].with(line, patterns[side]));
        }
        for (player, crossing) in Player::BOTH.into_iter().zip(state.crossings) {
            self.totals.sides[player as usize].replace(
                point,
                &PointEval::default(),
                self.tables.point_eval(player, crossing),
            );
        }
    }

    pub fn play(&mut self, point: Point) {
        let Self { tables, accumulator, states, totals, turn, history, shape, colours } = self;
        accumulator.begin_move(states[point.index()].lines);
        let mut undo = Undo { point, totals: *totals, crossings: Default::default() };
        states[point.index()].is_free = false;
        states[point.index()].colour = Some(colours[*turn as usize]);
        for (player, crossing) in Player::BOTH.into_iter().zip(states[point.index()].crossings) {
            totals.sides[player as usize].replace(
                point,
                tables.point_eval(player, crossing),
                &PointEval::default(),
            );
        }
        for (line, step) in STEPS.into_iter().enumerate() {
            for (place, offset) in OFFSETS.into_iter().enumerate() {
                // The neighbour that sees `point` at `place` lies the opposite way.
                let neighbour = point.shifted(-step * offset);
                let state = &mut states[neighbour.index()];
                let before = state.lines[line];
                state.lines[line] = before.toggled(*turn, place);
                undo.crossings[line][place] = state.crossings;
                if state.is_free {
                    state.refresh(neighbour, line, tables, totals);
                    accumulator.note(&state.lines, line, before);
                }
            }
        }
        if shape.rule().needs_exactly_five(colours[*turn as usize]) {
            toggle_beyond(states, point, *turn, tables, totals, accumulator);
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
        if self.shape.rule().needs_exactly_five(self.colours[self.turn as usize]) {
            let Self { states, tables, totals, accumulator, .. } = self;
            toggle_beyond(states, undo.point, self.turn, tables, totals, accumulator);
        }
        let state = &mut self.states[undo.point.index()];
        (state.is_free, state.colour) = (true, None);
        self.totals = undo.totals;
        self.history.pop();
        self.accumulator.undo();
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
        self.tables.point_eval(player, self.states[point.index()].crossings[player as usize])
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
        if stone == point { Threat::None } else { self.tables.point_eval(player, changed).threat }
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

    pub fn has_fouls(&self, player: Player) -> bool {
        self.shape.rule().has_fouls(self.colours[player as usize])
    }

    pub fn is_forbidden(&self, player: Player, point: Point) -> bool {
        let colour_at = |spot| self.states[Point::of(self.shape, spot).index()].colour;
        self.point_eval(player, point).may_be_foul
            && self.shape.foul(colour_at, Player::X, point.spot(self.shape)).is_some()
    }

    /// Whether every open four that the three on `point` leads to is sure to be allowed.
    pub fn has_true_three(&self, player: Player, point: Point) -> bool {
        let state = &self.states[point.index()];
        let is_three = |&line: &usize| {
            [Pattern::OpenThree, Pattern::WideThree]
                .iter()
                .any(|&three| state.crossings[player as usize].has(line, three))
        };
        let is_doubtful = |(line, place): (usize, usize)| {
            let next = &self.states[point.shifted(STEPS[line] * OFFSETS[place]).index()];
            let after = next.crossings[player as usize].with(line, Pattern::OpenFour);
            next.is_free
                && self.tables.patterns(state.lines[line].toggled(player, place))[player as usize]
                    == Pattern::OpenFour
                && self.tables.point_eval(player, after).may_be_foul
        };
        let places = |line| (0..OFFSETS.len()).map(move |place| (line, place));
        !self.has_fouls(player)
            || !(0..STEPS.len()).filter(is_three).flat_map(places).any(is_doubtful)
    }

    /// Whether `player` has room for a five anywhere.
    pub fn has_room(&self, player: Player) -> bool {
        let is_dead = |point: Point| {
            let crossing = self.states[point.index()].crossings[player as usize];
            (0..STEPS.len()).all(|line| crossing.has(line, Pattern::Dead))
        };
        !self.free().iter().all(is_dead)
    }

    /// The lines through `point`, as the side to move sees them.
    #[inline(always)]
    pub fn views(&self, point: Point) -> [View; 4] {
        self.tables.views(self.turn, self.states[point.index()].lines)
    }

    /// The static evaluation, for the side to move.
    pub fn evaluate(&self) -> Score {
        let hidden = self.accumulator.hidden(self.turn);
        Score::from_log_odds(self.accumulator.network.log_odds(&hidden))
    }
}

/// Tells the points five steps from `point` that a stone has come or gone there.
fn toggle_beyond(
    states: &mut [PointState; POINTS],
    point: Point,
    player: Player,
    tables: &LookupTables,
    totals: &mut Totals,
    accumulator: &mut Accumulator,
) {
    for (line, step) in STEPS.into_iter().enumerate() {
        for (end, offset) in BEYOND.into_iter().enumerate() {
            let neighbour = point.shifted(-step * offset);
            let Some(state) = states.get_mut(neighbour.index()) else { continue };
            let before = state.lines[line];
            state.lines[line] = before.toggled_beyond(player, end);
            if state.is_free && tables.patterns(before) != tables.patterns(state.lines[line]) {
                accumulator.note(&state.lines, line, before);
                state.refresh(neighbour, line, tables, totals);
            }
        }
    }
}
