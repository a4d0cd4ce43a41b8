//! The first idea: go through every number that is short enough, and see if the tiles spell it.
//!
//! Cost: 10ⁿ numbers for n tiles, which is ten million at the limit.

use crate::{Answer, Input};

pub fn solve(Input { numbers }: &Input) -> Answer {
    let mut stock = [0; 10];
    for tile in numbers.bytes() {
        stock[usize::from(tile - b'0')] += 1;
    }
    let end = 10_usize.pow(numbers.len() as u32);
    (2..end).filter(|&value| can_spell(value, stock) && !has_divisor(value)).count()
}

/// `stock` is the number of tiles of each digit.
fn can_spell(mut value: usize, mut stock: [u8; 10]) -> bool {
    while value > 0 {
        if stock[value % 10] == 0 {
            return false;
        }
        stock[value % 10] -= 1;
        value /= 10;
    }
    true
}

fn has_divisor(value: usize) -> bool {
    (2..=value.isqrt()).any(|divisor| value.is_multiple_of(divisor))
}
