//! Labels as people paste them, and playok's text, which has tags before them as chess's PGN does.

use super::draft::{Assumed, Draft, DraftMove, MOST_MOVES, Point, parse_board};
use super::error::{Fault, FaultAt};
use super::text_lines::{lines, offset_in};
use crate::boards::{Outcome, Player, Rules, move_list};
use crate::record::EarlyEnd;

/// What comes before the moves in a link to playok.
pub const LINK: &str = "?g=gm+";
/// How many moves come before renju's fifth, for which two stones are offered.
const MOVES_BEFORE_OFFERS: usize = 4;
const OFFERS: usize = 2;
/// This leaves one move too many for the replay to find, even after the offers have been dropped.
const MOST_LABELS: usize = MOST_MOVES + OFFERS + 1;

/// Reads the game with this number, counted from 1.
pub fn read(text: &str, number: usize, assumed: Assumed) -> Result<Draft<'_>, FaultAt> {
    let lines: Vec<&str> = lines(text).collect();
    if lines.is_empty() {
        return Err(Fault::Empty.unplaced());
    }
    let Some(game) = games(&lines).nth(number - 1) else {
        return Err(Fault::NoSuchGame(games(&lines).count()).unplaced());
    };
    let mut reader = Reader {
        text,
        assumed,
        draft: Draft::default(),
        has_tags: false,
        turns_without_stone: 0,
        has_resignation: false,
    };
    for line in game {
        match Tag::parse(line) {
            Some(tag) => reader.take_tag(tag)?,
            None => reader.take_moves(line),
        }
    }
    Ok(reader.finish())
}

/// The lines of each game. A game ends where the next one's tags begin.
fn games<'a, 'text>(lines: &'a [&'text str]) -> impl Iterator<Item = &'a [&'text str]> {
    let is_tag = |line: &str| Tag::parse(line).is_some();
    lines.chunk_by(move |line, next| is_tag(line) || !is_tag(next))
}

/// A line such as `[Black "name"]`.
struct Tag<'a> {
    name: &'a str,
    value: &'a str,
}

impl<'a> Tag<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let inside = line.strip_prefix('[')?.strip_suffix("\"]")?;
        let (name, value) = inside.split_once(" \"")?;
        name.chars().all(char::is_alphanumeric).then_some(Self { name, value })
    }
}

struct Reader<'a> {
    /// The whole text, from whose start the offsets are counted.
    text: &'a str,
    assumed: Assumed,
    draft: Draft<'a>,
    has_tags: bool,
    turns_without_stone: usize,
    has_resignation: bool,
}

impl<'a> Reader<'a> {
    fn take_tag(&mut self, tag: Tag) -> Result<(), FaultAt> {
        self.has_tags = true;
        match tag.name {
            "Black" => self.draft.names[0] = tag.value.to_owned(),
            "White" => self.draft.names[1] = tag.value.to_owned(),
            "Result" => self.draft.result = parse_outcome(tag.value),
            "GameType" if let Some(side) = tag.value.split(',').nth(1) => {
                let offset = offset_in(self.text, side);
                let board = parse_board(side, side).ok_or(Fault::BadSize.at(offset))?;
                self.draft.board = Some(board);
            }
            _ => {}
        }
        Ok(())
    }

    fn take_moves(&mut self, line: &'a str) {
        for word in without_link(line).split_whitespace() {
            if is_choice(word) {
                self.turns_without_stone += 1;
            } else if move_list::without_turn_number(word).eq_ignore_ascii_case("resign") {
                self.has_resignation = true;
            } else if !is_result(word) {
                self.take_labels(word);
            }
        }
    }

    /// A word may hold several labels, since they need nothing between them.
    fn take_labels(&mut self, word: &'a str) {
        let board = self.draft.board.or(self.assumed.board).unwrap_or(Rules::GOMOKU);
        let room = MOST_LABELS.saturating_sub(self.draft.moves.len());
        for label in move_list::labels(word, board.labels()).take(room) {
            let offset = offset_in(self.text, label);
            self.draft.moves.push(DraftMove { offset, point: Point::Label(label) });
        }
    }

    fn finish(self) -> Draft<'a> {
        let mut draft = self.draft;
        // The tags name seats, which take turns. A turn without a stone gives each the other colour.
        if self.turns_without_stone % 2 == 1 {
            draft.names.reverse();
            draft.result = draft.result.map(with_colours_swapped);
        }
        if self.has_tags {
            drop_offers(&mut draft.moves);
        }
        if self.has_resignation {
            let loser = match draft.result {
                Some(Outcome::Won(winner)) => winner.opponent(),
                _ => Player::at_ply(draft.moves.len()),
            };
            draft.ending = Some(EarlyEnd::Resigned(loser));
            draft.result = draft.ending.map(EarlyEnd::outcome);
        }
        draft
    }
}

/// Old records of renju list both of the fifth moves on offer, and then the one that was chosen.
fn drop_offers(moves: &mut Vec<DraftMove>) {
    if let Some([first, second, chosen, ..]) = moves.get(MOVES_BEFORE_OFFERS..)
        && (chosen.point == first.point || chosen.point == second.point)
    {
        moves.drain(MOVES_BEFORE_OFFERS..MOVES_BEFORE_OFFERS + OFFERS);
    }
}

/// The moves in a link to playok, or the whole line if it has no such link.
fn without_link(line: &str) -> &str {
    let Some((_, moves)) = line.split_once(LINK) else { return line };
    match moves.split_once('#') {
        Some((moves, _fragment)) => moves,
        None => moves,
    }
}

/// Whether a word is a choice of colour, or a turn left empty by one.
fn is_choice(word: &str) -> bool {
    ["white", "black", "--"].iter().any(|choice| word.eq_ignore_ascii_case(choice))
}

/// A star stands for the result of a game that is not over.
fn is_result(word: &str) -> bool {
    word == "*" || parse_outcome(word).is_some()
}

fn parse_outcome(result: &str) -> Option<Outcome> {
    match result {
        "1-0" => Some(Outcome::Won(Player::X)),
        "0-1" => Some(Outcome::Won(Player::O)),
        "1/2-1/2" => Some(Outcome::Drawn),
        _ => None,
    }
}

fn with_colours_swapped(outcome: Outcome) -> Outcome {
    match outcome {
        Outcome::Won(winner) => Outcome::Won(winner.opponent()),
        Outcome::Drawn => Outcome::Drawn,
    }
}
