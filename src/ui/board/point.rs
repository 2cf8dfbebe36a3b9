//! One point of a board of points: its stone, and the signs on it and around it.

use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::{Color, Style, Styled};
use ratatui::text::Line;

use super::mark::{Ink, draw_mark};
use super::picture::BoardPicture;
use super::winning_line::WinningLine;
use super::{crossings, values};
use crate::boards::{Player, Spot, Value};
use crate::ui::blocks::Tile;
use crate::ui::canvas::Canvas;
use crate::ui::layout::centred;
use crate::ui::marks::{HOLLOW_STONE, SOLID_STONE};
use crate::ui::theme::Theme;

// A stone's strength is how far its colour has come from the wood's towards its own.
const GHOST_STRENGTH: f32 = 0.5;
const DIMMED_STRENGTH: f32 = 0.6;
/// A stone is seen to land: it starts with this strength, and gains the rest.
const LANDING_STRENGTH: f32 = 0.4;
const GAINED_IN_LANDING: f32 = 0.6;

/// The most columns that a label takes, or a stone that is made of whole characters.
const SIGN_WIDTH: u16 = 3;

pub fn stone_sign(canvas: &Canvas, player: Player) -> char {
    if !canvas.glyphs.has_blocks {
        return if player == Player::X { '@' } else { 'O' };
    }
    let is_hollow = player == Player::O && canvas.theme.wood.has_hollow_stones();
    if is_hollow { HOLLOW_STONE } else { SOLID_STONE }
}

/// One crossing, and the room around it.
pub struct Point<'a> {
    picture: &'a BoardPicture<'a>,
    spot: Spot,
    area: Rect,
    /// Whether it is in the winning line, and the light has reached it.
    is_lit: bool,
    is_dimmed: bool,
}

impl<'a> Point<'a> {
    pub fn new(picture: &'a BoardPicture, spot: Spot, area: Rect, line: &WinningLine) -> Self {
        let is_lit = line.has_reached(area);
        Self { picture, spot, area, is_lit, is_dimmed: line.leaves_out(area) }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.paint_surface(canvas);
        // On small points, numbers of two digits would run into their neighbours.
        if let Some((number, player)) = self.picture.coming_move(self.spot)
            && (number < 10 || !self.is_small())
        {
            return self.draw_coming_move(canvas, number, player);
        }
        if self.is_on_wood() {
            self.draw_stone_or_ghost(canvas);
        } else {
            self.draw_letter_or_dot(canvas);
        }
        if let Some(label) = self.coach_label(canvas) {
            let place = centred(self.area, Size::new(SIGN_WIDTH, 1));
            canvas.erase(place, label.surface);
            canvas.put(place, Line::from(label.words).centered());
        } else {
            self.draw_number_and_marker(canvas);
        }
    }

    /// On a small point the number is one digit, and is all of the stone.
    fn draw_coming_move(&self, canvas: &mut Canvas, number: usize, player: Player) {
        if !self.is_small() {
            self.draw_stone(canvas, player, 1.0);
            return self.draw_number(canvas, player, number);
        }
        let theme = canvas.theme;
        let style = if !self.is_on_wood() {
            self.picture.colour(theme, player).underlined()
        } else if !theme.wood.has_hollow_stones() {
            theme.fill(theme.wood.stone(player))
        } else if player == Player::X {
            theme.wood.board.not_dim().reversed()
        } else {
            theme.wood.board.not_dim()
        };
        let place = Rect { x: self.area.right().saturating_sub(1), width: 1, ..self.area };
        canvas.erase(place, style);
        canvas.put(place, number.to_string());
        canvas.paint(self.area, Style::new().bold());
    }

    /// Brackets the point, unless it is large enough for the colour of its surface to do.
    pub fn draw_cursor(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        if !self.is_small() && theme.has_colour() {
            return;
        }
        let area = self.with_gaps().offset(self.picture.flinch(canvas, self.spot));
        let style = self.highlight(theme).unwrap_or(theme.wood.cursor);
        bracket(canvas, area, ['[', ']'], style.bold());
    }

    fn is_small(&self) -> bool {
        self.area.width == 1
    }

