//! The gallery: the games on the left, and on the right a picture and the options of one.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::options;
use super::parts::{Halves, INDENT, WIDE_PAGE, draw_start_button, with_pointer};
use crate::app::overlay::menu::{Family, Gallery, GalleryCommand, MenuCommand};
use crate::app::{Command, Direction, Navigation, Session};
use crate::boards::Ladder;
use crate::learn::Medal;
use crate::settings::{Choice, GameKind};
use crate::text::{Msg, OptionWords, width};
use crate::ui::blocks::Tile;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{take_last_rows, take_rows};
use crate::ui::list::List;
use crate::ui::previews;
use crate::ui::sentence::{self, Sentence};

const NARROWEST_DETAILS: u16 = 26;
/// The columns that a game's row needs beside its name, for the pointer and a margin.
const BESIDE_NAME: u16 = 3;
const BESIDE_NAME_WITH_STARS: u16 = 8;
const MOST_ROWS_FOR_GAME: u16 = 3;

/// Details of this height or more have gaps above and below their options.
const HEIGHT_FOR_GAPS: u16 = 12;
/// The rows that such details keep above their options, for the name, a few words and the gap.
const ROWS_ABOVE_OPTIONS: u16 = 6;

/// The name of each level of a game, and the medal that has been won against it.
type Medals = [(&'static str, Option<Medal>)];

pub fn draw(canvas: &mut Canvas, area: Rect, gallery: &Gallery, session: &Session) {
    let families = FamilyList::new(canvas, gallery, session);
    let beside = if area.width > WIDE_PAGE { BESIDE_NAME_WITH_STARS } else { BESIDE_NAME };
    if let Some(halves) =
        Halves::draw(canvas, area, families.widest_name + beside, NARROWEST_DETAILS)
    {
        families.draw(canvas, halves.list);
        if let Some(picture) = halves.picture {
            previews::of_game(canvas, picture, gallery.game(), session);
        }
        draw_details(canvas, halves.details, gallery, session);
        return;
    }
    // A small window has room for one half at a time.
    if gallery.option.is_some() {
        draw_details(canvas, area, gallery, session);
        return;
    }
    let selected_row = families.draw(canvas, area);
    if let Some(row) = selected_row {
        draw_way_to_options(canvas, row);
    }
}

/// The list of games, a row for each family.
struct FamilyList<'a> {
    gallery: &'a Gallery,
    session: &'a Session,
    names: Vec<String>,
    widest_name: u16,
}

impl<'a> FamilyList<'a> {
    fn new(canvas: &Canvas, gallery: &'a Gallery, session: &'a Session) -> Self {
        let names: Vec<String> =
            Family::ALL.iter().map(|&family| canvas.text.family(family)).collect();
        let widest_name = names.iter().map(|name| width(name)).max().unwrap_or(0);
        Self { gallery, session, names, widest_name }
    }

    /// Draws the list, and returns the row of the chosen game if that is in sight.
    fn draw(&self, canvas: &mut Canvas, area: Rect) -> Option<Rect> {
        let selected = self.gallery.family as usize;
        let row_height = ((area.height - 1) / self.names.len() as u16).clamp(1, MOST_ROWS_FOR_GAME);
        let is_spaced = row_height > 1;
        let list = List { row_height, ..List::new("gallery", self.names.len(), selected) };
        let mut selected_row = None;
        list.draw(canvas, area, |canvas, top, index| {
            let family = Family::ALL[index];
            let row = if is_spaced { Rect { y: top.y + 1, ..top } } else { top };
            if index == selected {
                self.draw_selected(canvas, row, is_spaced);
                selected_row = Some(row);
            } else {
                self.draw_unselected(canvas, row, family);
            }
            canvas.clickable(Rect { height: row_height, ..top }, click_on(family));
        });
        selected_row
    }

    /// The chosen game has no stars here, since they are on the panel.
    fn draw_selected(&self, canvas: &mut Canvas, row: Rect, is_spaced: bool) {
        let theme = canvas.theme;
        let is_cursor_here = self.gallery.option.is_none();
        let style =
            if is_cursor_here { theme.selection() } else { theme.accent.patch(theme.panel).bold() };
        if is_spaced && !theme.is_flat() && canvas.glyphs.has_blocks && style.bg.is_some() {
            thicken(canvas, row, style);
        }
        let name = with_pointer(canvas, &self.names[self.gallery.family as usize], true);
        canvas.put(row, Line::styled(name, style));
    }

    fn draw_unselected(&self, canvas: &mut Canvas, row: Rect, family: Family) {
        let is_pointed = canvas.pointed == Some(click_on(family));
        let style = if is_pointed { canvas.theme.panel } else { Style::new() };
        let name = with_pointer(canvas, &self.names[family as usize], false);
        canvas.put(row, Line::styled(name, style));
        if self.widest_name + BESIDE_NAME_WITH_STARS <= row.width {
            canvas.put(row, laurels(canvas, self.gallery, family, self.session).right_aligned());
        }
    }
}

/// Continues a row's surface by half a row above it and below it.
fn thicken(canvas: &mut Canvas, row: Rect, surface: Style) {
    for (y, tile) in [(row.y - 1, Tile::LOWER_HALF), (row.y + 1, Tile::UPPER_HALF)] {
        let neighbour = Rect { y, ..row };
        canvas.erase(neighbour, Style::new());
        canvas.edge(neighbour, tile, surface);
    }
}

/// Shows, at the end of a game's row, that its options lie to the right.
fn draw_way_to_options(canvas: &mut Canvas, row: Rect) {
    let sign = format!("{} {} ", canvas.text.say(Msg::Options), canvas.glyphs.pointer);
    let place = Rect { x: row.right() - width(&sign), width: width(&sign), ..row };
    canvas.put(place, sign);
    canvas.clickable(place, Command::Navigate(Navigation::Step(Direction::Right)));
}

fn ladder_of(gallery: &Gallery, family: Family) -> Option<Ladder> {
    match gallery.game_of(family) {
        GameKind::Board(rules) => Ladder::of(rules),
        GameKind::Crown => None,
    }
}

/// The rating in a game that has one, and otherwise its stars.
fn laurels(canvas: &Canvas, gallery: &Gallery, family: Family, session: &Session) -> Line<'static> {
    let Some(ladder) = ladder_of(gallery, family) else {
        return stars(canvas, &gallery.medals(family, session));
    };
    let points =
        session.standing.whole().and_then(|standing| standing.climb(ladder).rating.points());
    points.map(|points| points.to_string().set_style(canvas.theme.accent)).into_iter().collect()
}

