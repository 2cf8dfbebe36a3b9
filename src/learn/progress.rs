//! How far somebody has come: what the journal of achievements and the history add up to.

use std::collections::{BTreeMap, BTreeSet};

use super::mistakes::own_mistakes;
use super::{
    Challenge, Course, DailyResult, Day, Difficulty, Lesson, OwnMistake, Rating, Solution,
};
use crate::boards::{Rules, Value};
use crate::record::{Dated, Finished};

/// The days until a mistake returns, after each clean solution in a row. After the next it is gone.
const INTERVALS: [i64; 3] = [1, 3, 7];

/// A line of the journal. A solution is clean if it took no hint and no second try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Achievement {
    Lesson(String),
    Puzzle {
        rules: Rules,
        is_clean: bool,
        /// The first releases did not write this, nor any [miss](Self::Miss).
        difficulty: Option<Difficulty>,
    },
    /// A wrong first try at a puzzle, without a tip.
    Miss {
        rules: Rules,
        difficulty: Difficulty,
    },
    Daily(Day),
    /// How a daily puzzle stands so far, so that leaving it does not wipe the slate.
    DailyEffort(Day, DailyEffort),
    Mistake {
        key: String,
        is_clean: bool,
    },
    /// A chain puzzle of the card game.
    Chain,
    /// The day's card game has been played to its end.
    DailyDeal(Day),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyEffort {
    pub failures: usize,
    pub had_hint: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// When the progress was read, in milliseconds since 1970.
    pub now: u64,
    lessons: BTreeSet<String>,
    puzzles: BTreeMap<Rules, PuzzleCount>,
    pub puzzle_rating: Rating,
    dailies: BTreeSet<Day>,
    efforts: BTreeMap<Day, DailyEffort>,
    mistakes: Vec<Practice>,
    pub chains_solved: usize,
    pub daily_deals: BTreeSet<Day>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct PuzzleCount {
    solved: usize,
    challenge: Challenge,
}

/// One of the user's own mistakes, and how the practice of it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Practice {
    mistake: OwnMistake,
    clean_in_a_row: usize,
    /// The day from which it is to be set again, or `None` once it has been learned.
    due: Option<Day>,
}

impl Practice {
    /// A mistake that has never been practised is due at once.
    fn new(mistake: OwnMistake) -> Self {
        Self { mistake, clean_in_a_row: 0, due: Some(Day::default()) }
    }

    fn note_solution(&mut self, day: Day, is_clean: bool) {
        if is_clean {
            self.due = INTERVALS.get(self.clean_in_a_row).map(|&days| day.plus(days));
            self.clean_in_a_row += 1;
        } else {
            self.due = Some(day);
            self.clean_in_a_row = 0;
        }
    }

    fn is_due(&self, today: Day) -> bool {
        self.due.is_some_and(|day| day <= today)
    }
}

impl Progress {
    /// Only so many games are searched for mistakes. Older ones no longer show how somebody plays.
    pub const LATEST_GAMES: usize = 100;

    /// Both the journal and the latest games run from the oldest to the newest. All times are by
    /// the player's own clock.
    pub fn of(journal: &[Dated<Achievement>], history: &[Dated<Finished>], now: u64) -> Self {
        let mistakes = own_mistakes(history).into_iter().map(Practice::new).collect();
        let mut progress = Self { now, mistakes, ..Self::default() };
        for entry in journal {
            progress.add(&entry.item, entry.time);
        }
        progress
    }

    /// Adds what has been achieved just now.
    pub fn note(&mut self, achievement: &Achievement) {
        self.add(achievement, self.now);
    }

    fn add(&mut self, achievement: &Achievement, time: u64) {
        match achievement {
            Achievement::Lesson(name) => {
                self.lessons.insert(name.clone());
            }
            Achievement::Daily(day) => {
                self.dailies.insert(*day);
            }
            Achievement::DailyEffort(day, effort) => {
                self.efforts.insert(*day, *effort);
            }
            &Achievement::Puzzle { rules, is_clean, difficulty } => {
                self.add_puzzle(rules, is_clean, difficulty);
            }
            &Achievement::Miss { rules, difficulty } => {
                self.puzzle_rating.add_puzzle(rules, difficulty, Value::Loss);
            }
            Achievement::Chain => self.chains_solved += 1,
            Achievement::DailyDeal(day) => {
                self.daily_deals.insert(*day);
            }
            Achievement::Mistake { key, is_clean } => self.add_practice(key, *is_clean, time),
        }
    }

