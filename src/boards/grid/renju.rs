//! Black's forbidden moves, by section 9 of the rules of the Renju International Federation.

use super::DIRECTIONS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    DoubleFour,
    DoubleThree,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Black,
    Empty,
    /// By White, or by the edge of the board.
    Blocked,
}

/// What lies so many columns and rows from the point being judged.
pub type Surroundings<'a> = &'a dyn Fn(isize, isize) -> Content;

/// Why Black may not play on an empty point, if that is so.
pub fn foul(around: Surroundings) -> Option<Foul> {
    judge(around).err()
}

/// Whether a black stone here makes five, unless it is forbidden.
fn judge(around: Surroundings) -> Result<bool, Foul> {
    let lines = DIRECTIONS.map(|step| Line::through(around, step));
    if lines.iter().any(|line| line.run().len() == 5) {
        return Ok(true);
    } else if lines.iter().any(|line| line.run().len() > 5) {
        return Err(Foul::Overline);
    } else if lines.iter().map(Line::fours).sum::<usize>() >= 2 {
        return Err(Foul::DoubleFour);
    }
    let threes =
        || lines.iter().zip(DIRECTIONS).filter(|(line, _)| line.straight_fours().next().is_some());
    // A three is true only if its straight four could be played, which is this same question.
    let is_true = |&(line, (across, down)): &(&Line, (isize, isize))| {
        line.straight_fours().any(|place| {
            let steps = place as isize - MIDDLE as isize;
            let with_stone = |x, y| match (x + steps * across, y + steps * down) {
                (0, 0) => Content::Black,
                (x, y) => around(x, y),
            };
            judge(&with_stone) == Ok(false)
        })
    };
    if threes().count() >= 2 && threes().filter(is_true).count() >= 2 {
        Err(Foul::DoubleThree)
    } else {
        Ok(false)
    }
}

const MIDDLE: usize = 5;

/// A new black stone, and five points on each side: one more than a five through it can reach.
#[derive(Clone, Copy)]
struct Line([Content; 2 * MIDDLE + 1]);

impl Line {
    fn through(around: Surroundings, (across, down): (isize, isize)) -> Self {
        Self(std::array::from_fn(|place| match place as isize - MIDDLE as isize {
            0 => Content::Black,
            steps => around(steps * across, steps * down),
        }))
    }

    /// The places of the unbroken black stones through the middle.
    fn run(&self) -> std::ops::Range<usize> {
        let is_black = |content: &&Content| **content == Content::Black;
        let before = self.0[..MIDDLE].iter().rev().take_while(is_black).count();
        MIDDLE - before..MIDDLE + self.0[MIDDLE..].iter().take_while(is_black).count()
    }

    /// The line with one more stone at an end of the run, for each end that is free.
    fn extensions(&self) -> impl Iterator<Item = (usize, Self)> {
        let ends = [self.run().start.wrapping_sub(1), self.run().end];
        ends.into_iter().filter(|&end| self.0.get(end) == Some(&Content::Empty)).map(|end| {
            let mut extended = *self;
            extended.0[end] = Content::Black;
            (end, extended)
        })
    }

    fn ways_to_five(&self) -> usize {
        self.extensions().filter(|(_, line)| line.run().len() == 5).count()
    }

    fn is_straight_four(&self) -> bool {
        self.run().len() == 4 && self.ways_to_five() == 2
    }

    /// A straight four is one four, but a broken line such as `X.XXX.X` holds two.
    fn fours(&self) -> usize {
        if self.is_straight_four() { 1 } else { self.ways_to_five() }
    }

    /// The places where one more stone makes a straight four.
    fn straight_fours(&self) -> impl Iterator<Item = usize> {
        self.extensions().filter(|(_, line)| line.is_straight_four()).map(|(place, _)| place)
    }
}
