//! The lessons and puzzles on the left, and on the right a picture of one and how far it has got.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled};
use ratatui::text::{Line, Span};

use super::parts::{Halves, INDENT, WIDE_PAGE, draw_start_button, with_pointer};
use crate::app::overlay::menu::{CardStudy, LearnCommand, LearnEntry, LearnPage, MenuCommand};
use crate::app::{Command, Session};
use crate::boards::{Level, Rules};
use crate::learn::{Problem, Progress, Study};
use crate::record::{Record, Sides};
use crate::settings::GameKind;
use crate::text::{CrownMsg, LearnMsg, width};
use crate::ui::canvas::Canvas;
use crate::ui::layout::take_last_rows;
use crate::ui::list::List;
use crate::ui::previews;
use crate::ui::sentence::{self, Sentence};

/// The columns that a row needs beside its title, for the pointer and the badge.
const BESIDE_TITLE: u16 = 6;
const BESIDE_TITLE_ON_WIDE_PAGE: u16 = 10;
/// At 80 columns this leaves the picture room for drawn marks.
const NARROWEST_DETAILS: u16 = 24;
const LARGEST_BADGE: usize = 999;

enum Row {
    /// The heading of the group that has this name in the locale files.
    Heading(&'static str),
    /// The entry with this index.
    Entry(usize),
}

pub fn draw(canvas: &mut Canvas, area: Rect, page: &LearnPage, session: &Session) {
    let progress = &session.progress;
    let entries = LearnPage::entries(progress);
    let chosen = page.row(progress);
    let title_width = |&entry| width(&title(canvas, entry));
    let widest_title = entries.iter().map(title_width).max().unwrap_or(0);
    let beside = if area.width > WIDE_PAGE { BESIDE_TITLE_ON_WIDE_PAGE } else { BESIDE_TITLE };
    let Some(halves) = Halves::draw(canvas, area, widest_title + beside, NARROWEST_DETAILS) else {
        draw_list(canvas, area, &entries, chosen, progress);
        return;
    };
    draw_list(canvas, halves.list, &entries, chosen, progress);
    if let Some(picture) = halves.picture {
        draw_picture(canvas, picture, entries[chosen], session);
    }
    draw_details(canvas, halves.details, entries[chosen], progress);
}

/// The entries, with a heading before the first of each group.
fn rows(progress: &Progress) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut indices = 0..;
    for group in LearnPage::groups(progress) {
        rows.push(Row::Heading(group.name));
        rows.extend(indices.by_ref().take(group.entries.len()).map(Row::Entry));
    }
    rows
}

fn draw_list(
    canvas: &mut Canvas,
    area: Rect,
    entries: &[LearnEntry],
    chosen: usize,
    progress: &Progress,
) {
    let rows = rows(progress);
    let selected = rows.iter().position(|row| matches!(row, &Row::Entry(index) if index == chosen));
    let list = List::new("learn", rows.len(), selected.unwrap_or(0));
    if chosen == 0 {
        // The list goes back to its very top, so that the first heading is in sight.
        canvas.memory.scrolls.remove(list.name);
    }
    // The last row is kept for the sign that there is more.
    let above_sign = Rect { height: area.height.saturating_sub(1), ..area };
    let shown = list.draw(canvas, above_sign, |canvas, place, row| match rows[row] {
        Row::Heading(group) => draw_heading(canvas, place, group),
        Row::Entry(index) => {
            let click = Command::Menu(MenuCommand::Learn(LearnCommand::Click(index)));
            draw_entry(canvas, place, entries[index], progress, click, index == chosen);
        }
    });
    canvas.scroll_signs(area, false, shown.end < rows.len());
}

fn draw_heading(canvas: &mut Canvas, place: Rect, group: &str) {
    let heading = canvas.text.fill(LearnMsg::Group, [("group", group.into())]);
    canvas.put(place, heading.set_style(canvas.theme.faint.bold()));
}

