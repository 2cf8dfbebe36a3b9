//! The review of a card game: the chances over the list of mistakes, and beside them one in full.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::{chain, hand, ink};
use crate::app::crown::{CardReview, CardReviewCommand, CardTable};
use crate::app::{Command, Screen, Session};
use crate::crown::review::{Mistake, Review};
use crate::text::{CrownMsg, Msg, padded, percent};
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::curve::{draw_bar, slot};
use crate::ui::help::{self, MainKey};
use crate::ui::layout::{centred, holds, middle_row, take_last_rows, take_rows};
use crate::ui::list::List;
use crate::ui::sentence::{Sentence, lines_that_fit, spaced_lines_of};
use crate::ui::view::{Scene, Title, View};

const LARGEST: Size = Size::new(124, 38);
const ACCOUNT_WIDTH: u16 = 29;
const ACCOUNT_HEIGHT: u16 = 7;
/// A page that is smaller than this has only the list and the words.
const LEAST_FOR_GRAPH: Size = Size::new(70, 19);
const HEADING_HEIGHT: u16 = 1;
const MOST_ROWS_IN_SMALL_LIST: u16 = 3;
const LIST_WIDTH: u16 = 32;
const CARDS_HEIGHT: u16 = 10;
const RIVALS_TINT: f32 = 0.28;

impl View for CardReview {
    fn draw(&self, canvas: &mut Canvas, body: Rect, _: Scene) {
        let Some(review) = &self.review else {
            let waiting = canvas.text.say(CrownMsg::Reviewing).set_style(canvas.theme.faint);
            return canvas.put(middle_row(body), waiting.into_centered_line());
        };
        let mut area = centred(body, LARGEST);
        if !holds(area, LEAST_FOR_GRAPH) {
            let list_height = match review.worst.len() as u16 {
                0 => area.height,
                mistakes => HEADING_HEIGHT + mistakes.min(MOST_ROWS_IN_SMALL_LIST),
            };
            draw_list(canvas, take_rows(&mut area, list_height), self);
            return draw_words(canvas, area, self);
        }
        let top_height = (area.height * 2 / 5).max(ACCOUNT_HEIGHT + 1);
        let top = take_rows(&mut area, top_height + 1);
        let [graph, account] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(ACCOUNT_WIDTH)])
                .spacing(2)
                .areas(top);
        draw_graph(canvas, Rect { height: top_height, ..graph }, self, review);
        draw_account(
            canvas,
            centred(account, Size::new(ACCOUNT_WIDTH, ACCOUNT_HEIGHT)),
            self,
            review,
        );
        let list_width = LIST_WIDTH.max(area.width * 2 / 5);
        let [list, detail] =
            Layout::horizontal([Constraint::Length(list_width), Constraint::Fill(1)])
                .spacing(1)
                .areas(area);
        draw_list(canvas, list, self);
        draw_detail(canvas, detail, self);
    }

    fn title(&self, canvas: &Canvas, _: &Session, _: u16) -> Option<Title> {
        let text = canvas.text;
        let name = text.say(CrownMsg::Review);
        Some(Title { name, aside: text.deal_name(&self.record).unwrap_or_default() })
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let mut lines = wrapped(&canvas.text.say(CrownMsg::HelpReview), columns);
        lines.push(Line::default());
        let keys = help::bound_keys(canvas, &self.keymap(session), CrownMsg::HelpCommand);
        lines.extend(help::key_table(canvas, &keys, columns));
        Some(lines)
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        let words = if self.selected().is_some() {
            canvas.text.say(CrownMsg::ReviewStatus)
        } else {
            canvas.text.say(Msg::EscGoesBack)
        };
        Some(words.into())
    }

    fn main_keys(&self, canvas: &Canvas, _: &Session) -> Vec<MainKey> {
        vec![help::arrows(canvas, Msg::BarChoose)]
    }
}

