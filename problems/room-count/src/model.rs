//! The pen's way across the plane.

/// x grows to the right, and y upwards.
pub type Point = (i32, i32);

/// Clockwise from the top, as the arrows are numbered.
const STEPS: [Point; 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// Every point that the pen visits, from the origin on, when an arrow is `scale` steps long.
pub fn walk(arrows: &[usize], scale: usize) -> Vec<Point> {
    let (mut x, mut y) = (0, 0);
    let mut points = vec![(x, y)];
    for &arrow in arrows {
        let (right, up) = STEPS[arrow];
        for _ in 0..scale {
            (x, y) = (x + right, y + up);
            points.push((x, y));
        }
    }
    points
}

/// The same from either end, so that a line is known again when the pen goes back over it.
pub fn line(from: Point, to: Point) -> [Point; 2] {
    [from.min(to), from.max(to)]
}
