//! Plays the reducer by keys, as a front end would.

use std::collections::VecDeque;
use std::ops::Deref;

use super::crown::{Act, Zone};
use super::{Action, App, Direction, Effect, Errand, Key, Launch, Notice, Opening, Query, update};
use crate::crown::{Answer, Setup};
use crate::settings::Settings;
use crate::tictactoe::engine::Level;

pub struct Driver {
    app: App,
    unanswered: VecDeque<Query>,
    pub errands: Vec<Errand>,
    pub has_quit: bool,
}

/// A launch against the one level whose moves a test can predict.
pub fn naive() -> Launch {
    Launch {
        settings: Settings { level: Level::Naive, ..Settings::default() },
        themes: crate::store::built_in_themes(),
        ..Launch::default()
    }
}

/// A card game against the planner, with no offer of the guide.
pub fn at_table(crown_setup: Setup, seed: u64) -> Driver {
    Driver::new(Launch { opening: Opening::Crown, crown_setup, seed, knows_crown: true, ..naive() })
}

impl Driver {
    pub fn new(launch: Launch) -> Self {
        let (app, effects) = App::start(launch);
        let mut driver =
            Self { app, unanswered: VecDeque::new(), errands: Vec::new(), has_quit: false };
        driver.take(effects);
        driver
    }

    /// The same state, to try something on.
    pub fn fork(&self) -> Self {
        Self {
            app: self.app.clone(),
            unanswered: self.unanswered.clone(),
            errands: Vec::new(),
            has_quit: false,
        }
    }

    /// Gives an answer at the card table by arrows and Enter, finding its row as a person would.
    pub fn give(&mut self, answer: Answer) -> &mut Self {
        let table = |driver: &Self| {
            driver.cards.as_ref().map(|table| (table.zone, table.selected())).expect("a card table")
        };
        let wanted = if matches!(answer, Answer::Back(_)) && table(self).0 != Zone::Princesses {
            Act::Princesses
        } else {
            Act::Answer(answer)
        };
        let each_list = "↓".repeat(60);
        let mut keys = each_list.chars().chain(['→']).chain(each_list.chars());
        while table(self).1.is_none_or(|entry| entry.act != wanted) {
            self.act(Action::Key(key(keys
                .next()
                .unwrap_or_else(|| panic!("no row for {answer:?}")))));
        }
        match (&self.rush("⏎").notice, wanted) {
            (Some(Notice::Caution(_)), _) => self.rush("⏎"),
            (_, Act::Princesses) => self.give(answer),
            _ => self,
        }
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

    /// Presses keys, and waits for the machine after each.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.wait();
        for character in keys.chars() {
            self.act(Action::Key(key(character))).wait();
        }
        self
    }

    /// Lets the machine answer everything that it has been asked, stale questions included.
    pub fn wait(&mut self) -> &mut Self {
        while self.step() {}
        self
    }

    /// Lets the machine give one answer, and says whether it had one to give.
    pub fn step(&mut self) -> bool {
        let Some(query) = self.unanswered.pop_front() else { return false };
        self.act(
            query.answer(&impatience(&query)).expect("only open positions are put to the machine"),
        );
        true
    }

    /// The moves so far, as cell numbers.
    pub fn moves(&self) -> String {
        self.play
            .record
            .game
            .to_string()
            .replace(' ', if self.play.rules().is_three_by_three() { "" } else { " " })
    }

    fn take(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Think { query, .. } => self.unanswered.push_back(query),
                Effect::Store(errand) => self.errands.push(errand),
                // Stale answers are still given, to show that the reducer drops them.
                Effect::CallOff(_) => {}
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
    let limit = if matches!(query, Query::Cards(_)) { 3 } else { 30 };
    let polls = std::cell::Cell::new(0);
    move || polls.replace(polls.get() + 1) >= limit
}

fn key(character: char) -> Key {
    match character {
        '←' => Key::Arrow(Direction::Left),
        '↓' => Key::Arrow(Direction::Down),
        '↑' => Key::Arrow(Direction::Up),
        '→' => Key::Arrow(Direction::Right),
        '⏎' => Key::Enter,
        '⌫' => Key::Backspace,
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
