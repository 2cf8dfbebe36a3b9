//! Black's forbidden moves, by section 9 of the rules of the Renju International Federation.

use std::ops::Range;

use super::direction::Direction;
use crate::boards::basics::Foul;

/// What a point holds, as far as it matters to Black.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Black,
    Empty,
    /// The point holds a white stone, or lies beyond the edge of the board.
    Blocked,
}

/// What lies so many columns and rows from the point being judged.
pub type Surroundings<'a> = &'a dyn Fn(isize, isize) -> Content;

/// Why Black may not play on an empty point, if that is so.
pub fn foul(around: Surroundings) -> Option<Foul> {
    match judge(around) {
        Judgement::Forbidden(foul) => Some(foul),
        Judgement::Five | Judgement::Ordinary => None,
    }
}

/// What a black stone on an empty point would be.
#[derive(PartialEq, Eq)]
enum Judgement {
    /// A five wins, whatever else the stone makes.
    Five,
    Forbidden(Foul),
    Ordinary,
}

fn judge(around: Surroundings) -> Judgement {
    let lines = Direction::AXES.map(|direction| Line::through(around, direction));
    if lines.iter().any(|line| line.run().len() == 5) {
        Judgement::Five
    } else if lines.iter().any(|line| line.run().len() > 5) {
        Judgement::Forbidden(Foul::Overline)
    } else if lines.iter().map(Line::fours).sum::<usize>() >= 2 {
        Judgement::Forbidden(Foul::DoubleFour)
    } else if is_double_three(&lines, around) {
        Judgement::Forbidden(Foul::DoubleThree)
    } else {
        Judgement::Ordinary
    }
}

fn is_double_three(lines: &[Line; 4], around: Surroundings) -> bool {
    // Telling a true three from a false one is costly, so the apparent ones are counted first.
    let apparent_threes = lines.iter().filter(|line| line.straight_fours().next().is_some());
    if apparent_threes.count() < 2 {
        return false;
    }
    let directed = lines.iter().zip(Direction::AXES);
    directed.filter(|&(line, direction)| is_true_three(line, direction, around)).count() >= 2
}

/// A three is true only if its straight four could be played, which is judged in the same way.
fn is_true_three(line: &Line, direction: Direction, around: Surroundings) -> bool {
    let with_new_stone = |across, down| {
        if across == 0 && down == 0 { Content::Black } else { around(across, down) }
    };
    line.straight_fours().any(|place| {
        let steps = steps_from_middle(place);
        let around_four = |across, down| {
            with_new_stone(across + steps * direction.across, down + steps * direction.down)
        };
        judge(&around_four) == Judgement::Ordinary
    })
}

/// The place of the new stone in a [`Line`].
const MIDDLE: usize = 5;

fn steps_from_middle(place: usize) -> isize {
    place as isize - MIDDLE as isize
}

/// A new black stone, and five points on each side: one more than a five through it can reach.
#[derive(Clone, Copy)]
struct Line {
    points: [Content; 2 * MIDDLE + 1],
}

impl Line {
    fn through(around: Surroundings, direction: Direction) -> Self {
        let points = std::array::from_fn(|place| match steps_from_middle(place) {
            0 => Content::Black,
            steps => around(steps * direction.across, steps * direction.down),
        });
        Self { points }
    }

    /// The places of the unbroken black stones through the middle.
    fn run(&self) -> Range<usize> {
        let is_black = |content: &&Content| **content == Content::Black;
        let before = self.points[..MIDDLE].iter().rev().take_while(is_black).count();
        let onwards = self.points[MIDDLE..].iter().take_while(is_black).count();
        MIDDLE - before..MIDDLE + onwards
    }

    /// The empty places at the two ends of the run.
    fn open_ends(&self) -> impl Iterator<Item = usize> {
        let run = self.run();
        let ends = [run.start.wrapping_sub(1), run.end];
        ends.into_iter().filter(|&end| self.points.get(end) == Some(&Content::Empty))
    }

    fn with_stone(mut self, place: usize) -> Self {
        self.points[place] = Content::Black;
        self
    }

    fn ways_to_five(&self) -> usize {
        self.open_ends().filter(|&end| self.with_stone(end).run().len() == 5).count()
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
        self.open_ends().filter(|&end| self.with_stone(end).is_straight_four())
    }
}
