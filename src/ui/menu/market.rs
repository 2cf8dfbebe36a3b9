//! The thirty common cards, of which up to ten are ticked.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use crate::app::overlay::menu::{GalleryCommand, MarketCommand, MarketPicker, MenuCommand};
use crate::app::{Command, Extent};
use crate::crown::{Card, Set};
use crate::ui::canvas::Canvas;
use crate::ui::crown::card_ink;
use crate::ui::layout::take_rows;
use crate::ui::list::List;
use crate::ui::sentence::{self, Sentence};

const NARROWEST_COLUMN: u16 = 25;
const MOST_COLUMNS: u16 = 3;
const GAP: u16 = 1;
/// The columns of a row that hold its margin, its tick and its price.
const BEFORE_NAME: u16 = 5;
/// The rows that are kept for the text of the card under the cursor.
const LEAST_TEXT_ROWS: u16 = 3;

pub fn draw(canvas: &mut Canvas, mut area: Rect, picker: MarketPicker, set: Set) {
    let cards = MarketPicker::cards();
    let columns = (area.width / NARROWEST_COLUMN).clamp(1, MOST_COLUMNS);
    let column_length = cards.len().div_ceil(columns.into());
    let column_pitch = area.width / columns;
    canvas.drawn.extent = Extent { shown: column_length, hidden: 0 };

    let list_height = (column_length as u16).min(area.height.saturating_sub(LEAST_TEXT_ROWS));
    let list = List::new("kinds", column_length, picker.row % column_length);
    list.draw(canvas, take_rows(&mut area, list_height), |canvas, line, row| {
        // The cards run down each column in turn.
        let across_the_row = (row..cards.len()).step_by(column_length);
        for (column, index) in (0..).zip(across_the_row) {
            let x = line.x + column * column_pitch;
            let place = Rect { x, width: column_pitch - GAP, ..line };
            draw_card(canvas, place, cards[index], set, index == picker.row);
            canvas.clickable(place, click_on(index));
        }
    });
    if area.height > LEAST_TEXT_ROWS {
        take_rows(&mut area, 1);
    }
    draw_text(canvas, area, cards[picker.row]);
}

fn draw_card(canvas: &mut Canvas, place: Rect, card: Card, set: Set, is_selected: bool) {
    let theme = canvas.theme;
    let is_ticked = set.named_cards().contains(card);
    let [filled, hollow] = canvas.glyphs.pips;
    let tick = if is_ticked { filled } else { hollow };
    let ink = if is_selected { Style::new() } else { card_ink(theme, card) };
    let tick_and_price = format!("{tick} {} ", card.cost()).set_style(ink);

    let name = canvas.shortened(canvas.text.card(card), place.width - BEFORE_NAME);
    let name = if is_ticked || is_selected { name.bold() } else { name.set_style(theme.faint) };
    let style = if is_selected { theme.selection() } else { Style::new() };
    canvas.put(place, Line::from_iter([" ".into(), tick_and_price, name]).style(style));
}

fn draw_text(canvas: &mut Canvas, area: Rect, card: Card) {
    let effect = Sentence::plain(canvas.text.card_text(card));
    let facts = Sentence::new(canvas.text.card_facts(card), canvas.theme.faint);
    canvas.paragraph(area, sentence::lines_of(&[effect, facts], area.width));
}

fn click_on(index: usize) -> Command {
    Command::Menu(MenuCommand::Gallery(GalleryCommand::Market(MarketCommand::Click(index))))
}
