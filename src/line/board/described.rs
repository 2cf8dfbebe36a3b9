//! A board game in whole sentences, for screen readers.

use super::notices;
use crate::app::{BoardScreen, GameChange, News, Turn};
use crate::boards::advisor::Analysis;
use crate::boards::rules::Labels;
use crate::line::narrator::{Happened, Voice};
use crate::settings::Naming;
use crate::text::{FriendMsg, Msg, RecordMsg};

pub fn narrate(screen: &BoardScreen, happened: &Happened, voice: &mut Voice) {
    if happened.has(News::Opened) {
        introduce(screen, happened, voice);
    } else {
        reply(screen, happened, voice);
    }
    let is_back_in_play = happened.has(News::Uncovered) && !screen.turn.is_over();
    if notices::is_new_turn(happened) || is_back_in_play {
        tell_turn(screen, voice);
    }
}

fn introduce(screen: &BoardScreen, happened: &Happened, voice: &mut Voice) {
    voice.message(happened);
    voice.lines(voice.text.friends_last_move(screen, voice.session));
    voice.lines(voice.text.rules_in_words(screen.rules()));
    if let Some(level) = screen.record.sides.level()
        && screen.record.is_at_auto
    {
        voice.line(
            voice.text.fill(RecordMsg::YourOpponent, [("level", voice.text.level(level).into())]),
        );
    }
    tell_keys(screen, voice);
    if screen.has_marks() {
        read_board(screen, voice);
    }
}

/// Tells the one thing that matters most of all that has happened.
fn reply(screen: &BoardScreen, happened: &Happened, voice: &mut Voice) {
    let naming = notices::naming(screen, voice);
    if happened.message.is_some() {
        voice.message(happened);
    } else if happened.has(News::BoardAsked) {
        read_board(screen, voice);
    } else if let Some(question) = notices::question(screen, voice) {
        voice.line(question);
    } else if happened.has(News::HelpAsked) {
        help(screen, voice);
    } else if let Some(change) = notices::change(happened) {
        tell_change(screen, change, voice);
    } else if happened.has(News::Tip)
        && let Some(analysis) = screen.coach.tip()
    {
        voice.line(voice.text.reason(&analysis.tip, naming));
    } else if happened.has(News::Values)
        && let Some(analysis) = screen.coach.values()
    {
        tell_values(analysis, naming, voice);
    }
}

fn help(screen: &BoardScreen, voice: &mut Voice) {
    if screen.turn.is_choosing() {
        return notices::tell_before_acting(screen, voice);
    }
    if voice.has_listener() && screen.turn.is_over() {
        return voice.say(RecordMsg::AfterGameKeys);
    }
    tell_keys(screen, voice);
    if voice.has_listener() {
        voice.say(RecordMsg::MoreKeys);
    }
}

fn tell_keys(screen: &BoardScreen, voice: &mut Voice) {
    let text = voice.text;
    let naming = notices::naming(screen, voice);
    let range = ("range", naming.range().into());
    if screen.peer().is_some() {
        return voice.line(text.fill(FriendMsg::NetworkKeys, [range]));
    }
    let rules = screen.rules();
    let first_spots = (0..3).filter_map(|column| rules.spot(column, 0));
    let first_labels: Vec<String> = first_spots.map(|spot| naming.of(spot)).collect();
    let first = ("first", text.list(&first_labels).into());
    let layout = match rules.labels() {
        Labels::Digit => return voice.line(text.fill(Msg::DescribeKeys, [range, first])),
        Labels::TwoDigits => "ultimate",
        Labels::Coordinates if rules.has_stones() => "stones",
        Labels::Coordinates => "grid",
    };
    voice.line(text.fill(Msg::DescribeLabels, [range, first, ("layout", layout.into())]));
}

fn read_board(screen: &BoardScreen, voice: &mut Voice) {
    let naming = notices::naming(screen, voice);
    voice.lines(voice.text.board_in_words(screen.position(), notices::owners(screen), naming));
}

fn tell_change(screen: &BoardScreen, change: GameChange, voice: &mut Voice) {
    match change {
        GameChange::Played { ply: first } => {
            for ply in first..screen.moves().len() {
                notices::tell_move(screen, ply, voice);
                tell_closed_board(screen, ply, voice);
            }
        }
        GameChange::TakenBack => {
            voice.say(Msg::DescribeUndo);
            read_board(screen, voice);
        }
        // These are told with the turn that follows.
        GameChange::Chosen | GameChange::Result => {}
    }
}

/// Tells of the small board that a move in Ultimate has won or filled, if it has.
fn tell_closed_board(screen: &BoardScreen, ply: usize, voice: &mut Voice) {
    let Some(board) = screen.rules().small_board(screen.moves()[ply]) else { return };
    let after = screen.record.game.position_at(ply + 1);
    let naming = notices::naming(screen, voice);
    voice.lines(voice.text.closed_board(screen.record.sides, naming, &after, board));
}

/// The best come first, so that a listener can stop early.
fn tell_values(analysis: &Analysis, naming: Naming, voice: &mut Voice) {
    let mut known = Vec::new();
    for &(spot, worth) in &analysis.moves {
        if let Some(expectation) = worth.expectation() {
            let label = naming.of(spot);
            let sentence = if voice.has_listener() {
                voice.text.cell_value_in_words(&label, worth)
            } else {
                voice.text.cell_value(&label, worth)
            };
            known.push((expectation, sentence));
        }
    }
    known.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    for (_, sentence) in known {
        voice.line(sentence);
    }
}

/// Tells whose turn it is, or the result.
fn tell_turn(screen: &BoardScreen, voice: &mut Voice) {
    let text = voice.text;
    let sides = screen.record.sides;
    match screen.turn {
        Turn::Over(_) => {
            tell_winning_line(screen, voice);
            notices::tell_result(screen, voice);
        }
        Turn::Keyboard(player) | Turn::Choosing(player) => {
            if !screen.record.is_in_opening() {
                voice.line(text.turn(sides.who(player)));
            }
            notices::tell_before_acting(screen, voice);
            voice.lines(text.open_boards(screen.position(), voice.session.settings.keys));
            notices::tell_danger(screen, voice);
        }
        Turn::Friend(player) if screen.peer().is_some() => {
            voice.line(text.turn(sides.who(player)));
            notices::tell_before_acting(screen, voice);
        }
        Turn::Friend(_) | Turn::Machine(..) => {}
    }
}

/// Tells the cells of the line that has ended the game, if one has.
fn tell_winning_line(screen: &BoardScreen, voice: &mut Voice) {
    let naming = notices::naming(screen, voice);
    let in_line = screen.rules().spots().filter(|&spot| screen.position().is_in_line(spot));
    let cells: Vec<String> = in_line.map(|spot| naming.of(spot)).collect();
    if !cells.is_empty() {
        voice.line(voice.text.fill(Msg::DescribeLine, [("cells", voice.text.list(&cells).into())]));
    }
}
