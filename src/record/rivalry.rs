//! The lasting score against each person who has a name.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::{BoardSummary, Name, Sides};
use crate::boards::{Player, Value};

/// The field names are those of `stats --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Rivalry {
    /// Whose results these are, if two people with names have played at this keyboard. Otherwise
    /// they are the user's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// Whom they were against.
    pub name: String,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    /// Where their last game stands in the history.
    #[serde(skip)]
    last_game: usize,
}

/// Who has met whom in a game, and which side the first of them had.
struct Meeting {
    player: Option<String>,
    name: String,
    side: Player,
}

impl Rivalry {
    /// Adds up games that run from the oldest, and puts the rivalry with the newest first.
    pub fn all<'a>(games: impl Iterator<Item = &'a BoardSummary>) -> Vec<Self> {
        let mut by_names = BTreeMap::new();
        for (index, game) in games.enumerate() {
            let Some(Meeting { player, name, side }) = Meeting::of(game.record.sides) else {
                continue;
            };
            let names = (player.as_deref().map(str::to_lowercase), name.to_lowercase());
            let unplayed = Self { player, name, won: 0, drawn: 0, lost: 0, last_game: index };
            let rivalry = by_names.entry(names).or_insert(unplayed);
            rivalry.last_game = index;
            match game.outcome.value_for(side) {
                Value::Win => rivalry.won += 1,
                Value::Draw => rivalry.drawn += 1,
                Value::Loss => rivalry.lost += 1,
            }
        }
        let mut all: Vec<Self> = by_names.into_values().collect();
        all.sort_by_key(|rivalry| Reverse(rivalry.last_game));
        all
    }
}

impl Meeting {
    fn of(sides: Sides) -> Option<Self> {
        let name_of = |side: Player| sides.names[side].as_ref().map(Name::as_str).map(String::from);
        let side = sides.first_person();
        let name = name_of(side.opponent())?;
        let own_name = if sides.has_friend() { None } else { name_of(side) };
        match own_name {
            // Two people may give their names in either order, and are still the same pair.
            Some(own) if own.to_lowercase() > name.to_lowercase() => {
                Some(Self { player: Some(name), name: own, side: side.opponent() })
            }
            player => Some(Self { player, name, side }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::{Game, Rules};
    use crate::record::Record;

    /// A game that X has won.
    fn won_by_x(mut sides: Sides, x: &str, o: &str) -> BoardSummary {
        sides.names.x = Name::clipped(x);
        sides.names.o = Name::clipped(o);
        let game = Game::replay(Rules::CLASSIC, "0 3 1 4 2").unwrap();
        Record::unsaved(game, sides).summary().unwrap()
    }

    #[test]
    fn each_name_keeps_its_score_whoever_opens_or_is_named_first() {
        let games = [
            won_by_x(Sides::with_friend(Player::X), "me", "north"),
            won_by_x(Sides::TWO_PEOPLE, "west", "east"),
            won_by_x(Sides::TWO_PEOPLE.swapped(), "west", "east"),
            won_by_x(Sides::TWO_PEOPLE, "east", "West"),
            won_by_x(Sides::TWO_PEOPLE, "", ""),
            won_by_x(Sides::with_friend(Player::O), "north", ""),
            won_by_x(Sides::TWO_PEOPLE, "", "north"),
        ];
        let all = Rivalry::all(games.iter());
        let scores: Vec<_> =
            all.iter().map(|it| (it.player.as_deref(), &*it.name, it.won, it.lost)).collect();
        assert_eq!(scores, [(None, "north", 2, 1), (Some("east"), "west", 1, 2)]);
    }
}
