use strum::{IntoStaticStr, VariantArray};

/// The name of each message in the card game's locale files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CrownMsg {
    // Cards
    CardText,
    CardType,
    CardCost,
    CardLinks,
    CardCoins,
    CardPoints,
    CardsHeadings,

    // Events
    Deed,
    Drew,
    Looked,
    Shuffled,
    ShowedHand,
    Declared,
    Cancelled,
    BySomeone,

    // Refusals
    Illegal,

    // Chains
    OpenLink,
    Opponent,
    Chose,
    ChoiceWord,
    ChainTotals,
    NotPlayed,
    AddsNothing,
    PileLine,
    Empty,

    // Simulations
    Simulated,
    RatesHeadings,
    LengthsHeading,

    // The table
    Title,
    ShortTitle,
    Round,
    Rounds,
    Seat,
    Whose,
    TurnOf,
    ExtraTurnOf,
    ChainOf,
    Stocked,
    Purse,
    Situation,
    PlayersHeadings,
    Hand,
    Market,
    MarketColumns,
    Princesses,
    YourChoice,
    Log,
    Guide,
    Tip,
    YourTurn,
    BackAPrincess,
    AboutPrincesses,
    AboutTurn,
    Founding,
    Verb,
    Coronation,
    Contested,
    OvertimeBegins,
    Overtime,
    OvertimeWithoutYou,
    Out,
    NextStep,
    ChooseAtLeft,
    Thinking,
    Waiting,
    BotPlays,
    BotIsPlaying,
    NoTerritories,
    FollowTheGuide,
    BackToGuide,
    CannotUndoFurther,
    Caution,
    LineKeys,

    // Questions and answers
    Question,
    Answer,
    Advice,
    Chance,

    // The end
    WonBy,
    EndedBy,
    PointsByRound,
    ResultsHeadings,

    // The guided game
    Lesson,
    GuideDone,

    // Help and piles
    HelpLabel,
    HelpClick,
    HelpMove,
    HelpCommand,
    Rules,
    CardsInPlay,
    OtherCards,
    Piles,
    PlayerHeading,
    Debt,
    ExtraTurnsLeft,
    MarketPile,
    CursesLeft,
}
