//! The pieces that stand beside the board: the players, the moves and the coach's words.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};

use super::board::{BoardView, Lattice};
use super::canvas::{Canvas, wrapped};
use super::view::Title;
use crate::app::overlay::Review;
use crate::app::{Command, Session};
use crate::record::{Record, Sides};
use crate::settings::Naming;
use crate::text::Msg;
use crate::tictactoe::advisor::Mistake;
use crate::tictactoe::rules::Labels;
use crate::tictactoe::{Player, Rules};

/// The room left for the pointer, which everything in the panel lines up after.
pub const INDENT: u16 = 2;
/// The most rounds that the list of moves shows.
const ROUNDS_SHOWN: u16 = 12;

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

pub fn board_title(canvas: &Canvas, session: &Session, rules: Rules, sides: Sides) -> Title {
    let name = if rules.needs_introduction() {
        canvas.text.board_name(rules)
    } else {
        canvas.glyphs.subtitle.to_owned()
    };
    Title { name, aside: canvas.text.tally(&session.tally, sides) }
}

/// What the pieces are drawn from.
#[derive(Clone, Copy)]
pub struct Panel<'a> {
    record: &'a Record,
    naming: Naming,
    /// What stands for each player on the board.
    signs: [char; 2],
}

impl<'a> Panel<'a> {
    pub fn new(canvas: &Canvas, view: &BoardView, lattice: Lattice, record: &'a Record) -> Self {
        Self {
            record,
            naming: view.naming,
            signs: Player::BOTH.map(|player| view.sign(canvas, lattice, player)),
        }
    }

    pub fn players(self, canvas: &mut Canvas, area: Rect, to_move: Option<Player>) {
        let line = |player| {
            let has_turn = to_move == Some(player);
            let pointer = if has_turn { canvas.glyphs.pointer } else { " " };
            let name = Span::from(canvas.text.player(self.record.sides, player));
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

    /// The rows that [`Self::moves`] takes out of `room`, with its heading and a blank one after.
    pub fn moves_height(self, room: u16) -> u16 {
        let rounds = (self.record.game.moves().len() as u16).div_ceil(2).min(ROUNDS_SHOWN);
        Some((rounds + 2).min(room)).filter(|&rows| rows > 2).unwrap_or(0)
    }

    /// The latest moves. In a review they are those around the one shown, and can be clicked.
    pub fn moves(self, canvas: &mut Canvas, area: Rect, review: Option<&Review>) {
        let mut rows = indented(area).rows();
        let (Some(heading), Some(_)) = (rows.next(), rows.next_back()) else { return };
        canvas.put(heading, canvas.text.say(Msg::Moves).bold());
        let moves = self.record.game.moves();
        let (rounds, shown) = (moves.len().div_ceil(2), usize::from(area.height - 2));
        let last = review.map_or(rounds, |review| (review.ply / 2 + 1 + shown / 2).min(rounds));
        let (number_width, move_width) =
            if self.naming.rules.labels() == Labels::Digit { (1, 7) } else { (3, 9) };
        for ((round, pair), row) in
            moves.chunks(2).enumerate().skip(last.saturating_sub(shown)).zip(rows)
        {
            canvas.put(
                row,
                format!("{:1$}", round + 1, usize::from(number_width))
                    .set_style(canvas.theme.faint),
            );
            for (turn, &spot) in pair.iter().enumerate() {
                let ply = round * 2 + turn;
                let place = Rect {
                    x: row.x + number_width + 1 + turn as u16 * move_width,
                    width: move_width,
                    ..row
                };
                let doubt = match review.and_then(|review| review.mistake_at(ply)) {
                    Some(Mistake::ThrewAway(_)) => "?",
                    Some(Mistake::Doubtful) => "~",
                    None => "",
                };
                let label = format!(" {} ", self.naming.of(spot));
                let line = Line::from_iter([
                    " ".into(),
                    self.mark(canvas, Player::at_ply(ply)),
                    label.into(),
                    doubt.set_style(canvas.theme.bad).bold(),
                ]);
                if review.is_some_and(|review| review.ply == ply) {
                    canvas.put(place, Line::styled(line.to_string(), canvas.selection(true)));
                } else {
                    canvas.put(place, line);
                }
                if review.is_some() {
                    canvas.clickable(place, Command::Pick(ply));
                }
            }
        }
    }

    fn mark(self, canvas: &Canvas, player: Player) -> Span<'static> {
        let ink = canvas.theme.side(self.record.sides.who(player));
        self.signs[player as usize].to_string().set_style(ink).bold()
    }
}
