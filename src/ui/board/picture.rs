//! A position with all that is shown on it, and what the styles of board have in common.

use std::time::Duration;

use ratatui::layout::{Offset, Position as Place, Rect, Size};
use ratatui::style::Style;

use super::lattice::Lattice;
use crate::app::Session;
use crate::boards::advisor::{Analysis, Tip};
use crate::boards::{Player, Position, Spot, Value, Worth};
use crate::record::{Record, Sides};
use crate::settings::{Marks, Naming};
use crate::ui::blocks::Tile;
use crate::ui::canvas::Canvas;
use crate::ui::layout::centred;
use crate::ui::motion;
use crate::ui::theme::Theme;

pub struct BoardPicture<'a> {
    pub position: &'a Position,
    pub sides: Sides,
    pub marks: Marks,
    pub naming: Naming,
    /// Whether the index overlay is on.
    pub shows_labels: bool,
    pub is_on_panel: bool,
    /// The moves in order, for the numbers on large stones.
    pub moves: &'a [Spot],
    pub last_move: Option<Spot>,
    /// When the last move was made, if it is to be seen arriving.
    pub moved_at: Option<Duration>,
    pub refused: Option<(Spot, Duration)>,
    pub cursor: Option<Spot>,
    pub pointer: Option<Spot>,
    /// Whether a person can move now.
    pub is_playable: bool,
    pub board_for_digits: Option<usize>,
    pub tip: Option<&'a Tip>,
    pub values: Option<&'a Analysis>,
}

/// How a mark is drawn.
#[derive(Clone, Copy)]
pub struct Ink {
    pub style: Style,
    /// How much of it the pen has drawn, from 0 to 1.
    pub progress: f32,
    /// Where the surface has the mark's colour, so that the mark takes the surface's text colour.
    pub lit: Rect,
    pub is_ghost: bool,
}

impl From<Style> for Ink {
    fn from(style: Style) -> Self {
        Self { style, progress: 1.0, lit: Rect::ZERO, is_ghost: false }
    }
}

impl<'a> BoardPicture<'a> {
    /// A game's last position, with no cursor and no coach.
    pub fn of(session: &Session, record: &'a Record) -> Self {
        Self {
            position: record.game.position(),
            sides: record.sides,
            marks: session.settings.marks,
            naming: session.settings.naming(record.game.rules()),
            shows_labels: session.shows_labels,
            last_move: record.game.moves().last().copied(),
            moves: record.game.moves(),
            is_on_panel: false,
            moved_at: None,
            refused: None,
            cursor: None,
            pointer: None,
            is_playable: false,
            board_for_digits: None,
            tip: None,
            values: None,
        }
    }

    pub fn letter(&self, player: Player) -> char {
        self.sides.mark(player, self.marks)
    }

    pub fn colour(&self, theme: &Theme, player: Player) -> Style {
        theme.side(self.sides.who(player))
    }

    pub fn worth(&self, spot: Spot) -> Worth {
        self.values.map_or(Worth::Unknown, |analysis| analysis.worth_of(spot))
    }

    pub fn is_tip(&self, spot: Spot) -> bool {
        self.tip.is_some_and(|tip| tip.spot == spot)
    }

    /// Whether the tip's reason speaks of this cell.
    pub fn is_concerned(&self, spot: Spot) -> bool {
        self.tip.is_some_and(|tip| tip.concerned.contains(&spot))
    }

    pub fn is_refused(&self, spot: Spot) -> bool {
        self.refused.is_some_and(|refused| refused.0 == spot)
    }

    /// Whose mark a free cell shows faintly, because the cursor or the pointer is on it.
    pub fn ghost(&self, spot: Spot) -> Option<Player> {
        let is_aimed_at = self.is_playable && [self.cursor, self.pointer].contains(&Some(spot));
        let is_open = || self.worth(spot) == Worth::Unknown && self.position.after(spot).is_ok();
        self.position.to_move().filter(|_| is_aimed_at && is_open())
    }

    /// The surface of a cell. A preview lies on a panel, and so has lighter ones.
    pub fn tile(&self, theme: &Theme) -> Style {
        if self.is_on_panel { theme.tint(theme.faint, 0.09) } else { theme.panel }
    }

    /// The tint of a cell that something points at.
    pub fn tint(&self, theme: &Theme, spot: Spot) -> Style {
        let (ink, share) = match (self.worth(spot).proved(), self.position.mark(spot)) {
            _ if self.is_refused(spot) => (theme.bad, 0.32),
            _ if self.is_tip(spot) => (theme.hint, 0.3),
            (Some(Value::Win), _) => (theme.good, 0.22),
            (Some(Value::Draw), _) => (theme.faint, 0.14),
            (Some(Value::Loss), _) => (theme.bad, 0.17),
            (_, Some(player)) if self.is_concerned(spot) => (self.colour(theme, player), 0.22),
            _ if self.is_concerned(spot) => (theme.hint, 0.14),
            _ if self.ghost(spot).is_some() => (theme.faint, 0.08),
            _ => return Style::new(),
        };
        theme.tint(ink, share)
    }

