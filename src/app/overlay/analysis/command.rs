//! All that can be asked of the analysis board.

use super::comment::CommentCommand;
use super::saving::Answer;
use super::set_up::SetUpCommand;
use crate::app::keys::Navigation;
use crate::app::picker::PickerCommand;
use crate::interchange::NodeId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisCommand {
    Pick(PickerCommand),
    /// Left and right step through the line. Up and down choose among the variations that begin
    /// here, or else among the best moves.
    Navigate(Navigation),
    StepBack,
    StepOn,
    GoTo(NodeId),
    /// Goes to the next variation beside this one, or with -1 to the one before.
    Sidestep(isize),
    /// Leaves a variation for the point at which it left the main line.
    MainLine,
    Promote,
    Delete,
    /// Tells the best moves, which the full screen shows unasked.
    BestMoves,
    Solve,
    ReadBoard,
    /// Takes the side to move, against the machine.
    PlayOn,
    Review,
    BeginComment,
    Comment(CommentCommand),
    BeginSetUp,
    SetUp(SetUpCommand),
    Save,
    Answer(Answer),
    /// Ends whatever is under way, or else leaves a variation, or else the screen.
    Back,
    Help,
    Quit,
}
