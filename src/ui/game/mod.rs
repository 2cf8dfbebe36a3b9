//! The game screen: the board between the two sides' cards, with the coach and the result below.

mod advice;
mod cards;
mod choices;
mod commentary;
mod lobby;
mod result;
mod status;

use cards::Card;
use commentary::Commentary;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;

use super::board::{self, BoardPicture};
use super::canvas::{Canvas, wrapped};
use super::help::{self, MainKey};
use super::layout::{centred, take_rows};
use super::moves::MoveList;
use super::stage::{Beside, Stage, least_size};
use super::view::{Scene, Title, View};
use super::{frame, picking};
use crate::app::{
    BoardCommand, BoardScreen, Command, Message, PickerCommand, Screen, Session, Turn,
};
use crate::boards::Game;
use crate::text::{FriendMsg, Msg};

/// The most room that the two cards take under the board of a small window.
const STRIP: Size = Size::new(56, 2);
/// A footer of this height or less has room for the cards or for the coach, but not for both.
const LOW_FOOTER: u16 = 4;
/// A panel of this width or less has a smaller margin beside the list of moves.
const NARROW_PANEL: u16 = 28;

impl View for BoardScreen {
    fn draw(&self, canvas: &mut Canvas, body: Rect, scene: Scene) {
        let session = scene.session;
        if let Some(peer) = self.lobby() {
            lobby::draw(canvas, body, peer, &self.record, session);
            return;
        }
        let stage = Stage::for_play(body, self.rules(), self.picker.cursor());
        let picture = picture(canvas, self, scene);
        board::draw(canvas, stage.lattice, &picture);
        picking::make_cells_clickable(canvas, stage.lattice, pick);

        let aimed_at = picture.pointer.unwrap_or(self.picker.cursor());
        let commentary = Commentary::of(canvas, self, session, stage.lattice, aimed_at);
        let cards = Card::both(canvas, self, session);
        let mut footer = stage.footer;
        match stage.beside {
            Beside::Cards(places) => {
                for (card, place) in cards.into_iter().zip(places) {
                    card.draw_tall(canvas, place);
                }
                commentary.draw_under_board(canvas, footer, self);
            }
            Beside::Panel(mut panel) => {
                for card in cards {
                    card.draw_wide(canvas, take_rows(&mut panel, Card::WIDE_HEIGHT));
                }
                commentary.draw_on_panel(canvas, &mut panel, self);
                draw_moves(canvas, panel, &self.record.game, &picture);
            }
            Beside::Nothing => {
                if let Some(strip) = take_strip(&mut footer, &commentary) {
                    Card::draw_strip(cards, canvas, strip);
                }
                commentary.draw_under_board(canvas, footer, self);
            }
        }
        if self.turn.is_choosing() && self.question().is_none() {
            choices::draw(canvas, frame::status_row(canvas.buffer.area), self);
        }
        if let Turn::Over(outcome) = self.turn {
            result::draw(canvas, stage, footer, self, outcome, session);
        }
    }

    fn title(&self, canvas: &Canvas, session: &Session, _: u16) -> Option<Title> {
        let text = canvas.text;
        let mut facts = Vec::new();
        if let Some(wins) = session.wins_for_match(self.record.sides) {
            facts.push(text.counted(FriendMsg::Match, wins));
        }
        let draws = self.score(session).draws;
        if draws > 0 {
            facts.push(text.counted(Msg::GamesDrawn, draws));
        }
        Some(Title::of_board(canvas, self.rules(), text.list(&facts)))
    }

    fn least_size(&self) -> Size {
        least_size(self.rules())
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let text = canvas.text;
        let mut rows = if self.turn.is_choosing() {
            choices::help_rows(canvas, self)
        } else {
            self.picker.help_rows(canvas, session)
        };
        rows.extend(help::bound_keys(canvas, &self.keymap(session), Msg::HelpCommand));

        let goal = text.rules_in_words(self.rules()).unwrap_or_else(|| text.say(Msg::HelpRules));
        let mut lines = wrapped(&goal, columns);
        lines.push(Line::default());
        lines.extend(help::key_table(canvas, &rows, columns));
        Some(lines)
    }

    fn status(&self, canvas: &Canvas, session: &Session) -> Option<Line<'static>> {
        status::line(canvas, self, session)
    }

    fn explain(&self, message: &Message, canvas: &Canvas, session: &Session) -> Option<String> {
        if *message == Message::WrongInput {
            // The message covers the question, which is therefore asked again.
            if let Some(question) = self.question() {
                return Some(canvas.text.board_question(question, |side| self.record.who(side)));
            }
            if self.turn.is_over() {
                return Some(canvas.text.say(Msg::EnterPlaysAgain));
            }
            if self.lobby().is_some() || self.turn.is_choosing() {
                return None;
            }
        }
        self.picker.explain(message, self.position(), canvas, session)
    }

    fn main_keys(&self, canvas: &Canvas, session: &Session) -> Vec<MainKey> {
        if is_held_up(self) || self.turn.is_over() {
            Vec::new()
        } else if self.turn.is_choosing() {
            vec![help::enter(canvas, Msg::BarPick), help::arrows(canvas, Msg::BarChoose)]
        } else if self.is_by_message() && self.turn.is_friends() {
            vec![help::enter(canvas, Msg::BarTheirCode)]
        } else {
            self.picker.main_keys(canvas, session)
        }
    }
}

/// Whether play waits for the answer to a question, or for a friend to arrive.
fn is_held_up(screen: &BoardScreen) -> bool {
    screen.question().is_some() || screen.lobby().is_some()
}

fn picture<'a>(canvas: &Canvas, screen: &'a BoardScreen, scene: Scene) -> BoardPicture<'a> {
    let mut picture = BoardPicture {
        moved_at: screen.moved_at,
        is_playable: screen.turn.is_at_keyboard() && !screen.is_cut_off(),
        values: screen.coach.values(),
        ..BoardPicture::of(scene.session, &screen.record)
    };
    if let Some(analysis) = screen.coach.tip() {
        picture.show_tip(&analysis.tip);
    } else if let Some(danger) = screen.coach.danger()
        && picture.values.is_none()
    {
        picture.alarming = danger.spot();
        picture.concerned = danger.concerned(screen.position());
    }
    let mut picture = screen.picker.shown_on(picture, canvas, scene.has_message, pick);
    if screen.turn.is_choosing() || screen.turn.is_over() {
        picture.cursor = None;
    }
    picture
}

fn draw_moves(canvas: &mut Canvas, panel: Rect, game: &Game, picture: &BoardPicture) {
    let margin = if panel.width > NARROW_PANEL { 2 } else { 1 };
    let list = MoveList { game, sides: picture.sides, naming: picture.naming, place: None };
    list.draw(canvas, panel.inner(Margin::new(margin, 0)));
}

/// Cuts the room for the cards off the top of the footer, unless the coach needs it.
fn take_strip(footer: &mut Rect, commentary: &Commentary) -> Option<Rect> {
    if footer.height > LOW_FOOTER {
        take_rows(footer, 1);
    }
    if commentary.has_advice() && footer.height <= LOW_FOOTER {
        return None;
    }
    Some(centred(take_rows(footer, STRIP.height), STRIP))
}

fn pick(command: PickerCommand) -> Command {
    Command::Board(BoardCommand::Pick(command))
}
