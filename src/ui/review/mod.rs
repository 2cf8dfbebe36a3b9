//! The review: one move at a time, with the better one shown only on request.

mod graph;

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::board::{self, BoardPicture};
use super::canvas::{Canvas, prose, wrapped};
use super::layout::{take_last_rows, take_rows};
use super::stage::{Beside, Stage, least_size};
use super::view::{Scene, Title, View};
use super::{help, moves};
use crate::app::overlay::Review;
use crate::app::{Screen, Session};
use crate::boards::Spot;
use crate::boards::advisor::Tip;
use crate::settings::Naming;
use crate::text::Msg;

impl View for Review {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        draw(canvas, body, scene.session, self);
    }

    fn title(&self, canvas: &Canvas, _: &Session, _: u16) -> Option<Title> {
        Some(Title::of_board(canvas, self.record.game.rules(), String::new()))
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        let (msg, (number, total)) = match &self.playback {
            Some(playback) => (Msg::PlaybackTitle, playback.progress()),
            None => (Msg::ReviewTitle, (self.ply + 1, self.record.game.moves().len())),
        };
        let blanks = [("number", number.into()), ("total", total.into())];
        Some(
            if total == 0 {
                canvas.text.say(Msg::CoachIsThinking)
            } else {
                canvas.text.fill(msg, blanks)
            }
            .into(),
        )
    }

    fn least_size(&self) -> Size {
        least_size(self.record.game.rules())
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let text = canvas.text;
        let mut rows = vec![(help::moving_keys(canvas), text.say(Msg::HelpStep))];
        rows.extend(help::bound_keys(canvas, &self.keymap(session), Msg::HelpReviewCommand));
        let about = wrapped(&text.say(Msg::HelpReview), columns);
        Some([help::key_table(canvas, &rows, columns), vec![Line::default()], about].concat())
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<[String; 2]> {
        vec![help::arrows(canvas, Msg::BarStep)]
    }
}

fn draw(canvas: &mut Canvas, body: Rect, session: &Session, review: &Review) {
    let game = &review.record.game;
    let Some(played) = review.played() else { return };
    let playback = review.playback.as_ref();
    let answer = review
        .verdict()
        .filter(|_| review.shows_answer && playback.is_none())
        .map(|verdict| &verdict.tip);
    let (position, shown) = match (playback, answer) {
        (Some(playback), _) => (playback.position(), playback.last().map(|(_, step)| step.spot)),
        (None, Some(_)) => (game.position_at(review.ply), None),
        (None, None) => (game.position_at(review.ply + 1), Some(played)),
    };
    let stage = Stage::with_panel(
        body,
        game.rules(),
        shown.or(answer.map(|tip| tip.spot)).unwrap_or(played),
    );
    let picture = BoardPicture {
        position: &position,
        moves: if playback.is_some() { &game.moves()[..review.ply] } else { game.moves() },
        last_move: shown,
        moved_at: playback.and_then(|playback| playback.moved_at),
        cursor: shown,
        tip: answer,
        ..BoardPicture::of(session, &review.record)
    };
    board::draw(canvas, stage.lattice, &picture);

    let mut comment = comment(canvas, review, picture.naming, played, answer);
    let Beside::Panel(mut area) = stage.beside else {
        let strip = stage.footer_with_status_row();
        // The verdict has been read by now.
        comment.drain(..usize::from(comment.len() > 1 && (answer.is_some() || playback.is_some())));
        // A sentence that does not fit is left out whole.
        while comment.len() > 1 && prose(&comment, strip.width).len() > strip.height.into() {
            comment.pop();
        }
        let lines = prose(&comment, strip.width);
        if strip.height >= lines.len() as u16 + 7 {
            graph::draw(canvas, take_last_rows(&mut { stage.footer }, 6), review);
        }
        return canvas.paragraph(strip, lines.into_iter().map(Line::centered));
    };
    let comment = prose(&comment, area.width - 4);
    let words = canvas.panel(take_rows(&mut area, (comment.len() as u16).max(4) + 2));
    canvas.lines(words, comment);
    if area.height >= 5 {
        let graph_height = (area.height / 2).clamp(5, 10);
        graph::draw(
            canvas,
            take_last_rows(&mut area, graph_height).inner(Margin::new(1, 0)),
            review,
        );
    }
    let list = area.inner(Margin::new(1, u16::from(area.height > 7)));
    moves::draw(
        canvas,
        list,
        &review.record,
        picture.naming,
        Some(moves::Place {
            moves: review.ply + 1,
            verdicts: &review.verdicts,
            click: graph::go_to,
        }),
    );
}

/// The verdict on the move, and then the answer or the offer of one.
fn comment(
    canvas: &Canvas,
    review: &Review,
    naming: Naming,
    played: Spot,
    answer: Option<&Tip>,
) -> Vec<(String, Style)> {
    let (text, verdict) = (canvas.text, review.verdict());
    let maxim = verdict.and_then(|verdict| verdict.maxim);
    let rule = maxim.map(|maxim| (text.rule_to_remember(maxim), canvas.theme.hint));
    let style = if maxim.is_some() { canvas.theme.bad.bold() } else { Style::new() };
    let mut comment = vec![(text.verdict(review.mover(), &naming.of(played), verdict), style)];
    if let Some(playback) = &review.playback {
        let step = playback
            .last()
            .map(|(player, step)| text.playback_step(review.who(player), step, naming));
        comment.extend(step.map(|words| (words, Style::new().bold())));
        comment.extend(rule.filter(|_| playback.is_finished()));
        return comment;
    }
    match (answer, maxim) {
        (Some(tip), _) => {
            comment.extend(
                text.reasons(tip, naming)
                    .into_iter()
                    .take(2)
                    .map(|words| (words, Style::new().bold())),
            );
            if let Some((punisher, reply)) = review.punishment() {
                comment.push((text.punishment(played, punisher, reply, naming), Style::new()));
            }
            comment.extend(rule);
        }
        (None, Some(_)) => {
            comment.push((text.say(Msg::ReviewOffer), Style::new()));
            comment.extend(review.win_to_show().map(|_| (text.say(Msg::OfferWhy), Style::new())));
        }
        (None, None) if review.verdicts.is_empty() => {
            comment.push((text.say(Msg::CoachIsThinking), canvas.theme.hint))
        }
        (None, None) if review.mistakes().next().is_none() => {
            comment.push((text.say(Msg::NoMistakes), canvas.theme.good))
        }
        (None, None) => {}
    }
    comment
}
