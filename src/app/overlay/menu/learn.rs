//! The menu's page of lessons and puzzles.

use crate::app::command::Command;
use crate::app::effect::StoreRequest;
use crate::app::keymap::{
    BACK, Binding, CONFIRM, HELP, Keymap, NEXT_PAGE, PREVIOUS_PAGE, QUIT, bind,
};
use crate::app::message::Message;
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::Session;
use crate::learn::{Course, Lesson, Progress, Study};
use crate::settings::featured_boards;

const KEYS: &[Binding] =
    &[bind(CONFIRM.keys, Command::Start), NEXT_PAGE, PREVIOUS_PAGE, BACK, HELP, QUIT];
const PUZZLE_BOARDS: [&str; 4] = ["classic", "grid-5x5", "ultimate", "gomoku"];

#[derive(Clone, Debug, Default)]
pub struct LearnPage {
    /// `None` follows the progress: the next lesson, and after the last the daily puzzle.
    chosen: Option<usize>,
    pub is_loaded: bool,
    /// Whether Enter came before the progress had been read.
    is_start_waiting: bool,
    ticket: Option<Ticket>,
}

impl LearnPage {
    pub(super) fn load(&mut self, session: &mut Session) {
        self.ticket.get_or_insert_with(|| session.load(StoreRequest::Progress));
    }

    /// The course for 3×3, the puzzles, and then the other courses.
    pub fn entries(progress: &Progress) -> Vec<Study> {
        let lessons = |is_classic| {
            let is_wanted =
                move |lesson: &&Lesson| (lesson.course == Course::Classic) == is_classic;
            Lesson::all().iter().filter(is_wanted).map(Study::Lesson)
        };
        let boards = featured_boards();
        let board = |name| boards.iter().find(|board| board.0 == name);
        let puzzles = PUZZLE_BOARDS
            .into_iter()
            .filter_map(board)
            .map(|&(_, rules)| Study::Puzzles { rules, rating: None });
        lessons(true)
            .chain([Study::Daily(progress.today()), Study::Mistakes])
            .chain(puzzles)
            .chain(lessons(false))
            .collect()
    }

    pub fn row(&self, progress: &Progress) -> usize {
        let next = progress
            .next_lesson(Course::Classic)
            .map_or(Study::Daily(progress.today()), Study::Lesson);
        let suggested = || Self::entries(progress).iter().position(|&entry| entry == next);
        self.chosen.or_else(suggested).unwrap_or_default()
    }

    fn start(&mut self, session: &mut Session) -> Transition {
        self.is_start_waiting = !self.is_loaded;
        let progress = &session.progress;
        match Self::entries(progress)[self.row(progress)] {
            _ if self.is_start_waiting => Transition::Stay,
            Study::Mistakes if progress.due_mistakes().next().is_none() => {
                Transition::Say(Message::NoMistakesDue)
            }
            study => {
                // A course goes on through its lessons, and the cursor should be found further on.
                self.chosen.take_if(|_| matches!(study, Study::Lesson(lesson) if progress.next_lesson(Course::Classic) == Some(lesson)));
                Transition::Open(Destination::Exercise { study, seed: session.new_seed() })
            }
        }
    }
}

impl Screen for LearnPage {
    fn keymap(&self, _: &Session) -> Keymap {
        Keymap::with_arrows(KEYS)
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        let (row, rows) = (self.row(&session.progress), Self::entries(&session.progress).len());
        match command {
            Command::Move(direction) => {
                self.chosen = Some((row + rows).saturating_add_signed(direction.rows()) % rows)
            }
            Command::Scroll(scroll) => self.chosen = Some(scroll.of_cursor(row, rows - 1)),
            // The first click shows an entry, and the second starts it.
            Command::Pick(picked) if picked != row => self.chosen = Some(picked.min(rows - 1)),
            Command::Start | Command::Pick(_) => return self.start(session),
            Command::Back => return Transition::Close,
            _ => {}
        }
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.ticket == Some(ticket)
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        if let Reply::Progress(progress) = reply {
            (session.progress, self.is_loaded) = (*progress, true);
        }
        if self.is_start_waiting { self.start(session) } else { Transition::Stay }
    }
}
