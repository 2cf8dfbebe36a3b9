//! What the screens announce as it happens.
//!
//! The full screen draws the state anew and needs none of this. Line mode cannot take back what
//! it has printed, and so tells only the news.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// A screen has opened, or has begun another game or task.
    Opened,
    /// The screen that lay over this one has closed.
    Uncovered,
    HelpAsked,
    BoardAsked,
    /// The tip that was asked for is known, or will be once the machine has replied.
    Tip,
    /// The values of the cells that were asked for are known.
    Values,
    Quitting,

    /// The game on the board has changed.
    Game(GameChange),
    /// The friend's game is on the board for the first time in this run.
    Met,
    /// The connection to the friend has changed.
    Connection,
    /// The friend has asked a question that must be answered.
    FriendAsks,
    /// One side has asked for something, and waits for the other.
    Request,

    /// A screen for looking through a game has gone to another position.
    Stepped,
    /// The analysis board has begun to take other input, or what that would do has changed.
    Mode,
    /// What a page shows has been read from the store.
    Loaded,
    /// A line of play is being played out.
    PlayedOut,
    /// A move has been made in an exercise, after `ply` others.
    Tried {
        ply: usize,
    },
    /// An exercise has been set up for another try.
    Retried,
    /// The log of the card game has grown, and had `length` events before.
    Logged {
        length: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameChange {
    /// Moves have been made, after `ply` others.
    Played {
        ply: usize,
    },
    TakenBack,
    /// A choice of Swap2 has been made.
    Chosen,
    /// The game has been ended or reopened, with the same marks on the board.
    Result,
}
