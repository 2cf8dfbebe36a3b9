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
use std::sync::mpsc;

use input::Source;
pub use warnings::warn;

use crate::app::{Active, App, Launch};
use crate::effects::Effects;
use crate::store::Store;
use crate::text::Text;
use crate::tty::Exit;

pub fn run(mut launch: Launch, store: Option<Store>, text: &Text) -> io::Result<Exit> {
    warn(text, &std::mem::take(&mut launch.warnings));
    let (wake, woken) = mpsc::sync_channel(1);
    let waker = wake.clone();
    let mut effects = Effects::new(store, move || waker.try_send(()).unwrap_or_default());
    let (app, asked) = App::start(launch);
    let ending = match &app.active {
        _ if analysis::on_top(&app).is_some() => analysis::explore(app, asked, &mut effects, text),
        _ if exercises::on_top(&app).is_some() => exercises::play(app, &mut effects, text),
        Active::Crown(_) => cards::play(app, asked, &mut effects, text),
        Active::Board(board) if board.peer.is_some() => {
            network::play(app, asked, &mut effects, (wake, &woken), text)
        }
        Active::Board(board) => Source::for_board(board.rules())
            .and_then(|source| board::play(app, asked, source, &mut effects, text)),
    };
    warn(text, &effects.finish());
    ending
}
