//! What the coach says about the move that is being looked at.

use ratatui::layout::Size;
use ratatui::style::{Styled, Stylize};
use ratatui::text::Line;

use crate::app::overlay::Review;
use crate::boards::advisor::Tip;
use crate::text::{CoachMsg, ReviewedMove, Tone};
use crate::ui::canvas::Canvas;
use crate::ui::moves::sign_of;
use crate::ui::sentence::{Sentence, lines_that_fit, spaced_lines_of};

pub struct Comment {
    /// The sign and the name of a move that stands out.
    pub heading: Option<Line<'static>>,
    /// The mover's chances before the move and after it.
    pub swing: Option<Line<'static>>,
    /// The most needed comes first.
    sentences: Vec<Sentence>,
    /// Names the better move, for where the second sentence, which explains it, does not fit.
    better_in_brief: Option<Sentence>,
}

impl Comment {
    /// `answer` is the best move, if that is on the board in place of the move played.
    pub fn of(
        canvas: &Canvas,
        review: &Review,
        reviewed: ReviewedMove,
        answer: Option<&Tip>,
    ) -> Self {
        let heading = heading(canvas, reviewed);
        let swing = heading.as_ref().and_then(|_| swing(canvas, reviewed));
        let is_about_the_move = answer.is_none() && review.playback.is_none();
        let fault = reviewed.verdict().filter(|verdict| is_about_the_move && verdict.is_fault());
        let better_in_brief = fault.map(|verdict| {
            let cell = ("cell", reviewed.naming.of(verdict.tip.spot).into());
            Sentence::new(canvas.text.fill(CoachMsg::BetterInBrief, [cell]), canvas.theme.good)
        });
        let sentences = sentences(canvas, review, reviewed, answer);
        Self { heading, swing, sentences, better_in_brief }
    }

    /// The sentences as paragraphs, or else as many as fit without space between them.
    pub fn spaced_lines(&self, room: Size) -> Vec<Line<'static>> {
        let spaced = spaced_lines_of(&self.sentences, room.width);
        if spaced.len() <= room.height.into() { spaced } else { self.lines(room) }
    }

    pub fn lines(&self, room: Size) -> Vec<Line<'static>> {
        if let [first, second, ..] = &self.sentences[..]
            && let Some(brief) = &self.better_in_brief
            && first.lines(room.width).len() + second.lines(room.width).len() > room.height.into()
        {
            return lines_that_fit(&[first.clone(), brief.clone()], room);
        }
        lines_that_fit(&self.sentences, room)
    }
}

fn heading(canvas: &Canvas, reviewed: ReviewedMove) -> Option<Line<'static>> {
    let grade = canvas.text.grade(reviewed)?;
    let words = match sign_of(canvas, reviewed.verdict()?) {
        Some(sign) => format!("{} {grade}", sign.content).set_style(sign.style),
        None => grade.bold(),
    };
    Some(words.into())
}

fn swing(canvas: &Canvas, reviewed: ReviewedMove) -> Option<Line<'static>> {
    let verdict = reviewed.verdict()?;
    let [before, after] =
        [verdict.before, verdict.worth].map(|worth| canvas.text.chance_in_brief(worth));
    let words = format!("{before} {} {after}", canvas.glyphs.pointer);
    (before != after).then(|| words.set_style(canvas.theme.faint).into())
}

fn sentences(
    canvas: &Canvas,
    review: &Review,
    reviewed: ReviewedMove,
    answer: Option<&Tip>,
) -> Vec<Sentence> {
    let text = canvas.text;
    let theme = canvas.theme;
    if let Some(playback) = &review.playback {
        let step = playback
            .last()
            .map(|(player, step)| text.playback_step(review.who(player), step, reviewed.naming));
        return vec![Sentence::bold(step.unwrap_or_else(|| text.move_taken(reviewed)))];
    }
    let is_told_anyway = reviewed.verdict().is_some_and(|it| it.is_about_the_missed_win());
    if let Some(tip) = answer
        && !is_told_anyway
    {
        return text.reasons(tip, reviewed.naming).into_iter().map(Sentence::plain).collect();
    }
    let styled = |(words, tone)| match tone {
        Tone::Plain => Sentence::plain(words),
        Tone::Better => Sentence::new(words, theme.good),
        Tone::Rule => Sentence::new(words, theme.hint),
    };
    let mut sentences: Vec<Sentence> = text.comments(reviewed).into_iter().map(styled).collect();
    if sentences.is_empty() {
        sentences.push(Sentence::plain(text.move_taken(reviewed)));
        if review.progress().is_none()
            && let Some(words) = text.clean_sheet(reviewed.review)
        {
            sentences.push(Sentence::new(words, theme.good));
        }
    }
    sentences
}
