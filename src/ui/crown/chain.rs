//! The chain as a tree. It runs to the right, and a fork's second branch starts a row below.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};

use super::{face, ink, log};
use crate::app::crown::CardTable;
use crate::crown::{Card, Node, Slot};
use crate::text::{CrownMsg, padded, width};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{middle_row, take_rows};

/// What names are cut to when a chain does not fit with them whole.
const SHORT_NAME: u16 = 12;

/// Returns where the newest card lies.
pub fn draw(canvas: &mut Canvas, mut inside: Rect, table: &CardTable) -> Position {
    let (text, theme, view) = (canvas.text, canvas.theme, table.view());
    let heading = take_rows(&mut inside, 1);
    canvas.put(heading, text.about(CrownMsg::ChainOf, &table.record, view.active()).bold());
    canvas.put(heading, purse(canvas, table).right_aligned());

    let tree = view.chain().tree();
    if view.chain().played().is_empty() {
        if !(table.is_users_move()
            && view.active() == view.seat()
            && log::draw_recap(canvas, inside, &table.record))
        {
            let link = canvas.glyphs.open_link.set_style(theme.accent.bold());
            let words = format!(" {}", text.say(CrownMsg::OpenLink)).set_style(theme.faint);
            canvas.put(middle_row(inside), Line::from_iter([link, words]));
        }
        return inside.as_position();
    }
    let lay_out =
        |longest_name, has_gifts| Drawing::of(canvas, &tree, longest_name, has_gifts, inside.width);
    let fits = |drawing: &Drawing| drawing.rows() <= inside.height;
    // Cards with their gifts if there is room, then as names, and at last without the branches.
    let styles = [(u16::MAX, true), (SHORT_NAME, true), (u16::MAX, false), (SHORT_NAME, false)];
    let mut drawings = styles.into_iter().map(|(longest, gifts)| lay_out(longest, gifts));
    let drawing = drawings
        .find(fits)
        .unwrap_or_else(|| Drawing::in_rows(canvas, view.chain().played(), inside.width));
    // If even that is too tall, the newest cards matter most.
    let first = drawing.newest.y.saturating_sub(inside.height.saturating_sub(1));
    let top = inside.y + inside.height.saturating_sub(drawing.rows()) / 2;
    for (x, y, span) in drawing.pieces.into_iter().filter(|piece| piece.1 >= first) {
        let place = Rect::new(inside.x + x, top + y - first, span.width() as u16, 1);
        canvas.put(place.intersection(inside), span);
    }
    Position::new(inside.x + drawing.newest.x, top + drawing.newest.y - first)
}

/// The coins, any debt and the open links, as badges.
fn purse(canvas: &Canvas, table: &CardTable) -> Line<'static> {
    let (text, theme, view) = (canvas.text, canvas.theme, table.view());
    let badge = |msg, count: u32, ink| {
        let style = if count > 0 { theme.fill(ink).bold() } else { theme.faint.patch(theme.panel) };
        [" ".into(), format!(" {} ", text.counted(msg, count)).set_style(style)]
    };
    let debt = view.debt(view.active());
    let owed = (debt > 0).then(|| badge(CrownMsg::Debt, debt, theme.bad));
    let held = [
        badge(CrownMsg::Coins, view.chain().coins(), theme.accent),
        badge(CrownMsg::CardLinks, view.chain().links(), theme.good),
    ];
    owed.into_iter().chain(held).flatten().collect()
}

struct Drawing {
    pieces: Vec<(u16, u16, Span<'static>)>,
    height: u16,
    newest: Position,
}

struct Pen<'a> {
    canvas: &'a Canvas<'a>,
    tree: &'a [Node],
    longest_name: u16,
    /// The rows that a card takes: three with its gift and a gap, or one.
    card_height: u16,
    columns: u16,
    drawing: Drawing,
}

fn name(canvas: &Canvas, card: Card, copies: usize, longest: u16) -> String {
    let name = canvas.shortened(canvas.text.card(card), longest);
    if copies == 1 { name } else { format!("{name} x{copies}") }
}

impl Drawing {
    /// The cards in the order of play, like words on a page.
    fn in_rows(canvas: &Canvas, played: &[Card], columns: u16) -> Self {
        let (mut pieces, mut newest, mut next) = (Vec::new(), Position::ORIGIN, 0);
        for run in played.chunk_by(|a, b| a == b) {
            let words = name(canvas, run[0], run.len(), SHORT_NAME);
            newest = if next + width(&words) > columns {
                Position::new(0, newest.y + 1)
            } else {
                Position::new(next, newest.y)
            };
            next = newest.x + width(&words) + 1;
            pieces.push((
                newest.x,
                newest.y,
                words.set_style(canvas.theme.fill(ink::of_card(canvas.theme, run[0]))),
            ));
        }
        Self { pieces, height: newest.y + 1, newest }
    }

