//! The gallery: the games on the left, and on the right a picture and the options of one.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::{options, previews};
use crate::app::overlay::menu::{Family, Gallery};
use crate::app::{Command, Direction, Session};
use crate::settings::Choice;
use crate::text::{Msg, OptionWords, width};
use crate::ui::blocks::Tile;
use crate::ui::canvas::{Canvas, prose};
use crate::ui::layout::{centred, take_last_rows, take_rows};
use crate::ui::list::List;

const DETAILS_WIDTHS: [u16; 2] = [28, 38];
const LEAST_PICTURE: Size = Size::new(22, 11);

pub fn draw(canvas: &mut Canvas, area: Rect, gallery: &Gallery, session: &Session) {
    use Constraint::{Fill, Length};
    let names: Vec<String> = Family::ALL.iter().map(|&family| canvas.text.family(family)).collect();
    let list_width = names.iter().map(|name| width(name)).max().unwrap_or(0)
        + if area.width > 90 { 8 } else { 3 };
    let [least, most] = DETAILS_WIDTHS;
    // A small window has room for one half at a time.
    if area.width < list_width + least + 3 || area.height < 11 {
        return match gallery.option {
            None => draw_list(canvas, area, gallery, &names, true),
            Some(_) => draw_details(canvas, area, gallery),
        };
    }
    let [list, panel] = Layout::horizontal([Length(list_width), Fill(1)]).spacing(1).areas(area);
    draw_list(canvas, list, gallery, &names, false);
    canvas.panel(panel);
    let inside = panel.inner(Margin::new(if panel.width > 80 { 3 } else { 1 }, 1));
    if inside.width < LEAST_PICTURE.width + 1 + least || inside.height < LEAST_PICTURE.height {
        return draw_details(canvas, inside, gallery);
    }
    let details_width = (inside.width * 2 / 5).clamp(least, most);
    let [picture, details] =
        Layout::horizontal([Fill(1), Length(details_width)]).spacing(1).areas(inside);
    previews::of_game(canvas, picture, gallery.game(), session);
    draw_details(canvas, centred(details, Size::new(details.width, 19)), gallery);
}

fn draw_list(canvas: &mut Canvas, area: Rect, gallery: &Gallery, names: &[String], is_alone: bool) {
    let theme = canvas.theme;
    let each = ((area.height - 1) / names.len() as u16).clamp(1, 3);
    let list =
        List { row_height: each, ..List::new("gallery", names.len(), gallery.family as usize) };
    list.draw(canvas, area, |canvas, slot, index| {
        let row = Rect { y: slot.y + u16::from(each > 1), ..slot };
        let (is_selected, is_pointed) =
            (index == gallery.family as usize, canvas.pointed == Some(Command::Pick(index)));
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
        canvas.clickable(Rect { height: each, ..slot }, Command::Pick(index));
        if is_alone && is_selected {
            let sign = format!("{} {} ", canvas.text.say(Msg::Options), canvas.glyphs.pointer);
            let place = Rect { x: row.right() - width(&sign), width: width(&sign), ..row };
            canvas.put(place, sign);
            canvas.clickable(place, Command::Move(Direction::Right));
        }
    });
}

/// The name, a line about the game or the option under the cursor, the options and the button.
fn draw_details(canvas: &mut Canvas, mut area: Rect, gallery: &Gallery) {
    let (text, theme) = (canvas.text, canvas.theme);
    let rows: Vec<OptionWords> =
        gallery.options().into_iter().map(|option| text.game_option(gallery, option)).collect();
    let gap = u16::from(area.height >= 12);
    let button_height = if area.height >= 18 { 3 } else { 1 };
    let button = take_last_rows(&mut area, button_height);
    take_last_rows(&mut area, gap);
    let list_height = (rows.len() as u16).min(area.height.saturating_sub(1));
    let list = take_last_rows(&mut area, list_height);
    take_last_rows(&mut area, gap);

    let selected = gallery.option.unwrap_or(0);
    let label_width = options::label_width(&rows);
    List::new("options", rows.len(), selected).draw(canvas, list, |canvas, place, row| {
        options::draw(canvas, place, &rows[row], label_width, row, gallery.option == Some(row));
    });
    draw_button(canvas, button.inner(Margin::new(1, 0)));

    let mut words = area.inner(Margin::new(1, 0));
    canvas
        .put(take_rows(&mut words, 1), text.family(gallery.family).set_style(theme.accent).bold());
    let of_game = prose(&[(text.about_game(gallery), Style::new())], words.width);
    let of_option = gallery.option.map(|row| (rows[row].about.clone(), theme.faint));
    let of_option = prose(of_option.as_slice(), words.width);
    let mut lines = match usize::from(words.height).checked_sub(of_game.len() + of_option.len()) {
        Some(spare) => [of_game, vec![Line::default(); spare], of_option].concat(),
        None if of_option.is_empty() => of_game,
        None => of_option,
    };
    canvas.cut_short(&mut lines, words);
    canvas.lines(words, lines);
}

fn draw_button(canvas: &mut Canvas, area: Rect) {
    let fill = canvas.theme.fill(canvas.theme.accent);
    if area.height == 3 {
        canvas.slab(area, fill);
    }
    let label = Line::styled(canvas.text.say(Msg::Start), fill.bold()).centered();
    canvas.put(centred(area, Size::new(area.width, 1)), label);
    canvas.clickable(area, Command::Start);
}
