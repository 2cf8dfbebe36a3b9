//! Small things that the menu remembers. Losing one costs a key press, so failures go unreported.

use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{self, Survives};
use super::format::StoredRules;
use crate::boards::grid::Rule;
use crate::settings::GameKind;

const CROWN_VISITED: &str = "crown-visited";
const LAST_CHOSEN: &str = "last-chosen.json";
const LIMIT_KIB: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum StoredKind {
    TicTacToe(StoredRules),
    /// Standard and renju have a tag of their own, or version 1 would take them for freestyle.
    Gomoku(StoredRules),
    Crown,
}

impl StoredKind {
    fn of(game: GameKind) -> Self {
        match game {
            GameKind::Board(rules) if rules.rule() == Rule::Freestyle => {
                Self::TicTacToe(StoredRules::of(rules))
            }
            GameKind::Board(rules) => Self::Gomoku(StoredRules::of(rules)),
            GameKind::Crown => Self::Crown,
        }
    }

    fn game(&self) -> Option<GameKind> {
        match self {
            Self::TicTacToe(stored) | Self::Gomoku(stored) => stored.rules().map(GameKind::Board),
            Self::Crown => Some(GameKind::Crown),
        }
    }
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
        let path = self.data.join(LAST_CHOSEN);
        let Ok(Some(bytes)) = files::read(&path, LIMIT_KIB) else { return None };
        let stored: StoredKind = serde_json::from_slice(&bytes).ok()?;
        stored.game()
    }

    pub fn remember_game(&self, game: GameKind) {
        let bytes = serde_json::to_vec(&StoredKind::of(game)).expect("this type always serialises");
        let _ = files::replace(&self.data.join(LAST_CHOSEN), &bytes, Survives::Kill);
    }
}
