//! A board that keeps every free point's patterns up to date as stones come and go.
//!
//! It tells sides from colours. As a side, X is whoever is to move in the position that the board
//! was set up with. As a colour, X is Black.

mod accumulator;
mod placing;
mod state;
mod threats;
mod trail;

use self::accumulator::Accumulator;
use self::placing::Placing;
use self::state::{PointState, Summary};
use self::trail::Trail;
use super::lookup::LookupTables;
use super::network::{Judgement, Network, View};
use super::pattern::Neighbours;
use super::point::{OFFSETS, POINTS, Point, PointSet, STEPS};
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
    trail: Trail,
    /// How many of the trail's moves set the board up.
    set_up_moves: usize,
    shape: Shape,
    /// Each side's colour.
    colours: ByPlayer<Player>,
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
        board.set_up_moves = board.trail.moves().len();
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
            accumulator: Accumulator::new(&tables.network),
            states: Box::new([PointState::default(); POINTS]),
            summary,
            turn: Player::X,
            trail: Trail::default(),
            set_up_moves: 0,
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
            let mut neighbours = Neighbours::default();
            for place in 0..OFFSETS.len() {
                if !self.summary.free.contains(point.neighbour(line, place)) {
                    neighbours = neighbours.with_wall(place);
                }
            }
            state.set_line(line, neighbours, self.tables.line(neighbours));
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
        let colour = self.colours[mover];
        let state = &mut self.states[point.index()];
        self.accumulator.forget(self.trail.moves().len() + 1);
        let played = self.trail.push(point, state, &self.summary);

        state.is_free = false;
        state.colour = Some(colour);
        let threats = self.tables.threats(state.patterns);
        self.summary.replace_threats(point, threats, ByPlayer::default());
        let mut placing = Placing::new(self.tables, &mut self.states, played, mover);
        placing.tell_neighbours();
        if self.shape.rule().needs_exactly_five(colour) {
            placing.tell_points_beyond();
        }
        placing.update_summary(&mut self.summary);

        self.summary.free.toggle(point);
        self.summary.near_stones = self.summary.near_stones | *self.tables.vicinity(point);
        self.summary.hash ^= stone_key(point, mover);
        self.turn = mover.opponent();
    }

    /// Takes back the last [`play`](Self::play).
    pub fn undo(&mut self) {
        let Some(last) = self.trail.pop() else { return };
        for change in last.changes() {
            self.states[change.point.index()] = change.before;
        }
        self.states[last.point.index()].is_free = true;
        self.states[last.point.index()].colour = None;
        self.summary = last.summary_before;
        self.turn = self.turn.opponent();
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn turn(&self) -> Player {
        self.turn
    }

    /// The number of stones played since the board was set up.
    pub fn ply(&self) -> usize {
        self.trail.moves().len() - self.set_up_moves
    }

    /// The stone played `moves_ago` before the last one.
    pub fn recent(&self, moves_ago: usize) -> Option<Point> {
        let played = &self.trail.moves()[self.set_up_moves..];
        played.iter().nth_back(moves_ago).map(|played| played.point)
    }

    pub fn hash(&self) -> u64 {
        self.summary.hash ^ turn_key(self.turn)
    }

    /// The hash that the position will have once `point` has been played.
    pub fn hash_after(&self, point: Point) -> u64 {
        self.summary.hash ^ stone_key(point, self.turn) ^ turn_key(self.turn.opponent())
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
        self.states[point.index()].views.of(self.turn)
    }

    pub fn network(&self) -> &'static Network {
        self.accumulator.network
    }

    /// What the network makes of the position, for the side to move.
    pub fn judgement(&self) -> &Judgement {
        self.accumulator.judgement(&self.trail, self.turn)
    }

    /// The static evaluation, for the side to move.
    pub fn evaluate(&self) -> Score {
        Score::from_log_odds(self.judgement().log_odds)
    }
}

fn stone_key(point: Point, side: Player) -> u64 {
    rng::branch(STONE_KEYS, (2 * point.index() + side as usize) as u64)
}

fn turn_key(side: Player) -> u64 {
    rng::branch(TURN_KEYS, side as u64)
}
