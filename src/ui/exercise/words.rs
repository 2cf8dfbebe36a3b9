//! The task of a lesson or a puzzle, and the remarks on the attempt at it.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use crate::app::Session;
use crate::app::overlay::Exercise;
use crate::app::overlay::exercise::Phase;
use crate::learn::{Difficulty, Origin};
use crate::text::{LearnMsg, Remark, width};
use crate::ui::canvas::Canvas;
use crate::ui::daily;
use crate::ui::layout::take_rows;
use crate::ui::sentence::{Sentence, lines_of, lines_that_fit, spaced_lines_of};
use crate::ui::surfaces::{PANEL_EXTRA_COLUMNS, PANEL_EXTRA_ROWS, panel_height};
use crate::ui::theme::Theme;

/// Draws the task on one panel, and the remarks or else a reminder on another below it. In a low
/// window the task gives way to the remarks.
pub fn draw_beside_board(
    canvas: &mut Canvas,
    mut area: Rect,
    exercise: &Exercise,
    session: &Session,
) {
    let columns = area.width - PANEL_EXTRA_COLUMNS;
    let task = task_lines(canvas, exercise, session, columns);
    let task_height = panel_height(task.len());
    let mut sentences = remarks(canvas, exercise, session);
    let has_remarks = !sentences.is_empty();
    if !has_remarks {
        sentences.extend(reminder(canvas, exercise, session));
    }

    let mut picture = Vec::new();
    if let Some(result) = exercise.daily_result(session) {
        // It says all that the first sentence does.
        sentences.remove(0);
        picture = daily::picture(canvas, result);
        picture.push(Line::default());
    }

    let fits_under_task = |lines: &[Line]| task_height + panel_height(lines.len()) <= area.height;
    let mut lines = [picture.clone(), spaced_lines_of(&sentences, columns)].concat();
    if !fits_under_task(&lines) {
        lines = [picture, lines_of(&sentences, columns)].concat();
    }
    if !has_remarks || fits_under_task(&lines) {
        let inside = canvas.panel(take_rows(&mut area, task_height));
        canvas.lines(inside, task);
    }
    if !lines.is_empty() && area.height > PANEL_EXTRA_ROWS {
        let inside = canvas.panel(take_rows(&mut area, panel_height(lines.len())));
        canvas.paragraph(inside, lines);
    }
}

/// Draws the remarks, or else the task, on rows that it cuts from the top of the footer.
pub fn draw_under_board(
    canvas: &mut Canvas,
    footer: &mut Rect,
    exercise: &Exercise,
    session: &Session,
) {
    let phase = &exercise.attempt.phase;
    let has_banner = matches!(phase, Phase::Solved | Phase::Failed(_));
    let mut room = *footer;
    if has_banner || exercise.picker.prompt().is_some() {
        room.height -= 1;
    }
    let mut sentences = remarks(canvas, exercise, session);
    if sentences.is_empty() {
        sentences.push(Sentence::plain(canvas.text.task(exercise)));
        sentences.push(own_side(canvas, exercise, session));
    }
    let mut lines = lines_that_fit(&sentences, room.as_size());
    canvas.cut_short(&mut lines, room);
    take_rows(footer, lines.len() as u16);
    canvas.lines(room, lines.into_iter().map(Line::centered));
}

/// The heading and the pips, and under them what is to be done and with which side.
fn task_lines(
    canvas: &Canvas,
    exercise: &Exercise,
    session: &Session,
    columns: u16,
) -> Vec<Line<'static>> {
    let heading = Sentence::new(canvas.text.exercise_heading(exercise), canvas.theme.accent.bold());
    let mut lines = heading.lines(columns);
    lines.push(Gauge::of(canvas, exercise).line(canvas, columns));
    lines.push(Line::default());
    lines.extend(Sentence::bold(canvas.text.task(exercise)).lines(columns));
    lines.extend(own_side(canvas, exercise, session).lines(columns));
    lines
}

fn own_side(canvas: &Canvas, exercise: &Exercise, session: &Session) -> Sentence {
    let words = canvas.text.own_side(&exercise.attempt, session);
    Sentence::new(words, canvas.theme.faint)
}

fn remarks(canvas: &Canvas, exercise: &Exercise, session: &Session) -> Vec<Sentence> {
    let remarks = canvas.text.remarks(exercise, session).into_iter();
    remarks.map(|(words, remark)| Sentence::new(words, style_of(canvas.theme, remark))).collect()
}

fn style_of(theme: &Theme, remark: Remark) -> Style {
    match remark {
        Remark::Plain => Style::new(),
        Remark::Right => theme.good.bold(),
        Remark::Wrong => theme.bad.bold(),
        Remark::Hint => theme.hint,
    }
}

/// What to keep in mind while solving. In the very first step of a course, that is the rules.
fn reminder(canvas: &Canvas, exercise: &Exercise, session: &Session) -> Option<Sentence> {
    let Exercise { attempt, picker, .. } = exercise;
    if !matches!(attempt.phase, Phase::Solving) {
        return None;
    }
    let words = match exercise.origin {
        Origin::Step(lesson, 0) if lesson.number() == 1 => {
            canvas.text.rules_in_words(picker.rules())?
        }
        _ => canvas.text.aim(attempt.game.position(), picker.cursor(), session.settings.keys)?,
    };
    Some(Sentence::new(words, canvas.theme.faint))
}

/// A row of pips for how far a lesson has come, or for how hard a puzzle is.
struct Gauge {
    reached: usize,
    total: usize,
    label: String,
}

impl Gauge {
    fn of(canvas: &Canvas, exercise: &Exercise) -> Self {
        if let Origin::Step(lesson, step) = exercise.origin {
            let reached = step + 1;
            let total = lesson.steps.len();
            let blanks = [("number", reached.into()), ("total", total.into())];
            return Self { reached, total, label: canvas.text.fill(LearnMsg::StepNumber, blanks) };
        }
        let difficulty = exercise.attempt.problem.difficulty;
        Self {
            reached: difficulty.get().into(),
            total: Difficulty::MOST.into(),
            label: canvas.text.difficulty(difficulty),
        }
    }

    /// The pips, with the label after them if it fits.
    fn line(&self, canvas: &Canvas, columns: u16) -> Line<'static> {
        let theme = canvas.theme;
        let [full, empty] = canvas.glyphs.pips;
        let mut line = Line::from_iter([
            full.repeat(self.reached).set_style(theme.accent),
            empty.repeat(self.total - self.reached).set_style(theme.faint),
        ]);
        let label = format!(" {}", self.label);
        if self.total + usize::from(width(&label)) <= columns.into() {
            line.push_span(label.set_style(theme.faint));
        }
        line
    }
}
