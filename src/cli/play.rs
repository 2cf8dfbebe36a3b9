//! Starts a game in the front end that suits the terminal.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::time::Duration;

use super::args::{First, PlayArgs};
use super::environment;
use crate::app::{FrontEnd, Launch};
use crate::settings::{Opener, Opponent, Settings};
use crate::text::Text;
use crate::tty::Ending;
use crate::ui::{Glyphs, Look, Theme};
use crate::{fullscreen, line};

pub fn run(args: &PlayArgs) -> io::Result<Ending> {
    let is_plain = args.plain || environment::is_dumb() || !environment::is_interactive();
    let launch = Launch {
        settings: with_flags(Settings::default(), args),
        opponent: if args.two_player { Opponent::Person } else { Opponent::Machine },
        opener: if args.first == Some(First::Machine) { Opener::Machine } else { Opener::User },
        seed: args.seed.unwrap_or_else(entropy),
        front_end: if is_plain { FrontEnd::Line } else { FrontEnd::FullScreen },
    };
    let text = Text::new();
    if is_plain {
        return line::run(launch, &text);
    }
    let theme = if environment::wants_colour() { Theme::terminal() } else { Theme::colourless() };
    let glyphs =
        if args.ascii || !environment::has_unicode() { Glyphs::ASCII } else { Glyphs::UNICODE };
    fullscreen::run(launch, Look { theme, glyphs, text })
}

fn with_flags(settings: Settings, args: &PlayArgs) -> Settings {
    Settings {
        level: args.level.unwrap_or(settings.level),
        marks: args.marks.unwrap_or(settings.marks),
        keys: args.keys.unwrap_or(settings.keys),
        delay: args.delay.map_or(settings.delay, Duration::from_millis),
    }
}

/// The standard library keys its hashers from the system's randomness.
fn entropy() -> u64 {
    RandomState::new().hash_one(())
}
