//! Sets of nine things, whether cells or small boards. There are only 512, so their
//! properties are looked up in a table that is built at compile time.

use crate::boards::tictactoe::Line;

/// Bit `n` stands for cell `n`, or for small board `n`.
pub type Nine = u16;

pub const ALL: Nine = 0x1ff;
const SETS: usize = ALL as usize + 1;

/// The alignment keeps an entry from lying across two cache lines.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct SetInfo {
    completing: Nine,
    has_line: bool,
    count: u8,
    /// The first `count` of these are the members, in order.
    members: [u8; 9],
}

static SET_INFO: [SetInfo; SETS] = {
    let mut table = [SetInfo::EMPTY; SETS];
    let mut set = 0;
    while set <= ALL {
        table[set as usize] = SetInfo::of(set);
        set += 1;
    }
    table
};

impl SetInfo {
    const EMPTY: Self = Self { completing: 0, has_line: false, count: 0, members: [0; 9] };

    const fn of(set: Nine) -> Self {
        let mut info = Self::EMPTY;
        let mut index = 0;
        while index < 9 {
            if has(set, index) {
                info.members[info.count as usize] = index as u8;
                info.count += 1;
            }
            index += 1;
        }
        let mut line = 0;
        while line < Line::ALL.len() {
            let missing = Line::ALL[line].bits() & !set;
            match missing.count_ones() {
                0 => info.has_line = true,
                1 => info.completing |= missing,
                _ => {}
            }
            line += 1;
        }
        info
    }
}

fn info(set: Nine) -> &'static SetInfo {
    // The mask lets the compiler drop the bounds check.
    &SET_INFO[usize::from(set & ALL)]
}

/// The set whose one member is `index`.
pub const fn only(index: usize) -> Nine {
    1 << index
}

pub const fn without(set: Nine, index: usize) -> Nine {
    set & !only(index)
}

pub const fn with_or_without(set: Nine, index: usize, is_member: bool) -> Nine {
    without(set, index) | ((is_member as Nine) << index)
}

pub const fn has(set: Nine, index: usize) -> bool {
    (set >> index) & 1 == 1
}

pub fn has_line(set: Nine) -> bool {
    info(set).has_line
}

/// The places that would each complete a line.
pub fn completing(set: Nine) -> Nine {
    info(set).completing
}

pub fn count(set: Nine) -> usize {
    info(set).count.into()
}

pub fn members(set: Nine) -> impl Iterator<Item = usize> {
    (0..count(set)).map(move |nth| info(set).members[nth].into())
}
