/// A step along a row, a column, and each diagonal, as columns and rows.
pub const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
