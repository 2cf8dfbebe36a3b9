//! How a key becomes a command.
//!
//! The [`KeyGuard`] first drops the repeats of a key that must be let go. The [`Keymap`] of the
//! screen on top then says which of that screen's commands the key stands for.

mod guard;
mod key;
mod keymap;
mod navigation;
pub mod shortcut;

pub use guard::KeyGuard;
pub use key::{Direction, Key};
pub use keymap::Keymap;
pub use navigation::{Navigation, Scroll, Toward};
pub use shortcut::Shortcut;
