//! All that the history has to say of how somebody is doing.

use super::{Loaded, Store};
use crate::learn::Standing;
use crate::record::{Saved, Statistics};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    pub statistics: Statistics,
    pub standing: Standing,
    /// The games in which a friend waits for the user's move.
    pub moves_owed: usize,
}

impl Store {
    /// It gives `None` soon after `is_cancelled` says yes.
    pub fn overview(&self, is_cancelled: &dyn Fn() -> bool) -> Option<Loaded<Overview>> {
        let mut standing = Standing::default();
        let history = self.watch_history(is_cancelled, |game| standing.add(game))?;
        let unfinished = self.unfinished().value;
        let overview = Overview {
            statistics: Statistics::of(&history.value),
            standing,
            moves_owed: unfinished.iter().filter(|game| is_move_owed(&game.item)).count(),
        };
        Some(Loaded { value: overview, warnings: history.warnings })
    }
}

fn is_move_owed(game: &Saved) -> bool {
    let Saved::TicTacToe(record) = game else { return false };
    record.outcome().is_none()
        && record.sides.has_friend()
        && record.sides.is_at_keyboard(record.actor())
}
