//! One node of a game's tree.
//!
//! It holds SGF's properties just as they were read, and works out their meaning when asked. So
//! those that mean nothing here are written back like the rest.

use super::error::{Fault, FaultAt};
use super::point::{self, letters_of};
use crate::boards::{Player, Rules, Spot};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub(super) properties: Vec<Property>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    pub name: String,
    /// What stands between each pair of brackets, still escaped.
    pub values: Vec<String>,
    /// How many bytes into the text its first bracket was, if it was read.
    pub offset: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub player: Player,
    pub target: Target,
    pub(super) offset: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Spot(Spot),
    Pass,
    OffBoard,
}

/// What a record draws on a cell.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Markup {
    Label(String),
    Triangle,
    Square,
    Circle,
    Cross,
}

/// What a record says of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Good,
    Interesting,
    Doubtful,
    Bad,
    VeryBad,
}

pub(super) const SHAPES: [(&str, Markup); 5] = [
    ("TR", Markup::Triangle),
    ("SQ", Markup::Square),
    ("CR", Markup::Circle),
    ("MA", Markup::Cross),
    ("SL", Markup::Square),
];

/// Each has a property and a value. An unlisted value gives that property's first judgement.
pub(super) const JUDGEMENTS: [(Judgement, &str, &str); 5] = [
    (Judgement::Good, "TE", "1"),
    (Judgement::Interesting, "IT", ""),
    (Judgement::Doubtful, "DO", ""),
    (Judgement::Bad, "BM", "1"),
    (Judgement::VeryBad, "BM", "2"),
];

/// The property of a side's moves, which is also its letter in others.
pub(super) fn colour(player: Player) -> &'static str {
    match player {
        Player::X => "B",
        Player::O => "W",
    }
}

impl Property {
    /// Old files have small letters in a name, as in `AddBlack`, which do not count.
    pub fn is(&self, name: &str) -> bool {
        self.name.bytes().filter(|letter| !letter.is_ascii_lowercase()).eq(name.bytes())
    }

    fn mover(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.is(colour(player)))
    }
}

impl Node {
    pub(super) fn of_move(rules: Rules, player: Player, spot: Spot, offset: usize) -> Self {
        let name = colour(player).to_owned();
        Self { properties: vec![Property { name, values: vec![letters_of(rules, spot)], offset }] }
    }

    pub fn is_empty(&self) -> bool {
        self.properties.is_empty()
    }

    pub(super) fn named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Property> {
        self.properties.iter().filter(move |property| property.is(name))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.named(name).next().is_some()
    }

    /// A property's text, with a line for each of its values. It is empty if there is none.
    pub fn text(&self, name: &str) -> String {
        let values = self.named(name).flat_map(|property| &property.values);
        let lines: Vec<String> = values.map(|value| unescaped(value)).collect();
        lines.join("\n").trim().to_owned()
    }

    /// Gives a property these values, in the place that it had. With none it is taken out.
    pub(super) fn set(&mut self, name: &str, values: Vec<String>) {
        let place = self.properties.iter().position(|property| property.is(name));
        self.properties.retain(|property| !property.is(name));
        if !values.is_empty() {
            let place = place.unwrap_or(self.properties.len());
            self.properties.insert(place, Property { name: name.to_owned(), values, offset: 0 });
        }
    }

    /// An empty text takes the property out.
    pub(super) fn set_text(&mut self, name: &str, text: &str) {
        let escaped = text.replace('\\', "\\\\").replace(']', "\\]");
        self.set(name, if text.is_empty() { Vec::new() } else { vec![escaped] });
    }

    pub fn comment(&self) -> String {
        self.text("C")
    }

    pub fn set_comment(&mut self, comment: &str) {
        self.set_text("C", comment.trim());
    }

    pub fn has_move(&self) -> bool {
        self.properties.iter().any(|property| property.mover().is_some())
    }

