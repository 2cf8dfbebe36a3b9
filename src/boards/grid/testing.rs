use super::{Grid, Shape};
use crate::boards::basics::{Budget, Spot};

pub fn shape(width: usize, height: usize, line: usize, misere: bool) -> Shape {
    Shape::new(width, height, Some(line), misere).unwrap()
}

pub fn budget(work: u64) -> Budget<'static> {
    Budget::new(work, &|_| false)
}

pub fn after(grid: &Grid, spot: Spot) -> Grid {
    let mut next = grid.clone();
    next.play(spot).unwrap();
    next
}
