//! What a move is worth, written in its cell. An estimate never looks like a proof.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use crate::boards::{Value, Worth};
use crate::text::{Msg, percent, width};
use crate::ui::canvas::Canvas;
use crate::ui::layout::middle_row;
use crate::ui::theme::Theme;

/// A cell of this height or more tells a proved value in words.
const ROWS_FOR_WORDS: u16 = 3;

pub fn draw(canvas: &mut Canvas, area: Rect, worth: Worth) {
    let lines = lines(canvas, area, worth);
    let style = style(canvas.theme, worth);
    // In a cell of two rows, the upper one has the label.
    let y = if area.height == 2 { area.y + 1 } else { middle_row(area).y };
    let area = Rect { y, height: lines.len() as u16, ..area };
    canvas.lines(area, lines.into_iter().map(|line| Line::from(line.set_style(style)).centered()));
}

pub fn style(theme: &Theme, worth: Worth) -> Style {
    match worth {
        Worth::Proved { value, .. } => theme.value(value),
        Worth::Estimated(_) => theme.hint,
        Worth::Unknown => Style::new(),
    }
}

/// The worth in words where there is room, and else in signs.
fn lines(canvas: &Canvas, area: Rect, worth: Worth) -> Vec<String> {
    if let Worth::Proved { value, plies } = worth
        && area.height >= ROWS_FOR_WORDS
    {
        let mut lines = vec![canvas.text.valued(Msg::CellResult, value)];
        if let Some(plies) = plies
            && value != Value::Draw
        {
            let distance = canvas.text.fill(Msg::InPlies, [("plies", plies.into())]);
            if width(&distance) <= area.width {
                lines.push(distance);
            }
        }
        return lines;
    }
    in_signs(worth, area.width).into_iter().collect()
}

/// A worth that is known, as briefly as `columns` demands: `+3` is a win in three plies, and `~60`
/// an estimate of 60%.
pub fn in_signs(worth: Worth, columns: u16) -> Option<String> {
    match worth {
        Worth::Proved { value, plies } => {
            let sign = match value {
                Value::Win => '+',
                Value::Draw => '=',
                Value::Loss => '-',
            };
            match plies {
                Some(plies @ ..100) if columns >= 3 && value != Value::Draw => {
                    Some(format!("{sign}{plies}"))
                }
                _ => Some(sign.to_string()),
            }
        }
        Worth::Estimated(share) => {
            let percent = percent(share);
            Some(match columns {
                ..3 => (percent / 10).to_string(),
                3 => format!("~{percent}"),
                _ => format!("~{percent}%"),
            })
        }
        Worth::Unknown => None,
    }
}
