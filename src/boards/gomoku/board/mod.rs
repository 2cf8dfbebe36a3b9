//! A board that keeps every free point's patterns up to date as stones come and go.
//!
//! It tells sides from colours. As a side, X is whoever is to move in the position that the board
//! was set up with. As a colour, X is Black.

mod state;
mod threats;

use self::state::{PointState, Summary};
use super::accumulator::Accumulator;
use super::lookup::LookupTables;
use super::network::{Network, Units, View};
use super::point::{BEYOND, OFFSETS, POINTS, Point, PointSet, STEPS};
use super::point_eval::{Crossing, Threat};
use crate::boards::basics::{ByPlayer, Player};
use crate::boards::grid::{Rule, Shape};
use crate::boards::search::score::Score;
use crate::boards::search::stones::Stones;
use crate::rng;

// A position's hash is the exclusive or of one random key for each fact about it, as in Zobrist
// hashing. Each kind of fact draws its keys from a seed of its own.
const TURN_KEYS: u64 = 0;
const STONE_KEYS: u64 = 1;
const COLOUR_KEYS: u64 = 2;

pub struct Board {
    tables: &'static LookupTables,
    accumulator: Accumulator,
    states: Box<[PointState; POINTS]>,
    summary: Summary,
    turn: Player,
    history: Vec<Undo>,
    shape: Shape,
    /// Each side's colour.
    colours: ByPlayer<Player>,
}

/// A move, and what it overwrote.
struct Undo {
    point: Point,
    summary: Summary,
    /// The crossings of the point's neighbours, by line and place.
    crossings: [[ByPlayer<Crossing>; OFFSETS.len()]; STEPS.len()],
}

impl Board {
    /// The side to move plays as X.
    pub fn new(stones: &Stones) -> Self {
        let shape = stones.shape();
        let mut board = Self::empty(shape, ByPlayer::from_fn(|side| stones.colour(side)));
        for (spot, side) in stones.placed() {
            board.turn = side;
            board.play(Point::of(shape, spot));
        }
        board.turn = Player::X;
        board.history.clear();
        board
    }

    fn empty(shape: Shape, colours: ByPlayer<Player>) -> Self {
        let tables = LookupTables::of(shape.rule(), colours.x);
        let free: PointSet = shape.spots().map(|spot| Point::of(shape, spot)).collect();
        let mut summary = Summary { free, ..Summary::default() };
        if shape.rule() == Rule::Renju {
            // A table of positions may be kept when the sides change colours.
            summary.hash = rng::branch(COLOUR_KEYS, colours.x as u64);
        }
        let mut board = Self {
            tables,
            accumulator: Accumulator::new(tables),
            states: Box::new([PointState::default(); POINTS]),
            summary,
            turn: Player::X,
            history: Vec::new(),
            shape,
            colours,
        };
        for point in free.iter() {
            board.set_up_point(point);
        }
        board
    }

    /// Tells a point of the empty board where the walls are.
    fn set_up_point(&mut self, point: Point) {
        let state = &mut self.states[point.index()];
        state.is_free = true;
        for line in 0..STEPS.len() {
            for place in 0..OFFSETS.len() {
                if !self.summary.free.contains(point.neighbour(line, place)) {
                    state.lines[line] = state.lines[line].with_wall(place);
                }
            }
            let patterns = self.tables.patterns(state.lines[line]);
            for side in Player::BOTH {
                state.crossings[side] = state.crossings[side].with(line, patterns[side]);
            }
        }
        for side in Player::BOTH {
            let threat = self.threat(side, point);
            self.summary.threats[side].replace(point, Threat::None, threat);
        }
    }

    /// Judges with `network` in place of the trained one. Call it before anything is judged.
    #[cfg(feature = "lab")]
    pub fn use_network(&mut self, network: &'static Network) {
        self.accumulator.network = network;
    }

