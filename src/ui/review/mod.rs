//! The review: one move at a time, with what it allowed numbered on the board.

mod comment;
mod figures;
mod graph;

use comment::Comment;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Styled;
use ratatui::text::Line;

use super::board::{self, BoardPicture};
use super::canvas::{Canvas, wrapped};
use super::help::{self, MainKey};
use super::layout::{take_last_rows, take_rows};
use super::moves::{MoveList, Place};
use super::stage::{Beside, Stage, least_size};
use super::view::{Scene, Title, View};
use crate::app::overlay::Review;
use crate::app::{Screen, Session};
use crate::boards::Spot;
use crate::boards::advisor::Tip;
use crate::settings::Naming;
use crate::text::{CoachMsg, Msg, ReviewedMove};

/// The comment's panel keeps its height, so that what is under it does not move.
const COMMENT_HEIGHT: u16 = 13;
const LEAST_GRAPH_HEIGHT: u16 = 4;
const MOST_GRAPH_HEIGHT: u16 = 10;
/// The height of the graph under the board of a narrow window.
const FOOTER_GRAPH_HEIGHT: u16 = 6;
/// The list of moves is shown only where it gets this many rows.
const LEAST_LIST_HEIGHT: u16 = 6;

impl View for Review {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        let Some(played) = self.played() else { return };
        let stage = draw_board(canvas, body, self, scene.session, played);
        let naming = scene.session.settings.naming(self.record.game.rules());
        let reviewed =
            ReviewedMove { record: &self.record, review: &self.review, ply: self.ply, naming };
        let comment = Comment::of(canvas, self, reviewed, shown_answer(self));
        if let Beside::Panel(panel) = stage.beside {
            let whole_height = Rect { y: body.y, height: body.height, ..panel };
            draw_beside_board(canvas, whole_height, self, comment, naming);
        } else {
            draw_under_board(canvas, stage, self, comment);
        }
    }

    fn title(&self, canvas: &Canvas, _: &Session, _: u16) -> Option<Title> {
        let aside = canvas.text.board_title(self.record.game.rules());
        Some(Title { name: canvas.text.say(CoachMsg::Review), aside })
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        let words = if let Some(playback) = &self.playback {
            let (number, total) = playback.progress();
            progress(canvas, Msg::PlaybackTitle, number, total)
        } else {
            progress(canvas, Msg::ReviewTitle, self.ply + 1, self.record.game.moves().len())
        };
        let mut line = Line::from(words);
        if let Some(share) = self.progress() {
            let working = canvas.text.counted(CoachMsg::Reviewing, (100.0 * share) as u32);
            line.push_span(format!("   {working}").set_style(canvas.theme.hint));
        }
        Some(line)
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
/// or else the position after the move with what that allowed.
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
        picture.show_playback(playback);
        focus = picture.last_move.unwrap_or(played);
    } else if let Some(answer) = shown_answer(review) {
        position = game.position_at(review.ply);
        picture.last_move = None;
        picture.show_tip(answer);
        focus = answer.spot;
    } else {
        position = game.position_at(review.ply + 1);
        picture.last_move = Some(played);
        if let Some(verdict) = review.verdict().filter(|it| !it.is_about_the_missed_win()) {
            picture.number(&verdict.allowed);
            picture.alarming = verdict.is_fault().then_some(played);
        }
        focus = played;
    }
    picture.position = &position;
    picture.cursor = picture.last_move;
    let stage = Stage::with_panel(body, game.rules(), focus);
    board::draw(canvas, stage.lattice, &picture);
    stage
}

/// Draws the comment, and under it the graph, the figures and the moves, as far as there is room.
fn draw_beside_board(
    canvas: &mut Canvas,
    mut area: Rect,
    review: &Review,
    comment: Comment,
    naming: Naming,
) {
    draw_comment(canvas, take_rows(&mut area, COMMENT_HEIGHT), comment);
    let mut area = area.inner(Margin::new(1, 0));
    if area.height >= LEAST_GRAPH_HEIGHT + figures::HEIGHT {
        let height = MOST_GRAPH_HEIGHT.min(area.height - figures::HEIGHT);
        graph::draw(canvas, take_rows(&mut area, height), review);
    }
    if area.height >= figures::HEIGHT {
        figures::draw(canvas, take_rows(&mut area, figures::HEIGHT), review);
    }
    // The few moves of 3×3 can all be seen on the board.
    if area.height >= LEAST_LIST_HEIGHT && !naming.rules.is_three_by_three() {
        let verdicts = &review.review.verdicts;
        let place = Some(Place { moves_on_board: review.ply + 1, verdicts, click: graph::go_to });
        let list =
            MoveList { game: &review.record.game, sides: review.record.sides, naming, place };
        list.draw(canvas, area.inner(Margin::new(0, 1)));
    }
}

fn draw_comment(canvas: &mut Canvas, area: Rect, comment: Comment) {
    let mut inside = canvas.panel(area);
    if let Some(heading) = comment.heading.clone() {
        let swing = comment.swing.clone().unwrap_or_default();
        let mut row = take_rows(&mut inside, 1);
        if heading.width() > row.width.into() {
            // The heading may use the panel's margins, rather than lose its end.
            row = row.outer(Margin::new(1, 0));
        }
        let shares_row = heading.width() + swing.width() < row.width.into();
        canvas.put(row, heading);
        if shares_row {
            canvas.put(row, swing.right_aligned());
        } else {
            row = take_rows(&mut inside, 1);
            canvas.put(row, swing);
        }
    }
    canvas.paragraph(inside, comment.spaced_lines(inside.as_size()));
}

/// Draws as much of the comment as fits under the board, and the graph if there is room left.
fn draw_under_board(canvas: &mut Canvas, stage: Stage, review: &Review, comment: Comment) {
    let strip = stage.footer_with_status_row();
    let mut lines = comment.lines(strip.as_size());
    if let Some(heading) = comment.heading
        && lines.len() < strip.height.into()
    {
        lines.insert(0, heading);
    }
    let mut footer = stage.footer;
    if footer.height >= lines.len() as u16 + FOOTER_GRAPH_HEIGHT {
        graph::draw(canvas, take_last_rows(&mut footer, FOOTER_GRAPH_HEIGHT), review);
    }
    canvas.paragraph(strip, lines.into_iter().map(Line::centered));
}
