//! The analysis board in line mode.

use super::input::{Input, Reading};
use super::narrator::{Happened, Narrator, Voice};
use crate::app::overlay::{AnalysisBoard, AnalysisCommand};
use crate::app::{Action, Command, News, PickerCommand};
use crate::record::Sides;
use crate::settings::{Marks, Naming};
use crate::text::{self, RecordMsg};

impl Narrator for AnalysisBoard {
    fn reading(&self) -> Reading {
        Reading::on_board(self.line.rules())
    }

    fn narrate(&self, happened: &Happened, voice: &mut Voice) {
        let text = voice.text;
        let is_new = happened.has(News::Opened);
        if is_new {
            voice.line(text.board_title(self.line.rules()));
            voice.lines(text.players(&self.sheet));
            voice.line(self.line.to_string());
            voice.say(RecordMsg::AnalysisKeys);
        }
        if happened.message.is_some() {
            voice.message(happened);
        } else if happened.has(News::HelpAsked) {
            voice.say(RecordMsg::AnalysisKeys);
        } else if happened.has(News::Tip) {
            tell_best_moves(self, voice);
        } else if is_new || happened.has(News::BoardAsked) {
            tell_position(self, Detail::WholeBoard, voice);
        } else if happened.has(News::Stepped) {
            tell_position(self, Detail::LastMove, voice);
        } else if !happened.has(News::Quitting) {
            voice.line(text.place_in_game(self));
        }
    }

    fn understand(&self, input: &Input, voice: &mut Voice) -> Option<Action> {
        let Input::Text(label) = input else { return Some(Action::Key(input.key())) };
        let pick = PickerCommand::of_label(label, naming(self, voice));
        Some(Action::Command(Command::Analysis(AnalysisCommand::Pick(pick))))
    }
}

/// How much of a position is read aloud. A diagram always shows all of it.
#[derive(PartialEq, Eq)]
enum Detail {
    LastMove,
    WholeBoard,
}

fn naming(board: &AnalysisBoard, voice: &Voice) -> Naming {
    voice.session.settings.naming(board.line.rules())
}

fn tell_position(board: &AnalysisBoard, detail: Detail, voice: &mut Voice) {
    let text = voice.text;
    let naming = naming(board, voice);
    let position = board.position();
    let sides = Sides::TWO_PEOPLE;
    voice.line(text.place_in_game(board));
    if let Some(ply) = board.ply.checked_sub(1) {
        voice.line(text.move_made(
            sides,
            naming,
            board.line.mover_at(ply),
            board.line.moves()[ply],
        ));
    }
    if !voice.session.is_described() {
        voice.lines(text::diagram(&position, |player| sides.mark(player, Marks::Xo)).lines());
    } else if detail == Detail::WholeBoard {
        voice.lines(text.board_in_words(&position, sides, naming));
    }
    voice.lines(text.comment(board));
    voice.lines(text.result_here(board));
    voice.lines(text.forbidden_points(&position, naming));
    voice.lines(text.open_boards(&position, naming.keys));
}

fn tell_best_moves(board: &AnalysisBoard, voice: &mut Voice) {
    let text = voice.text;
    let naming = naming(board, voice);
    for line in &board.best {
        let labels: Vec<String> = line.moves.iter().map(|&spot| naming.of(spot)).collect();
        let blanks = [
            ("cell", labels[0].clone().into()),
            ("score", text.worth(line.worth).into()),
            ("moves", labels.join(" ").into()),
        ];
        voice.line(text.fill(RecordMsg::LineValue, blanks));
    }
    if board.best.is_empty() {
        voice.lines(text.result_here(board));
    }
}
