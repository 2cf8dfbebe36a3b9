//! Practice at the card table: the chain puzzles, and the lesson on thinning.
//!
//! It has a table of its own, which is never stored, so the game underneath goes on untouched.

use super::command::{PlayCommand, Zone};
use super::entries::{self, Act, Place};
use super::keys::{FINISH, OTHER_LIST, SEVERAL};
use super::row_keys::RowKeys;
use super::state::CardTable;
use crate::app::keys::Key::Char;
use crate::app::keys::shortcut::{BACK, CONFIRM, HELP, NEXT_TASK, QUIT, RETRY, SKIP, TIP, UNDO};
use crate::app::keys::{Keymap, Navigation};
use crate::app::message::Message;
use crate::app::news::News;
use crate::app::screen::{Screen, Transition};
use crate::app::scroller::Extent;
use crate::app::session::Session;
use crate::crown::chain_puzzle::ChainPuzzle;
use crate::crown::{Answer, Game, Question, Seat};
use crate::learn::Achievement;
use crate::learn::card_lesson::{self, Step};
use crate::record::{Company, CrownRecord, GameId};
use crate::rng;
use crate::settings::CrownLevel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillKind {
    Lesson,
    Chains,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillCommand {
    Play(PlayCommand),
    Retry,
    /// Goes on to the next task, whether or not this one is solved.
    Next,
    Back,
    Help,
    Quit,
}

#[derive(Clone, Debug)]
pub enum Task {
    Step(Step),
    Chain(Box<ChainPuzzle>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Trying,
    /// A tip has pointed at this answer.
    Tipped(Answer),
    /// A step has got a wrong answer, or a puzzle's goal is out of reach.
    Wrong,
    Solved,
}

#[derive(Clone, Debug)]
pub struct Drill {
    pub task: Task,
    pub table: CardTable,
    pub attempt: Attempt,
    /// How many tasks came before this one.
    pub number: usize,
    seed: u64,
    has_skipped: bool,
}

impl Drill {
    pub(in crate::app) fn new(kind: DrillKind, seed: u64, session: &Session) -> Self {
        let task = match kind {
            DrillKind::Lesson => Task::Step(Step::ALL[0]),
            DrillKind::Chains => chain(seed, 0, session),
        };
        let table = table_of(&task, session);
        Self { task, table, attempt: Attempt::Trying, number: 0, seed, has_skipped: false }
    }

    /// The answers that line mode offers.
    pub fn answers(&self) -> Vec<Answer> {
        match self.task {
            Task::Step(_) => self.table.view().answers(),
            Task::Chain(_) => ChainPuzzle::answers(&self.table.record.game),
        }
    }

    fn begin(&mut self, session: &mut Session) {
        self.table = table_of(&self.task, session);
        self.attempt = Attempt::Trying;
        session.announce(News::Opened);
    }

    fn go_on(&mut self, session: &mut Session) -> Transition {
        self.has_skipped |= self.attempt != Attempt::Solved;
        self.number += 1;
        self.task = match (&self.task, Step::ALL.get(self.number)) {
            (Task::Chain(_), _) => chain(self.seed, self.number, session),
            (Task::Step(_), Some(&step)) => Task::Step(step),
            (Task::Step(_), None) => return leave(session),
        };
        self.begin(session);
        Transition::Stay
    }

    fn play(&mut self, command: PlayCommand, session: &mut Session) -> Transition {
        let table = &mut self.table;
        let act = match command {
            PlayCommand::Navigate(Navigation::Step(direction)) => {
                table.move_cursor(direction);
                return Transition::Stay;
            }
            PlayCommand::OtherList => {
                table.switch_list();
                return Transition::Stay;
            }
            PlayCommand::Click(zone, row) if (zone, row) != (table.zone, table.row) => {
                table.go_to_click(zone, row);
                return Transition::Stay;
            }
            PlayCommand::Undo => return self.undo(session),
            PlayCommand::Tip => return self.tip(session),
            PlayCommand::Confirm | PlayCommand::Click(..) => {
                table.selected().map(|entry| entry.act)
            }
            PlayCommand::RowKey(key) => table.go_to_key(key),
            PlayCommand::Choose(answer) => Some(Act::Answer(answer)),
            PlayCommand::Finish => Some(Act::Answer(Answer::Done)),
            PlayCommand::Several => table.batch().map(Act::Several),
            PlayCommand::Navigate(_) | PlayCommand::Skip | PlayCommand::Territories => {
                return Transition::Stay;
            }
        };
        match act {
            Some(Act::Princesses) => table.go_to(Zone::Princesses, 0),
            Some(Act::Answer(answer)) => return self.give(&[answer], session),
            Some(Act::Several(batch)) => {
                return self.give(&batch.answers(self.table.view()), session);
            }
            None => return Transition::Say(Message::WrongInput),
        }
        Transition::Stay
    }

    fn give(&mut self, answers: &[Answer], session: &mut Session) -> Transition {
        if let Err(illegal) = self.table.view().check(answers[0]) {
            return Transition::Say(Message::Illegal(illegal));
        }
        session.announce(News::Stepped);
        session.guard.await_release_or_second_press();
        self.attempt = match &self.task {
            Task::Step(step) if step.is_right(answers[0]) => Attempt::Solved,
            Task::Step(_) => Attempt::Wrong,
            Task::Chain(puzzle) => extend_chain(&mut self.table, puzzle, answers, session),
        };
        if self.attempt == Attempt::Solved {
            session.guard.await_release();
            self.note_success(session);
        }
        Transition::Stay
    }

    fn note_success(&self, session: &mut Session) {
        let is_lesson_done = self.number + 1 == Step::ALL.len() && !self.has_skipped;
        match self.task {
            Task::Chain(_) => session.achieve(Achievement::Chain),
            Task::Step(_) if is_lesson_done => {
                session.achieve(Achievement::Lesson(card_lesson::NAME.to_owned()))
            }
            Task::Step(_) => {}
        }
    }

    fn undo(&mut self, session: &mut Session) -> Transition {
        let Some(earlier) = self.table.earlier.pop() else {
            return Transition::Say(Message::NothingToUndo);
        };
        self.table.record = earlier;
        self.table.latest = None;
        rest_cursor(&mut self.table);
        self.attempt = Attempt::Trying;
        session.announce(News::Stepped);
        Transition::Stay
    }

    fn tip(&mut self, session: &mut Session) -> Transition {
        let Task::Chain(puzzle) = &self.task else { return Transition::Stay };
        let way_on = puzzle.way_on(&self.table.record.game).unwrap_or_default();
        if let Some(&answer) = way_on.first() {
            self.table.point_at(answer);
            self.attempt = Attempt::Tipped(answer);
        } else {
            self.attempt = Attempt::Wrong;
        }
        session.announce(News::Tip);
        Transition::Stay
    }

    fn bind_play(&self, keymap: &mut Keymap<DrillCommand>) {
        let play = DrillCommand::Play;
        keymap.bind_arrows(|navigation| play(PlayCommand::Navigate(navigation)));
        keymap.bind(CONFIRM, play(PlayCommand::Confirm));
        let is_chain = self.table.is_chain_only;
        if !is_chain || self.table.zone == Zone::Choice {
            keymap.bind(FINISH, play(PlayCommand::Finish)).offer_if(false);
            keymap.bind(SEVERAL, play(PlayCommand::Several)).offer_if(false).explain_if(false);
        }
        if is_chain {
            keymap.bind(UNDO.in_bar(4), play(PlayCommand::Undo));
            keymap.bind(RETRY.on(&[Char('n')]), DrillCommand::Retry);
            keymap.bind(TIP, play(PlayCommand::Tip));
        } else {
            keymap.bind(OTHER_LIST, play(PlayCommand::OtherList));
        }
        keymap.bind(SKIP, DrillCommand::Next);
        for key in self.table.row_keys.all() {
            keymap.bind_row(key, play(PlayCommand::RowKey(key)));
        }
    }
}

fn chain(seed: u64, number: usize, session: &Session) -> Task {
    let puzzle = ChainPuzzle::new(rng::branch(seed, number as u64), session.progress.chains_solved);
    Task::Chain(Box::new(puzzle))
}

fn table_of(task: &Task, session: &Session) -> CardTable {
    let game: Game = match task {
        Task::Step(step) => step.game(),
        Task::Chain(puzzle) => puzzle.game.clone(),
    };
    let company = Company { seat: Some(Seat::default()), ..Company::default() };
    let mut table =
        CardTable::new(CrownRecord::new(GameId::default(), game, company, CrownLevel::Hard, 0));
    table.is_chain_only = matches!(task, Task::Chain(_));
    table.row_keys = RowKeys::beside(session.own_keys());
    rest_cursor(&mut table);
    table
}

/// In a puzzle the cursor gives nothing away, and so starts at the first card.
fn rest_cursor(table: &mut CardTable) {
    let Place { zone, row } = entries::resting_place(table.view());
    if !table.is_chain_only {
        table.go_to(zone, row);
    } else if zone == Zone::Choice {
        table.go_to(Zone::Choice, 0);
    } else {
        table.go_to(Zone::Hand, 0);
    }
}

/// Gives the answers for as long as a puzzle allows them, and says how it then stands.
fn extend_chain(
    table: &mut CardTable,
    puzzle: &ChainPuzzle,
    answers: &[Answer],
    session: &Session,
) -> Attempt {
    let before = table.record.clone();
    for &answer in answers {
        if ChainPuzzle::answers(&table.record.game).contains(&answer)
            && let Ok(events) = table.record.answer(answer)
        {
            table.latest = Some((session.now, events));
        }
    }
    table.earlier.push(before);
    rest_cursor(table);
    let game = &table.record.game;
    if table.view().chain().coins() >= puzzle.goal && game.question() == Some(Question::Turn) {
        Attempt::Solved
    } else if ChainPuzzle::answers(game).is_empty() {
        Attempt::Wrong
    } else {
        Attempt::Trying
    }
}

/// Line mode has no page to go back to.
fn leave(session: &Session) -> Transition {
    if session.is_full_screen() { Transition::Close } else { Transition::Quit }
}

impl Screen for Drill {
    type Command = DrillCommand;

    fn keymap(&self, _: &Session) -> Keymap<DrillCommand> {
        let mut keymap = Keymap::new();
        if self.attempt == Attempt::Solved {
            keymap.bind(NEXT_TASK, DrillCommand::Next);
        } else {
            self.bind_play(&mut keymap);
        }
        keymap.bind(BACK, DrillCommand::Back);
        keymap.bind(HELP, DrillCommand::Help);
        keymap.bind(QUIT, DrillCommand::Quit);
        keymap
    }

    fn handle(&mut self, command: DrillCommand, session: &mut Session) -> Transition {
        match command {
            DrillCommand::Play(_) if self.attempt == Attempt::Solved => {}
            DrillCommand::Play(command) => return self.play(command, session),
            DrillCommand::Retry => self.begin(session),
            DrillCommand::Next => return self.go_on(session),
            DrillCommand::Back if self.table.zone == Zone::Princesses => {
                self.table.go_to(Zone::Market, usize::MAX)
            }
            DrillCommand::Back => return leave(session),
            DrillCommand::Help => return Transition::Help,
            DrillCommand::Quit => return Transition::Quit,
        }
        Transition::Stay
    }

    fn fit_scroll(&mut self, extent: Extent) {
        self.table.fit_scroll(extent);
    }
}
