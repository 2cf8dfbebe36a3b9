//! A chain puzzle, which has only the chain and the hand, and a lesson's step, which has the whole table.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{Styled, Stylize};
use ratatui::text::Line;

use super::note::Note;
use super::{chain, hand, market, table};
use crate::app::crown::{Attempt, Drill, DrillCommand, Task, Zone};
use crate::app::{Command, Screen, Session};
use crate::text::CrownMsg;
use crate::ui::banner::Banner;
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::help::{self, MainKey};
use crate::ui::layout::{centred, holds, take_last_rows, take_rows};
use crate::ui::view::{Scene, Title, View};

const LARGEST: Size = Size::new(104, 34);
const SMALLEST: Size = Size::new(60, 19);
/// From this height on, the parts have gaps between them.
const ROOMY: u16 = 26;
const CHOICE_WIDTH: u16 = 30;

impl View for Drill {
    fn draw(&self, canvas: &mut Canvas, body: Rect, _: Scene) {
        let remark = canvas.text.drill_remark(self);
        let is_small = !holds(body, SMALLEST);
        if matches!(self.task, Task::Chain(_)) && !is_small {
            return draw_puzzle(canvas, centred(body, LARGEST), self);
        }
        let note = Note::speech(
            canvas,
            CrownMsg::Guide,
            remark.unwrap_or_else(|| canvas.text.drill_task(self)),
        );
        table::draw(canvas, body, &self.table, &note);
    }

    fn title(&self, canvas: &Canvas, _: &Session, _: u16) -> Option<Title> {
        let [name, aside] = canvas.text.drill_title(self);
        Some(Title { name, aside })
    }

    fn help(&self, canvas: &Canvas, session: &Session, columns: u16) -> Option<Vec<Line<'static>>> {
        let about = match self.task {
            Task::Chain(_) => canvas.text.say(CrownMsg::HelpChains),
            Task::Step(_) => canvas.text.drill_task(self),
        };
        let mut lines = wrapped(&about, columns);
        lines.push(Line::default());
        let keys = help::bound_keys(canvas, &self.keymap(session), CrownMsg::HelpDrillCommand);
        lines.extend(help::key_table(canvas, &keys, columns));
        Some(lines)
    }

    fn status(&self, canvas: &Canvas, _: &Session) -> Option<Line<'static>> {
        let words = match self.task {
            _ if self.attempt == Attempt::Solved => canvas.text.say(CrownMsg::DrillGoesOn),
            Task::Chain(_) => canvas.text.puzzle_piles(self),
            Task::Step(_) => canvas.text.say(CrownMsg::ChooseCard),
        };
        Some(words.into())
    }

    fn main_keys(&self, canvas: &Canvas, session: &Session) -> Vec<MainKey> {
        if self.attempt == Attempt::Solved {
            Vec::new()
        } else {
            self.table.main_keys(canvas, session)
        }
    }
}

fn draw_puzzle(canvas: &mut Canvas, mut area: Rect, drill: &Drill) {
    let table = &drill.table;
    let is_roomy = area.height >= ROOMY;
    draw_goal(canvas, take_rows(&mut area, 3), drill);
    take_rows(&mut area, is_roomy.into());

    let note = match canvas.text.drill_remark(drill) {
        Some(remark) if drill.attempt != Attempt::Solved => {
            Note::speech(canvas, CrownMsg::Tip, remark)
        }
        _ => Note::of(canvas, table),
    };
    let note_area = take_last_rows(&mut area, 2 + u16::from(is_roomy));
    if drill.attempt != Attempt::Solved {
        canvas.paragraph(note_area, note.lines(note_area.width));
    }
    hand::draw(canvas, take_last_rows(&mut area, if is_roomy { 13 } else { 8 }), table);
    if table.zone == Zone::Choice && table.asked_of().is_none() {
        let [left, right] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(CHOICE_WIDTH)])
                .spacing(1)
                .areas(area);
        market::draw(canvas, right, table, Zone::Choice);
        area = left;
    }
    chain::draw(canvas, area, table);
}

/// The task, with a disc for each coin of the goal. Once that is reached, it is the banner.
fn draw_goal(canvas: &mut Canvas, area: Rect, drill: &Drill) {
    let theme = canvas.theme;
    let Task::Chain(puzzle) = &drill.task else { return };
    if drill.attempt == Attempt::Solved {
        let banner = Banner {
            result: canvas.text.drill_remark(drill).unwrap_or_default(),
            comment: String::new(),
            ink: theme.good,
            has_stars: true,
            progress: 1.0,
            command: Command::Drill(DrillCommand::Next),
        };
        return banner.draw(canvas, area);
    }
    let coins = drill.table.view().chain().coins();
    let [full, empty] = canvas.glyphs.pips;
    let disc = |coin| {
        if coin < coins { full.set_style(theme.accent) } else { empty.set_style(theme.faint) }
    };
    let mut line = Line::from(format!("{}  ", canvas.text.drill_task(drill)).bold());
    line.extend((0..puzzle.goal).map(disc));
    let inside = canvas.panel(area);
    canvas.put(inside, line.centered());
}
