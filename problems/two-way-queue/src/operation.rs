//! The operations as values, for the limits, the pitfalls, the traits and the picture.

use crate::Input;

#[derive(Clone, Copy, PartialEq)]
pub enum Operation {
    Insert(i32),
    RemoveLargest,
    RemoveSmallest,
}

impl Operation {
    pub fn parse(text: &str) -> Option<Self> {
        match text {
            "D 1" => Some(Self::RemoveLargest),
            "D -1" => Some(Self::RemoveSmallest),
            _ => {
                let number = text.strip_prefix("I ")?;
                let value: i32 = number.parse().ok()?;
                (value.to_string() == number).then_some(Self::Insert(value))
            }
        }
    }

    pub fn all(input: &Input) -> impl Iterator<Item = Self> {
        input.operations.iter().filter_map(|text| Self::parse(text))
    }

    /// Acts on a sorted queue and keeps it sorted. Returns the value that is removed, if any.
    pub fn apply(self, queue: &mut Vec<i32>) -> Option<i32> {
        match self {
            Self::Insert(value) => {
                queue.insert(queue.partition_point(|&other| other < value), value);
                None
            }
            Self::RemoveLargest => queue.pop(),
            Self::RemoveSmallest => (!queue.is_empty()).then(|| queue.remove(0)),
        }
    }
}
