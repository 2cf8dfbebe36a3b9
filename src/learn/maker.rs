//! Finding problems in games between two careless players.

use super::{Aim, Problem};
use crate::boards::advisor::{Danger, Effort, Maxim};
use crate::boards::grid::Rule;
use crate::boards::{Game, Level, Position, Rules, Spot, Value, advisor};
use crate::rng::Rng;

/// The largest grid whose puzzles can be proved while somebody waits.
pub const MOST_CELLS: usize = 36;
/// A longer line is as good as never completed.
pub const MOST_IN_A_ROW: usize = 6;

/// The work for a quick look at a position.
const GLANCE: Effort = Effort::work(3_000);
/// With fewer moves made, a problem would be a matter of opening theory.
const FIRST_PLY: usize = 3;
/// A problem has at least so many moves to choose from.
const FEWEST_CHOICES: usize = 3;

/// Whether the board's puzzles can be made on the spot.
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
    let plies = (FIRST_PLY..game.moves().len()).rev().take(positions);
    plies.filter_map(move |ply| {
        game.rewind(ply);
        problem_in(&game, effort)
    })
}

/// The problem in a game's last position, if there is one that is worth setting.
fn problem_in(game: &Game, effort: Effort) -> Option<Problem> {
    if is_like_gomoku(game.rules()) && !is_a_race(game.position()) {
        return None;
    }
    Problem::prove(game.clone(), effort).filter(is_worth_setting)
}

fn is_like_gomoku(rules: Rules) -> bool {
    rules.has_stones() && !is_small(rules)
}

/// In gomoku a move can be proved wrong only if it loses by force. So a puzzle needs a threat
/// on each side, and other positions are not worth a search.
fn is_a_race(position: &Position) -> bool {
    match advisor::danger(position) {
        Some(Danger::Fork(_)) => is_won_at_a_glance(position),
        // A forced block is no puzzle.
        Some(_) => false,
        None => position.legal_moves().into_iter().any(|spot| ends_game(position, spot)),
    }
}

fn is_won_at_a_glance(position: &Position) -> bool {
    let analysis = advisor::analyze(position, GLANCE, &|| false);
    analysis.is_some_and(|analysis| analysis.tip.worth.proved() == Some(Value::Win))
}

fn ends_game(position: &Position, spot: Spot) -> bool {
    position.after(spot).is_ok_and(|next| next.outcome().is_some())
}

/// Guessing should not do: at most half of the moves may be right.
fn is_worth_setting(problem: &Problem) -> bool {
    let choices = problem.game.position().legal_moves().len();
    choices >= FEWEST_CHOICES
        && 2 * problem.solutions.len() <= choices
        && !is_won_by_a_forced_block(problem)
}

/// Somebody who only blocks finds such a win without seeing it.
fn is_won_by_a_forced_block(problem: &Problem) -> bool {
    problem.aim == Aim::Win && problem.theme == Maxim::Block
}

/// Both sides see one move ahead, so that the game lasts, but no further, so that it has chances.
fn careless_game(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    while let Some(spot) = careless_move(&game, rng) {
        if game.play(spot).is_err() {
            break;
        }
    }
    game
}

fn careless_move(game: &Game, rng: &mut Rng) -> Option<Spot> {
    // Stones dropped at random on a large board would never meet.
    if is_like_gomoku(game.rules()) {
        weak_engine_move(game.position(), rng)
    } else {
        random_move_without_slip(game.position(), rng)
    }
}

fn weak_engine_move(position: &Position, rng: &mut Rng) -> Option<Spot> {
    let level = if rng.one_in(3) { Level::Easy } else { Level::Medium };
    let seed = rng.below(usize::MAX) as u64;
    advisor::choose(position, level, seed, GLANCE, &|| false)
}

fn random_move_without_slip(position: &Position, rng: &mut Rng) -> Option<Spot> {
    let mut moves = position.legal_moves();
    rng.shuffle(&mut moves);
    // The game should go on if it can. In misère that means making no line.
    let going_on = moves.iter().find(|&&spot| !ends_game(position, spot));
    let spot = *going_on.or(moves.first())?;
    match advisor::slip(position, spot) {
        Some((_, overlooked)) => Some(overlooked),
        None => Some(spot),
    }
}
