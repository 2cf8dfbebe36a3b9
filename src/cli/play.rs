//! Starts a game in the front end that suits the terminal.

use std::hash::{BuildHasher, RandomState};
use std::io;

use super::args::BoardArgs;
use super::flags::ScreenArgs;
use super::preferences::Preferences;
use super::request::{First, GameRequest};
use super::status::Status;
use super::{colours, environment};
use crate::app::{FrontEnd, Launch, Opening};
use crate::crown::Setup;
use crate::record::{GameId, Saved};
use crate::settings::{CrownLevel, Opener, Opponent};
use crate::store::Store;
use crate::text::Msg;
use crate::tictactoe::Rules;
use crate::tictactoe::advisor::Effort;
use crate::ui::{Display, Look};
use crate::{fullscreen, line};

pub fn run(
    request: GameRequest,
    board: &BoardArgs,
    rules: Rules,
    effort: Effort,
    screen: &ScreenArgs,
    mut preferences: Preferences,
) -> io::Result<Status> {
    let (opening, crown_setup, crown_level) = match request {
        GameRequest::Board(_) => Default::default(),
        GameRequest::Crown { setup, level, is_guided } => {
            (if is_guided { Opening::Guided } else { Opening::Crown }, setup, level)
        }
        GameRequest::Resume => (
            Opening::Resume(latest_unfinished(&mut preferences)?),
            Setup::default(),
            CrownLevel::default(),
        ),
    };
    let front_end = match screen {
        ScreenArgs { describe: true, .. } => FrontEnd::Described,
        _ if screen.plain || environment::is_dumb() || !environment::is_interactive() => {
            FrontEnd::Line
        }
        _ => FrontEnd::FullScreen,
    };
    let text = preferences.text();
    let Preferences { mut settings, themes, warnings, locale, glyphs, store } = preferences;
    settings.level = board.level.unwrap_or(settings.level);
    settings.marks = board.marks.unwrap_or(settings.marks);
    settings.keys = board.keys.unwrap_or(settings.keys);
    settings.warns |= board.warn;
    let launch = Launch {
        settings,
        themes,
        rules,
        effort,
        opponent: if board.two_player { Opponent::Person } else { Opponent::Machine },
        opener: if matches!(request, GameRequest::Board(Some(First::Machine))) {
            Opener::Machine
        } else {
            Opener::User
        },
        seed: screen.seed.unwrap_or_else(entropy),
        first_id: GameId(entropy()),
        front_end,
        opening,
        crown_setup,
        crown_level,
        knows_crown: store.as_ref().is_none_or(Store::knows_crown),
        last_chosen: store.as_ref().and_then(Store::last_chosen).unwrap_or_default(),
        warnings,
    };
    if front_end != FrontEnd::FullScreen {
        return line::run(launch, store, &text).map(Status::Finished);
    }
    let display = Display { glyphs, colours: colours::detect(), locale };
    let (ending, warnings) = fullscreen::run(launch, store, Look::new(display, text.clone()))?;
    line::warn(&text, &warnings);
    Ok(Status::Finished(ending))
}

fn latest_unfinished(preferences: &mut Preferences) -> io::Result<Saved> {
    let games = Store::locate().map(|store| store.unfinished()).unwrap_or_default();
    // The machine's opening move alone must not hide a game that somebody was playing.
    let games = games.noting(&mut preferences.warnings).into_iter();
    let latest = games.max_by_key(|game| (game.item.is_begun(), game.time));
    latest.map(|game| game.item).ok_or_else(|| {
        let text = preferences.text();
        line::warn(&text, &preferences.warnings);
        io::Error::other(text.say(Msg::NothingToResume))
    })
}

/// The standard library keys its hashers from the system's randomness.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(())
}
