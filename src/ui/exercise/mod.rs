//! A lesson or a puzzle: the board, with the task and what came of it on a panel.

mod words;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::banner::Banner;
use super::board::{self, BoardPicture};
use super::canvas::{Canvas, wrapped};
use super::help::{self, MainKey};
use super::layout::take_last_rows;
use super::stage::{Beside, Stage, least_size};
use super::view::{Scene, Title, View};
use super::{confetti, motion, picking};
use crate::app::overlay::exercise::{Hint, Phase};
use crate::app::overlay::{Exercise, ExerciseCommand};
use crate::app::{Command, Message, PickerCommand, Screen, Session};
use crate::record::Who;
use crate::text::{LearnMsg, Msg};

const BANNER_HEIGHT: u16 = 3;
/// From this width on, the heading is on the panel, and not in the title bar.
const WIDTH_FOR_PANEL: u16 = 70;
/// The columns of the title bar that the program's name and the margins take.
const TITLE_BAR_TAKEN: u16 = 11;
/// In a window of this width or less, the key bar has no room for the arrows after a wrong move.
const NARROW_WINDOW: u16 = 50;

impl View for Exercise {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        if self.completed_course().is_some() {
            let progress = canvas.motion.progress(self.attempt.moved_at, motion::WINNING_LINE);
            let board =
                Stage::with_panel(body, self.picker.rules(), self.picker.cursor()).lattice.area;
            confetti::draw(canvas, body, &[board], progress);
        }
        let stage = draw_board(canvas, body, self, scene);
        let mut footer = stage.footer_with_status_row();
        if let Beside::Panel(panel) = stage.beside {
            words::draw_beside_board(canvas, panel, self, scene.session);
        } else {
            words::draw_under_board(canvas, &mut footer, self, scene.session);
        }
        if let Some(banner) = banner(canvas, self) {
            let rows = take_last_rows(&mut footer, BANNER_HEIGHT);
            banner.draw(canvas, Rect { y: rows.y, height: rows.height, ..canvas.buffer.area });
        }
    }

    fn title(&self, canvas: &Canvas, _: &Session, columns: u16) -> Option<Title> {
        let aside = if columns < WIDTH_FOR_PANEL {
            canvas.shortened(&canvas.text.exercise_heading(self), columns - TITLE_BAR_TAKEN)
        } else {
            String::new()
        };
        Some(Title::of_board(canvas, self.picker.rules(), aside))
    }

    fn least_size(&self) -> Size {
        least_size(self.picker.rules())
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let text = canvas.text;
        let mut lines = wrapped(&text.task(self), columns);
        if let Some(rules) = text.rules_in_words(self.picker.rules()) {
            lines.extend(wrapped(&rules, columns));
        }
        lines.extend(wrapped(&text.say(LearnMsg::HelpExercise), columns));
        lines.push(Line::default());

        let mut rows = self.picker.help_rows(canvas, session);
        rows.extend(help::bound_keys(canvas, &self.keymap(session), LearnMsg::HelpExerciseCommand));
        lines.extend(help::key_table(canvas, &rows, columns));
        Some(lines)
    }

    fn status(&self, canvas: &Canvas, session: &Session) -> Option<Line<'static>> {
        match self.attempt.phase {
            Phase::Solving => {
                let typing = self.picker.status(canvas, session);
                Some(typing.unwrap_or_else(|| canvas.text.turn(Who::User).into()))
            }
            Phase::Waiting(_) => Some(canvas.text.turn(Who::Machine).into()),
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

    fn main_keys(&self, canvas: &Canvas, session: &Session) -> Vec<MainKey> {
        match self.attempt.phase {
            Phase::Failed(_) if canvas.buffer.area.width > NARROW_WINDOW => {
                vec![help::arrows(canvas, Msg::BarStep)]
            }
            Phase::Solved | Phase::Failed(_) => Vec::new(),
            Phase::Solving | Phase::Waiting(_) => self.picker.main_keys(canvas, session),
        }
    }
}

/// Draws the attempt, or after a wrong move what the machine makes of it.
fn draw_board(canvas: &mut Canvas, body: Rect, exercise: &Exercise, scene: Scene) -> Stage {
    let Exercise { attempt, picker, .. } = exercise;
    let mut picture = BoardPicture::of_game(scene.session, &attempt.game, attempt.sides());
    picture.moved_at = attempt.moved_at;
    let punished;
    match &attempt.phase {
        Phase::Solving | Phase::Waiting(_) => {
            picture = picker.shown_on(picture, canvas, scene.has_message, pick);
            picture.is_playable = matches!(attempt.phase, Phase::Solving);
            if let Hint::Move(tip) = &attempt.hint {
                picture.show_tip(tip);
            } else if let Some(fork) = attempt.fork_just_made() {
                picture.concerned = fork.concerned;
            }
        }
        Phase::Solved => {}
        Phase::Failed(failure) => {
            punished = failure.punishment.position();
            picture.position = &punished;
            if failure.punishment.last().is_some() {
                picture.show_playback(&failure.punishment);
            }
            if let Some(time) = attempt.moved_at {
                let wrong_move = attempt.game.moves()[failure.ply];
                picture.refused = Some((wrong_move, time));
            }
        }
    }
    let focus = picture.cursor.or(picture.last_move).unwrap_or(picker.cursor());
    let stage = Stage::with_panel(body, picker.rules(), focus);
    board::draw(canvas, stage.lattice, &picture);
    if picture.cursor.is_some() {
        picking::make_cells_clickable(canvas, stage.lattice, pick);
    }
    stage
}

/// The banner of an attempt that is over.
fn banner(canvas: &mut Canvas, exercise: &Exercise) -> Option<Banner> {
    let text = canvas.text;
    let attempt = &exercise.attempt;
    let ends_course = exercise.completed_course().is_some();
    let what_next = if ends_course { LearnMsg::EnterPlays } else { LearnMsg::EnterGoesOn };
    match attempt.phase {
        Phase::Solving | Phase::Waiting(_) => None,
        Phase::Solved => Some(Banner {
            result: text.success(exercise),
            comment: text.say(what_next),
            ink: canvas.theme.good,
            has_stars: true,
            progress: canvas.motion.progress(attempt.moved_at, motion::BANNER),
            command: Command::Exercise(ExerciseCommand::Continue),
        }),
        Phase::Failed(_) => Some(Banner {
            result: text.say(LearnMsg::NotSolved),
            comment: text.say(LearnMsg::EnterTriesAgain),
            ink: canvas.theme.bad,
            has_stars: false,
            progress: canvas.motion.progress(attempt.moved_at, motion::BANNER),
            command: Command::Exercise(ExerciseCommand::Retry),
        }),
    }
}

fn pick(command: PickerCommand) -> Command {
    Command::Exercise(ExerciseCommand::Pick(command))
}
