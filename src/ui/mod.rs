//! Drawing. It reads the state and changes nothing.
//!
//! Whatever can be clicked is noted as it is drawn, so one layout serves the eye and the mouse.

mod board;
mod canvas;
mod frame;
mod game;
mod glyphs;
mod help;
mod key_bar;
mod layout;
mod marks;
mod menu;
#[cfg(test)]
mod tests;
mod theme;

use canvas::Canvas;
pub use canvas::Drawn;
pub use glyphs::Glyphs;
use layout::{MINIMUM, Stage};
use ratatui::buffer::Buffer;
pub use theme::Theme;

use crate::app::{App, Screen};
use crate::text::Text;

/// How things look and read on this terminal.
pub struct Look {
    pub theme: Theme,
    pub glyphs: Glyphs,
    pub text: Text,
}

pub fn draw(buffer: &mut Buffer, app: &App, look: &Look) -> Drawn {
    let window = buffer.area;
    let mut canvas = Canvas::new(buffer, look);
    if window.width < MINIMUM.width || window.height < MINIMUM.height {
        frame::too_small(&mut canvas, window);
        return canvas.finish();
    }
    let body = frame::draw(&mut canvas, window, app);
    match app.screen() {
        None => game::draw(&mut canvas, Stage::new(body), app),
        Some(Screen::Menu(menu)) => menu::draw(&mut canvas, body, app, *menu),
        Some(Screen::Help { scroll }) => help::draw(&mut canvas, body, app, *scroll),
    }
    canvas.finish()
}
