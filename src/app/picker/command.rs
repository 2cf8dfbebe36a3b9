//! The ways to pick a cell.

use crate::app::keys::{Direction, Navigation, Shortcut};
use crate::boards::Spot;
use crate::boards::tictactoe::Cell;
use crate::settings::Naming;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickerCommand {
    /// A cell that is clicked, or named whole in line mode.
    Place(Spot),
    /// A word in line mode that names no cell.
    PlaceNowhere,
    /// A key of the 3×3 layout.
    Digit(Cell),
    Navigate(Navigation),
    /// Takes the cell under the cursor, or the one whose label has been typed.
    Confirm,
    /// A column's letter, which may start a label.
    Letter(Letter),
    OpenPrompt,
    ClosePrompt,
    /// The next character of a label.
    Type(char),
    Erase,
}

/// A column's letter, and what the key would mean on a board without lettered columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter {
    pub character: char,
    pub otherwise: Otherwise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Otherwise {
    Nothing,
    /// It moves the cursor, and does so at once.
    Step(Direction),
    /// It gives this shortcut, if it is pressed twice or followed by Enter.
    Shortcut(Shortcut),
}

impl PickerCommand {
    /// What a whole label means.
    pub fn of_label(label: &str, naming: Naming) -> Self {
        naming.spot(label).map_or(Self::PlaceNowhere, Self::Place)
    }
}
