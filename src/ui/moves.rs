//! The list of a game's moves, with one round in each row. Every move has its own number.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::layout::take_rows;
use super::list::List;
use crate::app::Command;
use crate::boards::advisor::{Grade, Verdict};
use crate::boards::{Game, Player};
use crate::record::{Sides, Who};
use crate::settings::Naming;
use crate::text::Msg;

/// The columns of a move's number, with the space after it.
const NUMBER_WIDTH: usize = 4;
const MOVE_WIDTH: u16 = 14;
const MOVES_IN_ROUND: usize = 2;
/// The list needs a row for its headings, and one for moves.
const LEAST_HEIGHT: u16 = 2;

pub struct MoveList<'a> {
    pub game: &'a Game,
    pub sides: Sides,
    pub naming: Naming,
    /// With a place, the list follows that and can be clicked. Without, it follows the last move.
    pub place: Option<Place<'a>>,
}

/// Where somebody is in a game that they are looking through.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub moves_on_board: usize,
    pub verdicts: &'a [Verdict],
    /// What a click does on the move that came after so many others.
    pub click: fn(usize) -> Command,
}

impl MoveList<'_> {
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        if self.game.moves().is_empty() || area.height < LEAST_HEIGHT {
            return;
        }
        let columns = Layout::horizontal([Constraint::Max(MOVE_WIDTH); MOVES_IN_ROUND]);
        let [first, second] = columns.areas(take_rows(&mut area, 1));
        self.draw_heading(canvas, first, self.game.mover_at(0));
        self.draw_heading(canvas, second, self.game.mover_at(1));

        let rounds = self.game.moves().len().div_ceil(MOVES_IN_ROUND);
        let current_round = self.current_ply().unwrap_or(0) / MOVES_IN_ROUND;
        List::new("moves", rounds, current_round).draw(canvas, area, |canvas, row, round| {
            let [first, second] = columns.areas(row);
            self.draw_move(canvas, first, round * MOVES_IN_ROUND);
            self.draw_move(canvas, second, round * MOVES_IN_ROUND + 1);
        });
    }

    /// The last move that is on the board, counted from 0.
    fn current_ply(&self) -> Option<usize> {
        let moves_on_board =
            self.place.map_or(self.game.moves().len(), |place| place.moves_on_board);
        moves_on_board.checked_sub(1)
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: Rect, player: Player) {
        let rules = self.naming.rules;
        let who = self.sides.who_on(rules, player);
        let named = if rules.has_stones() { Who::Stones(player) } else { who };
        let name = canvas.text.fill(Msg::MovesHeading, [("who", canvas.text.who(named))]);
        canvas.put(area, format!("{:NUMBER_WIDTH$}{name}", "").set_style(canvas.theme.side(who)));
    }

    /// Draws a move, if the game has come so far.
    fn draw_move(&self, canvas: &mut Canvas, area: Rect, ply: usize) {
        let Some(&spot) = self.game.moves().get(ply) else { return };
        let is_current = self.current_ply() == Some(ply);
        let is_selected = is_current && self.place.is_some();
        let style = if is_selected {
            canvas.theme.selection()
        } else if is_current {
            Style::new().bold()
        } else {
            Style::new()
        };
        let ink = |ink| if is_selected { Style::new() } else { ink };
        let number = format!("{:>NUMBER_WIDTH$}", format!("{} ", ply + 1));
        let mut line = Line::from(number.set_style(ink(canvas.theme.faint)));
        line.push_span(self.naming.of(spot));
        if let Some(verdict) = self.place.and_then(|place| place.verdicts.get(ply))
            && let Some(sign) = sign_of(canvas, verdict)
        {
            line.push_span(format!(" {}", sign.content).set_style(ink(sign.style)));
        }
        canvas.put(area, line.style(style));
        if let Some(place) = self.place {
            canvas.clickable(area, (place.click)(ply));
        }
    }
}

/// The sign of a move that stands out, as players write it.
pub fn sign_of(canvas: &Canvas, verdict: &Verdict) -> Option<Span<'static>> {
    let theme = canvas.theme;
    let sign = match verdict.grade {
        Some(Grade::Inaccuracy) => "?!".set_style(theme.accent),
        Some(Grade::Mistake) => "?".set_style(theme.bad),
        Some(Grade::Blunder) => "??".set_style(theme.bad),
        Some(Grade::MissedWin) => canvas.glyphs.dead_end.set_style(theme.bad),
        None if verdict.is_only_move => "!".set_style(theme.good),
        None => return None,
    };
    Some(sign.bold())
}
