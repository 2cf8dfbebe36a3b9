//! All that the user can ask of the board screen.

use crate::app::picker::PickerCommand;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardCommand {
    Pick(PickerCommand),
    /// Takes the choice of Swap2 with this index.
    Choose(usize),
    /// Moves the cursor among those choices.
    StepChoice(isize),
    Undo,
    Redo,
    /// Ends a game that nobody can win, or offers a person a draw.
    Draw,
    Resign,
    /// Answers the question that is shown, with yes or with no.
    Answer {
        agrees: bool,
    },
    Tip,
    Values,
    Review,
    /// Shows and copies the game's code, or the invitation while a friend is awaited.
    Share,
    /// Opens a field for the code of the friend's reply.
    EnterCode,
    ToggleNumbers,
    /// Reads the board aloud.
    ReadBoard,
    NewGame,
    /// Starts a new game, one level up.
    NextLevel,
    Menu,
    Statistics,
    SavedGames,
    Help,
    Quit,
}
