//! What the pictures show: the arguments and the keys that lead to each.

use std::time::{Duration, Instant};

use crate::support::pty::{Setup, Terminal};
use crate::svg::{self, Frame};

const USUAL_SIZE: (u16, u16) = (80, 24);

/// How long a viewer gets to follow each key of the film.
const BEAT: Duration = Duration::from_millis(1100);
/// How long a viewer gets to look at the film's end.
const ENDING: Duration = Duration::from_millis(2500);
/// Output that pauses for less than this belongs to one frame.
const FRAME_GAP: Duration = Duration::from_millis(2);
/// After this long without output, an animation has ended.
const SETTLED: Duration = Duration::from_millis(400);

/// A picture that does not move.
pub struct Still {
    pub name: &'static str,
    size: (u16, u16),
    arguments: &'static str,
    keys: &'static str,
}

pub const STILLS: [Still; 6] = [
    Still { name: "review", size: USUAL_SIZE, arguments: "--level naive", keys: "836e" },
    Still { name: "lesson", size: USUAL_SIZE, arguments: "learn opposite-corners", keys: "2llll" },
    Still {
        name: "gomoku",
        size: (120, 38),
        arguments: "--board gomoku --seed 1 --level hard",
        keys: "\rt\rt\rt\rt\rt\rt\rt\rl",
    },
    Still {
        name: "ultimate",
        size: USUAL_SIZE,
        arguments: "--board ultimate --seed 2",
        keys: "44t\rt\rt\rt\rt\rt\rt\rt\rt\rt\rt\rt\r",
    },
    Still { name: "menu", size: USUAL_SIZE, arguments: "", keys: "\x1bkkk" },
    Still {
        name: "crown",
        size: USUAL_SIZE,
        arguments: "crown --tutorial --delay 0",
        keys: "\rp\rf\r\r\rb",
    },
];

impl Still {
    pub fn picture(&self) -> String {
        let mut game = start(self.size, self.arguments);
        for key in self.keys.chars() {
            game.send(key.to_string()).read_until_quiet(SETTLED);
            while game.text().contains("thinking") {
                game.read_until_quiet(SETTLED);
            }
        }
        svg::film(&[Frame { time: Duration::ZERO, screen: game.screen().clone() }], ENDING)
    }
}

/// A game of tic-tac-toe that is won with the coach's tips.
pub fn film_of_a_game() -> String {
    let mut game = start(USUAL_SIZE, "--seed 11 --delay 500");
    let began = Instant::now();
    let mut frames = vec![Frame { time: Duration::ZERO, screen: game.screen().clone() }];
    for key in ["", "0", "8", "t", "\r", "t", "\r"] {
        let next_key = Instant::now() + BEAT;
        game.send(key);
        while let Some(wait) = next_key.checked_duration_since(Instant::now()) {
            if game.read(wait) {
                game.read_until_quiet(FRAME_GAP);
                frames.push(Frame { time: began.elapsed(), screen: game.screen().clone() });
            }
        }
    }
    game.expect("won by user.");
    svg::film(&frames, began.elapsed() + ENDING)
}

fn start(size: (u16, u16), arguments: &str) -> Terminal {
    let arguments: Vec<&str> = arguments.split_whitespace().collect();
    let setup = Setup { size, env: &[("COLORTERM", "truecolor")], ..Setup::default() };
    let mut game = Terminal::start(&arguments, setup);
    game.expect("quit");
    game
}