    fn is_on_wood(&self) -> bool {
        self.picture.naming.rules.has_stones()
    }

    fn mark(&self) -> Option<Player> {
        self.picture.position.mark(self.spot)
    }

    /// The point's area, with the gap on each side if it is a small one.
    fn with_gaps(&self) -> Rect {
        if self.is_small() { self.area.outer(Margin::new(1, 0)) } else { self.area }
    }

    /// The surface under a point that the cursor or the coach is on.
    fn highlight(&self, theme: &Theme) -> Option<Style> {
        let Self { picture, spot, .. } = *self;
        let tip_hides_cursor = picture.is_tip(spot) && theme.has_colour();
        if picture.is_refused(spot) {
            Some(theme.fill(theme.bad))
        } else if picture.alarming == Some(spot) && theme.has_colour() {
            Some(theme.wood.line)
        } else if picture.cursor == Some(spot) && !tip_hides_cursor {
            Some(theme.wood.cursor)
        } else if picture.is_tip(spot) || picture.is_concerned(spot) {
            Some(theme.wood.hint)
        } else {
            None
        }
    }

    fn paint_surface(&self, canvas: &mut Canvas) {
        let highlight = self.highlight(canvas.theme);
        let background_of = |surface: Style| Style { bg: surface.bg, ..Style::new() };
        if self.is_lit {
            // The light joins up small stones across the gaps between them.
            let surface = highlight.unwrap_or(canvas.theme.wood.line);
            canvas.paint(self.with_gaps(), background_of(surface));
        } else if let Some(surface) = highlight {
            canvas.paint(self.area, background_of(surface));
        }
    }

    fn draw_letter_or_dot(&self, canvas: &mut Canvas) {
        if self.mark().is_none() && self.picture.ghost(self.spot).is_none() {
            canvas.put(self.area, canvas.glyphs.dot.set_style(canvas.theme.faint));
        } else {
            canvas.erase(self.area, Style::new());
            self.picture.draw_cell(canvas, self.spot, self.area, self.is_dimmed, Rect::ZERO);
        }
    }

    fn draw_stone_or_ghost(&self, canvas: &mut Canvas) {
        if let Some(player) = self.mark() {
            let progress = self.picture.progress(canvas, self.spot);
            let landed = LANDING_STRENGTH + GAINED_IN_LANDING * progress;
            self.draw_stone(canvas, player, if self.is_dimmed { DIMMED_STRENGTH } else { landed });
        } else if let Some(player) = self.picture.ghost(self.spot) {
            if has_solid_stones(canvas) {
                self.draw_stone(canvas, player, GHOST_STRENGTH);
            } else {
                self.fill_middle(canvas, canvas.glyphs.stipple, Style::new());
            }
        }
    }

    fn draw_stone(&self, canvas: &mut Canvas, player: Player, strength: f32) {
        let theme = canvas.theme;
        let ink = theme.wood.faded_stone(player, strength);
        let sign = stone_sign(canvas, player);
        canvas.paint(self.area, Style::new().not_underlined().not_reversed());
        if canvas.glyphs.has_blocks && !self.is_small() {
            draw_mark(canvas, self.area, sign, Ink::from(ink));
        } else if canvas.glyphs.has_blocks || theme.wood.has_hollow_stones() {
            self.fill_middle(canvas, sign, ink);
        } else {
            // A white letter cannot be read on wood, so in ASCII the stone is the letter's surface.
            self.fill_middle(canvas, sign, theme.fill(ink));
        }
    }

    fn fill_middle(&self, canvas: &mut Canvas, sign: char, ink: Style) {
        for place in centred(self.area, Size::new(SIGN_WIDTH, self.area.height)).positions() {
            canvas.tile(place, Tile::plain(sign), ink);
        }
    }

