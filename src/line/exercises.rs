//! Lessons and puzzles in line mode. It goes on, and tries again, without being asked.

use std::io::{self, Write};

use super::input::{Next, Source};
use super::warnings::warn_of_reported;
use crate::app::overlay::Exercise;
use crate::app::overlay::exercise::{Hint, Phase};
use crate::app::{self, Action, App, Command, FrontEnd, Overlay, Session};
use crate::boards::Position;
use crate::boards::rules::Labels;
use crate::effects::Effects;
use crate::learn::Study;
use crate::text::{self, LearnMsg, Text};
use crate::tty::Exit;

pub fn on_top(app: &App) -> Option<&Exercise> {
    if let Overlay::Exercise(exercise) = app.overlays.last()? { Some(exercise) } else { None }
}

/// The input may end at any point, since a run of puzzles has no end of its own.
pub fn play(mut app: App, effects: &mut Effects, text: &Text) -> io::Result<Exit> {
    let has_digits = |first: &Exercise| {
        first.picker.rules.labels() == Labels::Digit && first.study() != Study::Mistakes
    };
    let mut source = Source::open(on_top(&app).is_some_and(has_digits))?;
    let (mut out, mut teller, mut command) = (io::stdout().lock(), Teller::new(text), None);
    while let Some(exercise) = on_top(&app) {
        let mut lines = Vec::from_iter(app.message.as_ref().map(|message| text.message(message)));
        warn_of_reported(text, effects);
        let reply = effects.reply();
        if reply.is_none() {
            lines.extend(teller.news(exercise, &app.session, command.take()));
        }
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        let action = match (reply, &exercise.attempt.phase) {
            (Some(reply), _) => reply,
            (None, Phase::Solved) => Action::Command(Command::Continue),
            (None, Phase::Failed(_)) => Action::Command(Command::Retry),
            (None, _) => match source.next()? {
                Next::Input(input) => {
                    input.action(app.session.settings.naming(exercise.picker.rules))
                }
                Next::End(ending) => return Ok(ending),
                Next::Exhausted => break,
            },
        };
        // A hint is told once the coach has replied.
        command = app.command_of(&action).or(command);
        if effects.perform(app::update(&mut app, action)).is_break() {
            break;
        }
    }
    Ok(Exit::Done)
}

struct Teller<'a> {
    text: &'a Text,
    /// The number of the task and of the try that were told last, and how many moves of it.
    told: (usize, usize, usize),
}

impl<'a> Teller<'a> {
    fn new(text: &'a Text) -> Self {
        Self { text, told: (0, 0, 0) }
    }

    /// What has happened since the last call, once the machine has nothing more to add.
    fn news(
        &mut self,
        exercise: &Exercise,
        session: &Session,
        command: Option<Command>,
    ) -> Vec<String> {
        let (text, attempt) = (self.text, &exercise.attempt);
        let (moves, sides, naming) =
            (attempt.game.moves(), attempt.sides(), session.settings.naming(exercise.picker.rules));
        let (number, tries, told) =
            std::mem::replace(&mut self.told, (exercise.number, attempt.tries, moves.len()));
        let keys = text.fill(LearnMsg::ExerciseKeys, [("range", naming.range().into())]);
        let board = |position| self.board(position, exercise, session);
        let remarks = || text.remarks(exercise, session).into_iter().map(|remark| remark.0);
        let mut lines = Vec::new();
        if number != exercise.number {
            lines.push(if number == 0 { keys } else { String::new() });
            lines.push(text.exercise_heading(exercise));
            lines.extend(text.rules_in_words(naming.rules));
            lines.extend([text.task(exercise), text.own_side(attempt, session, false)]);
        } else if tries != attempt.tries {
            lines.push(text.say(LearnMsg::TryAgain));
        } else if told != moves.len() {
            lines.extend(
                (told..moves.len()).map(|ply| text.move_made(sides, naming, ply, moves[ply])),
            );
        } else if command != Some(Command::Board) {
            lines.extend((command == Some(Command::Help)).then_some(keys));
            lines.extend(
                remarks().filter(|_| {
                    command == Some(Command::Tip) && !matches!(attempt.hint, Hint::None)
                }),
            );
            return lines;
        }
        match &attempt.phase {
            Phase::Solved => {
                lines.push(text.say(if exercise.completes_lesson {
                    LearnMsg::LessonDone
                } else {
                    LearnMsg::Solved
                }));
                lines.extend(remarks());
            }
            Phase::Failed(failure) => {
                let steps = failure
                    .punishment
                    .shown()
                    .map(|(player, step)| text.playback_step(sides.who(player), step, naming));
                let mut steps: Vec<String> = steps.collect();
                // The last of them is among the remarks.
                steps.pop();
                let mut remarks = remarks();
                lines.extend(remarks.next().into_iter().chain(steps).chain(remarks));
            }
            Phase::Solving | Phase::Waiting(_) => {
                lines.extend(board(attempt.game.position()));
                lines.extend(text.open_boards(attempt.game.position(), naming.keys));
            }
        }
        lines
    }

    fn board(&self, position: &Position, exercise: &Exercise, session: &Session) -> Vec<String> {
        let (sides, settings) = (exercise.attempt.sides(), &session.settings);
        match session.front_end {
            FrontEnd::Described => {
                self.text.board_in_words(position, sides, settings.naming(position.rules()))
            }
            _ => vec![
                text::diagram(position, |player| sides.mark(player, settings.marks))
                    .trim_end_matches('\n')
                    .to_owned(),
            ],
        }
    }
}
