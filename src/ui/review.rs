//! The review: one move at a time, with the better one shown only on request.

use ratatui::style::Style;

use super::board::BoardView;
use super::canvas::Canvas;
use super::layout::Stage;
use super::panel::{INDENT, Panel, indented, prose, take_rows};
use crate::app::{App, Review};
use crate::text::Msg;
use crate::tictactoe::engine::coach::{self, Tip};

pub fn draw(canvas: &mut Canvas, stage: Stage, app: &App, review: &Review) {
    let game = &review.record.game;
    let played = game.moves().get(review.ply).copied();
    let before = game.board_at(review.ply);
    let answer = coach::tip(before).filter(|_| review.shows_answer);
    let view = BoardView::of(app, &review.record);
    let view = match answer {
        Some(_) => BoardView { board: before, last_move: None, tip: answer, ..view },
        None => BoardView {
            board: game.board_at(review.ply + 1),
            last_move: played,
            cursor: played,
            ..view
        },
    };
    view.draw(canvas, stage.grid);

    let mut comment = comment(canvas, app, review, answer);
    if !stage.is_wide {
        let strip = stage.strip_with_status_row();
        comment.drain(..usize::from(answer.is_some()));
        // Better a sentence fewer than half of one.
        while comment.len() > 1 && prose(&comment, strip.width).len() > strip.height.into() {
            comment.pop();
        }
        return canvas.lines(strip, prose(&comment, strip.width));
    }
    let mut area = stage.panel;
    let panel = Panel { record: &review.record, settings: &app.settings };
    let comment = prose(&comment, area.width - INDENT);
    let blanks = [("number", (review.ply + 1).into()), ("total", game.moves().len().into())];
    let title = (canvas.text.fill(Msg::ReviewTitle, blanks), canvas.theme.hint.bold());
    take_rows(&mut area, 1);
    canvas.lines(indented(take_rows(&mut area, 2)), prose(&[title], area.width - INDENT));
    if area.height >= panel.moves_height() + comment.len() as u16 {
        panel.moves(
            canvas,
            take_rows(&mut area, panel.moves_height()),
            Some(review.ply),
            &review.mistakes,
        );
    }
    canvas.lines(indented(area), comment);
}

/// The verdict on the move, and then the answer or the offer of one.
fn comment(
    canvas: &Canvas,
    app: &App,
    review: &Review,
    answer: Option<Tip>,
) -> Vec<(String, Style)> {
    let (text, keys, mistake) = (canvas.text, app.settings.keys, review.mistake());
    let Some(&played) = review.record.game.moves().get(review.ply) else { return Vec::new() };
    let style = if mistake.is_some() { canvas.theme.bad.bold() } else { Style::new() };
    let mut comment = vec![(text.verdict(review.mover(), keys.key(played), mistake), style)];
    match (answer, mistake) {
        (Some(tip), _) => {
            comment.push((text.reason(tip, keys), Style::new().bold()));
            let punishment =
                mistake.and_then(|mistake| text.punishment(mistake, review.record.seats, keys));
            comment.extend(punishment.map(|words| (words, Style::new())));
        }
        (None, Some(_)) => comment.push((text.say(Msg::ReviewOffer), Style::new())),
        (None, None) if review.mistakes.is_empty() => {
            comment.push((text.say(Msg::NoMistakes), canvas.theme.good))
        }
        (None, None) => {}
    }
    comment
}
