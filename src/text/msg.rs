use strum::{IntoStaticStr, VariantArray};

/// The name of each message in the locale files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Msg {
    // The game
    WrongPosition,
    WrongInput,
    WonBy,
    Drawn,
    Turn,
    Player,
    TallyAgainstMachine,
    TallyOfTwoPeople,
    Moves,
    PlayAgain,
    AppliesToNextGame,
    TooSmall,
    LineGreeting,
    InputEnded,

    // Keys
    KeyArrows,
    KeyArrow,
    KeySpace,
    KeyOther,
    KeyClick,
    KeysToPlay,
    BarPlay,
    BarChoose,
    BarChange,
    BarScroll,
    BarCommand,

    // The menu
    Menu,
    MenuItem,
    Choice,
    AboutLevel,
    AboutOpener,
    AboutOpponent,
    AboutMarks,
    AboutKeys,
    AboutNewGame,
    AboutQuit,

    // Help
    Help,
    HelpRules,
    HelpCell,
    HelpMove,
    HelpClick,
    HelpCommand,
    HelpRepaint,
    More,
}
