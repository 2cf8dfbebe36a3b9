//! A position with all that is shown on it, and what the styles of board have in common.

use std::time::Duration;

use ratatui::layout::{Offset, Rect, Size};
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::mark::{Ink, draw_mark};
use crate::app::{Playback, Session};
use crate::boards::advisor::{Analysis, Sequence, Step, Tip};
use crate::boards::{Game, Player, Position, Spot, Value, Worth};
use crate::record::{Record, Sides};
use crate::settings::{Marks, Naming};
use crate::text::{CoachMsg, width};
use crate::ui::canvas::Canvas;
use crate::ui::layout::centred;
use crate::ui::motion;
use crate::ui::theme::Theme;

// A tint is the share of an ink that is mixed into a cell's surface.
const PREVIEW_TINT: f32 = 0.09;
const REFUSED_TINT: f32 = 0.32;
const TIP_TINT: f32 = 0.3;
const WIN_TINT: f32 = 0.22;
const DRAW_TINT: f32 = 0.14;
const LOSS_TINT: f32 = 0.17;
const CONCERNED_TINT: f32 = 0.3;
const GHOST_TINT: f32 = 0.08;
const COMING_TINT: f32 = 0.18;

// A strength is the share of its colour that a faded mark keeps.
const DIMMED_STRENGTH: f32 = 0.42;
const GHOST_STRENGTH: f32 = 0.26;
const TIP_GHOST_STRENGTH: f32 = 0.62;

const MOST_SINGLE_DIGITS: usize = 9;

/// The columns by which a refused mark jumps aside, one jump after another.
const JUMPS: [i32; 5] = [1, -1, 1, -1, 0];

pub struct BoardPicture<'a> {
    pub position: &'a Position,
    pub sides: Sides,
    pub marks: Marks,
    pub naming: Naming,
    /// Whether the index overlay is on.
    pub shows_labels: bool,
    /// Whether the board lies on a panel, as a preview does.
    pub is_on_panel: bool,
    /// The moves in order, for the numbers on large stones.
    pub moves: &'a [Spot],
    pub last_move: Option<Spot>,
    /// When the last move was made, if it is to be seen arriving.
    pub moved_at: Option<Duration>,
    /// Where a move has just been refused, and when.
    pub refused: Option<(Spot, Duration)>,
    pub cursor: Option<Spot>,
    /// The cell under the mouse pointer.
    pub pointer: Option<Spot>,
    /// Whether a person can move now.
    pub is_playable: bool,
    /// The small board of Ultimate in which a digit would pick a cell.
    pub board_for_digits: Option<usize>,
    pub tip: Option<&'a Tip>,
    pub values: Option<&'a Analysis>,
    /// Moves that are yet to come, which are numbered.
    pub to_come: &'a [Step],
    /// More cells that the words on the screen are about, besides the tip's.
    pub concerned: Vec<Spot>,
    /// A move that is blamed, or a cell that is warned of.
    pub alarming: Option<Spot>,
}

impl<'a> BoardPicture<'a> {
    /// A game's last position, with no cursor and no coach.
    pub fn of(session: &Session, record: &'a Record) -> Self {
        Self::of_game(session, &record.game, record.sides)
    }

    pub fn of_game(session: &Session, game: &'a Game, sides: Sides) -> Self {
        Self {
            position: game.position(),
            sides,
            marks: session.settings.marks,
            naming: session.settings.naming(game.rules()),
            shows_labels: session.shows_labels,
            last_move: game.moves().last().copied(),
            moves: game.moves(),
            is_on_panel: false,
            moved_at: None,
            refused: None,
            cursor: None,
            pointer: None,
            is_playable: false,
            board_for_digits: None,
            tip: None,
            values: None,
            to_come: &[],
            concerned: Vec::new(),
            alarming: None,
        }
    }

    /// Shows a tip, with all that its sentences speak of. A forced win is numbered.
    pub fn show_tip(&mut self, tip: &'a Tip) {
        self.tip = Some(tip);
        if tip.sequence.is_forced_win && tip.sequence.steps.len() > 1 {
            self.number(&tip.sequence);
        } else {
            self.concerned.extend(tip.sequence.highlights(1).into_iter().map(|(spot, _)| spot));
        }
    }

    /// Shows the last step of a line that is being played out, with its threats lit.
    pub fn show_playback(&mut self, playback: &Playback) {
        let step = playback.last().map(|(_, step)| step);
        self.last_move = step.map(|step| step.spot);
        self.moved_at = playback.moved_at;
        self.concerned = step.map(|step| step.concerned.clone()).unwrap_or_default();
    }

    /// A long win is numbered only up to the blow that cannot be answered.
    pub fn number(&mut self, sequence: &'a Sequence) {
        self.to_come = match sequence.plies_told() {
            Some(plies) if sequence.steps.len() > MOST_SINGLE_DIGITS => &sequence.steps[..plies],
            _ => &sequence.steps,
        };
    }