    /// A node should have one move at most, but some programs leave out the semicolons.
    pub(super) fn moves(&self, rules: Rules) -> impl Iterator<Item = Move> {
        let by_side =
            self.properties.iter().filter_map(|property| Some((property.mover()?, property)));
        by_side.flat_map(move |(player, property)| {
            let targets = property.values.iter().map(move |value| point::target(rules, value));
            targets.map(move |target| Move { player, target, offset: property.offset })
        })
    }

    pub fn played(&self, rules: Rules) -> Option<Move> {
        self.moves(rules).next()
    }

    /// The cell that its move takes.
    pub fn spot(&self, rules: Rules) -> Option<Spot> {
        match self.played(rules)?.target {
            Target::Spot(spot) => Some(spot),
            Target::Pass | Target::OffBoard => None,
        }
    }

    /// Whether it adds or removes stones, or says whose turn it is.
    pub fn is_set_up(&self) -> bool {
        self.set_up_offset().is_some()
    }

    pub(super) fn set_up_offset(&self) -> Option<usize> {
        let sets_up =
            |property: &&Property| ["AB", "AW", "AE", "PL"].iter().any(|name| property.is(name));
        self.properties.iter().find(sets_up).map(|property| property.offset)
    }

    /// The side that is said to move next.
    pub(super) fn mover(&self) -> Option<Player> {
        match self.text("PL").to_ascii_uppercase().as_str() {
            "B" | "1" => Some(Player::X),
            "W" | "2" => Some(Player::O),
            _ => None,
        }
    }

    /// The cells that a property lists.
    pub(super) fn spots(&self, name: &str, rules: Rules) -> Result<Vec<Spot>, FaultAt> {
        let mut spots = Vec::new();
        for property in self.named(name) {
            for value in property.values.iter().filter(|value| !value.trim().is_empty()) {
                let listed = point::rectangle(rules, value);
                spots.extend(listed.ok_or(Fault::BadPoint.at(property.offset))?);
                // A longer list can only be repeating itself.
                if spots.len() > 2 * point::MOST_CELLS {
                    return Err(Fault::BadSetup.at(property.offset));
                }
            }
        }
        Ok(spots)
    }

    /// What is drawn on the board here. Whatever lies off the board is left out.
    pub fn markup(&self, rules: Rules) -> Vec<(Spot, Markup)> {
        let mut markup = Vec::new();
        for (name, shape) in SHAPES {
            let spots = self.spots(name, rules).unwrap_or_default();
            markup.extend(spots.into_iter().map(|spot| (spot, shape.clone())));
        }
        for value in self.named("LB").flat_map(|property| &property.values).take(point::MOST_CELLS)
        {
            if let Some((letters, label)) = value.split_once(':')
                && let Some(spot) = point::spot(rules, letters)
            {
                markup.push((spot, Markup::Label(unescaped(label))));
            }
        }
        markup
    }

    pub fn judgement(&self) -> Option<Judgement> {
        let mut named = JUDGEMENTS.into_iter().filter(|(_, name, _)| self.has(name));
        let exact = named.clone().find(|&(_, name, value)| self.text(name) == value);
        exact.or(named.next()).map(|(judgement, ..)| judgement)
    }

    pub(super) fn judge(&mut self, wanted: Judgement) {
        for (judgement, name, value) in JUDGEMENTS {
            if judgement == wanted {
                self.set(name, vec![value.to_owned()]);
            }
        }
    }
}

/// A value without its escapes. A backslash keeps the next character, but removes a line break.
fn unescaped(value: &str) -> String {
    let value = value.replace("\r\n", "\n");
    let mut characters = value.chars();
    let mut text = String::new();
    while let Some(character) = characters.next() {
        if character != '\\' {
            text.push(character);
        } else if let Some(escaped) = characters.next()
            && escaped != '\n'
        {
            text.push(escaped);
        }
    }
    text
}
