//! The names of the messages of tips and reviews.

use strum::{IntoStaticStr, VariantArray};

/// The name of each message in the coach's locale files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CoachMsg {
    Deed,
    Step,
    StepAgain,
    Steps,
    FirstThen,
    And,
    ThreeAndBlock,
    Quiet,
    Gain,
    Sending,
    CellDoes,
    KeyToPlay,
    ItAlso,
    ItsPrice,
    WorthItsPrice,
    BestOfEven,
    BestOfLost,
    ThenWins,
    Plan,
    Rival,
    SolvedLine,
    Ordinal,
    Review,
    Grade,
    Standing,
    Graded,
    GradedAlone,
    AllowsWin,
    Allows,
    MissedWin,
    NeverHadAChance,
    OnlyMove,
    Better,
    BetterInBrief,
    Reviewing,
    Accuracy,
    Mistakes,
    MissedWins,
    SideSummary,
    NoOwnMistakes,
}
