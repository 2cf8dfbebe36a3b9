//! A lesson or a puzzle: the board, with the task and what came of it on a panel.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::banner::Banner;
use super::board::{self, BoardPicture};
use super::canvas::{Canvas, prose, wrapped};
use super::layout::{take_last_rows, take_rows};
use super::stage::{Beside, Stage, least_size};
use super::view::{Scene, Title, View};
use super::{help, motion, picking};
use crate::app::overlay::Exercise;
use crate::app::overlay::ExerciseCommand;
use crate::app::overlay::exercise::{Hint, Phase};
use crate::app::{Command, Message, PickerCommand, Screen, Session};
use crate::learn::{Difficulty, Origin};
use crate::record::{Record, Who};
use crate::text::{LearnMsg, Msg, Remark, width};

impl View for Exercise {
    fn draw(&self, canvas: &mut Canvas, body: Rect, Scene { session, has_message, .. }: Scene) {
        let stage = draw_board(canvas, body, self, session, has_message);
        let remarks = canvas.text.remarks(self, session).into_iter();
        let remarks: Vec<_> = remarks.map(|(words, remark)| (words, ink(canvas, remark))).collect();
        let mut footer = stage.footer_with_status_row();
        if let Beside::Panel(panel) = stage.beside {
            draw_panels(canvas, panel, self, session, &remarks);
        } else {
            draw_strip(canvas, &mut footer, self, session, remarks);
        }
        draw_banner(canvas, take_last_rows(&mut footer, 3), self);
    }

    fn title(&self, canvas: &Canvas, _: &Session, columns: u16) -> Option<Title> {
        // A wider window has the heading on the panel.
        let heading = (columns < 70).then(|| canvas.text.exercise_heading(self));
        let aside = canvas.shortened(&heading.unwrap_or_default(), columns - 11);
        Some(Title::of_board(canvas, self.picker.rules(), aside))
    }

    fn least_size(&self) -> Size {
        least_size(self.picker.rules())
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let text = canvas.text;
        let about = [
            Some(text.task(self)),
            text.rules_in_words(self.picker.rules()),
            Some(text.say(LearnMsg::HelpExercise)),
        ];
        let mut lines: Vec<Line> =
            about.iter().flatten().flat_map(|words| wrapped(words, columns)).collect();
        let mut rows = self.picker.help_rows(canvas, session);
        rows.extend(help::bound_keys(canvas, &self.keymap(session), LearnMsg::HelpExerciseCommand));
        lines.push(Line::default());
        lines.extend(help::key_table(canvas, &rows, columns));
        Some(lines)
    }

    fn status(&self, canvas: &Canvas, session: &Session) -> Option<Line<'static>> {
        let turn = |who| canvas.text.turn(who).into();
        match self.attempt.phase {
            Phase::Solving => self.picker.status(canvas, session).or(Some(turn(Who::User))),
            Phase::Waiting(_) => Some(turn(Who::Machine)),
            Phase::Solved | Phase::Failed(_) => None,
        }
    }

    fn explain(&self, message: &Message, canvas: &Canvas, session: &Session) -> Option<String> {
        match (message, &self.attempt.phase) {
            (Message::WrongInput, Phase::Solved) => Some(canvas.text.say(LearnMsg::EnterGoesOn)),
            (Message::WrongInput, Phase::Failed(_)) => {
                Some(canvas.text.say(LearnMsg::EnterTriesAgain))
            }
            _ => self.picker.explain(message, self.attempt.game.position(), canvas, session),
        }
    }

    fn main_keys(&self, canvas: &Canvas, session: &Session) -> Vec<[String; 2]> {
        match self.attempt.phase {
            Phase::Failed(_) if canvas.buffer.area.width > 50 => {
                vec![help::arrows(canvas, Msg::BarStep)]
            }
            Phase::Solved | Phase::Failed(_) => Vec::new(),
            Phase::Solving | Phase::Waiting(_) => self.picker.main_keys(canvas, session),
        }
    }
}

fn ink(canvas: &Canvas, remark: Remark) -> Style {
    match remark {
        Remark::Plain => Style::new(),
        Remark::Right => canvas.theme.good.bold(),
        Remark::Wrong => canvas.theme.bad.bold(),
        Remark::Hint => canvas.theme.hint,
    }
}

fn draw_board(
    canvas: &mut Canvas,
    body: Rect,
    exercise: &Exercise,
    session: &Session,
    has_message: bool,
) -> Stage {
    let Exercise { attempt, picker, .. } = exercise;
    let record = Record::unsaved(attempt.game.clone(), attempt.sides());
    let mut picture =
        BoardPicture { moved_at: attempt.moved_at, ..BoardPicture::of(session, &record) };
    let punished;
    match &attempt.phase {
        Phase::Failed(failure) => {
            punished = failure.punishment.position();
            picture.position = &punished;
            if let Some((_, step)) = failure.punishment.last() {
                (picture.last_move, picture.moved_at) =
                    (Some(step.spot), failure.punishment.moved_at);
            }
            picture.refused =
                attempt.moved_at.map(|time| (attempt.game.moves()[failure.ply], time));
        }
        Phase::Solved => {}
        Phase::Solving | Phase::Waiting(_) => {
            picture = picker.shown_on(picture, canvas, has_message, pick);
            picture.is_playable = matches!(attempt.phase, Phase::Solving);
            picture.tip = if let Hint::Move(tip) = &attempt.hint { Some(tip) } else { None };
        }
    }
    let stage = Stage::with_panel(
        body,
        picker.rules(),
        picture.cursor.or(picture.last_move).unwrap_or(picker.cursor()),
    );
    board::draw(canvas, stage.lattice, &picture);
    if picture.cursor.is_some() {
        picking::make_cells_clickable(canvas, stage.lattice, pick);
    }
    stage
}

