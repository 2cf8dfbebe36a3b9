//! A wooden board with stones on its crossings. Other grids come to this, as dots and letters,
//! when the window has no room for their boxes.

use ratatui::layout::{Margin, Position as Place, Rect, Size};
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::lattice::Lattice;
use super::picture::{BoardPicture, draw_mark};
use super::{ruling, values};
use crate::boards::{Player, Spot, Value};
use crate::ui::blocks::Tile;
use crate::ui::canvas::Canvas;
use crate::ui::colour::{exact, mix, rgb};
use crate::ui::layout::{centred, middle_row};
use crate::ui::marks::{HOLLOW_STONE, SOLID_STONE};

pub fn draw(canvas: &mut Canvas, lattice: Lattice, picture: &BoardPicture) {
    let (theme, wood) = (canvas.theme, canvas.theme.wood);
    if lattice.rules.has_stones() {
        canvas.erase(lattice.within_rim(), wood.board);
        if lattice.within_rim() != lattice.area {
            canvas.slab(lattice.area, wood.board);
        }
        ruling::crossings(canvas, lattice);
        ruling::axes(canvas, lattice, picture.cursor, Style::new(), wood.marker.bold());
    } else {
        ruling::axes(canvas, lattice, picture.cursor, theme.faint, theme.accent.bold());
    }
    let winning = picture.winning_cells(lattice);
    let swept = picture.sweep(canvas, winning.iter().copied());
    for (spot, area) in lattice.cells() {
        let is_in_line = winning.contains(&area);
        let point = Point {
            picture,
            spot,
            area,
            is_lit: is_in_line && swept.intersects(area),
            is_dimmed: !is_in_line && !winning.is_empty(),
        };
        point.draw(canvas);
    }
    for area in picture.position.forbidden().into_iter().filter_map(|spot| lattice.cell(spot)) {
        let sign =
            canvas.glyphs.dead_end.set_style(wood.marker.bold().not_underlined().not_reversed());
        canvas.put(centred(middle_row(area), Size::new(1, 1)), sign);
    }
    // A small cursor lies over its neighbours, so it comes last.
    for spot in picture.cursor.into_iter().chain(picture.refused.map(|refused| refused.0)) {
        let is_shown = |area: &Rect| area.width == 1 || !theme.has_colour();
        if let Some(area) = lattice.cell(spot).filter(is_shown) {
            let area = area.offset(picture.flinch(canvas, spot));
            let style = highlight(canvas, picture, spot).unwrap_or(wood.cursor);
            bracket(canvas, area, ['[', ']'], style.bold());
        }
    }
}

pub fn stone_sign(canvas: &Canvas, player: Player) -> char {
    let is_hollow = player == Player::O && canvas.theme.wood.has_hollow_stones();
    match (canvas.glyphs.has_blocks, player) {
        (true, _) if is_hollow => HOLLOW_STONE,
        (true, _) => SOLID_STONE,
        (false, Player::X) => '@',
        (false, Player::O) => 'O',
    }
}

/// One crossing, and the room around it.
struct Point<'a> {
    picture: &'a BoardPicture<'a>,
    spot: Spot,
    area: Rect,
    /// Whether it is in the winning line, and the light has reached it.
    is_lit: bool,
    is_dimmed: bool,
}

