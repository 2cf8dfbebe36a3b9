//! The console front end: the same reducer, with no escape codes and no pause.

mod analysis;
mod board;
mod cards;
mod described;
mod exercises;
mod input;
mod narrator;
mod network;
mod transcript;
mod warnings;

use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc;

pub use warnings::warn;

use crate::app::{App, Launch};
use crate::effects::Effects;
use crate::store::Store;
use crate::text::Text;
use crate::tty::Ending;

pub fn run(mut launch: Launch, store: Option<Store>, text: &Text) -> io::Result<Ending> {
    warn(text, &std::mem::take(&mut launch.warnings));
    let (wake, woken) = mpsc::sync_channel(1);
    let waker = wake.clone();
    let mut effects = Effects::new(store, move || waker.try_send(()).unwrap_or_default());
    let (mut app, asked) = App::start(launch);
    let ending = match analysis::explore(&mut app, asked, &mut effects, text)? {
        ControlFlow::Break(ending) => Ok(ending),
        ControlFlow::Continue(_) if exercises::on_top(&app).is_some() => {
            exercises::play(app, &mut effects, text)
        }
        ControlFlow::Continue(asked) if app.active.table().is_some() => {
            cards::play(app, asked, &mut effects, text)
        }
        ControlFlow::Continue(asked) if app.active.peer().is_some() => {
            network::play(app, asked, &mut effects, (wake, &woken), text)
        }
        ControlFlow::Continue(asked) => board::play(app, asked, &mut effects, text),
    };
    warn(text, &effects.finish());
    ending
}
