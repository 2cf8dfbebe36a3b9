//! The console front end: the same reducer, with no escape codes and no pause.

mod cards;
mod described;
mod input;
mod transcript;

use std::io::{self, IsTerminal, Write};

use described::Described;
use input::{Input, Next, Source};
use transcript::Transcript;

use crate::app::{self, Action, App, Context, Effect, FrontEnd, Launch};
use crate::effects::Effects;
use crate::store::{Store, Warning};
use crate::text::{Msg, Text};
use crate::tty::Ending;

/// One way of telling the game.
trait Narrator {
    /// What to print first.
    fn opening(&mut self, app: &App) -> String;

    /// What to print once the reducer has had `input`, or an answer if there is none.
    fn after(&mut self, app: &App, input: Option<&Input>) -> String;
}

pub fn run(mut launch: Launch, store: Option<Store>, text: &Text) -> io::Result<Ending> {
    warn(text, &std::mem::take(&mut launch.warnings));
    let mut effects = Effects::new(store, || ());
    let is_described = launch.front_end == FrontEnd::Described;
    let (app, asked) = App::start(launch);
    let ending = if app.cards.is_some() {
        cards::play(app, asked, &mut effects, text)
    } else if is_described {
        play(app, asked, &mut effects, &mut Described::new(text), text)
    } else {
        play(app, asked, &mut effects, &mut Transcript::new(text), text)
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
    let naming = app.settings.naming(app.play.rules());
    let mut source = Source::open(naming.rules.is_three_by_three())?;
    // A person is told what to do, but on stderr, so that the transcript is always the same.
    if app.context() == Context::Line && io::stdin().is_terminal() && io::stderr().is_terminal() {
        let greeting =
            if naming.rules.is_three_by_three() { Msg::LineGreeting } else { Msg::LabelGreeting };
        writeln!(io::stderr(), "{}", text.fill(greeting, [("range", naming.range().into())]))?;
    }
    let mut out = io::stdout().lock();
    let mut words = narrator.opening(&app);
    loop {
        let flow = effects.perform(asked);
        out.write_all(words.as_bytes())?;
        if flow.is_break() || app.play.turn().is_none() {
            return Ok(Ending::Done);
        }
        while let Some(Action::Warned(warnings)) = effects.news() {
            warn(text, &warnings);
        }
        let (action, input) = match effects.answer() {
            Some(answer) => (answer, None),
            None => match source.next()? {
                Next::Input(input @ Input::Key(key)) => (Action::Key(key), Some(input)),
                Next::Input(Input::Label(label)) => {
                    (Action::Label(label.clone()), Some(Input::Label(label)))
                }
                Next::End(ending) => return Ok(ending),
                Next::Exhausted => return Err(io::Error::other(text.say(Msg::InputEnded))),
            },
        };
        asked = app::update(&mut app, action);
        words = narrator.after(&app, input.as_ref());
    }
}

/// Prints warnings on stderr, with their whole paths.
pub fn warn(text: &Text, warnings: &[Warning]) {
    for warning in warnings {
        let _ = writeln!(io::stderr(), "sanmoku: {}", text.warning(warning, &warning.path));
    }
}
