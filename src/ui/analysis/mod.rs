//! The analysis board, with the players, the engine's best moves and the list of moves beside it.

mod best_moves;

use best_moves::BestMoves;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Styled;
use ratatui::text::Line;

use super::board::{self, BoardPicture};
use super::canvas::Canvas;
use super::help::{self, KeyRow, MainKey};
use super::layout::take_rows;
use super::moves::{MoveList, Place};
use super::picking;
use super::sentence::{Sentence, lines_of};
use super::stage::{Beside, Stage, least_size};
use super::surfaces::{PANEL_EXTRA_COLUMNS, panel_height};
use super::view::{Scene, Title, View};
use crate::app::overlay::{AnalysisBoard, AnalysisCommand};
use crate::app::{Command, Message, PickerCommand, Screen, Session};
use crate::boards::{Player, Position};
use crate::record::Sides;
use crate::settings::Naming;
use crate::text::{Msg, RecordMsg};

/// Any game is shown as one between two people.
const SIDES: Sides = Sides::TWO_PEOPLE;
/// The rows that a long comment must leave for the best moves and the list of moves.
const ROWS_UNDER_NOTES: u16 = 8;

impl View for AnalysisBoard {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        let position = self.position();
        let stage = draw_board(canvas, body, self, &position, scene);
        let rules = self.picker.rules();
        let naming = scene.session.settings.naming(rules);
        let best_moves = BestMoves { board: self, naming, pick };
        if let Beside::Panel(mut panel) = stage.beside {
            draw_notes(canvas, &mut panel, self);
            if let Some(mover) = position.to_move() {
                let area = take_rows(&mut panel, BestMoves::PANEL_HEIGHT);
                best_moves.draw_on_panel(canvas, area, SIDES.who_on(rules, mover));
            }
            draw_moves(canvas, panel, self, naming);
        } else {
            let mut footer = stage.footer;
            draw_remarks_under_board(canvas, &mut footer, self);
            best_moves.draw(canvas, footer);
        }
    }

    fn title(&self, canvas: &Canvas, _: &Session, _: u16) -> Option<Title> {
        Some(Title::of_board(canvas, self.picker.rules(), canvas.text.say(RecordMsg::Analysis)))
    }

    fn least_size(&self) -> Size {
        least_size(self.picker.rules())
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let mut lines = Vec::new();
        // The panel may have had no room for all of a comment.
        if let Some(comment) = comment(canvas, self) {
            lines.extend(comment.lines(columns));
        }
        lines.extend(Sentence::plain(canvas.text.say(RecordMsg::HelpAnalysis)).lines(columns));
        lines.push(Line::default());
        lines.extend(help::key_table(canvas, &help_rows(canvas, self, session), columns));
        Some(lines)
    }

    fn status(&self, canvas: &Canvas, session: &Session) -> Option<Line<'static>> {
        if let Some(typing) = self.picker.status(canvas, session) {
            return Some(typing);
        }
        let place = canvas.text.place_in_game(self);
        if self.branch().is_none() {
            return Some(place.into());
        }
        let way_back = canvas.text.say(RecordMsg::EscReturns);
        Some(format!("{place} {way_back}").set_style(canvas.theme.accent).into())
    }

    fn explain(&self, message: &Message, canvas: &Canvas, session: &Session) -> Option<String> {
        self.picker.explain(message, &self.position(), canvas, session)
    }

    fn main_keys(&self, canvas: &Canvas, session: &Session) -> Vec<MainKey> {
        let mut keys = Vec::new();
        if self.picker.prompt().is_none() {
            keys.push(help::arrows(canvas, Msg::BarStep));
        }
        keys.push(self.picker.keys_that_play(canvas, session));
        keys
    }
}

