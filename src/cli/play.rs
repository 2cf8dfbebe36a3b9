//! Starts a game in the front end that suits the terminal.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use super::board_flags::BoardArgs;
use super::flags::ScreenArgs;
use super::preferences::Preferences;
use super::request::{First, GameRequest, NewGame};
use super::status::Status;
use super::{colours, environment};
use crate::app::{FrontEnd, GameToStart, Launch, People};
use crate::fullscreen::Parting;
use crate::interchange::ScoreSheet;
use crate::learn::{Lesson, Progress, Study};
use crate::record::{GameId, Saved, correspondence};
use crate::settings::{Opener, Opponent};
use crate::store::{self, Problem, Store};
use crate::text::{FriendMsg, LearnMsg, Msg, Text};
use crate::tty::Exit;
use crate::ui::{Display, Look};
use crate::{fullscreen, line, protocol};

pub fn run(
    request: GameRequest,
    game: NewGame,
    board: &BoardArgs,
    screen: &ScreenArgs,
    mut preferences: Preferences,
) -> io::Result<Status> {
    let (mut crown_setup, mut crown_level, mut crown_company, mut sheet) = Default::default();
    let opening = match &request {
        GameRequest::Board | GameRequest::Study(_) => GameToStart::Board,
        GameRequest::Meet(route) => GameToStart::Meet(route.clone()),
        GameRequest::Open(code) if code.notes.is_code => received(code, &mut preferences),
        GameRequest::Open(record) => {
            sheet = Some(record.clone());
            GameToStart::Board
        }
        &GameRequest::Crown { setup, level, company, is_guided } => {
            (crown_setup, crown_level, crown_company) = (setup, level, company);
            if is_guided { GameToStart::Guided } else { GameToStart::Crown }
        }
        GameRequest::Resume => GameToStart::Resume(latest_unfinished(&mut preferences)?),
    };
    // A game with a friend elsewhere must outlast the program, even under a script.
    if opening.has_friend() {
        preferences.store = Store::locate();
    }
    let (study, progress) = match request {
        GameRequest::Study(study) => prepare_study(study, &mut preferences)
            .map(|(study, progress)| (Some(study), progress))?,
        _ => Default::default(),
    };
    let front_end = match screen {
        ScreenArgs { describe: true, .. } if environment::is_interactive() => {
            FrontEnd::DescribedOnTerminal
        }
        ScreenArgs { describe: true, .. } => FrontEnd::Described,
        _ if screen.plain || environment::is_dumb() || !environment::is_interactive() => {
            FrontEnd::Line
        }
        _ => FrontEnd::FullScreen,
    };
    let text = preferences.text();
    let Preferences { mut settings, themes, warnings, locale, glyphs, store } = preferences;
    settings.level = board.level.unwrap_or(settings.level);
    settings.marks = board.marks.marks.unwrap_or(settings.marks);
    settings.keys = board.marks.keys.unwrap_or(settings.keys);
    settings.warns |= board.warn;
    let launch = Launch {
        settings,
        themes,
        rules: game.rules,
        clock: game.clock,
        has_swap2: game.has_swap2,
        effort: game.effort,
        people: game.people,
        opponent: if board.two_player || game.people != People::default() {
            Opponent::Person
        } else {
            Opponent::Machine
        },
        opener: if game.first == Some(First::Machine) { Opener::Machine } else { Opener::User },
        seed: screen.seed.unwrap_or_else(entropy),
        first_id: GameId(entropy()),
        front_end,
        game: opening,
        study,
        progress,
        crown_setup,
        crown_level,
        crown_company,
        knows_crown: store.as_ref().is_none_or(Store::knows_crown),
        last_chosen: store.as_ref().and_then(Store::last_chosen).unwrap_or_default(),
        warnings,
        sheet,
    };
    if front_end != FrontEnd::FullScreen {
        return line::run(launch, store, &text).map(Status::Finished);
    }
    let display = Display { glyphs, colours: colours::detect(), locale };
    let has_store = store.is_some();
    let Parting { ending, warnings, app } =
        fullscreen::run(launch, store, Look::new(display, text))?;
    let text = Text::new(app.session.settings.language.or(locale));
    line::warn(&text, &warnings);
    let is_kept = has_store
        && warnings.iter().all(|warning| !matches!(warning.problem, Problem::CannotSave(_)));
    let farewell = (is_kept && app.active.game().is_under_way()).then(|| text.say(Msg::Farewell));
    let unsent = app.active.board().filter(|board| board.has_code_to_send());
    let code = unsent.map(|board| format!("{}\n{}", text.say(FriendMsg::SendCode), board.code()));
    for words in app
        .session
        .daily_result
        .map(|result| text.share(result))
        .into_iter()
        .chain(code.or(farewell))
    {
        // The terminal may have gone, which is no reason to change the exit status.
        let _ = writeln!(io::stdout(), "{words}");
    }
    match app.active.peer().map(protocol::Peer::status) {
        Some(protocol::Status::Failed(failure)) if ending == Exit::Done => {
            Err(io::Error::other(text.failure(failure)))
        }
        _ => Ok(Status::Finished(ending)),
    }
}

fn received(code: &ScoreSheet, preferences: &mut Preferences) -> GameToStart {
    let stored = Store::locate()
        .and_then(|store| store.games(&|| false))
        .unwrap_or_default()
        .noting(&mut preferences.warnings);
    let games = stored.iter().map(|game| &game.item);
    let (record, arrival) =
        correspondence::receive(code.play(), code.notes.tag, games, GameId(entropy()));
    GameToStart::Received(record, arrival)
}

fn prepare_study(
    study: Option<Study>,
    preferences: &mut Preferences,
) -> io::Result<(Study, Progress)> {
    let wants_mistakes_on = |board| match study {
        Some(Study::Puzzles { rules, rating: None }) => board == rules,
        study => study == Some(Study::Mistakes),
    };
    // A script gets the same lessons and puzzles everywhere, unless it asks for the user's own.
    let store = preferences
        .store
        .clone()
        .or_else(|| Store::locate().filter(|_| study == Some(Study::Mistakes)));
    let progress =
        store::progress(store.as_ref(), wants_mistakes_on).noting(&mut preferences.warnings);
    if study == Some(Study::Mistakes) && progress.due_mistakes().next().is_none() {
        return Err(io::Error::other(preferences.text().say(LearnMsg::NoMistakesDue)));
    }
    let undone = Lesson::all().iter().find(|lesson| !progress.has_done(lesson));
    Ok((study.unwrap_or(Study::Lesson(undone.unwrap_or(&Lesson::all()[0]))), progress))
}

fn latest_unfinished(preferences: &mut Preferences) -> io::Result<Saved> {
    let games = Store::locate().map(|store| store.unfinished()).unwrap_or_default();
    // The machine's opening move alone must not hide a game that somebody was playing.
    let games = games.noting(&mut preferences.warnings).into_iter();
    let latest =
        games.max_by_key(|game| (game.item.is_begun() || game.item.is_networked(), game.time));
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