/// A sign for each level of a game, once any has been won.
fn stars(canvas: &Canvas, medals: &Medals) -> Line<'static> {
    if medals.iter().all(|(_, medal)| medal.is_none()) {
        return Line::default();
    }
    let theme = canvas.theme;
    let signs = medals.iter().map(|(_, medal)| match medal {
        Some(Medal::Beaten) => canvas.glyphs.star.set_style(theme.accent),
        Some(Medal::Held) => "=".set_style(theme.accent),
        None => canvas.glyphs.dot.set_style(theme.faint),
    });
    signs.collect()
}

/// Draws the name, some words on the game or the option under the cursor, the options and the
/// button. They take their room from the bottom up.
fn draw_details(canvas: &mut Canvas, mut area: Rect, gallery: &Gallery, session: &Session) {
    let text = canvas.text;
    let rows: Vec<OptionWords> = gallery
        .options()
        .into_iter()
        .map(|option| text.game_option(gallery, option, session.standing.so_far()))
        .collect();
    let has_gaps = area.height >= HEIGHT_FOR_GAPS;
    let gap = if has_gaps { 1 } else { 0 };
    let rows_above = if has_gaps { ROWS_ABOVE_OPTIONS } else { 1 };
    draw_start_button(canvas, &mut area);
    take_last_rows(&mut area, gap);
    let list_height = (rows.len() as u16).min(area.height.saturating_sub(rows_above));
    let list = take_last_rows(&mut area, list_height);
    take_last_rows(&mut area, gap);
    draw_options(canvas, list, &rows, gallery.option, has_gaps);

    let mut room = area.inner(INDENT);
    let heading = take_rows(&mut room, 1);
    canvas.put(heading, text.family(gallery.family).set_style(canvas.theme.accent).bold());
    canvas.put(heading, laurels(canvas, gallery, gallery.family, session).right_aligned());
    let lines = match gallery.option {
        Some(row) => about_option(canvas, gallery, &rows[row], room.as_size()),
        None => about_game(canvas, gallery, session, room.as_size()),
    };
    canvas.paragraph(room, lines);
}

/// The gaps above and below the list, if there are any, show whether it scrolls.
fn draw_options(
    canvas: &mut Canvas,
    area: Rect,
    rows: &[OptionWords],
    selected: Option<usize>,
    has_gaps: bool,
) {
    let label_width = options::label_width(rows);
    let list = List::new("options", rows.len(), selected.unwrap_or(0));
    let shown = list.draw(canvas, area, |canvas, place, row| {
        let adjust = |step| on_page(GalleryCommand::Adjust { row, step });
        options::draw(canvas, place, &rows[row], label_width, adjust, selected == Some(row));
    });
    if has_gaps {
        let with_gaps = Rect { y: area.y - 1, height: area.height + 2, ..area };
        canvas.scroll_signs(with_gaps, shown.start > 0, shown.end < rows.len());
    }
}

/// What the game is, and then the medals if they fit too.
fn about_game(
    canvas: &Canvas,
    gallery: &Gallery,
    session: &Session,
    room: Size,
) -> Vec<Line<'static>> {
    let mut lines = description(canvas, gallery, room.width);
    let wins = match ladder_of(gallery, gallery.family) {
        Some(ladder) => {
            Vec::from_iter(canvas.text.best_win(session.standing.so_far().climb(ladder)))
        }
        None => canvas.text.medals(&gallery.medals(gallery.family, session)),
    };
    let sentences: Vec<_> =
        wins.into_iter().map(|words| Sentence::new(words, canvas.theme.good)).collect();
    let won = sentence::lines_of(&sentences, room.width);
    if lines.len() + won.len() <= room.height.into() {
        lines.extend(won);
    }
    lines
}

/// What an option means. If the game's description fits too, that is at the top of the room and
/// this is at the bottom.
fn about_option(
    canvas: &Canvas,
    gallery: &Gallery,
    option: &OptionWords,
    room: Size,
) -> Vec<Line<'static>> {
    let meaning = Sentence::new(option.about.clone(), canvas.theme.faint).lines(room.width);
    let mut lines = description(canvas, gallery, room.width);
    let height = usize::from(room.height);
    if lines.len() + meaning.len() > height {
        return meaning;
    }
    lines.resize(height - meaning.len(), Line::default());
    lines.extend(meaning);
    lines
}

fn description(canvas: &Canvas, gallery: &Gallery, columns: u16) -> Vec<Line<'static>> {
    Sentence::plain(canvas.text.about_game(gallery)).lines(columns)
}

fn click_on(family: Family) -> Command {
    on_page(GalleryCommand::Click(family))
}

fn on_page(command: GalleryCommand) -> Command {
    Command::Menu(MenuCommand::Gallery(command))
}
