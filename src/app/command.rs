//! The commands of every screen.

use super::key::Direction;
use super::scroll::Scroll;
use crate::boards::Spot;
use crate::boards::tictactoe::Cell;
use crate::crown::Answer;

/// What a key or a click means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Command {
    Place(Spot),
    /// A whole label in line mode that names no cell.
    PlaceNowhere,
    /// A key of the 3×3 layout.
    Digit(Cell),
    /// Open the prompt for a label.
    Prompt,
    Type(char),
    /// A column's letter, which may start a label or be a command's key.
    Letter(char),
    Erase,
    Move(Direction),
    Scroll(Scroll),
    /// Act on whatever is under the cursor.
    Confirm,
    /// Put the cursor on a row of a list and confirm it.
    Pick(usize),
    /// Put the cursor on a row of options, and step its value forward or back.
    Adjust(usize, isize),
    /// Turn to a page of the menu.
    Tab(usize),
    NextPage,
    PreviousPage,
    /// Start the game chosen in the menu.
    Start,
    /// Open the lesson that the page speaks of.
    Lesson,
    /// A new game, one level up.
    NextLevel,
    /// End a game that nobody can win, or offer a person a draw.
    Draw,
    Resign,
    /// Answer a question with yes, or with no.
    Accept,
    Decline,
    Undo,
    Redo,
    Tip,
    Values,
    Review,
    /// Show the better move in a review.
    Answer,
    /// Play out on the board why a move wins or loses.
    Why,
    NextMistake,
    /// Open a game in the analysis board.
    Analyse,
    /// Take the side to move there, against the machine.
    PlayOn,
    Export,
    Copy,
    Retry,
    /// Go on with the stored game under the cursor, or to the next task.
    Continue,
    Delete,
    /// Take out all that has been chosen.
    Clear,
    /// Read the board aloud.
    Board,
    /// The row, of whichever list, that has this key.
    RowKey(char),
    /// A click on a row of one of its lists.
    Row(Zone, usize),
    /// An answer given outright, as line mode does.
    Choose(Answer),
    Territories,
    Finish,
    /// Set, take or discard several cards at once.
    Several,
    /// From the hand to the market, or back.
    OtherList,
    Piles,
    Log,
    /// Play a finished card game again, with the same cards.
    Redeal,
    Skip,
    NewGame,
    /// A new game, by the key that may have just ended the last one.
    PlayAgain,
    ToggleKeys,
    Menu,
    Help,
    Back,
    Quit,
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
