//! The course of a game: after each move, how it stood for one side.

use ratatui::layout::{Position, Rect};
use ratatui::style::Styled;
use ratatui::text::Line;

use crate::app::Command;
use crate::app::overlay::Review;
use crate::app::overlay::ReviewCommand;
use crate::boards::Player;
use crate::text::Msg;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{take_last_rows, take_rows};

/// A game this close to even is shown in neither side's colour.
const EVEN: f32 = 0.05;

pub fn draw(canvas: &mut Canvas, mut area: Rect, review: &Review) {
    let (theme, sides, rules) = (canvas.theme, review.record.sides, review.record.game.rules());
    let side = sides.user().unwrap_or(Player::X);
    let heading =
        canvas.text.fill(Msg::Chances, [("who", canvas.text.who(sides.who_on(rules, side)))]);
    canvas.put(take_rows(&mut area, 1), heading.set_style(theme.faint));
    let signs = take_last_rows(&mut area, 1);
    let moves = review.verdicts.len();
    // Each move gets as many columns as there is room for. In a long game, a column gets several.
    let each = (usize::from(area.width) / moves.max(1)).max(1);
    let columns = (each * moves).min(area.width.into());
    let plot = Rect { width: columns as u16, ..area };
    canvas.paint(if moves == 0 { area } else { plot }, theme.panel);
    let column_of = |ply: usize| (ply * columns / moves) as u16;
    for (ply, verdict) in review.verdicts.iter().enumerate() {
        let bar = Rect { x: area.x + column_of(ply), width: each as u16, ..area };
        let worth = if Player::at_ply(ply) == side {
            verdict.worth
        } else {
            verdict.worth.one_move_earlier()
        };
        let share = worth.expectation().unwrap_or(0.5);
        let ink = match share - 0.5 {
            EVEN.. => theme.side(sides.who(side)),
            lead if lead < -EVEN => theme.side(sides.who(side.opponent())),
            _ => theme.faded(theme.faint, 0.6).not_dim(),
        };
        canvas.erase(bar, theme.panel);
        canvas.clickable(Rect { height: bar.height + 1, ..bar }, go_to(ply));
        let eighths = ((share * f32::from(8 * bar.height)).round() as usize).max(1);
        for Position { x, y } in
            (Rect { width: bar.width - u16::from(each > 2), ..bar }).positions()
        {
            let filled = eighths.saturating_sub(8 * usize::from(bar.bottom() - 1 - y));
            let tile = canvas.glyphs.bar(filled);
            canvas.tile(Position::new(x, y), tile, ink);
        }
    }
    let mistakes = review.mistakes().map(|ply| (ply, "?", theme.bad));
    let current = (moves > 0).then_some((review.ply, canvas.glyphs.up, theme.accent));
    for (ply, sign, ink) in mistakes.chain(current) {
        let place = Rect {
            x: area.x + column_of(ply),
            width: (each - usize::from(each > 2)) as u16,
            ..signs
        };
        canvas.put(place, Line::from(sign.set_style(ink.bold())).centered());
    }
}

/// What a click on a move does.
pub fn go_to(ply: usize) -> Command {
    Command::Review(ReviewCommand::GoTo(ply))
}
