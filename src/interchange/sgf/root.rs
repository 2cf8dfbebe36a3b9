//! What SGF says of a whole game: the board, the rules, the players and the result.
//!
//! `RU` has no agreed values, so it also carries the rules of our other boards.

use crate::boards::grid::Rule;
use crate::boards::{Outcome, Player, Rules};
use crate::interchange::draft::{Setting, Variant, parse_board};
use crate::interchange::error::{Fault, FaultAt};
use crate::interchange::node::{Node, colour};
use crate::interchange::tree::Tree;
use crate::record::{EarlyEnd, TimeControl};

/// The values of `RU` that name the rule of Caro, which is not played here.
const CARO: [&str; 3] = ["caro", "8", "9"];
/// Renju, and the rules for its opening, by which records often name it.
const RENJU: [&str; 7] =
    ["renju", "rif", "yamaguchi", "soosyrv", "taraguchi", "tarannikov", "sakata"];

/// The first node of a new record.
pub fn new(rules: Rules, is_rule_known: bool) -> Node {
    let mut root = Node::default();
    root.set_text("FF", "4");
    root.set_text("GM", "4");
    root.set_text("CA", "UTF-8");
    root.set_text("AP", concat!("sanmoku:", env!("CARGO_PKG_VERSION")));
    complete(&mut root, rules, is_rule_known);
    root
}

/// Adds what another reader could not otherwise know, and replaces nothing.
pub fn complete(root: &mut Node, rules: Rules, needs_rule: bool) {
    let (width, height) = rules.size();
    if !root.has("SZ") {
        root.set_text(
            "SZ",
            &if width == height { width.to_string() } else { format!("{width}:{height}") },
        );
    }
    if needs_rule && !root.has("RU") {
        root.set_text("RU", &rules_name(rules));
    }
}

/// What a tree says of its board. That belongs in the root, but may come later in the main line.
pub fn setting(tree: &Tree) -> Result<Setting, FaultAt> {
    let mut setting = Setting::default();
    let mut is_ultimate = false;
    for node in tree.line_through(Tree::ROOT).into_iter().map(|id| &tree[id]) {
        if let Some(property) = node.named("SZ").next() {
            let size = &property.values[0];
            let (width, height) = size.split_once(':').unwrap_or((size, size));
            setting.board =
                Some(parse_board(width, height).ok_or(Fault::BadSize.at(property.offset))?);
        }
        let Some(property) = node.named("RU").next() else { continue };
        let name = node.text("RU").to_lowercase();
        match name.split_whitespace().collect::<Vec<_>>()[..] {
            [only] if CARO.contains(&only) => return Err(Fault::UnknownRule.at(property.offset)),
            ["ultimate"] => is_ultimate = true,
            ["line", line, ref rest @ ..] => {
                let misere = rest == ["misere"];
                setting.variant = line.parse().ok().map(|line| Variant { line, misere });
            }
            _ => setting.rule = rule_named(&name).or(setting.rule),
        }
    }
    if is_ultimate {
        setting.board = Some(Rules::Ultimate);
    }
    Ok(setting)
}

/// The numbers are those of the Gomocup protocol. `Gomoku` could mean either of two rules, and so
/// names none.
fn rule_named(name: &str) -> Option<Rule> {
    let mut words = name.split(|sign: char| !sign.is_alphabetic());
    let is_renju = name.contains("renju") || words.any(|word| RENJU.contains(&word));
    if is_renju || name == "2" || name == "4" {
        Some(Rule::Renju)
    } else if name.contains("standard") || name == "1" {
        Some(Rule::Standard)
    } else if name.contains("free") || name == "0" {
        Some(Rule::Freestyle)
    } else {
        None
    }
}

fn rules_name(rules: Rules) -> String {
    let Some(shape) = rules.shape() else { return "Ultimate".to_owned() };
    match rules.rule() {
        Rule::Standard => "Standard".to_owned(),
        Rule::Renju => "Renju".to_owned(),
        Rule::Freestyle if shape.is_five_in_a_row() => "Freestyle".to_owned(),
        Rule::Freestyle if shape.is_misere() => format!("Line {} Misere", shape.line()),
        Rule::Freestyle => format!("Line {}", shape.line()),
    }
}

pub fn name(root: &Node, player: Player) -> String {
    root.text(&format!("P{}", colour(player)))
}

pub fn set_name(root: &mut Node, player: Player, name: &str) {
    root.set_text(&format!("P{}", colour(player)), name);
}

pub fn set_clock(root: &mut Node, control: TimeControl) {
    root.set_text("TM", &control.base.as_secs_f64().to_string());
    if !control.increment.is_zero() {
        root.set_text("OT", &format!("{} fischer", control.increment.as_secs_f64()));
    }
}

/// A result is a draw, or a winner and perhaps a cause, as in `B+R`, or a score as in chess.
pub fn result(root: &Node) -> Option<Outcome> {
    let result = root.text("RE").to_lowercase().replace(':', "-").replace(' ', "");
    match result.as_str() {
        "0" | "draw" | "jigo" | "1/2-1/2" | "0.5-0.5" | "½-½" => Some(Outcome::Drawn),
        _ if result == "1-0" || result.starts_with("b+") => Some(Outcome::Won(Player::X)),
        _ if result == "0-1" || result.starts_with("w+") => Some(Outcome::Won(Player::O)),
        _ => None,
    }
}

/// The cause of a win, if the result names one.
pub fn early_end(root: &Node) -> Option<EarlyEnd> {
    let Some(Outcome::Won(winner)) = result(root) else { return None };
    match root.text("RE").to_lowercase().split_once('+')? {
        (_, "r" | "resign") => Some(EarlyEnd::Resigned(winner.opponent())),
        (_, "t" | "time") => Some(EarlyEnd::OutOfTime(winner.opponent())),
        _ => None,
    }
}

pub fn set_result(root: &mut Node, outcome: Option<Outcome>, ending: Option<EarlyEnd>) {
    let cause = match ending {
        Some(EarlyEnd::Resigned(_)) => "R",
        Some(EarlyEnd::OutOfTime(_)) => "T",
        Some(EarlyEnd::AgreedDraw) | None => "",
    };
    match outcome {
        Some(Outcome::Won(winner)) => root.set_text("RE", &format!("{}+{cause}", colour(winner))),
        Some(Outcome::Drawn) => root.set_text("RE", "0"),
        None => {}
    }
}
