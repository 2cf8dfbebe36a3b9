//! A list of stored games, beside a picture of the one under the cursor.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;

use super::board::{BoardView, Build, Lattice};
use super::canvas::{Canvas, wrapped};
use super::layout::{Stage, centred};
use crate::app::{App, Command, Shelf, ShelfKind};
use crate::record::{Dated, Saved};
use crate::settings::Choice;
use crate::text::{CrownMsg, Msg, Text, table};
use crate::tictactoe::Rules;

const WIDTH: u16 = 34;

pub fn draw(canvas: &mut Canvas, body: Rect, app: &App, shelf: &Shelf) {
    // The list keeps its place whatever board is shown, which has the rest of the room.
    let stage = Stage::new(body, Rules::CLASSIC, Rules::CLASSIC.centre());
    let area = if stage.is_wide && stage.panel.width >= WIDTH {
        match shelf.selected() {
            Some(Saved::TicTacToe(record)) => {
                let (room, rules) = (stage.lattice.area, record.game.rules());
                let fits = |build: &Build| {
                    build.size(rules).width <= room.width && build.size(rules).height <= room.height
                };
                let build = Build::choices(rules, room.height)
                    .into_iter()
                    .find(fits)
                    .unwrap_or(Build::Dotted);
                BoardView::of(app, record).draw(
                    canvas,
                    Lattice::new(rules, build, centred(room, build.size(rules)), rules.centre()),
                );
            }
            Some(Saved::Crown(record)) => {
                let inside = canvas.framed(stage.lattice.area, &canvas.text.say(CrownMsg::Title));
                let lines = [
                    canvas.text.table_heading(record),
                    String::new(),
                    canvas.text.situation(record),
                ];
                canvas.lines(inside, lines.iter().flat_map(|line| wrapped(line, inside.width)));
            }
            None => {}
        }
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
    if let (true, Some(last)) =
        ({ shown }.any(|game| game.item.is_helped()), inside.rows().next_back())
    {
        canvas.put(last, Line::styled(canvas.text.say(Msg::HelpedLegend), canvas.theme.faint));
    }
    canvas.scroll_signs(area, first > 0, first + page < games.len());
}

fn row(text: &Text, game: &Dated<Saved>, now: u64) -> Vec<String> {
    let (state, level) = match &game.item {
        Saved::TicTacToe(record) => {
            let state = match record
                .game
                .position()
                .outcome()
                .map(|outcome| record.seats.winner(outcome))
            {
                None => text.counted(Msg::MovesMade, record.game.moves().len()),
                Some(winner) => text
                    .fill(Msg::ShortResult, [("who", winner.map_or("nobody".into(), Into::into))]),
            };
            (state, record.seats.level().map_or("person", Choice::name))
        }
        Saved::Crown(record) => (text.say(CrownMsg::ShortTitle), record.level.name()),
    };
    vec![
        state + if game.item.is_helped() { "*" } else { "" },
        text.choice(level),
        text.age(now.saturating_sub(game.time)),
    ]
}
