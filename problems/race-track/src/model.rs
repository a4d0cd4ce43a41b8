//! A car at the end of a track, and the price of each step that it can take.

pub const FREE: u8 = 0;

pub const STEP_PRICE: i32 = 100;
/// Paid on top of the step that follows the corner.
pub const CORNER_PRICE: i32 = 500;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Car {
    pub row: usize,
    pub column: usize,
    pub heading: Heading,
}

impl Car {
    /// Setting out both ways at once makes either first step a straight one.
    pub const STARTS: [Self; 2] = [
        Self { row: 0, column: 0, heading: Heading::Right },
        Self { row: 0, column: 0, heading: Heading::Down },
    ];

    /// Where the car can be one step later, and the price of that step.
    pub fn steps(self, board: &[Vec<u8>]) -> impl Iterator<Item = (Self, i32)> + '_ {
        self.heading.onward().into_iter().filter_map(move |heading| {
            let (down, right) = heading.offset();
            let row = self.row.checked_add_signed(down)?;
            let column = self.column.checked_add_signed(right)?;
            let is_free = *board.get(row)?.get(column)? == FREE;
            let corner = if heading == self.heading { 0 } else { CORNER_PRICE };
            is_free.then_some((Self { row, column, heading }, STEP_PRICE + corner))
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    Up,
    Right,
    Down,
    Left,
}

impl Heading {
    /// Straight on, or round a corner. Going back never makes a track cheaper.
    fn onward(self) -> [Self; 3] {
        match self {
            Self::Up | Self::Down => [self, Self::Left, Self::Right],
            Self::Left | Self::Right => [self, Self::Up, Self::Down],
        }
    }

    /// What one step adds to the row and to the column.
    fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
        }
    }
}
