//! The stored games, beside a picture of the one under the cursor.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::previews;
use crate::app::overlay::menu::GameList;
use crate::app::overlay::menu::{GamesCommand, MenuCommand};
use crate::app::{Command, Session};
use crate::boards::Outcome;
use crate::record::{Dated, Saved};
use crate::settings::GameKind;
use crate::text::{GameWords, Msg};
use crate::ui::canvas::{Canvas, prose, wrapped};
use crate::ui::layout::{centred, take_last_rows};
use crate::ui::list::List;

const LIST_WIDTH: u16 = 45;

pub fn draw(canvas: &mut Canvas, mut area: Rect, list: &GameList, session: &Session) {
    let (text, theme, Some(games)) = (canvas.text, canvas.theme, &list.games) else { return };
    let Some(selected) = list.selected() else {
        let lines = prose(&[(text.say(Msg::NoGames), theme.faint)], area.width.min(50));
        let place = centred(area, Size::new(area.width, lines.len() as u16));
        return canvas.lines(place, lines.into_iter().map(Line::centered));
    };
    if area.width >= LIST_WIDTH + 30 && area.height >= 13 {
        let width = LIST_WIDTH.max(area.width * 4 / 9);
        let [left, panel] = Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)])
            .spacing(1)
            .areas(area);
        canvas.panel(panel);
        draw_preview(canvas, panel.inner(Margin::new(1, 1)), selected, session);
        area = left;
    }
    let legend = take_last_rows(&mut area, 1);

    // Each of the two groups that has games has a heading, which is a row of the list too.
    let unfinished = games.partition_point(|game| !game.item.is_over());
    let groups = [(Msg::Unfinished, 0..unfinished), (Msg::History, unfinished..games.len())];
    let groups: Vec<_> = groups.into_iter().filter(|(_, group)| !group.is_empty()).collect();
    let headings_above = groups.iter().filter(|(_, group)| group.start <= list.row).count();
    let rows = List::new("games", games.len() + groups.len(), list.row + headings_above);
    if list.row == 0 {
        canvas.memory.scrolls.remove(rows.name);
    }
    let (length, mut is_any_helped) = (rows.length, false);
    let shown = rows.draw(canvas, area, |canvas, place, mut row| {
        for (heading, group) in &groups {
            if row == group.start {
                return canvas.put(place, text.say(*heading).set_style(theme.faint.bold()));
            }
            row -= usize::from(row > group.start);
        }
        is_any_helped |= games[row].item.is_helped();
        draw_row(canvas, place, &games[row], list.now, row == list.row);
        canvas.clickable(place, on_page(GamesCommand::Click(row)));
    });
    if is_any_helped {
        canvas.put(legend, text.say(Msg::HelpedLegend).set_style(theme.faint));
    }
    canvas.scroll_signs(Rect { height: area.height + 1, ..area }, false, shown.end < length);
}

fn draw_preview(canvas: &mut Canvas, mut room: Rect, game: &Saved, session: &Session) {
    match game {
        Saved::TicTacToe(record) => previews::of_record(canvas, room, record, session, false),
        Saved::Crown(record) => {
            let lines = [canvas.text.table_heading(record), canvas.text.points(record).join("  ")];
            let lines: Vec<Line> =
                lines.iter().flat_map(|words| wrapped(words, room.width)).collect();
            canvas.lines(
                take_last_rows(&mut room, lines.len() as u16),
                lines.into_iter().map(Line::centered),
            );
            previews::of_game(canvas, room, GameKind::Crown, session);
        }
    }
}

fn draw_row(canvas: &mut Canvas, area: Rect, game: &Dated<Saved>, now: u64, is_selected: bool) {
    use Constraint::{Fill, Length};
    let (text, theme) = (canvas.text, canvas.theme);
    let GameWords { name, state, opponent } = text.saved_game(&game.item);
    let ink = match &game.item {
        Saved::TicTacToe(record) if let Some(Outcome::Won(winner)) = record.outcome() => {
            theme.side(record.sides.who(winner))
        }
        _ => Style::new(),
    };
    if is_selected {
        canvas.paint(area, theme.selection());
    }
    let state = state + if game.item.is_helped() { "*" } else { "" };
    let age = text.age(now.saturating_sub(game.time));
    let columns = [(name, Style::new()), (state, ink), (opponent, theme.faint), (age, theme.faint)];
    let [opponent_width, age_width] = if area.width >= LIST_WIDTH { [10, 10] } else { [0, 0] };
    let places: [Rect; 4] =
        Layout::horizontal([Fill(1), Length(10), Length(opponent_width), Length(age_width)])
            .areas(area.inner(Margin::new(1, 0)));
    for ((words, ink), place) in columns.into_iter().zip(places) {
        let words = canvas.shortened(&words, place.width.max(1));
        canvas.put(place, words.set_style(if is_selected { Style::new() } else { ink }));
    }
}

fn on_page(command: GamesCommand) -> Command {
    Command::Menu(MenuCommand::Games(command))
}
