//! The game screen: the board, and beside it the players, the moves, the coach and the result.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::board::{BoardView, CellStyle};
use super::canvas::{Canvas, wrapped};
use super::help;
use super::layout::{Stage, least_size};
use super::panel::{INDENT, Panel, board_title, indented, prose, take_rows};
use super::view::{Scene, Title, View};
use crate::app::{BoardScreen, Command, Screen, Session};
use crate::record::Who;
use crate::text::Msg;
use crate::tictactoe::Outcome;
use crate::tictactoe::rules::Labels;

const BANNER: Size = Size::new(28, 3);
const PLAYERS_HEIGHT: u16 = 3;

impl View for BoardScreen {
    fn draw(&self, canvas: &mut Canvas, body: Rect, Scene { session, .. }: Scene) {
        let (stage, record) = (Stage::new(body, self.rules(), self.cursor), self.record());
        let view = BoardView {
            cursor: self.turn.player().map(|_| self.cursor),
            is_playable: self.turn.is_at_keyboard(),
            board_for_digits: self.board_for_digits(),
            tip: self.coach.tip().map(|analysis| &analysis.tip),
            values: self.coach.values(),
            ..BoardView::of(session, &record)
        };
        view.draw(canvas, stage.lattice);
        for spot in self.rules().spots() {
            let Some(area) = stage.lattice.cell(spot) else { continue };
            // A dot is a small target, so the gap after it counts too.
            canvas.clickable(Rect { width: area.width.max(2), ..area }, Command::Place(spot));
        }
        let panel = Panel::new(canvas, &view, stage.lattice, &record);
        if stage.is_wide {
            beside_board(canvas, stage, panel, self, session);
        } else {
            under_board(canvas, stage, panel, self, session);
        }
    }

    fn title(&self, canvas: &Canvas, session: &Session, _: u16) -> Option<Title> {
        Some(board_title(canvas, session, self.rules(), self.sides))
    }

    fn least_size(&self) -> Size {
        least_size(self.rules())
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let (text, rules) = (canvas.text, self.rules());
        let digits = match rules.labels() {
            Labels::Digit => Some(Msg::HelpCell),
            Labels::TwoDigits => Some(Msg::HelpUltimateDigits),
            Labels::Coordinates => None,
        };
        let mut rows = Vec::from_iter(
            digits.map(|meaning| (session.settings.keys.range(), text.say(meaning))),
        );
        rows.push((text.say(Msg::KeyClick), text.say(Msg::HelpClick)));
        rows.push((help::moving_keys(text), text.say(Msg::HelpMove)));
        rows.extend(help::bound_keys(text, self.keymap(session), Msg::HelpCommand));
        rows.push(("Ctrl-L".to_owned(), text.say(Msg::HelpRepaint)));
        let goal = text.rules_in_words(rules).unwrap_or_else(|| text.say(Msg::HelpRules));
        Some(
            [
                wrapped(&goal, columns),
                vec![Line::default()],
                help::key_table(canvas, &rows, columns),
            ]
            .concat(),
        )
    }

    fn status(&self, canvas: &Canvas, session: &Session) -> Option<Line<'static>> {
        let text = canvas.text;
        Some(match (&self.prompt, self.turn.player()) {
            (Some(label), _) => {
                let range = session.settings.naming(self.rules()).range();
                let question = text.fill(Msg::Prompt, [("range", range.into())]);
                Line::from_iter([question.into(), format!(" {label}").bold(), " ".reversed()])
            }
            (None, Some(player)) => text.turn(self.sides.who(player)).into(),
            (None, None) => text.say(Msg::PlayAgain).into(),
        })
    }

    fn main_keys(&self, canvas: &Canvas, session: &Session, columns: u16) -> Vec<[String; 2]> {
        let (text, range) = (canvas.text, session.settings.keys.range());
        let keys = match self.rules().labels() {
            _ if self.prompt.is_some() => "Enter".to_owned(),
            _ if self.turn.is_over() => return Vec::new(),
            Labels::Digit if columns >= 76 => text.fill(Msg::KeysToPlay, [("range", range.into())]),
            Labels::Digit | Labels::TwoDigits => range,
            Labels::Coordinates => format!("{}+Enter", text.say(Msg::KeyArrows)),
        };
        vec![[keys, text.say(Msg::BarPlay)]]
    }

    fn offers(&self, command: Command) -> bool {
        match command {
            Command::Erase => false,
            Command::Tip | Command::Values | Command::Prompt => !self.turn.is_over(),
            Command::Review => self.turn.is_over(),
            Command::Redo => self.can_redo(),
            _ => true,
        }
    }
}

