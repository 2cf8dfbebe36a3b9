//! A game on a board, unfinished and finished.

use super::{Accuracy, Clock, EarlyEnd, GameId, Link, SharedGame, Sides, Swap2, Who};
use crate::boards::{Game, Outcome, Player, Rules, Spot, advisor};

/// A game of tic-tac-toe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// New each time that the game is continued, so that two windows never share a file.
    pub id: GameId,
    /// The id that it began with. Results with the same origin count as one game.
    pub origin: GameId,
    pub sides: Sides,
    pub seed: u64,
    pub game: Game,
    /// Whether the coach or undo was used.
    pub helped: bool,
    pub swap2: Option<Swap2>,
    pub clock: Option<Clock>,
    pub ending: Option<EarlyEnd>,
    /// For an unfinished game across a network.
    pub link: Option<Box<Link>>,
}

/// A finished game with its summary, so that statistics need no search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardSummary {
    pub record: Record,
    pub outcome: Outcome,
    /// A mistake here is a move that threw away a win or a draw.
    pub accuracy: Accuracy,
}

impl Record {
    pub fn new(id: GameId, rules: Rules, sides: Sides, seed: u64) -> Self {
        Self {
            id,
            origin: id,
            sides,
            seed,
            game: Game::new(rules),
            helped: false,
            swap2: None,
            clock: None,
            ending: None,
            link: None,
        }
    }

    /// One that is only shown, and never stored.
    pub fn unsaved(game: Game, sides: Sides) -> Self {
        let rules = game.rules();
        Self { game, ..Self::new(GameId(0), rules, sides, 0) }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(EarlyEnd::outcome).or(self.game.position().outcome())
    }

    pub fn play(&self) -> SharedGame {
        SharedGame { game: self.game.clone(), swap2: self.swap2, ending: self.ending }
    }

    /// Goes back to the first `ply` moves, and returns those taken back. The colours stay as they
    /// are, and a clock that has run out is put away.
    pub fn rewind(&mut self, ply: usize) -> Vec<Spot> {
        self.swap2.take_if(|swap2| {
            matches!(*swap2, Swap2::Settled { stones, .. } if ply < stones)
                || *swap2 == Swap2::CounterOffer && ply < 3
        });
        if let Some(EarlyEnd::OutOfTime(_)) = self.ending.take() {
            self.clock = None;
        }
        self.game.rewind(ply)
    }

    pub fn summary(&self) -> Option<BoardSummary> {
        let (game, outcome) = (&self.game, self.outcome()?);
        let verdicts = if game.rules().is_solved() {
            advisor::review(&game.position_at(0), game.moves(), &|| false)
        } else {
            Vec::new()
        };
        let by_people = verdicts
            .iter()
            .enumerate()
            .filter(|&(ply, _)| self.sides.is_at_keyboard(Player::at_ply(ply)));
        let accuracy = by_people
            .map(|(_, verdict)| Accuracy { moves: 1, mistakes: verdict.mistake.is_some().into() })
            .sum();
        Some(BoardSummary { record: Self { link: None, ..self.clone() }, outcome, accuracy })
    }
}

impl BoardSummary {
    pub fn winner(&self) -> Option<Who> {
        self.record.sides.winner(self.outcome)
    }
}
