//! How large an input is drawn.

use super::MOST_VALUES;

/// More than any `i64`.
const ANY_NUMBER: f64 = 1e19;

/// How far an input may go beyond the smallest that the limits allow.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    pub length: usize,
    pub number: f64,
    /// Its lists are as long as `length` and the limits let them be.
    pub is_long: bool,
    pub extreme: Option<Extreme>,
}

/// An input of the greatest lengths. A slow method may be slow on only one of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extreme {
    /// The lone numbers are the highest, and the items are any.
    Largest,
    /// The items are sorted, and the lone numbers lie midway.
    Falling,
    Rising,
    /// All numbers and letters are the highest.
    AllHigh,
    /// The lone numbers are the highest, and the items the lowest.
    LowItems,
    /// The lone numbers are small, and the items are any.
    LowNumbers,
}

/// Where in its range a number lies.
#[derive(Clone, Copy)]
pub(super) enum Spot {
    Lowest,
    Middle,
    Highest,
}

impl Reach {
    /// An input that a person can read, and a brute force can answer.
    pub fn small(size: usize) -> Self {
        Self { length: size, number: 0.0, is_long: false, extreme: None }
    }

    /// Short lists, and numbers that grow to the stated limits as `share` grows to 1. They grow
    /// slowly at first, since a brute force may soon be left behind.
    pub fn large_numbers(size: usize, share: f64) -> Self {
        Self { number: 20.0 * ANY_NUMBER.powf(share * share), ..Self::small(size) }
    }

    pub fn long_lists(length: usize, has_large_numbers: bool) -> Self {
        let number = if has_large_numbers { ANY_NUMBER } else { length as f64 };
        Self { length, number, is_long: true, extreme: None }
    }
}

impl Extreme {
    pub const ALL: [Self; 6] = [
        Self::Largest,
        Self::Falling,
        Self::AllHigh,
        Self::LowItems,
        Self::Rising,
        Self::LowNumbers,
    ];

    /// As the shape of a recipe.
    pub fn name(self) -> &'static str {
        match self {
            Self::Largest => "largest",
            Self::Falling => "falling",
            Self::Rising => "rising",
            Self::AllHigh => "all-high",
            Self::LowItems => "low-items",
            Self::LowNumbers => "low-numbers",
        }
    }

    /// With lists of at most this `length`.
    pub fn reach(self, length: usize) -> Reach {
        Reach { extreme: Some(self), ..Reach::long_lists(length.min(MOST_VALUES), true) }
    }

    pub(super) fn spot(self, is_item: bool) -> Option<Spot> {
        match (self, is_item) {
            (Self::AllHigh, _) | (Self::Largest | Self::LowItems, false) => Some(Spot::Highest),
            (Self::LowItems, true) | (Self::LowNumbers, false) => Some(Spot::Lowest),
            (Self::Falling | Self::Rising, false) => Some(Spot::Middle),
            _ => None,
        }
    }
}
