//! A list of stored games, beside a picture of the one under the cursor.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;

use super::board::BoardView;
use super::canvas::{Canvas, wrapped};
use super::layout::{Stage, centred};
use crate::app::{App, Command, Shelf, ShelfKind};
use crate::record::{Dated, Record};
use crate::settings::Choice;
use crate::text::{Msg, Text, table};

const WIDTH: u16 = 34;

pub fn draw(canvas: &mut Canvas, body: Rect, app: &App, shelf: &Shelf) {
    let stage = Stage::new(body);
    let area = if stage.is_wide && stage.panel.width >= WIDTH {
        BoardView::of(app, shelf.selected().unwrap_or(&app.play.record)).draw(canvas, stage.grid);
        stage.panel
    } else {
        centred(body, Size::new(WIDTH + 6, body.height))
    };
    let (title, when_empty) = match shelf.kind {
        ShelfKind::Unfinished => (Msg::Unfinished, Msg::NothingToContinue),
        ShelfKind::History => (Msg::History, Msg::NoFinishedGames),
    };
    let inside = canvas.framed(area, &canvas.text.say(title));
    let games = match &shelf.games {
        Some(games) if !games.is_empty() => games,
        Some(_) => {
            return canvas.lines(inside, wrapped(&canvas.text.say(when_empty), inside.width));
        }
        None => return,
    };

    let page = usize::from(inside.height.saturating_sub(1).max(1));
    let first = shelf.row / page * page;
    let shown = games.iter().skip(first).take(page);
    let rows: Vec<_> = shown.clone().map(|game| row(canvas.text, game, shelf.now)).collect();
    let list = inside.outer(Margin::new(1, 0));
    for ((index, words), place) in (first..).zip(table(&rows, 2..)).zip(list.rows()) {
        canvas.put(place, Line::styled(format!(" {words}"), canvas.selection(index == shelf.row)));
        canvas.clickable(place, Command::Pick(index));
    }
    if let (true, Some(last)) = ({ shown }.any(|game| game.item.helped), inside.rows().next_back())
    {
        canvas.put(last, Line::styled(canvas.text.say(Msg::HelpedLegend), canvas.theme.faint));
    }
    canvas.scroll_signs(area, first > 0, first + page < games.len());
}

fn row(text: &Text, game: &Dated<Record>, now: u64) -> Vec<String> {
    let record = &game.item;
    let state = match record.game.board().outcome() {
        None => text.fill(Msg::MovesMade, [("count", record.game.moves().len().into())]),
        Some(outcome) => {
            let winner = record.seats.winner(outcome);
            text.fill(Msg::ShortResult, [("who", winner.map_or("nobody".into(), Into::into))])
        }
    };
    let opponent = text.choice(record.seats.level().map_or("person", Choice::name));
    vec![
        state + if record.helped { "*" } else { "" },
        opponent,
        text.age(now.saturating_sub(game.time)),
    ]
}
