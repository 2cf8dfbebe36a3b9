use strum::{IntoStaticStr, VariantArray};

/// The name of each message in the locale files of game records and the analysis board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RecordMsg {
    Fault,
    AtPlace,
    TryBoard,
    CannotHold,
    NothingToExport,
    Exported,
    StepBackFirst,
    Analysis,
    AtMove,
    InVariation,
    EscReturns,
    BestFor,
    LineValue,
    AnalysisKeys,
    HelpAnalysis,
    HelpStepping,
    HelpChoosing,
    HelpAnalysisCommand,
    AfterGameKeys,
    AfterCardsKeys,
    MoreKeys,
    ReviewKeys,
    ReviewMove,
    ReplayKeys,
    ReplayTurn,
    SavedGamesKeys,
    MoreSavedGames,
    AgainstMachine,
    AtLevel,
    YourOpponent,
    SpokenResults,
    CardResults,
}
