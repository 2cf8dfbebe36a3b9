//! How much the search leaves out. The figures were tuned together, in games against itself.
//!
//! Depth is counted in eighths of a ply, so that a move can cost less than a whole one.

pub const PLY: i32 = 8;
/// The depth that an answer to a threat costs, unless it is a four.
const DEFENCE_COST: i32 = 5;
/// How far past depth zero an open three is still answered.
pub const THREAT_EXTENSION: i32 = 12;
/// While every move so far loses, this many more are tried.
pub const EXTRA_MOVES_WHEN_LOST: i32 = 16;

/// The most that the evaluation is expected to fall.
const FUTILITY_MARGIN: ByDepth = ByDepth { at_zero: -25, per_ply: 75 };
/// The most that the evaluation is expected to rise.
const RAZOR_MARGIN: ByDepth = ByDepth { at_zero: 95, per_ply: 125 };
/// Late move pruning: how many moves are tried, in twelfths.
const MOVES: ByDepth = ByDepth { at_zero: 20, per_ply: 13 };
const MOVES_ON_PV: ByDepth = ByDepth { at_zero: 20, per_ply: 20 };
/// How far below the best a move's priority may be for it to be tried.
const PRIORITY_MARGIN: ByDepth = ByDepth { at_zero: 60, per_ply: 36 };
const PRIORITY_MARGIN_ON_PV: ByDepth = ByDepth { at_zero: 120, per_ply: 36 };
/// A move's first search is a unit of depth shorter for each such step of priority below the best.
const PRIORITY_PER_REDUCTION: i32 = 22;
/// This much is taken off every reduction, and more on the principal variation.
const REDUCTION_WAIVED: i32 = 5;
const REDUCTION_WAIVED_ON_PV: i32 = 9;
/// A smaller reduction is not worth the risk of a second search.
const LEAST_REDUCTION: i32 = 3;
/// From this depth on, a position that is not in the table is searched less deeply by so much.
const INTERNAL_REDUCTION_DEPTH: i32 = 3 * PLY;
const INTERNAL_REDUCTION: i32 = 4;
/// The history bonus of a move that raises alpha, for each two plies of depth.
const HISTORY_BONUS: i32 = 7;
const MAX_HISTORY_BONUS: i32 = 50;

/// A figure that grows with the depth that is left.
struct ByDepth {
    at_zero: i32,
    per_ply: i32,
}

impl ByDepth {
    fn at(&self, depth: i32) -> i32 {
        (self.at_zero + self.per_ply * depth.max(0) / PLY).max(0)
    }
}

pub fn futility_margin(depth: i32) -> i32 {
    FUTILITY_MARGIN.at(depth)
}

pub fn razor_margin(depth: i32) -> i32 {
    RAZOR_MARGIN.at(depth)
}

/// Internal iterative reduction: a position that is not in the table seldom matters.
pub fn depth_of_new_position(depth: i32) -> i32 {
    if depth >= INTERNAL_REDUCTION_DEPTH { depth - INTERNAL_REDUCTION } else { depth }
}

/// How thoroughly the moves of one position are searched.
#[derive(Clone, Copy)]
pub struct Node {
    pub depth: i32,
    /// Whether it is on the principal variation. Other nodes have a null window, and prune more.
    pub is_pv: bool,
    /// Whether its moves are answers to a threat.
    pub is_defending: bool,
}

impl Node {
    /// The depth that is left after a move, before any reduction.
    pub fn depth_after(self, is_four: bool) -> i32 {
        if self.is_defending && !is_four { self.depth - DEFENCE_COST } else { self.depth - PLY }
    }

    pub fn most_moves(self) -> i32 {
        let twelfths = if self.is_pv { MOVES_ON_PV } else { MOVES };
        twelfths.at(self.depth) / 12
    }

    pub fn priority_margin(self) -> i32 {
        let margin = if self.is_pv { PRIORITY_MARGIN_ON_PV } else { PRIORITY_MARGIN };
        margin.at(self.depth)
    }

    /// Late move reduction: the depth taken off the first search of a move, when `tried` likelier
    /// ones have failed and its priority is `shortfall` below the best.
    pub fn reduction(self, tried: i32, shortfall: i32) -> i32 {
        let for_lateness = log2_in_halves(self.depth / PLY) * log2_in_halves(tried + 1) * 11 / 12;
        let waived = if self.is_pv { REDUCTION_WAIVED_ON_PV } else { REDUCTION_WAIVED };
        let reduction = for_lateness + shortfall / PRIORITY_PER_REDUCTION - waived;
        if reduction < LEAST_REDUCTION { 0 } else { reduction }
    }

    /// What the history gets for a move that has raised alpha, or for one that has not.
    pub fn history_reward(self, has_raised_alpha: bool) -> i32 {
        let bonus = (self.depth.max(0) * HISTORY_BONUS / (2 * PLY)).min(MAX_HISTORY_BONUS);
        if has_raised_alpha { bonus } else { -bonus * 3 / 8 }
    }
}

/// Twice the base-two logarithm, kept to integers so that every platform plays alike.
fn log2_in_halves(number: i32) -> i32 {
    number.max(1).pow(2).ilog2() as i32
}
