//! What the coach has to say about the position.

use ratatui::style::Style;

use crate::app::{BoardScreen, Session};
use crate::text::Msg;
use crate::ui::board::Lattice;
use crate::ui::canvas::Canvas;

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
        sentences.push((text.reason(&analysis.tip, naming), Style::new()));
        let style = analysis.worth().proved().map_or(theme.faint, |value| theme.value(value));
        sentences.extend(text.outlook(analysis.worth()).map(|words| (words, style)));
    } else if let Some(analysis) = screen.coach.values() {
        if !screen.rules().is_solved() && screen.position().after(screen.cursor).is_ok() {
            let value =
                text.cell_value(&naming.of(screen.cursor), analysis.worth_of(screen.cursor));
            sentences.push((value, Style::new().bold()));
        }
        let cell = lattice.cell(screen.cursor).unwrap_or_default();
        let of_proofs = if cell.height >= 3 { Msg::ValuesLegend } else { Msg::SignsLegend };
        let is_one_sign = cell.width == 1 && lattice.style.scale() == 0;
        let of_estimates = if is_one_sign { Msg::TenthsLegend } else { Msg::EstimatesLegend };
        for (legend, is_proof) in [(of_estimates, false), (of_proofs, true)] {
            let known = || analysis.moves.iter().filter(|(_, worth)| worth.expectation().is_some());
            let is_shown = known().any(|(_, worth)| worth.proved().is_some() == is_proof);
            sentences.extend(is_shown.then(|| (text.say(legend), Style::new())));
        }
    } else if screen.coach.is_thinking() {
        sentences.push((text.say(Msg::CoachIsThinking), Style::new()));
    }
    sentences
}