/// A bar for each turn, and under it the number of any mistake. A click on a bar shows that turn.
fn draw_graph(canvas: &mut Canvas, mut area: Rect, screen: &CardReview, review: &Review) {
    let theme = canvas.theme;
    canvas.put(
        take_rows(&mut area, 1),
        canvas.text.say(CrownMsg::YourChances).set_style(theme.faint),
    );
    let signs = take_last_rows(&mut area, 1);
    let ink = ink::of_seat(theme, &screen.record, screen.record.user);
    for (index, moment) in review.course.iter().enumerate() {
        let bar = slot(area, index, review.course.len());
        canvas.erase(bar, theme.tint(theme.machine, RIVALS_TINT));
        draw_bar(canvas, bar, moment.chance, ink);
        canvas.clickable(bar, Command::CardReview(CardReviewCommand::Turns(moment.turn)));

        // Of several mistakes in one turn, the selected one is shown, or else the costliest.
        let is_here = |mistake: &Mistake| mistake.moment.turn == moment.turn;
        let row = if review.worst.get(screen.row).is_some_and(is_here) {
            Some(screen.row)
        } else {
            review.worst.iter().position(is_here)
        };
        let Some(row) = row else { continue };
        let style =
            if row == screen.row { theme.fill(theme.accent).bold() } else { theme.bad.bold() };
        let place = Rect { y: signs.y, height: 1, ..bar };
        canvas.put(place, (row + 1).to_string().set_style(style).into_centered_line());
        canvas.clickable(place, Command::CardReview(CardReviewCommand::Select(row)));
    }
}

fn draw_account(canvas: &mut Canvas, area: Rect, screen: &CardReview, review: &Review) {
    let theme = canvas.theme;
    let inside = canvas.panel(area);
    for ((part, figure), row) in
        canvas.text.account(&screen.record, review).into_iter().zip(inside.rows())
    {
        let ink = match figure.chars().next() {
            Some('+') => theme.good,
            Some('-') => theme.bad,
            _ => Style::new(),
        };
        canvas.put(row, part);
        canvas.put(row, figure.set_style(ink).bold().into_right_aligned_line());
    }
}

fn draw_list(canvas: &mut Canvas, mut area: Rect, screen: &CardReview) {
    let text = canvas.text;
    let theme = canvas.theme;
    canvas.put(take_rows(&mut area, 1), text.say(CrownMsg::Costliest).bold());
    let mistakes: Vec<_> = screen.mistakes().collect();
    if mistakes.is_empty() {
        return canvas.lines(area, wrapped(&text.say(CrownMsg::NoCostlyChoice), area.width));
    }
    let row_height = (area.height / mistakes.len() as u16).clamp(1, 3);
    let list = List { row_height, ..List::new("mistakes", mistakes.len(), screen.row) };
    list.draw(canvas, area, |canvas, row, index| {
        let (mistake, before) = mistakes[index];
        let is_selected = index == screen.row;
        let place = Rect { height: row_height.min(2), ..row };
        let pointer = if is_selected { canvas.glyphs.pointer } else { " " };
        let cost = format!(" -{}% ", percent(mistake.cost));
        let room = row.width.saturating_sub(4 + cost.len() as u16);
        let chose = padded(&canvas.shortened(&text.answer(before, mistake.chose), room), room);
        let round = format!("    {}", text.counted(CrownMsg::Round, mistake.moment.round));
        let first = Line::from_iter([
            format!("{pointer}{}  ", index + 1).set_style(theme.accent),
            chose.into(),
            cost.set_style(theme.bad).bold(),
        ]);
        canvas.lines(place, [first, round.set_style(theme.faint).into()]);
        if is_selected {
            canvas.paint(place, Style { fg: None, ..theme.selection() });
        }
        let command = if is_selected {
            CardReviewCommand::PlayOn(index)
        } else {
            CardReviewCommand::Select(index)
        };
        canvas.clickable(place, Command::CardReview(command));
    });
}

/// The words on a panel, and over them the cards that had been played, or else the hand, if there is room.
fn draw_detail(canvas: &mut Canvas, mut area: Rect, screen: &CardReview) {
    let Some((_, before)) = screen.selected() else { return };
    if area.height >= 2 * CARDS_HEIGHT {
        let place = take_rows(&mut area, CARDS_HEIGHT);
        let table = CardTable::on_show(before.clone());
        if before.view().chain().played().is_empty() {
            hand::draw(canvas, place, &table);
        } else {
            chain::draw(canvas, place, &table);
        }
    }
    let inside = canvas.panel(area);
    draw_words(canvas, inside, screen);
}

/// The blank rows between the sentences are the first thing to give way, and then how the game stood.
fn draw_words(canvas: &mut Canvas, area: Rect, screen: &CardReview) {
    let Some((mistake, before)) = screen.selected() else { return };
    let [chose, better] = canvas.text.mistake(before, mistake);
    let situation = Sentence::new(canvas.text.what_one_had(before), canvas.theme.faint);
    let sentences = [Sentence::bold(chose), Sentence::new(better, canvas.theme.hint), situation];
    let mut lines = spaced_lines_of(&sentences, area.width);
    if lines.len() > area.height.into() {
        lines = lines_that_fit(&sentences, area.as_size());
    }
    canvas.paragraph(area, lines);
}
