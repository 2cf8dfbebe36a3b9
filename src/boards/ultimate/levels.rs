//! The levels of play in Ultimate. The lower ones see less far ahead, as people do.

use super::master::Master;
use super::network::TRAINED;
use super::position::Ultimate;
use super::search::Search;
use crate::boards::basics::{Budget, Level, Spot};
use crate::rng::Rng;

struct Strength {
    /// The most work that the search may do.
    work: u64,
    /// How far a move may be misjudged, on a scale where a win is 2 more than a loss.
    blur: f32,
}

const MEDIUM: Strength = Strength { work: 16, blur: 0.7 };
const HARD: Strength = Strength { work: 290, blur: 0.2 };

/// The level's move, or `None` if the game is over.
pub fn choose(position: &Ultimate, level: Level, seed: u64, budget: &mut Budget) -> Option<Spot> {
    let moves: Vec<Spot> = position.legal_moves().collect();
    if moves.len() <= 1 {
        return moves.first().copied();
    }
    let mut rng = Rng::new(seed);
    let strength = match level {
        Level::Naive => return moves.first().copied(),
        Level::Easy => return greedy_move(position, &moves, &mut rng),
        Level::Medium => MEDIUM,
        Level::Hard => HARD,
        Level::Master => return Master::default().choose(position, seed, budget),
    };
    let mut search = Search::new(*position, &TRAINED);
    budget.part(strength.work, |budget| search.run(budget));
    Some(search.best(strength.blur, &mut rng, |spot| defence(position, spot)))
}

/// Wins any small board that it can, wherever that sends the opponent.
fn greedy_move(position: &Ultimate, moves: &[Spot], rng: &mut Rng) -> Option<Spot> {
    let mover = position.mover();
    let board_wins: Vec<Spot> =
        moves.iter().copied().filter(|&spot| position.wins_board(mover, spot)).collect();
    if board_wins.is_empty() { rng.pick(moves) } else { rng.pick(&board_wins) }
}

/// What a move does about losing on the next one. To the search, all lost moves are alike.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Defence {
    /// It leaves the opponent a winning move.
    None,
    /// It takes one winning cell from the opponent, who has another.
    Blocks,
    /// It leaves the opponent no winning move.
    Holds,
}

pub fn defence(position: &Ultimate, spot: Spot) -> Defence {
    if !position.after(spot).has_winning_move() {
        Defence::Holds
    } else if position.wins_game(position.mover().opponent(), spot) {
        Defence::Blocks
    } else {
        Defence::None
    }
}
