//! A game on a board, in line mode.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use super::described::Described;
use super::input::{Next, Source};
use super::narrator::{Narrator, State};
use super::transcript::Transcript;
use super::warnings::warn_of_reported;
use crate::app::{self, Action, App, Command, Effect, FrontEnd, Turn};
use crate::boards::rules::Labels;
use crate::effects::Effects;
use crate::text::{FriendMsg, Msg, Text};
use crate::tty::Exit;

/// Plays one game, or a match, or one turn of a game by message.
pub fn play(
    mut app: App,
    mut asked: Vec<Effect>,
    mut source: Source,
    effects: &mut Effects,
    text: &Text,
) -> io::Result<Exit> {
    let (naming, mut narrator) = (state(&app).naming(), narrator(&app, text));
    let has_digits = naming.rules.labels() == Labels::Digit;
    // A person is told what to do, but on stderr, so that the transcript is always the same.
    if app.session.front_end == FrontEnd::Line
        && io::stdin().is_terminal()
        && io::stderr().is_terminal()
    {
        let greeting = if has_digits { Msg::LineGreeting } else { Msg::LabelGreeting };
        writeln!(io::stderr(), "{}", text.fill(greeting, [("range", naming.range().into())]))?;
    }
    let mut out = io::stdout().lock();
    let started = Instant::now();
    let mut words = narrator.opening(state(&app));
    if app.session.front_end == FrontEnd::Described {
        let news = app
            .message
            .iter()
            .map(|message| text.message(message))
            .chain(text.friends_last_move(state(&app).screen, &app.session));
        words.insert_str(0, &String::from_iter(news.map(|line| line + "\n")));
    }
    loop {
        let flow = effects.perform(asked);
        out.write_all(words.as_bytes())?;
        let screen = state(&app).screen;
        if screen.is_by_message() && matches!(screen.turn, Turn::Friend(_) | Turn::Over(_)) {
            if screen.has_replied || !screen.turn.is_over() {
                writeln!(out, "{}\n{}", text.say(FriendMsg::SendCode), screen.code())?;
            }
            return Ok(Exit::Done);
        } else if flow.is_break() {
            return Ok(Exit::Done);
        } else if screen.turn.is_over() {
            let (sides, session) = (screen.sides, &app.session);
            if session.people.first_to.is_none() || sides.user().is_some() {
                return Ok(Exit::Done);
            }
            writeln!(out, "{}", text.match_score(sides, session))?;
            if let Some(words) = text.match_won(sides, session) {
                return writeln!(out, "{words}").map(|()| Exit::Done);
            }
            asked = app::update(&mut app, Action::Command(Command::NewGame));
            narrator = self::narrator(&app, text);
            words = narrator.opening(state(&app));
            continue;
        }
        warn_of_reported(text, effects);
        let (action, input) = match effects.reply() {
            Some(reply) => (reply, None),
            None => match source.next()? {
                Next::Input(input) => (input.action(naming), Some(input)),
                Next::End(ending) => return Ok(ending),
                Next::Exhausted => return Err(io::Error::other(text.say(Msg::InputEnded))),
            },
        };
        let command = app.command_of(&action);
        if state(&app).screen.timer.is_some() {
            app::update(&mut app, Action::Clock(started.elapsed()));
        }
        asked = app::update(&mut app, action);
        words = narrator.after(state(&app), input.as_ref(), command);
    }
}

pub fn state(app: &App) -> State<'_> {
    let screen = app.active.board().expect("line mode has no key that leaves the board");
    State { screen, settings: &app.session.settings, message: app.message.as_ref() }
}

/// A new one, for a new game.
pub fn narrator<'a>(app: &App, text: &'a Text) -> Box<dyn Narrator + 'a> {
    match app.session.front_end {
        FrontEnd::Described => Box::new(Described::new(text)),
        FrontEnd::Line | FrontEnd::FullScreen => Box::new(Transcript::new(text)),
    }
}
