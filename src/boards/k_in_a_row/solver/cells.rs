//! Sets of cells, a bit for each.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use crate::boards::basics::Spot;

const WORD_BITS: usize = u64::BITS as usize;

/// The sizes of [`Cells`] that the search is compiled for. The smallest that fits is the fastest.
#[derive(Clone, Copy)]
pub enum SetSize {
    OneWord = 1,
    TwoWords = 2,
    FourWords = 4,
    SevenWords = 7,
}

impl SetSize {
    pub fn for_cells(cells: usize) -> Self {
        match cells.div_ceil(WORD_BITS) {
            1 => Self::OneWord,
            2 => Self::TwoWords,
            3 | 4 => Self::FourWords,
            _ => Self::SevenWords,
        }
    }
}

/// A set of cells, in which spot `i` is bit `i % 64` of word `i / 64`.
///
/// The number of words is part of the type, so the search is compiled once for each size, and a
/// board of up to 64 cells pays for one word only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells<const WORDS: usize> {
    words: [u64; WORDS],
}

impl<const WORDS: usize> Cells<WORDS> {
    pub const NONE: Self = Self { words: [0; WORDS] };
    pub const ALL: Self = Self { words: [u64::MAX; WORDS] };

    fn from_words(word_at: impl FnMut(usize) -> u64) -> Self {
        Self { words: array::from_fn(word_at) }
    }

    /// The index of the word that holds a spot. The remainder changes nothing, but spares a
    /// bounds check.
    fn word_of(spot: Spot) -> usize {
        spot.index() / WORD_BITS % WORDS
    }

    fn bit_of(spot: Spot) -> u64 {
        1 << (spot.index() % WORD_BITS)
    }

    pub fn only(spot: Spot) -> Self {
        let word = Self::word_of(spot);
        let bit = Self::bit_of(spot);
        Self::from_words(|index| if index == word { bit } else { 0 })
    }

    pub fn words(self) -> [u64; WORDS] {
        self.words
    }

    pub fn first_word(self) -> Cells<1> {
        Cells { words: [self.words[0]] }
    }

    pub fn is_empty(self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    pub fn len(self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are at least two, without counting them.
    pub fn has_several(self) -> bool {
        self.words.iter().any(|&word| without_lowest_bit(word) != 0)
            || self.words.iter().filter(|&&word| word != 0).count() > 1
    }

    pub fn contains(self, spot: Spot) -> bool {
        self.words[Self::word_of(spot)] & Self::bit_of(spot) != 0
    }

    /// Whether the two sets share a cell.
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
            while *self.words.get(index)? == 0 {
                index += 1;
            }
            let word = self.words[index];
            self.words[index] = without_lowest_bit(word);
            Some(Spot::new(index * WORD_BITS + word.trailing_zeros() as usize))
        })
    }
}

const fn without_lowest_bit(word: u64) -> u64 {
    word & word.wrapping_sub(1)
}

impl Cells<1> {
    /// These cells, and all those beyond the first word.
    pub fn widen<const WORDS: usize>(self) -> Cells<WORDS> {
        Cells::from_words(|index| if index == 0 { self.words[0] } else { u64::MAX })
    }
}

impl<const WORDS: usize> BitAnd for Cells<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_words(|index| self.words[index] & other.words[index])
    }
}

impl<const WORDS: usize> BitAndAssign for Cells<WORDS> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const WORDS: usize> BitOr for Cells<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_words(|index| self.words[index] | other.words[index])
    }
}

impl<const WORDS: usize> BitOrAssign for Cells<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> Sub for Cells<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_words(|index| self.words[index] & !other.words[index])
    }
}

impl<const WORDS: usize> SubAssign for Cells<WORDS> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<const WORDS: usize> FromIterator<Spot> for Cells<WORDS> {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        spots.into_iter().fold(Self::NONE, |cells, spot| cells | Self::only(spot))
    }
}

/// A value for every cell, kept on the stack.
#[derive(Clone)]
pub struct PerCell<T, const WORDS: usize> {
    values: [[T; WORD_BITS]; WORDS],
}

impl<T: Copy, const WORDS: usize> PerCell<T, WORDS> {
    pub fn filled(value: T) -> Self {
        Self { values: [[value; WORD_BITS]; WORDS] }
    }
}

impl<T, const WORDS: usize> Index<Spot> for PerCell<T, WORDS> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.values.as_flattened()[spot.index()]
    }
}

impl<T, const WORDS: usize> IndexMut<Spot> for PerCell<T, WORDS> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.values.as_flattened_mut()[spot.index()]
    }
}
