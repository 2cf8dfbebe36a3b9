//! The levels of play in Ultimate. The lower ones see less far ahead, as people do.

use super::search::{DEFAULT_MEMORY, Search};
use super::{Ultimate, bits, split};
use crate::rng::Rng;
use crate::tictactoe::engine::{Budget, Level};
use crate::tictactoe::{Player, Spot};

const MEDIUM_SIMULATIONS: u64 = 250;
const HARD_SIMULATIONS: u64 = 8_000;

pub fn choose(position: &Ultimate, level: Level, seed: u64, budget: &mut Budget) -> Option<Spot> {
    let moves: Vec<Spot> = position.legal_moves().collect();
    let simulations = match level {
        _ if moves.len() <= 1 => return moves.first().copied(),
        Level::Naive => return moves.first().copied(),
        Level::Easy => {
            // It wins any small board that it can, wherever that sends the opponent.
            let player = Player::at_ply(position.ply());
            let board_wins: Vec<Spot> =
                moves.iter().copied().filter(|&spot| position.wins_board(player, spot)).collect();
            return Rng::new(seed).pick(if board_wins.is_empty() { &moves } else { &board_wins });
        }
        Level::Medium => MEDIUM_SIMULATIONS,
        Level::Hard => HARD_SIMULATIONS,
        Level::Master => u64::MAX,
    };
    let mut search = Search::new(*position, seed, DEFAULT_MEMORY);
    budget.part(simulations, |budget| search.run(budget));
    Some(search.best_preferring(|spot| defence(position, spot)))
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
    let (mut next, (board, cell)) = (*position, split(spot));
    next.place(board, cell);
    if !next.legal_moves().any(|reply| wins_game(&next, opponent, reply)) {
        Defence::Holds
    } else if wins_game(position, opponent, spot) {
        Defence::Blocks
    } else {
        Defence::None
    }
}

fn wins_game(position: &Ultimate, player: Player, spot: Spot) -> bool {
    let (board, _) = split(spot);
    position.wins_board(player, spot)
        && bits::has(bits::completing(position.won[player as usize]), board)
}
