//! Every screen that can lie over a game, under one type.

use super::active::Active;
use super::command::Command;
use super::crown::{CardReview, Drill, DrillCommand, TableCommand};
use super::keys::Keymap;
use super::overlay::menu::Tab;
use super::overlay::{
    AnalysisBoard, Exercise, Field, Menu, Page, Replay, Review, RunSummary, SharePanel, Topic,
    Welcome,
};
use super::screen::{Destination, Screen, Transition};
use super::session::Session;

#[derive(Clone, Debug)]
pub enum Overlay {
    Menu(Box<Menu>),
    Exercise(Box<Exercise>),
    RunSummary(RunSummary),
    Analysis(Box<AnalysisBoard>),
    Review(Box<Review>),
    CardReview(Box<CardReview>),
    Replay(Box<Replay>),
    Drill(Box<Drill>),
    Welcome(Welcome),
    Field(Box<Field>),
    Share(Box<SharePanel>),
    Page(Page),
}

impl Overlay {
    /// Makes the screen for a destination, unless it would have nothing to show.
    pub(super) fn open(
        destination: Destination,
        active: &Active,
        session: &mut Session,
    ) -> Option<Self> {
        let mut menu_at = |tab| Self::Menu(Menu::new(tab, active.game().id(), session).into());
        let overlay = match destination {
            Destination::Menu => menu_at(Tab::Play),
            Destination::Learn => menu_at(Tab::Learn),
            Destination::SavedGames => menu_at(Tab::Games),
            Destination::Progress => menu_at(Tab::Progress),
            Destination::Exercise { study, seed } => {
                Self::Exercise(Exercise::new(study, seed, session)?.into())
            }
            Destination::RunSummary(summary) => Self::RunSummary(summary),
            Destination::Analysis { sheet, is_home } => {
                Self::Analysis(AnalysisBoard::new(*sheet, is_home, session).into())
            }
            Destination::Review(record) => Self::Review(Review::new(record, session).into()),
            Destination::CardReview(record) => {
                Self::CardReview(CardReview::new(*record, session)?.into())
            }
            Destination::Replay { record, turn } => {
                Self::Replay(Replay::new(&record, turn)?.into())
            }
            Destination::Drill { kind, seed } => {
                Self::Drill(Drill::new(kind, seed, session).into())
            }
            Destination::Welcome => Self::Welcome(Welcome::default()),
            Destination::Field(purpose) => Self::Field(Field::new(purpose, session).into()),
            Destination::Share(to_send) => Self::Share(SharePanel::new(to_send).into()),
            Destination::Help => Self::Page(Page::new(Topic::Help)),
            Destination::Piles => Self::Page(Page::new(Topic::Piles)),
            Destination::Log => Self::Page(Page::at_end(Topic::Log)),
        };
        Some(overlay)
    }

    pub(super) fn keymap(&self, session: &Session) -> Keymap<Command> {
        match self {
            Self::Menu(menu) => menu.keymap(session).map(Command::Menu),
            Self::Exercise(exercise) => exercise.keymap(session).map(Command::Exercise),
            Self::RunSummary(summary) => summary.keymap(session).map(Command::RunSummary),
            Self::Analysis(board) => board.keymap(session).map(Command::Analysis),
            Self::Review(review) => review.keymap(session).map(Command::Review),
            Self::CardReview(review) => review.keymap(session).map(Command::CardReview),
            Self::Drill(drill) => drill.keymap(session).map(Command::Drill),
            Self::Replay(replay) => replay.keymap(session).map(Command::Replay),
            Self::Welcome(welcome) => welcome.keymap(session).map(Command::Welcome),
            Self::Field(field) => field.keymap(session).map(Command::Field),
            Self::Share(panel) => panel.keymap(session).map(Command::Share),
            Self::Page(page) => page.keymap(session).map(Command::Page),
        }
    }

    pub(super) fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        match (self, command) {
            (Self::Menu(screen), Command::Menu(own)) => screen.handle(own, session),
            (Self::Exercise(screen), Command::Exercise(own)) => screen.handle(own, session),
            (Self::RunSummary(screen), Command::RunSummary(own)) => screen.handle(own, session),
            (Self::Analysis(screen), Command::Analysis(own)) => screen.handle(own, session),
            (Self::Review(screen), Command::Review(own)) => screen.handle(own, session),
            (Self::CardReview(screen), Command::CardReview(own)) => screen.handle(own, session),
            (Self::Drill(screen), Command::Drill(own)) => screen.handle(own, session),
            // A drill's cards are drawn as the table's are, and so take the table's clicks.
            (Self::Drill(screen), Command::Table(TableCommand::Play(own))) => {
                screen.handle(DrillCommand::Play(own), session)
            }
            (Self::Replay(screen), Command::Replay(own)) => screen.handle(own, session),
            (Self::Welcome(screen), Command::Welcome(own)) => screen.handle(own, session),
            (Self::Field(screen), Command::Field(own)) => screen.handle(own, session),
            (Self::Share(screen), Command::Share(own)) => screen.handle(own, session),
            (Self::Page(screen), Command::Page(own)) => screen.handle(own, session),
            // A click can be meant for a screen that has gone since the last frame.
            _ => Transition::Stay,
        }
    }

    pub(super) fn screen_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Menu(menu) => menu.as_mut(),
            Self::Exercise(exercise) => exercise.as_mut(),
            Self::RunSummary(summary) => summary,
            Self::Analysis(board) => board.as_mut(),
            Self::Review(review) => review.as_mut(),
            Self::CardReview(review) => review.as_mut(),
            Self::Drill(drill) => drill.as_mut(),
            Self::Replay(replay) => replay.as_mut(),
            Self::Welcome(welcome) => welcome,
            Self::Field(field) => field.as_mut(),
            Self::Share(panel) => panel.as_mut(),
            Self::Page(page) => page,
        }
    }
}
