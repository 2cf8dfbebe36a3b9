//! All that the user can ask of the card table.

use crate::app::keys::Navigation;
use crate::crown::Answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableCommand {
    Play(PlayCommand),
    Piles,
    Log,
    Review,
    /// Copies the result of a daily game.
    Copy,
    /// Plays a finished game again, with the same cards.
    Redeal,
    NewGame,
    /// Starts a new game, by the key that may have just ended the last one.
    PlayAgain,
    Menu,
    Statistics,
    SavedGames,
    Help,
    Quit,
}

/// A command that counts only while the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    Navigate(Navigation),
    /// Goes from the hand to the market, or back.
    OtherList,
    /// Lets the bots play without pauses.
    Skip,
    Undo,
    Tip,
    /// A click on a row of a list. The first shows a card's text, and the second acts.
    Click(Zone, usize),
    /// Acts on the row under the cursor.
    Confirm,
    /// Acts on the row, of whichever list, that has this key.
    RowKey(char),
    /// An answer given outright, as line mode does.
    Choose(Answer),
    Territories,
    /// Sets, takes or discards several cards at once.
    Several,
    Finish,
}

/// A list at the card table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Zone {
    Hand,
    Market,
    Princesses,
    /// The answers to a card's question.
    Choice,
}

impl TableCommand {
    pub fn click(zone: Zone, row: usize) -> Self {
        Self::Play(PlayCommand::Click(zone, row))
    }
}
