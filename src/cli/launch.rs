//! Gathers what the app starts from: the flags, the preferences and the stored games.

use std::hash::{BuildHasher, RandomState};
use std::io;

use super::board_flags::BoardArgs;
use super::environment;
use super::flags::ScreenArgs;
use super::preferences::Preferences;
use super::request::{First, GameRequest, NewGame};
use crate::app::{FrontEnd, GameToStart, Launch, People};
use crate::interchange::Source;
use crate::learn::{Lesson, Progress, Study};
use crate::line;
use crate::record::correspondence::{self, Tag};
use crate::record::{GameId, Saved, SharedGame};
use crate::settings::{LevelChoice, Opener, Opponent, Settings};
use crate::store::{self, Store};
use crate::text::{LearnMsg, Msg};

/// This may add to the preferences' warnings, and give them a store.
pub fn prepare(
    request: GameRequest,
    game: NewGame,
    board: &BoardArgs,
    screen: &ScreenArgs,
    preferences: &mut Preferences,
) -> io::Result<Launch> {
    let has_two_people = board.two_player || game.people != People::default();
    let mut launch = Launch {
        settings: with_flags(preferences.settings.clone(), board),
        is_level_given: board.level.is_some(),
        themes: preferences.themes.clone(),
        rules: game.rules,
        clock: game.clock,
        has_swap2: game.has_swap2,
        effort: game.effort,
        threads: game.threads,
        people: game.people,
        opponent: if has_two_people { Opponent::Person } else { Opponent::Machine },
        opener: if game.first == Some(First::Machine) { Opener::Machine } else { Opener::User },
        seed: screen.seed.unwrap_or_else(entropy),
        first_id: GameId(entropy()),
        front_end: front_end(screen),
        game: GameToStart::Board,
        locale: preferences.locale,
        ..Launch::default()
    };
    add_request(&mut launch, request, preferences)?;
    // A game with a friend elsewhere must outlast the program, even under a script.
    if launch.game.has_friend() {
        preferences.store = Store::locate();
    }
    let store = preferences.store.as_ref();
    launch.knows_crown = store.is_none_or(Store::knows_crown);
    launch.last_chosen = store.and_then(Store::last_chosen).unwrap_or_default();
    // Only the full screen can show a board while the history is still being read.
    if launch.front_end != FrontEnd::FullScreen && may_play_at_auto(&launch) {
        launch.standing =
            Some(store.and_then(|store| store.standing(&|| false)).unwrap_or_default());
    }
    launch.warnings = preferences.warnings.clone();
    Ok(launch)
}

fn may_play_at_auto(launch: &Launch) -> bool {
    let settings = &launch.settings;
    matches!(launch.game, GameToStart::Resume(_))
        || settings.level == LevelChoice::Auto
        || settings.large_levels.contains(&Some(LevelChoice::Auto))
}

/// A random number. The standard library keys its hashers from the system's randomness.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

fn with_flags(mut settings: Settings, board: &BoardArgs) -> Settings {
    settings.level = board.level.unwrap_or(settings.level);
    settings.large_levels = settings.large_levels.map(|stored| board.level.or(stored));
    settings.marks = board.marks.marks.unwrap_or(settings.marks);
    settings.keys = board.marks.keys.unwrap_or(settings.keys);
    settings.warns |= board.warn;
    settings
}

fn front_end(screen: &ScreenArgs) -> FrontEnd {
    if screen.describe && environment::is_interactive() {
        FrontEnd::DescribedOnTerminal
    } else if screen.describe {
        FrontEnd::Described
    } else if screen.plain || environment::is_dumb() || !environment::is_interactive() {
        FrontEnd::Line
    } else {
        FrontEnd::FullScreen
    }
}

/// Sets what the app shows first.
fn add_request(
    launch: &mut Launch,
    request: GameRequest,
    preferences: &mut Preferences,
) -> io::Result<()> {
    match request {
        GameRequest::Board => {}
        GameRequest::Meet(route) => launch.game = GameToStart::Meet(route),
        GameRequest::Open(sheet)
            if sheet.source == Source::Code
                && let Some(game) = sheet.shared() =>
        {
            launch.game = receive(game, sheet.tag, preferences);
        }
        GameRequest::Open(sheet) => launch.sheet = Some(sheet),
        GameRequest::Crown { setup, level, company, is_guided } => {
            launch.crown_setup = setup;
            launch.crown_level = level;
            launch.crown_company = company;
            launch.game = if is_guided { GameToStart::Guided } else { GameToStart::Crown };
        }
        GameRequest::DailyDeal(day) => {
            launch.progress = progress_for(None, preferences)?;
            launch.game = GameToStart::DailyDeal(day);
        }
        GameRequest::Drill(kind) => {
            launch.progress = progress_for(None, preferences)?;
            launch.drill = Some(kind);
        }
        GameRequest::Resume => launch.game = GameToStart::Resume(latest_unfinished(preferences)?),
        GameRequest::Study(study) => {
            launch.progress = progress_for(study, preferences)?;
            launch.study = Some(study.unwrap_or_else(|| next_lesson(&launch.progress)));
        }
    }
    Ok(())
}

/// Matches a friend's code with the stored game that it continues, if there is one.
fn receive(game: SharedGame, tag: Tag, preferences: &mut Preferences) -> GameToStart {
    let loaded = Store::locate().and_then(|store| store.games(&|| false)).unwrap_or_default();
    let stored = loaded.keep_warnings_in(&mut preferences.warnings);
    let games = stored.iter().map(|game| &game.item);
    let (record, arrival) = correspondence::receive(game, tag, games, GameId(entropy()));
    GameToStart::Received(record, arrival)
}

fn latest_unfinished(preferences: &mut Preferences) -> io::Result<Saved> {
    let loaded = Store::locate().map(|store| store.unfinished()).unwrap_or_default();
    let games = loaded.keep_warnings_in(&mut preferences.warnings);
    let latest = games.into_iter().max_by_key(|game| {
        // The machine's opening move alone must not hide a game that somebody was playing.
        let was_played = game.item.is_begun() || game.item.is_one_of_several();
        (was_played, game.time)
    });
    let Some(latest) = latest else {
        let text = preferences.text();
        line::warn(&text, &preferences.warnings);
        return Err(io::Error::other(text.say(Msg::NothingToResume)));
    };
    Ok(latest.item)
}

/// It is an error to ask for one's mistakes when none is due.
fn progress_for(study: Option<Study>, preferences: &mut Preferences) -> io::Result<Progress> {
    let is_of_mistakes = study == Some(Study::Mistakes);
    let wants_mistakes_on = |board| match study {
        Some(Study::Puzzles { rules, challenge: None, .. }) => board == rules,
        _ => is_of_mistakes,
    };
    // A script gets the same lessons and puzzles everywhere, unless it asks for the user's own.
    let store = if is_of_mistakes { Store::locate() } else { preferences.store.clone() };
    let loaded = store::progress(store.as_ref(), wants_mistakes_on);
    let progress = loaded.keep_warnings_in(&mut preferences.warnings);
    if is_of_mistakes && progress.due_mistakes().next().is_none() {
        return Err(io::Error::other(preferences.text().say(LearnMsg::NoMistakesDue)));
    }
    Ok(progress)
}

/// The first lesson that is not done, or else the first of all.
fn next_lesson(progress: &Progress) -> Study {
    let lessons = Lesson::all();
    let undone = lessons.iter().find(|lesson| !progress.has_done(lesson));
    Study::Lesson(undone.unwrap_or(&lessons[0]))
}
