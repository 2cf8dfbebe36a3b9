//! Labels as people paste them, and playok's text, which has tags before them as chess's PGN does.

use super::draft::{Assumed, Draft, MOST_MOVES, Point, board_of_size};
use super::error::{Fault, FaultAt};
use crate::boards::{Outcome, Player, Rules, move_list};

/// What comes before the moves in a link to playok.
const LINK: &str = "?g=gm+";

pub fn read(text: &str, number: usize, assumed: Assumed) -> Result<Draft<'_>, FaultAt> {
    let offset_of = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let lines: Vec<&str> =
        text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty()).collect();
    // A game ends where the next one's tags begin.
    let games = || lines.chunk_by(|line, next| tag(line).is_some() || tag(next).is_none());
    let missing = || {
        FaultAt(
            None,
            if lines.is_empty() { Fault::Empty } else { Fault::NoSuchGame(games().count()) },
        )
    };
    let (mut draft, mut has_tags, mut turns_without_stone) = (Draft::default(), false, 0);
    for line in games().nth(number - 1).ok_or_else(missing)? {
        has_tags |= tag(line).is_some();
        match tag(line) {
            Some(("Black", name)) => draft.notes.names[0] = name.to_owned(),
            Some(("White", name)) => draft.notes.names[1] = name.to_owned(),
            Some(("Result", result)) => draft.notes.result = outcome(result),
            Some(("GameType", kind)) if let Some(size) = kind.split(',').nth(1) => {
                let board = size.trim().parse().ok().and_then(|side| board_of_size(side, side));
                draft.board = Some(board.ok_or(Fault::BadSize.at(offset_of(size)))?);
            }
            Some(_) => {}
            None => {
                let moves = line
                    .split_once(LINK)
                    .map_or(*line, |(_, rest)| rest.split('#').next().unwrap_or(rest));
                let kind = draft.board.or(assumed.board).unwrap_or(Rules::GOMOKU).labels();
                let is_stone =
                    |word: &&str| outcome(word).is_none() && !is_choice(word) && *word != "*";
                let labels = moves
                    .split_whitespace()
                    .filter(is_stone)
                    .flat_map(|word| move_list::labels(word, kind));
                let room = (MOST_MOVES + 3).saturating_sub(draft.moves.len());
                draft
                    .moves
                    .extend(labels.take(room).map(|label| (offset_of(label), Point::Label(label))));
                turns_without_stone +=
                    moves.split_whitespace().filter(|&word| is_choice(word)).count();
            }
        }
    }
    // The tags name seats, which take turns. A turn without a stone gives each the other colour.
    if turns_without_stone % 2 == 1 {
        draft.notes.names.reverse();
        draft.notes.result = draft.notes.result.map(reversed);
    }
    // Old records of renju list both of the fifth moves on offer, and then the one that was chosen.
    if let [_, _, _, _, (_, first), (_, second), (_, chosen), ..] = draft.moves[..]
        && has_tags
        && [first, second].contains(&chosen)
    {
        draft.moves.drain(4..6);
    }
    Ok(draft)
}

/// A choice of colour, or a turn left empty by one.
fn is_choice(word: &str) -> bool {
    ["white", "black", "--"].iter().any(|other| word.eq_ignore_ascii_case(other))
}

/// As in `[Black "name"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")?;
    name.chars().all(char::is_alphanumeric).then_some((name, value))
}

fn outcome(result: &str) -> Option<Outcome> {
    match result {
        "1-0" => Some(Outcome::Won(Player::X)),
        "0-1" => Some(Outcome::Won(Player::O)),
        "1/2-1/2" => Some(Outcome::Drawn),
        _ => None,
    }
}

fn reversed(outcome: Outcome) -> Outcome {
    if let Outcome::Won(winner) = outcome { Outcome::Won(winner.opponent()) } else { outcome }
}
