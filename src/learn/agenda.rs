//! Which problem comes next, and what solving it achieves.

use std::collections::HashSet;

use super::{Achievement, Challenge, Day, Lesson, Problem, Progress, Run, puzzle};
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
    /// With a challenge of its own, the run depends on the seed alone, and not on any progress.
    Puzzles {
        rules: Rules,
        challenge: Option<Challenge>,
        /// How many are set before the summary. Without this they never end.
        length: Option<usize>,
    },
    Daily(Day),
    Mistakes,
}

impl Study {
    /// A run of the usual length, that goes by the user's progress.
    pub fn puzzles(rules: Rules) -> Self {
        Self::Puzzles { rules, challenge: None, length: Some(Run::USUAL_LENGTH) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub problem: Problem,
    pub origin: Origin,
}

/// Where a task comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A lesson's step, counted from 0.
    Step(&'static Lesson, usize),
    Puzzle,
    Daily(Day),
    /// One of the user's own mistakes, with its key.
    Mistake(String),
}

#[derive(Clone, Debug)]
pub struct Agenda {
    pub study: Study,
    seed: u64,
    /// How many random numbers have been drawn from the seed.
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

    /// The next task, or `None` if there are no more.
    pub fn next(&mut self, progress: &Progress) -> Option<Task> {
        match self.study {
            Study::Lesson(lesson) => self.next_step(lesson),
            Study::Daily(day) => self.daily(day),
            Study::Mistakes => self.mistake(progress, None),
            Study::Puzzles { rules, challenge: Some(challenge), .. } => {
                self.puzzle(rules, challenge)
            }
            Study::Puzzles { rules, challenge: None, .. } => {
                if self.seen.len() < MISTAKES_FIRST
                    && let Some(task) = self.mistake(progress, Some(rules))
                {
                    return Some(task);
                }
                self.puzzle(rules, progress.challenge(rules))
            }
        }
    }

    /// Notes that a task has been solved, and says what there is to remember of it.
    pub fn solved(
        &mut self,
        origin: &Origin,
        problem: &Problem,
        is_clean: bool,
    ) -> Option<Achievement> {
        match origin {
            Origin::Step(lesson, step) => {
                let is_done = step + 1 == lesson.steps.len() && !self.has_skipped_step;
                is_done.then(|| Achievement::Lesson(lesson.name.to_owned()))
            }
            Origin::Puzzle => {
                if let Study::Puzzles { challenge: Some(challenge), .. } = &mut self.study {
                    *challenge = challenge.after(is_clean);
                }
                let difficulty = Some(problem.difficulty);
                Some(Achievement::Puzzle { rules: problem.rules(), is_clean, difficulty })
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

    /// After a lesson's last step comes the first step of the next lesson.
    fn next_step(&mut self, lesson: &'static Lesson) -> Option<Task> {
        let Some(step) = lesson.steps.get(self.step) else {
            let next_lesson = lesson.next()?;
            *self = Self::new(Study::Lesson(next_lesson), self.seed);
            return self.next_step(next_lesson);
        };
        let origin = Origin::Step(lesson, self.step);
        self.step += 1;
        Some(Task { problem: step.problem.clone(), origin })
    }

    /// The day's puzzle, unless it has been set already.
    fn daily(&mut self, day: Day) -> Option<Task> {
        let problem = day.puzzle();
        let is_new = self.seen.insert(problem.key());
        is_new.then_some(Task { problem, origin: Origin::Daily(day) })
    }

    /// A mistake that is due and has not been set yet, on one board or on any.
    fn mistake(&mut self, progress: &Progress, board: Option<Rules>) -> Option<Task> {
        let mistake = progress
            .due_mistakes()
            .filter(|mistake| board.is_none_or(|rules| mistake.problem.rules() == rules))
            .find(|mistake| !self.seen.contains(&mistake.key))?;
        self.seen.insert(mistake.key.clone());
        // It is set any way round but the one that it was played in, which is symmetry 0.
        let symmetries = mistake.problem.rules().symmetries() as u64;
        let symmetry = 1 + self.draw() % (symmetries - 1);
        let problem = mistake.problem.turned(symmetry);
        Some(Task { problem, origin: Origin::Mistake(mistake.key.clone()) })
    }

    fn puzzle(&mut self, rules: Rules, challenge: Challenge) -> Option<Task> {
        let mut problem = puzzle(rules, challenge.difficulty(), self.draw())?;
        for _ in 0..MOST_DRAWS {
            let is_new = self.seen.insert(problem.key());
            if is_new {
                break;
            }
            problem = puzzle(rules, challenge.difficulty(), self.draw())?;
        }
        Some(Task { problem, origin: Origin::Puzzle })
    }
}
