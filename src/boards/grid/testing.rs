//! What the tests of rectangular boards share.

use super::board::Grid;
use super::rule::Rule;
use super::shape::Shape;
use crate::boards::basics::{Budget, Spot};

pub fn shape(width: usize, height: usize, line: usize, misere: bool) -> Shape {
    Shape::new(width, height, Some(line), misere).unwrap()
}

pub fn budget(work: u64) -> Budget<'static> {
    Budget::new(work, &|_| false)
}

pub fn after(grid: &Grid, spot: Spot) -> Grid {
    grid.after(spot).unwrap()
}

/// The point of the gomoku board with a label such as `h8`.
pub fn at(label: &str) -> Spot {
    let column = label.as_bytes()[0] - b'a';
    let row: usize = label[1..].parse().unwrap();
    Shape::GOMOKU.spot(column.into(), row - 1).unwrap()
}

/// The gomoku board after these moves.
pub fn gomoku(rule: Rule, moves: &str) -> Grid {
    let mut grid = Grid::new(Shape::GOMOKU.under(rule).unwrap());
    for label in moves.split_whitespace() {
        grid.play(at(label)).unwrap();
    }
    grid
}

/// A position of renju, with the points that other programs find forbidden to Black.
pub struct RenjuSample {
    pub moves: &'static str,
    pub grid: Grid,
    pub forbidden: Vec<Spot>,
}

pub fn renju_samples() -> impl Iterator<Item = RenjuSample> {
    include_str!("../../../tests/samples/renju-forbidden.tsv").lines().skip(2).map(|row| {
        let fields: Vec<&str> = row.split('\t').collect();
        let moves = fields[0];
        let labels = fields[1].split_whitespace().filter(|&label| label != "-");
        let mut forbidden: Vec<Spot> = labels.map(at).collect();
        forbidden.sort();
        RenjuSample { moves, grid: gomoku(Rule::Renju, moves), forbidden }
    })
}
