//! The list of a game's moves.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::layout::take_rows;
use super::list::List;
use crate::app::Command;
use crate::boards::Player;
use crate::boards::advisor::{Mistake, Verdict};
use crate::record::{Record, Who};
use crate::settings::Naming;
use crate::text::Msg;

/// Where somebody is in a game that they are looking through.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    /// How many moves are on the board.
    pub moves: usize,
    pub verdicts: &'a [Verdict],
    /// What a click does on the move that came after so many others.
    pub click: fn(usize) -> Command,
}

/// A round to a row, up to the last move. With a place it follows that, and can be clicked.
pub fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    record: &Record,
    naming: Naming,
    review: Option<Place>,
) {
    let (theme, moves) = (canvas.theme, record.game.moves());
    if moves.is_empty() || area.height < 2 {
        return;
    }
    let columns = Layout::horizontal([4, 12, 12].map(Constraint::Max));
    let [_, headings @ ..] = columns.areas::<3>(take_rows(&mut area, 1));
    for (player, place) in Player::BOTH.into_iter().zip(headings) {
        let who = record.sides.who_on(naming.rules, player);
        let name = canvas.text.fill(
            Msg::MovesHeading,
            [(
                "who",
                canvas.text.who(if naming.rules.has_stones() { Who::Stones(player) } else { who }),
            )],
        );
        canvas.put(place, format!(" {name}").set_style(theme.side(who)));
    }
    let current = review.map_or(moves.len(), |review| review.moves).checked_sub(1);
    let list = List::new("moves", moves.len().div_ceil(2), current.unwrap_or(0) / 2);
    list.draw(canvas, area, |canvas, row, round| {
        let [number, places @ ..] = columns.areas::<3>(row);
        canvas.put(number, format!("{:3}", round + 1).set_style(theme.faint));
        for ((ply, &spot), place) in moves.iter().enumerate().skip(2 * round).zip(places) {
            let doubt = match review.and_then(|review| review.verdicts.get(ply)) {
                Some(Verdict { mistake: Some(Mistake::Doubtful), slip: None, .. }) => "~",
                Some(verdict) if verdict.is_fault() => "?",
                _ => "",
            };
            let (style, doubt_style) = match (Some(ply) == current, review) {
                (true, Some(_)) => (theme.selection(), Style::new()),
                (true, None) => (Style::new().bold(), theme.bad),
                (false, _) => (Style::new(), theme.bad),
            };
            let words =
                [format!(" {} ", naming.of(spot)).into(), doubt.set_style(doubt_style).bold()];
            canvas.put(place, Line::from_iter(words).style(style));
            if let Some(review) = review {
                canvas.clickable(place, (review.click)(ply));
            }
        }
    });
}
