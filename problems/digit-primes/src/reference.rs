//! Spell every value, then test each one once.
//!
//! Insight: 7 tiles make only 13,699 rows, so all can be tried. Different rows can spell one value,
//! through equal tiles or zeros at the front, and a set of integers merges both kinds.
//! Cost: fewer than 3·n! rows, and at most √value divisions for each value.

use std::collections::BTreeSet;

use crate::{Answer, Input};

/// How many different primes the tiles spell.
pub fn solve(Input { numbers }: &Input) -> Answer {
    let mut tiles: Vec<u32> = numbers.bytes().map(|tile| u32::from(tile - b'0')).collect();
    let mut values = BTreeSet::new();
    spell(0, &mut tiles, &mut values);
    values.into_iter().filter(|&value| is_prime(value)).count()
}

/// Adds every value that begins with `row` and goes on with some of the `unused` tiles.
fn spell(row: u32, unused: &mut Vec<u32>, values: &mut BTreeSet<u32>) {
    for index in 0..unused.len() {
        let tile = unused.remove(index);
        let longer = 10 * row + tile;
        // A row counts even while tiles are left over.
        values.insert(longer);
        spell(longer, unused, values);
        unused.insert(index, tile);
    }
}

/// Divisors come in pairs, of which the smaller is at most the square root. For 49 it is the root.
fn is_prime(value: u32) -> bool {
    let mut divisors = (2..).take_while(|divisor| divisor * divisor <= value);
    value >= 2 && !divisors.any(|divisor| value.is_multiple_of(divisor))
}
