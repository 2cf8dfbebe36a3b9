//! Which game is being played, and what its cells are called.

use std::fmt;
use std::str::FromStr;

use super::basics::Spot;
use super::grid::{Rule, Shape, ShapeError, symmetry};
use super::ultimate;
use crate::decode::narrow;

/// The columns of Ultimate, and also its rows.
const ULTIMATE_SIDE: usize = 9;
/// The longest side of a grid that has room for a box around each cell.
const LONGEST_BOXED_SIDE: usize = 8;

/// A board and how it is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rules {
    Grid(Shape),
    Ultimate,
}

/// The digits that stand for the nine places of a 3×3 board, row by row.
pub type Digits = &'static str;
pub const INDEX_DIGITS: Digits = "012345678";

/// How cells are named, which is also how they are picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    /// One digit, on a board of nine cells.
    Digit,
    /// The small board's digit, then the cell's.
    TwoDigits,
    /// A column's letter and a row's number, from `a1`.
    Coordinates,
}

/// What wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// So many marks in a row.
    Line(usize),
    /// Making the opponent put so many in a row.
    AvoidLine(usize),
    /// Three small boards in a row.
    SmallBoards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("a board is WxH with sides from 3 to 20, gomoku or ultimate")]
    UnknownBoard,
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error("ultimate has its own rules, and takes neither a line nor misere")]
    UltimateIsFixed,
}

impl Rules {
    pub const CLASSIC: Self = Self::Grid(Shape::CLASSIC);
    pub const GOMOKU: Self = Self::Grid(Shape::GOMOKU);
    pub const RENJU: Self = Self::Grid(Shape::RENJU);

    /// These rules with another length of line, or played as misère.
    pub fn varied(self, line: Option<usize>, misere: bool) -> Result<Self, RulesError> {
        if line.is_none() && !misere {
            return Ok(self);
        }
        match self {
            Self::Grid(shape) => {
                let varied = Shape::new(shape.width(), shape.height(), line, misere)?;
                Ok(Self::Grid(varied))
            }
            Self::Ultimate => Err(RulesError::UltimateIsFixed),
        }
    }

    /// The same board under another rule.
    pub fn under(self, rule: Rule) -> Result<Self, RulesError> {
        match self {
            Self::Grid(shape) => Ok(Self::Grid(shape.under(rule)?)),
            Self::Ultimate if rule == Rule::Freestyle => Ok(self),
            Self::Ultimate => Err(ShapeError::Rule.into()),
        }
    }

    /// The same board under the rule that every board has.
    pub fn freestyle(self) -> Self {
        self.under(Rule::Freestyle).unwrap_or(self)
    }

    pub fn rule(self) -> Rule {
        self.shape().map(Shape::rule).unwrap_or_default()
    }

    pub fn is_five_in_a_row(self) -> bool {
        self.shape().is_some_and(Shape::is_five_in_a_row)
    }

    pub fn is_ultimate(self) -> bool {
        self == Self::Ultimate
    }

    /// Whether the board has nine cells, as in the classic game and its misère.
    pub fn is_three_by_three(self) -> bool {
        self.size() == (3, 3)
    }

    pub fn shape(self) -> Option<Shape> {
        match self {
            Self::Grid(shape) => Some(shape),
            Self::Ultimate => None,
        }
    }

    /// The number of columns and of rows.
    pub fn size(self) -> (usize, usize) {
        match self {
            Self::Grid(shape) => (shape.width(), shape.height()),
            Self::Ultimate => (ULTIMATE_SIDE, ULTIMATE_SIDE),
        }
    }

    pub fn labels(self) -> Labels {
        match self {
            Self::Ultimate => Labels::TwoDigits,
            Self::Grid(_) if self.is_three_by_three() => Labels::Digit,
            Self::Grid(_) => Labels::Coordinates,
        }
    }

    pub fn goal(self) -> Goal {
        match self {
            Self::Grid(shape) if shape.is_misere() => Goal::AvoidLine(shape.line()),
            Self::Grid(shape) => Goal::Line(shape.line()),
            Self::Ultimate => Goal::SmallBoards,
        }
    }

    /// Whether every position's value is known at once, so that nobody waits for the machine
    /// and every move can be judged.
    pub fn is_solved(self) -> bool {
        self == Self::CLASSIC
    }

    /// Whether best play is known to draw. The solver proves each of these.
    pub fn is_known_draw(self) -> bool {
        if self.is_three_by_three() {
            return true;
        }
        let (columns, rows) = self.size();
        match self.goal() {
            Goal::Line(line) => line >= 4 && columns.max(rows) <= 5,
            Goal::AvoidLine(_) | Goal::SmallBoards => false,
        }
    }

    /// Whether the game must be named and its rules told. Everybody knows the classic one.
    pub fn needs_introduction(self) -> bool {
        self != Self::CLASSIC
    }

    /// Whether it is played as five in a row is: Black and White put stones on the crossings.
    /// So are the grids too large for a box around each cell.
    pub fn has_stones(self) -> bool {
        let Self::Grid(shape) = self else { return false };
        shape.line() >= 5 || shape.width().max(shape.height()) > LONGEST_BOXED_SIDE
    }

