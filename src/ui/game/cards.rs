//! A card for each side: its mark, name, level and score, and whether it is its turn.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use crate::app::{BoardScreen, Session, Turn};
use crate::boards::{Level, Outcome, Player, Skill};
use crate::record::{Controller, Record, Who};
use crate::settings::Choice;
use crate::text::{FriendMsg, Msg, clock_face, width};
use crate::ui::blocks::Tile;
use crate::ui::board::{draw_mark, stone_sign};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{centred, take_last_rows, take_rows};

const THINKING_DOTS: u32 = 3;
/// How long each of the thinking dots is lit.
const PULSE: Duration = Duration::from_millis(100);
/// A clock with less than this left is shown as a warning.
const LITTLE_TIME: Duration = Duration::from_secs(10);
/// The share of a side's ink that is mixed into its card while that is lit.
const LIT_TINT: f32 = 0.16;

/// From these heights on, a tall card has an empty row above its mark, and one under its words.
const HEIGHT_FOR_TOP_GAP: u16 = 12;
const HEIGHT_FOR_BOTTOM_GAP: u16 = 14;

/// From this width on, a card of two rows has room for all its words.
const ROOMY_WIDTH: u16 = 28;
/// The columns before the name on a card of two rows, which hold the mark.
const NAME_INDENT: u16 = 4;
/// On a narrow card, a score of this width or less follows the name.
const SHORT_FIGURE: usize = 3;
/// The columns between the two cards of a strip.
const STRIP_GAP: u16 = 2;

const LEAST_STONE_ROWS: u16 = 2;
const MOST_STONE_ROWS: u16 = 4;
/// The rows that are left around a large stone, if it can spare them.
const ROWS_AROUND_STONE: u16 = 4;
const COLUMNS_AROUND_STONE: u16 = 3;

/// What a side plays with.
#[derive(Clone, Copy)]
enum Emblem {
    Letter(char),
    Stone(Player),
    /// Swap2 has not yet settled who has which stones.
    EitherStone,
}

pub struct Card {
    emblem: Emblem,
    ink: Style,
    name: String,
    /// The word for the colour of its stones, once that is settled.
    colour: Option<String>,
    /// The machine's level. A person has an empty line here.
    level: Line<'static>,
    /// The games that the side has won, in words. It is empty until a game has been finished.
    score: String,
    /// The same as a bare number.
    wins: Option<u32>,
    /// The time that is left, which is shown in place of the score.
    clock: Option<Span<'static>>,
    /// The words for a side that is being waited for, or that has won.
    state: Option<String>,
    /// Whether it is this side's turn, or its win.
    is_lit: bool,
}

impl Card {
    /// The height of a card on a panel: two rows, and an edge above and below.
    pub const WIDE_HEIGHT: u16 = 4;

    pub fn both(canvas: &mut Canvas, screen: &BoardScreen, session: &Session) -> [Self; 2] {
        // Each keeps a side of the window, whoever opens.
        let first = screen.record.sides.first_person();
        [first, first.opponent()].map(|player| Self::of(canvas, screen, session, player))
    }

    fn of(canvas: &mut Canvas, screen: &BoardScreen, session: &Session, player: Player) -> Self {
        let text = canvas.text;
        let sides = screen.record.sides;
        let who = screen.record.who(player);
        let has_user = sides.user().is_some();
        let emblem = Emblem::of(&screen.record, session, player);
        let has_colour = matches!(emblem, Emblem::Stone(_));
        let score = screen.score(session);
        let wins = (score.games() > 0).then(|| score.wins(sides, player));
        let state = state(canvas, screen.turn, player);
        let is_at_keyboard_now =
            matches!(screen.turn, Turn::Keyboard(mover) | Turn::Choosing(mover) if mover == player);
        Self {
            emblem,
            ink: canvas.theme.side(who),
            name: if has_user { text.player(who) } else { text.person(sides, player) },
            colour: has_colour.then(|| text.player(Who::Stones(player))),
            level: match sides.controller(player) {
                Controller::Machine(_) if session.standing.is_placing(screen.record.id) => {
                    text.choice("auto").set_style(canvas.theme.faint).into()
                }
                Controller::Machine(level) if screen.record.is_at_auto => Line::from_iter([
                    format!("{} ", text.choice("auto")).set_style(canvas.theme.faint),
                    text.level(level).set_style(canvas.theme.machine),
                ]),
                Controller::Machine(Skill::Named(level)) => level_line(canvas, level),
                Controller::Machine(rung) => {
                    text.level(rung).set_style(canvas.theme.machine).into()
                }
                Controller::Keyboard | Controller::Friend => Line::default(),
            },
            score: wins.map(|wins| text.counted(Msg::GamesWon, wins)).unwrap_or_default(),
            wins,
            clock: clock(canvas, screen, session, player),
            is_lit: state.is_some() || is_at_keyboard_now,
            state,
        }
    }

