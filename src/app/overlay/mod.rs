//! The screens that lie over a game.

mod game_list;
mod menu;
mod page;
mod review;

pub use game_list::GameList;
pub use menu::{Item, Menu, MenuKind};
pub use page::{Page, Topic};
pub use review::Review;

use super::active::Active;
use super::screen::{Destination, Screen};
use super::session::Session;

#[derive(Clone, Debug)]
pub enum Overlay {
    Menu(Menu),
    Review(Box<Review>),
    Games(GameList),
    Page(Page),
}

impl Overlay {
    pub(super) fn open(destination: Destination, active: &Active, session: &mut Session) -> Self {
        match (destination, active) {
            (Destination::Menu, Active::Board(_)) => {
                Self::Menu(Menu::new(MenuKind::Board, session))
            }
            (Destination::Menu, Active::Crown(_)) => {
                Self::Menu(Menu::new(MenuKind::Crown, session))
            }
            (Destination::Welcome, _) => Self::Menu(Menu::new(MenuKind::Welcome, session)),
            (Destination::Review(record), _) => Self::Review(Review::new(record, session).into()),
            (Destination::Games(kind), _) => Self::Games(GameList::new(kind, active.id(), session)),
            (Destination::Help, _) => Self::Page(Page::new(Topic::Help)),
            (Destination::Piles, _) => Self::Page(Page::new(Topic::Piles)),
            (Destination::Statistics, _) => Self::Page(Page::statistics(session)),
        }
    }

    pub fn screen(&self) -> &dyn Screen {
        match self {
            Self::Menu(menu) => menu,
            Self::Review(review) => &**review,
            Self::Games(list) => list,
            Self::Page(page) => page,
        }
    }

    pub(super) fn screen_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Menu(menu) => menu,
            Self::Review(review) => &mut **review,
            Self::Games(list) => list,
            Self::Page(page) => page,
        }
    }
}