fn draw_board(
    canvas: &mut Canvas,
    body: Rect,
    board: &AnalysisBoard,
    position: &Position,
    scene: Scene,
) -> Stage {
    let played = &board.line.moves()[..board.ply];
    let picture = BoardPicture {
        position,
        moves: played,
        last_move: played.last().copied(),
        is_playable: true,
        ..BoardPicture::of_game(scene.session, &board.line, SIDES)
    };
    let picture = board.picker.shown_on(picture, canvas, scene.has_message, pick);
    let stage = Stage::with_panel(body, board.picker.rules(), board.picker.cursor());
    board::draw(canvas, stage.lattice, &picture);
    picking::make_cells_clickable(canvas, stage.lattice, pick);
    stage
}

/// What the record says about the last move on the board.
fn comment(canvas: &Canvas, board: &AnalysisBoard) -> Option<Sentence> {
    let words = canvas.text.comment(board)?;
    Some(Sentence::new(words, canvas.theme.hint))
}

/// The result, if the game ends here, and the comment.
fn remarks(canvas: &Canvas, board: &AnalysisBoard) -> Vec<Sentence> {
    let mut remarks = Vec::new();
    if let Some(result) = canvas.text.result_here(board) {
        remarks.push(Sentence::new(result, canvas.theme.accent.bold()));
    }
    remarks.extend(comment(canvas, board));
    remarks
}

/// Draws the remarks on rows that it cuts from the top of the footer, and takes at most half.
fn draw_remarks_under_board(canvas: &mut Canvas, footer: &mut Rect, board: &AnalysisBoard) {
    let lines = lines_of(&remarks(canvas, board), footer.width);
    let height = (lines.len() as u16).min(footer.height.div_ceil(2));
    canvas.paragraph(take_rows(footer, height), lines);
}

/// Draws the players' names and the remarks on a panel, which it cuts from the top of `room`.
fn draw_notes(canvas: &mut Canvas, room: &mut Rect, board: &AnalysisBoard) {
    let columns = room.width - PANEL_EXTRA_COLUMNS;
    let mut lines = Vec::new();
    if board.sheet.notes.names.iter().any(|name| !name.is_empty()) {
        for (player, name) in Player::BOTH.into_iter().zip(canvas.text.players(&board.sheet)) {
            let style = canvas.theme.side(SIDES.who(player)).bold();
            lines.push(Line::styled(canvas.shortened(&name, columns), style));
        }
    }
    lines.extend(lines_of(&remarks(canvas, board), columns));
    if !lines.is_empty() {
        let height = panel_height(lines.len()).min(room.height - ROWS_UNDER_NOTES);
        let inside = canvas.panel(take_rows(room, height));
        canvas.paragraph(inside, lines);
    }
}

fn draw_moves(canvas: &mut Canvas, area: Rect, board: &AnalysisBoard, naming: Naming) {
    let place = Place { moves_on_board: board.ply, verdicts: &[], click: go_to_just_after };
    let list = MoveList { game: &board.line, sides: SIDES, naming, place: Some(place) };
    list.draw(canvas, area.inner(Margin::new(1, 0)));
}

fn help_rows(canvas: &Canvas, board: &AnalysisBoard, session: &Session) -> Vec<KeyRow> {
    let has_arrow_signs = canvas.glyphs.arrows.is_some();
    let sideways = if has_arrow_signs { "←→" } else { "left right" };
    let up_and_down = if has_arrow_signs { "↑↓" } else { "up down" };
    let mut rows = vec![
        (sideways.to_owned(), canvas.text.say(RecordMsg::HelpStepping)),
        (up_and_down.to_owned(), canvas.text.say(RecordMsg::HelpChoosing)),
    ];
    rows.extend(board.picker.help_rows_without_arrows(canvas, session));
    let keymap = board.keymap(session);
    for (keys, meaning) in help::bound_keys(canvas, &keymap, RecordMsg::HelpAnalysisCommand) {
        // This key's long name would widen the whole column.
        rows.push((keys.replace(" Backspace", ""), meaning));
    }
    rows
}

fn go_to_just_after(ply: usize) -> Command {
    Command::Analysis(AnalysisCommand::GoTo(ply + 1))
}

fn pick(command: PickerCommand) -> Command {
    Command::Analysis(AnalysisCommand::Pick(command))
}
