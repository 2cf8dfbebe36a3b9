//! Words for ratings, and for all that the Progress page shows.

use super::LearnMsg;
use crate::app::Session;
use crate::app::overlay::RunSummary;
use crate::boards::Ladder;
use crate::learn::{Change, Climb, Course, Day, Progress, Rating, Solution};
use crate::record::{Rivalry, Who};
use crate::store::Overview;
use crate::text::{Text, name};

impl Text {
    /// What a game has done: a first win if it was one, and the rating.
    pub fn rating_change(&self, change: Change) -> String {
        let mut sentences = Vec::new();
        if let Some(level) = change.first_win {
            sentences.push(self.fill(LearnMsg::FirstWin, [("level", self.level(level).into())]));
        }
        sentences.push(self.rating(change.points, change.gain));
        self.paragraph(&sentences)
    }

    pub fn rating(&self, points: i16, gain: Option<i16>) -> String {
        match gain {
            Some(gain) => {
                let blanks = [("points", points.into()), ("gain", signed(gain).into())];
                self.fill(LearnMsg::RatingChange, blanks)
            }
            None => self.counted(LearnMsg::FirstRating, points),
        }
    }

    pub fn best_win(&self, climb: &Climb) -> Option<String> {
        let level = self.level(climb.best_win?);
        Some(self.fill(LearnMsg::BestWin, [("level", level.into())]))
    }

    pub fn course_title(&self, course: Course) -> String {
        self.fill(LearnMsg::CourseTitle, [("course", name(course))])
    }

    /// How many of a course's lessons are done, or that all are.
    pub fn course_count(&self, course: Course, progress: &Progress) -> String {
        if progress.next_lesson(course).is_none() {
            return self.say(LearnMsg::Done);
        }
        self.part_of(progress.lessons_done(course), course.lessons().count())
    }

    fn part_of(&self, number: usize, total: usize) -> String {
        self.fill(LearnMsg::PartOf, [("number", number.into()), ("total", total.into())])
    }

    /// A day by its month and number, for a calendar in which the year is plain to see.
    pub fn short_date(&self, day: Day) -> String {
        let date = day.date();
        self.fill(LearnMsg::ShortDate, [("month", date.month().into()), ("day", date.day().into())])
    }

    /// Whom a score is against, or between whom it is.
    pub fn rivals(&self, rivalry: &Rivalry) -> String {
        match &rivalry.player {
            Some(player) => format!("{player} - {}", rivalry.name),
            None => rivalry.name.clone(),
        }
    }

    /// How many were solved, how many of them cleanly, and the rating.
    pub fn run_summary(&self, summary: &RunSummary, session: &Session) -> Vec<String> {
        let run = &summary.run;
        let blanks = [("number", run.solved().into()), ("total", run.length.into())];
        let mut sentences = vec![self.fill(LearnMsg::RunSolved, blanks)];
        let clean = run.count(Solution::Clean);
        if clean > 0 {
            sentences.push(self.counted(LearnMsg::RunClean, clean));
        }
        let points = session.progress.puzzle_rating.points();
        sentences.extend(points.map(|points| self.rating(points, summary.gain(session))));
        sentences
    }

    /// All of the Progress page that the statistics do not say. What has not been begun is left out.
    pub fn progress_in_sentences(&self, overview: &Overview, progress: &Progress) -> Vec<String> {
        let mut sentences = Vec::new();
        for ladder in Ladder::BOTH {
            let climb = overview.standing.climb(ladder);
            let rating = self.rating_of(self.board_title(ladder.rules()), &climb.rating);
            let parts: Vec<String> = rating.into_iter().chain(self.best_win(climb)).collect();
            if !parts.is_empty() {
                sentences.push(self.paragraph(&parts));
            }
        }
        sentences.extend(self.rating_of(self.say(LearnMsg::Puzzles), &progress.puzzle_rating));
        if progress.all_puzzles_solved() > 0 {
            sentences.push(self.counted(LearnMsg::PuzzlesSolved, progress.all_puzzles_solved()));
        }
        if progress.dailies_solved() > 0 {
            let streak = progress.streak(progress.today());
            let blanks = [("count", progress.dailies_solved().into()), ("streak", streak.into())];
            sentences.push(self.fill(LearnMsg::DailiesSolved, blanks));
        }
        for course in Course::ALL.into_iter().filter(|&course| progress.lessons_done(course) > 0) {
            let title = ("title", self.course_title(course).into());
            let count = ("count", self.course_count(course, progress).into());
            sentences.push(self.fill(LearnMsg::CourseStands, [title, count]));
        }
        sentences.extend(overview.statistics.named_friends.iter().map(|it| self.rivalry(it)));
        sentences
    }

    fn rating_of(&self, game: String, rating: &Rating) -> Option<String> {
        let blanks = [("game", game.into()), ("points", rating.points()?.into())];
        Some(self.fill(LearnMsg::RatingOf, blanks))
    }

    fn rivalry(&self, rivalry: &Rivalry) -> String {
        let player = match &rivalry.player {
            Some(player) => player.clone(),
            None => self.player(Who::User),
        };
        let blanks = [
            ("player", player.into()),
            ("name", rivalry.name.as_str().into()),
            ("won", rivalry.won.into()),
            ("drawn", rivalry.drawn.into()),
            ("lost", rivalry.lost.into()),
        ];
        self.fill(LearnMsg::Rivalry, blanks)
    }
}

/// A gain or a loss of points, with its sign.
pub fn signed(gain: i16) -> String {
    format!("{gain:+}")
}
