//! The words under the board or beside it: the coach's advice, or else something to keep in mind.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Styled, Stylize};
use ratatui::text::Line;

use super::advice;
use crate::app::{BoardScreen, Session};
use crate::boards::{Spot, Worth};
use crate::text::{Msg, percent, width};
use crate::ui::board::Lattice;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{centred, take_last_rows};
use crate::ui::sentence::{Sentence, lines_that_fit};
use crate::ui::surfaces::{PANEL_EXTRA_COLUMNS, panel_height};

/// The widest that the words under the board spread.
const FOOTER_WIDTH: u16 = 78;

pub struct Commentary {
    /// The coach's sentences, with the most needed first.
    advice: Vec<Sentence>,
    /// What is shown when the coach has nothing to say.
    reminder: Option<Sentence>,
}

impl Commentary {
    /// `aimed_at` is the cell under the mouse pointer or the cursor.
    pub fn of(
        canvas: &Canvas,
        screen: &BoardScreen,
        session: &Session,
        lattice: Lattice,
        aimed_at: Spot,
    ) -> Self {
        Self {
            advice: advice::sentences(canvas, screen, session, lattice),
            reminder: reminder(canvas, screen, session, aimed_at),
        }
    }

    pub fn has_advice(&self) -> bool {
        !self.advice.is_empty()
    }

    /// Draws the words in the footer. A sentence that does not fit is left out whole.
    pub fn draw_under_board(self, canvas: &mut Canvas, footer: Rect, screen: &BoardScreen) {
        let mut area = centred(footer, Size::new(FOOTER_WIDTH, footer.height));
        if let Some((first, others)) = self.advice.split_first() {
            let lines = advice_that_fits(canvas, first, others, area);
            // The first sentence must be read whole, so it may take the status bar's row too.
            let is_status_needed = screen.picker.prompt().is_some() || screen.question().is_some();
            if !is_status_needed {
                area.height += 1;
            }
            canvas.paragraph(area, lines.into_iter().map(Line::centered));
        } else if let Some(reminder) = self.reminder {
            let lines = reminder.lines(area.width);
            if lines.len() <= area.height.into() {
                canvas.lines(area, lines.into_iter().map(Line::centered));
            }
        }
    }

    /// Draws the words on a panel, which it cuts from the bottom of `room`.
    pub fn draw_on_panel(mut self, canvas: &mut Canvas, room: &mut Rect, screen: &BoardScreen) {
        let columns = room.width - PANEL_EXTRA_COLUMNS;
        let mut bar = None;
        if let Some(analysis) = screen.coach.tip()
            && let Worth::Estimated(share) = analysis.worth()
            && self.has_advice()
        {
            // The bar replaces the outlook, which ends any tip that does not tell of a win.
            if !analysis.tip.tells_of_a_win() {
                self.advice.pop();
            }
            bar = Some(bar_of_chances(canvas, share, columns));
        }

        let mut lines = Vec::new();
        if self.has_advice() {
            let heading = Sentence::new(canvas.text.say(Msg::Coach), canvas.theme.hint.bold());
            lines.extend(heading.lines(columns));
            let rows = room.height.saturating_sub(panel_height(lines.len() + bar.iter().len()));
            lines.extend(lines_that_fit(&self.advice, Size::new(columns, rows)));
        } else if let Some(reminder) = self.reminder {
            lines.extend(reminder.lines(columns));
        }
        lines.extend(bar);
        if !lines.is_empty() {
            let inside = canvas.panel(take_last_rows(room, panel_height(lines.len())));
            canvas.paragraph(inside, lines);
        }
    }
}

/// News of the opening or of a friend's move, or else the greeting, or else what to aim for.
fn reminder(
    canvas: &Canvas,
    screen: &BoardScreen,
    session: &Session,
    aimed_at: Spot,
) -> Option<Sentence> {
    let text = canvas.text;
    let news = text.opening_news(screen).or_else(|| text.friends_last_move(screen, session));
    if let Some(news) = news {
        return Some(Sentence::new(news, canvas.theme.accent));
    }
    if screen.turn.is_over() {
        return None;
    }
    let words = match session.greeting {
        Some(greeting) => text.greeting(greeting),
        None => text.aim(screen.position(), aimed_at, session.settings.keys)?,
    };
    Some(Sentence::new(words, canvas.theme.faint))
}

/// The first sentence, headed by the coach's name if both fit a line, and the others that fit.
fn advice_that_fits(
    canvas: &Canvas,
    first: &Sentence,
    others: &[Sentence],
    area: Rect,
) -> Vec<Line<'static>> {
    let mut lines = first.lines(area.width);
    let heading = format!("{}  ", canvas.text.say(Msg::Coach)).set_style(canvas.theme.hint).bold();
    if let [only] = lines.as_mut_slice()
        && only.width() + heading.width() <= area.width.into()
    {
        only.spans.insert(0, heading);
    }
    for sentence in others {
        let more = sentence.lines(area.width);
        if lines.len() + more.len() <= area.height.into() {
            lines.extend(more);
        }
    }
    lines
}

/// A bar that is filled to the mover's `share` of the game, with the figure after it.
fn bar_of_chances(canvas: &Canvas, share: f32, columns: u16) -> Line<'static> {
    let theme = canvas.theme;
    let label = format!(" {}", canvas.text.counted(Msg::ChancesAbout, percent(share)));
    let length = usize::from(columns.saturating_sub(width(&label)));
    let filled = (share * length as f32).round() as usize;
    let [in_colour, without_colour] = canvas.glyphs.bar_parts;
    let [won, _, lost] = if theme.has_colour() { in_colour } else { without_colour };
    Line::from_iter([
        won.repeat(filled).set_style(theme.good),
        lost.repeat(length - filled).set_style(theme.lines),
        label.set_style(theme.faint),
    ])
}