fn beside_board(
    canvas: &mut Canvas,
    stage: Stage,
    panel: Panel,
    screen: &BoardScreen,
    session: &Session,
) {
    let (mut area, position) = (stage.panel, screen.position());
    let mut advice = advice(canvas, stage, screen, session);
    if advice.is_empty() {
        advice.extend(
            canvas
                .text
                .aim(position, screen.cursor, session.settings.keys)
                .map(|words| (words, Style::new())),
        );
    } else {
        advice.insert(0, (canvas.text.say(Msg::Coach), canvas.theme.hint.bold()));
    }
    let advice = prose(&advice, area.width - INDENT);
    let needed = if position.outcome().is_some() { BANNER.height + 3 } else { advice.len() as u16 };

    take_rows(&mut area, 1);
    if area.height >= PLAYERS_HEIGHT + needed.min(BANNER.height.max(advice.len() as u16)) {
        panel.players(canvas, take_rows(&mut area, PLAYERS_HEIGHT), position.to_move());
    }
    let moves_height = panel.moves_height(area.height.saturating_sub(needed));
    panel.moves(canvas, take_rows(&mut area, moves_height), None);
    match position.outcome() {
        Some(outcome) => {
            let place = indented(take_rows(&mut area, BANNER.height + 1));
            banner(canvas, place.resize(BANNER).intersection(place), screen, outcome);
            if screen.sides.winner(outcome).is_some_and(|who| who != Who::User) {
                let offer =
                    wrapped(&canvas.text.say(Msg::SeeWhyLost), BANNER.width.min(place.width));
                canvas.lines(indented(area), offer);
            }
        }
        None => canvas.lines(indented(area), advice),
    }
}

fn under_board(
    canvas: &mut Canvas,
    stage: Stage,
    panel: Panel,
    screen: &BoardScreen,
    session: &Session,
) {
    let (mut area, position) = (stage.panel, screen.position());
    let advice = prose(&advice(canvas, stage, screen, session), area.width);
    if !advice.is_empty() {
        return canvas.lines(stage.strip_with_status_row(), advice);
    }
    if area.height > 2 {
        take_rows(&mut area, 1);
    }
    let under = stage.lattice.area;
    let width = under.width.max(BANNER.width - 3);
    let area = Rect::new(under.x, area.y, width, area.height.min(BANNER.height)).clamp(area);
    match position.outcome() {
        Some(outcome) if area.height == BANNER.height => banner(canvas, area, screen, outcome),
        Some(outcome) => banner(canvas, Rect { height: 1, ..area }, screen, outcome),
        None => panel.players(canvas, area, position.to_move()),
    }
}

/// What the coach has to say.
fn advice(
    canvas: &Canvas,
    stage: Stage,
    screen: &BoardScreen,
    session: &Session,
) -> Vec<(String, Style)> {
    let (text, play, mut sentences) = (canvas.text, screen, Vec::new());
    let naming = session.settings.naming(play.rules());
    if let Some(analysis) = play.coach.tip() {
        sentences.push((text.reason(&analysis.tip, naming), Style::new()));
        let style =
            analysis.worth().proved().map_or(Style::new(), |value| canvas.theme.value(value));
        sentences.extend(
            text.outlook(analysis.worth()).filter(|_| stage.is_wide).map(|words| (words, style)),
        );
    } else if let Some(analysis) = play.coach.values() {
        let has_words = stage.lattice.cell(play.cursor).is_some_and(|cell| cell.height >= 3);
        if !play.rules().is_solved() && play.position().after(play.cursor).is_ok() {
            sentences.push((
                text.cell_value(&naming.of(play.cursor), analysis.worth_of(play.cursor)),
                Style::new().bold(),
            ));
        }
        sentences.push((
            text.say(if has_words { Msg::ValuesLegend } else { Msg::SignsLegend }),
            Style::new(),
        ));
        if analysis.moves.iter().any(|rated| rated.1.proved().is_none()) {
            let legend = if stage.lattice.style == CellStyle::Dotted {
                Msg::TenthsLegend
            } else {
                Msg::EstimatesLegend
            };
            sentences.push((text.say(legend), Style::new()));
        }
    } else if play.coach.is_thinking() {
        sentences.push((text.say(Msg::CoachIsThinking), Style::new()));
    }
    sentences
}

fn banner(canvas: &mut Canvas, area: Rect, screen: &BoardScreen, outcome: Outcome) {
    let sides = screen.sides;
    let ink = sides.winner(outcome).map_or(Style::new(), |who| canvas.theme.side(who));
    canvas.banner(area, &canvas.text.result(sides, outcome), ink);
}