fn draw_entry(
    canvas: &mut Canvas,
    place: Rect,
    entry: LearnEntry,
    progress: &Progress,
    click: Command,
    is_selected: bool,
) {
    let style = if is_selected {
        canvas.theme.selection()
    } else if canvas.pointed == Some(click) {
        canvas.theme.panel
    } else {
        Style::new()
    };
    let title = with_pointer(canvas, &title(canvas, entry), is_selected);
    canvas.put(place, Line::styled(title, style));

    let mut badge = badge(canvas, entry, progress);
    if is_selected {
        badge.style = Style::new();
    }
    let before_margin = Rect { width: place.width - 1, ..place };
    canvas.put(before_margin, badge.into_right_aligned_line());
    canvas.clickable(place, click);
}

fn title(canvas: &Canvas, entry: LearnEntry) -> String {
    match entry {
        LearnEntry::Board(study) => canvas.text.study_title(study),
        LearnEntry::Cards(study) => canvas.text.card_study(CrownMsg::CardStudy, study),
    }
}

/// A star for what is done, or a count of what is waiting or has been solved.
fn badge(canvas: &Canvas, entry: LearnEntry, progress: &Progress) -> Span<'static> {
    let theme = canvas.theme;
    let star = canvas.glyphs.star.set_style(theme.accent);
    let study = match entry {
        LearnEntry::Board(study) => study,
        LearnEntry::Cards(CardStudy::Lesson) if progress.has_done_card_lesson() => return star,
        LearnEntry::Cards(CardStudy::Daily) if progress.daily_deals.contains(&progress.today()) => {
            return star;
        }
        LearnEntry::Cards(CardStudy::Chains) => {
            return count_badge(progress.chains_solved, theme.faint);
        }
        LearnEntry::Cards(_) => return Span::default(),
    };
    match study {
        Study::Lesson(lesson) if progress.has_done(lesson) => star,
        Study::Daily(day) if progress.has_solved(day) => star,
        Study::Lesson(_) | Study::Daily(_) => Span::default(),
        Study::Mistakes => count_badge(progress.due_mistakes().count(), theme.hint),
        Study::Puzzles { rules, .. } => count_badge(progress.puzzles_solved(rules), theme.faint),
    }
}

fn count_badge(count: usize, ink: Style) -> Span<'static> {
    if count == 0 {
        return Span::default();
    }
    count.min(LARGEST_BADGE).to_string().set_style(ink)
}

fn draw_picture(canvas: &mut Canvas, room: Rect, entry: LearnEntry, session: &Session) {
    let LearnEntry::Board(study) = entry else {
        return previews::of_game(canvas, room, GameKind::Crown, session);
    };
    match study {
        Study::Lesson(lesson) => draw_problem(canvas, room, &lesson.steps[0].problem, session),
        Study::Daily(day) => draw_problem(canvas, room, &day.puzzle(), session),
        Study::Mistakes => match session.progress.due_mistakes().next() {
            Some(mistake) => draw_problem(canvas, room, &mistake.problem, session),
            None => previews::of_game(canvas, room, GameKind::Board(Rules::CLASSIC), session),
        },
        Study::Puzzles { rules, .. } => {
            previews::of_game(canvas, room, GameKind::Board(rules), session);
        }
    }
}

fn draw_problem(canvas: &mut Canvas, room: Rect, problem: &Problem, session: &Session) {
    let sides = Sides::against_machine(Level::Master, problem.player());
    let record = Record::unsaved(problem.game.clone(), sides);
    previews::of_record(canvas, room, &record, session);
}

fn draw_details(canvas: &mut Canvas, mut area: Rect, entry: LearnEntry, progress: &Progress) {
    let text = canvas.text;
    let theme = canvas.theme;
    draw_start_button(canvas, &mut area);
    take_last_rows(&mut area, 1);
    let mut room = area.inner(INDENT);

    let (standing, about) = match entry {
        LearnEntry::Board(study) => (text.standing(study, progress), text.about_study(study)),
        LearnEntry::Cards(study) => (Vec::new(), text.card_study(CrownMsg::AboutCardStudy, study)),
    };
    let place = take_last_rows(&mut room, standing.len() as u16);
    canvas.lines(place, standing.into_iter().map(|line| Line::styled(line, theme.faint)));

    let title = Sentence::new(title(canvas, entry), theme.accent.bold());
    let about = Sentence::plain(about);
    canvas.paragraph(room, sentence::lines_of(&[title, about], room.width));
}
