//! Ultimate: small boards that are lit where one may play, and that close.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::lattice::Lattice;
use super::picture::{BoardPicture, Ink, draw_mark};
use super::{ruling, values};
use crate::boards::ultimate::join;
use crate::boards::{Outcome, Player, Position, Spot, Worth};
use crate::ui::canvas::Canvas;
use crate::ui::layout::middle_row;

pub fn draw(canvas: &mut Canvas, lattice: Lattice, picture: &BoardPicture) {
    let Position::Ultimate(position) = picture.position else { return };
    let theme = canvas.theme;
    let outline = |board| lattice.outline(join(board, 0)).unwrap_or_default();
    let inside = |board| outline(board).inner(Margin::new(1, 1));
    // Where no surface sets the small boards apart, the large lines must stand out from the small.
    ruling::boxes(canvas, lattice, if theme.is_flat() { Style::new() } else { theme.lines });

    let winning = (0..9).filter(|&board| position.is_in_winning_line(board));
    let swept = picture.sweep(canvas, winning.map(inside));
    let open = if picture.cursor.is_some() { picture.position.open_boards() } else { Vec::new() };
    let sent_to = sent_to(picture);
    for board in 0..9 {
        let area = inside(board);
        canvas.paint(area, picture.tile(theme));
        match (position.outcome_of(board), picture.position.to_move()) {
            (Some(Outcome::Won(owner)), _) => {
                let colour = picture.colour(theme, owner);
                canvas.paint(area, theme.tint(colour, 0.2));
                let is_winning = position.is_in_winning_line(board);
                let lit =
                    if is_winning { picture.light(canvas, area, swept, owner) } else { Rect::ZERO };
                let closer = picture
                    .last_move
                    .filter(|&spot| lattice.rules.small_board(spot) == Some(board));
                let progress = closer.map_or(1.0, |spot| picture.progress(canvas, spot));
                let style =
                    if is_winning || swept.is_empty() { colour } else { theme.faded(colour, 0.5) };
                draw_mark(
                    canvas,
                    area,
                    picture.letter(owner),
                    Ink { progress, lit, ..style.into() },
                );
                continue;
            }
            // Many open boards have their frames alone, or little would be left unlit.
            (_, Some(_)) if open.contains(&board) && open.len() <= 3 => {
                canvas.paint(area, theme.tint(theme.accent, 0.17))
            }
            _ => {}
        }
        ruling::hash(canvas, area);
        for spot in (0..9).map(|cell| join(board, cell)) {
            let is_dimmed = position.outcome_of(board).is_some() || !swept.is_empty();
            draw_cell(canvas, lattice, picture, spot, is_dimmed);
        }
    }
    // The board that the opponent would get is outlined in the opponent's colour.
    let next = sent_to.zip(picture.position.to_move().map(Player::opponent));
    if let Some((board, opponent)) = next {
        let (frame, ink) = (outline(board), picture.colour(theme, opponent).not_dim());
        let sides = [
            frame.rows().next(),
            frame.rows().next_back(),
            frame.columns().next(),
            frame.columns().next_back(),
        ];
        sides.into_iter().flatten().for_each(|side| canvas.paint(side, ink));
    }
    for &board in &open {
        canvas.focus_frame(outline(board));
    }
    let label = |canvas: &mut Canvas, board: usize, sign: &str, style: Style| {
        let tab = Rect { x: outline(board).x + 1, width: 3, height: 1, ..outline(board) };
        canvas.put(tab, format!("{sign}{} ", picture.naming.keys.digit(board)).set_style(style));
    };
    if picture.shows_labels && picture.is_playable && picture.board_for_digits.is_none() {
        open.iter().for_each(|&board| label(canvas, board, " ", theme.fill(theme.accent).bold()));
    }
    if let Some(board) = sent_to.filter(|_| open.len() == 1 && !theme.has_colour()) {
        label(canvas, board, canvas.glyphs.pointer, Style::new());
    }
    if let Some((spot, area)) = picture.cursor.and_then(|spot| Some((spot, lattice.cell(spot)?))) {
        draw_cursor(canvas, picture, spot, area);
    }
}

/// The one board that the move being aimed at would send the opponent to.
fn sent_to(picture: &BoardPicture) -> Option<usize> {
    let aim = picture.pointer.or(picture.cursor).filter(|_| picture.is_playable)?;
    match picture.position.after(aim).ok()?.open_boards()[..] {
        [only] => Some(only),
        _ => None,
    }
}

fn draw_cell(
    canvas: &mut Canvas,
    lattice: Lattice,
    picture: &BoardPicture,
    spot: Spot,
    is_dimmed: bool,
) {
    let (theme, glyphs, Some(area)) = (canvas.theme, canvas.glyphs, lattice.cell(spot)) else {
        return;
    };
    let mark = picture.position.mark(spot);
    if let Some(colour) = mark.map(|player| picture.colour(theme, player)) {
        let is_last = picture.last_move == Some(spot);
        canvas.paint(
            area,
            theme.tint(
                colour,
                if is_dimmed {
                    0.05
                } else if is_last {
                    0.4
                } else {
                    0.2
                },
            ),
        );
        let sign = Line::from(glyphs.last_move.set_style(colour)).right_aligned();
        canvas.lines(area, is_last.then_some(sign));
    }
    canvas.paint(area, picture.tint(theme, spot));
    picture.draw_cell(canvas, spot, area, is_dimmed, Rect::ZERO);
    values::draw(canvas, area, picture.worth(spot));
    if mark.is_some() || picture.worth(spot) != Worth::Unknown {
        return;
    }
    let is_keyed = picture.shows_labels
        && picture.is_playable
        && picture.board_for_digits == lattice.rules.small_board(spot);
    let sign = match () {
        _ if picture.is_tip(spot) => glyphs.star.set_style(theme.hint.bold()),
        _ if is_keyed => picture.naming.of(spot).split_off(1).into(),
        _ if lattice.style.scale() == 3 => glyphs.dot.set_style(theme.lines),
        _ => return,
    };
    match picture.ghost(spot) {
        Some(player) if area.height == 1 && !picture.is_tip(spot) => {
            canvas.put(area, format!("[{}]", picture.letter(player)))
        }
        Some(_) => canvas.put(area, sign),
        None => canvas.put(middle_row(area), Line::from(sign).centered()),
    }
}

/// It only recolours, so that whatever the cell says can still be read.
fn draw_cursor(canvas: &mut Canvas, picture: &BoardPicture, spot: Spot, area: Rect) {
    let is_closed =
        picture.naming.rules.small_board(spot).and_then(|board| picture.position.outcome_of(board));
    if area.height > 1 {
        return canvas.focus_frame(area.outer(Margin::new(1, 1)));
    }
    if matches!(is_closed, Some(Outcome::Won(_))) {
        canvas.erase(area, Style::new());
    }
    let ink = if picture.is_refused(spot) { canvas.theme.bad } else { canvas.theme.accent };
    canvas.paint(area, canvas.theme.fill(ink).not_dim());
}
