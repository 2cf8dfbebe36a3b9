//! The menu: a few pages, each a screen of its own.

mod family;
mod friends;
mod gallery;
mod games;
mod learn;
mod market;
mod options;
mod progress;
mod screen;
mod settings;

pub use family::Family;
pub use friends::{FriendsCommand, FriendsPage, FriendsRow};
pub use gallery::{Gallery, GalleryCommand};
pub use games::{GameList, GamesCommand};
pub use learn::{CardStudy, LearnCommand, LearnEntry, LearnPage};
pub use market::{MarketCommand, MarketPicker};
pub use options::GameOption;
pub use progress::{Focus, ProgressCommand, ProgressPage, Pursuit};
pub use screen::{Menu, MenuCommand, Tab};
pub use settings::{SettingsCommand, SettingsPage};
