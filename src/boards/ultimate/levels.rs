//! The levels of play in Ultimate. The lower ones see less far ahead, as people do.

use super::Ultimate;
use super::network::TRAINED;
use super::search::Search;
use crate::boards::basics::{Budget, Level, Player, Spot};
use crate::rng::Rng;

struct Strength {
    work: u64,
    /// How far it may misjudge a move, where a win is 2 more than a loss.
    blur: f32,
}

const MEDIUM: Strength = Strength { work: 20, blur: 0.7 };
const HARD: Strength = Strength { work: 400, blur: 0.2 };
const MASTER: Strength = Strength { work: u64::MAX, blur: 0.0 };
const MASTER_OPENING: Strength = Strength { blur: 0.04, ..MASTER };
/// For this many plies `Master` too picks among good moves, so that its games differ.
const VARIED_PLIES: usize = 4;

pub fn choose(position: &Ultimate, level: Level, seed: u64, budget: &mut Budget) -> Option<Spot> {
    let moves: Vec<Spot> = position.legal_moves().collect();
    let Strength { work, blur } = match level {
        _ if moves.len() <= 1 => return moves.first().copied(),
        Level::Naive => return moves.first().copied(),
        Level::Easy => {
            // It wins any small board that it can, wherever that sends the opponent.
            let player = Player::at_ply(position.ply());
            let board_wins: Vec<Spot> =
                moves.iter().copied().filter(|&spot| position.wins_board(player, spot)).collect();
            return Rng::new(seed).pick(if board_wins.is_empty() { &moves } else { &board_wins });
        }
        Level::Medium => MEDIUM,
        Level::Hard => HARD,
        Level::Master if position.ply() < VARIED_PLIES => MASTER_OPENING,
        Level::Master => MASTER,
    };
    let mut search = Search::new(*position, &TRAINED);
    budget.part(work, |budget| search.run(budget));
    Some(search.best(blur, &mut Rng::new(seed), |spot| defence(position, spot)))
}

/// What a move does about losing on the next one. To the search, all lost moves are alike.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Defence {
    None,
    /// It takes one winning cell from the opponent, who has another.
    Blocks,
    Holds,
}

fn defence(position: &Ultimate, spot: Spot) -> Defence {
    let opponent = Player::at_ply(position.ply() + 1);
    if !position.after(spot).has_winning_move() {
        Defence::Holds
    } else if position.wins_game(opponent, spot) {
        Defence::Blocks
    } else {
        Defence::None
    }
}
