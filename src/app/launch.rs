//! How a run starts.

use super::crown::DrillKind;
use super::message::Message;
use crate::boards::advisor::Effort;
use crate::boards::{Rules, Threads};
use crate::crown::Setup;
use crate::interchange::ScoreSheet;
use crate::learn::{Day, Progress, Standing, Study};
use crate::record::correspondence::Arrival;
use crate::record::{Company, CrownRecord, GameId, Name, Record, Route, Saved, TimeControl};
use crate::settings::{CrownLevel, GameKind, Language, Opener, Opponent, Palette, Settings};
use crate::store::Warning;

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub settings: Settings,
    /// Whether a flag has named the level, which then holds after a stored game too.
    pub is_level_given: bool,
    pub themes: Vec<Palette>,
    pub opponent: Opponent,
    pub people: People,
    pub opener: Opener,
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    pub has_swap2: bool,
    pub effort: Effort,
    /// The threads of the analysis board, and of a grid's master when it thinks by the clock.
    pub threads: Threads,
    pub seed: u64,
    /// Games are numbered on from this. It must not come from the seed, which can repeat.
    pub first_id: GameId,
    pub front_end: FrontEnd,
    pub game: GameToStart,
    /// A lesson or a puzzle to open over the game, and the progress that it goes on from.
    pub study: Option<Study>,
    /// A lesson or puzzles of the card game, to open in the same way.
    pub drill: Option<DrillKind>,
    pub progress: Progress,
    /// The user's standing, if it has been read already.
    pub standing: Option<Standing>,
    /// A record to open over the game, in the analysis board.
    pub sheet: Option<ScoreSheet>,
    pub crown_setup: Setup,
    pub crown_level: CrownLevel,
    pub crown_company: Company,
    /// Whether the guided card game has been offered before.
    pub knows_crown: bool,
    /// The game that was last started from the menu, in any run.
    pub last_chosen: GameKind,
    /// The language that `auto` stands for.
    pub locale: Language,
    pub warnings: Vec<Warning>,
}

/// Those who play at this keyboard. The first is also who a friend elsewhere meets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct People {
    pub names: [Option<Name>; 2],
    /// The wins that take a match.
    pub first_to: Option<u8>,
    /// The only one of the two whom the coach warns.
    pub warned: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrontEnd {
    #[default]
    FullScreen,
    Line,
    /// Line mode in sentences.
    Described,
    /// The same for a person at a terminal. Unlike a script, they stay after a game's result.
    DescribedOnTerminal,
}

impl Launch {
    /// Whether the run opens on a board, with nothing over it.
    pub fn is_plain(&self) -> bool {
        matches!(self.game, GameToStart::Board)
            && self.study.is_none()
            && self.drill.is_none()
            && self.sheet.is_none()
    }

    pub(super) fn first_message(&self) -> Option<Message> {
        if self.warnings.is_empty() {
            return self.game.caveat();
        }
        Some(Message::Warnings(self.warnings.clone()))
    }
}

/// A game to put in play.
#[derive(Clone, Debug, Default)]
pub enum GameToStart {
    #[default]
    Board,
    Crown,
    /// The card game's lesson.
    Guided,
    /// The card game of a day.
    DailyDeal(Day),
    /// A finished card game as it was at its deal, or later.
    Redeal(Box<CrownRecord>),
    Resume(Saved),
    /// Meet a friend on the network.
    Meet(Route),
    /// The game that a code has brought.
    Received(Record, Arrival),
    /// Play on from the first `ply` moves of a game.
    Retry {
        record: Record,
        ply: usize,
    },
}

impl GameToStart {
    pub fn has_friend(&self) -> bool {
        match self {
            Self::Resume(Saved::TicTacToe(record)) => record.sides.has_friend(),
            other => matches!(other, Self::Meet(_) | Self::Received(..)),
        }
    }

    /// What the user must be told about a code that is not the friend's latest reply.
    pub(super) fn caveat(&self) -> Option<Message> {
        match *self {
            Self::Received(_, Arrival::Stale) => Some(Message::StaleCode),
            Self::Received(_, Arrival::Own) => Some(Message::OwnCode),
            Self::Received(_, Arrival::Rewrites(shared)) => Some(Message::RewrittenCode(shared)),
            _ => None,
        }
    }
}
