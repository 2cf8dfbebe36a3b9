//! A search on several threads: the moves are dealt out, and each share grows a tree of its own.
//!
//! That suits an analysis, which wants the worth of every good move. One tree would spend nearly all
//! of its steps on the best.

use std::sync::{Mutex, PoisonError};

use super::network::TRAINED;
use super::position::Ultimate;
use super::search::Search;
use crate::boards::basics::{Budget, Spot, Value, Worth};
use crate::rng::Rng;

/// All the trees together have at most this many nodes, which take 480 MiB.
const MOST_NODES: usize = 24 << 20;
/// After so much work the threads stop, to see whether one of them has proved a win.
const SLICE: u64 = 1 << 16;
/// A tree's best move is taken as it is, with no chance in the choice.
const NO_BLUR: f32 = 0.0;

pub struct Forest {
    trees: Vec<Tree>,
}

struct Tree {
    search: Search<'static>,
    moves: Vec<Spot>,
}

impl Forest {
    /// A tree for each thread, or for each move if those are fewer. The game must not be over.
    pub fn new(position: &Ultimate, threads: usize) -> Self {
        let mut likeliest = Search::new(*position, &TRAINED).worths();
        likeliest.sort_by(|(_, one), (_, other)| other.chance().total_cmp(&one.chance()));
        let count = threads.min(likeliest.len());
        let plant = |first| {
            let share = likeliest.iter().skip(first).step_by(count);
            let moves: Vec<Spot> = share.map(|&(spot, _)| spot).collect();
            let mut search = Search::new(*position, &TRAINED);
            search.restrict(&|spot| moves.contains(&spot));
            search.limit_nodes(MOST_NODES / count);
            Tree { search, moves }
        };
        Self { trees: (0..count).map(plant).collect() }
    }

    /// Goes on until a win is proved, no tree can grow or the budget is spent.
    pub fn run(&mut self, budget: &mut Budget) {
        while !budget.is_exhausted() && !self.has_win() {
            let searches = self.trees.iter_mut().map(|tree| &mut tree.search);
            let open: Vec<_> =
                searches.filter(|search| !search.is_over()).map(Mutex::new).collect();
            if open.is_empty() {
                return;
            }
            let grow = |number: usize, budget: &mut Budget| {
                if let Some(search) = open.get(number) {
                    search.lock().unwrap_or_else(PoisonError::into_inner).run(budget);
                }
            };
            budget.part(SLICE, |budget| budget.with_helpers(|budget| grow(0, budget), grow));
            // Taking turns to lead, all trees grow even if there is no other thread to be had.
            self.trees.rotate_left(1);
        }
    }

    fn has_win(&self) -> bool {
        self.trees.iter().any(|tree| tree.search.value() == Some(Value::Win))
    }

    /// Every legal move, in order.
    pub fn worths(&self) -> Vec<(Spot, Worth)> {
        let mut worths: Vec<(Spot, Worth)> = self.trees.iter().flat_map(Tree::worths).collect();
        worths.sort_by_key(|&(spot, _)| spot);
        worths
    }

    /// The best move of those that `preference` ranks highest.
    pub fn best<K: Ord>(&self, preference: impl Fn(Spot) -> K) -> Spot {
        let finalists = self.trees.iter().flat_map(|tree| tree.best(&preference));
        let best = finalists.max_by(|&(one, its_worth), &(other, others_worth)| {
            let by_preference = preference(one).cmp(&preference(other));
            by_preference.then(its_worth.chance().total_cmp(&others_worth.chance()))
        });
        best.map_or(Spot::new(0), |(spot, _)| spot)
    }
}

impl Tree {
    fn worths(&self) -> Vec<(Spot, Worth)> {
        let mut worths = self.search.worths();
        worths.retain(|(spot, _)| self.moves.contains(spot));
        worths
    }

    fn best<K: Ord>(&self, preference: impl Fn(Spot) -> K) -> Option<(Spot, Worth)> {
        let own_first = |spot| (self.moves.contains(&spot), preference(spot));
        let best = self.search.best(NO_BLUR, &mut Rng::new(0), own_first);
        self.worths().into_iter().find(|&(spot, _)| spot == best)
    }
}