    /// The point's value, or else the tip's star where a coloured surface is not enough.
    fn coach_label(&self, canvas: &Canvas) -> Option<Label> {
        let theme = canvas.theme;
        let worth = self.picture.worth(self.spot);
        if let Some(words) = values::in_signs(worth, self.area.width.min(SIGN_WIDTH)) {
            let surface = if !self.is_on_wood() {
                values::style(theme, worth)
            } else if worth.proved() == Some(Value::Loss) {
                theme.wood.board.patch(theme.wood.marker)
            } else {
                self.highlight(theme).unwrap_or(theme.wood.label)
            };
            return Some(Label { words, surface });
        }
        if self.picture.is_tip(self.spot) && (self.is_small() || !theme.has_colour()) {
            return Some(Label { words: canvas.glyphs.star.to_owned(), surface: theme.wood.hint });
        }
        None
    }

    /// Numbers a large stone, and marks the last move. Without colour, the marker must also stand
    /// for the winning line and for the stones that the coach speaks of.
    fn draw_number_and_marker(&self, canvas: &mut Canvas) {
        let Some(player) = self.mark() else { return };
        let has_colour = canvas.theme.has_colour();
        let is_last = self.picture.shows_as_last_move(self.spot);
        if let Some(number) = self.move_number() {
            self.draw_number(canvas, player, number);
            if has_colour {
                return;
            }
        }
        let is_pointed_out = self.is_lit || self.picture.is_concerned(self.spot);
        if is_last || (is_pointed_out && !has_colour) {
            self.draw_marker(canvas);
        }
    }

    /// The number of the move that put a stone here, if it is wanted and there is room for it.
    fn move_number(&self) -> Option<usize> {
        // Beside the numbers of moves to come, those of the game would confuse.
        let is_wanted = self.picture.shows_labels && self.picture.to_come.is_empty();
        if !is_wanted || !self.is_on_wood() || self.is_small() {
            return None;
        }
        let ply = self.picture.moves.iter().position(|&played| played == self.spot)?;
        Some(ply + 1)
    }

    fn draw_number(&self, canvas: &mut Canvas, player: Player, number: usize) {
        let wood = canvas.theme.wood;
        let digits = number.to_string();
        let place = centred(self.area, Size::new(digits.len() as u16, 1));
        let style = if has_solid_stones(canvas) {
            let is_last = self.picture.shows_as_last_move(self.spot);
            let ink = if is_last { wood.marker.bold() } else { wood.stone(player.opponent()) };
            Style { bg: stone_colour(canvas, place.as_position()), ..ink }
        } else if player == Player::X {
            wood.board.reversed()
        } else {
            wood.board
        };
        canvas.erase(place, style);
        canvas.put(place, digits);
    }

    /// Puts a dot on a large, solid stone, and brackets around any other.
    fn draw_marker(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let marker = if self.is_on_wood() { theme.wood.marker } else { theme.accent };
        if self.is_small() || !has_solid_stones(canvas) {
            bracket(canvas, self.with_gaps(), ['(', ')'], marker.bold());
            return;
        }
        for (place, tile) in crossings::dot(self.area) {
            let on_stone = Style { bg: stone_colour(canvas, place), ..marker };
            canvas.erase(Rect::new(place.x, place.y, 1, 1), on_stone);
            canvas.tile(place, tile, marker);
        }
    }
}

/// What the coach writes on a point.
struct Label {
    words: String,
    surface: Style,
}

/// Whether the stones are discs of black and white, and not outlines or letters.
fn has_solid_stones(canvas: &Canvas) -> bool {
    canvas.glyphs.has_blocks && !canvas.theme.wood.has_hollow_stones()
}

/// The ink of the stone that has been drawn here, which becomes the surface of a sign on it.
fn stone_colour(canvas: &Canvas, place: Position) -> Option<Color> {
    canvas.buffer.cell(place).map(|cell| cell.fg)
}

/// Puts one sign down the left edge of an area, and the other down its right edge.
fn bracket(canvas: &mut Canvas, area: Rect, [opening, closing]: [char; 2], style: Style) {
    for (x, sign) in [(area.left(), opening), (area.right() - 1, closing)] {
        for y in area.top()..area.bottom() {
            canvas.paint(Rect::new(x, y, 1, 1), Style::new().not_reversed().not_dim());
            canvas.tile(Position::new(x, y), Tile::plain(sign), style);
        }
    }
}
