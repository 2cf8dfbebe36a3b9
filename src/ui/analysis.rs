//! The analysis board, with the players, the engine's best moves and the list of moves beside it.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::board::{self, BoardPicture};
use super::canvas::{Canvas, prose};
use super::layout::take_rows;
use super::stage::{Beside, Stage, least_size};
use super::view::{Scene, Title, View};
use super::{help, moves, picking};
use crate::app::overlay::AnalysisBoard;
use crate::app::overlay::AnalysisCommand;
use crate::app::{Command, Message, PickerCommand, Screen, Session};
use crate::boards::advisor::BestLine;
use crate::boards::{Player, Worth};
use crate::record::Sides;
use crate::settings::Naming;
use crate::text::{Msg, RecordMsg, padded, percent, width};

impl View for AnalysisBoard {
    fn draw(&self, canvas: &mut Canvas, body: Rect, Scene { session, has_message, .. }: Scene) {
        let (record, position, played) =
            (self.record(), self.position(), &self.line.moves()[..self.ply]);
        let stage = Stage::with_panel(body, self.picker.rules(), self.picker.cursor());
        let picture = BoardPicture {
            position: &position,
            moves: played,
            last_move: played.last().copied(),
            is_playable: true,
            ..BoardPicture::of(session, &record)
        };
        let picture = self.picker.shown_on(picture, canvas, has_message, pick);
        board::draw(canvas, stage.lattice, &picture);
        picking::make_cells_clickable(canvas, stage.lattice, pick);

        let (text, theme) = (canvas.text, canvas.theme);
        let result = text.result_here(self).map(|words| (words, theme.accent.bold()));
        let remarks = Vec::from_iter(
            result.into_iter().chain(text.comment(self).map(|words| (words, theme.hint))),
        );
        let Beside::Panel(mut area) = stage.beside else {
            let mut footer = stage.footer;
            let lines = prose(&remarks, footer.width);
            let above =
                take_rows(&mut footer, (lines.len() as u16).min(stage.footer.height.div_ceil(2)));
            canvas.paragraph(above, lines);
            return draw_best(canvas, footer, self, picture.naming);
        };
        let columns = area.width - 4;
        let names = Player::BOTH.into_iter().zip(text.players(&self.sheet));
        let name = |(player, name): (_, String)| {
            Line::styled(
                canvas.shortened(&name, columns),
                theme.side(Sides::TWO_PEOPLE.who(player)).bold(),
            )
        };
        let has_names = self.sheet.notes.names.iter().any(|name| !name.is_empty());
        let lines: Vec<Line> =
            names.filter(|_| has_names).map(name).chain(prose(&remarks, columns)).collect();
        if !lines.is_empty() {
            let height = (lines.len() as u16 + 2).min(area.height - 8);
            let inside = canvas.panel(take_rows(&mut area, height));
            canvas.paragraph(inside, lines);
        }
        if let Some(mover) = position.to_move() {
            let mut inside = canvas.panel(take_rows(&mut area, 6));
            let heading = take_rows(&mut inside, 1);
            let who = text.who(record.sides.who_on(self.picker.rules(), mover));
            canvas.put(heading, text.fill(RecordMsg::BestFor, [("who", who)]).bold());
            let pips = (0..AnalysisBoard::PASSES)
                .map(|pass| canvas.glyphs.pips[usize::from(pass >= self.passes)]);
            if columns >= 22 {
                canvas.put(
                    heading,
                    Line::styled(String::from_iter(pips), theme.faint).right_aligned(),
                );
            }
            draw_best(canvas, inside, self, picture.naming);
        }
        let place = moves::Place {
            moves: self.ply,
            verdicts: &[],
            click: |ply| Command::Analysis(AnalysisCommand::GoTo(ply + 1)),
        };
        moves::draw(canvas, area.inner(Margin::new(1, 0)), &record, picture.naming, Some(place));
    }

    fn title(&self, canvas: &Canvas, _: &Session, _: u16) -> Option<Title> {
        Some(Title::of_board(canvas, self.picker.rules(), canvas.text.say(RecordMsg::Analysis)))
    }

