//! The lessons and puzzles on the left, and on the right a picture of one and how far it has got.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Styled};
use ratatui::text::{Line, Span};

use super::parts::{Halves, draw_start_button};
use super::previews;
use crate::app::overlay::menu::LearnPage;
use crate::app::overlay::menu::{LearnCommand, MenuCommand};
use crate::app::{Command, Session};
use crate::boards::{Level, Rules};
use crate::learn::{Course, Problem, Progress, Study};
use crate::record::{Record, Sides};
use crate::settings::GameKind;
use crate::text::{LearnMsg, width};
use crate::ui::canvas::{Canvas, prose};
use crate::ui::layout::take_last_rows;
use crate::ui::list::List;

enum Row {
    Heading(&'static str),
    Entry(usize),
}

pub fn draw(canvas: &mut Canvas, area: Rect, page: &LearnPage, session: &Session) {
    if !page.is_loaded {
        return;
    }
    let (entries, chosen) = (LearnPage::entries(&session.progress), page.row(&session.progress));
    let widest =
        entries.iter().map(|&study| width(&canvas.text.study_title(study))).max().unwrap_or(0);
    let halves = Halves::draw(canvas, area, widest + if area.width > 90 { 10 } else { 6 });
    draw_list(
        canvas,
        halves.as_ref().map_or(area, |halves| halves.list),
        &entries,
        chosen,
        &session.progress,
    );
    let Some(Halves { picture, details, .. }) = halves else { return };
    if let Some(picture) = picture {
        draw_picture(canvas, picture, entries[chosen], session);
    }
    draw_details(canvas, details, entries[chosen], &session.progress);
}

fn group(study: Study) -> &'static str {
    match study {
        Study::Lesson(lesson) if matches!(lesson.course, Course::Classic | Course::Gomoku) => {
            lesson.course.into()
        }
        Study::Lesson(_) => "others",
        Study::Puzzles { .. } | Study::Daily(_) | Study::Mistakes => "puzzles",
    }
}

fn draw_list(
    canvas: &mut Canvas,
    mut area: Rect,
    entries: &[Study],
    chosen: usize,
    progress: &Progress,
) {
    let (text, theme) = (canvas.text, canvas.theme);
    let mut rows = Vec::new();
    for (index, &study) in entries.iter().enumerate() {
        let is_first = index == 0 || group(entries[index - 1]) != group(study);
        rows.extend(is_first.then(|| Row::Heading(group(study))));
        rows.push(Row::Entry(index));
    }
    let selected = rows.iter().position(|row| matches!(row, &Row::Entry(index) if index == chosen));
    let list = List::new("learn", rows.len(), selected.unwrap_or_default());
    if chosen == 0 {
        canvas.memory.scrolls.remove(list.name);
    }
    let edges = area;
    take_last_rows(&mut area, 1);
    let shown = list.draw(canvas, area, |canvas, place, row| match rows[row] {
        Row::Heading(group) => canvas.put(
            place,
            text.fill(LearnMsg::Group, [("group", group.into())]).set_style(theme.faint.bold()),
        ),
        Row::Entry(index) => {
            let (sign, style) = match on_page(LearnCommand::Click(index)) {
                _ if index == chosen => (canvas.glyphs.pointer, theme.selection()),
                command if canvas.pointed == Some(command) => (" ", theme.panel),
                _ => (" ", Style::new()),
            };
            canvas.put(
                place,
                Line::styled(format!("{sign} {}", text.study_title(entries[index])), style),
            );
            let badge = badge(canvas, entries[index], progress);
            let badge = if index == chosen { badge.style(Style::new()) } else { badge };
            canvas.put(Rect { width: place.width - 1, ..place }, Line::from(badge).right_aligned());
            canvas.clickable(place, on_page(LearnCommand::Click(index)));
        }
    });
    canvas.scroll_signs(edges, false, shown.end < rows.len());
}

/// A star for what is done, and a count of what is waiting or has been solved.
fn badge(canvas: &Canvas, study: Study, progress: &Progress) -> Span<'static> {
    let (star, theme) = (canvas.glyphs.star, canvas.theme);
    let count = |count: usize, ink| {
        if count == 0 { Span::default() } else { count.min(999).to_string().set_style(ink) }
    };
    match study {
        Study::Lesson(lesson) if progress.has_done(lesson) => star.set_style(theme.accent),
        Study::Daily(day) if progress.has_solved(day) => star.set_style(theme.accent),
        Study::Lesson(_) | Study::Daily(_) => Span::default(),
        Study::Mistakes => count(progress.due_mistakes().count(), theme.hint),
        Study::Puzzles { rules, .. } => count(progress.puzzles_solved(rules), theme.faint),
    }
}

fn draw_picture(canvas: &mut Canvas, room: Rect, study: Study, session: &Session) {
    let mut of_problem = |problem: &Problem| {
        let sides = Sides::against_machine(Level::Master, problem.player());
        let record = Record::unsaved(problem.game.clone(), sides);
        previews::of_record(canvas, room, &record, session, false);
    };
    match (study, session.progress.due_mistakes().next()) {
        (Study::Lesson(lesson), _) => of_problem(&lesson.steps[0].problem),
        (Study::Daily(day), _) => of_problem(&day.puzzle()),
        (Study::Mistakes, Some(mistake)) => of_problem(&mistake.problem),
        (Study::Mistakes, None) => {
            previews::of_game(canvas, room, GameKind::Board(Rules::CLASSIC), session)
        }
        (Study::Puzzles { rules, .. }, _) => {
            previews::of_game(canvas, room, GameKind::Board(rules), session)
        }
    }
}

fn draw_details(canvas: &mut Canvas, mut area: Rect, study: Study, progress: &Progress) {
    let (text, theme) = (canvas.text, canvas.theme);
    draw_start_button(canvas, &mut area);
    take_last_rows(&mut area, 1);
    let mut words = area.inner(Margin::new(1, 0));
    let standing = text.standing(study, progress);
    let below = take_last_rows(&mut words, standing.len() as u16);
    canvas.lines(below, standing.into_iter().map(|line| Line::styled(line, theme.faint)));
    let lines = prose(
        &[(text.study_title(study), theme.accent.bold()), (text.about_study(study), Style::new())],
        words.width,
    );
    canvas.paragraph(words, lines);
}

fn on_page(command: LearnCommand) -> Command {
    Command::Menu(MenuCommand::Learn(command))
}
