//! Plays the reducer by keys, as a front end would.

use std::collections::VecDeque;
use std::ops::Deref;

use super::{Action, App, Direction, Effect, Errand, Key, Launch, Question, update};
use crate::settings::Settings;
use crate::tictactoe::Cell;
use crate::tictactoe::engine::Level;

pub struct Driver {
    app: App,
    unanswered: VecDeque<Question>,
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

impl Driver {
    pub fn new(launch: Launch) -> Self {
        let (app, effects) = App::start(launch);
        let mut driver =
            Self { app, unanswered: VecDeque::new(), errands: Vec::new(), has_quit: false };
        driver.take(effects);
        driver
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
        while let Some(question) = self.unanswered.pop_front() {
            self.act(question.answer().expect("only open positions are put to the machine"));
        }
        self
    }

    /// The moves so far, as cell numbers.
    pub fn moves(&self) -> String {
        self.play.moves().iter().map(Cell::to_string).collect()
    }

    fn take(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Think { question, .. } => self.unanswered.push_back(question),
                Effect::Store(errand) => self.errands.push(errand),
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

fn key(character: char) -> Key {
    match character {
        '←' => Key::Arrow(Direction::Left),
        '↓' => Key::Arrow(Direction::Down),
        '↑' => Key::Arrow(Direction::Up),
        '→' => Key::Arrow(Direction::Right),
        '⏎' => Key::Enter,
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
