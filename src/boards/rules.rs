//! Which game is being played, and what its cells are called.

use std::fmt;
use std::str::FromStr;

use super::basics::Spot;
use super::grid::{Rule, Shape, ShapeError};
use super::ultimate;
use crate::decode::narrow;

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

    /// These rules with another length of line, or played as misère.
    pub fn varied(self, line: Option<usize>, misere: bool) -> Result<Self, RulesError> {
        match self {
            _ if line.is_none() && !misere => Ok(self),
            Self::Grid(shape) => {
                Ok(Self::Grid(Shape::new(shape.width(), shape.height(), line, misere)?))
            }
            Self::Ultimate => Err(RulesError::UltimateIsFixed),
        }
    }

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
        if let Self::Grid(shape) = self { Some(shape) } else { None }
    }

    /// Columns and rows.
    pub fn size(self) -> (usize, usize) {
        self.shape().map_or((9, 9), |shape| (shape.width(), shape.height()))
    }

    pub fn labels(self) -> Labels {
        match self {
            Self::Ultimate => Labels::TwoDigits,
            Self::Grid(_) if self.size() == (3, 3) => Labels::Digit,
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
        let (columns, rows) = self.size();
        match self.goal() {
            _ if (columns, rows) == (3, 3) => true,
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
        self.shape().is_some_and(|shape| shape.line() >= 5 || shape.width().max(shape.height()) > 8)
    }

    /// The small board that a spot is in, where the board is made of them.
    pub fn small_board(self, spot: Spot) -> Option<usize> {
        (self == Self::Ultimate).then(|| ultimate::split(spot).0)
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.size().0 * self.size().1).map(Spot::new)
    }

    /// A spot's column and row, counted from 0.
    pub fn place(self, spot: Spot) -> (usize, usize) {
        match self {
            Self::Grid(shape) => shape.place(spot),
            Self::Ultimate => {
                let (board, cell) = ultimate::split(spot);
                (board % 3 * 3 + cell % 3, board / 3 * 3 + cell / 3)
            }
        }
    }

    pub fn spot(self, column: usize, row: usize) -> Option<Spot> {
        match self {
            Self::Grid(shape) => shape.spot(column, row),
            Self::Ultimate => (column < 9 && row < 9)
                .then(|| ultimate::join(row / 3 * 3 + column / 3, row % 3 * 3 + column % 3)),
        }
    }

    /// How many ways there are to turn and mirror the board onto itself.
    pub fn symmetries(self) -> usize {
        if self.size().0 == self.size().1 { 8 } else { 4 }
    }

    /// Where one of the [symmetries](Self::symmetries) takes a spot. The first changes nothing.
    pub fn turned(self, spot: Spot, symmetry: usize) -> Spot {
        let ((columns, rows), (column, row)) = (self.size(), self.place(spot));
        let column = if symmetry & 1 == 0 { column } else { columns - 1 - column };
        let row = if symmetry & 2 == 0 { row } else { rows - 1 - row };
        if symmetry & 4 == 0 { self.spot(column, row) } else { self.spot(row, column) }
            .unwrap_or(spot)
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
        let label: Vec<char> = label
            .chars()
            .map(|c| narrow(c).to_ascii_lowercase())
            .filter(|c| !c.is_whitespace())
            .collect();
        match (self.labels(), &label[..]) {
            (Labels::TwoDigits, &[board, cell]) => {
                Some(ultimate::join(digits.find(board)?, digits.find(cell)?))
            }
            (Labels::Digit, &[cell]) => digits.find(cell).map(Spot::new),
            (Labels::Coordinates, [letter @ 'a'..='z', number @ ..]) => {
                let row = String::from_iter(number).parse::<usize>().ok()?.checked_sub(1)?;
                self.spot(*letter as usize - 'a' as usize, row)
            }
            _ => None,
        }
    }

    /// The first label and the last, for a hint on how to write one.
    pub fn label_range(self, digits: Digits) -> String {
        let mut labels: Vec<String> = self.spots().map(|spot| self.label(spot, digits)).collect();
        if self.labels() != Labels::Coordinates {
            labels.sort();
        }
        format!("{}-{}", labels[0], labels[labels.len() - 1])
    }
}

pub fn column_letter(column: usize) -> char {
    char::from(b'a' + column as u8)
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
        let text: String = text.trim().chars().map(|c| narrow(c).to_ascii_lowercase()).collect();
        let side =
            |digits: &str| digits.trim().parse::<usize>().map_err(|_| RulesError::UnknownBoard);
        match &*text {
            "gomoku" => Ok(Self::GOMOKU),
            "ultimate" => Ok(Self::Ultimate),
            sides => {
                let (width, height) =
                    sides.split_once(['x', '×', '*']).ok_or(RulesError::UnknownBoard)?;
                Ok(Self::Grid(Shape::new(side(width)?, side(height)?, None, false)?))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spot_is_found_again_by_its_label_and_by_its_place() {
        for rules in ["3x3", "4X3", "２０×２０", "gomoku", "Ultimate"]
            .map(|name| name.parse::<Rules>().unwrap())
        {
            for spot in rules.spots() {
                assert_eq!(
                    rules
                        .spot_labelled(&rules.label(spot, "789456123").to_uppercase(), "789456123"),
                    Some(spot)
                );
                assert_eq!(rules.spot(rules.place(spot).0, rules.place(spot).1), Some(spot));
            }
            assert_eq!(
                ["", "a0", "u1", "a21", "9", "09", "あ1"]
                    .map(|label| rules.spot_labelled(label, INDEX_DIGITS)),
                [None; 7]
            );
        }
        let gomoku = Rules::Grid(Shape::GOMOKU);
        assert_eq!(gomoku.label(gomoku.centre(), INDEX_DIGITS), "h8");
    }
}
