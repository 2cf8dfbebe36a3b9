//! What the command line asks to play, once its flags have been read.

use clap::ValueEnum;

use crate::app::People;
use crate::app::crown::DrillKind;
use crate::boards::advisor::Effort;
use crate::boards::{Rules, Threads};
use crate::crown::Setup;
use crate::interchange::ScoreSheet;
use crate::learn::{Day, Study};
use crate::record::{Company, Route, TimeControl};
use crate::settings::CrownLevel;

/// What the command line asks to play.
pub enum GameRequest {
    Board,
    /// A game with a friend at another machine.
    Meet(Route),
    Crown {
        setup: Setup,
        level: CrownLevel,
        company: Company,
        is_guided: bool,
    },
    DailyDeal(Day),
    Drill(DrillKind),
    Resume,
    /// A record for the analysis board, or a friend's code to reply to.
    Open(ScoreSheet),
    /// A lesson or puzzles. `None` asks for the next lesson.
    Study(Option<Study>),
}

/// What the flags say of a new game on a board, which holds for the later ones too.
#[derive(Clone, Copy, Default)]
pub struct NewGame {
    pub rules: Rules,
    pub first: Option<First>,
    pub clock: Option<TimeControl>,
    pub has_swap2: bool,
    pub people: People,
    pub effort: Effort,
    pub threads: Threads,
}

/// Who opens a board game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum First {
    #[value(name = "u")]
    User,
    #[value(name = "m")]
    Machine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum OpeningRule {
    Free,
    Swap2,
}