    /// Without the gap under the last card.
    fn rows(&self) -> u16 {
        self.pieces
            .iter()
            .map(|piece| piece.1 + 1)
            .max()
            .unwrap_or(0)
            .max(self.height.saturating_sub(1))
    }

    fn of(
        canvas: &Canvas,
        tree: &[Node],
        longest_name: u16,
        has_gifts: bool,
        columns: u16,
    ) -> Self {
        let drawing = Self { pieces: Vec::new(), height: 0, newest: Position::ORIGIN };
        let mut pen = Pen {
            canvas,
            tree,
            longest_name,
            card_height: if has_gifts { 3 } else { 1 },
            columns,
            drawing,
        };
        let row = pen.new_row();
        pen.branch(0, 0, 0, row);
        pen.drawing
    }
}

impl Pen<'_> {
    /// Opens a row, and returns the line that its links run along.
    fn new_row(&mut self) -> u16 {
        self.drawing.height += self.card_height;
        self.drawing.height - self.card_height
    }

    fn put(&mut self, x: u16, y: u16, text: impl Into<String>, style: Style) {
        self.drawing.pieces.push((x, y, text.into().set_style(style)));
    }

    fn children(&self, index: usize) -> Vec<usize> {
        (index..self.tree.len()).filter(|&other| self.tree[other].parent == Some(index)).collect()
    }

    /// Draws a node and all that hangs from it. A row that is full goes on below, from `margin`,
    /// which keeps it clear of the forks that are waiting on its left.
    fn branch(&mut self, mut index: usize, margin: u16, mut x: u16, mut y: u16) {
        let (glyphs, theme, line) =
            (self.canvas.glyphs, self.canvas.theme, self.canvas.glyphs.grid);
        let Slot::Card(card) = self.tree[index].slot else {
            return self.put(x, y, glyphs.open_link, theme.accent.bold());
        };
        let mut copies = 1;
        while let [only] = self.children(index)[..]
            && self.tree[only].slot == Slot::Card(card)
        {
            (index, copies) = (only, copies + 1);
        }
        let name = name(self.canvas, card, copies, self.longest_name);
        let gift = self.gift(card);
        let span = width(&name).max(gift.width() as u16) + 2;
        if x + span + 4 > self.columns && x > margin + 2 {
            self.put(x, y, glyphs.ellipsis, Style::new());
            (x, y) = (margin + width(glyphs.ellipsis), self.new_row());
            self.put(margin, y, glyphs.ellipsis, Style::new());
        }
        // No fork can wait this far to the right, so the drawing counts as not fitting.
        if x + span + 4 > self.columns {
            self.drawing.height += 2;
        }
        self.card(card, &name, gift, Rect::new(x, y, span, 1));
        x += span;
        match self.children(index)[..] {
            [] => self.put(x, y, glyphs.dead_end, theme.bad),
            [only] => {
                self.put(x, y, line.horizontal, Style::new());
                self.branch(only, margin, x + 1, y);
            }
            [first, second, ..] => {
                self.put(
                    x,
                    y,
                    format!("{}{}", line.horizontal_down, line.horizontal),
                    Style::new(),
                );
                self.branch(first, x + 2, x + 2, y);
                let below = self.new_row();
                (y + 1..below).for_each(|row| self.put(x, row, line.vertical, Style::new()));
                self.put(
                    x,
                    below,
                    format!("{}{}", line.bottom_left, line.horizontal),
                    Style::new(),
                );
                self.branch(second, margin, x + 2, below);
            }
        }
    }

    fn gift(&self, card: Card) -> Span<'static> {
        let first = face::gifts(self.canvas, card).into_iter().next();
        first.filter(|_| self.card_height > 1).unwrap_or_default()
    }

    fn card(&mut self, card: Card, name: &str, gift: Span<'static>, place: Rect) {
        let (theme, ink) = (self.canvas.theme, ink::of_card(self.canvas.theme, card));
        let centred = |words: &str| {
            padded(
                &format!("{}{words}", " ".repeat(usize::from(place.width - width(words)) / 2)),
                place.width,
            )
        };
        self.drawing.newest = place.as_position();
        self.put(place.x, place.y, centred(name), theme.fill(ink).bold());
        if self.card_height > 1 {
            self.put(
                place.x,
                place.y + 1,
                centred(&gift.content),
                gift.style.patch(theme.tint(ink, 0.12)),
            );
        }
    }
}
