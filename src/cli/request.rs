use clap::ValueEnum;

use crate::crown::Setup;
use crate::learn::Study;
use crate::settings::CrownLevel;

/// What the command line asks to play.
pub enum GameRequest {
    Board(Option<First>),
    Crown {
        setup: Setup,
        level: CrownLevel,
        is_guided: bool,
    },
    Resume,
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
