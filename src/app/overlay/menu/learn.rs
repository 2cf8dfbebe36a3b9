//! The menu's page of lessons and puzzles.

use super::family::featured_board;
use crate::app::crown::DrillKind;
use crate::app::keys::shortcut::START;
use crate::app::keys::{Keymap, Navigation};
use crate::app::launch::GameToStart;
use crate::app::message::Message;
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::Session;
use crate::boards::Rules;
use crate::learn::{Course, Progress, Study};

/// The entries that stand under one heading.
pub struct LearnGroup {
    /// The heading's name in the locale files.
    pub name: &'static str,
    pub entries: Vec<LearnEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnEntry {
    Board(Study),
    Cards(CardStudy),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum CardStudy {
    Guided,
    Lesson,
    Chains,
    Daily,
}

impl LearnGroup {
    /// A course's lessons, and then the puzzles of its game.
    fn of_course(course: Course, puzzle_boards: &[Rules]) -> Self {
        let mut entries: Vec<Study> = course.lessons().map(Study::Lesson).collect();
        entries.extend(puzzle_boards.iter().copied().map(Study::puzzles));
        Self::on_board(course.into(), entries)
    }

    fn on_board(name: &'static str, studies: Vec<Study>) -> Self {
        Self { name, entries: studies.into_iter().map(LearnEntry::Board).collect() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnCommand {
    Navigate(Navigation),
    /// A click on a row. The first shows its entry, and the second starts it.
    Click(usize),
    Start,
}

#[derive(Clone, Debug, Default)]
pub struct LearnPage {
    /// The row that the user has gone to. Until then the cursor is on what is to be done next.
    chosen: Option<usize>,
}

impl LearnPage {
    pub fn groups(progress: &Progress) -> [LearnGroup; 7] {
        let daily = vec![Study::Daily(progress.today()), Study::Mistakes];
        let four_in_a_row = Vec::from_iter(featured_board("grid-5x5").map(Study::puzzles));
        let cards = [CardStudy::Guided, CardStudy::Lesson, CardStudy::Chains, CardStudy::Daily];
        [
            LearnGroup::of_course(Course::Classic, &[Rules::CLASSIC]),
            LearnGroup::on_board("daily", daily),
            LearnGroup::of_course(Course::Misere, &[]),
            LearnGroup::on_board("four", four_in_a_row),
            LearnGroup::of_course(Course::Ultimate, &[Rules::Ultimate]),
            LearnGroup::of_course(Course::Gomoku, &[Rules::GOMOKU, Rules::RENJU]),
            LearnGroup { name: "crown", entries: cards.map(LearnEntry::Cards).into() },
        ]
    }

    pub fn entries(progress: &Progress) -> Vec<LearnEntry> {
        Self::groups(progress).into_iter().flat_map(|group| group.entries).collect()
    }

    pub fn row(&self, progress: &Progress) -> usize {
        if let Some(row) = self.chosen {
            return row;
        }
        let suggested = if progress.streak_at_stake().is_some() {
            Study::Daily(progress.today())
        } else {
            next_lesson(progress).unwrap_or(Study::puzzles(Rules::CLASSIC))
        };
        Self::entries(progress)
            .iter()
            .position(|&entry| entry == LearnEntry::Board(suggested))
            .unwrap_or_default()
    }

    fn start(&mut self, session: &mut Session) -> Transition {
        let progress = &session.progress;
        let study = match Self::entries(progress)[self.row(progress)] {
            LearnEntry::Board(study) => study,
            LearnEntry::Cards(study) => return start_cards(study, session),
        };
        if study == Study::Mistakes && progress.due_mistakes().next().is_none() {
            return Transition::Say(Message::NoMistakesDue);
        }
        // A course goes on through its lessons, and the cursor should be found further on.
        if Some(study) == next_lesson(progress) {
            self.chosen = None;
        }
        Transition::Open(Destination::Exercise { study, seed: session.new_seed() })
    }
}

fn start_cards(study: CardStudy, session: &mut Session) -> Transition {
    let kind = match study {
        CardStudy::Guided => return Transition::Play(GameToStart::Guided),
        CardStudy::Daily => {
            return Transition::Play(GameToStart::DailyDeal(session.progress.today()));
        }
        CardStudy::Lesson => DrillKind::Lesson,
        CardStudy::Chains => DrillKind::Chains,
    };
    Transition::Open(Destination::Drill { kind, seed: session.new_seed() })
}

fn next_lesson(progress: &Progress) -> Option<Study> {
    progress.next_lesson(Course::Classic).map(Study::Lesson)
}

impl Screen for LearnPage {
    type Command = LearnCommand;

    fn keymap(&self, _: &Session) -> Keymap<LearnCommand> {
        let mut keymap = Keymap::with_arrows(LearnCommand::Navigate);
        keymap.bind(START, LearnCommand::Start);
        keymap
    }

    fn handle(&mut self, command: LearnCommand, session: &mut Session) -> Transition {
        let row = self.row(&session.progress);
        let rows = Self::entries(&session.progress).len();
        match command {
            LearnCommand::Navigate(navigation) => {
                self.chosen = Some(navigation.round_list(row, rows));
            }
            LearnCommand::Click(clicked) if clicked != row => {
                self.chosen = Some(clicked.min(rows - 1));
            }
            LearnCommand::Click(_) | LearnCommand::Start => return self.start(session),
        }
        Transition::Stay
    }
}
