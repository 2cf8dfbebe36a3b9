//! Plays the reducer by keys, as a front end would.

use std::collections::VecDeque;
use std::ops::Deref;
use std::time::Duration;

use super::crown::{Act, Batch, CardTable, PlayCommand, TableCommand, Zone};
use super::{
    Action, App, BoardCommand, BoardScreen, Command, Direction, Effect, GameToStart, Key, Launch,
    Message, Overlay, PickerCommand, Query, Reply, StoreRequest, Ticket, update,
};
use crate::boards::{Level, Player, Spot};
use crate::crown::{Answer, Setup};
use crate::learn::Standing;
use crate::record::{BoardSummary, Finished, Saved, Who};
use crate::settings::Settings;
use crate::text::Text;

pub struct Driver {
    app: App,
    unanswered: VecDeque<(Ticket, Query)>,
    next_tick: Option<Tick>,
    pub requests: Vec<StoreRequest>,
    /// What is meant for the network or the clipboard.
    pub outgoing: VecDeque<Effect>,
    /// Every effect, for a test to which their order matters.
    pub log: Vec<Effect>,
    pub has_quit: bool,
}

#[derive(Clone, Copy)]
struct Tick {
    ticket: Ticket,
    due: Duration,
}

/// A launch against the one level whose moves a test can predict.
pub fn naive() -> Launch {
    Launch {
        settings: Settings { level: Level::Naive.into(), ..Settings::default() },
        standing: Some(Standing::default()),
        themes: crate::store::built_in_themes(),
        ..Launch::default()
    }
}

/// A card game against the planner, with no offer of the guide.
pub fn at_table(crown_setup: Setup, seed: u64) -> Driver {
    Driver::new(Launch {
        game: GameToStart::Crown,
        crown_setup,
        seed,
        knows_crown: true,
        ..naive()
    })
}

/// What a click on a cell of the board screen does.
pub fn placing(spot: Spot) -> Command {
    Command::Board(BoardCommand::Pick(PickerCommand::Place(spot)))
}

/// The cell of the board screen that a click would play.
pub fn cell_of(click: Option<Command>) -> Option<Spot> {
    match click? {
        Command::Board(BoardCommand::Pick(PickerCommand::Place(spot))) => Some(spot),
        _ => None,
    }
}

impl Driver {
    pub fn new(launch: Launch) -> Self {
        let (app, effects) = App::start(launch);
        let mut driver = Self {
            app,
            unanswered: VecDeque::new(),
            next_tick: None,
            requests: Vec::new(),
            outgoing: VecDeque::new(),
            log: Vec::new(),
            has_quit: false,
        };
        driver.take(effects);
        // Every start asks for this.
        driver.requests.retain(|request| *request != StoreRequest::Recall);
        driver
    }

    /// The same state, to try something on.
    pub fn fork(&self) -> Self {
        Self {
            app: self.app.clone(),
            unanswered: self.unanswered.clone(),
            next_tick: self.next_tick,
            requests: Vec::new(),
            outgoing: VecDeque::new(),
            log: Vec::new(),
            has_quit: false,
        }
    }

    /// Gives an answer at the card table by arrows and Enter, finding its row as a person would.
    pub fn give(&mut self, answer: Answer) -> &mut Self {
        let wanted = self.act_for(answer);
        self.steer_to(wanted);
        self.pass(1000).rush("⏎");
        if let Some(Message::Caution(_)) = self.message {
            return self.pass(1000).rush("⏎");
        }
        if wanted == Act::Princesses { self.give(answer) } else { self }
    }

    /// What the row does that leads to an answer.
    fn act_for(&self, answer: Answer) -> Act {
        let table = self.table();
        match (answer, Batch::on_offer(table.view()).first()) {
            (Answer::Back(_), _) if table.zone != Zone::Princesses => Act::Princesses,
            (Answer::Pick(_), Some(&most @ Batch::Exactly(..))) => Act::Several(most),
            _ => Act::Answer(answer),
        }
    }

    /// Goes down one list of the card table and then the other, until the cursor is on the act.
    fn steer_to(&mut self, wanted: Act) {
        let down_a_list = "↓".repeat(60);
        for character in format!("{down_a_list}⇥{down_a_list}").chars() {
            if self.table().selected().is_some_and(|entry| entry.act == wanted) {
                return;
            }
            self.act(Action::Key(key(character)));
        }
        panic!("no row for {wanted:?}");
    }

    pub fn click(&mut self, spot: Spot) -> &mut Self {
        self.act(Action::Command(placing(spot)))
    }

    /// Gives an answer at the card table outright, as line mode does.
    pub fn choose(&mut self, answer: Answer) -> &mut Self {
        self.act(Action::Command(Command::Table(TableCommand::Play(PlayCommand::Choose(answer)))))
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        let effects = update(&mut self.app, action);
        self.take(effects);
        self
    }

    /// Presses keys faster than the machine answers. `←↓↑→`, `⏎` and `⎋` are the special keys.
    pub fn rush(&mut self, keys: &str) -> &mut Self {
        for character in keys.chars() {
            self.act(Action::Key(key(character)));
        }
        self
    }

