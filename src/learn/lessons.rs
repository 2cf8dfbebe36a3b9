//! The courses, read from `assets/learn/lessons.txt`.

use std::sync::LazyLock;

use super::{Problem, table};
use crate::boards::advisor::Maxim;
use crate::boards::{Level, Rules};

const TABLE: &str = include_str!("../../assets/learn/lessons.txt");
/// What a row starts with if it begins a lesson.
const HEADING: &str = "lesson ";

static LESSONS: LazyLock<Vec<Lesson>> =
    LazyLock::new(|| parse_lessons().expect("the tests read every row"));

/// A row `lesson NAME | COURSE` begins a lesson, and each `TASK | PROBLEM` after it is a step.
fn parse_lessons() -> Option<Vec<Lesson>> {
    let mut lessons = Vec::new();
    for row in table::rows(TABLE) {
        let (first, rest) = row.split_once('|')?;
        let first = first.trim();
        if let Some(name) = first.strip_prefix(HEADING) {
            let course = rest.trim().parse().ok()?;
            lessons.push(Lesson { name, course, steps: Vec::new() });
        } else {
            let step = Step { task: first, problem: table::read(rest) };
            lessons.last_mut()?.steps.push(step);
        }
    }
    Some(lessons)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Course {
    Classic,
    Misere,
    Ultimate,
    Gomoku,
}

impl Course {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Ultimate, Self::Gomoku, Self::Misere];

    pub fn lessons(self) -> impl Iterator<Item = &'static Lesson> {
        Lesson::all().iter().filter(move |lesson| lesson.course == self)
    }

    /// A game that somebody who has finished the course can win.
    pub fn first_game(self) -> (Rules, Level) {
        match self {
            Self::Classic => (Rules::CLASSIC, Level::Medium),
            Self::Misere => (Rules::CLASSIC.varied(None, true).unwrap_or_default(), Level::Easy),
            Self::Ultimate => (Rules::Ultimate, Level::Easy),
            Self::Gomoku => (Rules::GOMOKU, Level::Easy),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its name on the command line, in the stored progress and among the messages.
    pub name: &'static str,
    pub course: Course,
    pub steps: Vec<Step>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    /// The name of the messages that tell the learner what to do, and afterwards why.
    pub task: &'static str,
    pub problem: Problem,
}

impl Lesson {
    /// Every lesson, in the order in which they are taught.
    pub fn all() -> &'static [Self] {
        &LESSONS
    }

    /// The names alone. Every start needs them for the command line, and must not wait for more.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let headings = TABLE.lines().filter_map(|row| row.strip_prefix(HEADING));
        headings.filter_map(|heading| heading.split(' ').next())
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|lesson| lesson.name.eq_ignore_ascii_case(name))
    }

    /// The first lesson that teaches a rule.
    pub fn teaching(maxim: Maxim) -> Option<&'static Self> {
        Self::all().iter().find(|lesson| lesson.teaches(maxim))
    }

    fn teaches(&self, maxim: Maxim) -> bool {
        self.steps.iter().any(|step| step.problem.theme == maxim)
    }

    /// The lesson's place in its course, counted from 1.
    pub fn number(&self) -> usize {
        let earlier = Self::all().iter().take_while(|lesson| lesson.name != self.name);
        1 + earlier.filter(|lesson| lesson.course == self.course).count()
    }

    /// The next lesson of the same course.
    pub fn next(&self) -> Option<&'static Self> {
        let index = Self::all().iter().position(|lesson| lesson.name == self.name)?;
        Self::all().get(index + 1).filter(|next| next.course == self.course)
    }
}
