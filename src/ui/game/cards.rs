//! A card for each side: its mark, name, level and score, and whether it is its turn.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use crate::app::{BoardScreen, Session, Turn};
use crate::boards::{Level, Outcome, Player};
use crate::record::{Controller, Who};
use crate::settings::Choice;
use crate::text::{FriendMsg, Msg, clock_face, width};
use crate::ui::blocks::Tile;
use crate::ui::board::{draw_mark, stone_sign};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{centred, take_last_rows, take_rows};

/// How long each step of the thinking dots lasts.
const PULSE: Duration = Duration::from_millis(100);
const LITTLE_TIME: Duration = Duration::from_secs(10);

pub struct Card {
    player: Player,
    /// The letter, unless it plays with stones.
    letter: Option<char>,
    ink: Style,
    name: String,
    /// Black or White.
    colour: Option<String>,
    /// The machine's level, or who moves first.
    level: Line<'static>,
    score: String,
    /// It takes the score's place.
    clock: Option<Span<'static>>,
    /// Its turn, or its win.
    state: Option<String>,
}

impl Card {
    pub fn both(canvas: &mut Canvas, screen: &BoardScreen, session: &Session) -> [Self; 2] {
        // Each keeps a side of the window, whoever opens.
        let first = screen.record.sides.first_person();
        [first, first.opponent()].map(|player| Self::of(canvas, screen, session, player))
    }

    fn of(canvas: &mut Canvas, screen: &BoardScreen, session: &Session, player: Player) -> Self {
        let (text, sides, rules) = (canvas.text, screen.record.sides, screen.rules());
        let who = screen.record.who(player);
        let state = match screen.turn {
            Turn::Keyboard(mover) | Turn::Choosing(mover) if mover == player => {
                Some(text.say(Msg::CardTurn))
            }
            Turn::Friend(mover) if mover == player => Some(text.say(FriendMsg::CardWaiting)),
            Turn::Machine(mover, _) if mover == player => {
                Some(format!("{} {}", text.say(Msg::CardThinking), thinking_dots(canvas)))
            }
            Turn::Over(Outcome::Won(winner)) if winner == player => Some(text.say(Msg::CardWinner)),
            _ => None,
        };
        let has_colour = rules.has_stones() && !screen.record.is_in_opening();
        Self {
            player,
            letter: match rules.has_stones() {
                true => screen.record.is_in_opening().then_some('?'),
                false => Some(sides.mark(player, session.settings.marks)),
            },
            clock: clock(canvas, screen, session, player),
            ink: canvas.theme.side(who),
            name: if sides.user().is_some() {
                text.player(who)
            } else {
                text.person(sides, player)
            },
            colour: has_colour.then(|| text.player(Who::Stones(player))),
            level: match sides.controller(player) {
                Controller::Machine(level) => level_line(canvas, level),
                Controller::Keyboard | Controller::Friend => {
                    let order =
                        if player == Player::X { Msg::MovesFirst } else { Msg::MovesSecond };
                    Line::styled(text.say(order), canvas.theme.faint)
                }
            },
            score: text.counted(Msg::GamesWon, session.tally.wins(sides, player)),
            state,
        }
    }

    /// Upright, with a large mark.
    pub fn draw_tall(self, canvas: &mut Canvas, area: Rect) {
        let mut inside = self.surface(canvas, area);
        let state = take_last_rows(&mut inside, 1);
        let words = take_last_rows(&mut inside, if area.height > 13 { 5 } else { 4 });
        take_rows(&mut inside, u16::from(area.height > 11));
        match self.letter {
            Some(letter) => draw_mark(canvas, inside, letter, self.ink.into()),
            None => draw_stone_on_wood(canvas, inside, self.player),
        }
        let name = Line::from(self.name.set_style(self.ink).bold());
        let colour = self.colour.map(|colour| Line::styled(colour, canvas.theme.faint));
        let lines = [name]
            .into_iter()
            .chain(colour)
            .chain([self.level, self.clock.unwrap_or(self.score.bold()).into()]);
        canvas.lines(words, lines.map(Line::centered));
        if let Some(words) = self.state {
            let pill = centred(state, Size::new(width(&words) + 2, 1));
            canvas.paint(pill, canvas.theme.fill(self.ink));
            canvas.put(pill, Line::from(words.bold()).centered());
        }
    }

    /// Two rows in a frame, for a panel.
    pub fn draw_wide(self, canvas: &mut Canvas, area: Rect) {
        let inside = self.surface(canvas, area);
        self.draw_rows(canvas, inside.inner(Margin::new(u16::from(!canvas.theme.is_flat()), 0)));
    }

