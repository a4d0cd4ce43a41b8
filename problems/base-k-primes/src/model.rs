//! The digits of a number, and the runs between its zeros.

use crate::Input;

/// What lies between the zeros of `n` in base `k`, read as decimal numbers. A run can have 13
/// digits, which is too many for 32 bits.
pub fn runs(input: &Input) -> Vec<u64> {
    digits(input)
        .split('0')
        // Two zeros in a row, or one at the end, leave an empty piece.
        .filter(|piece| !piece.is_empty())
        .map(|piece| piece.parse().expect("a run is at most 13 digits"))
        .collect()
}

pub fn digits(&Input { mut n, k }: &Input) -> String {
    let mut digits = String::new();
    while n > 0 {
        // The remainder is the last digit, so the digits come from right to left.
        digits.insert_str(0, &(n % k).to_string());
        n /= k;
    }
    digits
}
