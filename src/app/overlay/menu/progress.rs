//! The menu's page of ratings, courses and daily puzzles. Whatever it shows can be started from it.

use crate::app::effect::StoreRequest;
use crate::app::keys::shortcut::{COPY, START};
use crate::app::keys::{Direction, Keymap, Navigation, Scroll, Toward};
use crate::app::launch::GameToStart;
use crate::app::overlay::exercise::copy_daily;
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::Session;
use crate::boards::{Ladder, Rules};
use crate::learn::{Course, Day, Lesson, Progress, Study};
use crate::record::BoardResults;
use crate::settings::{LevelChoice, Opponent};
use crate::store::Overview;

const WEEK: i64 = 7;
/// The calendar goes back a year, after which the puzzles come round again.
const DAYS_BACK: i64 = 52 * WEEK;

/// A row of the page's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pursuit {
    Classic,
    Rated(Ladder),
    Puzzles,
    /// The other boards and the card game, once any has been played.
    Others,
}

/// What the cursor is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Pursuit(Pursuit),
    Course(Course),
    Day(Day),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgressCommand {
    Navigate(Navigation),
    /// The first click on something goes to it, and the second starts it.
    Click(Focus),
    Start,
    /// Copies the picture of the day under the cursor.
    Copy,
}

#[derive(Clone, Debug, Default)]
pub struct ProgressPage {
    /// There is none until the history has been read.
    pub overview: Option<Box<Overview>>,
    /// Where the user has gone. Until then the cursor is on what they have done most.
    chosen: Option<Focus>,
    /// The row of the table that the cursor was on last.
    last_pursuit: Option<Pursuit>,
    ticket: Option<Ticket>,
}

impl ProgressPage {
    pub(super) fn load(&mut self, session: &mut Session) {
        if self.ticket.is_none() {
            self.ticket = Some(session.load(StoreRequest::Overview));
        }
    }

    pub fn pursuits(&self) -> Vec<Pursuit> {
        let mut pursuits = vec![Pursuit::Classic];
        pursuits.extend(Ladder::BOTH.map(Pursuit::Rated));
        pursuits.push(Pursuit::Puzzles);
        if self.games_of(Pursuit::Others) > 0 {
            pursuits.push(Pursuit::Others);
        }
        pursuits
    }

    /// The results on those boards that belong to a row.
    pub fn boards_of(&self, pursuit: Pursuit) -> impl Iterator<Item = &BoardResults> {
        let boards = self.overview.iter().flat_map(|overview| &overview.statistics.boards);
        boards.filter(move |board| Pursuit::of(board.rules) == pursuit)
    }

    pub fn games_of(&self, pursuit: Pursuit) -> usize {
        let on_boards: usize = self.boards_of(pursuit).map(|board| board.results.games).sum();
        match (pursuit, &self.overview) {
            (Pursuit::Others, Some(overview)) => on_boards + overview.statistics.crown.total.games,
            _ => on_boards,
        }
    }

    pub fn focus(&self, progress: &Progress) -> Focus {
        let results = |pursuit| match pursuit {
            Pursuit::Rated(_) => self.games_of(pursuit),
            Pursuit::Puzzles => progress.puzzle_rating.course().len(),
            Pursuit::Classic | Pursuit::Others => 0,
        };
        // Of equals, `max_by_key` gives the last.
        let busiest = self.pursuits().into_iter().rev().max_by_key(|&pursuit| results(pursuit));
        self.chosen.unwrap_or(Focus::Pursuit(busiest.unwrap_or(Pursuit::Classic)))
    }

    /// The row of the table that is shown in more detail.
    pub fn shown_pursuit(&self, progress: &Progress) -> Pursuit {
        match self.focus(progress) {
            Focus::Pursuit(pursuit) => pursuit,
            Focus::Course(_) | Focus::Day(_) => self.last_pursuit.unwrap_or(Pursuit::Classic),
        }
    }

