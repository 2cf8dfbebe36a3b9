//! The gallery: the games on the left, and on the right a picture and the options of one.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::parts::{Halves, draw_start_button};
use super::{options, previews};
use crate::app::overlay::menu::{Family, Gallery};
use crate::app::overlay::menu::{GalleryCommand, MenuCommand};
use crate::app::{Command, Direction, Navigation, Session};
use crate::learn::Medal;
use crate::settings::Choice;
use crate::text::{Msg, OptionWords, width};
use crate::ui::blocks::Tile;
use crate::ui::canvas::{Canvas, prose};
use crate::ui::layout::{take_last_rows, take_rows};
use crate::ui::list::List;

pub fn draw(canvas: &mut Canvas, area: Rect, gallery: &Gallery, session: &Session) {
    let names: Vec<String> = Family::ALL.iter().map(|&family| canvas.text.family(family)).collect();
    let list_width = names.iter().map(|name| width(name)).max().unwrap_or(0)
        + if area.width > 90 { 8 } else { 3 };
    // A small window has room for one half at a time.
    let Some(Halves { list, picture, details }) = Halves::draw(canvas, area, list_width) else {
        return match gallery.option {
            None => draw_list(canvas, area, gallery, session, &names, true),
            Some(_) => draw_details(canvas, area, gallery, session),
        };
    };
    draw_list(canvas, list, gallery, session, &names, false);
    if let Some(picture) = picture {
        previews::of_game(canvas, picture, gallery.game(), session);
    }
    draw_details(canvas, details, gallery, session);
}

/// A sign for each level of a game, once any has been won.
fn stars(canvas: &Canvas, medals: &[(&str, Option<Medal>)]) -> Line<'static> {
    let (glyphs, theme) = (canvas.glyphs, canvas.theme);
    let sign = |&(_, medal): &(&str, _)| match medal {
        Some(Medal::Beaten) => glyphs.star.set_style(theme.accent),
        Some(Medal::Held) => "=".set_style(theme.accent),
        None => glyphs.dot.set_style(theme.faint),
    };
    let has_any = medals.iter().any(|level| level.1.is_some());
    medals.iter().filter(|_| has_any).map(sign).collect()
}

fn draw_list(
    canvas: &mut Canvas,
    area: Rect,
    gallery: &Gallery,
    session: &Session,
    names: &[String],
    is_alone: bool,
) {
    let theme = canvas.theme;
    let each = ((area.height - 1) / names.len() as u16).clamp(1, 3);
    let list =
        List { row_height: each, ..List::new("gallery", names.len(), gallery.family as usize) };
    list.draw(canvas, area, |canvas, slot, index| {
        let row = Rect { y: slot.y + u16::from(each > 1), ..slot };
        let (is_selected, is_pointed) = (
            index == gallery.family as usize,
            canvas.pointed == Some(on_page(GalleryCommand::Click(Family::ALL[index]))),
        );
        let style = match gallery.option {
            None if is_selected => theme.selection(),
            Some(_) if is_selected => theme.accent.patch(theme.panel).bold(),
            _ if is_pointed => theme.panel,
            _ => Style::new(),
        };
        if each > 1 && !theme.is_flat() && canvas.glyphs.has_blocks && style.bg.is_some() {
            let beside = [(row.y - 1, Tile::LOWER_HALF), (row.y + 1, Tile::UPPER_HALF)];
            for (y, tile) in beside.into_iter().filter(|_| is_selected) {
                canvas.erase(Rect { y, ..row }, Style::new());
                canvas.edge(Rect { y, ..row }, tile, style);
            }
        }
        let sign = if is_selected { canvas.glyphs.pointer } else { " " };
        canvas.put(row, Line::styled(format!("{sign} {}", names[index]), style));
        // The chosen game has its stars on the panel, and a narrow list has no room for any.
        let widest = names.iter().map(|name| width(name)).max().unwrap_or(0);
        if !is_selected && widest + 8 <= row.width {
            canvas.put(
                row,
                stars(canvas, &gallery.medals(Family::ALL[index], session)).right_aligned(),
            );
        }
        canvas.clickable(
            Rect { height: each, ..slot },
            on_page(GalleryCommand::Click(Family::ALL[index])),
        );
        if is_alone && is_selected {
            let sign = format!("{} {} ", canvas.text.say(Msg::Options), canvas.glyphs.pointer);
            let place = Rect { x: row.right() - width(&sign), width: width(&sign), ..row };
            canvas.put(place, sign);
            canvas.clickable(place, Command::Navigate(Navigation::Step(Direction::Right)));
        }
    });
}

/// The name, a line about the game or the option under the cursor, the options and the button.
fn draw_details(canvas: &mut Canvas, mut area: Rect, gallery: &Gallery, session: &Session) {
    let (text, theme) = (canvas.text, canvas.theme);
    let rows: Vec<OptionWords> =
        gallery.options().into_iter().map(|option| text.game_option(gallery, option)).collect();
    let gap = u16::from(area.height >= 12);
    draw_start_button(canvas, &mut area);
    take_last_rows(&mut area, gap);
    let list_height = (rows.len() as u16).min(area.height.saturating_sub(1 + 5 * gap));
    let list = take_last_rows(&mut area, list_height);
    take_last_rows(&mut area, gap);

    let selected = gallery.option.unwrap_or(0);
    let label_width = options::label_width(&rows);
    let shown =
        List::new("options", rows.len(), selected).draw(canvas, list, |canvas, place, row| {
            options::draw(
                canvas,
                place,
                &rows[row],
                label_width,
                |step| on_page(GalleryCommand::Adjust { row, step }),
                gallery.option == Some(row),
            );
        });

    if gap > 0 {
        let around = Rect { y: list.y - 1, height: list.height + 2, ..list };
        canvas.scroll_signs(around, shown.start > 0, shown.end < rows.len());
    }

    let mut words = area.inner(Margin::new(1, 0));
    let (heading, medals) = (take_rows(&mut words, 1), gallery.medals(gallery.family, session));
    canvas.put(heading, text.family(gallery.family).set_style(theme.accent).bold());
    canvas.put(heading, stars(canvas, &medals).right_aligned());
    let mut of_game = prose(&[(text.about_game(gallery), Style::new())], words.width);
    let won: Vec<_> = text.medals(&medals).into_iter().map(|words| (words, theme.good)).collect();
    let won = prose(&won, words.width);
    if gallery.option.is_none() && of_game.len() + won.len() <= words.height.into() {
        of_game.extend(won);
    }
    let of_option = gallery.option.map(|row| (rows[row].about.clone(), theme.faint));
    let of_option = prose(of_option.as_slice(), words.width);
    let lines = match usize::from(words.height).checked_sub(of_game.len() + of_option.len()) {
        Some(spare) => [of_game, vec![Line::default(); spare], of_option].concat(),
        None if of_option.is_empty() => of_game,
        None => of_option,
    };
    canvas.paragraph(words, lines);
}

fn on_page(command: GalleryCommand) -> Command {
    Command::Menu(MenuCommand::Gallery(command))
}
