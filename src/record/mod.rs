//! Games as they are remembered: who played, the moves, and what came of it.

mod board_fields;
mod clock;
pub mod correspondence;
mod crown;
mod decisions;
mod id;
mod link;
mod name;
mod play;
mod sides;
mod statistics;
mod swap2;

pub use board_fields::BoardFields;
pub use clock::{Clock, TimeControl};
pub use crown::{
    Company, CrownRecord, CrownResult, CrownResults, CrownStatistics, CrownSummary, History,
    Occupant,
};
pub use decisions::Decision;
pub use id::GameId;
pub(crate) use id::Ids;
pub use link::{Invitation, InvitationError, Link, Route, Secret};
pub use name::Name;
pub use play::{Ending, Play, Seat};
pub use sides::{Controller, Sides, Who};
pub use statistics::{CommonMistake, Period, Results, Statistics, Streak};
pub use swap2::{Swap2, SwapChoice};

use crate::settings::GameKind;
use crate::tictactoe::{Game, Outcome, Player, Rules, Spot, advisor};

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
    pub ending: Option<Ending>,
    /// For an unfinished game across a network.
    pub link: Option<Box<Link>>,
}

/// A finished game with its summary, so that statistics need no solver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardSummary {
    pub record: Record,
    pub outcome: Outcome,
    pub accuracy: Accuracy,
}

/// The moves that people made, and how many of them threw away a win or a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Accuracy {
    pub moves: u32,
    pub mistakes: u32,
}

/// An unfinished game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saved {
    TicTacToe(Record),
    Crown(Box<CrownRecord>),
}

impl Saved {
    pub fn id(&self) -> GameId {
        match self {
            Self::TicTacToe(record) => record.id,
            Self::Crown(record) => record.id,
        }
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::TicTacToe(record) => GameKind::Board(record.game.rules()),
            Self::Crown(_) => GameKind::Crown,
        }
    }

    pub fn is_networked(&self) -> bool {
        matches!(self, Self::TicTacToe(record) if record.link.is_some())
    }

    pub fn is_helped(&self) -> bool {
        match self {
            Self::TicTacToe(record) => record.helped,
            Self::Crown(record) => record.helped,
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::TicTacToe(record) => record.outcome().is_some(),
            Self::Crown(record) => record.game.ending().is_some(),
        }
    }

    /// Whether a person has moved.
    pub fn is_begun(&self) -> bool {
        match self {
            Self::TicTacToe(record) => record.sides.have_begun(&record.game),
            Self::Crown(record) => record.is_begun(),
        }
    }
}

/// A finished game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finished {
    TicTacToe(BoardSummary),
    Crown(CrownSummary),
}

impl Finished {
    /// The game's id and its origin.
    pub fn ids(&self) -> [GameId; 2] {
        match self {
            Self::TicTacToe(game) => [game.record.id, game.record.origin],
            Self::Crown(game) => [game.id, game.origin],
        }
    }
}

/// Something stored, and when, in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dated<T> {
    pub time: u64,
    pub item: T,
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

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(Ending::outcome).or(self.game.position().outcome())
    }

    pub fn play(&self) -> Play {
        Play { game: self.game.clone(), swap2: self.swap2, ending: self.ending }
    }

    /// Goes back to the first `ply` moves, and returns those taken back. The colours stay as they
    /// are, and a clock that has run out is put away.
    pub fn rewind(&mut self, ply: usize) -> Vec<Spot> {
        self.swap2.take_if(|swap2| {
            matches!(*swap2, Swap2::Settled { stones, .. } if ply < stones)
                || *swap2 == Swap2::CounterOffer && ply < 3
        });
        if let Some(Ending::OutOfTime(_)) = self.ending.take() {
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

impl Accuracy {
    /// The share of moves without a mistake, from 0 to 1.
    pub fn share(self) -> Option<f64> {
        (self.moves > 0).then(|| 1.0 - f64::from(self.mistakes) / f64::from(self.moves))
    }
}

impl std::iter::Sum for Accuracy {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            moves: sum.moves.saturating_add(part.moves),
            mistakes: sum.mistakes.saturating_add(part.mistakes),
        })
    }
}
