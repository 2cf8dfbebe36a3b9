//! Finding problems in games between two careless players.

use super::{Difficulty, Problem};
use crate::boards::advisor::{Danger, Effort};
use crate::boards::grid::Rule;
use crate::boards::{Game, Level, Position, Rules, Value, advisor};
use crate::rng::Rng;

/// The largest grid whose puzzles can be proved while somebody waits.
pub const MOST_CELLS: usize = 36;
/// A longer line is as good as never completed.
pub const MOST_IN_A_ROW: usize = 6;

/// The work for a quick look at a position.
const GLANCE: Effort = Effort::Work(3_000);

pub(super) fn is_small(rules: Rules) -> bool {
    rules.shape().is_some_and(|shape| {
        shape.cells() <= MOST_CELLS
            && shape.line() <= MOST_IN_A_ROW
            && shape.rule() == Rule::Freestyle
    })
}

/// The problems in one game, from its end backwards, looking at `positions` of it at most.
pub fn problems_of_a_game(
    rules: Rules,
    rng: &mut Rng,
    positions: usize,
    effort: Effort,
) -> impl Iterator<Item = Problem> + use<> {
    let mut game = careless_game(rules, rng);
    // A position or two into a game, a problem would be a matter of opening theory.
    let plies = (3.min(game.moves().len())..game.moves().len()).rev().take(positions);
    plies.filter_map(move |ply| {
        game.rewind(ply);
        let is_promising = is_small(rules) || !rules.has_stones() || is_a_race(game.position());
        is_promising.then(|| Problem::prove(game.clone(), effort))?.filter(is_worth_setting)
    })
}

/// In gomoku a move can be proved wrong only if it loses by force. So a puzzle needs a threat
/// on each side, and other positions are not worth a search.
fn is_a_race(position: &Position) -> bool {
    let is_won = || {
        let analysis = advisor::analyze(position, GLANCE, &|| false);
        analysis.is_some_and(|analysis| analysis.tip.worth.proved() == Some(Value::Win))
    };
    match advisor::danger(position) {
        Some(Danger::Fork(_)) => is_won(),
        // A forced block is no puzzle.
        Some(_) => false,
        None => position
            .legal_moves()
            .into_iter()
            .any(|spot| position.after(spot).is_ok_and(|next| next.outcome().is_some())),
    }
}

/// Guessing should not do: at most half of the moves may be right.
fn is_worth_setting(problem: &Problem) -> bool {
    let moves = problem.game.position().legal_moves().len();
    moves >= 3 && 2 * problem.solutions.len() <= moves
}

/// Both sides see one move ahead, so that the game lasts, but no further, so that it has chances.
fn careless_game(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    loop {
        let position = game.position();
        let spot = if rules.has_stones() && !is_small(rules) {
            // Stones dropped at random on a large board would never meet.
            let level = if rng.one_in(3) { Level::Easy } else { Level::Medium };
            advisor::choose(position, level, rng.below(usize::MAX) as u64, GLANCE, &|| false)
        } else {
            let mut moves = position.legal_moves();
            rng.shuffle(&mut moves);
            // In misère that means making no line.
            let goes_on =
                |spot: &&_| position.after(**spot).is_ok_and(|next| next.outcome().is_none());
            let first = moves.iter().find(goes_on).or(moves.first()).copied();
            first.map(|spot| {
                advisor::slip(position, spot).map_or(spot, |(_, overlooked)| overlooked)
            })
        };
        if spot.is_none_or(|spot| game.play(spot).is_err()) {
            return game;
        }
    }
}

/// Of the problems offered, the first of the wanted difficulty, or else the nearest to it.
pub fn nearest(problems: impl Iterator<Item = Problem>, wanted: Difficulty) -> Option<Problem> {
    let mut best: Option<Problem> = None;
    for problem in problems {
        if problem.difficulty == wanted {
            return Some(problem);
        }
        if best.as_ref().is_none_or(|best| {
            problem.difficulty.distance(wanted) < best.difficulty.distance(wanted)
        }) {
            best = Some(problem);
        }
    }
    best
}