    /// Both cards side by side in two bare rows, for a small window.
    pub fn draw_strip(cards: [Self; 2], canvas: &mut Canvas, area: Rect) {
        let halves: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).spacing(2).areas(area);
        for (card, half) in cards.into_iter().zip(halves) {
            canvas.paint(half, card.tint(canvas));
            card.draw_rows(canvas, half);
        }
    }

    fn draw_rows(self, canvas: &mut Canvas, area: Rect) {
        let (theme, is_roomy) = (canvas.theme, area.width >= 28);
        let sign = match self.letter {
            Some(letter) => format!(" {letter} ").set_style(theme.fill(self.ink).bold()),
            None => {
                let ink = theme.wood.board.patch(theme.wood.stones[self.player as usize]);
                let ink = if canvas.glyphs.has_blocks { ink } else { theme.wood.board };
                format!(" {} ", stone_sign(canvas, self.player)).set_style(ink)
            }
        };
        let mut top = Line::from_iter([sign, " ".into(), self.name.set_style(self.ink).bold()]);
        let colour = self.colour.filter(|_| is_roomy);
        top.extend(colour.map(|colour| format!("  {colour}").set_style(theme.faint)));
        let wins = self.score.replace(|c: char| !c.is_ascii_digit(), "");
        let figure = self.clock.unwrap_or(if is_roomy {
            self.score.bold()
        } else {
            format!(" {wins}").bold()
        });
        // A clock must be seen whole, even if it covers the end of the name.
        let is_beside_name = !is_roomy && figure.width() < 4;
        top.extend(is_beside_name.then(|| figure.clone()));
        let (first, second) =
            (Rect { height: 1, ..area }, Rect { y: area.y + 1, height: 1, ..area });
        canvas.put(first, top);
        canvas.lines(first, (!is_beside_name).then(|| Line::from(figure).right_aligned()));
        if is_roomy || self.state.is_none() {
            let indent = if is_roomy { 4 } else { 0 };
            canvas
                .put(Rect { x: area.x + indent, width: area.width - indent, ..second }, self.level);
        }
        if let Some(state) = self.state {
            let line =
                Line::from(format!("{} {state}", canvas.glyphs.pointer).set_style(self.ink).bold());
            canvas.put(second, if is_roomy { line.right_aligned() } else { line });
        }
    }

    fn tint(&self, canvas: &Canvas) -> Style {
        if self.state.is_some() { canvas.theme.tint(self.ink, 0.16) } else { canvas.theme.panel }
    }

    /// Returns the room on it.
    fn surface(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let (theme, is_lit) = (canvas.theme, self.state.is_some());
        if theme.is_flat() {
            let (set, style) = if is_lit {
                (canvas.glyphs.cursor, self.ink)
            } else {
                (canvas.glyphs.frame, theme.lines)
            };
            canvas.put(area, Block::bordered().border_set(set).border_style(style));
        } else {
            canvas.slab(area, self.tint(canvas));
        }
        if !theme.is_flat() && is_lit && area.height > 4 {
            canvas.edge(Rect { height: 1, ..area }, Tile::LOWER_HALF, theme.fill(self.ink));
        }
        area.inner(Margin::new(1, 1))
    }
}

/// A running clock asks for a frame when its next second is due.
fn clock(
    canvas: &mut Canvas,
    screen: &BoardScreen,
    session: &Session,
    player: Player,
) -> Option<Span<'static>> {
    let (timer, theme) = (screen.timer, canvas.theme);
    let left = timer.left(screen.record.clock?, player, session.now);
    let ink = if left < LITTLE_TIME { theme.bad } else { theme.accent };
    let mut style = if left < LITTLE_TIME { ink } else { Style::new() };
    if timer.is_running_for(player) {
        canvas
            .motion
            .ask_for(session.now + Duration::from_millis(u64::from(left.subsec_millis()) + 1));
        style = theme.fill(ink);
    }
    Some(format!(" {} ", clock_face(left)).set_style(style).bold())
}

fn draw_stone_on_wood(canvas: &mut Canvas, room: Rect, player: Player) {
    let (wood, sign) = (canvas.theme.wood, stone_sign(canvas, player));
    let rows = room.height.saturating_sub(4).clamp(2, 4);
    let stone = centred(room, Size::new(2 * rows + 1, rows));
    canvas.slab(stone.outer(Margin::new(1, 1)), wood.board);
    match canvas.glyphs.has_blocks {
        true => draw_mark(canvas, stone, sign, wood.stones[player as usize].into()),
        false => canvas.put(centred(stone, Size::new(3, 1)), sign.to_string().repeat(3)),
    }
}

/// A pip for each level from `easy` up, and the level's name.
fn level_line(canvas: &Canvas, level: Level) -> Line<'static> {
    let [reached, beyond] = canvas.glyphs.pips;
    let pips = Level::ALL[1..].iter().map(|&step| if step <= level { reached } else { beyond });
    let pips = Span::styled(String::from_iter(pips), canvas.theme.machine);
    Line::from_iter([
        pips,
        format!(" {}", canvas.text.choice(level.name())).set_style(canvas.theme.faint),
    ])
}

fn thinking_dots(canvas: &mut Canvas) -> String {
    let lit = canvas.motion.step(3, PULSE);
    let dot = |index| if lit == Some(index) { canvas.glyphs.last_move } else { canvas.glyphs.dot };
    (0..3).map(dot).collect()
}
