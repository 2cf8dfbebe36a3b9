//! Sets of nine things, whether cells or small boards. There are only 512, so their
//! properties are looked up in a table that is built at compile time.

use crate::boards::tictactoe::Line;

/// Bit `n` stands for cell `n`, or for small board `n`.
pub type Nine = u16;

pub const ALL: Nine = 0x1ff;

#[derive(Clone, Copy)]
#[repr(align(16))]
struct SetInfo {
    completing: Nine,
    has_line: bool,
    count: u8,
    members: [u8; 9],
}

static SET_INFO: [SetInfo; 512] = {
    let mut table = [SetInfo { completing: 0, has_line: false, count: 0, members: [0; 9] }; 512];
    let mut set = 0;
    while set <= ALL {
        let info = &mut table[set as usize];
        let mut index = 0;
        while index < 9 {
            if has(set, index) {
                info.members[info.count as usize] = index as u8;
                info.count += 1;
            }
            if index < Line::ALL.len() {
                let missing = Line::ALL[index].bits() & !set;
                info.has_line |= missing == 0;
                info.completing |= if missing.is_power_of_two() { missing } else { 0 };
            }
            index += 1;
        }
        set += 1;
    }
    table
};

fn info(set: Nine) -> &'static SetInfo {
    // The mask lets the compiler drop the bounds check.
    &SET_INFO[usize::from(set & ALL)]
}

pub const fn has(set: Nine, index: usize) -> bool {
    set >> index & 1 == 1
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

pub fn nth(set: Nine, index: usize) -> usize {
    info(set).members[index].into()
}

pub fn members(set: Nine) -> impl Iterator<Item = usize> {
    (0..count(set)).map(move |index| nth(set, index))
}
