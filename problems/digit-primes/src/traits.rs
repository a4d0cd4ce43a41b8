//! What may set a failing set of tiles apart.

use harness::Trait;

use crate::pitfalls::{full_values, primes, values};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("prime-square", "the tiles spell the square of a prime", |input, _| {
        let squares = values(input).into_iter().filter(|value| value.isqrt().pow(2) == *value);
        primes(squares.map(u32::isqrt)) > 0
    }),
    Trait::new("zero-or-repeat", "a tile is 0, or two tiles are equal", |Input { numbers }, _| {
        numbers.chars().any(|tile| tile == '0' || numbers.matches(tile).count() > 1)
    }),
    Trait::new("tile-left-over", "some prime needs a tile to be left over", |input, &count| {
        primes(full_values(input)) < count
    }),
    Trait::new("zero-or-one", "a tile is 0 or 1", |input, _| input.numbers.contains(['0', '1'])),
    Trait::new("larger-order", "another order of the tiles is a larger number", |input, _| {
        !input.numbers.bytes().rev().is_sorted()
    }),
];
