//! The console front end: the same reducer, with no escape codes and no pause.

mod keys;
mod transcript;

use std::io::{self, IsTerminal, Write};

use keys::{Keys, Next};
use transcript::Transcript;

use crate::app::{self, Action, App, Launch};
use crate::effects::Effects;
use crate::text::{Msg, Text};
use crate::tty::Ending;

pub fn run(launch: Launch, text: &Text) -> io::Result<Ending> {
    let mut keys = Keys::open()?;
    // A person is told what to do. It goes to stderr, so that the transcript is always the same.
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        let range = launch.settings.keys.range();
        writeln!(io::stderr(), "{}", text.fill(Msg::LineGreeting, [("range", range.into())]))?;
    }
    let mut transcript = Transcript::new(io::stdout().lock(), text);
    let mut effects = Effects::default();
    let (mut app, mut asked) = App::start(launch);
    while effects.perform(asked).is_continue() {
        transcript.catch_up(&app)?;
        if app.play.turn().is_none() {
            break;
        }
        let action = match effects.answer() {
            Some(answer) => answer,
            None => match keys.next()? {
                Next::Key(key) => {
                    transcript.echo(key)?;
                    Action::Key(key)
                }
                Next::End(ending) => return Ok(ending),
                Next::Exhausted => return Err(io::Error::other(text.say(Msg::InputEnded))),
            },
        };
        asked = app::update(&mut app, action);
    }
    Ok(Ending::Done)
}
