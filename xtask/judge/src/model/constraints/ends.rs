//! The greatest sizes and values that the limits state, and whether inputs have reached them.

use serde_json::Value;

use super::{Constraints, Formula, Measurement, Quantity, Rule, Sign};

/// A remainder or a link to another limit may keep an input from the very end.
const NEAR: f64 = 0.9;

/// Those that no input has reached yet.
#[derive(Default)]
pub struct StatedEnds<'c>(Vec<(&'c Quantity, f64)>);

impl Constraints {
    pub fn ends(&self) -> StatedEnds<'_> {
        let rules = self.limits.iter().flat_map(|line| &line.rules);
        let ends = rules.filter_map(Rule::upper_end).filter(|(quantity, end)| {
            *end > 0.0 && matches!(quantity.measure, Measurement::Number | Measurement::Length)
        });
        StatedEnds(ends.collect())
    }
}

impl Rule {
    /// The quantity that it bounds by a number, and the greatest whole value that this leaves.
    pub fn upper_end(&self) -> Option<(&Quantity, f64)> {
        let Self::Compare(low, sign @ (Sign::AtMost | Sign::Less), high) = self else {
            return None;
        };
        let (quantity, added) = low.lone()?;
        Some((quantity, high.constant()? - added - f64::from(*sign == Sign::Less)))
    }
}

impl Formula {
    pub fn constant(&self) -> Option<f64> {
        self.quantities().next().is_none().then(|| self.0.iter().map(|it| it.factor).sum())
    }
}

impl StatedEnds<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn strike_those_of(&mut self, input: &Value) {
        self.0.retain(|(quantity, end)| quantity.numbers(input).iter().all(|&it| it < NEAR * end));
    }

    /// Each as in `len(xs) = 100,000`.
    pub fn texts(&self) -> Vec<String> {
        self.0.iter().map(|&(it, end)| format!("{it} = {}", Formula::from(end))).collect()
    }
}
