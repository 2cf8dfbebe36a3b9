//! The courses, each with a bar of the lessons that are done.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::{Facts, is_filled, prepare_row};
use crate::app::overlay::menu::Focus;
use crate::learn::Course;
use crate::text::{LearnMsg, width};
use crate::ui::canvas::Canvas;
use crate::ui::layout::take_rows;

const COUNT_WIDTH: u16 = 6;

pub fn draw(canvas: &mut Canvas, area: Rect, facts: Facts) {
    let text = canvas.text;
    let mut room = canvas.titled_panel(area, &text.say(LearnMsg::Courses));
    let widest = Course::ALL.map(|course| width(&text.course_title(course))).into_iter().max();
    let columns = Layout::horizontal([Length(widest.unwrap_or(0)), Fill(1), Length(COUNT_WIDTH)]);
    for course in Course::ALL {
        take_rows(&mut room, u16::from(facts.is_tall));
        let row = take_rows(&mut room, 1);
        let focus = Focus::Course(course);
        prepare_row(canvas, row, focus, facts);
        let [name, middle, count] = columns.clone().spacing(2).areas(row);
        let is_done = facts.progress.next_lesson(course).is_none();
        let ink = if is_filled(canvas, focus, facts) {
            Style::new()
        } else if is_done {
            canvas.theme.good
        } else {
            canvas.theme.user
        };
        canvas.put(name, text.course_title(course));
        let done = facts.progress.lessons_done(course);
        let filled = usize::from(middle.width) * done / course.lessons().count();
        canvas.put(middle, bar(canvas, filled, middle.width.into(), ink));
        let count_ink = if done == 0 && focus != facts.focus { canvas.theme.faint } else { ink };
        canvas.put(
            count,
            Line::styled(text.course_count(course, facts.progress), count_ink).right_aligned(),
        );
    }
}

fn bar(canvas: &Canvas, filled: usize, length: usize, ink: Style) -> Line<'static> {
    let glyphs = canvas.glyphs;
    Line::from_iter([
        glyphs.cursor.horizontal_top.repeat(filled).set_style(ink),
        glyphs.grid.horizontal.repeat(length - filled).set_style(canvas.theme.lines),
    ])
}
