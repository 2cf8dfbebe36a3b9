//! The engine's games against itself, as samples to learn from.

use super::networks::Networks;
use super::sample::{self, Sample};
use crate::boards::gomoku::board::Board;
use crate::boards::gomoku::{GomokuEngine, TranspositionTable};
use crate::boards::grid::Rule;
use crate::boards::search::deepening::{self, Limits};
use crate::boards::search::engine::Engine;
use crate::boards::search::{MAX_DEPTH, Score};
use crate::boards::{Budget, Game, Rules, Spot};
use crate::lab::openings::{self, stones_of};
use crate::lab::training::replay::td_target;
use crate::rng::Rng;

/// A target is this much of the next position's, and for the rest the search's score.
const LAMBDA: f32 = 0.7;
/// A longer game is as good as drawn.
const MOST_PLIES: usize = 120;
/// One game in this many is renju. Standard is close enough to freestyle to need none.
const RENJU: usize = 4;
const FEWEST_OPENING_STONES: usize = 2;
const MOST_OPENING_STONES: usize = 6;
/// An opening is the most even of up to this many random ones.
const MOST_OPENING_TRIES: usize = 16;
/// One move in this many is any of the best few, since the search meets such moves too.
const SLIP: usize = 12;
const SLIP_CHOICES: usize = 6;
const TABLE_BYTES: usize = 1 << 18;

/// A position that had a choice. Its expectation is at first the search's own.
struct Ply {
    sample: Sample,
    number: usize,
    /// Whether the next position tells more about this one: the best move was played, and the
    /// search saw no end.
    looks_ahead: bool,
}

/// One game in progress.
struct SelfPlay<'a> {
    networks: &'a Networks,
    /// The nodes of search for a move.
    nodes: u64,
    rng: Rng,
    table: TranspositionTable,
    game: Game,
    plies: Vec<Ply>,
}

/// Plays a game with this many `nodes` of search for each move.
pub fn play(networks: &Networks, nodes: u64, seed: u64) -> Vec<Sample> {
    let mut rng = Rng::new(seed);
    let game = opening(networks, &mut rng);
    let table = TranspositionTable::with_bytes(TABLE_BYTES);
    let mut play = SelfPlay { networks, nodes, rng, table, game, plies: Vec::new() };
    while play.game.moves().len() < MOST_PLIES {
        let Some(spot) = play.choose() else { break };
        play.game.play(spot).expect("the engine plays legal moves");
    }
    play.into_samples()
}

fn opening(networks: &Networks, rng: &mut Rng) -> Game {
    let rule = if rng.one_in(RENJU) { Rule::Renju } else { Rule::Freestyle };
    let rules = Rules::GOMOKU.under(rule).expect("gomoku can be played under every rule");
    let stones = FEWEST_OPENING_STONES + rng.below(MOST_OPENING_STONES - FEWEST_OPENING_STONES + 1);
    let tries = 1 + rng.below(MOST_OPENING_TRIES);
    let games = (0..tries).map(|_| openings::scattered(rules, stones, rng));
    games.min_by_key(|game| imbalance(networks, game)).expect("there is at least one try")
}

/// How far the network finds either side ahead.
fn imbalance(networks: &Networks, game: &Game) -> Score {
    let stones = stones_of(game).expect("a few stones do not end a game");
    let mut board = Board::new(&stones);
    board.use_network(networks.of(&stones).network);
    let score = board.evaluate();
    score.max(-score)
}

impl SelfPlay<'_> {
    /// The next move, or `None` if there is none. A position with a choice is kept as a sample.
    fn choose(&mut self) -> Option<Spot> {
        let stones = stones_of(&self.game)?;
        let side = self.networks.of(&stones);
        self.table.begin_search();
        let mut engine = GomokuEngine::new(&stones, &self.table);
        engine.board.use_network(side.network);
        let spots = engine.candidates();
        if spots.len() <= 1 {
            return spots.first().copied();
        }

        let limits = Limits { depth: MAX_DEPTH, multi_pv: 1 };
        let mut budget = Budget::new(self.nodes, &|_| false);
        let ranking =
            deepening::search(&mut engine, &spots, limits, &mut budget, &mut |_, _, _, _| {});
        let slips = self.rng.one_in(SLIP);
        let rank = if slips { self.rng.below(spots.len().min(SLIP_CHOICES)) } else { 0 };

        if let Some(score) = ranking[0].score {
            let board = &engine.board;
            let describe = |spot| sample::describe_move(spot, board, &self.game, side.first_view);
            // When all is lost, the chosen move is no example.
            let moves = if score.is_loss() {
                Vec::new()
            } else {
                ranking.iter().map(|root_move| describe(root_move.spot)).collect()
            };
            let points = sample::point_kinds(board, &stones, side.first_view);
            self.plies.push(Ply {
                sample: Sample { points, moves, expectation: score.expectation() },
                number: self.game.moves().len(),
                looks_ahead: rank == 0 && !score.is_decisive(),
            });
        }
        Some(ranking[rank].spot)
    }

    /// Works back from the end of the game, and moves each expectation towards the one after it.
    fn into_samples(self) -> Vec<Sample> {
        let is_cut_off = self.game.moves().len() == MOST_PLIES;
        let mut later = is_cut_off.then_some(Target { expectation: 0.5, ply: MOST_PLIES });
        let mut samples = Vec::new();
        for Ply { mut sample, number, looks_ahead } in self.plies.into_iter().rev() {
            if let Some(later) = later
                && looks_ahead
            {
                sample.expectation = td_target(sample.expectation, later.seen_at(number), LAMBDA);
            }
            later = Some(Target { expectation: sample.expectation, ply: number });
            samples.push(sample);
        }
        samples
    }
}

/// What the side to move should expect at some ply.
#[derive(Clone, Copy)]
struct Target {
    expectation: f32,
    ply: usize,
}

impl Target {
    /// The expectation of the side that is to move at another ply.
    fn seen_at(self, ply: usize) -> f32 {
        let is_same_side = self.ply % 2 == ply % 2;
        if is_same_side { self.expectation } else { 1.0 - self.expectation }
    }
}