    /// The small board that a spot is in, where the board is made of them.
    pub fn small_board(self, spot: Spot) -> Option<usize> {
        let (board, _) = ultimate::split(spot);
        self.is_ultimate().then_some(board)
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        let (columns, rows) = self.size();
        (0..columns * rows).map(Spot::new)
    }

    /// A spot's column and row, counted from 0.
    pub fn place(self, spot: Spot) -> (usize, usize) {
        match self {
            Self::Grid(shape) => shape.place(spot),
            Self::Ultimate => {
                let (board, cell) = ultimate::split(spot);
                let column = board % 3 * 3 + cell % 3;
                let row = board / 3 * 3 + cell / 3;
                (column, row)
            }
        }
    }

    pub fn spot(self, column: usize, row: usize) -> Option<Spot> {
        match self {
            Self::Grid(shape) => shape.spot(column, row),
            Self::Ultimate if column < ULTIMATE_SIDE && row < ULTIMATE_SIDE => {
                let board = row / 3 * 3 + column / 3;
                let cell = row % 3 * 3 + column % 3;
                Some(ultimate::join(board, cell))
            }
            Self::Ultimate => None,
        }
    }

    /// How many ways there are to turn and mirror the board onto itself.
    pub fn symmetries(self) -> usize {
        symmetry::count(self.size())
    }

    /// Where one of the [symmetries](Self::symmetries) takes a spot. The first changes nothing.
    pub fn turned(self, spot: Spot, symmetry: usize) -> Spot {
        let (column, row) = symmetry::apply(symmetry, self.place(spot), self.size());
        self.spot(column, row).unwrap_or(spot)
    }

    pub fn centre(self) -> Spot {
        let (columns, rows) = self.size();
        self.spot((columns - 1) / 2, (rows - 1) / 2).unwrap_or(Spot::new(0))
    }

    pub fn label(self, spot: Spot, digits: Digits) -> String {
        let digit = |index: usize| &digits[index..=index];
        match self.labels() {
            Labels::Digit => digit(spot.index()).to_owned(),
            Labels::TwoDigits => {
                let (board, cell) = ultimate::split(spot);
                format!("{}{}", digit(board), digit(cell))
            }
            Labels::Coordinates => {
                let (column, row) = self.place(spot);
                format!("{}{}", column_letter(column), row + 1)
            }
        }
    }

    /// The spot with this label, in either case or width.
    pub fn spot_labelled(self, label: &str, digits: Digits) -> Option<Spot> {
        let label: Vec<char> =
            label.chars().map(folded).filter(|character| !character.is_whitespace()).collect();
        match (self.labels(), &label[..]) {
            (Labels::TwoDigits, &[board, cell]) => {
                Some(ultimate::join(digits.find(board)?, digits.find(cell)?))
            }
            (Labels::Digit, &[cell]) => digits.find(cell).map(Spot::new),
            (Labels::Coordinates, [letter @ 'a'..='z', number @ ..]) => {
                let column = *letter as usize - 'a' as usize;
                let number: usize = String::from_iter(number).parse().ok()?;
                self.spot(column, number.checked_sub(1)?)
            }
            _ => None,
        }
    }

    /// The first label and the last, for a hint on how to write one.
    pub fn label_range(self, digits: Digits) -> String {
        let mut labels: Vec<String> = self.spots().map(|spot| self.label(spot, digits)).collect();
        // The digits may be in another order than the cells, as on a keypad.
        if self.labels() != Labels::Coordinates {
            labels.sort();
        }
        format!("{}-{}", labels[0], labels[labels.len() - 1])
    }
}

pub fn column_letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

/// A character in narrow width and lower case.
fn folded(character: char) -> char {
    narrow(character).to_ascii_lowercase()
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// The board alone, as `--board` takes it, without the line, misère or the rule.
impl fmt::Display for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grid(shape) => write!(formatter, "{}x{}", shape.width(), shape.height()),
            Self::Ultimate => formatter.write_str("ultimate"),
        }
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text: String = text.trim().chars().map(folded).collect();
        match text.as_str() {
            "gomoku" => Ok(Self::GOMOKU),
            "ultimate" => Ok(Self::Ultimate),
            sides => {
                let (width, height) =
                    sides.split_once(['x', '×', '*']).ok_or(RulesError::UnknownBoard)?;
                let shape = Shape::new(read_side(width)?, read_side(height)?, None, false)?;
                Ok(Self::Grid(shape))
            }
        }
    }
}

fn read_side(digits: &str) -> Result<usize, RulesError> {
    digits.trim().parse().map_err(|_| RulesError::UnknownBoard)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spot_is_found_again_by_its_label_and_by_its_place() {
        let keypad = "789456123";
        for name in ["3x3", "4X3", "２０×２０", "gomoku", "Ultimate"] {
            let rules: Rules = name.parse().unwrap();
            for spot in rules.spots() {
                let label = rules.label(spot, keypad).to_uppercase();
                assert_eq!(rules.spot_labelled(&label, keypad), Some(spot));
                let (column, row) = rules.place(spot);
                assert_eq!(rules.spot(column, row), Some(spot));
            }
            for label in ["", "a0", "u1", "a21", "9", "09", "あ1"] {
                assert_eq!(rules.spot_labelled(label, INDEX_DIGITS), None, "{label}");
            }
        }
        assert_eq!(Rules::GOMOKU.label(Rules::GOMOKU.centre(), INDEX_DIGITS), "h8");
    }
}
