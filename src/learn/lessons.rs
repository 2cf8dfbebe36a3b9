//! The courses, read from `assets/learn/lessons.txt`.

use std::sync::LazyLock;

use super::{Problem, table};
use crate::boards::advisor::Maxim;

const TABLE: &str = include_str!("../../assets/learn/lessons.txt");

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let mut lessons: Vec<Lesson> = Vec::new();
    for row in table::rows(TABLE) {
        let (first, rest) = row.split_once('|').expect("the tests read every row");
        match (first.trim().strip_prefix("lesson "), lessons.last_mut()) {
            (None, Some(lesson)) => {
                lesson.steps.push(Step { task: first.trim(), problem: table::read(rest) })
            }
            (name, _) => {
                let course = rest.trim().parse().expect("the tests read every row");
                lessons.push(Lesson { name: name.unwrap_or_default(), course, steps: Vec::new() });
            }
        }
    }
    lessons
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Course {
    Classic,
    Misere,
    Ultimate,
    Gomoku,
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
    /// The name of the words that set it.
    pub task: &'static str,
    pub problem: Problem,
}

impl Lesson {
    /// In the order in which they are taught.
    pub fn all() -> &'static [Self] {
        &LESSONS
    }

    /// The names alone. Every start needs them for the command line, and must not wait for more.
    pub fn names() -> impl Iterator<Item = &'static str> {
        TABLE.lines().filter_map(|row| row.strip_prefix("lesson ")?.split(' ').next())
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|lesson| lesson.name.eq_ignore_ascii_case(name))
    }

    /// The first lesson that teaches a rule.
    pub fn teaching(maxim: Maxim) -> Option<&'static Self> {
        Self::all()
            .iter()
            .find(|lesson| lesson.steps.iter().any(|step| step.problem.theme == maxim))
    }

    /// Its place in its course, counted from 1.
    pub fn number(&self) -> usize {
        let earlier = Self::all().iter().take_while(|lesson| lesson.name != self.name);
        1 + earlier.filter(|lesson| lesson.course == self.course).count()
    }

    /// The next lesson of the same course.
    pub fn next(&self) -> Option<&'static Self> {
        let later = Self::all().iter().skip_while(|lesson| lesson.name != self.name).nth(1);
        later.filter(|lesson| lesson.course == self.course)
    }
}
