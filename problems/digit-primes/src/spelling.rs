//! The rows that the tiles make, as the pitfalls and the explanation need them.

/// Every row of tiles. Equal tiles give equal rows.
pub fn rows(tiles: &str) -> Vec<String> {
    let mut all = Vec::new();
    for (index, tile) in tiles.char_indices() {
        let others = [&tiles[..index], &tiles[index + 1..]].concat();
        all.push(tile.to_string());
        all.extend(rows(&others).iter().map(|rest| format!("{tile}{rest}")));
    }
    all
}

pub fn value_of(row: &str) -> u32 {
    row.parse().expect("a row is a few digits")
}

/// The least divisor from 2 to `last`.
pub fn divisor(value: u32, last: u32) -> Option<u32> {
    (2..=last).find(|&divisor| value.is_multiple_of(divisor))
}