    fn least_size(&self) -> Size {
        least_size(self.picker.rules())
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let text = canvas.text;
        let arrows =
            |pair: &str, names: &str| canvas.glyphs.arrows.map_or(names, |_| pair).to_owned();
        let mut rows = vec![
            (arrows("←→", "left right"), text.say(RecordMsg::HelpStepping)),
            (arrows("↑↓", "up down"), text.say(RecordMsg::HelpChoosing)),
        ];
        rows.extend(self.picker.help_rows(canvas, session).into_iter().take(2));
        let bound = help::bound_keys(canvas, &self.keymap(session), RecordMsg::HelpAnalysisCommand);
        rows.extend(
            bound.into_iter().map(|(keys, meaning)| (keys.replace(" Backspace", ""), meaning)),
        );
        // The panel may have had no room for all of a comment.
        let comment = text.comment(self).map(|words| (words, canvas.theme.hint));
        let about = prose(
            &Vec::from_iter(
                comment.into_iter().chain([(text.say(RecordMsg::HelpAnalysis), Style::new())]),
            ),
            columns,
        );
        Some([about, vec![Line::default()], help::key_table(canvas, &rows, columns)].concat())
    }

    fn status(&self, canvas: &Canvas, session: &Session) -> Option<Line<'static>> {
        let place = || match self.branch() {
            Some(_) => format!(
                "{} {}",
                canvas.text.place_in_game(self),
                canvas.text.say(RecordMsg::EscReturns)
            )
            .set_style(canvas.theme.accent)
            .into(),
            None => canvas.text.place_in_game(self).into(),
        };
        Some(self.picker.status(canvas, session).unwrap_or_else(place))
    }

    fn explain(&self, message: &Message, canvas: &Canvas, session: &Session) -> Option<String> {
        self.picker.explain(message, &self.position(), canvas, session)
    }

    fn main_keys(&self, canvas: &Canvas, session: &Session) -> Vec<[String; 2]> {
        let steps = self.picker.prompt().is_none().then(|| help::arrows(canvas, Msg::BarStep));
        steps
            .into_iter()
            .chain(self.picker.main_keys(canvas, session).into_iter().take(1))
            .collect()
    }
}

/// A row for each of the best moves: the move, its worth, and as much of its line as fits.
fn draw_best(canvas: &mut Canvas, area: Rect, board: &AnalysisBoard, naming: Naming) {
    let (text, theme) = (canvas.text, canvas.theme);
    if board.best.is_empty() && board.is_thinking() {
        return canvas.put(area, text.say(Msg::CoachIsThinking).set_style(theme.faint));
    }
    let worth = |line: &BestLine| match line.worth {
        Worth::Proved { value, .. } => (text.valued(Msg::Value, value), theme.value(value)),
        Worth::Estimated(share) => (format!("~{}%", percent(share)), Style::new()),
        Worth::Unknown => ("?".to_owned(), theme.faint),
    };
    let column = board.best.iter().map(|line| width(&worth(line).0)).max().unwrap_or(0) + 1;
    for (line, row) in board.best.iter().zip(area.rows()) {
        let (first, (words, ink)) = (line.moves[0], worth(line));
        let sign = if first == board.picker.cursor() { canvas.glyphs.pointer } else { " " };
        let mut spans = Line::from_iter([
            format!("{sign}{}", padded(&naming.of(first), 4)).set_style(theme.accent).bold(),
            padded(&words, column).set_style(ink),
        ]);
        for label in line.moves[1..].iter().map(|&spot| format!(" {}", naming.of(spot))) {
            if spans.width() + label.len() > row.width.into() {
                break;
            }
            spans.push_span(label.set_style(theme.faint));
        }
        canvas.put(row, spans);
        canvas.clickable(row, picking::placing(pick, first));
    }
}

fn pick(command: PickerCommand) -> Command {
    Command::Analysis(AnalysisCommand::Pick(command))
}
