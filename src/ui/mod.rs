//! Drawing. It reads the state, the time included, and changes none of it.
//!
//! Whatever can be clicked is noted as it is drawn, so one layout serves the eye and the mouse.

mod analysis;
mod banner;
mod blocks;
mod board;
mod canvas;
mod colour;
mod crown;
mod exercise;
mod field;
mod finish;
mod frame;
mod game;
mod glyphs;
mod help;
mod key_bar;
mod layout;
mod list;
mod look;
mod marks;
mod menu;
mod motion;
mod moves;
mod page;
mod picking;
mod review;
mod stage;
mod surfaces;
#[cfg(test)]
pub mod tests;
mod theme;
mod view;
mod welcome;

pub use canvas::Drawn;
pub use colour::Colours;
pub use glyphs::Glyphs;
pub use look::{Display, Look};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use view::{Scene, View};

use crate::app::{Active, App, Overlay};

pub fn draw(buffer: &mut Buffer, app: &App, look: &mut Look) -> Drawn {
    let (window, session) = (buffer.area, &app.session);
    let mut canvas = look.canvas(buffer, session);
    let views = views(app);
    let (top, below) = views.split_last().expect("a game is always in play");
    if !fits(app, window) {
        frame::too_small(&mut canvas, window, top.least_size());
        return canvas.finish();
    }
    let body = frame::body(window);
    let has_message = app.message.is_some();
    top.draw(&mut canvas, body, Scene { session, active: &app.active, has_message, below });
    if let Some(title) =
        views.iter().rev().find_map(|view| view.title(&canvas, session, body.width))
    {
        frame::title(&mut canvas, title);
    }
    if let Some(message) = &app.message {
        let explanation = top.explain(message, &canvas, session);
        frame::message(&mut canvas, message, explanation);
    } else if let Some(status) = top.status(&canvas, session) {
        frame::status(&mut canvas, status);
    }
    let bar = Rect { y: window.bottom() - 1, height: 1, ..body };
    let main_keys = top.main_keys(&canvas, session);
    key_bar::draw(&mut canvas, bar, main_keys, &app.keymap());
    canvas.finish()
}

/// Whether the window can show the screen on top.
pub fn fits(app: &App, window: Rect) -> bool {
    let holds = |least: Size| window.width >= least.width && window.height >= least.height;
    views(app).last().is_some_and(|top| holds(top.least_size()))
}

/// The screens from the bottom up.
fn views(app: &App) -> Vec<&dyn View> {
    let active: &dyn View = match &app.active {
        Active::Board(board) => &**board,
        Active::Crown(table) => &**table,
    };
    let overlays = app.overlays.iter().map(|overlay| -> &dyn View {
        match overlay {
            Overlay::Menu(menu) => &**menu,
            Overlay::Exercise(exercise) => &**exercise,
            Overlay::Analysis(board) => &**board,
            Overlay::Field(field) => &**field,
            Overlay::Review(review) => &**review,
            Overlay::Replay(replay) => &**replay,
            Overlay::Welcome(welcome) => welcome,
            Overlay::Page(page) => page,
        }
    });
    [active].into_iter().chain(overlays).collect()
}
