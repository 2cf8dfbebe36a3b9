//! Words for what there is to study, and for how far somebody has come.

use super::LearnMsg;
use crate::boards::Rules;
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
            Study::Puzzles { rules, .. } => self.puzzles_title(rules),
            Study::Daily(_) => self.say(LearnMsg::Daily),
            Study::Mistakes => self.say(LearnMsg::OwnMistakes),
        }
    }

    pub fn puzzles_title(&self, rules: Rules) -> String {
        let board = match rules {
            Rules::CLASSIC => "classic",
            Rules::Ultimate => "ultimate",
            Rules::GOMOKU => "gomoku",
            Rules::RENJU => "renju",
            Rules::Grid(_) => "four",
        };
        self.fill(LearnMsg::PuzzlesTitle, [("board", board.into())])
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

    /// How far somebody has come with a study, in a few short lines.
    pub fn standing(&self, study: Study, progress: &Progress) -> Vec<String> {
        match study {
            Study::Lesson(lesson) => {
                let tasks = self.counted(LearnMsg::Tasks, lesson.steps.len());
                vec![self.marked_if_done(tasks, progress.has_done(lesson))]
            }
            Study::Puzzles { rules, .. } => vec![
                self.counted(LearnMsg::SolvedCount, progress.puzzles_solved(rules)),
                self.difficulty(progress.challenge(rules).difficulty()),
            ],
            Study::Daily(day) => vec![
                self.board_title(day.puzzle().rules()),
                self.marked_if_done(day.to_string(), progress.has_solved(day)),
                self.counted(LearnMsg::Streak, progress.streak(day)),
            ],
            Study::Mistakes => vec![self.counted(LearnMsg::Due, progress.due_mistakes().count())],
        }
    }

    fn marked_if_done(&self, words: String, is_done: bool) -> String {
        if is_done { self.list(&[words, self.say(LearnMsg::Done)]) } else { words }
    }

    pub fn difficulty(&self, difficulty: Difficulty) -> String {
        let blanks = [("number", difficulty.get().into()), ("total", Difficulty::MOST.into())];
        self.fill(LearnMsg::Difficulty, blanks)
    }

    /// A line to pass on, which gives nothing of the solution away.
    pub fn share(&self, result: DailyResult) -> String {
        let DailyResult { day, tries, had_hint, streak, .. } = result;
        let blanks = [
            ("date", day.to_string().into()),
            ("board", self.board_title(day.puzzle().rules()).into()),
            ("tries", tries.into()),
            ("hint", u8::from(had_hint).into()),
            ("streak", streak.into()),
        ];
        self.fill(LearnMsg::Share, blanks)
    }

    /// A sentence for the levels that have been beaten, and one for those held, if there are any.
    pub fn medals(&self, medals: &[(&str, Option<Medal>)]) -> Vec<String> {
        let mut sentences = Vec::new();
        for medal in [Medal::Beaten, Medal::Held] {
            let with_medal = medals.iter().filter(|&&(_, won)| won == Some(medal));
            let levels: Vec<String> = with_medal.map(|(level, _)| self.choice(level)).collect();
            if !levels.is_empty() {
                let blanks = [("medal", name(medal)), ("levels", self.list(&levels).into())];
                sentences.push(self.fill(LearnMsg::Medals, blanks));
            }
        }
        sentences
    }

    pub fn common_mistake(&self, mistake: CommonMistake) -> String {
        self.fill(LearnMsg::CommonMistake, [("maxim", name(mistake.theme))])
    }
}
