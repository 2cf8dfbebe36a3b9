//! Small things that the menu remembers. Losing one costs a key press, so failures go unreported.

use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{self, Survives};
use super::format::StoredRules;
use crate::boards::grid::Rule;
use crate::settings::GameKind;

const CROWN_VISITED: &str = "crown-visited";
const LAST_CHOSEN: &str = "last-chosen.json";

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum StoredKind {
    TicTacToe(StoredRules),
    /// Standard and renju have a tag of their own, or version 1 would take them for freestyle.
    Gomoku(StoredRules),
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
            StoredKind::TicTacToe(stored) | StoredKind::Gomoku(stored) => {
                GameKind::Board(stored.rules()?)
            }
            StoredKind::Crown => GameKind::Crown,
        })
    }

    pub fn remember_game(&self, game: GameKind) {
        let stored = match game {
            GameKind::Board(rules) if rules.rule() == Rule::Freestyle => {
                StoredKind::TicTacToe(StoredRules::of(rules))
            }
            GameKind::Board(rules) => StoredKind::Gomoku(StoredRules::of(rules)),
            GameKind::Crown => StoredKind::Crown,
        };
        let bytes = serde_json::to_vec(&stored).expect("this type always serialises");
        let _ = files::replace(&self.data.join(LAST_CHOSEN), &bytes, Survives::Kill);
    }
}
