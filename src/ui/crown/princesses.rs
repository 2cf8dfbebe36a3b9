//! The princesses side by side, and the ceremony for one of them.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::emblems::{self, CROWN, CROWN_SIZE};
use super::face::{self, Face};
use super::rows::{self, Offer};
use crate::app::crown::{CardTable, Zone};
use crate::crown::Card;
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::{centred, holds, take_rows};

const SMALL_CARD: Size = Size::new(12, 17);
const LARGE_CARD: Size = Size::new(24, 23);
/// From this room on, the cards are large, and their emblems twice the size.
const ROOM_FOR_LARGE_CARDS: Size = Size::new(110, 22);

/// The size of the crown with an emblem under it, and a blank row between them.
const STACKED: Size = Size::new(CROWN_SIZE.width, CROWN_SIZE.height + 1 + emblems::SIZE.height);
/// The size of the crown with an emblem on its right, and two blank columns between them.
const ABREAST: Size = Size::new(CROWN_SIZE.width + 2 + emblems::SIZE.width, CROWN_SIZE.height);
/// In fewer columns than this, the two abreast would leave too little room for the words.
const WIDTH_FOR_ABREAST: u16 = 70;
const GAP_BEFORE_WORDS: u16 = 3;

pub fn draw(canvas: &mut Canvas, area: Rect, table: &CardTable) {
    let offers = rows::offers(canvas, table, Zone::Princesses);
    let is_large = holds(area, ROOM_FOR_LARGE_CARDS);
    let card = if is_large { LARGE_CARD } else { SMALL_CARD };
    let scale = if is_large { 2 } else { 1 };
    let row = centred(area, Size::new(area.width, card.height));
    let widths = vec![Constraint::Max(card.width); offers.len()];
    let places = Layout::horizontal(widths).spacing(1).flex(Flex::Center).split(row);
    for (offer, &place) in offers.iter().zip(places.iter()) {
        draw_card(canvas, place, offer, scale);
    }
}

/// Draws a princess's emblem, enlarged by `scale`, over her name and her ability.
fn draw_card(canvas: &mut Canvas, place: Rect, offer: &Offer, scale: u16) {
    let Some(princess) = offer.card else { return };
    let face = Face {
        ink: offer.ink,
        band: [offer.key.to_string(), offer.price.unwrap_or(0).to_string()],
        is_lit: offer.is_selected,
        is_selected: offer.is_selected,
    };
    let mut inside = face.draw(canvas, place);
    // An unlit face has faint text, but every ability must be easy to read.
    canvas.paint(inside, Style { bg: None, ..canvas.theme.base });

    let margin = scale - 1;
    take_rows(&mut inside, margin);
    let emblem = take_rows(&mut inside, emblems::SIZE.height * scale);
    canvas.bitmap(emblem, emblems::of(princess), scale, offer.ink);
    take_rows(&mut inside, margin);

    let name = face::name(canvas, princess, inside.width);
    let name_rows = scale.max(name.len() as u16);
    canvas.lines(take_rows(&mut inside, name_rows), name);

    let room = face::text_room(canvas, inside);
    let ability = wrapped(&canvas.text.card_text(princess), room.width);
    canvas.paragraph(room, ability.into_iter().map(Line::centered));
    canvas.clickable(place, offer.command);
}

/// How the crown and a princess's emblem share the room that there is.
#[derive(Clone, Copy)]
enum Arrangement {
    Stacked,
    Abreast,
    CrownAlone,
    EmblemAlone,
}

impl Arrangement {
    fn within(area: Rect) -> Self {
        if area.height >= STACKED.height {
            Self::Stacked
        } else if area.height < CROWN_SIZE.height {
            Self::EmblemAlone
        } else if area.width >= WIDTH_FOR_ABREAST {
            Self::Abreast
        } else {
            Self::CrownAlone
        }
    }

    fn size(self) -> Size {
        match self {
            Self::Stacked => STACKED,
            Self::Abreast => ABREAST,
            Self::CrownAlone => CROWN_SIZE,
            Self::EmblemAlone => emblems::SIZE,
        }
    }

    fn crown_in(self, picture: Rect) -> Option<Rect> {
        match self {
            Self::EmblemAlone => None,
            _ => Some(Rect { width: CROWN_SIZE.width, height: CROWN_SIZE.height, ..picture }),
        }
    }

    fn emblem_in(self, picture: Rect) -> Option<Rect> {
        let Size { width, height } = emblems::SIZE;
        match self {
            Self::Stacked => Some(Rect { y: picture.bottom() - height, height, ..picture }),
            Self::Abreast => Some(Rect { x: picture.right() - width, width, ..picture }),
            Self::CrownAlone => None,
            Self::EmblemAlone => Some(picture),
        }
    }
}

/// Draws her emblem and a crown that brightens with `progress`, or whichever fits, at the left of
/// `area`. Returns the room beside them.
pub fn draw_crowned(
    canvas: &mut Canvas,
    area: Rect,
    princess: Card,
    ink: Style,
    progress: f32,
) -> Rect {
    let arrangement = Arrangement::within(area);
    let size = arrangement.size();
    let widths = [Constraint::Length(size.width), Constraint::Fill(1)];
    let [left, beside] = Layout::horizontal(widths).spacing(GAP_BEFORE_WORDS).areas(area);
    let picture = centred(left, size);
    if let Some(place) = arrangement.crown_in(picture) {
        canvas.bitmap(place, CROWN, 1, canvas.theme.faded(canvas.theme.accent, progress));
    }
    if let Some(place) = arrangement.emblem_in(picture) {
        canvas.bitmap(place, emblems::of(princess), 1, ink);
    }
    beside
}