    /// How much of a mark has been drawn.
    pub fn progress(&self, canvas: &mut Canvas, spot: Spot) -> f32 {
        canvas.motion.progress(self.moved_at.filter(|_| self.last_move == Some(spot)), motion::MARK)
    }

    /// How far aside a refused cell's mark has jumped.
    pub fn flinch(&self, canvas: &mut Canvas, spot: Spot) -> Offset {
        const JUMPS: [i32; 5] = [1, -1, 1, -1, 0];
        let since = self.refused.filter(|refused| refused.0 == spot).map(|refused| refused.1);
        Offset::new(JUMPS[(canvas.motion.progress(since, motion::FLINCH) * 4.0) as usize], 0)
    }

    /// The part of the screen that the light has swept, on its way along the areas of a winning line.
    pub fn sweep(&self, canvas: &mut Canvas, areas: impl Iterator<Item = Rect> + Clone) -> Rect {
        let Some(all) = areas.clone().reduce(Rect::union) else { return Rect::ZERO };
        let progress = canvas.motion.progress(self.moved_at, motion::WINNING_LINE);
        let part = |length: u16| (f32::from(length) * progress).ceil() as u16;
        if { areas }.all(|area| area.x == all.x) {
            Rect { height: part(all.height), ..all }
        } else {
            Rect { width: part(all.width), ..all }
        }
    }

    /// Lights the swept part of a winning area, and returns where its mark must change colour.
    pub fn light(&self, canvas: &mut Canvas, area: Rect, swept: Rect, owner: Player) -> Rect {
        let (theme, lit) = (canvas.theme, swept.intersection(area));
        // A mark as tall as its cell would cut a solid fill to pieces.
        if matches!(area.height, 2 | 3) && !theme.is_flat() {
            canvas.paint(lit, theme.tint(self.colour(theme, owner), 0.36));
            return Rect::ZERO;
        }
        canvas.paint(lit, theme.fill(self.colour(theme, owner)));
        lit
    }

    pub fn winning_cells(&self, lattice: Lattice) -> Vec<Rect> {
        let winning = lattice.cells().filter(|&(spot, _)| self.position.is_in_line(spot));
        winning.map(|(_, area)| area).collect()
    }

    /// Draws the mark in a cell, or its ghost.
    pub fn draw_cell(
        &self,
        canvas: &mut Canvas,
        spot: Spot,
        area: Rect,
        is_dimmed: bool,
        lit: Rect,
    ) {
        let (theme, area) = (canvas.theme, area.offset(self.flinch(canvas, spot)));
        if let Some(player) = self.position.mark(spot) {
            let colour = self.colour(theme, player);
            let style = if is_dimmed { theme.faded(colour, 0.42) } else { colour };
            let ink = Ink { progress: self.progress(canvas, spot), lit, ..style.into() };
            draw_mark(canvas, area, self.letter(player), ink);
        } else if let Some(player) = self.ghost(spot) {
            let share = if self.is_tip(spot) { 0.62 } else { 0.26 };
            let ink =
                Ink { is_ghost: true, ..theme.faded(self.colour(theme, player), share).into() };
            draw_mark(canvas, area, self.letter(player), ink);
        }
    }
}

/// A large mark where there is room, and else a letter.
pub fn draw_mark(canvas: &mut Canvas, area: Rect, sign: char, ink: Ink) {
    let style_at = |place: Place| if ink.lit.contains(place) { Style::new() } else { ink.style };
    let pieces = canvas.picture(sign, area);
    if pieces.is_empty() {
        let place = centred(area, Size::new(1, 1)).as_position();
        return match ink.is_ghost {
            true => canvas.tile(place, Tile::plain(sign.to_ascii_lowercase()), ink.style),
            false => canvas.tile(place, Tile::plain(sign), style_at(place).bold()),
        };
    }
    // Not every terminal can dim, so a ghost without a colour of its own is a stipple.
    let is_stippled = ink.is_ghost && (canvas.theme.is_flat() || !canvas.glyphs.has_blocks);
    for piece in pieces.iter().filter(|piece| piece.order <= ink.progress) {
        let place = Place::new(area.x + piece.column, area.y + piece.row);
        match is_stippled {
            true if piece.is_solid => {
                canvas.tile(place, Tile::plain(canvas.glyphs.stipple), ink.style)
            }
            true => {}
            false => canvas.tile(place, piece.tile, style_at(place)),
        }
    }
}
