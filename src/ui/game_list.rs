//! A list of stored games, beside a picture of the one under the cursor.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;

use super::board::{BoardView, CellStyle, Lattice};
use super::canvas::{Canvas, wrapped};
use super::layout::{Stage, centred};
use super::list::List;
use super::view::{Scene, View};
use crate::app::overlay::GameList;
use crate::app::{Command, ListKind, Session};
use crate::record::{Dated, Saved};
use crate::settings::Choice;
use crate::text::{CrownMsg, Msg, Text, table};
use crate::tictactoe::Rules;

const WIDTH: u16 = 34;

impl View for GameList {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        draw(canvas, body, scene.session, self);
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session, _: u16) -> Vec<[String; 2]> {
        vec![[Msg::KeyArrows, Msg::BarChoose].map(|msg| canvas.text.say(msg))]
    }
}

fn draw(canvas: &mut Canvas, body: Rect, session: &Session, list: &GameList) {
    // The list keeps its place whatever board is shown, which has the rest of the room.
    let stage = Stage::new(body, Rules::CLASSIC, Rules::CLASSIC.centre());
    let area = if stage.is_wide && stage.panel.width >= WIDTH {
        match list.selected() {
            Some(Saved::TicTacToe(record)) => {
                let (room, rules) = (stage.lattice.area, record.game.rules());
                let fits = |style: &CellStyle| {
                    style.size(rules).width <= room.width && style.size(rules).height <= room.height
                };
                let style = CellStyle::choices(rules, room.height)
                    .into_iter()
                    .find(fits)
                    .unwrap_or(CellStyle::Dotted);
                BoardView::of(session, record).draw(
                    canvas,
                    Lattice::new(rules, style, centred(room, style.size(rules)), rules.centre()),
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
    let (title, when_empty) = match list.kind {
        ListKind::Unfinished => (Msg::Unfinished, Msg::NothingToContinue),
        ListKind::History => (Msg::History, Msg::NoFinishedGames),
    };
    let inside = canvas.framed(area, &canvas.text.say(title));
    let games = match &list.games {
        Some(games) if !games.is_empty() => games,
        Some(_) => {
            return canvas.lines(inside, wrapped(&canvas.text.say(when_empty), inside.width));
        }
        None => return,
    };

    let rows = Rect { height: inside.height.saturating_sub(1), ..inside.outer(Margin::new(1, 0)) };
    let mut places = Vec::new();
    let shown = List { name: "games", length: games.len(), selected: list.row }.draw(
        canvas,
        rows,
        Command::Pick,
        |_, place, index| places.push((place, index)),
    );
    let words: Vec<_> =
        games[shown.clone()].iter().map(|game| row(canvas.text, game, list.now)).collect();
    for ((place, index), words) in places.into_iter().zip(table(&words, 2..)) {
        canvas.put(place, Line::styled(format!(" {words}"), canvas.selection(index == list.row)));
    }
    let is_any_helped = games[shown.clone()].iter().any(|game| game.item.is_helped());
    if let Some(last) = inside.rows().next_back().filter(|_| is_any_helped) {
        canvas.put(last, Line::styled(canvas.text.say(Msg::HelpedLegend), canvas.theme.faint));
    }
    canvas.scroll_signs(area, shown.start > 0, shown.end < games.len());
}

fn row(text: &Text, game: &Dated<Saved>, now: u64) -> Vec<String> {
    let (state, level) = match &game.item {
        Saved::TicTacToe(record) => {
            let state = match record
                .game
                .position()
                .outcome()
                .map(|outcome| record.sides.winner(outcome))
            {
                None => text.counted(Msg::MovesMade, record.game.moves().len()),
                Some(winner) => text
                    .fill(Msg::ShortResult, [("who", winner.map_or("nobody".into(), Into::into))]),
            };
            (state, record.sides.level().map_or("person", Choice::name))
        }
        Saved::Crown(record) => (text.say(CrownMsg::ShortTitle), record.level.name()),
    };
    vec![
        state + if game.item.is_helped() { "*" } else { "" },
        text.choice(level),
        text.age(now.saturating_sub(game.time)),
    ]
}
