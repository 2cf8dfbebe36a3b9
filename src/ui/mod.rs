//! Drawing. It reads the state and changes nothing.
//!
//! Whatever can be clicked is noted as it is drawn, so one layout serves the eye and the mouse.

mod board;
mod canvas;
mod crown;
mod frame;
mod game;
mod glyphs;
mod help;
mod key_bar;
mod layout;
mod look;
mod menu;
mod page;
mod panel;
mod review;
mod shelf;
#[cfg(test)]
mod tests;
mod theme;

use canvas::Canvas;
pub use canvas::Drawn;
pub use glyphs::Glyphs;
use layout::{MINIMUM, MINIMUM_FOR_ULTIMATE};
pub use look::{Display, Look};
use ratatui::buffer::Buffer;
pub use theme::Colours;
use theme::Theme;

use crate::app::{App, Screen};
use crate::tictactoe::Rules;

pub fn draw(buffer: &mut Buffer, app: &App, look: &mut Look) -> Drawn {
    let window = buffer.area;
    let (theme, glyphs) = (look.theme(app), look.display.glyphs);
    let mut canvas = Canvas::new(buffer, &theme, &glyphs, look.text(app));
    let minimum = if app.cards.is_none() && app.play.rules() == Rules::Ultimate {
        MINIMUM_FOR_ULTIMATE
    } else {
        MINIMUM
    };
    if window.width < minimum.width || window.height < minimum.height {
        frame::too_small(&mut canvas, window, minimum);
        return canvas.finish();
    }
    let body = frame::body(window);
    match (app.screen(), &app.cards) {
        (None, None) => game::draw(&mut canvas, body, app),
        (None, Some(table)) => crown::draw(&mut canvas, body, table),
        (Some(Screen::Menu(menu)), _) => menu::draw(&mut canvas, body, app, *menu),
        (Some(Screen::Review(review)), _) => review::draw(&mut canvas, body, app, review),
        (Some(Screen::Shelf(shelf)), _) => shelf::draw(&mut canvas, body, app, shelf),
        (Some(Screen::Page { page, scroll }), _) => {
            page::draw(&mut canvas, body, app, page, *scroll)
        }
    }
    frame::draw(&mut canvas, body, app);
    canvas.finish()
}
