//! Sets of nine things, whether cells or small boards. There are only 512, so every question
//! about one is a look in a table that the compiler fills.

use crate::tictactoe::Line;

/// Bit `n` stands for cell `n`, or for small board `n`.
pub type Nine = u16;

pub const ALL: Nine = 0x1ff;

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Facts {
    completing: Nine,
    has_line: bool,
    count: u8,
    members: [u8; 9],
}

static FACTS: [Facts; 512] = {
    let mut table = [Facts { completing: 0, has_line: false, count: 0, members: [0; 9] }; 512];
    let mut set = 0;
    while set <= ALL {
        let facts = &mut table[set as usize];
        let mut index = 0;
        while index < 9 {
            if has(set, index) {
                facts.members[facts.count as usize] = index as u8;
                facts.count += 1;
            }
            if index < Line::ALL.len() {
                let missing = Line::ALL[index].bits() & !set;
                facts.has_line |= missing == 0;
                facts.completing |= if missing.is_power_of_two() { missing } else { 0 };
            }
            index += 1;
        }
        set += 1;
    }
    table
};

fn facts(set: Nine) -> &'static Facts {
    // The mask lets the compiler drop the bounds check.
    &FACTS[usize::from(set & ALL)]
}

pub const fn has(set: Nine, index: usize) -> bool {
    set >> index & 1 == 1
}

pub fn has_line(set: Nine) -> bool {
    facts(set).has_line
}

/// The places that would each complete a line.
pub fn completing(set: Nine) -> Nine {
    facts(set).completing
}

pub fn count(set: Nine) -> usize {
    facts(set).count.into()
}

pub fn nth(set: Nine, index: usize) -> usize {
    facts(set).members[index].into()
}

pub fn members(set: Nine) -> impl Iterator<Item = usize> {
    (0..count(set)).map(move |index| nth(set, index))
}
