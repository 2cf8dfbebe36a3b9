//! The thirty common cards, of which up to ten are ticked.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use crate::app::overlay::menu::MarketPicker;
use crate::app::overlay::menu::{GalleryCommand, MarketCommand, MenuCommand};
use crate::app::{Command, Extent};
use crate::crown::Set;
use crate::ui::canvas::{Canvas, prose};
use crate::ui::crown::card_ink;
use crate::ui::layout::take_rows;
use crate::ui::list::List;

const COLUMN_WIDTH: u16 = 25;

pub fn draw(canvas: &mut Canvas, mut area: Rect, picker: MarketPicker, set: Set) {
    let (text, theme, cards) = (canvas.text, canvas.theme, MarketPicker::cards());
    let columns = (area.width / COLUMN_WIDTH).clamp(1, 3);
    let length = cards.len().div_ceil(columns.into());
    canvas.drawn.extent = Extent { shown: length, hidden: 0 };
    let height = (length as u16).min(area.height.saturating_sub(3));
    let list = take_rows(&mut area, height);
    let width = list.width / columns;
    List::new("kinds", length, picker.row % length).draw(canvas, list, |canvas, row, index| {
        for (column, number) in (0..).zip((index..cards.len()).step_by(length)) {
            let (card, place) =
                (cards[number], Rect { x: row.x + column * width, width: width - 1, ..row });
            let (is_chosen, is_selected) = (set.named_cards().contains(card), number == picker.row);
            let ink = if is_selected { Style::new() } else { card_ink(theme, card) };
            let name = canvas.shortened(text.card(card), place.width - 5);
            let name =
                if is_chosen || is_selected { name.bold() } else { name.set_style(theme.faint) };
            let mark = format!("{} {} ", canvas.glyphs.pips[usize::from(!is_chosen)], card.cost());
            let line = Line::from_iter([" ".into(), mark.set_style(ink), name]);
            canvas.put(place, if is_selected { line.style(theme.selection()) } else { line });
            canvas.clickable(
                place,
                Command::Menu(MenuCommand::Gallery(GalleryCommand::Market(MarketCommand::Click(
                    number,
                )))),
            );
        }
    });
    let gap = u16::from(area.height > 3);
    take_rows(&mut area, gap);
    let card = cards[picker.row];
    let lines = prose(
        &[(text.card_text(card), Style::new()), (text.card_facts(card), theme.faint)],
        area.width,
    );
    canvas.paragraph(area, lines);
}
