//! The game screen: the board between the two sides' cards, with the coach and the result below.

mod advice;
mod cards;
mod choices;
mod confetti;
mod lobby;
mod result;

use cards::Card;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::board::{self, BoardPicture};
use super::canvas::{Canvas, prose, wrapped};
use super::layout::{centred, take_rows};
use super::stage::{Beside, Stage, least_size};
use super::view::{Scene, Title, View};
use super::{frame, help, moves, picking};
use crate::app::BoardCommand;
use crate::app::board::DRAW;
use crate::app::{BoardScreen, Command, Message, PickerCommand, Screen, Session, Turn};
use crate::text::{FriendMsg, Msg};

/// The widest that the coach's words and the two cards of a small window spread.
const FOOTER_WIDTH: u16 = 78;
const STRIP_WIDTH: u16 = 56;

impl View for BoardScreen {
    fn draw(&self, canvas: &mut Canvas, body: Rect, Scene { session, has_message, .. }: Scene) {
        if let Some(peer) = self.lobby() {
            return lobby::draw(canvas, body, peer);
        }
        let rules = self.rules();
        let record = &self.record;
        let stage = Stage::for_play(body, rules, self.picker.cursor());
        let picture = BoardPicture {
            moved_at: self.moved_at,
            is_playable: self.turn.is_at_keyboard() && !self.is_cut_off(),
            tip: self.coach.tip().map(|analysis| &analysis.tip),
            values: self.coach.values(),
            ..BoardPicture::of(session, record)
        };
        let mut picture = self.picker.shown_on(picture, canvas, has_message, pick);
        picture.cursor.take_if(|_| matches!(self.turn, Turn::Choosing(_) | Turn::Over(_)));
        board::draw(canvas, stage.lattice, &picture);
        picking::make_cells_clickable(canvas, stage.lattice, pick);

        let advice = advice::advice(canvas, stage.lattice, self, session);
        let aim = canvas.text.aim(
            self.position(),
            picture.pointer.unwrap_or(self.picker.cursor()),
            session.settings.keys,
        );
        let aim = session.greeting.map(|greeting| canvas.text.greeting(greeting)).or(aim);
        let aim = aim.filter(|_| !self.turn.is_over()).map(|words| (words, canvas.theme.faint));
        let aim = canvas
            .text
            .opening_news(self)
            .or_else(|| canvas.text.friends_last_move(self, session))
            .map(|words| (words, canvas.theme.accent))
            .or(aim);
        let cards = Card::both(canvas, self, session);
        let mut footer = stage.footer;
        match stage.beside {
            Beside::Cards(places) => {
                cards
                    .into_iter()
                    .zip(places)
                    .for_each(|(card, place)| card.draw_tall(canvas, place));
                draw_under_board(canvas, footer, self, advice, aim);
            }
            Beside::Panel(mut panel) => {
                cards.into_iter().for_each(|card| card.draw_wide(canvas, take_rows(&mut panel, 4)));
                advice::draw_panel(canvas, &mut panel, self, advice, aim);
                let list = panel.inner(Margin::new(if panel.width > 28 { 2 } else { 1 }, 0));
                moves::draw(canvas, list, record, picture.naming, None);
            }
            Beside::Nothing => {
                if footer.height > 4 {
                    take_rows(&mut footer, 1);
                }
                if advice.is_empty() || footer.height > 4 {
                    let strip = take_rows(&mut footer, 2);
                    Card::draw_strip(cards, canvas, centred(strip, Size::new(STRIP_WIDTH, 2)));
                }
                draw_under_board(canvas, footer, self, advice, aim);
            }
        }
        if let (Turn::Choosing(_), None) = (self.turn, self.question()) {
            choices::draw(canvas, frame::status_row(canvas.buffer.area), self);
        }
        if let Turn::Over(outcome) = self.turn {
            result::draw(canvas, stage, footer, self, outcome, session);
        }
    }

    fn title(&self, canvas: &Canvas, session: &Session, _: u16) -> Option<Title> {
        let drawn = session.tally.draws(self.record.sides);
        let aside = (drawn > 0).then(|| canvas.text.counted(Msg::GamesDrawn, drawn));
        let first_to = session.wins_for_match(self.record.sides);
        let parts = first_to
            .map(|wins| canvas.text.counted(FriendMsg::Match, wins))
            .into_iter()
            .chain(aside);
        Some(Title::of_board(canvas, self.rules(), canvas.text.list(&Vec::from_iter(parts))))
    }

