//! Lessons and puzzles in line mode. It goes on, and tries again, without being asked.
//!
//! The input may end at any point, since a run of puzzles need not have an end.

use super::input::{Input, Reading};
use super::narrator::{End, Happened, Narrator, Step, Voice};
use crate::app::overlay::exercise::{Failure, Phase};
use crate::app::overlay::{Exercise, ExerciseCommand, RunSummary};
use crate::app::{Action, Command, News, PickerCommand};
use crate::learn::Study;
use crate::settings::Naming;
use crate::text::{self, LearnMsg, Remark};

impl Narrator for Exercise {
    fn reading(&self) -> Reading {
        // One's own mistakes come from all kinds of board, and a pipe cannot change its way.
        if self.study() == Study::Mistakes {
            return Reading::Words;
        }
        Reading::on_board(self.picker.rules())
    }

    fn narrate(&self, happened: &Happened, voice: &mut Voice) {
        voice.message(happened);
        if happened.has(News::HelpAsked) {
            return tell_keys(self, voice);
        }
        if happened.has(News::Tip) {
            return voice.lines(remarks(self, voice));
        }
        if happened.has(News::Opened) {
            introduce(self, voice);
        } else if happened.has(News::Retried) {
            voice.say(LearnMsg::TryAgain);
        } else if let Some(ply) = first_move_tried(happened) {
            tell_moves(self, ply, voice);
        } else if !happened.has(News::BoardAsked) {
            return;
        }
        match &self.attempt.phase {
            Phase::Solved => tell_success(self, voice),
            Phase::Failed(failure) => tell_failure(self, failure, voice),
            Phase::Solving | Phase::Waiting(_) => tell_board(self, voice),
        }
    }

    fn next_step(&self, _: &mut Voice) -> Step {
        match self.attempt.phase {
            Phase::Solved => Step::Run(Command::Exercise(ExerciseCommand::Continue)),
            Phase::Failed(_) => Step::Run(Command::Exercise(ExerciseCommand::Retry)),
            Phase::Solving | Phase::Waiting(_) => Step::Listen,
        }
    }

    fn understand(&self, input: &Input, voice: &mut Voice) -> Option<Action> {
        let Input::Text(label) = input else { return Some(Action::Key(input.key())) };
        let pick = PickerCommand::of_label(label, naming(self, voice));
        Some(Action::Command(Command::Exercise(ExerciseCommand::Pick(pick))))
    }
}

impl Narrator for RunSummary {
    fn reading(&self) -> Reading {
        Reading::Keys
    }

    fn narrate(&self, happened: &Happened, voice: &mut Voice) {
        if happened.has(News::Opened) {
            voice.line("");
            voice.lines(voice.text.run_summary(self, voice.session));
        }
    }

    fn next_step(&self, _: &mut Voice) -> Step {
        Step::End(End::Done)
    }
}

fn first_move_tried(happened: &Happened) -> Option<usize> {
    happened.news.iter().find_map(|news| match news {
        News::Tried { ply } => Some(*ply),
        _ => None,
    })
}

fn naming(exercise: &Exercise, voice: &Voice) -> Naming {
    voice.session.settings.naming(exercise.picker.rules())
}

fn remarks(exercise: &Exercise, voice: &Voice) -> Vec<String> {
    let remarks = voice.text.remarks(exercise, voice.session);
    remarks.into_iter().map(|(words, _)| words).collect()
}

fn tell_keys(exercise: &Exercise, voice: &mut Voice) {
    let range = naming(exercise, voice).range();
    voice.line(voice.text.fill(LearnMsg::ExerciseKeys, [("range", range.into())]));
}

fn introduce(exercise: &Exercise, voice: &mut Voice) {
    let text = voice.text;
    if exercise.number == 1 {
        tell_keys(exercise, voice);
    } else {
        voice.line("");
    }
    voice.line(text.exercise_heading(exercise));
    voice.lines(text.rules_in_words(exercise.picker.rules()));
    voice.line(text.task(exercise));
    voice.line(text.own_side(&exercise.attempt, voice.session));
}

/// Tells the user's move, which came after `first` others, and any reply to it.
fn tell_moves(exercise: &Exercise, first: usize, voice: &mut Voice) {
    let naming = naming(exercise, voice);
    let sides = exercise.attempt.sides();
    for (ply, &spot) in exercise.attempt.game.moves().iter().enumerate().skip(first) {
        voice.line(voice.text.move_made(sides, naming, exercise.attempt.game.mover_at(ply), spot));
    }
}

fn tell_success(exercise: &Exercise, voice: &mut Voice) {
    voice.line(voice.text.success(exercise));
    voice.lines(remarks(exercise, voice));
}

/// Tells what was wrong, how the machine punishes it, and the moral.
fn tell_failure(exercise: &Exercise, failure: &Failure, voice: &mut Voice) {
    let naming = naming(exercise, voice);
    let sides = exercise.attempt.sides();
    for (words, remark) in voice.text.remarks(exercise, voice.session) {
        // The moves are told one by one, in place of the sentence that sums them up.
        if remark != Remark::Plain || failure.punishment.last().is_none() {
            voice.line(words);
        }
        if remark == Remark::Wrong {
            for (player, step) in failure.punishment.shown() {
                voice.line(voice.text.playback_step(sides.who(player), step, naming));
            }
        }
    }
}

fn tell_board(exercise: &Exercise, voice: &mut Voice) {
    let naming = naming(exercise, voice);
    let sides = exercise.attempt.sides();
    let position = exercise.attempt.game.position();
    if voice.session.is_described() {
        voice.lines(voice.text.board_in_words(position, sides, naming));
    } else {
        let marks = voice.session.settings.marks;
        let diagram = text::diagram(position, |player| sides.mark(player, marks));
        voice.line(diagram.trim_end_matches('\n'));
    }
    voice.lines(voice.text.open_boards(position, naming.keys));
}
