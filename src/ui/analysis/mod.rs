//! The analysis board, with the record's notes, the engine's best moves and the moves beside it.

mod best_moves;
mod markup;
mod modes;
mod notes;
mod tree;

use best_moves::BestMoves;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Styled;
use ratatui::text::Line;
use tree::TreeView;

use super::board::{self, BoardPicture};
use super::canvas::Canvas;
use super::help::{self, KeyRow, MainKey};
use super::layout::take_rows;
use super::picking;
use super::sentence::{Sentence, lines_of};
use super::stage::{Beside, Stage, least_size};
use super::view::{Scene, Title, View};
use crate::app::overlay::analysis::Mode;
use crate::app::overlay::{AnalysisBoard, AnalysisCommand};
use crate::app::{Command, Message, PickerCommand, Screen, Session};
use crate::record::Sides;
use crate::settings::Naming;
use crate::text::{Msg, RecordMsg};

/// Any game is shown as one between two people.
const SIDES: Sides = Sides::TWO_PEOPLE;

impl View for AnalysisBoard {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        let stage = draw_board(canvas, body, self, scene);
        let naming = scene.session.settings.naming(self.sheet.rules);
        match (&self.mode, stage.beside) {
            (Mode::SetUp(set_up), Beside::Panel(panel)) => {
                modes::draw_set_up(canvas, panel, set_up, naming.rules)
            }
            (Mode::SetUp(_), _) => {}
            (Mode::Comment(draft), Beside::Panel(panel)) => {
                modes::draw_comment(canvas, panel, draft)
            }
            (Mode::Comment(draft), _) => modes::draw_comment(canvas, body, draft),
            (_, Beside::Panel(panel)) => draw_panel(canvas, panel, self, naming),
            _ => draw_footer(canvas, stage.footer, self, naming),
        }
        if let Mode::Save(question) = &self.mode
            && !question.is_saving()
        {
            modes::draw_question(canvas, body, self, question);
        }
    }

    fn title(&self, canvas: &Canvas, _: &Session, _: u16) -> Option<Title> {
        let text = canvas.text;
        let mut aside = vec![text.say(RecordMsg::Analysis)];
        if self.is_changed {
            aside.push(text.say(RecordMsg::NotSaved));
        }
        let mut title = Title::of_board(canvas, self.sheet.rules, text.list(&aside));
        if self.sheet.is_rule_guessed {
            title.name = format!("{} ({})", title.name, text.say(RecordMsg::RuleGuessed));
        }
        Some(title)
    }

    fn least_size(&self) -> Size {
        least_size(self.picker.rules())
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        // The panel may have had no room for all of a comment.
        let mut lines = lines_of(&notes::comment(canvas, self), columns);
        lines.extend(Sentence::plain(canvas.text.say(RecordMsg::HelpAnalysis)).lines(columns));
        lines.push(Line::default());
        lines.extend(help::key_table(canvas, &help_rows(canvas, self, session), columns));
        Some(lines)
    }

    fn status(&self, canvas: &Canvas, session: &Session) -> Option<Line<'static>> {
        if let Some(typing) = self.picker.status(canvas, session) {
            return Some(typing);
        }
        let text = canvas.text;
        let status = match &self.mode {
            Mode::SetUp(set_up) => text.paragraph(&text.set_up(set_up, self.sheet.rules)).into(),
            Mode::Comment(_) => text.say(RecordMsg::WritingComment).into(),
            Mode::Save(_) => text.say(Msg::EscGoesBack).into(),
            Mode::Study if self.place.is_in_variation() => {
                text.place_in_tree(self).set_style(canvas.theme.accent).into()
            }
            Mode::Study => text.place_in_tree(self).into(),
        };
        Some(status)
    }

    fn explain(&self, message: &Message, canvas: &Canvas, session: &Session) -> Option<String> {
        if *message == Message::WrongInput && matches!(self.mode, Mode::Save(_)) {
            return Some(canvas.text.say(Msg::EscGoesBack));
        }
        self.picker.explain(message, &self.position(), canvas, session)
    }

    fn main_keys(&self, canvas: &Canvas, session: &Session) -> Vec<MainKey> {
        let playing = self.picker.keys_that_play(canvas, session);
        match self.mode {
            Mode::Comment(_) => vec![help::enter(canvas, Msg::BarDone)],
            Mode::Save(_) => {
                vec![help::arrows(canvas, Msg::BarChoose), help::enter(canvas, Msg::BarPick)]
            }
            _ if self.picker.prompt().is_some() => vec![playing],
            Mode::SetUp(_) => {
                vec![help::enter(canvas, Msg::BarPick), help::arrows(canvas, Msg::BarChoose)]
            }
            Mode::Study => vec![help::arrows(canvas, Msg::BarStep), playing],
        }
    }
}

