//! The chain as a tree. It runs to the right, and a fork's second branch starts a row below.

use ratatui::layout::Position;
use ratatui::style::Styled;
use ratatui::text::Span;

use super::drawing::{Drawing, SHORT_NAME, label};
use crate::crown::{Card, Node, Slot, View};
use crate::text::{padded, width};
use crate::ui::canvas::Canvas;
use crate::ui::crown::{face, ink};

const WHOLE_NAME: u16 = u16::MAX;
/// The columns of a fork's junction and the line after it.
const FORK_WIDTH: u16 = 2;
/// The columns that are kept free after a card, for its links.
const ROOM_FOR_LINKS: u16 = 4;
/// A card that starts this near the margin would gain nothing from a new row.
const NEAR_THE_MARGIN: u16 = 2;
/// The rows that are added for a card that sticks out, so that the drawing counts as not fitting.
const PENALTY_ROWS: u16 = 2;
const GIFT_TINT: f32 = 0.12;

/// How much is shown of each card.
#[derive(Clone, Copy)]
pub struct Detail {
    longest_name: u16,
    has_gifts: bool,
}

impl Detail {
    pub const MOST_FIRST: [Self; 4] = [
        Self { longest_name: WHOLE_NAME, has_gifts: true },
        Self { longest_name: SHORT_NAME, has_gifts: true },
        Self { longest_name: WHOLE_NAME, has_gifts: false },
        Self { longest_name: SHORT_NAME, has_gifts: false },
    ];

    /// The rows that a card takes: its name, its gift and a gap, or its name alone.
    fn card_height(self) -> u16 {
        if self.has_gifts { 3 } else { 1 }
    }
}

pub fn lay_out(canvas: &Canvas, view: View, detail: Detail, columns: u16) -> Drawing {
    const ROOT: usize = 0;
    let nodes = &view.chain().tree();
    let mut pen = Pen {
        canvas,
        nodes,
        enriched_at: enriched_at(view),
        detail,
        columns,
        drawing: Drawing::default(),
    };
    let start = Position::new(0, pen.new_row());
    pen.branch(ROOT, start, 0);
    pen.drawing
}

/// Which card of the chain has made the villages give two coins, if any has.
fn enriched_at(view: View) -> Option<usize> {
    let place_of = |card| view.chain().played().iter().position(|&played| played == card);
    if view.has_rich_villages() {
        place_of(Card::SlashAndBurnFarming).or(place_of(Card::Shinobi))
    } else {
        None
    }
}

struct Pen<'a> {
    canvas: &'a Canvas<'a>,
    /// They are in the order of play.
    nodes: &'a [Node],
    /// The villages after this node give two coins.
    enriched_at: Option<usize>,
    detail: Detail,
    columns: u16,
    drawing: Drawing,
}

/// Copies of one card that hang one from another, and are drawn as one.
struct Run {
    copies: usize,
    /// The nodes that hang from the last copy.
    children: Vec<usize>,
}

