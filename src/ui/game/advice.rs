//! What the coach has to say about the position.

use crate::app::{BoardScreen, Session};
use crate::boards::Worth;
use crate::boards::advisor::Analysis;
use crate::settings::Naming;
use crate::text::Msg;
use crate::ui::board::Lattice;
use crate::ui::canvas::Canvas;
use crate::ui::sentence::Sentence;

/// A cell of this height or more shows a proved value in words, and a lower one by a sign.
const CELL_HEIGHT_FOR_WORDS: u16 = 3;

/// The coach's sentences, with the most needed first.
pub fn sentences(
    canvas: &Canvas,
    screen: &BoardScreen,
    session: &Session,
    lattice: Lattice,
) -> Vec<Sentence> {
    let naming = session.settings.naming(screen.rules());
    if let Some(analysis) = screen.coach.tip() {
        about_tip(canvas, screen, analysis, naming, lattice)
    } else if let Some(analysis) = screen.coach.values() {
        about_values(canvas, screen, analysis, naming, lattice)
    } else if screen.coach.is_thinking() {
        vec![Sentence::plain(canvas.text.say(Msg::CoachIsThinking))]
    } else if let Some(danger) = screen.coach.danger() {
        vec![Sentence::new(canvas.text.danger(danger, naming), canvas.theme.bad)]
    } else {
        Vec::new()
    }
}

/// The reasons for the tip, and then how the game stands.
fn about_tip(
    canvas: &Canvas,
    screen: &BoardScreen,
    analysis: &Analysis,
    naming: Naming,
    lattice: Lattice,
) -> Vec<Sentence> {
    let mut reasons = canvas.text.reasons(&analysis.tip, naming);
    // Values in signs need their legend more than the tip needs its further reasons.
    let values_in_signs = if screen.rules().is_solved() { None } else { screen.coach.values() };
    if values_in_signs.is_some() {
        reasons.truncate(1);
    }
    if let Some(key) = canvas.text.key_to_play(screen.position(), analysis.tip.spot, naming) {
        reasons.insert(1, key);
    }
    let mut sentences: Vec<Sentence> = reasons.into_iter().map(Sentence::plain).collect();
    if let Some(values) = values_in_signs {
        sentences.extend(legends(canvas, screen, values, lattice));
    }
    let is_win_told = analysis.tip.tells_of_a_win();
    if let Some(outlook) = canvas.text.outlook(analysis.worth())
        && !is_win_told
    {
        let style = match analysis.worth().proved() {
            Some(value) => canvas.theme.value(value),
            None => canvas.theme.faint,
        };
        sentences.push(Sentence::new(outlook, style));
    }
    sentences
}

/// The value of the cell at the cursor, and the legends.
fn about_values(
    canvas: &Canvas,
    screen: &BoardScreen,
    analysis: &Analysis,
    naming: Naming,
    lattice: Lattice,
) -> Vec<Sentence> {
    let text = canvas.text;
    let cursor = screen.picker.cursor();
    let mut sentences = Vec::new();
    if !screen.rules().is_solved() && screen.position().after(cursor).is_ok() {
        let value = text.cell_value_in_words(&naming.of(cursor), analysis.worth_of(cursor));
        sentences.push(Sentence::bold(value));
    }
    sentences.extend(legends(canvas, screen, analysis, lattice));
    if sentences.is_empty() {
        sentences.push(Sentence::plain(text.say(Msg::NothingKnown)));
    }
    sentences
}

/// A legend for each kind of value that the board shows.
fn legends(
    canvas: &Canvas,
    screen: &BoardScreen,
    analysis: &Analysis,
    lattice: Lattice,
) -> Vec<Sentence> {
    let text = canvas.text;
    let cell = lattice.cell(screen.picker.cursor()).unwrap_or_default();
    let mut sentences = Vec::new();
    if analysis.moves.iter().any(|(_, worth)| matches!(worth, Worth::Estimated(_))) {
        let holds_one_sign = cell.width == 1 && lattice.style.scale() == 0;
        let legend = if holds_one_sign { Msg::TenthsLegend } else { Msg::EstimatesLegend };
        sentences.push(Sentence::plain(text.say(legend)));
    }
    if analysis.moves.iter().any(|(_, worth)| worth.proved().is_some()) {
        let holds_words = cell.height >= CELL_HEIGHT_FOR_WORDS;
        let legend = if holds_words { Msg::ValuesLegend } else { Msg::SignsLegend };
        sentences.push(Sentence::plain(text.say(legend)));
    }
    sentences
}
