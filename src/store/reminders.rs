//! Small things that the menu remembers. Losing one costs a key press, so failures go unreported.

use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{self, Survives};
use crate::settings::GameKind;
use crate::tictactoe::Rules;
use crate::tictactoe::grid::Shape;

const CROWN_VISITED: &str = "crown-visited";
const LAST_CHOSEN: &str = "last-chosen.json";

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum StoredKind {
    TicTacToe { board: String, line: Option<usize>, misere: bool },
    Crown,
}

impl Store {
    /// Whether the guided card game has been offered.
    pub fn knows_crown(&self) -> bool {
        self.data.join(CROWN_VISITED).exists()
    }

    pub fn note_crown_visit(&self) {
        let _ = files::replace(&self.data.join(CROWN_VISITED), b"", Survives::Kill);
    }

    /// The game that was last started from the menu.
    pub fn last_chosen(&self) -> Option<GameKind> {
        let bytes = files::read(&self.data.join(LAST_CHOSEN), 1).ok()??;
        Some(match serde_json::from_slice(&bytes).ok()? {
            StoredKind::TicTacToe { board, line, misere } => {
                GameKind::Board(board.parse::<Rules>().ok()?.varied(line, misere).ok()?)
            }
            StoredKind::Crown => GameKind::Crown,
        })
    }

    pub fn remember_game(&self, game: GameKind) {
        let stored = match game {
            GameKind::Board(rules) => StoredKind::TicTacToe {
                board: rules.to_string(),
                line: rules.shape().map(Shape::line),
                misere: rules.shape().is_some_and(Shape::is_misere),
            },
            GameKind::Crown => StoredKind::Crown,
        };
        let bytes = serde_json::to_vec(&stored).expect("this type always serialises");
        let _ = files::replace(&self.data.join(LAST_CHOSEN), &bytes, Survives::Kill);
    }
}
