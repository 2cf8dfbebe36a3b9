//! The engine's games against itself, as samples to learn from.

use std::collections::BTreeMap;

use crate::boards::gomoku::board::Board;
use crate::boards::gomoku::inputs::LineInputs;
use crate::boards::gomoku::lookup::LookupTables;
use crate::boards::gomoku::network::{Network, View};
use crate::boards::gomoku::point::Point;
use crate::boards::gomoku::{Five, TranspositionTable};
use crate::boards::grid::Rule;
use crate::boards::search::deepening::Limits;
use crate::boards::search::engine::Engine;
use crate::boards::search::{MAX_DEPTH, Stones, deepening};
use crate::boards::{Budget, Game, Player, Position, Rules, Spot};
use crate::lab::openings;
use crate::rng::Rng;

/// A target is this much of the next position's, and for the rest the search's score: TD(λ).
const LAMBDA: f32 = 0.7;
/// A longer game is as good as drawn.
const MOST_PLIES: usize = 120;
/// One game in this many is renju. Standard is close enough to freestyle to need none.
const RENJU: usize = 4;
/// One move in this many is any of the first few, since the search meets such moves too.
const SLIP: usize = 12;

/// A position, for the side to move.
pub struct Sample {
    /// Each kind of point, and how many more of it there are than on the empty board.
    pub points: Vec<([View; 4], i16)>,
    /// The moves, the chosen one first, and whether each is in line with the last two stones.
    pub moves: Vec<([View; 4], [bool; 2])>,
    pub expectation: f32,
}

/// The network for a side in freestyle, and for Black and White in renju, each with the place at
/// which its views start in [`Seats::views`].
pub struct Seats([(&'static Network, View); 3]);

impl Seats {
    fn tables() -> [&'static LookupTables; 3] {
        [(Rule::Freestyle, Player::X), (Rule::Renju, Player::X), (Rule::Renju, Player::O)]
            .map(|(rule, colour)| LookupTables::of(rule, [colour, colour.opponent()]))
    }

    pub fn views() -> Vec<LineInputs> {
        Self::tables().iter().flat_map(|tables| tables.inputs.clone()).collect()
    }

    pub fn new(weights: &[u8]) -> Self {
        let mut end = 0;
        Self(Self::tables().map(|tables| {
            let start = end;
            end += View::try_from(tables.inputs.len()).unwrap();
            // Boards borrow their network for good. It is about a megabyte.
            (&*Box::leak(Box::new(Network::new(weights, &tables.inputs))), start)
        }))
    }

    fn of(&self, stones: &Stones) -> (&'static Network, View) {
        let is_renju = stones.shape().rule() == Rule::Renju;
        self.0[if is_renju { 1 + usize::from(!stones.is_black) } else { 0 }]
    }
}

fn stones_of(game: &Game) -> Option<Stones> {
    let Position::Grid(grid) = game.position() else { return None };
    Stones::of(grid)
}

/// The most even of a few random openings.
fn opening(seats: &Seats, rng: &mut Rng) -> Game {
    let rule = if rng.one_in(RENJU) { Rule::Renju } else { Rule::Freestyle };
    let (rules, count) = (Rules::GOMOKU.under(rule).unwrap(), 2 + rng.below(5));
    let imbalance = |game: &Game| {
        let stones = stones_of(game).unwrap();
        let mut board = Board::new(&stones);
        board.accumulator.network = seats.of(&stones).0;
        board.evaluate().max(-board.evaluate())
    };
    let tries = 1 + rng.below(16);
    (0..tries).map(|_| openings::scattered(rules, count, rng)).min_by_key(imbalance).unwrap()
}

pub fn play(seats: &Seats, nodes: u64, seed: u64) -> Vec<Sample> {
    let mut rng = Rng::new(seed);
    let (mut game, mut table) = (opening(seats, &mut rng), TranspositionTable::with_bytes(1 << 18));
    // Each position that had a choice, with its ply and whether the best move was played.
    let mut plies = Vec::new();
    while let Some(stones) = stones_of(&game).filter(|_| game.moves().len() < MOST_PLIES) {
        let (mut engine, (network, first_view)) =
            (Five::new(&stones, &mut table), seats.of(&stones));
        engine.board.accumulator.network = network;
        let spots = engine.candidates();
        let Some(mut spot) = spots.first().copied() else { break };
        if spots.len() > 1 {
            let (limits, budget) =
                (Limits { depth: MAX_DEPTH, multi_pv: 1 }, &mut Budget::new(nodes, &|_| false));
            let ranking =
                deepening::search(&mut engine, &spots, limits, budget, &mut |_, _, _, _| {});
            let slip = if rng.one_in(SLIP) { rng.below(spots.len().min(6)) } else { 0 };
            spot = ranking[slip].spot;
            if let Some(score) = ranking[0].score {
                // When all is lost, the chosen move is no example.
                let moves =
                    ranking.iter().map(|root_move| root_move.spot).filter(|_| !score.is_loss());
                let sample = Sample {
                    points: points(&engine.board, &stones, first_view),
                    moves: describe(moves, &engine.board, &game, first_view),
                    expectation: score.expectation(),
                };
                plies.push((sample, game.moves().len(), slip == 0 && !score.is_decisive()));
            }
        }
        game.play(spot).unwrap();
    }
    let mut later: Option<(f32, usize)> = (game.moves().len() == MOST_PLIES).then_some((0.5, 0));
    let with_target = |(mut sample, ply, looks_ahead): (Sample, usize, bool)| {
        if let Some((next, next_ply)) = later.filter(|_| looks_ahead) {
            let next = if next_ply % 2 == ply % 2 { next } else { 1.0 - next };
            sample.expectation += LAMBDA * (next - sample.expectation);
        }
        later = Some((sample.expectation, ply));
        sample
    };
    plies.into_iter().rev().map(with_target).collect()
}

fn points(board: &Board, stones: &Stones, first_view: View) -> Vec<([View; 4], i16)> {
    let mut empty = Stones::new(stones.shape());
    empty.is_black = stones.is_black;
    let mut counts = BTreeMap::new();
    for (board, sign) in [(board, 1), (&Board::new(&empty), -1)] {
        for point in board.free().iter() {
            let mut views = board.views(point).map(|view| first_view + view);
            views.sort_unstable();
            *counts.entry(views).or_insert(0) += sign;
        }
    }
    counts.into_iter().filter(|&(_, count)| count != 0).collect()
}

fn describe(
    moves: impl Iterator<Item = Spot>,
    board: &Board,
    game: &Game,
    first_view: View,
) -> Vec<([View; 4], [bool; 2])> {
    let point = |spot| Point::of(game.rules().shape().unwrap(), spot);
    let recent = [0, 1].map(|moves_ago| point(*game.moves().iter().nth_back(moves_ago).unwrap()));
    let describe = |at| {
        let is_in_line = recent.map(|stone| board.tables.star(stone).contains(at));
        (board.views(at).map(|view| first_view + view), is_in_line)
    };
    moves.map(point).map(describe).collect()
}
