//! The list of a game's moves, with one round in each row.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::layout::take_rows;
use super::list::List;
use crate::app::Command;
use crate::boards::advisor::{Mistake, Verdict};
use crate::boards::{Player, Spot};
use crate::record::{Sides, Who};
use crate::settings::Naming;
use crate::text::Msg;

const NUMBER_WIDTH: u16 = 4;
const MOVE_WIDTH: u16 = 12;
const MOVES_IN_ROUND: usize = 2;
/// The list needs a row for its headings, and one for moves.
const LEAST_HEIGHT: u16 = 2;

pub struct MoveList<'a> {
    pub moves: &'a [Spot],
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
        if self.moves.is_empty() || area.height < LEAST_HEIGHT {
            return;
        }
        let widths = [NUMBER_WIDTH, MOVE_WIDTH, MOVE_WIDTH];
        let columns = Layout::horizontal(widths.map(Constraint::Max));
        let [_, first, second] = columns.areas(take_rows(&mut area, 1));
        self.draw_heading(canvas, first, Player::X);
        self.draw_heading(canvas, second, Player::O);

        let rounds = self.moves.len().div_ceil(MOVES_IN_ROUND);
        let current_round = self.current_ply().unwrap_or(0) / MOVES_IN_ROUND;
        List::new("moves", rounds, current_round).draw(canvas, area, |canvas, row, round| {
            self.draw_round(canvas, columns.areas(row), round);
        });
    }

    /// The last move that is on the board, counted from 0.
    fn current_ply(&self) -> Option<usize> {
        let moves_on_board = self.place.map_or(self.moves.len(), |place| place.moves_on_board);
        moves_on_board.checked_sub(1)
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: Rect, player: Player) {
        let rules = self.naming.rules;
        let who = self.sides.who_on(rules, player);
        let named = if rules.has_stones() { Who::Stones(player) } else { who };
        let name = canvas.text.fill(Msg::MovesHeading, [("who", canvas.text.who(named))]);
        canvas.put(area, format!(" {name}").set_style(canvas.theme.side(who)));
    }

    fn draw_round(&self, canvas: &mut Canvas, [number, first, second]: [Rect; 3], round: usize) {
        canvas.put(number, format!("{:3}", round + 1).set_style(canvas.theme.faint));
        let ply = round * MOVES_IN_ROUND;
        self.draw_move(canvas, first, ply);
        self.draw_move(canvas, second, ply + 1);
    }

    /// Draws a move, if the game has come so far.
    fn draw_move(&self, canvas: &mut Canvas, area: Rect, ply: usize) {
        let Some(&spot) = self.moves.get(ply) else { return };
        let is_current = self.current_ply() == Some(ply);
        let is_selected = is_current && self.place.is_some();
        let style = if is_selected {
            canvas.theme.selection()
        } else if is_current {
            Style::new().bold()
        } else {
            Style::new()
        };
        let label = format!(" {} ", self.naming.of(spot));
        let doubt_style = if is_selected { Style::new() } else { canvas.theme.bad };
        let doubt = self.sign_of_doubt(ply).set_style(doubt_style).bold();
        canvas.put(area, Line::from_iter([label.into(), doubt]).style(style));
        if let Some(place) = self.place {
            canvas.clickable(area, (place.click)(ply));
        }
    }

    /// The sign after a move that the coach finds fault with. It is empty after any other.
    fn sign_of_doubt(&self, ply: usize) -> &'static str {
        match self.place.and_then(|place| place.verdicts.get(ply)) {
            Some(Verdict { mistake: Some(Mistake::Doubtful), slip: None, .. }) => "~",
            Some(verdict) if verdict.is_fault() => "?",
            _ => "",
        }
    }
}