/// The task above, and the remarks on it below. In a low window the task gives way to them.
fn draw_panels(
    canvas: &mut Canvas,
    mut area: Rect,
    exercise: &Exercise,
    session: &Session,
    remarks: &[(String, Style)],
) {
    let (text, theme, columns) = (canvas.text, canvas.theme, area.width - 4);
    let attempt = &exercise.attempt;
    let (reached, total, label) = match exercise.origin {
        Origin::Step(lesson, step) => {
            let blanks = [("number", (step + 1).into()), ("total", lesson.steps.len().into())];
            (step + 1, lesson.steps.len(), text.fill(LearnMsg::StepNumber, blanks))
        }
        _ => (
            attempt.problem.difficulty.get().into(),
            Difficulty::MOST.into(),
            text.difficulty(attempt.problem.difficulty),
        ),
    };
    let [full, empty] = canvas.glyphs.pips;
    let mut pips = Line::from_iter([
        full.repeat(reached).set_style(theme.accent),
        empty.repeat(total - reached).set_style(theme.faint),
    ]);
    if total + 1 + usize::from(width(&label)) <= columns.into() {
        pips.push_span(format!(" {label}").set_style(theme.faint));
    }
    let mut task = prose(&[(text.exercise_heading(exercise), theme.accent.bold())], columns);
    task.extend([pips, Line::default()]);
    task.extend(wrapped(&text.task(exercise), columns).into_iter().map(Stylize::bold));
    task.extend(prose(&[(text.own_side(attempt, session, true), theme.faint)], columns));

    let is_open = matches!(attempt.phase, Phase::Solving) && remarks.is_empty();
    let aim = is_open.then(|| match exercise.origin {
        Origin::Step(lesson, 0) if lesson.number() == 1 => {
            text.rules_in_words(exercise.picker.rules())
        }
        _ => text.aim(attempt.game.position(), exercise.picker.cursor(), session.settings.keys),
    });
    let aside = aim.flatten().map(|words| (words, theme.faint));
    let paragraphs: Vec<_> = remarks
        .iter()
        .chain(&aside)
        .map(|remark| prose(std::slice::from_ref(remark), columns))
        .collect();
    let mut lines = paragraphs.join(&Line::default());
    if task.len() + lines.len() + 4 > area.height.into() {
        lines = paragraphs.concat();
    }
    if aside.is_some() || task.len() + lines.len() + 4 <= area.height.into() || lines.is_empty() {
        let inside = canvas.panel(take_rows(&mut area, task.len() as u16 + 2));
        canvas.lines(inside, task);
    }
    if !lines.is_empty() && area.height > 2 {
        let inside = canvas.panel(take_rows(&mut area, lines.len() as u16 + 2));
        canvas.paragraph(inside, lines);
    }
}

/// Without a panel, the remarks or else the task take the top of the rows under the board.
fn draw_strip(
    canvas: &mut Canvas,
    footer: &mut Rect,
    exercise: &Exercise,
    session: &Session,
    mut remarks: Vec<(String, Style)>,
) {
    let Exercise { attempt, picker, .. } = exercise;
    let needs_last_row =
        matches!(attempt.phase, Phase::Solved | Phase::Failed(_)) || picker.prompt().is_some();
    let room = Rect { height: footer.height - u16::from(needs_last_row), ..*footer };
    let fits =
        |remarks: &[_]| remarks.len() < 2 || prose(remarks, room.width).len() <= room.height.into();
    if remarks.is_empty() {
        remarks.push((canvas.text.task(exercise), Style::new()));
        remarks.push((canvas.text.own_side(attempt, session, true), canvas.theme.faint));
    }
    // A sentence that does not fit is left out whole. After a wrong move they come one by one, and
    // the earlier have been read.
    while !fits(&remarks) {
        remarks.remove(if let Phase::Failed(_) = attempt.phase { 0 } else { remarks.len() - 1 });
    }
    let mut lines = prose(&remarks, room.width);
    canvas.cut_short(&mut lines, room);
    take_rows(footer, lines.len() as u16);
    canvas.lines(room, lines.into_iter().map(Line::centered));
}

fn draw_banner(canvas: &mut Canvas, rows: Rect, exercise: &Exercise) {
    let (text, theme) = (canvas.text, canvas.theme);
    let (result, comment, ink, command) = match exercise.attempt.phase {
        Phase::Solved if exercise.completes_lesson => {
            (LearnMsg::LessonDone, LearnMsg::EnterGoesOn, theme.good, ExerciseCommand::Continue)
        }
        Phase::Solved => {
            (LearnMsg::Solved, LearnMsg::EnterGoesOn, theme.good, ExerciseCommand::Continue)
        }
        Phase::Failed(_) => {
            (LearnMsg::NotSolved, LearnMsg::EnterTriesAgain, theme.bad, ExerciseCommand::Retry)
        }
        Phase::Solving | Phase::Waiting(_) => return,
    };
    let banner = Banner {
        result: text.say(result),
        comment: text.say(comment),
        ink,
        has_stars: command == ExerciseCommand::Continue,
        progress: canvas.motion.progress(exercise.attempt.moved_at, motion::BANNER),
        command: Command::Exercise(command),
    };
    banner.draw(canvas, Rect { y: rows.y, height: rows.height, ..canvas.buffer.area });
}

fn pick(command: PickerCommand) -> Command {
    Command::Exercise(ExerciseCommand::Pick(command))
}
