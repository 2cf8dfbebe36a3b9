//! The end of a run of puzzles: how many were solved, a sign for each, and the rating's course.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::Canvas;
use super::curve::Curve;
use super::help::MainKey;
use super::layout::{centred, take_rows};
use super::sentence::{Sentence, lines_of};
use super::view::{Scene, Title, View};
use super::{daily, large_number};
use crate::app::overlay::{RunSummary, RunSummaryCommand};
use crate::app::{Command, Session};
use crate::learn::Solution;
use crate::text::LearnMsg;

const SMALLEST_PANEL: Size = Size::new(56, 20);
/// With this many rows on the panel, the number solved is drawn large.
const HEIGHT_FOR_LARGE_NUMBER: u16 = 14;
/// The chart shows the rating over no more than this many puzzles.
const CHARTED: usize = 50;

impl View for RunSummary {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        let width = SMALLEST_PANEL.width.max(body.width * 3 / 5);
        let height = SMALLEST_PANEL.height.max(body.height * 3 / 4);
        let panel = centred(body, Size::new(width, height));
        let mut room = canvas.panel(panel);
        canvas.clickable(panel, Command::RunSummary(RunSummaryCommand::AnotherRun));

        let mut lines = Vec::new();
        if room.height >= HEIGHT_FOR_LARGE_NUMBER {
            lines.extend(large_number::lines(canvas, self.run.solved(), canvas.theme.accent));
            lines.push(Line::default());
        }
        lines.extend(signs(canvas, &self.run.solutions, room.width));
        lines.push(Line::default());
        let mut sentences = canvas.text.run_summary(self, scene.session).into_iter();
        let headline = sentences.next().map(Sentence::bold);
        let sentences: Vec<_> =
            headline.into_iter().chain(sentences.map(Sentence::plain)).collect();
        lines.extend(lines_of(&sentences, room.width));
        let top = take_rows(&mut room, lines.len() as u16 + 1);
        canvas.lines(top, lines.into_iter().map(Line::centered));

        let course = scene.session.progress.puzzle_rating.course();
        let latest = &course[course.len().saturating_sub(CHARTED)..];
        Curve::of_rating(latest).draw(canvas, room, canvas.theme.user);
    }

    fn title(&self, canvas: &Canvas, _: &Session, _: u16) -> Option<Title> {
        Some(Title { name: canvas.text.study_title(self.study), aside: String::new() })
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        Some(canvas.text.say(LearnMsg::RunStatus).into())
    }

    fn main_keys(&self, _: &Canvas, _: &Session) -> Vec<MainKey> {
        Vec::new()
    }
}

/// A sign for each puzzle, which are those of the calendar.
fn signs(canvas: &Canvas, solutions: &[Solution], columns: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for row in solutions.chunks(usize::from(columns / 2).max(1)) {
        let signs =
            row.iter().flat_map(|&solution| [daily::sign(canvas, solution).bold(), " ".into()]);
        lines.push(signs.collect());
    }
    lines
}
