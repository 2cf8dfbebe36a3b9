use clap::ValueEnum;

use crate::crown::Setup;
use crate::formats::ScoreSheet;
use crate::learn::Study;
use crate::record::TimeControl;
use crate::settings::CrownLevel;

/// What the command line asks to play.
pub enum GameRequest {
    Board {
        first: Option<First>,
        clock: Option<TimeControl>,
        has_swap2: bool,
    },
    Crown {
        setup: Setup,
        level: CrownLevel,
        is_guided: bool,
    },
    Resume,
    Analysis(ScoreSheet),
    /// Without anything named, the next lesson.
    Study(Option<Study>),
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
