//! The games of the gallery.

use strum::{IntoStaticStr, VariantArray};

use crate::boards::grid::Shape;
use crate::boards::{Ladder, Level, Rules, Skill};
use crate::settings::{Choice, LevelChoice, featured_boards};

/// An entry of the gallery: one game, in one size or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Family {
    Classic,
    Misere,
    Four,
    Ultimate,
    Gomoku,
    AnySize,
    Crown,
}

impl Family {
    pub(super) fn of(rules: Rules) -> Self {
        let has_it = |family: &Self| family.boards().contains(&rules.freestyle());
        Self::ALL.iter().copied().find(has_it).unwrap_or(Self::AnySize)
    }

    /// The sizes that it comes in, the usual one first.
    pub(super) fn boards(self) -> Vec<Rules> {
        let names: &[&str] = match self {
            Self::Four => &["grid-5x5", "grid-6x5", "grid-4x4"],
            Self::Gomoku => &["gomoku", "grid-9x9"],
            _ => &[self.name()],
        };
        names.iter().filter_map(|name| featured_board(name)).collect()
    }

    /// The board that it starts on. With no sizes of its own, that is 7×6 with a line of four.
    pub(super) fn usual_board(self) -> Rules {
        match self.boards().first() {
            Some(&first) => first,
            None => Shape::new(7, 6, Some(4), false).map(Rules::Grid).unwrap_or_default(),
        }
    }
}

pub(super) fn featured_board(wanted: &str) -> Option<Rules> {
    let (_, rules) = featured_boards().into_iter().find(|&(name, _)| name == wanted)?;
    Some(rules)
}

/// The named levels that a board offers. On a larger one, taking the first free cell is no game.
pub(super) fn named_levels(rules: Rules) -> Vec<Level> {
    let is_offered = |&level: &Level| level != Level::Naive || rules.is_three_by_three();
    Level::ALL.iter().copied().filter(is_offered).collect()
}

/// What the gallery steps through on a board. Where that is a ladder, a named level is among its
/// rungs only if it is the `current` one.
pub(super) fn level_choices(rules: Rules, current: LevelChoice) -> Vec<LevelChoice> {
    let mut skills: Vec<Skill> = named_levels(rules).into_iter().map(Skill::Named).collect();
    if let Some(ladder) = Ladder::of(rules) {
        skills.retain(|&skill| skill != Skill::MASTER && LevelChoice::Fixed(skill) == current);
        skills.extend(ladder.skills());
        skills.sort_by_key(|&skill| ladder.number_of(skill));
    }
    let mut choices = vec![LevelChoice::Auto];
    choices.extend(skills.into_iter().map(LevelChoice::Fixed));
    choices
}
