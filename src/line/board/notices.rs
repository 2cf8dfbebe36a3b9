//! What the two ways of telling a board game have in common.

use crate::app::board::SWAP_KEYS;
use crate::app::{BoardScreen, GameChange, News, Turn};
use crate::boards::Player;
use crate::line::narrator::{Happened, Voice};
use crate::record::{Sides, Who};
use crate::settings::Naming;
use crate::text::{Msg, clock_face};

pub fn naming(screen: &BoardScreen, voice: &Voice) -> Naming {
    voice.session.settings.naming(screen.rules())
}

/// Whose the marks are. Until the colours are settled, the stones belong to nobody.
pub fn owners(screen: &BoardScreen) -> Sides {
    if screen.record.is_in_opening() { Sides::TWO_PEOPLE } else { screen.record.sides }
}

pub fn change(happened: &Happened) -> Option<GameChange> {
    happened.news.iter().find_map(|news| match news {
        News::Game(change) => Some(*change),
        _ => None,
    })
}

pub fn is_new_turn(happened: &Happened) -> bool {
    happened.has(News::Opened) || change(happened).is_some()
}

/// Tells the move that came after `ply` others.
pub fn tell_move(screen: &BoardScreen, ply: usize, voice: &mut Voice) {
    let text = voice.text;
    let naming = naming(screen, voice);
    let spot = screen.moves()[ply];
    let is_opening_stone = screen.record.swap2.is_some_and(|swap2| ply < swap2.stones());
    if is_opening_stone {
        let colour = text.who(Who::Stones(Player::at_ply(ply)));
        let cell = naming.of(spot).into();
        voice.line(text.fill(Msg::StonePlaced, [("colour", colour), ("cell", cell)]));
    } else {
        voice.line(text.move_made(
            screen.record.sides,
            naming,
            screen.record.game.mover_at(ply),
            spot,
        ));
    }
}

/// Tells what a person must know before acting: the opening's demands, any forbidden points, and
/// the clocks.
pub fn tell_before_acting(screen: &BoardScreen, voice: &mut Voice) {
    if matches!(screen.turn, Turn::Machine(..) | Turn::Over(_)) {
        return;
    }
    let text = voice.text;
    voice.lines(text.opening_news(screen));
    if screen.turn.is_choosing() {
        for (key, &choice) in SWAP_KEYS.chars().zip(screen.record.swap_choices()) {
            voice.line(format!("{key}: {}", text.swap_choice(choice)));
        }
    }
    voice.lines(text.forbidden_points(screen.position(), naming(screen, voice)));
    if let Some(clock) = &screen.record.clock {
        for player in Player::BOTH {
            let who = text.who(screen.record.sides.who(player));
            let time = clock_face(clock.left[player]).into();
            voice.line(text.fill(Msg::TimeLeft, [("who", who), ("time", time)]));
        }
    }
}

/// Tells why the game has ended, if the board did not end it, and the result.
pub fn tell_result(screen: &BoardScreen, voice: &mut Voice) {
    let Turn::Over(outcome) = screen.turn else { return };
    let sides = screen.record.sides;
    if let Some(ending) = screen.record.ending {
        voice.line(voice.text.ending(ending, |player| sides.who(player)));
    }
    voice.line(voice.text.result(sides, outcome));
    if voice.has_listener()
        && let Some(change) = screen.rating_change(voice.session)
    {
        voice.line(voice.text.rating_change(change));
    }
}

pub fn question(screen: &BoardScreen, voice: &Voice) -> Option<String> {
    let question = screen.question()?;
    Some(voice.text.board_question(question, |player| screen.record.sides.who(player)))
}

pub fn tell_danger(screen: &BoardScreen, voice: &mut Voice) {
    if let Some(danger) = screen.coach.danger() {
        voice.line(voice.text.danger(danger, naming(screen, voice)));
    }
}
