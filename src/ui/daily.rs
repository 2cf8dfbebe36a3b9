//! The signs of daily puzzles, and the picture of one's result.

use ratatui::style::{Styled, Stylize};
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use crate::learn::{DailyResult, Solution};
use crate::text::LearnMsg;

pub fn sign(canvas: &Canvas, mark: Solution) -> Span<'static> {
    let [star, disc, ..] = canvas.glyphs.markers;
    match mark {
        Solution::Clean => star.set_style(canvas.theme.good),
        Solution::Helped => disc.set_style(canvas.theme.accent),
        Solution::Unsolved => canvas.glyphs.dot.set_style(canvas.theme.faint),
    }
}

/// The picture that is copied, in characters that every terminal's font has.
pub fn picture(canvas: &Canvas, result: DailyResult) -> Vec<Line<'static>> {
    let text = canvas.text;
    let mut effort = vec![text.fill(LearnMsg::TriesTaken, [("tries", result.tries.into())])];
    if result.had_hint {
        effort.push(text.say(LearnMsg::WithTip));
    }
    let captions = [
        result.title().bold(),
        text.list(&effort).into(),
        text.counted(LearnMsg::Streak, result.streak).into(),
    ];
    let mut lines = Vec::new();
    for (marks, caption) in result.days.chunks(3).zip(captions) {
        let mut line = Line::default();
        for &mark in marks {
            line.extend([sign(canvas, mark), " ".into()]);
        }
        line.push_span(caption);
        lines.push(line);
    }
    lines
}