fn draw_board(canvas: &mut Canvas, body: Rect, board: &AnalysisBoard, scene: Scene) -> Stage {
    let position = board.position();
    let line = &board.place.line;
    let is_set_up = matches!(board.mode, Mode::SetUp(_));
    // After a pass or a set-up, the game's own count is not the record's.
    let is_numbered =
        !is_set_up && line.game.moves().len() + usize::from(line.foul.is_some()) == line.length;
    let picture = BoardPicture {
        position: &position,
        moves: if is_numbered { line.game.moves() } else { &[] },
        last_move: board.place.last_move(&board.sheet),
        is_playable: !is_set_up,
        ..BoardPicture::of_game(scene.session, &line.game, SIDES)
    };
    let mut picture = board.picker.shown_on(picture, canvas, scene.has_message, pick);
    if is_set_up {
        picture.last_move = None;
        picture.cursor = Some(board.picker.cursor());
    }
    let stage = Stage::with_panel(body, board.sheet.rules, board.picker.cursor());
    board::draw(canvas, stage.lattice, &picture);
    if !is_set_up {
        markup::draw(canvas, stage.lattice, board);
    }
    picking::make_cells_clickable(canvas, stage.lattice, pick);
    stage
}

fn draw_panel(canvas: &mut Canvas, mut panel: Rect, board: &AnalysisBoard, naming: Naming) {
    notes::draw_on_panel(canvas, &mut panel, board, naming);
    if let Some(mover) = board.place.line.position.to_move() {
        let area = take_rows(&mut panel, BestMoves::PANEL_HEIGHT);
        BestMoves { board, naming, pick }.draw_on_panel(
            canvas,
            area,
            SIDES.who_on(naming.rules, mover),
        );
    }
    TreeView { board, naming }.draw(canvas, panel.inner(Margin::new(1, 0)));
}

fn draw_footer(canvas: &mut Canvas, mut footer: Rect, board: &AnalysisBoard, naming: Naming) {
    notes::draw_under_board(canvas, &mut footer, board, naming);
    BestMoves { board, naming, pick }.draw(canvas, footer);
}

fn help_rows(canvas: &Canvas, board: &AnalysisBoard, session: &Session) -> Vec<KeyRow> {
    let has_arrow_signs = canvas.glyphs.arrows.is_some();
    let sideways = if has_arrow_signs { "←→" } else { "left right" };
    let up_and_down = if has_arrow_signs { "↑↓" } else { "up down" };
    let mut rows = Vec::new();
    if matches!(board.mode, Mode::SetUp(_)) {
        rows.extend(board.picker.help_rows(canvas, session));
    } else {
        rows.push((sideways.to_owned(), canvas.text.say(RecordMsg::HelpStepping)));
        rows.push((up_and_down.to_owned(), canvas.text.say(RecordMsg::HelpChoosing)));
        rows.extend(board.picker.help_rows_without_arrows(canvas, session));
    }
    let keymap = board.keymap(session);
    for (keys, meaning) in help::bound_keys(canvas, &keymap, RecordMsg::HelpAnalysisCommand) {
        // This key's long name would widen the whole column.
        rows.push((keys.replace(" Backspace", ""), meaning));
    }
    rows
}

fn pick(command: PickerCommand) -> Command {
    Command::Analysis(AnalysisCommand::Pick(command))
}
