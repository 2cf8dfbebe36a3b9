//! What the coach has to say about the position.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use crate::app::{BoardScreen, Session};
use crate::boards::Worth;
use crate::text::{Msg, percent, width};
use crate::ui::board::Lattice;
use crate::ui::canvas::{Canvas, prose};
use crate::ui::layout::take_last_rows;

/// Sentences, the most needed first.
pub fn advice(
    canvas: &Canvas,
    lattice: Lattice,
    screen: &BoardScreen,
    session: &Session,
) -> Vec<(String, Style)> {
    let (text, theme, naming) =
        (canvas.text, canvas.theme, session.settings.naming(screen.rules()));
    let mut sentences = Vec::new();
    if let Some(analysis) = screen.coach.tip() {
        sentences.extend(
            text.reasons(&analysis.tip, naming).into_iter().map(|words| (words, Style::new())),
        );
        let style = analysis.worth().proved().map_or(theme.faint, |value| theme.value(value));
        sentences.extend(text.outlook(analysis.worth()).map(|words| (words, style)));
    } else if let Some(analysis) = screen.coach.values() {
        if !screen.rules().is_solved() && screen.position().after(screen.picker.cursor()).is_ok() {
            let value = text.cell_value(
                &naming.of(screen.picker.cursor()),
                analysis.worth_of(screen.picker.cursor()),
            );
            sentences.push((value, Style::new().bold()));
        }
        let cell = lattice.cell(screen.picker.cursor()).unwrap_or_default();
        let of_proofs = if cell.height >= 3 { Msg::ValuesLegend } else { Msg::SignsLegend };
        let is_one_sign = cell.width == 1 && lattice.style.scale() == 0;
        let of_estimates = if is_one_sign { Msg::TenthsLegend } else { Msg::EstimatesLegend };
        for (legend, is_proof) in [(of_estimates, false), (of_proofs, true)] {
            let known = || analysis.moves.iter().filter(|(_, worth)| worth.expectation().is_some());
            let is_shown = known().any(|(_, worth)| worth.proved().is_some() == is_proof);
            sentences.extend(is_shown.then(|| (text.say(legend), Style::new())));
        }
        sentences.extend(sentences.is_empty().then(|| (text.say(Msg::NothingKnown), Style::new())));
    } else if screen.coach.is_thinking() {
        sentences.push((text.say(Msg::CoachIsThinking), Style::new()));
    } else if let Some(danger) = screen.coach.danger() {
        sentences.push((text.danger(danger, naming), theme.bad));
    }
    sentences
}

/// Draws the advice, or else what to keep in mind, on a panel cut from the bottom of `room`.
pub fn draw_panel(
    canvas: &mut Canvas,
    room: &mut Rect,
    screen: &BoardScreen,
    mut advice: Vec<(String, Style)>,
    aim: Option<(String, Style)>,
) {
    let columns = room.width - 4;
    // A bar says what the tip's last sentence does, at a glance.
    let bar = match screen.coach.tip().map(|analysis| analysis.worth()) {
        Some(Worth::Estimated(share)) => advice.pop().map(|_| chances(canvas, share, columns)),
        _ => None,
    };
    let heading = (canvas.text.say(Msg::Coach), canvas.theme.hint.bold());
    let sentences =
        if advice.is_empty() { Vec::from_iter(aim) } else { [vec![heading], advice].concat() };
    let mut lines = prose(&sentences, columns);
    lines.extend(bar);
    if !lines.is_empty() {
        let inside = canvas.panel(take_last_rows(room, lines.len() as u16 + 2));
        canvas.paragraph(inside, lines);
    }
}

fn chances(canvas: &Canvas, share: f32, columns: u16) -> Line<'static> {
    let (theme, percent) = (canvas.theme, percent(share));
    let label = format!(" {}", canvas.text.counted(Msg::ChancesAbout, percent));
    let length = usize::from(columns.saturating_sub(width(&label)));
    let won = (share * length as f32).round() as usize;
    let [own, _, other] = canvas.glyphs.bar_parts[usize::from(!theme.has_colour())];
    let bar =
        [own.repeat(won).set_style(theme.good), other.repeat(length - won).set_style(theme.lines)];
    Line::from_iter(bar.into_iter().chain([label.set_style(theme.faint)]))
}
