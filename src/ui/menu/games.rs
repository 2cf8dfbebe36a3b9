//! The stored games, beside a picture of the one under the cursor.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::parts::{HEIGHT_FOR_BOARD, INDENT};
use crate::app::overlay::menu::{GameList, GamesCommand, MenuCommand};
use crate::app::{Command, Session};
use crate::boards::Outcome;
use crate::record::{CrownRecord, Dated, Saved};
use crate::settings::GameKind;
use crate::text::{GameWords, Msg};
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::{centred, take_last_rows};
use crate::ui::list::List;
use crate::ui::previews;
use crate::ui::sentence::Sentence;
use crate::ui::theme::Theme;

/// A list of this width or more has all of its columns.
const FULL_LIST_WIDTH: u16 = 46;
/// The least width of the picture's panel, with the gap before it.
const NARROWEST_PANEL: u16 = 30;
/// The width of each column but the name's, which takes the rest.
const COLUMN_WIDTH: u16 = 10;
const WIDEST_NOTICE: u16 = 50;

/// The unfinished games or the finished ones. Their heading is a row of the list too.
struct Group {
    heading: Msg,
    first_game: usize,
}

enum Row {
    Heading(Msg),
    /// The game with this index.
    Game(usize),
}

pub fn draw(canvas: &mut Canvas, area: Rect, page: &GameList, session: &Session) {
    let Some(games) = &page.games else { return };
    let Some(selected) = page.selected() else {
        draw_no_games(canvas, area);
        return;
    };
    if area.width < FULL_LIST_WIDTH + NARROWEST_PANEL || area.height < HEIGHT_FOR_BOARD {
        draw_list(canvas, area, page, games);
        return;
    }
    let list_width = FULL_LIST_WIDTH.max(area.width * 4 / 9);
    let [list, panel] = Layout::horizontal([Length(list_width), Fill(1)]).spacing(1).areas(area);
    canvas.panel(panel);
    let inside = panel.inner(Margin::new(1, 1));
    match selected {
        Saved::TicTacToe(record) => previews::of_record(canvas, inside, record, session),
        Saved::Crown(record) => draw_card_game(canvas, inside, record, session),
    }
    draw_list(canvas, list, page, games);
}

fn draw_no_games(canvas: &mut Canvas, area: Rect) {
    let notice = Sentence::new(canvas.text.say(Msg::NoGames), canvas.theme.faint);
    let lines = notice.lines(area.width.min(WIDEST_NOTICE));
    let place = centred(area, Size::new(area.width, lines.len() as u16));
    canvas.lines(place, lines.into_iter().map(Line::centered));
}

/// Draws the card game's picture, over a few words on how this one stands.
fn draw_card_game(canvas: &mut Canvas, mut room: Rect, record: &CrownRecord, session: &Session) {
    let mut lines = wrapped(&canvas.text.table_heading(record), room.width);
    lines.extend(wrapped(&canvas.text.points(record).join("  "), room.width));
    lines.extend(wrapped(&canvas.text.deal_name(record).unwrap_or_default(), room.width));
    let caption = take_last_rows(&mut room, lines.len() as u16);
    canvas.lines(caption, lines.into_iter().map(Line::centered));
    previews::of_game(canvas, room, GameKind::Crown, session);
}

/// The groups that have any games.
fn groups(games: &[Dated<Saved>]) -> Vec<Group> {
    let unfinished = games.partition_point(|game| game.item.can_be_continued());
    let mut groups = Vec::new();
    if unfinished > 0 {
        groups.push(Group { heading: Msg::Unfinished, first_game: 0 });
    }
    if unfinished < games.len() {
        groups.push(Group { heading: Msg::History, first_game: unfinished });
    }
    groups
}

/// What a row of the list shows. It is worked out, since the history is too long to list.
fn row_at(groups: &[Group], row: usize) -> Row {
    let mut headings_above = 0;
    for group in groups {
        let heading_row = group.first_game + headings_above;
        if row == heading_row {
            return Row::Heading(group.heading);
        }
        if row > heading_row {
            headings_above += 1;
        }
    }
    Row::Game(row - headings_above)
}

fn draw_list(canvas: &mut Canvas, area: Rect, page: &GameList, games: &[Dated<Saved>]) {
    let text = canvas.text;
    let faint = canvas.theme.faint;
    let mut above_legend = area;
    let legend = take_last_rows(&mut above_legend, 1);

    let groups = groups(games);
    let length = games.len() + groups.len();
    let headings_above = groups.iter().filter(|group| group.first_game <= page.row).count();
    let list = List::new("games", length, page.row + headings_above);
    if page.row == 0 {
        // The list goes back to its very top, so that the first heading is in sight.
        canvas.memory.scrolls.remove(list.name);
    }
    let mut shows_helped_game = false;
    let shown = list.draw(canvas, above_legend, |canvas, place, row| match row_at(&groups, row) {
        Row::Heading(heading) => canvas.put(place, text.say(heading).set_style(faint.bold())),
        Row::Game(index) => {
            shows_helped_game |= games[index].item.is_helped();
            draw_game(canvas, place, &games[index], page.now, index == page.row);
            canvas.clickable(place, Command::Menu(MenuCommand::Games(GamesCommand::Click(index))));
        }
    });
    if shows_helped_game {
        canvas.put(legend, text.say(Msg::HelpedLegend).set_style(faint));
    }
    canvas.scroll_signs(area, false, shown.end < length);
}

fn draw_game(canvas: &mut Canvas, row: Rect, game: &Dated<Saved>, now: u64, is_selected: bool) {
    let theme = canvas.theme;
    let GameWords { name, mut state, opponent } = canvas.text.saved_game(&game.item);
    if game.item.is_helped() {
        state.push('*');
    }
    let age = canvas.text.age(now.saturating_sub(game.time));
    let columns = [
        (name, Style::new()),
        (state, winners_ink(theme, &game.item)),
        (opponent, theme.faint),
        (age, theme.faint),
    ];
    // A narrow list leaves out the opponent and the age.
    let optional = Length(if row.width >= FULL_LIST_WIDTH { COLUMN_WIDTH } else { 0 });
    let widths = [Fill(1), Length(COLUMN_WIDTH + 1), optional, optional];
    let places: [Rect; 4] = Layout::horizontal(widths).areas(row.inner(INDENT));

    if is_selected {
        canvas.paint(row, theme.selection());
    }
    for ((words, ink), place) in columns.into_iter().zip(places) {
        let words = canvas.shortened(&words, place.width.max(1));
        let ink = if is_selected { Style::new() } else { ink };
        canvas.put(place, words.set_style(ink));
    }
}

/// The colour of the side that has won a board game. Any other game is written plainly.
fn winners_ink(theme: &Theme, game: &Saved) -> Style {
    if let Saved::TicTacToe(record) = game
        && let Some(Outcome::Won(winner)) = record.outcome()
    {
        return theme.side(record.sides.who(winner));
    }
    Style::new()
}