impl Pen<'_> {
    /// Draws a node and all that hangs from it. A row that is full goes on below, from `margin`,
    /// which keeps it clear of the forks that are waiting on its left.
    fn branch(&mut self, node: usize, at: Position, margin: u16) {
        let glyphs = self.canvas.glyphs;
        let theme = self.canvas.theme;
        let Slot::Card(card) = self.nodes[node].slot else {
            self.drawing.add(at, glyphs.open_link.set_style(theme.accent.bold()));
            return;
        };
        let run = self.run_from(node);
        let is_rich = card == Card::FarmingVillage
            && self.enriched_at.is_some_and(|enricher| enricher < node);
        // A rich village gives as many coins as two plain ones.
        let plain_copies = if is_rich { 2 * run.copies } else { run.copies };
        let gift = self.gift(card, plain_copies);
        let after = self.card(card, run.copies, &gift, at, margin);
        match run.children[..] {
            [] => self.drawing.add(after, glyphs.dead_end.set_style(theme.bad)),
            [only] => {
                self.drawing.add(after, glyphs.grid.horizontal.into());
                self.branch(only, Position::new(after.x + 1, after.y), margin);
            }
            [upper, lower, ..] => self.fork(upper, lower, after, margin),
        }
    }

    fn fork(&mut self, upper: usize, lower: usize, at: Position, margin: u16) {
        let line = self.canvas.glyphs.grid;
        let branches_x = at.x + FORK_WIDTH;
        self.drawing.add(at, [line.horizontal_down, line.horizontal].concat().into());
        self.branch(upper, Position::new(branches_x, at.y), branches_x);

        let lower_y = self.new_row();
        for y in at.y + 1..lower_y {
            self.drawing.add(Position::new(at.x, y), line.vertical.into());
        }
        let corner = [line.bottom_left, line.horizontal].concat();
        self.drawing.add(Position::new(at.x, lower_y), corner.into());
        self.branch(lower, Position::new(branches_x, lower_y), margin);
    }

    /// Draws a card at `at`, or on a new row if this one is full. Returns the place just after it.
    fn card(
        &mut self,
        card: Card,
        copies: usize,
        gift: &Span,
        mut at: Position,
        margin: u16,
    ) -> Position {
        let theme = self.canvas.theme;
        let ink = ink::of_card(theme, card);
        let name = label(self.canvas, card, copies, self.detail.longest_name);
        // There is a space on each side of the words.
        let card_width = width(&name).max(gift.width() as u16) + 2;
        if self.sticks_out(at, card_width) && at.x > margin + NEAR_THE_MARGIN {
            at = self.continue_below(at, margin);
        }
        // A card that still sticks out counts as height, so that a less detailed drawing is tried.
        if self.sticks_out(at, card_width) {
            self.drawing.height += PENALTY_ROWS;
        }
        self.drawing.newest_card = at;
        self.drawing.add(at, centred(&name, card_width).set_style(theme.fill(ink).bold()));
        if self.detail.has_gifts {
            let style = gift.style.patch(theme.tint(ink, GIFT_TINT));
            let below = Position::new(at.x, at.y + 1);
            self.drawing.add(below, centred(&gift.content, card_width).set_style(style));
        }
        Position::new(at.x + card_width, at.y)
    }

    fn sticks_out(&self, at: Position, card_width: u16) -> bool {
        at.x + card_width + ROOM_FOR_LINKS > self.columns
    }

    /// Ends a row with an ellipsis, starts the next with one, and returns where that row goes on.
    fn continue_below(&mut self, at: Position, margin: u16) -> Position {
        let ellipsis = self.canvas.glyphs.ellipsis;
        self.drawing.add(at, ellipsis.into());
        let y = self.new_row();
        self.drawing.add(Position::new(margin, y), ellipsis.into());
        Position::new(margin + width(ellipsis), y)
    }

    /// Opens a row of cards, and returns the line that its links run along.
    fn new_row(&mut self) -> u16 {
        let top = self.drawing.height;
        self.drawing.height += self.detail.card_height();
        top
    }

    /// The first thing that the copies of a card give. It is empty if gifts are not shown.
    fn gift(&self, card: Card, copies: usize) -> Span<'static> {
        if !self.detail.has_gifts {
            return Span::default();
        }
        face::gifts(self.canvas, card, copies as u32).into_iter().next().unwrap_or_default()
    }

    fn run_from(&self, first: usize) -> Run {
        let mut run = Run { copies: 1, children: self.children(first) };
        while let [only] = run.children[..]
            && self.nodes[only].slot == self.nodes[first].slot
        {
            run.copies += 1;
            run.children = self.children(only);
        }
        run
    }

    fn children(&self, parent: usize) -> Vec<usize> {
        let later_nodes = parent..self.nodes.len();
        later_nodes.filter(|&node| self.nodes[node].parent == Some(parent)).collect()
    }
}

/// The words with spaces on both sides, up to a width.
fn centred(words: &str, columns: u16) -> String {
    let indent = " ".repeat(usize::from(columns - width(words)) / 2);
    padded(&(indent + words), columns)
}
