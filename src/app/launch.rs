//! How a run starts.

use crate::crown::Setup;
use crate::record::{GameId, Record, Saved};
use crate::settings::{CrownLevel, Opener, Opponent, Palette, Settings};
use crate::store::Warning;
use crate::tictactoe::advisor::Effort;
use crate::tictactoe::{Player, Rules};

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub settings: Settings,
    pub themes: Vec<Palette>,
    pub opponent: Opponent,
    pub opener: Opener,
    pub rules: Rules,
    pub effort: Effort,
    pub seed: u64,
    /// Games are numbered on from this. It must not come from the seed, which can repeat.
    pub first_id: GameId,
    pub front_end: FrontEnd,
    pub opening: Opening,
    pub crown_setup: Setup,
    pub crown_level: CrownLevel,
    /// Whether the guided card game has been offered before.
    pub knows_crown: bool,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrontEnd {
    #[default]
    FullScreen,
    Line,
    /// Line mode in sentences.
    Described,
}

/// A game to put in play.
#[derive(Clone, Debug, Default)]
pub enum Opening {
    #[default]
    Board,
    /// A new board, with the user on this side.
    BoardAs(Player),
    /// The board that was left for the card table.
    BackToBoard,
    Crown,
    Guided,
    Resume(Saved),
    /// Play on from the first `ply` moves of a game.
    Retry {
        record: Record,
        ply: usize,
    },
}

impl Opening {
    pub(super) fn is_crown(&self) -> bool {
        matches!(self, Self::Crown | Self::Guided | Self::Resume(Saved::Crown(_)))
    }
}
