//! Holes and pieces as lists of cells, and the form that equal shapes share.

pub const HOLE: u8 = 0;
pub const PIECE: u8 = 1;

/// Rows and columns. They are signed, because turning makes them negative.
pub type Cells = Vec<(isize, isize)>;

/// Each group of joined cells that hold `value`.
pub fn groups(grid: &[Vec<u8>], value: u8) -> Vec<Cells> {
    let side = grid.len() as isize;
    let mut left = grid.concat();
    // Flipping a cell as it is taken marks it as seen.
    let mut take = |&(row, column): &(isize, isize)| {
        (0..side).contains(&row)
            && (0..side).contains(&column)
            && std::mem::replace(&mut left[(row * side + column) as usize], 1 - value) == value
    };
    let mut groups = Vec::new();
    for first in (0..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
        if take(&first) {
            let mut group = vec![first];
            let mut expanded = 0;
            while let Some(&(row, column)) = group.get(expanded) {
                let around =
                    [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
                group.extend(around.into_iter().filter(&mut take));
                expanded += 1;
            }
            groups.push(group);
        }
    }
    groups
}

/// The same for two groups exactly if one can be turned and moved onto the other.
pub fn form(cells: &Cells) -> Cells {
    let sorted = turns(cells).map(|mut turn| {
        // The order in which the search found the cells must not matter.
        turn.sort_unstable();
        turn
    });
    sorted.into_iter().min().expect("there are four turns")
}

/// The cells after 1, 2, 3 and 4 quarter turns, each time shifted into the top-left corner.
pub fn turns(cells: &Cells) -> [Cells; 4] {
    let mut cells = cells.clone();
    [(); 4].map(|()| {
        // Without the minus sign this would be a mirror image.
        cells = cells.iter().map(|&(row, column)| (column, -row)).collect();
        let top = cells.iter().map(|&(row, _)| row).min().unwrap_or(0);
        let left = cells.iter().map(|&(_, column)| column).min().unwrap_or(0);
        cells.iter().map(|&(row, column)| (row - top, column - left)).collect()
    })
}
