//! The console front end: the same reducer, with no escape codes and no pause.

mod analysis;
mod cards;
mod described;
mod exercises;
mod input;
mod narrator;
mod transcript;
mod warnings;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::Instant;

use described::Described;
use input::{Next, Source};
use narrator::{Narrator, State};
use transcript::Transcript;
pub use warnings::warn;

use crate::app::{self, Action, App, Effect, FrontEnd, Launch};
use crate::effects::Effects;
use crate::store::Store;
use crate::text::{Msg, Text};
use crate::tictactoe::rules::Labels;
use crate::tty::Ending;

pub fn run(mut launch: Launch, store: Option<Store>, text: &Text) -> io::Result<Ending> {
    warn(text, &std::mem::take(&mut launch.warnings));
    let mut effects = Effects::new(store, || ());
    let (mut app, asked) = App::start(launch);
    let ending = match analysis::explore(&mut app, asked, &mut effects, text)? {
        ControlFlow::Break(ending) => Ok(ending),
        ControlFlow::Continue(_) if exercises::on_top(&app).is_some() => {
            exercises::play(app, &mut effects, text)
        }
        ControlFlow::Continue(asked) if app.active.table().is_some() => {
            cards::play(app, asked, &mut effects, text)
        }
        ControlFlow::Continue(asked) if app.session.front_end == FrontEnd::Described => {
            play(app, asked, &mut effects, &mut Described::new(text), text)
        }
        ControlFlow::Continue(asked) => {
            play(app, asked, &mut effects, &mut Transcript::new(text), text)
        }
    };
    warn(text, &effects.finish());
    ending
}

fn play(
    mut app: App,
    mut asked: Vec<Effect>,
    effects: &mut Effects,
    narrator: &mut impl Narrator,
    text: &Text,
) -> io::Result<Ending> {
    let naming = state(&app).naming();
    let has_digits = naming.rules.labels() == Labels::Digit;
    let mut source = Source::open(has_digits)?;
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
    loop {
        let flow = effects.perform(asked);
        out.write_all(words.as_bytes())?;
        if flow.is_break() || state(&app).screen.turn.is_over() {
            return Ok(Ending::Done);
        }
        while let Some(Action::Warned(warnings)) = effects.store_report() {
            warn(text, &warnings);
        }
        let (action, input) = match effects.reply() {
            Some(reply) => (reply, None),
            None => match source.next()? {
                Next::Input(input) => (input.action(naming), Some(input)),
                Next::End(ending) => return Ok(ending),
                Next::Exhausted => return Err(io::Error::other(text.say(Msg::InputEnded))),
            },
        };
        let command = if let Action::Key(key) = action { app.command(key) } else { None };
        if state(&app).screen.timer.is_some() {
            app::update(&mut app, Action::Clock(started.elapsed()));
        }
        asked = app::update(&mut app, action);
        words = narrator.after(state(&app), input.as_ref(), command);
    }
}

fn state(app: &App) -> State<'_> {
    let screen = app.active.board().expect("line mode has no key that leaves the board");
    State { screen, settings: &app.session.settings, message: app.message.as_ref() }
}
