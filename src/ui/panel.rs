//! The pieces that stand beside the board: the players, the moves and the coach's words.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, wrapped};
use crate::app::Command;
use crate::record::Record;
use crate::settings::Settings;
use crate::text::Msg;
use crate::tictactoe::Player;
use crate::tictactoe::engine::coach::Mistake;

/// The room left for the pointer, which everything in the panel lines up after.
pub const INDENT: u16 = 2;
const MOVE_WIDTH: u16 = 7;

/// Cuts rows off the top of `area`, and returns them.
pub fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: taken.bottom(), height: area.height - taken.height, ..*area };
    taken
}

pub fn indented(area: Rect) -> Rect {
    Rect { x: area.x + INDENT, width: area.width.saturating_sub(INDENT), ..area }
}

/// Sentences, each starting a line.
pub fn prose(sentences: &[(String, Style)], columns: u16) -> Vec<Line<'static>> {
    let lines = |(words, style): &(String, Style)| {
        let style = *style;
        wrapped(words, columns).into_iter().map(move |line| line.style(style))
    };
    sentences.iter().flat_map(lines).collect()
}

/// What the pieces are drawn from.
#[derive(Clone, Copy)]
pub struct Panel<'a> {
    pub record: &'a Record,
    pub settings: &'a Settings,
}

impl Panel<'_> {
    pub fn players(self, canvas: &mut Canvas, area: Rect, to_move: Option<Player>) {
        let line = |player| {
            let has_turn = to_move == Some(player);
            let pointer = if has_turn { canvas.glyphs.pointer } else { " " };
            let name = Span::from(canvas.text.player(self.record.seats, player));
            let name = if has_turn { name.bold() } else { name };
            Line::from_iter([
                pointer.set_style(canvas.theme.accent),
                " ".into(),
                self.mark(canvas, player),
                "  ".into(),
                name,
            ])
        };
        let lines = Player::BOTH.map(line);
        canvas.lines(area, lines);
    }

    /// The rows that [`Self::moves`] takes, with a blank one after.
    pub fn moves_height(self) -> u16 {
        match self.record.game.moves().len() as u16 {
            0 => 0,
            moves => moves.div_ceil(2) + 2,
        }
    }

    /// The list of moves. With a `selected` one, it is a review's, and each can be clicked.
    pub fn moves(
        self,
        canvas: &mut Canvas,
        area: Rect,
        selected: Option<usize>,
        mistakes: &[Mistake],
    ) {
        let mut rows = indented(area).rows();
        let Some(heading) = rows.next() else { return };
        canvas.put(heading, canvas.text.say(Msg::Moves).bold());
        for ((round, pair), row) in self.record.game.moves().chunks(2).enumerate().zip(rows) {
            canvas.put(row, (round + 1).to_string().set_style(canvas.theme.faint));
            for (turn, &cell) in pair.iter().enumerate() {
                let ply = round * 2 + turn;
                let place =
                    Rect { x: row.x + 2 + turn as u16 * MOVE_WIDTH, width: MOVE_WIDTH, ..row };
                let is_mistake = mistakes.iter().any(|mistake| mistake.ply == ply);
                let line = Line::from_iter([
                    " ".into(),
                    self.mark(canvas, Player::at_ply(ply)),
                    format!(" {} ", self.settings.keys.key(cell)).into(),
                    if is_mistake { "?".set_style(canvas.theme.bad).bold() } else { "".into() },
                ]);
                if selected == Some(ply) {
                    canvas.put(
                        place,
                        Line::styled(line.to_string(), canvas.theme.accent.reversed().bold()),
                    );
                } else {
                    canvas.put(place, line);
                }
                if selected.is_some() {
                    canvas.clickable(place, Command::Pick(ply));
                }
            }
        }
    }

    fn mark(self, canvas: &Canvas, player: Player) -> Span<'static> {
        let seats = self.record.seats;
        let ink = canvas.theme.side(seats.who(player));
        seats.mark(player, self.settings.marks).to_string().set_style(ink).bold()
    }
}
