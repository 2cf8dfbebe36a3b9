//! What the analysis board shows while a position is set up, a comment written or a record saved.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::SIDES;
use crate::app::Command;
use crate::app::overlay::analysis::{CommentDraft, SaveQuestion, SetUp, SetUpCommand};
use crate::app::overlay::{AnalysisBoard, AnalysisCommand};
use crate::boards::Rules;
use crate::text::{RecordMsg, printable};
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::{centred, take_rows};
use crate::ui::sentence::Sentence;
use crate::ui::surfaces::{PANEL_EXTRA_COLUMNS, panel_height};

const QUESTION_WIDTH: u16 = 52;
/// This sign marks the caret while the text is wrapped. Any in the comment is shown as a space.
const CARET_STAND_IN: char = '\u{e000}';

/// Each of the two facts changes when it is clicked.
pub fn draw_set_up(canvas: &mut Canvas, room: Rect, set_up: &SetUp, rules: Rules) {
    let about = Sentence::new(canvas.text.say(RecordMsg::AboutSetUp), canvas.theme.faint);
    let about = about.lines(room.width.saturating_sub(PANEL_EXTRA_COLUMNS));
    let area = Rect { height: panel_height(about.len() + 4).min(room.height), ..room };
    let mut inside = canvas.titled_panel(area, &canvas.text.say(RecordMsg::SettingUp));
    take_rows(&mut inside, 1);
    let changes =
        [(set_up.colour, SetUpCommand::OtherColour), (set_up.mover, SetUpCommand::OtherMover)];
    for (words, (player, change)) in canvas.text.set_up(set_up, rules).into_iter().zip(changes) {
        let row = take_rows(&mut inside, 1);
        canvas.put(row, words.set_style(canvas.theme.side(SIDES.who(player)).bold()));
        canvas.clickable(row, Command::Analysis(AnalysisCommand::SetUp(change)));
    }
    take_rows(&mut inside, 1);
    canvas.lines(inside, about);
}

/// The rows before the caret's give way if there are too many.
pub fn draw_comment(canvas: &mut Canvas, area: Rect, draft: &CommentDraft) {
    canvas.erase(area, Style::new());
    let inside = canvas.titled_panel(area, &canvas.text.say(RecordMsg::Comment));
    let halves = draft.halves().map(|half| {
        let paragraphs: Vec<String> = half
            .split('\n')
            .map(|it| printable(&it.replace(['\r', '\t', CARET_STAND_IN], " ")))
            .collect();
        paragraphs.join("\n")
    });
    let mut lines = wrapped(&halves.join(&CARET_STAND_IN.to_string()), inside.width);
    let mut caret_row = 0;
    for (row, line) in lines.iter_mut().enumerate() {
        if let Some((before, after)) = line.to_string().split_once(CARET_STAND_IN) {
            let caret = "_".set_style(canvas.theme.accent.bold());
            *line = Line::from_iter([before.to_owned().into(), caret, after.to_owned().into()]);
            caret_row = row;
        }
    }
    let hidden = (caret_row + 1).saturating_sub(inside.height.into());
    canvas.lines(inside, lines.into_iter().skip(hidden));
}

pub fn draw_question(
    canvas: &mut Canvas,
    body: Rect,
    board: &AnalysisBoard,
    question: &SaveQuestion,
) {
    let text = canvas.text;
    let theme = canvas.theme;
    let why =
        if question.is_before_leaving() { RecordMsg::HasChanges } else { RecordMsg::WhereToSave };
    let why = wrapped(&text.say(why), QUESTION_WIDTH.min(body.width) - PANEL_EXTRA_COLUMNS);
    let height = panel_height(why.len() + question.answers.len() + 2);
    let area = centred(body, Size::new(QUESTION_WIDTH, height));
    canvas.erase(area, Style::new());
    let mut inside = canvas.titled_panel(area, &text.say(RecordMsg::SaveRecord));
    take_rows(&mut inside, 1);
    canvas.lines(take_rows(&mut inside, why.len() as u16 + 1), why);
    for &answer in &question.answers {
        let key = format!(" {}  ", answer.key()).set_style(theme.accent.bold());
        let mut line = Line::from_iter([key, text.save_answer(answer, &board.sheet).into()]);
        if answer == question.answer() {
            line = Line::styled(line.to_string(), theme.selection());
        }
        let row = take_rows(&mut inside, 1);
        canvas.put(row, line);
        canvas.clickable(row, Command::Analysis(AnalysisCommand::Answer(answer)));
    }
}
