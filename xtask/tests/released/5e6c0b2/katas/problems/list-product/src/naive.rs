//! The first idea: plainly right, even if it is too slow or too deep for the largest inputs.

use crate::{Answer, Input};

pub fn solve(_input: &Input) -> Answer {
    todo!("not written yet")
}
