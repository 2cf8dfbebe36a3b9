//! The score against each friend who has a name.

use ratatui::layout::Rect;
use ratatui::style::{Styled, Stylize};
use ratatui::text::Line;

use super::{Facts, bars};
use crate::app::Command;
use crate::app::overlay::menu::{MenuCommand, Tab};
use crate::record::Rivalry;
use crate::text::{LearnMsg, padded, width};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{take_last_rows, take_rows};
use crate::ui::sentence::Sentence;

pub fn draw(canvas: &mut Canvas, area: Rect, facts: Facts) {
    let text = canvas.text;
    let mut room = canvas.titled_panel(area, &text.say(LearnMsg::AgainstFriends));
    canvas.clickable(area, Command::Menu(MenuCommand::TurnTo(Tab::Friends)));
    take_rows(&mut room, u16::from(facts.is_tall));
    if facts.overview.moves_owed > 0 {
        let row = take_last_rows(&mut room, 1);
        let words = text.counted(LearnMsg::MovesOwed, facts.overview.moves_owed);
        canvas.put(row, words.set_style(canvas.theme.accent));
        canvas.clickable(row, Command::Menu(MenuCommand::TurnTo(Tab::Games)));
    }

    let statistics = &facts.overview.statistics;
    let mut lines: Vec<Line> = statistics
        .named_friends
        .iter()
        .map(|rivalry| score_line(canvas, rivalry, room.width))
        .collect();
    if lines.is_empty() {
        lines = Sentence::new(text.say(LearnMsg::NoRivals), canvas.theme.faint).lines(room.width);
    }
    let rows = usize::from(room.height);
    if statistics.named_friends.len() > rows && rows > 1 {
        let more = text.counted(LearnMsg::MoreRivals, lines.len() - rows + 1);
        lines[rows - 1] = more.set_style(canvas.theme.faint).into();
    }
    let totals = bars::with_people(canvas, statistics, room.width);
    if !totals.is_empty() && lines.len() + totals.len() < room.height.into() {
        lines.push(Line::default());
        lines.extend(totals);
    }
    canvas.lines(room, lines);
}

fn score_line(canvas: &Canvas, rivalry: &Rivalry, columns: u16) -> Line<'static> {
    let draws = if rivalry.drawn > 0 { format!(" (={})", rivalry.drawn) } else { String::new() };
    let score = format!("{draws} {} - {}", rivalry.won, rivalry.lost);
    let room = columns.saturating_sub(width(&score));
    let name = canvas.shortened(&canvas.text.rivals(rivalry), room);
    Line::from_iter([padded(&name, room).into(), score.bold()])
}
