//! The review: one move at a time, with the better one shown only on request.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::board::BoardView;
use super::canvas::{Canvas, wrapped};
use super::help;
use super::layout::{Stage, least_size};
use super::panel::{INDENT, Panel, board_title, indented, prose, take_rows};
use super::view::{Scene, Title, View};
use crate::app::overlay::Review;
use crate::app::{Screen, Session};
use crate::settings::Naming;
use crate::text::Msg;
use crate::tictactoe::advisor::Tip;
use crate::tictactoe::engine::Value;
use crate::tictactoe::{Player, Spot};

impl View for Review {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        draw(canvas, body, scene.session, self);
    }

    fn title(&self, canvas: &Canvas, session: &Session, _: u16) -> Option<Title> {
        Some(board_title(canvas, session, self.record.game.rules(), self.record.sides))
    }

    fn least_size(&self) -> Size {
        least_size(self.record.game.rules())
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let text = canvas.text;
        let mut rows = vec![(help::moving_keys(text), text.say(Msg::HelpStep))];
        rows.extend(help::bound_keys(text, self.keymap(session), Msg::HelpReviewCommand));
        let about = wrapped(&text.say(Msg::HelpReview), columns);
        Some([help::key_table(canvas, &rows, columns), vec![Line::default()], about].concat())
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session, _: u16) -> Vec<[String; 2]> {
        vec![[Msg::KeyArrows, Msg::BarStep].map(|msg| canvas.text.say(msg))]
    }
}

fn draw(canvas: &mut Canvas, body: Rect, session: &Session, review: &Review) {
    let game = &review.record.game;
    let Some(&played) = game.moves().get(review.ply) else { return };
    let answer = review.verdict().filter(|_| review.shows_answer).map(|verdict| &verdict.tip);
    let stage = Stage::new(body, game.rules(), answer.map_or(played, |tip| tip.spot));
    let position = game.position_at(review.ply + usize::from(answer.is_none()));
    let shown = answer.is_none().then_some(played);
    let view = BoardView {
        position: &position,
        last_move: shown,
        cursor: shown,
        tip: answer,
        ..BoardView::of(session, &review.record)
    };
    view.draw(canvas, stage.lattice);

    let mut comment = comment(canvas, review, view.naming, played, answer);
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
    let panel = Panel::new(canvas, &view, stage.lattice, &review.record);
    let comment = prose(&comment, area.width - INDENT);
    let blanks = [("number", (review.ply + 1).into()), ("total", game.moves().len().into())];
    let title = (canvas.text.fill(Msg::ReviewTitle, blanks), canvas.theme.hint.bold());
    take_rows(&mut area, 1);
    canvas.lines(indented(take_rows(&mut area, 2)), prose(&[title], area.width - INDENT));
    let moves_height = panel.moves_height(area.height.saturating_sub(comment.len() as u16));
    panel.moves(canvas, take_rows(&mut area, moves_height), Some(review));
    canvas.lines(indented(area), comment);
}

/// The verdict on the move, and then the answer or the offer of one.
fn comment(
    canvas: &Canvas,
    review: &Review,
    naming: Naming,
    played: Spot,
    answer: Option<&Tip>,
) -> Vec<(String, Style)> {
    let (text, mistake) = (canvas.text, review.mistake_at(review.ply));
    let style = if mistake.is_some() { canvas.theme.bad.bold() } else { Style::new() };
    let mut comment = vec![(text.verdict(review.mover(), &naming.of(played), mistake), style)];
    match (answer, mistake) {
        (Some(tip), _) => {
            comment.push((text.reason(tip, naming), Style::new().bold()));
            let reply = review.verdicts.get(review.ply + 1).map(|next| &next.tip);
            if let Some(reply) =
                reply.filter(|reply| mistake.is_some() && reply.worth.proved() == Some(Value::Win))
            {
                let who = review.record.sides.who(Player::at_ply(review.ply + 1));
                comment.push((text.punishment(played, who, reply, naming), Style::new()));
            }
        }
        (None, Some(_)) => comment.push((text.say(Msg::ReviewOffer), Style::new())),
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
