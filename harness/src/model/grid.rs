//! Places and directions on a grid whose first row is at the top.

use serde::{Deserialize, Serialize};

/// A way to face, as seen on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Heading {
    Up,
    Right,
    Down,
    Left,
}

impl Heading {
    /// Clockwise from the top, so that `ALL[heading as usize] == heading`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// A quarter turn clockwise.
    #[inline]
    pub fn turn_right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A quarter turn anticlockwise.
    #[inline]
    pub fn turn_left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// A half turn.
    #[inline]
    pub fn reverse(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// What one step adds to the row and to the column.
    #[inline]
    pub fn offset(self) -> (isize, isize) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    /// The `index`th of the 24 orders in which a program may try the four headings, for pitfalls
    /// whose answers depend on it.
    pub fn order(index: usize) -> [Self; 4] {
        let (mut order, mut index) = (Self::ALL, index);
        for place in 0..3 {
            order[place..=place + index % (4 - place)].rotate_right(1);
            index /= 4 - place;
        }
        order
    }

    /// `up`, `right`, `down` or `left`, for captions.
    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    /// `↑`, `→`, `↓` or `←`.
    pub fn arrow(self) -> char {
        ['↑', '→', '↓', '←'][self as usize]
    }
}

/// A place on a grid, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Every cell of a grid, row by row.
    #[inline]
    pub fn all(rows: usize, columns: usize) -> impl Iterator<Item = Self> {
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Self { row, column }))
    }

    /// The next cell along `heading`, unless that is off a grid of this size.
    #[inline]
    pub fn step(self, heading: Heading, rows: usize, columns: usize) -> Option<Self> {
        let (down, right) = heading.offset();
        let row = self.row.checked_add_signed(down)?;
        let column = self.column.checked_add_signed(right)?;
        (row < rows && column < columns).then_some(Self { row, column })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_24_orders_are_all_different() {
        assert_eq!((0..24).map(Heading::order).collect::<HashSet<_>>().len(), 24);
        assert_eq!(Heading::order(0), Heading::ALL);
    }

    #[test]
    fn a_step_stops_at_every_edge() {
        let steps = Heading::ALL.map(|heading| Cell::new(0, 1).step(heading, 1, 2));
        assert_eq!(steps, [None, None, None, Some(Cell::new(0, 0))]);
    }
}