    /// The lesson that a course's row opens: the next one, or else that for the most common
    /// mistake, or else the first.
    pub fn lesson_of(&self, course: Course, progress: &Progress) -> Option<&'static Lesson> {
        let for_mistake = self.lesson_for_mistake().filter(|lesson| lesson.course == course);
        progress.next_lesson(course).or(for_mistake).or(course.lessons().next())
    }

    fn lesson_for_mistake(&self) -> Option<&'static Lesson> {
        let mistake = self.overview.as_ref()?.statistics.common_mistake?;
        Lesson::teaching(mistake.theme)
    }

    /// The table's rows and then the courses, which the cursor goes through as one list.
    fn rows(&self) -> Vec<Focus> {
        let pursuits = self.pursuits().into_iter().map(Focus::Pursuit);
        pursuits.chain(Course::ALL.map(Focus::Course)).collect()
    }

    fn navigate(&mut self, navigation: Navigation, progress: &Progress) {
        let next = match self.focus(progress) {
            Focus::Day(day)
                if navigation == Navigation::Step(Direction::Left) && day.weekday() == 0 =>
            {
                Focus::Pursuit(self.shown_pursuit(progress))
            }
            Focus::Day(day) => Focus::Day(through_calendar(day, navigation, progress.today())),
            _ if navigation == Navigation::Step(Direction::Right) => Focus::Day(progress.today()),
            row => {
                let rows = self.rows();
                let index = rows.iter().position(|&other| other == row).unwrap_or_default();
                rows[navigation.round_list(index, rows.len())]
            }
        };
        self.go_to(next, progress);
    }

    fn go_to(&mut self, focus: Focus, progress: &Progress) {
        self.last_pursuit = Some(self.shown_pursuit(progress));
        self.chosen = Some(focus);
    }

    fn start(&self, session: &mut Session) -> Transition {
        let progress = &session.progress;
        let study = match self.focus(progress) {
            Focus::Pursuit(Pursuit::Classic) => return play(Rules::CLASSIC, session),
            Focus::Pursuit(Pursuit::Rated(ladder)) => {
                session.choose_level(ladder.rules(), LevelChoice::Auto);
                return play(ladder.rules(), session);
            }
            Focus::Pursuit(Pursuit::Others) => None,
            Focus::Pursuit(Pursuit::Puzzles) => Some(Study::puzzles(progress.favourite_puzzles())),
            Focus::Course(course) => self.lesson_of(course, progress).map(Study::Lesson),
            Focus::Day(day) => Some(Study::Daily(day)),
        };
        match study {
            Some(study) => {
                Transition::Open(Destination::Exercise { study, seed: session.new_seed() })
            }
            None => Transition::Stay,
        }
    }

    /// The day under the cursor, if its puzzle is solved.
    fn solved_day(&self, progress: &Progress) -> Option<Day> {
        match self.focus(progress) {
            Focus::Day(day) if progress.has_solved(day) => Some(day),
            _ => None,
        }
    }
}

impl Pursuit {
    fn of(rules: Rules) -> Self {
        match Ladder::of(rules) {
            Some(ladder) => Self::Rated(ladder),
            None if rules == Rules::CLASSIC => Self::Classic,
            None => Self::Others,
        }
    }
}

fn through_calendar(day: Day, navigation: Navigation, today: Day) -> Day {
    let back_or_on = |toward, days: i64| if toward == Toward::Top { -days } else { days };
    let days = match navigation {
        Navigation::Step(direction) => direction.columns() as i64 + WEEK * direction.rows() as i64,
        Navigation::Scroll(Scroll::Notch(toward)) => back_or_on(toward, WEEK),
        Navigation::Scroll(Scroll::Page(toward)) => back_or_on(toward, 4 * WEEK),
        Navigation::Scroll(Scroll::AllTheWay(toward)) => back_or_on(toward, DAYS_BACK),
    };
    day.plus(days).clamp(today.plus(-DAYS_BACK), today)
}

fn play(rules: Rules, session: &mut Session) -> Transition {
    session.next.rules = rules;
    session.next.opponent = Opponent::Machine;
    Transition::Play(GameToStart::Board)
}

impl Screen for ProgressPage {
    type Command = ProgressCommand;

    fn keymap(&self, session: &Session) -> Keymap<ProgressCommand> {
        let mut keymap = Keymap::with_arrows(ProgressCommand::Navigate);
        if self.focus(&session.progress) != Focus::Pursuit(Pursuit::Others) {
            keymap.bind(START, ProgressCommand::Start);
        }
        if self.solved_day(&session.progress).is_some() {
            keymap.bind(COPY, ProgressCommand::Copy);
        }
        keymap
    }

    fn handle(&mut self, command: ProgressCommand, session: &mut Session) -> Transition {
        let progress = &session.progress;
        match command {
            ProgressCommand::Navigate(navigation) => self.navigate(navigation, progress),
            ProgressCommand::Click(focus) if focus != self.focus(progress) => {
                self.go_to(focus, progress);
            }
            ProgressCommand::Click(_) | ProgressCommand::Start => {
                // What is started may change what has been done most.
                self.chosen = Some(self.focus(progress));
                return self.start(session);
            }
            ProgressCommand::Copy => {
                if let Some(day) = self.solved_day(progress) {
                    return copy_daily(progress.daily_result(day), session);
                }
            }
        }
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.ticket == Some(ticket)
    }

    fn receive(&mut self, reply: Reply, _: &mut Session) -> Transition {
        if let Reply::Overview(overview) = reply {
            self.overview = Some(overview);
        }
        Transition::Stay
    }
}
