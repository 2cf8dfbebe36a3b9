//! A command on its way to the screen that it is meant for.

use super::board::BoardCommand;
use super::crown::{CardReviewCommand, DrillCommand, TableCommand};
use super::keys::{Navigation, Shortcut};
use super::overlay::menu::MenuCommand;
use super::overlay::{
    AnalysisCommand, ExerciseCommand, FieldCommand, PageCommand, ReplayCommand, ReviewCommand,
    RunSummaryCommand, ShareCommand, WelcomeCommand,
};

/// What a key or a click means. Each screen has a type of its own, and this carries any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Whatever the screen on top has bound to this shortcut.
    Shortcut(Shortcut),
    /// Whatever it does for this arrow, page key or notch of the wheel.
    Navigate(Navigation),
    Board(BoardCommand),
    Table(TableCommand),
    Menu(MenuCommand),
    Exercise(ExerciseCommand),
    RunSummary(RunSummaryCommand),
    Analysis(AnalysisCommand),
    Review(ReviewCommand),
    CardReview(CardReviewCommand),
    Drill(DrillCommand),
    Replay(ReplayCommand),
    Welcome(WelcomeCommand),
    Field(FieldCommand),
    Share(ShareCommand),
    Page(PageCommand),
}
