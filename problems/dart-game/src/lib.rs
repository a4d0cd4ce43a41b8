//! The score of three darts, read from one string.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    #[serde(rename = "dartResult")]
    pub dart_result: String,
}

pub type Answer = i32;

harness::kata!(DartGame, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { dart_result }: &Input) -> Checked {
    let rest = (0..3).try_fold(dart_result.as_str(), |rest, _| after_throw(rest));
    let complaint = text!("bad-throws", "must be exactly three throws, such as 1S10D*3T#");
    validate::that("dartResult", rest == Some(""), &complaint)
}

/// What follows the first throw, if the text begins with one.
fn after_throw(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("10").or(text.strip_prefix(|c: char| c.is_ascii_digit()))?;
    let rest = rest.strip_prefix(['S', 'D', 'T'])?;
    Some(rest.strip_prefix(['*', '#']).unwrap_or(rest))
}