    /// Draws the card upright, with a large mark.
    pub fn draw_tall(self, canvas: &mut Canvas, area: Rect) {
        let mut inside = self.draw_surface(canvas, area);
        let lines = self.words(canvas);
        let state_row = take_last_rows(&mut inside, 1);
        let bottom_gap = if area.height >= HEIGHT_FOR_BOTTOM_GAP { 1 } else { 0 };
        let word_rows = take_last_rows(&mut inside, lines.len() as u16 + bottom_gap);
        if area.height >= HEIGHT_FOR_TOP_GAP {
            take_rows(&mut inside, 1);
        }
        match self.emblem {
            Emblem::Letter(letter) => draw_mark(canvas, inside, letter, self.ink.into()),
            Emblem::Stone(player) => draw_stone_on_wood(canvas, inside, player),
            Emblem::EitherStone => {
                let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(inside);
                draw_stone_on_wood(canvas, left, Player::X);
                draw_stone_on_wood(canvas, right, Player::O);
            }
        }

        canvas.lines(word_rows, lines.into_iter().map(Line::centered));

        if let Some(state) = self.state {
            let pill = centred(state_row, Size::new(width(&state) + 2, 1));
            canvas.paint(pill, canvas.theme.fill(self.ink));
            canvas.put(pill, Line::from(state.bold()).centered());
        }
    }

    /// The lines of a tall card. Both cards have as many, and one is kept for the score.
    fn words(&self, canvas: &Canvas) -> Vec<Line<'static>> {
        let mut lines = vec![Line::from(self.name.clone().set_style(self.ink).bold())];
        lines.extend(self.colour.clone().map(|colour| Line::styled(colour, canvas.theme.faint)));
        lines.push(self.level.clone());
        lines.push(self.clock.clone().unwrap_or(self.score.clone().bold()).into());
        lines
    }

    /// Draws the card as two rows in a frame, for a panel.
    pub fn draw_wide(self, canvas: &mut Canvas, area: Rect) {
        let inside = self.draw_surface(canvas, area);
        let margin = if canvas.theme.is_flat() { 0 } else { 1 };
        self.draw_rows(canvas, inside.inner(Margin::new(margin, 0)));
    }

    /// Draws both cards side by side in two bare rows, for a small window.
    pub fn draw_strip(cards: [Self; 2], canvas: &mut Canvas, area: Rect) {
        let layout = Layout::horizontal([Constraint::Fill(1); 2]).spacing(STRIP_GAP);
        let halves: [Rect; 2] = layout.areas(area);
        for (card, half) in cards.into_iter().zip(halves) {
            canvas.paint(half, card.tint(canvas));
            card.draw_rows(canvas, half);
        }
    }

    fn draw_rows(self, canvas: &mut Canvas, area: Rect) {
        let first = Rect { height: 1, ..area };
        let second = Rect { y: area.y + 1, ..first };
        if area.width >= ROOMY_WIDTH {
            self.draw_roomy_rows(canvas, first, second);
        } else {
            self.draw_narrow_rows(canvas, first, second);
        }
    }

    fn draw_roomy_rows(self, canvas: &mut Canvas, first: Rect, second: Rect) {
        let mut heading = self.heading(canvas);
        let state = self.state_line(canvas);
        if let Some(colour) = self.colour {
            heading.push_span(format!("  {colour}").set_style(canvas.theme.faint));
        }
        canvas.put(first, heading);
        let figure = self.clock.unwrap_or(self.score.bold());
        canvas.put(first, Line::from(figure).right_aligned());

        let under_name =
            Rect { x: second.x + NAME_INDENT, width: second.width - NAME_INDENT, ..second };
        canvas.put(under_name, self.level);
        if let Some(state) = state {
            canvas.put(second, state.right_aligned());
        }
    }

    /// Here the score is a bare number, and the state takes the place of the level.
    fn draw_narrow_rows(self, canvas: &mut Canvas, first: Rect, second: Rect) {
        let mut heading = self.heading(canvas);
        let state = self.state_line(canvas);
        let wins = self.wins.map(|wins| wins.to_string()).unwrap_or_default();
        let figure = self.clock.unwrap_or(format!(" {wins}").bold());
        if figure.width() <= SHORT_FIGURE {
            heading.push_span(figure);
            canvas.put(first, heading);
        } else {
            // A clock must be seen whole, even if it covers the end of the name.
            canvas.put(first, heading);
            canvas.put(first, Line::from(figure).right_aligned());
        }
        canvas.put(second, state.unwrap_or(self.level));
    }

    /// The small mark and the name.
    fn heading(&self, canvas: &Canvas) -> Line<'static> {
        let on_ink = canvas.theme.fill(self.ink).bold();
        let mark = match self.emblem {
            Emblem::Letter(letter) => format!(" {letter} ").set_style(on_ink),
            Emblem::EitherStone => " ? ".set_style(on_ink),
            Emblem::Stone(player) => small_stone(canvas, player),
        };
        Line::from_iter([mark, " ".into(), self.name.clone().set_style(self.ink).bold()])
    }

    fn state_line(&self, canvas: &Canvas) -> Option<Line<'static>> {
        let state = self.state.as_ref()?;
        Some(format!("{} {state}", canvas.glyphs.pointer).set_style(self.ink).bold().into())
    }

    fn tint(&self, canvas: &Canvas) -> Style {
        if self.is_lit { canvas.theme.tint(self.ink, LIT_TINT) } else { canvas.theme.panel }
    }

    /// Draws the empty card, which in a flat theme is a frame. Returns the room on it.
    fn draw_surface(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        if canvas.theme.is_flat() {
            canvas.put(area, self.frame(canvas));
        } else {
            canvas.slab(area, self.tint(canvas));
            if self.is_lit && area.height > Self::WIDE_HEIGHT {
                let top = Rect { height: 1, ..area };
                canvas.edge(top, Tile::LOWER_HALF, canvas.theme.fill(self.ink));
            }
        }
        area.inner(Margin::new(1, 1))
    }

    fn frame(&self, canvas: &Canvas) -> Block<'static> {
        if self.is_lit {
            Block::bordered().border_set(canvas.glyphs.cursor).border_style(self.ink)
        } else {
            Block::bordered().border_set(canvas.glyphs.frame).border_style(canvas.theme.lines)
        }
    }
}

