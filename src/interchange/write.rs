//! Writing a record in each format, and what that leaves out.

use super::node::{JUDGEMENTS, Node, Property, SHAPES};
use super::read::read;
use super::sheet::{ScoreSheet, Source};
use super::tree::Tree;
use super::{code, psq, sgf};
use crate::boards::grid::Rule;
use crate::boards::rules::INDEX_DIGITS;
use crate::boards::{Player, Rules, Spot};

/// The properties that describe the file, or that have a [`Loss`] of their own.
const ACCOUNTED_FOR: [&str; 18] = [
    "FF", "GM", "CA", "AP", "ST", "SZ", "RU", "PB", "PW", "RE", "B", "W", "AB", "AW", "AE", "PL",
    "C", "LB",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    #[default]
    Sgf,
    Psq,
    /// Labels with nothing between them.
    Pos,
    Code,
}

/// Why a format cannot say what a game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CannotHold {
    Rules,
    /// It has a set-up or a pass that taking turns from the empty board cannot stand for.
    Position,
}

/// Something that a record has, and that its export does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Loss {
    OtherGames,
    Variations,
    Comments,
    Marks,
    Names,
    Result,
    Board,
    Rule,
    /// The rule is written, but not that it is a guess.
    Guess,
    Swap2,
    /// The stones are there, but as moves.
    SetUp,
    Foul,
    OtherProperties,
    ControlCharacters,
}

pub struct Export {
    /// It is safe to send to a terminal.
    pub text: String,
    pub losses: Vec<Loss>,
}

pub fn export(sheet: &ScoreSheet, format: Format) -> Result<Export, CannotHold> {
    let written = write(sheet, format)?.replace("\r\n", "\n").replace('\r', "\n");
    let text = written.replace(could_steer_a_terminal, "");
    let mut losses = losses(sheet, format);
    if text != written {
        losses.push(Loss::ControlCharacters);
    }
    Ok(Export { text, losses })
}

/// The record as the contents of an SGF file of its own.
pub fn file_of(sheet: &ScoreSheet) -> String {
    sgf::write(&sheet.tree)
}

/// The file that the record was read from, with the record as it is now in its place. There is none
/// if the rest of that file has changed meanwhile.
pub fn back_in_its_file(sheet: &ScoreSheet, file_now: &[u8]) -> Option<Vec<u8>> {
    let Source::Sgf { surroundings, number, assumed, .. } = &sheet.source else { return None };
    let Source::Sgf { surroundings: now, .. } = read(file_now, *number, *assumed).ok()?.source
    else {
        return None;
    };
    let game = file_of(sheet);
    (now == *surroundings).then(|| [&now.before, game.trim_end().as_bytes(), &now.after].concat())
}

fn write(sheet: &ScoreSheet, format: Format) -> Result<String, CannotHold> {
    match format {
        Format::Sgf => Ok(file_of(sheet)),
        Format::Psq => psq::write(sheet.rules, &moves_of(sheet)?).ok_or(CannotHold::Rules),
        Format::Pos => {
            let moves = moves_of(sheet)?.into_iter();
            Ok(moves.map(|spot| sheet.rules.label(spot, INDEX_DIGITS)).collect::<String>() + "\n")
        }
        Format::Code => {
            Ok(code::write(&sheet.shared().ok_or(CannotHold::Position)?, sheet.tag) + "\n")
        }
    }
}

/// The main line as moves from the empty board.
fn moves_of(sheet: &ScoreSheet) -> Result<Vec<Spot>, CannotHold> {
    let line = sheet.main_line();
    let mut moves = line.in_turns.ok_or(CannotHold::Position)?.moves().to_vec();
    moves.extend(line.foul.map(|(spot, _)| spot));
    Ok(moves)
}

/// Control characters, and those that turn the direction of the text round.
fn could_steer_a_terminal(character: char) -> bool {
    let is_direction_mark = matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}');
    let is_embedding = matches!(character, '\u{202a}'..='\u{202e}');
    let is_isolate = matches!(character, '\u{2066}'..='\u{2069}');
    let is_bidirectional = is_direction_mark || is_embedding || is_isolate;
    is_bidirectional || (character.is_control() && !matches!(character, '\n' | '\t'))
}

fn losses(sheet: &ScoreSheet, format: Format) -> Vec<Loss> {
    let has_other_games =
        matches!(&sheet.source, Source::Sgf { surroundings, .. } if surroundings.has_other_games);
    let mut checks = vec![
        (Loss::OtherGames, has_other_games),
        (Loss::Swap2, sheet.swap2.is_some() && format != Format::Code),
    ];
    if format != Format::Sgf {
        checks.extend(checks_of_the_notes(sheet));
        checks.extend(checks_of_the_game(sheet, format));
    }
    checks.into_iter().filter(|&(_, is_lost)| is_lost).map(|(loss, _)| loss).collect()
}

/// What only SGF can hold, and whether the record has it.
fn checks_of_the_notes(sheet: &ScoreSheet) -> [(Loss, bool); 5] {
    let any_node = |has: &dyn Fn(&Node) -> bool| sheet.tree.subtree(Tree::ROOT).any(has);
    let is_mark = |property: &Property| {
        let mut names =
            SHAPES.iter().map(|&(name, _)| name).chain(JUDGEMENTS.map(|(_, name, _)| name));
        property.is("LB") || names.any(|name| property.is(name))
    };
    let is_other = |property: &Property| {
        let has_content = property.values.iter().any(|value| !value.trim().is_empty());
        has_content && !is_mark(property) && !ACCOUNTED_FOR.iter().any(|name| property.is(name))
    };
    [
        (Loss::Variations, sheet.tree.moves_in_variations() > 0),
        (Loss::Comments, any_node(&|node| !node.comment().is_empty())),
        (Loss::Marks, any_node(&|node| node.properties.iter().any(is_mark))),
        (Loss::Names, Player::BOTH.into_iter().any(|player| !sheet.name(player).is_empty())),
        (Loss::OtherProperties, any_node(&|node| node.properties.iter().any(is_other))),
    ]
}

fn checks_of_the_game(sheet: &ScoreSheet, format: Format) -> [(Loss, bool); 6] {
    let line = sheet.main_line();
    let is_code = format == Format::Code;
    let ending_in_code = sheet.shared().and_then(|shared| shared.ending);
    let is_result_off_board = line.game.position().outcome().is_none() && sheet.result().is_some();
    let is_result_kept = if is_code { ending_in_code.is_some() } else { line.foul.is_some() };
    let main_line = sheet.tree.line_through(Tree::ROOT);
    [
        (Loss::Result, is_result_off_board && !is_result_kept),
        (Loss::Board, format == Format::Pos && sheet.rules.freestyle() != Rules::GOMOKU),
        (Loss::Rule, !is_code && !sheet.is_rule_guessed && sheet.rules.rule() != Rule::Freestyle),
        (Loss::Guess, is_code && sheet.is_rule_guessed),
        (Loss::SetUp, main_line.into_iter().any(|id| sheet.tree[id].is_set_up())),
        (Loss::Foul, is_code && line.foul.is_some()),
    ]
}
