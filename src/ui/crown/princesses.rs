//! The princesses side by side, and the ceremony for one of them.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::emblems::{self, CROWN};
use super::face::{self, Face};
use super::rows;
use crate::app::crown::{CardTable, Zone};
use crate::crown::Card;
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::{centred, take_rows};

pub fn draw(canvas: &mut Canvas, area: Rect, table: &CardTable) {
    let offers = rows::offers(canvas, table, Zone::Princesses);
    let scale = if area.width >= 110 && area.height >= 22 { 2 } else { 1 };
    let area = centred(area, Size::new(area.width, 11 + 6 * scale));
    let widths = offers.iter().map(|_| Constraint::Max(12 * scale));
    let places = Layout::horizontal(widths).spacing(1).flex(Flex::Center).split(area);
    for (offer, &place) in offers.iter().zip(&*places) {
        let Some(princess) = offer.card else { continue };
        let band = [offer.key.to_string(), offer.price.unwrap_or(0).to_string()];
        let face = Face {
            ink: offer.ink,
            band,
            is_lit: offer.is_selected,
            is_selected: offer.is_selected,
        };
        let mut inside = face.draw(canvas, place);
        canvas.paint(inside, Style { bg: None, ..canvas.theme.base });
        take_rows(&mut inside, scale - 1);
        canvas.bitmap(
            take_rows(&mut inside, emblems::SIZE.height * scale),
            emblems::of(princess),
            scale,
            offer.ink,
        );
        take_rows(&mut inside, scale - 1);
        let name = face::name(canvas, princess, inside.width);
        canvas.lines(take_rows(&mut inside, scale.max(name.len() as u16)), name);
        let room = face::text_room(canvas, inside);
        let ability = wrapped(&canvas.text.card_text(princess), room.width);
        canvas.paragraph(room, ability.into_iter().map(Line::centered));
        canvas.clickable(place, offer.command);
    }
}

/// Her emblem, and a crown that brightens with `progress`: one over the other, side by side, or
/// whichever fits. Returns the room beside them.
pub fn draw_crowned(
    canvas: &mut Canvas,
    area: Rect,
    princess: Card,
    ink: Style,
    progress: f32,
) -> Rect {
    let (crown, emblem) = (Size::new(20, 6), emblems::SIZE);
    let size = match (area.width, area.height) {
        (_, 11..) => Size::new(crown.width, crown.height + 1 + emblem.height),
        (70.., 6..) => Size::new(crown.width + 2 + emblem.width, crown.height),
        (_, 6..) => crown,
        _ => emblem,
    };
    let [picture, beside] =
        Layout::horizontal([Constraint::Length(size.width), Constraint::Fill(1)])
            .spacing(3)
            .areas(area);
    let mut picture = centred(picture, size);
    if size != emblem {
        let place = Rect { width: crown.width, height: crown.height, ..picture };
        canvas.bitmap(place, CROWN, 1, canvas.theme.faded(canvas.theme.accent, progress));
        picture = match size.height > crown.height {
            true => Rect { y: place.bottom() + 1, height: emblem.height, ..picture },
            false => Rect {
                x: place.right() + 2,
                width: size.width.saturating_sub(crown.width + 2),
                ..picture
            },
        };
    }
    canvas.bitmap(picture, emblems::of(princess), 1, ink);
    beside
}
