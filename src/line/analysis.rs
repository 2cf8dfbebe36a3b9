//! The analysis board in line mode.

use super::input::{Input, Reading};
use super::narrator::{End, Happened, Narrator, Voice};
use crate::app::overlay::analysis::{Mode, SaveQuestion};
use crate::app::overlay::{AnalysisBoard, AnalysisCommand};
use crate::app::{Action, Command, News, PickerCommand};
use crate::interchange::Target;
use crate::record::Sides;
use crate::settings::{Marks, Naming};
use crate::text::{self, RecordMsg};

const SIDES: Sides = Sides::TWO_PEOPLE;

impl Narrator for AnalysisBoard {
    fn reading(&self) -> Reading {
        match self.mode {
            Mode::Comment(_) => Reading::Text,
            _ => Reading::on_board(self.sheet.rules),
        }
    }

    fn narrate(&self, happened: &Happened, voice: &mut Voice) {
        if happened.has(News::Opened) {
            introduce(self, voice);
        }
        if happened.message.is_some() {
            return voice.message(happened);
        }
        match &self.mode {
            Mode::Study => tell_news(self, happened, voice),
            Mode::SetUp(set_up) => {
                tell_board(self, Detail::WholeBoard, voice);
                if !happened.has(News::BoardAsked) {
                    voice.line(voice.text.paragraph(&voice.text.set_up(set_up, self.sheet.rules)));
                    voice.say(RecordMsg::AboutSetUp);
                    voice.say(RecordMsg::SetUpKeys);
                }
            }
            Mode::Comment(_) if happened.has(News::Mode) => voice.say(RecordMsg::AskComment),
            Mode::Save(question) if !question.is_saving() => ask_how_to_save(self, question, voice),
            Mode::Comment(_) | Mode::Save(_) => {}
        }
    }

    fn is_ready_for(&self, _: &Input) -> bool {
        !is_saving(self)
    }

    fn understand(&self, input: &Input, voice: &mut Voice) -> Option<Action> {
        let Input::Text(label) = input else { return Some(Action::Key(input.key())) };
        let pick = PickerCommand::of_label(label, naming(self, voice));
        Some(Action::Command(Command::Analysis(AnalysisCommand::Pick(pick))))
    }

    fn gives_up(&self, has_input_ended: bool, _: &Voice) -> Option<End> {
        (has_input_ended && !is_saving(self)).then_some(End::Done)
    }
}

fn is_saving(board: &AnalysisBoard) -> bool {
    matches!(&board.mode, Mode::Save(question) if question.is_saving())
}

fn introduce(board: &AnalysisBoard, voice: &mut Voice) {
    let text = voice.text;
    let sheet = &board.sheet;
    let naming = Naming { keys: Default::default(), ..naming(board, voice) };
    let nodes = board.place.nodes.iter().map(|&id| &sheet.tree[id]);
    let moves: Vec<String> = nodes
        .filter(|node| node.has_move())
        .map(|node| text.node_in_a_word(node, naming))
        .collect();
    voice.line(text.board_title(sheet.rules));
    voice.lines(text.players(sheet));
    voice.line(moves.join(" "));
    voice.say(RecordMsg::AnalysisKeys);
    voice.lines(text.occasion(sheet));
    if sheet.is_rule_guessed {
        voice.say(RecordMsg::GuessedRule);
    }
    let in_variations = sheet.tree.moves_in_variations();
    if in_variations > 0 {
        voice.line(text.counted(RecordMsg::HasVariations, in_variations));
    }
    if in_variations > 0 || voice.has_listener() {
        voice.say(RecordMsg::RecordKeys);
    }
}

fn tell_news(board: &AnalysisBoard, happened: &Happened, voice: &mut Voice) {
    if happened.has(News::HelpAsked) {
        voice.say(RecordMsg::AnalysisKeys);
        voice.say(RecordMsg::RecordKeys);
    } else if happened.has(News::Tip) {
        tell_best_moves(board, voice);
    } else if happened.has(News::Values) {
        voice.lines(voice.text.solution(board, naming(board, voice)));
    } else if happened.has(News::Opened) || happened.has(News::BoardAsked) {
        tell_position(board, Detail::WholeBoard, voice);
    } else if happened.has(News::Stepped) {
        tell_position(board, Detail::LastMove, voice);
    } else if !happened.has(News::Quitting) {
        voice.line(voice.text.place_in_game(board));
    }
}

fn ask_how_to_save(board: &AnalysisBoard, question: &SaveQuestion, voice: &mut Voice) {
    voice.say(if question.is_before_leaving() {
        RecordMsg::HasChanges
    } else {
        RecordMsg::WhereToSave
    });
    for &answer in &question.answers {
        voice.line(format!("{}: {}", answer.key(), voice.text.save_answer(answer, &board.sheet)));
    }
    voice.say(RecordMsg::LeaveQuestion);
}

/// How much of a position is read aloud. A diagram always shows all of it.
#[derive(PartialEq, Eq)]
enum Detail {
    LastMove,
    WholeBoard,
}

fn naming(board: &AnalysisBoard, voice: &Voice) -> Naming {
    voice.session.settings.naming(board.sheet.rules)
}

fn tell_position(board: &AnalysisBoard, detail: Detail, voice: &mut Voice) {
    let text = voice.text;
    let naming = naming(board, voice);
    let position = &board.place.line.position;
    voice.line(text.place_in_game(board));
    tell_last_move(board, voice);
    tell_board(board, detail, voice);
    let comment = text.comment(board);
    if !comment.is_empty() {
        voice.line(comment.join(" "));
    }
    voice.lines(text.result_here(board));
    voice.lines(text.forbidden_points(position, naming));
    voice.lines(text.open_boards(position, naming.keys));
    voice.lines(text.markup_here(board, naming));
    voice.lines(text.variations_here(board, naming));
}

/// Where no move has led to the position, nothing else tells whose turn it is.
fn tell_last_move(board: &AnalysisBoard, voice: &mut Voice) {
    let text = voice.text;
    let naming = naming(board, voice);
    let side = |player| [("who", text.who(SIDES.who(player)))];
    match board.node().played(naming.rules).map(|played| (played.player, played.target)) {
        Some((mover, Target::Spot(spot))) => voice.line(text.move_made(SIDES, naming, mover, spot)),
        Some((mover, Target::Pass)) => voice.line(text.fill(RecordMsg::Passes, side(mover))),
        None if board.node().is_set_up() => {
            voice.line(text.fill(RecordMsg::WillMove, side(board.place.line.position.mover())));
        }
        Some((_, Target::OffBoard)) | None => {}
    }
}

fn tell_board(board: &AnalysisBoard, detail: Detail, voice: &mut Voice) {
    let position = board.position();
    if !voice.session.is_described() {
        voice.lines(text::diagram(&position, |player| SIDES.mark(player, Marks::Xo)).lines());
    } else if detail == Detail::WholeBoard {
        voice.lines(voice.text.board_in_words(&position, SIDES, naming(board, voice)));
    }
}

fn tell_best_moves(board: &AnalysisBoard, voice: &mut Voice) {
    let text = voice.text;
    let naming = naming(board, voice);
    for line in &board.engine.best {
        let labels: Vec<String> = line.moves.iter().map(|&spot| naming.of(spot)).collect();
        let blanks = [
            ("cell", labels[0].clone().into()),
            ("score", text.worth(line.worth).into()),
            ("moves", labels.join(" ").into()),
        ];
        voice.line(text.fill(RecordMsg::LineValue, blanks));
    }
    if board.engine.best.is_empty() {
        voice.lines(text.result_here(board));
    }
}
