//! What a move is worth, written in its cell. An estimate never looks like a proof.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use crate::boards::{Value, Worth};
use crate::text::{Msg, percent, width};
use crate::ui::canvas::Canvas;
use crate::ui::layout::middle_row;

pub fn draw(canvas: &mut Canvas, area: Rect, worth: Worth) {
    let (lines, style) = words(canvas, area, worth);
    let y = if area.height == 2 { area.y + 1 } else { middle_row(area).y };
    let area = Rect { y, height: lines.len() as u16, ..area };
    canvas.lines(area, lines.into_iter().map(|line| Line::from(line.set_style(style)).centered()));
}

/// In words where there is room, and else in signs.
pub fn words(canvas: &Canvas, area: Rect, worth: Worth) -> (Vec<String>, Style) {
    let (text, theme) = (canvas.text, canvas.theme);
    match worth {
        Worth::Proved { value, plies } if area.height >= 3 => {
            let distance = plies.map(|plies| text.fill(Msg::InPlies, [("plies", plies.into())]));
            let distance = distance.filter(|words| width(words) <= area.width);
            let lines = [text.valued(Msg::Value, value)].into_iter().chain(distance);
            (lines.collect(), theme.value(value))
        }
        Worth::Proved { value, plies } => {
            let sign = match value {
                Value::Win => '+',
                Value::Draw => '=',
                Value::Loss => '-',
            };
            let distance = plies.filter(|&plies| area.width >= 3 && plies < 100);
            let distance = distance.map(|plies| plies.to_string()).unwrap_or_default();
            (vec![format!("{sign}{distance}")], theme.value(value))
        }
        Worth::Estimated(share) => {
            let percent = percent(share);
            let words = match area.width {
                ..3 => (percent / 10).to_string(),
                3 => format!("~{percent}"),
                _ => format!("~{percent}%"),
            };
            (vec![words], theme.hint)
        }
        Worth::Unknown => (Vec::new(), Style::new()),
    }
}
