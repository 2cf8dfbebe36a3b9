//! Values that are chosen by name from a fixed list.

use strum::VariantArray;

use crate::boards::Level;
use crate::crown::Bot;

/// A setting with a fixed list of named values. Flags and the menu both work from this list.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(name))
    }

    fn names() -> Vec<String> {
        Self::ALL.iter().map(|choice| choice.name().to_owned()).collect()
    }

    /// The value `step` places along the list, going round at the ends.
    fn stepped(self, step: isize) -> Self {
        stepped(Self::ALL, &self, step)
    }
}

/// The item `step` places from `current`, going round at the ends.
pub fn stepped<T: Clone + PartialEq>(items: &[T], current: &T, step: isize) -> T {
    let index = items.iter().position(|item| item == current).unwrap_or(0);
    let new_index = (index as isize + step).rem_euclid(items.len() as isize);
    items[new_index as usize].clone()
}

impl<T: Copy + PartialEq + VariantArray + Into<&'static str>> Choice for T {
    const ALL: &'static [Self] = T::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

// These two are written out, so that the public types do not carry strum's traits for good.

impl Choice for Bot {
    const ALL: &'static [Self] = &Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}

impl Choice for Level {
    const ALL: &'static [Self] = &[Self::Naive, Self::Easy, Self::Medium, Self::Hard, Self::Master];

    fn name(self) -> &'static str {
        match self {
            Self::Naive => "naive",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }
}