    fn add_puzzle(&mut self, rules: Rules, is_clean: bool, difficulty: Option<Difficulty>) {
        let count = self.puzzles.entry(rules).or_default();
        let asked_for = count.challenge.difficulty();
        if is_clean {
            self.puzzle_rating.add_puzzle(rules, difficulty.unwrap_or(asked_for), Value::Win);
        } else if difficulty.is_none() {
            // Such a line stands for the miss too.
            self.puzzle_rating.add_puzzle(rules, asked_for, Value::Loss);
        }
        count.solved += 1;
        count.challenge = count.challenge.after(is_clean);
    }

    fn add_practice(&mut self, key: &str, is_clean: bool, time: u64) {
        let found = self.mistakes.iter_mut().find(|practice| practice.mistake.key == key);
        let Some(practice) = found else { return };
        // Practice from before the mistake was last made has evidently not helped.
        if time >= practice.mistake.time {
            practice.note_solution(Day::at(time), is_clean);
        }
    }

    pub fn today(&self) -> Day {
        Day::at(self.now)
    }

    pub fn has_done(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(lesson.name)
    }

    pub fn has_done_card_lesson(&self) -> bool {
        self.lessons.contains(super::card_lesson::NAME)
    }

    pub fn next_lesson(&self, course: Course) -> Option<&'static Lesson> {
        course.lessons().find(|lesson| !self.has_done(lesson))
    }

    /// How many of a course's lessons are done.
    pub fn lessons_done(&self, course: Course) -> usize {
        course.lessons().filter(|lesson| self.has_done(lesson)).count()
    }

    pub fn all_puzzles_solved(&self) -> usize {
        self.puzzles.values().map(|count| count.solved).sum()
    }

    /// The board on which the most puzzles have been solved.
    pub fn favourite_puzzles(&self) -> Rules {
        let favourite = self.puzzles.iter().max_by_key(|(_, count)| count.solved);
        favourite.map_or(Rules::CLASSIC, |(&rules, _)| rules)
    }

    pub fn puzzles_solved(&self, rules: Rules) -> usize {
        self.puzzles.get(&rules).map_or(0, |count| count.solved)
    }

    pub fn challenge(&self, rules: Rules) -> Challenge {
        self.puzzles.get(&rules).map(|count| count.challenge).unwrap_or_default()
    }

    pub fn has_solved(&self, day: Day) -> bool {
        self.dailies.contains(&day)
    }

    pub fn effort(&self, day: Day) -> DailyEffort {
        self.efforts.get(&day).copied().unwrap_or_default()
    }

    pub fn mark_of(&self, day: Day) -> Solution {
        if !self.has_solved(day) {
            Solution::Unsolved
        } else if self.effort(day) == DailyEffort::default() {
            Solution::Clean
        } else {
            Solution::Helped
        }
    }

    pub fn dailies_solved(&self) -> usize {
        self.dailies.range(..=self.today()).count()
    }

    /// What there is to share of a day's puzzle, once it is solved.
    pub fn daily_result(&self, day: Day) -> DailyResult {
        let DailyEffort { failures, had_hint } = self.effort(day);
        DailyResult {
            day,
            tries: failures + 1,
            had_hint,
            streak: self.streak(day.min(self.today())),
            days: std::array::from_fn(|index| self.mark_of(day.plus(index as i64 - 8))),
        }
    }

    /// The streak that will end unless today's puzzle is solved, if there is one.
    pub fn streak_at_stake(&self) -> Option<usize> {
        let streak = self.streak(self.today());
        if streak == 0 || self.has_solved(self.today()) { None } else { Some(streak) }
    }

    /// The daily puzzles solved in a row up to a day. That day's own may still be to come.
    pub fn streak(&self, day: Day) -> usize {
        let mut day = if self.has_solved(day) { day } else { day.plus(-1) };
        let mut streak = 0;
        while self.has_solved(day) {
            streak += 1;
            day = day.plus(-1);
        }
        streak
    }

    pub fn due_mistakes(&self) -> impl Iterator<Item = &OwnMistake> {
        let due = self.mistakes.iter().filter(|practice| practice.is_due(self.today()));
        due.map(|practice| &practice.mistake)
    }
}
