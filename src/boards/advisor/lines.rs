//! The best moves, with the play that is expected after them.

use super::analysis::analyze;
use super::effort::Effort;
use super::play::choose;
use super::tip::{Tip, advise};
use crate::boards::basics::{Level, Spot, Threads, Value, Worth};
use crate::boards::position::Position;

const MOST_LINES: usize = 3;
const PLIES_IN_LINE: usize = 8;
/// The most plies of a win that are shown.
const LONGEST_WIN: usize = 41;
const QUICK_WORK: u64 = 300_000;

#[derive(Clone, Debug, PartialEq)]
pub struct BestLine {
    /// The worth of the first move, to the side that makes it.
    pub worth: Worth,
    pub moves: Vec<Spot>,
}

/// The best few lines, from the best down. The moves after the first come from much shorter searches.
pub fn best_lines(
    position: &Position,
    work: u64,
    threads: Threads,
    is_cancelled: &dyn Fn() -> bool,
) -> Vec<BestLine> {
    let whole_effort = Effort::work(work).on_threads(threads);
    let Some(analysis) = analyze(position, whole_effort, is_cancelled) else {
        return Vec::new();
    };
    let effort = Effort::work(work / (2 * MOST_LINES * PLIES_IN_LINE) as u64);
    let mut lines = Vec::new();
    for (first, worth) in analysis.ranked().into_iter().take(MOST_LINES) {
        if lines.is_empty() || is_worth_listing(worth, position) {
            let moves = expected_play(position, first, effort, is_cancelled);
            lines.push(BestLine { worth, moves });
        }
    }
    lines
}

/// Whether a move deserves a line beside the best. Among stones nearly all moves may be lost, and
/// the first of those would be a corner.
fn is_worth_listing(worth: Worth, position: &Position) -> bool {
    let is_one_of_many = position.rules().has_stones() && worth.proved() == Some(Value::Loss);
    worth != Worth::Unknown && !is_one_of_many
}

/// The move `first`, and the master's moves for both sides after it.
fn expected_play(
    start: &Position,
    first: Spot,
    effort: Effort,
    is_cancelled: &dyn Fn() -> bool,
) -> Vec<Spot> {
    let mut position = start.clone();
    let mut moves = vec![first];
    let mut last = first;
    while moves.len() < PLIES_IN_LINE && position.play(last).is_ok() {
        let Some(reply) = choose(&position, Level::Master, 0, effort, is_cancelled) else { break };
        moves.push(reply);
        last = reply;
    }
    moves
}

/// The coach's move, found with little enough work that somebody can wait for each of several.
pub fn quick_tip(position: &Position, is_cancelled: &dyn Fn() -> bool) -> Option<Tip> {
    let analysis = analyze(position, Effort::work(QUICK_WORK), is_cancelled)?;
    Some(analysis.tip)
}

/// The same move, with all that there is to say for it.
pub fn quick_advice(position: &Position, is_cancelled: &dyn Fn() -> bool) -> Option<Tip> {
    Some(advise(position, Effort::work(QUICK_WORK), is_cancelled)?.tip)
}

/// The best move, and if it is proved to win, the best play by both sides from there to the end.
pub fn winning_line(start: &Position, is_cancelled: &dyn Fn() -> bool) -> Vec<Tip> {
    let mut position = start.clone();
    let Some(first) = play_tip(&mut position, is_cancelled) else { return Vec::new() };
    let is_won = first.worth.proved() == Some(Value::Win);
    let mut tips = vec![first];
    while is_won && tips.len() < LONGEST_WIN {
        let Some(tip) = play_tip(&mut position, is_cancelled) else { break };
        if is_cancelled() {
            break;
        }
        tips.push(tip);
    }
    tips
}

/// Makes the coach's move, and returns it.
fn play_tip(position: &mut Position, is_cancelled: &dyn Fn() -> bool) -> Option<Tip> {
    let tip = quick_tip(position, is_cancelled)?;
    position.play(tip.spot).ok()?;
    Some(tip)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::Game;
    use crate::boards::advisor::testing::{analyzed, random_game};
    use crate::boards::rules::Rules;
    use crate::rng::Rng;

    #[test]
    fn a_proved_end_of_ultimate_is_as_far_off_as_the_best_line_is_long() {
        let mut rng = Rng::new(2);
        let mut checked = 0;
        for _ in 0..20 {
            let game = random_game(Rules::Ultimate, &mut rng);
            let position = game.position_at(game.moves().len() - 4);
            let worth = analyzed(&position, 100_000).worth();
            if let Worth::Proved { value: Value::Win, plies: Some(plies) } = worth {
                assert_eq!(winning_line(&position, &|| false).len(), plies, "{game}");
                if plies > 1 {
                    checked += 1;
                }
            }
        }
        assert!(checked > 0);
    }

    #[test]
    fn the_only_defence_in_gomoku_is_not_followed_by_lost_corners() {
        let game = Game::replay(Rules::GOMOKU, "h8 g8 i8 c3 j8 c13 k8").unwrap();
        let lines = best_lines(game.position(), 20_000, Threads::ONE, &|| false);
        let first_moves: Vec<Spot> = lines.iter().map(|line| line.moves[0]).collect();
        assert_eq!(first_moves, Game::replay(Rules::GOMOKU, "l8").unwrap().moves());
    }
}
