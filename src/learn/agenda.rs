//! Which problem comes next, and what solving it achieves.

use std::collections::HashSet;

use super::{Achievement, Day, Lesson, Problem, Progress, Rating, puzzle};
use crate::boards::Rules;
use crate::rng;

/// A run of puzzles opens with at most so many of one's own mistakes.
const MISTAKES_FIRST: usize = 3;
/// How often to ask for another puzzle, when one has been set already.
const MOST_DRAWS: usize = 8;

/// Something to work through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Study {
    /// A lesson, and the rest of its course.
    Lesson(&'static Lesson),
    /// With a rating of its own, the run depends on the seed alone, and not on any progress.
    Puzzles {
        rules: Rules,
        rating: Option<Rating>,
    },
    Daily(Day),
    Mistakes,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub problem: Problem,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A lesson's step, counted from 0.
    Step(&'static Lesson, usize),
    Puzzle,
    Daily(Day),
    /// One's own, by its key.
    Mistake(String),
}

#[derive(Clone, Debug)]
pub struct Agenda {
    pub study: Study,
    seed: u64,
    draws: u64,
    /// The keys of the puzzles and mistakes that have been set.
    seen: HashSet<String>,
    /// The lesson's step that comes next.
    step: usize,
    has_skipped_step: bool,
}

impl Agenda {
    pub fn new(study: Study, seed: u64) -> Self {
        Self { study, seed, draws: 0, seen: HashSet::new(), step: 0, has_skipped_step: false }
    }

    pub fn next(&mut self, progress: &Progress) -> Option<Task> {
        match self.study {
            Study::Lesson(lesson) if self.step == lesson.steps.len() => {
                *self = Self::new(Study::Lesson(lesson.next()?), self.seed);
                self.next(progress)
            }
            Study::Lesson(lesson) => {
                let origin = Origin::Step(lesson, self.step);
                self.step += 1;
                Some(Task { problem: lesson.steps[self.step - 1].problem.clone(), origin })
            }
            Study::Daily(day) => {
                let problem = day.puzzle();
                self.seen
                    .insert(problem.key())
                    .then_some(Task { problem, origin: Origin::Daily(day) })
            }
            Study::Mistakes => self.mistake(progress, None),
            Study::Puzzles { rules, rating: Some(rating) } => self.puzzle(rules, rating),
            Study::Puzzles { rules, rating: None } => {
                let mistake =
                    (self.seen.len() < MISTAKES_FIRST).then(|| self.mistake(progress, Some(rules)));
                mistake.flatten().or_else(|| self.puzzle(rules, progress.rating(rules)))
            }
        }
    }

    /// Notes that a task has been solved, and says what there is to remember of it.
    pub fn solved(&mut self, origin: &Origin, rules: Rules, is_clean: bool) -> Option<Achievement> {
        match origin {
            Origin::Step(lesson, step) => {
                let is_done = step + 1 == lesson.steps.len() && !self.has_skipped_step;
                is_done.then(|| Achievement::Lesson(lesson.name.to_owned()))
            }
            Origin::Puzzle => {
                if let Study::Puzzles { rating: Some(rating), .. } = &mut self.study {
                    *rating = rating.after(is_clean);
                }
                Some(Achievement::Puzzle { rules, is_clean })
            }
            Origin::Daily(day) => Some(Achievement::Daily(*day)),
            Origin::Mistake(key) => Some(Achievement::Mistake { key: key.clone(), is_clean }),
        }
    }

    /// A lesson with a skipped step does not count as done.
    pub fn skip(&mut self) {
        self.has_skipped_step = true;
    }

    fn draw(&mut self) -> u64 {
        self.draws += 1;
        rng::branch(self.seed, self.draws)
    }

    fn mistake(&mut self, progress: &Progress, on: Option<Rules>) -> Option<Task> {
        let mut due = progress
            .due_mistakes()
            .filter(|own| on.is_none_or(|rules| own.problem.rules() == rules));
        let own = due.find(|own| self.seen.insert(own.key.clone()))?;
        // Any way round but the one that it was played in.
        let symmetry = 1 + self.draw() % (own.problem.rules().symmetries() as u64 - 1);
        Some(Task {
            problem: own.problem.turned(symmetry),
            origin: Origin::Mistake(own.key.clone()),
        })
    }

    fn puzzle(&mut self, rules: Rules, rating: Rating) -> Option<Task> {
        let mut problem = puzzle(rules, rating.difficulty(), self.draw())?;
        for _ in 0..MOST_DRAWS {
            if self.seen.insert(problem.key()) {
                break;
            }
            problem = puzzle(rules, rating.difficulty(), self.draw())?;
        }
        Some(Task { problem, origin: Origin::Puzzle })
    }
}
