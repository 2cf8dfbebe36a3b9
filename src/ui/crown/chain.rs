//! The chain as a tree. It runs to the right, and a fork's second branch starts a row below.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};

use super::ink::ink;
use crate::app::crown::CardTable;
use crate::crown::{Card, Node, Slot};
use crate::text::{CrownMsg, clipped, width};
use crate::ui::canvas::Canvas;

/// The shortest that names are cut to make a long chain fit.
const SHORTEST_NAME: u16 = 4;

pub fn draw(canvas: &mut Canvas, area: Rect, table: &CardTable) {
    let (text, view) = (canvas.text, table.view());
    let title = text.counted(CrownMsg::ChainOf, table.record.number_of(view.active()));
    let inside = canvas.section(area, &title, "", Style::new());
    let purse =
        Span::from(format!(" {} ", text.purse(view))).style(canvas.theme.base).bold().not_dim();
    let x = area.right().saturating_sub(purse.width() as u16 + 1).max(area.x);
    canvas.put(Rect { x, height: 1, ..area }.intersection(area), purse);

    let tree = view.chain().tree();
    if view.chain().played().is_empty() {
        let row = Rect {
            y: inside.y + inside.height.saturating_sub(1) / 2,
            height: inside.height.min(1),
            ..inside
        };
        let link = canvas.glyphs.open_link.set_style(canvas.theme.accent.bold());
        return canvas.put(
            row,
            Line::from_iter([
                link,
                format!(" {}", text.say(CrownMsg::OpenLink)).set_style(canvas.theme.faint),
            ]),
        );
    }
    let lay_out =
        |longest_name, boxes| Drawing::of(canvas, &tree, longest_name, boxes, inside.width);
    let fits = |drawing: &Drawing| drawing.height <= inside.height;
    // Cards as boxes if there is room, then as names, then as ever shorter names.
    let styles =
        [(u16::MAX, true)].into_iter().chain([u16::MAX, 12, 8, 6].map(|longest| (longest, false)));
    let drawing = styles
        .map(|(longest, boxes)| lay_out(longest, boxes))
        .find(fits)
        .unwrap_or_else(|| lay_out(SHORTEST_NAME, false));
    // If even that is too tall, the newest cards matter most.
    let first = drawing.newest_row.saturating_sub(inside.height.saturating_sub(1));
    let top = inside.y + inside.height.saturating_sub(drawing.height) / 2;
    for (x, y, span) in drawing.pieces.into_iter().filter(|piece| piece.1 >= first) {
        let place = Rect::new(inside.x + x, top + y - first, span.width() as u16, 1);
        canvas.put(place.intersection(inside), span);
    }
}

struct Drawing {
    pieces: Vec<(u16, u16, Span<'static>)>,
    height: u16,
    newest_row: u16,
}

struct Pen<'a> {
    canvas: &'a Canvas<'a>,
    tree: &'a [Node],
    longest_name: u16,
    /// The rows that a card takes: three as a box, or one.
    card_height: u16,
    columns: u16,
    drawing: Drawing,
}

impl Drawing {
    fn of(canvas: &Canvas, tree: &[Node], longest_name: u16, boxes: bool, columns: u16) -> Self {
        let drawing = Self { pieces: Vec::new(), height: 0, newest_row: 0 };
        let mut pen = Pen {
            canvas,
            tree,
            longest_name,
            card_height: if boxes { 3 } else { 1 },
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
        self.drawing.height - 1 - self.card_height / 2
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
        let name = self.name(card, copies);
        let span = width(&name) + 2;
        if x + span + 4 > self.columns && x > margin + 2 {
            self.put(x, y, glyphs.ellipsis, Style::new());
            (x, y) = (margin + width(glyphs.ellipsis), self.new_row());
            self.put(margin, y, glyphs.ellipsis, Style::new());
        }
        // No fork can wait this far to the right, so the drawing counts as not fitting.
        if x + span + 4 > self.columns {
            self.drawing.height += 1;
        }
        self.card(card, &name, x, y);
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

    fn name(&self, card: Card, copies: usize) -> String {
        // An ellipsis would take the room of a letter that helps to tell cards apart.
        let name = clipped(self.canvas.text.card(card), self.longest_name).trim_end().to_owned();
        if copies == 1 { name } else { format!("{name} x{copies}") }
    }

    fn card(&mut self, card: Card, name: &str, x: u16, y: u16) {
        let (style, frame) = (ink(self.canvas, card), self.canvas.glyphs.frame);
        self.drawing.newest_row = y;
        if self.card_height == 1 {
            return self.put(x, y, format!(" {name} "), self.canvas.theme.fill(style));
        }
        let edge = frame.horizontal_top.repeat(width(name).into());
        self.put(x, y - 1, format!("{}{edge}{}", frame.top_left, frame.top_right), style);
        self.put(
            x,
            y,
            format!("{}{name}{}", frame.vertical_left, frame.vertical_right),
            style.bold(),
        );
        self.put(x, y + 1, format!("{}{edge}{}", frame.bottom_left, frame.bottom_right), style);
    }
}
