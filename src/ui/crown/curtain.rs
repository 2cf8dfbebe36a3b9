//! What hides a hand while its owner does not have the keyboard.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::ink;
use crate::app::Command;
use crate::app::crown::{CardTable, PlayCommand, TableCommand};
use crate::text::CrownMsg;
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::centred;

const CURTAIN_TINT: f32 = 0.1;
const FOLD_STRENGTH: f32 = 0.4;
/// The columns and the rows that the curtain's sign has around its words.
const SIGN_PADDING: Size = Size::new(4, 2);
/// The columns of the curtain that the sign's words leave free, its padding included.
const BESIDE_SIGN_WORDS: u16 = 8;

pub fn draw(canvas: &mut Canvas, area: Rect, table: &CardTable) {
    let text = canvas.text;
    let theme = canvas.theme;
    let (words, ink) = match table.curtain {
        Some(seat) => (text.table_status(table), ink::of_seat(theme, &table.record, seat)),
        None => (text.say(CrownMsg::HiddenHand), theme.faint),
    };
    let folds = format!("{} ", canvas.glyphs.stipple).repeat(area.width.into());
    let folds = Line::styled(folds, theme.faded(ink, FOLD_STRENGTH));
    canvas.erase(area, theme.tint(ink, CURTAIN_TINT));
    for row in area.rows() {
        canvas.put(row, &folds);
    }
    draw_sign(canvas, area, &words, ink);
    canvas.clickable(area, Command::Table(TableCommand::Play(PlayCommand::Confirm)));
}

fn draw_sign(canvas: &mut Canvas, curtain: Rect, words: &str, ink: Style) {
    let lines = wrapped(words, curtain.width.saturating_sub(BESIDE_SIGN_WORDS));
    let widest = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
    let height = lines.len() as u16;
    let size = Size::new(widest + SIGN_PADDING.width, height + SIGN_PADDING.height);
    let sign = centred(curtain, size);
    canvas.erase(sign, canvas.theme.panel);
    let place = centred(sign, Size::new(sign.width, height));
    canvas.lines(place, lines.into_iter().map(|line| line.style(ink).bold().centered()));
}