impl Point<'_> {
    fn draw(&self, canvas: &mut Canvas) {
        let Self { picture, spot, area, .. } = *self;
        let (theme, mark) = (canvas.theme, picture.position.mark(spot));
        let surface = highlight(canvas, picture, spot).or(self.is_lit.then_some(theme.wood.line));
        // The light joins up small stones across the gaps between them.
        let room = area.outer(Margin::new(u16::from(self.is_lit && area.width == 1), 0));
        canvas.paint(room, Style { bg: surface.and_then(|style| style.bg), ..Style::new() });
        match (mark, picture.ghost(spot)) {
            (None, None) if !picture.naming.rules.has_stones() => {
                canvas.put(area, canvas.glyphs.dot.set_style(theme.faint));
            }
            _ if !picture.naming.rules.has_stones() => {
                canvas.erase(area, Style::new());
                picture.draw_cell(canvas, spot, area, self.is_dimmed, Rect::ZERO);
            }
            (Some(player), _) => {
                // A stone is seen to land: faint at first, and then solid.
                let landed = 0.4 + 0.6 * picture.progress(canvas, spot);
                self.draw_stone(canvas, player, if self.is_dimmed { 0.6 } else { landed });
            }
            (_, Some(_)) if theme.wood.has_hollow_stones() || !canvas.glyphs.has_blocks => {
                let middle = centred(area, Size::new(area.width.min(3), area.height));
                let stipple = Tile::plain(canvas.glyphs.stipple);
                middle.positions().for_each(|place| canvas.tile(place, stipple, Style::new()));
            }
            (_, Some(player)) => self.draw_stone(canvas, player, 0.5),
            (None, None) => {}
        }
        self.draw_sign(canvas);
    }

    /// The stone's colour is `strength` of the way from the wood's to its own.
    fn draw_stone(&self, canvas: &mut Canvas, player: Player, strength: f32) {
        let (wood, area) = (canvas.theme.wood, self.area);
        let own = wood.stones[player as usize];
        let ink = match wood.board.bg.and_then(rgb).zip(own.fg.and_then(rgb)) {
            Some((board, stone)) if !wood.has_hollow_stones() => {
                own.fg(exact(mix(board, stone, strength)))
            }
            _ => own,
        };
        let (sign, is_hollow) = (stone_sign(canvas, player), wood.has_hollow_stones());
        canvas.paint(area, Style::new().not_underlined().not_reversed());
        if area.width > 1 && canvas.glyphs.has_blocks {
            return draw_mark(canvas, area, sign, ink.into());
        }
        // A white letter cannot be read on wood, so in ASCII the stone is the letter's surface.
        let ink = if canvas.glyphs.has_blocks || is_hollow { ink } else { canvas.theme.fill(ink) };
        for place in centred(area, Size::new(3, area.height)).positions() {
            canvas.tile(place, Tile::plain(sign), ink);
        }
    }

    /// Puts its move's number on a stone, if there is room, and says whether it has.
    fn draw_number(&self, canvas: &mut Canvas, is_last: bool) -> bool {
        let Self { picture, spot, area, .. } = *self;
        let is_wanted = picture.shows_labels && picture.naming.rules.has_stones() && area.width > 1;
        let ply = picture.moves.iter().position(|&played| played == spot).filter(|_| is_wanted);
        let Some((ply, player)) = ply.zip(picture.position.mark(spot)) else { return false };
        let (wood, number) = (canvas.theme.wood, (ply + 1).to_string());
        let place = centred(middle_row(area), Size::new(number.len() as u16, 1));
        // The stone's ink becomes the surface of the number.
        let stone = canvas.buffer.cell(place.as_position()).map(|cell| cell.fg);
        let style = match wood.has_hollow_stones() || !canvas.glyphs.has_blocks {
            true if player == Player::X => wood.board.reversed(),
            true => wood.board,
            false => Style {
                bg: stone,
                ..if is_last { wood.marker.bold() } else { wood.stones[player.opponent() as usize] }
            },
        };
        canvas.erase(place, style);
        canvas.put(place, number);
        true
    }

    /// The coach's sign, or that of the last move.
    fn draw_sign(&self, canvas: &mut Canvas) {
        let Self { picture, spot, area, .. } = *self;
        let (theme, wood) = (canvas.theme, canvas.theme.wood);
        let middle = centred(middle_row(area), Size::new(3, 1));
        let (mut words, ink) = values::words(canvas, middle, picture.worth(spot));
        let label = match words.pop() {
            Some(words) if !picture.naming.rules.has_stones() => Some((words, ink)),
            Some(words) if picture.worth(spot).proved() == Some(Value::Loss) => {
                Some((words, wood.board.patch(wood.marker)))
            }
            Some(words) => Some((words, highlight(canvas, picture, spot).unwrap_or(wood.label))),
            None if area.width > 1 && theme.has_colour() => None,
            None => picture.is_tip(spot).then(|| (canvas.glyphs.star.to_owned(), wood.hint)),
        };
        if let Some((words, style)) = label {
            canvas.erase(middle, style);
            return canvas.put(middle, Line::from(words).centered());
        }
        let is_last = picture.last_move == Some(spot) && picture.position.outcome().is_none();
        let is_marked =
            is_last || !theme.has_colour() && (self.is_lit || picture.is_concerned(spot));
        if self.draw_number(canvas, is_last) && (theme.has_colour() || !is_marked) {
            return;
        }
        let marker = if picture.naming.rules.has_stones() { wood.marker } else { theme.accent };
        match picture.position.mark(spot).filter(|_| is_marked) {
            None => {}
            Some(_) if area.width == 1 || wood.has_hollow_stones() || !canvas.glyphs.has_blocks => {
                bracket(canvas, area, ['(', ')'], marker.bold());
            }
            // The stone's ink becomes the surface of the dot.
            Some(_) => {
                for (place, tile) in ruling::dot(area) {
                    let stone = canvas.buffer.cell(place).map(|cell| cell.fg);
                    canvas.erase(Rect::new(place.x, place.y, 1, 1), Style { bg: stone, ..marker });
                    canvas.tile(place, tile, marker);
                }
            }
        }
    }
}

/// The surface under a point that the cursor or the coach is on.
fn highlight(canvas: &Canvas, picture: &BoardPicture, spot: Spot) -> Option<Style> {
    let theme = canvas.theme;
    match () {
        _ if picture.is_refused(spot) => Some(theme.fill(theme.bad)),
        _ if picture.cursor == Some(spot) && !(picture.is_tip(spot) && theme.has_colour()) => {
            Some(theme.wood.cursor)
        }
        _ if picture.is_tip(spot) || picture.is_concerned(spot) => Some(theme.wood.hint),
        _ => None,
    }
}

/// A sign on each side of a small point, or at the edges of a large one.
fn bracket(canvas: &mut Canvas, area: Rect, signs: [char; 2], style: Style) {
    let area = area.outer(Margin::new(u16::from(area.width == 1), 0));
    for (x, sign) in [area.x, area.right() - 1].into_iter().zip(signs) {
        for y in area.top()..area.bottom() {
            canvas.paint(Rect::new(x, y, 1, 1), Style::new().not_reversed().not_dim());
            canvas.tile(Place::new(x, y), Tile::plain(sign), style);
        }
    }
}