impl Emblem {
    fn of(record: &Record, session: &Session, player: Player) -> Self {
        if !record.game.rules().has_stones() {
            Self::Letter(record.sides.mark(player, session.settings.marks))
        } else if record.is_in_opening() {
            Self::EitherStone
        } else {
            Self::Stone(player)
        }
    }
}

/// The status bar says whose move it is at the keyboard, so a card does not.
fn state(canvas: &mut Canvas, turn: Turn, player: Player) -> Option<String> {
    let text = canvas.text;
    match turn {
        Turn::Friend(mover) if mover == player => Some(text.say(FriendMsg::CardWaiting)),
        Turn::Machine(mover, _) if mover == player => {
            Some(format!("{} {}", text.say(Msg::CardThinking), thinking_dots(canvas)))
        }
        Turn::Over(Outcome::Won(winner)) if winner == player => Some(text.say(Msg::CardWinner)),
        _ => None,
    }
}

fn thinking_dots(canvas: &mut Canvas) -> String {
    let lit = canvas.motion.step(THINKING_DOTS, PULSE);
    let dot = |index| if lit == Some(index) { canvas.glyphs.last_move } else { canvas.glyphs.dot };
    (0..THINKING_DOTS).map(dot).collect()
}

/// A side's clock, if the game has clocks.
fn clock(
    canvas: &Canvas,
    screen: &BoardScreen,
    session: &Session,
    player: Player,
) -> Option<Span<'static>> {
    let theme = canvas.theme;
    let left = screen.timer.left(screen.record.clock.as_ref()?, player, session.now);
    let is_running = screen.timer.is_running_for(player);
    let is_short = left < LITTLE_TIME;
    let style = if is_running {
        theme.fill(if is_short { theme.bad } else { theme.accent })
    } else if is_short {
        theme.bad
    } else {
        Style::new()
    };
    Some(format!(" {} ", clock_face(left)).set_style(style).bold())
}

/// A pip for each level from `easy` up, and the level's name.
fn level_line(canvas: &Canvas, level: Level) -> Line<'static> {
    let [reached, beyond] = canvas.glyphs.pips;
    let from_easy_up = Level::ALL.iter().skip(1);
    let pips: String =
        from_easy_up.map(|&step| if step <= level { reached } else { beyond }).collect();
    let name = format!(" {}", canvas.text.choice(level.name()));
    Line::from_iter([pips.set_style(canvas.theme.machine), name.set_style(canvas.theme.faint)])
}

/// A stone of one character, on a chip of wood.
fn small_stone(canvas: &Canvas, player: Player) -> Span<'static> {
    let wood = &canvas.theme.wood;
    let style =
        if canvas.glyphs.has_blocks { wood.board.patch(wood.stone(player)) } else { wood.board };
    format!(" {} ", stone_sign(canvas, player)).set_style(style)
}

fn draw_stone_on_wood(canvas: &mut Canvas, room: Rect, player: Player) {
    let wood = canvas.theme.wood;
    let sign = stone_sign(canvas, player);
    let spare_rows = room.height.saturating_sub(ROWS_AROUND_STONE);
    // A character cell is about twice as high as it is wide.
    let rows_by_width = room.width.saturating_sub(COLUMNS_AROUND_STONE) / 2;
    let rows = spare_rows.min(rows_by_width).clamp(LEAST_STONE_ROWS, MOST_STONE_ROWS);
    let stone = centred(room, Size::new(2 * rows + 1, rows));
    canvas.slab(stone.outer(Margin::new(1, 1)), wood.board);
    if canvas.glyphs.has_blocks {
        draw_mark(canvas, stone, sign, wood.stone(player).into());
    } else {
        let signs = format!("{sign}{sign}{sign}");
        canvas.put(centred(stone, Size::new(width(&signs), 1)), signs);
    }
}
