//! Words for what there is to study, and for how far somebody has come.

use super::LearnMsg;
use crate::learn::{DailyResult, Difficulty, Lesson, Medal, Progress, Study};
use crate::record::CommonMistake;
use crate::text::{Text, name};

impl Text {
    pub fn lesson_title(&self, lesson: &Lesson) -> String {
        self.fill(LearnMsg::LessonTitle, [("lesson", lesson.name.into())])
    }

    pub fn study_title(&self, study: Study) -> String {
        match study {
            Study::Lesson(lesson) => self.lesson_title(lesson),
            Study::Puzzles { rules, .. } => self.board_title(rules),
            Study::Daily(_) => self.say(LearnMsg::Daily),
            Study::Mistakes => self.say(LearnMsg::OwnMistakes),
        }
    }

    pub fn about_study(&self, study: Study) -> String {
        match study {
            Study::Lesson(lesson) => {
                self.fill(LearnMsg::LessonAbout, [("lesson", lesson.name.into())])
            }
            Study::Puzzles { .. } => self.say(LearnMsg::AboutPuzzles),
            Study::Daily(_) => self.say(LearnMsg::AboutDaily),
            Study::Mistakes => self.say(LearnMsg::AboutMistakes),
        }
    }

    /// How far somebody has come with it, in a few short lines.
    pub fn standing(&self, study: Study, progress: &Progress) -> Vec<String> {
        let done = |is_done: bool| is_done.then(|| self.say(LearnMsg::Done));
        let list = |first: String, more: Option<String>| {
            self.list(&Vec::from_iter([first].into_iter().chain(more)))
        };
        match study {
            Study::Lesson(lesson) => vec![list(
                self.counted(LearnMsg::Tasks, lesson.steps.len()),
                done(progress.has_done(lesson)),
            )],
            Study::Puzzles { rules, .. } => vec![
                self.counted(LearnMsg::SolvedCount, progress.puzzles_solved(rules)),
                self.difficulty(progress.rating(rules).difficulty()),
            ],
            Study::Daily(day) => vec![
                self.board_title(day.puzzle().rules()),
                list(day.to_string(), done(progress.has_solved(day))),
                self.counted(LearnMsg::Streak, progress.streak(day)),
            ],
            Study::Mistakes => vec![self.counted(LearnMsg::Due, progress.due_mistakes().count())],
        }
    }

    pub fn difficulty(&self, difficulty: Difficulty) -> String {
        self.fill(
            LearnMsg::Difficulty,
            [("number", difficulty.get().into()), ("total", Difficulty::MOST.into())],
        )
    }

    /// A line to pass on, which gives nothing of the solution away.
    pub fn share(&self, DailyResult { day, tries, had_hint, streak }: DailyResult) -> String {
        let blanks = [
            ("date", day.to_string().into()),
            ("board", self.board_title(day.puzzle().rules()).into()),
            ("tries", tries.into()),
            ("hint", u8::from(had_hint).into()),
            ("streak", streak.into()),
        ];
        self.fill(LearnMsg::Share, blanks)
    }

    /// The levels beaten, and then those held.
    pub fn medals(&self, medals: &[(&str, Option<Medal>)]) -> Vec<String> {
        let sentence = |medal: Medal| {
            let won = medals.iter().filter(|level| level.1 == Some(medal));
            let levels: Vec<String> = won.map(|level| self.choice(level.0)).collect();
            (!levels.is_empty()).then(|| {
                self.fill(
                    LearnMsg::Medals,
                    [("medal", name(medal)), ("levels", self.list(&levels).into())],
                )
            })
        };
        [Medal::Beaten, Medal::Held].into_iter().filter_map(sentence).collect()
    }

    pub fn common_mistake(&self, CommonMistake { theme, count }: CommonMistake) -> String {
        self.fill(
            LearnMsg::CommonMistake,
            [("count", count.into()), ("maxim", self.maxim(theme).into())],
        )
    }
}