    /// Puts a stone of the side to move on a free point.
    pub fn play(&mut self, point: Point) {
        let mover = self.turn;
        self.accumulator.begin_move(self.states[point.index()].lines);
        let mut undo = Undo { point, summary: self.summary, crossings: Default::default() };

        self.states[point.index()].is_free = false;
        self.states[point.index()].colour = Some(self.colours[mover]);
        for side in Player::BOTH {
            let threat = self.threat(side, point);
            self.summary.threats[side].replace(point, threat, Threat::None);
        }

        for (line, step) in STEPS.into_iter().enumerate() {
            for (place, offset) in OFFSETS.into_iter().enumerate() {
                // The neighbour that sees `point` at `place` lies the opposite way.
                let neighbour = point.shifted(-step * offset);
                let state = &mut self.states[neighbour.index()];
                let before = state.lines[line];
                state.lines[line] = before.toggled(mover, place);
                undo.crossings[line][place] = state.crossings;
                if state.is_free {
                    state.refresh(neighbour, line, self.tables, &mut self.summary);
                    self.accumulator.note(&state.lines, line, before);
                }
            }
        }
        if self.needs_exactly_five(mover) {
            self.toggle_beyond(point, mover);
        }

        self.summary.free.toggle(point);
        self.summary.near_stones = self.summary.near_stones | *self.tables.vicinity(point);
        self.summary.hash ^= rng::branch(STONE_KEYS, (2 * point.index() + mover as usize) as u64);
        self.history.push(undo);
        self.turn = mover.opponent();
    }

    /// Takes back the last [`play`](Self::play).
    pub fn undo(&mut self) {
        let Some(undo) = self.history.last() else { return };
        let point = undo.point;
        let mover = self.turn.opponent();
        for (line, step) in STEPS.into_iter().enumerate() {
            for (place, offset) in OFFSETS.into_iter().enumerate() {
                let state = &mut self.states[point.shifted(-step * offset).index()];
                state.lines[line] = state.lines[line].toggled(mover, place);
                state.crossings = undo.crossings[line][place];
            }
        }
        if self.needs_exactly_five(mover) {
            self.toggle_beyond(point, mover);
        }

        self.states[point.index()].is_free = true;
        self.states[point.index()].colour = None;
        if let Some(undo) = self.history.pop() {
            self.summary = undo.summary;
        }
        self.accumulator.undo();
        self.turn = mover;
    }

    fn needs_exactly_five(&self, side: Player) -> bool {
        self.shape.rule().needs_exactly_five(self.colours[side])
    }

    /// Tells the points five steps from `point` that a stone of `side`'s has come or gone there.
    fn toggle_beyond(&mut self, point: Point, side: Player) {
        let tables = self.tables;
        for (line, step) in STEPS.into_iter().enumerate() {
            for (end, offset) in BEYOND.into_iter().enumerate() {
                let neighbour = point.shifted(-step * offset);
                let Some(state) = self.states.get_mut(neighbour.index()) else { continue };
                let before = state.lines[line];
                let after = before.toggled_beyond(side, end);
                state.lines[line] = after;
                if state.is_free && tables.patterns(before) != tables.patterns(after) {
                    self.accumulator.note(&state.lines, line, before);
                    state.refresh(neighbour, line, tables, &mut self.summary);
                }
            }
        }
    }

    pub fn shape(&self) -> Shape {
        self.shape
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
        self.summary.hash ^ rng::branch(TURN_KEYS, self.turn as u64)
    }

    pub fn free(&self) -> PointSet {
        self.summary.free
    }

    /// The free points near a stone, or all of them if there are none such.
    pub fn candidates(&self) -> PointSet {
        let near = self.summary.near_stones & self.summary.free;
        if near.is_empty() { self.summary.free } else { near }
    }

    /// The points that can share a five with `point`, itself included.
    pub fn star(&self, point: Point) -> PointSet {
        *self.tables.star(point)
    }

    /// The lines through `point`, as the side to move sees them.
    #[inline(always)]
    pub fn views(&self, point: Point) -> [View; 4] {
        self.tables.views(self.turn, self.states[point.index()].lines)
    }

    pub fn network(&self) -> &'static Network {
        self.accumulator.network
    }

    /// The network's hidden layer, for the side to move.
    pub fn hidden_layer(&self) -> Units {
        self.accumulator.hidden(self.turn)
    }

    /// The static evaluation, for the side to move.
    pub fn evaluate(&self) -> Score {
        Score::from_log_odds(self.network().log_odds(&self.hidden_layer()))
    }
}
