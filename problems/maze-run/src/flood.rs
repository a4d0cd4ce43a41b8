//! The lengths of the walks to all cells, which the picture and the pitfalls need.

use crate::model::floor_beside;

/// For each cell that can be reached, the number of cells on a shortest walk to it.
pub fn flood(maps: &[Vec<u8>]) -> Vec<Vec<Option<i32>>> {
    let mut lengths = vec![vec![None; maps[0].len()]; maps.len()];
    let (mut wave, mut length) = (vec![(0, 0)], 1);
    while !wave.is_empty() {
        for (row, column) in std::mem::take(&mut wave) {
            if lengths[row][column].is_none() {
                lengths[row][column] = Some(length);
                wave.extend(floor_beside(maps, (row, column)));
            }
        }
        length += 1;
    }
    lengths
}