    /// Presses keys, and after each waits for the machine and for any motion.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.wait();
        for character in keys.chars() {
            self.act(Action::Key(key(character))).wait().pass(1000);
        }
        self
    }

    /// Holds a key down for two seconds, with a machine that answers at once.
    pub fn hold(&mut self, key: &str) -> &mut Self {
        self.rush(key).wait().pass(500);
        for _ in 0..45 {
            self.rush(key).wait().pass(33);
        }
        self.pass(1000)
    }

    /// Lets some milliseconds go by, in which a running clock ticks.
    pub fn pass(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.session.now + Duration::from_millis(milliseconds);
        while let Some(tick) = self.next_tick.take_if(|tick| tick.due <= end) {
            self.act(Action::Clock(tick.due.max(self.session.now)));
            self.act(Action::Reply(tick.ticket, Reply::PauseOver));
        }
        self.act(Action::Clock(end))
    }

    /// Lets some milliseconds go by in which the program does not run, as after Ctrl-Z.
    pub fn suspend(&mut self, milliseconds: u64) -> &mut Self {
        self.act(Action::Clock(self.session.now + Duration::from_millis(milliseconds))).pass(0)
    }

    /// Lets the machine answer everything that it has been asked, stale questions included.
    pub fn wait(&mut self) -> &mut Self {
        while self.step() {}
        self
    }

    /// Lets the machine give one answer, and says whether it had one to give.
    pub fn step(&mut self) -> bool {
        let Some((ticket, query)) = self.unanswered.pop_front() else { return false };
        let reply = query.reply(&impatience(&query)).expect("only open positions are asked about");
        self.act(Action::Reply(ticket, reply));
        true
    }

    /// Answers the latest question alone, as the real machine does within a lane.
    pub fn wait_for_the_latest(&mut self) -> &mut Self {
        self.unanswered.drain(..self.unanswered.len() - 1);
        self.step();
        self
    }

    /// The moves so far, as cell numbers.
    pub fn moves(&self) -> String {
        let moves = self.board().record.game.to_string();
        if self.board().rules().is_three_by_three() { moves.replace(' ', "") } else { moves }
    }

    /// The game as it was last given to the store.
    pub fn last_saved(&self) -> Saved {
        let saved = self.requests.iter().rev().find_map(|request| match request {
            StoreRequest::Save(game) => Some(game.clone()),
            _ => None,
        });
        saved.expect("a saved game")
    }

    /// The results on a board that have been given to the store, in order.
    pub fn results(&self) -> Vec<&BoardSummary> {
        let results = self.requests.iter().filter_map(|request| match request {
            StoreRequest::Record(Finished::TicTacToe(summary)) => Some(summary),
            _ => None,
        });
        results.collect()
    }

    pub fn wins(&self, who: Who) -> u32 {
        let sides = self.board().record.sides;
        let player = Player::BOTH.into_iter().find(|&player| sides.who(player) == who);
        self.board().score(&self.session).wins(sides, player.expect("one of the two sides"))
    }

    pub fn board(&self) -> &BoardScreen {
        self.active.board().expect("a board")
    }

    pub fn table(&self) -> &CardTable {
        self.active.table().expect("a card table")
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlays.last()
    }

    fn take(&mut self, effects: Vec<Effect>) {
        self.log.extend(effects.iter().cloned());
        for effect in effects {
            match effect {
                Effect::Think { ticket, query: Query::Alarm, pause } => {
                    self.next_tick = Some(Tick { ticket, due: self.session.now + pause });
                }
                Effect::Think { ticket, query, .. } => self.unanswered.push_back((ticket, query)),
                Effect::Store(request) => self.requests.push(request),
                Effect::Word(ticket, to_word) => {
                    let text = Text::new(to_word.language);
                    let words = text.annotations(&to_word.record, &to_word.review, to_word.naming);
                    self.act(Action::Reply(ticket, Reply::Worded(words)));
                }
                // Stale answers are still given, to show that the reducer drops them.
                Effect::Cancel(_) | Effect::Announce(_) => {}
                effect @ (Effect::Connect { .. }
                | Effect::Tell(_)
                | Effect::HangUp
                | Effect::Bell
                | Effect::Copy(_)) => self.outgoing.push_back(effect),
                Effect::Quit => self.has_quit = true,
            }
        }
    }
}

impl Deref for Driver {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

/// Cuts a long search short, since a test needs an answer and not a strong one.
fn impatience(query: &Query) -> impl Fn() -> bool {
    let limit = if matches!(query, Query::Cards { .. }) { 3 } else { 30 };
    let polls = std::cell::Cell::new(0);
    move || {
        polls.set(polls.get() + 1);
        polls.get() > limit
    }
}

fn key(character: char) -> Key {
    match character {
        '←' => Key::Arrow(Direction::Left),
        '↓' => Key::Arrow(Direction::Down),
        '↑' => Key::Arrow(Direction::Up),
        '→' => Key::Arrow(Direction::Right),
        '⏎' => Key::Enter,
        '⌫' => Key::Backspace,
        '⇞' => Key::PageUp,
        '⇟' => Key::PageDown,
        '↖' => Key::Home,
        '↘' => Key::End,
        '⇥' => Key::Tab,
        '⇤' => Key::BackTab,
        '⎋' => Key::Esc,
        '␃' => Key::Interrupt,
        typed => Key::typed(typed),
    }
}

/// Property tests run the same cases every time, and write no file.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(3),
        failure_persistence: None,
        ..Default::default()
    }
}
