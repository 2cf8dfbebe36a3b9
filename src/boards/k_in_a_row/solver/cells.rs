//! Sets of cells, a bit for each.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use crate::boards::basics::Spot;

/// Spot `i` is bit `i % 64` of word `i / 64`.
///
/// The number of words is part of the type, so the search is compiled once for each size, and a
/// board of up to 64 cells pays for one word only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Cells<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    pub fn only(spot: Spot) -> Self {
        let (word, bit) = (spot.index() / 64 % WORDS, 1 << (spot.index() % 64));
        Self(array::from_fn(|index| if index == word { bit } else { 0 }))
    }

    pub fn words(self) -> [u64; WORDS] {
        self.0
    }

    pub fn first_word(self) -> Cells<1> {
        Cells([self.0[0]])
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are at least two, without counting them.
    pub fn has_several(self) -> bool {
        self.0.iter().any(|&word| word & word.wrapping_sub(1) != 0)
            || self.0.iter().filter(|&&word| word != 0).count() > 1
    }

    pub fn contains(self, spot: Spot) -> bool {
        self.0[spot.index() / 64 % WORDS] >> (spot.index() % 64) & 1 == 1
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn without(self, spot: Spot) -> Self {
        self - Self::only(spot)
    }

    pub fn first(self) -> Option<Spot> {
        self.spots().next()
    }

    pub fn spots(mut self) -> impl Iterator<Item = Spot> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while *self.0.get(index)? == 0 {
                index += 1;
            }
            let word = &mut self.0[index];
            let bit = word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(Spot::new(index * 64 + bit))
        })
    }
}

impl Cells<1> {
    /// These cells, and all those beyond the first word.
    pub fn widen<const WORDS: usize>(self) -> Cells<WORDS> {
        Cells(array::from_fn(|index| if index == 0 { self.0[0] } else { u64::MAX }))
    }
}

impl<const WORDS: usize> BitAnd for Cells<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl<const WORDS: usize> BitOr for Cells<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl<const WORDS: usize> Sub for Cells<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}

impl<const WORDS: usize> FromIterator<Spot> for Cells<WORDS> {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        spots.into_iter().fold(Self::NONE, |cells, spot| cells | Self::only(spot))
    }
}

/// A value for every cell, kept on the stack.
#[derive(Clone)]
pub struct PerCell<T, const WORDS: usize>([[T; 64]; WORDS]);

impl<T: Copy, const WORDS: usize> PerCell<T, WORDS> {
    pub fn filled(value: T) -> Self {
        Self([[value; 64]; WORDS])
    }
}

impl<T, const WORDS: usize> std::ops::Index<Spot> for PerCell<T, WORDS> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.0.as_flattened()[spot.index()]
    }
}

impl<T, const WORDS: usize> std::ops::IndexMut<Spot> for PerCell<T, WORDS> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0.as_flattened_mut()[spot.index()]
    }
}
