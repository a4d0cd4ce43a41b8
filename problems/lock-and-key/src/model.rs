//! Bumps and holes as lists of points, which are easier to turn and slide than a grid.

pub const HOLE: u8 = 0;
pub const BUMP: u8 = 1;

/// A row and a column. They are signed, since the key may hang over the top or the left.
pub type Point = (isize, isize);

/// Where the grid holds `wanted`, row by row.
pub fn points(grid: &[Vec<u8>], wanted: u8) -> Vec<Point> {
    let mut points = Vec::new();
    for (row, entries) in (0..).zip(grid) {
        for (column, &entry) in (0..).zip(entries) {
            if entry == wanted {
                points.push((row, column));
            }
        }
    }
    points
}

/// The bumps after the shift that takes `from` to `to`.
pub fn slide(bumps: &[Point], from: Point, to: Point) -> Vec<Point> {
    let (down, right) = (to.0 - from.0, to.1 - from.1);
    bumps.iter().map(|&(row, column)| (row + down, column + right)).collect()
}

/// Clockwise about the origin. The centre does not matter, because a slide always follows.
/// Swapping the row and the column without the minus sign would flip the key over instead.
pub fn quarter_turn(bumps: &[Point]) -> Vec<Point> {
    bumps.iter().map(|&(row, column)| (column, -row)).collect()
}

/// What the lock has at a point, unless that is outside it.
pub fn under(lock: &[Vec<u8>], (row, column): Point) -> Option<u8> {
    lock.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
}
