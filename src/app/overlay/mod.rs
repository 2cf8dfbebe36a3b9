//! The screens that lie over a game.

mod analysis;
pub mod exercise;
mod field;
pub mod menu;
mod page;
mod replay;
mod review;
mod welcome;

pub use analysis::AnalysisBoard;
pub use exercise::Exercise;
pub use field::Field;
pub use menu::Menu;
use menu::Tab;
pub use page::{Page, Topic};
pub use replay::Replay;
pub use review::Review;
pub use welcome::Welcome;

use super::active::Active;
use super::screen::{Destination, Screen};
use super::session::Session;

#[derive(Clone, Debug)]
pub enum Overlay {
    Menu(Box<Menu>),
    Exercise(Box<Exercise>),
    Analysis(Box<AnalysisBoard>),
    Review(Box<Review>),
    Replay(Box<Replay>),
    Welcome(Welcome),
    Field(Box<Field>),
    Page(Page),
}

impl Overlay {
    /// `None` if there is nothing to show.
    pub(super) fn open(
        destination: Destination,
        active: &Active,
        session: &mut Session,
    ) -> Option<Self> {
        Some(match destination {
            Destination::Menu => Self::Menu(Menu::new(Tab::Play, active.id(), session).into()),
            Destination::Learn => Self::Menu(Menu::new(Tab::Learn, active.id(), session).into()),
            Destination::Exercise { study, seed } => {
                Self::Exercise(Exercise::new(study, seed, session)?.into())
            }
            Destination::Analysis { sheet, is_home } => {
                Self::Analysis(AnalysisBoard::new(sheet, is_home, session).into())
            }
            Destination::Welcome => Self::Welcome(Welcome::default()),
            Destination::Review(record) => Self::Review(Review::new(record, session).into()),
            Destination::Code => Self::Page(Page::new(Topic::Code(active.board()?.code()))),
            Destination::Field(purpose) => Self::Field(Field::new(purpose, session).into()),
            Destination::Help => Self::Page(Page::new(Topic::Help)),
            Destination::Log => Self::Page(Page::at_end(Topic::Log)),
            Destination::Replay => Self::Replay(Replay::new(&active.table()?.record)?.into()),
            Destination::Piles => Self::Page(Page::new(Topic::Piles)),
        })
    }

    pub fn screen(&self) -> &dyn Screen {
        match self {
            Self::Menu(menu) => &**menu,
            Self::Exercise(exercise) => &**exercise,
            Self::Analysis(board) => &**board,
            Self::Field(field) => &**field,
            Self::Review(review) => &**review,
            Self::Replay(replay) => &**replay,
            Self::Welcome(welcome) => welcome,
            Self::Page(page) => page,
        }
    }

    pub(super) fn screen_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Menu(menu) => &mut **menu,
            Self::Exercise(exercise) => &mut **exercise,
            Self::Analysis(board) => &mut **board,
            Self::Field(field) => &mut **field,
            Self::Review(review) => &mut **review,
            Self::Replay(replay) => &mut **replay,
            Self::Welcome(welcome) => welcome,
            Self::Page(page) => page,
        }
    }
}
