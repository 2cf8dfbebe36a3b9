//! A pair of values that is indexed by the player.

use std::ops::{Index, IndexMut};

use super::player::Player;

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByPlayer<T> {
    pub x: T,
    pub o: T,
}

impl<T> ByPlayer<T> {
    pub fn from_fn(mut value_of: impl FnMut(Player) -> T) -> Self {
        Self { x: value_of(Player::X), o: value_of(Player::O) }
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        match player {
            Player::X => &self.x,
            Player::O => &self.o,
        }
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::X => &mut self.x,
            Player::O => &mut self.o,
        }
    }
}