    fn least_size(&self) -> Size {
        least_size(self.rules())
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let (text, rules) = (canvas.text, self.rules());
        let mut rows = if self.turn.is_choosing() {
            choices::help_rows(canvas, self)
        } else {
            self.picker.help_rows(canvas, session)
        };
        rows.extend(help::bound_keys(canvas, &self.keymap(session), Msg::HelpCommand));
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
        if let typing @ Some(_) = self.picker.status(canvas, session) {
            return typing;
        }
        if let Some(question) = self.question() {
            return Some(
                text.board_question(question, |player| self.record.who(player))
                    .set_style(canvas.theme.accent)
                    .bold()
                    .into(),
            );
        } else if self.lobby().is_some() {
            return Some(Line::default());
        } else if let Some(peer) = self.peer().filter(|_| !self.turn.is_over()) {
            let trouble =
                text.connection(peer).map(|words| words.set_style(canvas.theme.bad).bold());
            if let Some(news) = trouble
                .or_else(|| Some(text.pending_question(peer)?.set_style(canvas.theme.accent)))
            {
                return Some(news.into());
            }
        } else if self.coach.sees_no_winner() {
            let key = help::key_names(canvas, &self.keymap(session), DRAW).pop();
            let words = text.fill(Msg::NobodyCanWin, [("key", key.unwrap_or_default().into())]);
            return Some(words.set_style(canvas.theme.accent).into());
        }
        match self.turn {
            Turn::Choosing(_) | Turn::Over(_) => None,
            Turn::Friend(_) if self.is_by_message() => {
                Some(text.say(FriendMsg::AwaitingCode).into())
            }
            Turn::Keyboard(player) | Turn::Friend(player) | Turn::Machine(player, _) => {
                Some(text.turn(self.record.who(player)).into())
            }
        }
    }

    fn explain(&self, message: &Message, canvas: &Canvas, session: &Session) -> Option<String> {
        match message {
            Message::WrongInput if self.turn.is_over() => {
                Some(canvas.text.say(Msg::EnterPlaysAgain))
            }
            Message::WrongInput
                if self.question().is_some()
                    || self.lobby().is_some()
                    || matches!(self.turn, Turn::Choosing(_)) =>
            {
                None
            }
            _ => self.picker.explain(message, self.position(), canvas, session),
        }
    }

    fn main_keys(&self, canvas: &Canvas, session: &Session) -> Vec<[String; 2]> {
        match self.turn {
            _ if self.question().is_some() || self.turn.is_over() || self.lobby().is_some() => {
                Vec::new()
            }
            Turn::Choosing(_) => vec![
                ["Enter".to_owned(), canvas.text.say(Msg::BarPick)],
                help::arrows(canvas, Msg::BarChoose),
            ],
            _ => self.picker.main_keys(canvas, session),
        }
    }
}

/// The coach's words, or else what to keep in mind. A sentence that does not fit is left out whole.
fn draw_under_board(
    canvas: &mut Canvas,
    footer: Rect,
    screen: &BoardScreen,
    advice: Vec<(String, Style)>,
    aim: Option<(String, Style)>,
) {
    let mut area = centred(footer, Size::new(FOOTER_WIDTH, footer.height));
    let Some(first) = advice.first() else {
        let lines = prose(aim.as_slice(), area.width);
        let lines = if lines.len() > area.height.into() { Vec::new() } else { lines };
        return canvas.lines(area, lines.into_iter().map(Line::centered));
    };
    let mut lines = prose(std::slice::from_ref(first), area.width);
    let heading = format!("{}  ", canvas.text.say(Msg::Coach)).set_style(canvas.theme.hint).bold();
    if lines.len() == 1 && lines[0].width() + heading.width() <= area.width.into() {
        lines[0].spans.insert(0, heading);
    }
    for more in advice[1..].chunks(1).map(|sentence| prose(sentence, area.width)) {
        if lines.len() + more.len() <= area.height.into() {
            lines.extend(more);
        }
    }
    // The first sentence must be read whole, so it may take the status bar's row too.
    area.height += u16::from(screen.picker.prompt().is_none() && screen.question().is_none());
    canvas.paragraph(area, lines.into_iter().map(Line::centered));
}

fn pick(command: PickerCommand) -> Command {
    Command::Board(BoardCommand::Pick(command))
}
