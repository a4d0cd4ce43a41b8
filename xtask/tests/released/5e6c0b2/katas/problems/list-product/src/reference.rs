//! The lesson: state the insight here, and then the cost.

use crate::{Answer, Input};

pub fn solve(_input: &Input) -> Answer {
    todo!("not written yet")
}
