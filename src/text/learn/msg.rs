//! The names of the messages for lessons, puzzles and progress.

use strum::{IntoStaticStr, VariantArray};

/// The name of each message in the locale files of the lessons and puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum LearnMsg {
    // Lessons
    LessonTitle,
    LessonAbout,
    Task,
    Moral,
    LessonHeading,
    StepNumber,
    LessonDone,
    CourseComplete,
    CourseDone,
    // Puzzles
    PuzzleHeading,
    Daily,
    OwnMistakes,
    OwnMistake,
    Difficulty,
    Aim,
    AimInOwnGame,
    YouPlay,
    Share,
    // Solving
    Solved,
    NotSolved,
    EnterGoesOn,
    EnterPlays,
    EnterTriesAgain,
    KeepGoing,
    ForkMade,
    HeldMaster,
    WrongMove,
    Punishment,
    HintRule,
    HelpExercise,
    HelpExerciseCommand,
    ExerciseKeys,
    TryAgain,
    // The page in the menu
    Group,
    PuzzlesTitle,
    AboutDaily,
    AboutMistakes,
    AboutPuzzles,
    Done,
    Tasks,
    Streak,
    Due,
    SolvedCount,
    LearnStatus,
    NoMistakesDue,
    CommonMistake,
    OfferLesson,
    LessonCommand,
    Medals,
}
