//! Plays a game in the front end that suits the terminal.

use std::io::{self, Write};

use super::board_flags::BoardArgs;
use super::flags::ScreenArgs;
use super::preferences::Preferences;
use super::request::{GameRequest, NewGame};
use super::status::Status;
use super::{colours, launch};
use crate::app::{App, FrontEnd, Launch, Message};
use crate::effects::Unseen;
use crate::fullscreen::Parting;
use crate::learn::daily_deal;
use crate::store::{Problem, Store};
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
    let launch = launch::prepare(request, game, board, screen, &mut preferences)?;
    if launch.front_end == FrontEnd::FullScreen {
        return on_full_screen(launch, preferences);
    }
    let text = preferences.text();
    if launch.front_end == FrontEnd::DescribedOnTerminal
        && launch.is_plain()
        && let Some(streak) = preferences.store.as_ref().and_then(Store::streak_at_stake)
    {
        writeln!(io::stdout(), "{}", text.counted(LearnMsg::StreakReminder, streak + 1))?;
    }
    let exit = line::run(launch, preferences.store, &text)?;
    Ok(Status::Finished(exit))
}

fn on_full_screen(launch: Launch, preferences: Preferences) -> io::Result<Status> {
    let locale = preferences.locale;
    let display = Display { glyphs: preferences.glyphs, colours: colours::detect(), locale };
    let look = Look::new(display, preferences.text());
    let is_ascii = !preferences.glyphs.has_blocks;
    let has_store = preferences.store.is_some();
    let Parting { ending, unseen, app } = fullscreen::run(launch, preferences.store, look)?;

    // The user may have chosen another language in the menu.
    let text = Text::new(app.session.settings.language.or(locale));
    let Unseen { warnings, exports } = unseen;
    line::warn(&text, &warnings);
    let could_not_save =
        warnings.iter().any(|warning| matches!(warning.problem, Problem::CannotSave(_)));
    let is_saved = has_store && !could_not_save;
    let saved_records = exports.iter().map(|path| text.exported_to(path));
    for line in saved_records.chain(parting_words(&app, is_saved, is_ascii, &text)) {
        // The terminal may have gone, which is no reason to change the exit status.
        let _ = writeln!(io::stdout(), "{line}");
    }
    if ending == Exit::Done
        && let Some(peer) = app.active.peer()
        && let protocol::Status::Failed(failure) = peer.status()
    {
        return Err(io::Error::other(text.failure(failure)));
    }
    Ok(Status::Finished(ending))
}

/// The lines that stay in the terminal after the full screen has gone.
fn parting_words(app: &App, is_saved: bool, is_ascii: bool, text: &Text) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(Message::Exported(path)) = &app.message {
        lines.push(text.exported_to(path));
    }
    if let Some(result) = app.session.daily_result {
        lines.push(text.share(result));
        lines.push(result.picture(is_ascii));
    }
    lines.extend(app.active.table().and_then(|table| daily_deal::picture(&table.record, is_ascii)));
    if let Some(board) = app.active.board()
        && board.has_code_to_send()
    {
        lines.push(format!("{}\n{}", text.say(FriendMsg::SendCode), board.code()));
    } else if is_saved && app.active.game().can_be_resumed() {
        lines.push(text.say(Msg::Farewell));
    }
    lines
}
