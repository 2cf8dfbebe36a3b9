//! Drawing. It reads the state, the time included, and changes none of it.
//!
//! Whatever can be clicked is noted as it is drawn, so one layout serves the eye and the mouse.

mod analysis;
mod banner;
mod blocks;
mod board;
mod canvas;
mod colour;
mod confetti;
mod crown;
mod curve;
mod daily;
mod exercise;
mod field;
mod finish;
mod frame;
mod game;
mod glyphs;
mod help;
mod key_bar;
mod large_number;
mod layout;
mod list;
mod look;
mod marks;
mod menu;
mod motion;
mod moves;
mod page;
mod picking;
mod previews;
mod review;
mod run_summary;
mod sentence;
mod share;
mod stage;
mod surfaces;
#[cfg(test)]
pub mod tests;
mod theme;
mod view;
mod welcome;

use canvas::Canvas;
pub use canvas::Drawn;
pub use colour::Colours;
pub use glyphs::Glyphs;
use layout::holds;
pub use look::{Display, Look};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use view::{Scene, View};

use crate::app::{Active, App, Overlay};

/// Draws a frame: the screen on top, and the bars around it.
pub fn draw(buffer: &mut Buffer, app: &App, look: &mut Look) -> Drawn {
    let window = buffer.area;
    let session = &app.session;
    let mut canvas = look.canvas(buffer, session);
    let views = views(app);
    let (&top, below) = views.split_last().expect("a game is always in play");
    if !holds(window, top.least_size()) {
        frame::too_small(&mut canvas, window, top.least_size());
        return canvas.finish();
    }

    let body = frame::body(window);
    let scene = Scene { session, active: &app.active, has_message: app.message.is_some(), below };
    top.draw(&mut canvas, body, scene);

    let topmost_title =
        views.iter().rev().find_map(|view| view.title(&canvas, session, body.width));
    if let Some(title) = topmost_title {
        frame::title(&mut canvas, title);
    }
    draw_message_or_status(&mut canvas, app, top);

    let last_row = Rect { y: window.bottom() - 1, height: 1, ..body };
    let main_keys = top.main_keys(&canvas, session);
    key_bar::draw(&mut canvas, last_row, main_keys, &app.keymap());
    canvas.finish()
}

fn draw_message_or_status(canvas: &mut Canvas, app: &App, top: &dyn View) {
    if let Some(message) = &app.message {
        let explanation = top.explain(message, canvas, &app.session);
        frame::message(canvas, message, explanation);
    } else if let Some(status) = top.status(canvas, &app.session) {
        frame::status(canvas, status);
    }
}

/// Whether the window can show the screen on top.
pub fn fits(app: &App, window: Rect) -> bool {
    views(app).last().is_some_and(|top| holds(window, top.least_size()))
}

/// The screens from the bottom up.
fn views(app: &App) -> Vec<&dyn View> {
    let mut views = vec![view_of_game(&app.active)];
    views.extend(app.overlays.iter().map(view_of_overlay));
    views
}

fn view_of_game(active: &Active) -> &dyn View {
    match active {
        Active::Board(board) => board.as_ref(),
        Active::Crown(table) => table.as_ref(),
    }
}

fn view_of_overlay(overlay: &Overlay) -> &dyn View {
    match overlay {
        Overlay::Menu(menu) => menu.as_ref(),
        Overlay::RunSummary(summary) => summary,
        Overlay::Exercise(exercise) => exercise.as_ref(),
        Overlay::Analysis(board) => board.as_ref(),
        Overlay::Field(field) => field.as_ref(),
        Overlay::Share(panel) => panel.as_ref(),
        Overlay::Review(review) => review.as_ref(),
        Overlay::CardReview(review) => review.as_ref(),
        Overlay::Drill(drill) => drill.as_ref(),
        Overlay::Replay(replay) => replay.as_ref(),
        Overlay::Welcome(welcome) => welcome,
        Overlay::Page(page) => page,
    }
}
