//! The review: one move at a time, with the better one shown only on request.

mod comment;
mod graph;

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;

use super::board::{self, BoardPicture};
use super::canvas::{Canvas, wrapped};
use super::help::{self, MainKey};
use super::layout::{take_last_rows, take_rows};
use super::moves::{MoveList, Place};
use super::sentence::{Sentence, lines_of};
use super::stage::{Beside, Stage, least_size};
use super::surfaces::{PANEL_EXTRA_COLUMNS, panel_height};
use super::view::{Scene, Title, View};
use crate::app::overlay::Review;
use crate::app::{Screen, Session};
use crate::boards::Spot;
use crate::boards::advisor::Tip;
use crate::settings::Naming;
use crate::text::Msg;

/// The comment's panel has at least so many lines, so that what is under it seldom moves.
const LEAST_COMMENT_LINES: usize = 4;
const LEAST_GRAPH_HEIGHT: u16 = 5;
const MOST_GRAPH_HEIGHT: u16 = 10;
/// The height of the graph under the board of a narrow window.
const FOOTER_GRAPH_HEIGHT: u16 = 6;
/// A list of moves of this height or less cannot spare an empty row above and below.
const LOW_LIST: u16 = 7;

impl View for Review {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        let Some(played) = self.played() else { return };
        let answer = shown_answer(self);
        let stage = draw_board(canvas, body, self, scene.session, played);
        let naming = scene.session.settings.naming(self.record.game.rules());
        let comment = comment::sentences(canvas, self, naming, played, answer);
        if let Beside::Panel(panel) = stage.beside {
            draw_beside_board(canvas, panel, self, &comment, naming);
        } else {
            draw_under_board(canvas, stage, self, comment);
        }
    }

    fn title(&self, canvas: &Canvas, _: &Session, _: u16) -> Option<Title> {
        Some(Title::of_board(canvas, self.record.game.rules(), String::new()))
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        let words = if let Some(playback) = &self.playback {
            let (number, total) = playback.progress();
            progress(canvas, Msg::PlaybackTitle, number, total)
        } else {
            progress(canvas, Msg::ReviewTitle, self.ply + 1, self.record.game.moves().len())
        };
        Some(words.into())
    }

    fn least_size(&self) -> Size {
        least_size(self.record.game.rules())
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let mut rows = vec![(help::moving_keys(canvas), canvas.text.say(Msg::HelpStep))];
        rows.extend(help::bound_keys(canvas, &self.keymap(session), Msg::HelpReviewCommand));
        let mut lines = help::key_table(canvas, &rows, columns);
        lines.push(Line::default());
        lines.extend(wrapped(&canvas.text.say(Msg::HelpReview), columns));
        Some(lines)
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<MainKey> {
        vec![help::arrows(canvas, Msg::BarStep)]
    }
}

/// Says which of how many moves is shown. There are none while the coach is looking for them.
fn progress(canvas: &Canvas, msg: Msg, number: usize, total: usize) -> String {
    if total == 0 {
        return canvas.text.say(Msg::CoachIsThinking);
    }
    canvas.text.fill(msg, [("number", number.into()), ("total", total.into())])
}

/// The better move, if it has been asked for and no win is being played out.
fn shown_answer(review: &Review) -> Option<&Tip> {
    if !review.shows_answer || review.playback.is_some() {
        return None;
    }
    review.verdict().map(|verdict| &verdict.tip)
}

/// Draws the win that is being played out, or the position before the move with the answer on it,
/// or else the position after the move.
fn draw_board(
    canvas: &mut Canvas,
    body: Rect,
    review: &Review,
    session: &Session,
    played: Spot,
) -> Stage {
    let game = &review.record.game;
    let mut picture = BoardPicture::of(session, &review.record);
    let position;
    let focus;
    if let Some(playback) = &review.playback {
        position = playback.position();
        picture.moves = &game.moves()[..review.ply];
        picture.last_move = playback.last().map(|(_, step)| step.spot);
        picture.moved_at = playback.moved_at;
        focus = picture.last_move.unwrap_or(played);
    } else if let Some(answer) = shown_answer(review) {
        position = game.position_at(review.ply);
        picture.last_move = None;
        picture.tip = Some(answer);
        focus = answer.spot;
    } else {
        position = game.position_at(review.ply + 1);
        picture.last_move = Some(played);
        focus = played;
    }
    picture.position = &position;
    picture.cursor = picture.last_move;
    let stage = Stage::with_panel(body, game.rules(), focus);
    board::draw(canvas, stage.lattice, &picture);
    stage
}

/// Draws the comment at the top of `area`, the graph at the bottom, and the moves between them.
fn draw_beside_board(
    canvas: &mut Canvas,
    mut area: Rect,
    review: &Review,
    comment: &[Sentence],
    naming: Naming,
) {
    let lines = lines_of(comment, area.width - PANEL_EXTRA_COLUMNS);
    let height = panel_height(lines.len().max(LEAST_COMMENT_LINES));
    let inside = canvas.panel(take_rows(&mut area, height));
    canvas.lines(inside, lines);

    if area.height >= LEAST_GRAPH_HEIGHT {
        let height = (area.height / 2).clamp(LEAST_GRAPH_HEIGHT, MOST_GRAPH_HEIGHT);
        let rows = take_last_rows(&mut area, height);
        graph::draw(canvas, rows.inner(Margin::new(1, 0)), review);
    }

    let place =
        Place { moves_on_board: review.ply + 1, verdicts: &review.verdicts, click: graph::go_to };
    let list = MoveList {
        moves: review.record.game.moves(),
        sides: review.record.sides,
        naming,
        place: Some(place),
    };
    let gap = if area.height > LOW_LIST { 1 } else { 0 };
    list.draw(canvas, area.inner(Margin::new(1, gap)));
}

/// Draws as much of the comment as fits under the board, and the graph if there is room left.
fn draw_under_board(
    canvas: &mut Canvas,
    stage: Stage,
    review: &Review,
    mut comment: Vec<Sentence>,
) {
    let strip = stage.footer_with_status_row();
    // Whoever has asked for more has read the verdict, which is the first sentence.
    let has_asked = shown_answer(review).is_some() || review.playback.is_some();
    if has_asked && comment.len() > 1 {
        comment.remove(0);
    }
    // A sentence that does not fit is left out whole.
    while comment.len() > 1 && lines_of(&comment, strip.width).len() > strip.height.into() {
        comment.pop();
    }
    let lines = lines_of(&comment, strip.width);
    let mut footer = stage.footer;
    if footer.height >= lines.len() as u16 + FOOTER_GRAPH_HEIGHT {
        graph::draw(canvas, take_last_rows(&mut footer, FOOTER_GRAPH_HEIGHT), review);
    }
    canvas.paragraph(strip, lines.into_iter().map(Line::centered));
}
