//! A walker in the maze, with a hammer that breaks one wall.

pub const FLOOR: u8 = b'0';
/// The answer when the goal cannot be reached.
pub const NO_WALK: i32 = -1;

#[derive(Clone, Copy, PartialEq)]
pub enum Hammer {
    Ready,
    Spent,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Walker {
    pub row: usize,
    pub column: usize,
    pub hammer: Hammer,
}

impl Walker {
    pub const START: Self = Self { row: 0, column: 0, hammer: Hammer::Ready };

    pub fn is_on_goal(self, grid: &[String]) -> bool {
        (self.row, self.column) == (grid.len() - 1, grid[0].len() - 1)
    }

    /// `None` at the edge of the maze, and at a second wall.
    pub fn step(self, (down, right): (isize, isize), grid: &[String]) -> Option<Self> {
        let row = self.row.checked_add_signed(down)?;
        let column = self.column.checked_add_signed(right)?;
        let ground = *grid.get(row)?.as_bytes().get(column)?;
        match (ground, self.hammer) {
            (FLOOR, hammer) => Some(Self { row, column, hammer }),
            (_, Hammer::Ready) => Some(Self { row, column, hammer: Hammer::Spent }),
            (_, Hammer::Spent) => None,
        }
    }
}