    /// The number of a move to come, counted from 1, and who makes it.
    pub fn coming_move(&self, spot: Spot) -> Option<(usize, Player)> {
        let index = self.to_come.iter().position(|step| step.spot == spot)?;
        Some((index + 1, self.to_come[index].player))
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

    /// Whether the coach speaks of this cell.
    pub fn is_concerned(&self, spot: Spot) -> bool {
        self.concerned.contains(&spot) || self.tip.is_some_and(|tip| tip.concerned.contains(&spot))
    }

    pub fn is_refused(&self, spot: Spot) -> bool {
        self.refused_spot() == Some(spot)
    }

    pub fn refused_spot(&self) -> Option<Spot> {
        self.refused.map(|(spot, _)| spot)
    }

    /// Whether a cell is signed as the last move. Once the game is over, none is.
    pub fn shows_as_last_move(&self, spot: Spot) -> bool {
        self.last_move == Some(spot) && self.position.outcome().is_none()
    }

    /// Whose mark a free cell shows faintly, because the cursor or the pointer is on it.
    pub fn ghost(&self, spot: Spot) -> Option<Player> {
        let is_aimed_at = self.cursor == Some(spot) || self.pointer == Some(spot);
        if !self.is_playable || !is_aimed_at {
            return None;
        }
        let shows_value = self.worth(spot) != Worth::Unknown;
        if shows_value || self.coming_move(spot).is_some() || self.position.after(spot).is_err() {
            return None;
        }
        self.position.to_move()
    }

    /// The surface of a cell. A preview lies on a panel, and so has lighter cells.
    pub fn surface(&self, theme: &Theme) -> Style {
        if self.is_on_panel { theme.tint(theme.faint, PREVIEW_TINT) } else { theme.panel }
    }

    /// The tint of a cell that something points at. It is empty for any other cell.
    pub fn tint(&self, theme: &Theme, spot: Spot) -> Style {
        if self.is_refused(spot) || self.alarming == Some(spot) {
            theme.tint(theme.bad, REFUSED_TINT)
        } else if self.is_tip(spot) {
            theme.tint(theme.hint, TIP_TINT)
        } else if let Some(value) = self.worth(spot).proved() {
            match value {
                Value::Win => theme.tint(theme.good, WIN_TINT),
                Value::Draw => theme.tint(theme.faint, DRAW_TINT),
                Value::Loss => theme.tint(theme.bad, LOSS_TINT),
            }
        } else if self.is_concerned(spot) {
            // Marks and free cells get one tint, so that together they read as a line.
            theme.tint(theme.hint, CONCERNED_TINT)
        } else if self.ghost(spot).is_some() {
            theme.tint(theme.faint, GHOST_TINT)
        } else {
            Style::new()
        }
    }

    /// How much of a mark has been drawn, from 0 to 1.
    pub fn progress(&self, canvas: &mut Canvas, spot: Spot) -> f32 {
        if self.last_move != Some(spot) {
            return 1.0;
        }
        canvas.motion.progress(self.moved_at, motion::MARK)
    }

    /// How far aside a refused cell's mark has jumped.
    pub fn flinch(&self, canvas: &mut Canvas, spot: Spot) -> Offset {
        match self.refused {
            Some((refused, since)) if refused == spot => {
                let progress = canvas.motion.progress(Some(since), motion::FLINCH);
                let last_jump = (JUMPS.len() - 1) as f32;
                Offset::new(JUMPS[(progress * last_jump) as usize], 0)
            }
            _ => Offset::new(0, 0),
        }
    }

    /// Draws the mark in a cell, or its ghost. `lit` is as [`Ink::lit`] describes it.
    pub fn draw_cell(
        &self,
        canvas: &mut Canvas,
        spot: Spot,
        area: Rect,
        is_dimmed: bool,
        lit: Rect,
    ) {
        let theme = canvas.theme;
        let area = area.offset(self.flinch(canvas, spot));
        if let Some(player) = self.position.mark(spot) {
            let colour = self.colour(theme, player);
            let style = if is_dimmed { theme.faded(colour, DIMMED_STRENGTH) } else { colour };
            let ink = Ink { progress: self.progress(canvas, spot), lit, ..Ink::from(style) };
            draw_mark(canvas, area, self.letter(player), ink);
        } else if let Some(player) = self.ghost(spot) {
            let strength = if self.is_tip(spot) { TIP_GHOST_STRENGTH } else { GHOST_STRENGTH };
            let style = theme.faded(self.colour(theme, player), strength);
            let ink = Ink { is_ghost: true, ..Ink::from(style) };
            draw_mark(canvas, area, self.letter(player), ink);
        } else if let Some((number, player)) = self.coming_move(spot)
            && self.worth(spot) == Worth::Unknown
        {
            self.draw_coming_move(canvas, area, number, player);
        }
    }

    /// The number is an ordinal where there is room, so that it cannot be taken for a cell's.
    fn draw_coming_move(&self, canvas: &mut Canvas, area: Rect, number: usize, player: Player) {
        let theme = canvas.theme;
        let colour = self.colour(theme, player);
        let ordinal = canvas.text.counted(CoachMsg::Ordinal, number);
        let label = if width(&ordinal) <= area.width { ordinal } else { number.to_string() };
        let place = centred(area, Size::new(width(&label) + 2, 1));
        let style = if area.height > 1 {
            theme.fill(colour)
        } else {
            colour.patch(theme.tint(colour, COMING_TINT)).underlined()
        };
        canvas.paint(place, Style { bg: style.bg, ..Style::new() });
        canvas.put(place, Line::from(label.set_style(style.bold())).centered());
    }
}
