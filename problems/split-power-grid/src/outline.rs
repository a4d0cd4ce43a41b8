//! The tree hung from tower 1, for the explanation and the picture.
//!
//! A cut is named by the index of the tower below it.

use harness::Cell;

use crate::Input;

/// A tower's place in the outline. The towers below it follow it in the list.
pub struct Placed {
    pub tower: usize,
    pub cell: Cell,
    /// The tower that it hangs from, as an index into the list.
    pub parent: Option<usize>,
    /// The size of its subtree.
    pub size: usize,
}

pub fn of(input: &Input) -> Vec<Placed> {
    let mut outline = Vec::new();
    place(input, 1, None, Cell::new(0, 0), &mut outline);
    outline
}

pub fn best_cut(outline: &[Placed]) -> usize {
    let n = outline.len();
    (1..n).min_by_key(|&cut| n.abs_diff(2 * outline[cut].size)).expect("there is a wire")
}

/// Lays out a subtree from `cell` downwards and rightwards, and returns the first row below it.
fn place(
    input: &Input,
    tower: usize,
    parent: Option<usize>,
    cell: Cell,
    outline: &mut Vec<Placed>,
) -> usize {
    let index = outline.len();
    let above = parent.map(|parent| outline[parent].tower);
    outline.push(Placed { tower, cell, parent, size: 0 });
    let mut row = cell.row;
    for &[v1, v2] in input.wires.iter().filter(|wire| wire.contains(&tower)) {
        let child = if v1 == tower { v2 } else { v1 };
        if Some(child) != above {
            row = place(input, child, Some(index), Cell::new(row, cell.column + 1), outline);
        }
    }
    outline[index].size = outline.len() - index;
    row.max(cell.row + 1)
}
