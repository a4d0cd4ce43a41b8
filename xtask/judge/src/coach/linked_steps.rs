//! Cuts that keep linked sizes equal: every list of one length loses the same items, and every
//! parameter that is that length goes down with them.

use std::collections::BTreeSet;
use std::ops::Range;

use serde_json::Value;

use super::steps::{cut, length, pieces};

const MOST_PIECES: usize = 32;

pub struct LinkedCut {
    size: usize,
    range: Range<usize>,
    /// Whether it cuts the parameters of that length, and the rows of that length within them.
    outer: bool,
    inner: bool,
    /// Whether a number that equals the length is taken to be it.
    lowers_numbers: bool,
}

/// The boldest first. `input` is an object of parameters.
pub fn all(input: &Value) -> Vec<LinkedCut> {
    let parameters = || input.as_object().into_iter().flat_map(|fields| fields.values());
    let heights: Vec<usize> = parameters().filter_map(length).collect();
    let widths: Vec<usize> = parameters().filter_map(|it| length(it.get(0)?)).collect();
    let mut cuts = Vec::new();
    for &size in heights.iter().chain(&widths).collect::<BTreeSet<_>>() {
        let count = |sizes: &[usize]| sizes.iter().filter(|&&it| it == size).count();
        let has_number = parameters().any(|it| it.as_u64() == Some(size as u64));
        for (outer, inner) in [(true, false), (false, true), (true, true)] {
            let counts = [(outer, count(&heights)), (inner, count(&widths))];
            if counts.contains(&(true, 0)) {
                continue;
            }
            let lists: usize = counts.iter().filter(|(is_cut, _)| *is_cut).map(|it| it.1).sum();
            // The ordinary steps cut one list alone.
            let ways = [(true, has_number), (false, lists > 1)];
            for (lowers_numbers, _) in ways.into_iter().filter(|&(_, is_useful)| is_useful) {
                let ranges = pieces(size).filter(|&(count, _)| count <= MOST_PIECES);
                cuts.extend(ranges.map(|(count, range)| {
                    (count, LinkedCut { size, range, outer, inner, lowers_numbers })
                }));
            }
        }
    }
    cuts.sort_by_key(|&(count, _)| count);
    cuts.into_iter().map(|(_, cut)| cut).collect()
}

impl LinkedCut {
    pub fn apply(&self, input: &Value) -> Value {
        let mut result = input.clone();
        let shorten = |value: &mut Value| {
            if length(value) == Some(self.size) {
                cut(value, &self.range);
            }
        };
        for parameter in result.as_object_mut().into_iter().flat_map(|it| it.values_mut()) {
            if self.lowers_numbers && parameter.as_u64() == Some(self.size as u64) {
                *parameter = (self.size - self.range.len()).into();
            }
            if self.outer {
                shorten(parameter);
            }
            if self.inner {
                parameter.as_array_mut().into_iter().flatten().for_each(shorten);
            }
        }
        result
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;

    #[rstest]
    #[case(json!({"a": [1, 2, 3], "b": "xyz", "k": 3}), json!({"a": [1, 3], "b": "xz", "k": 3}))]
    #[case(json!({"n": 3, "a": [1, 2, 3]}), json!({"n": 2, "a": [2, 3]}))]
    #[case(json!({"n": 2, "g": [[1, 2], [3, 4]]}), json!({"n": 1, "g": [[4]]}))]
    #[case(json!({"m": 3, "g": ["abc", "def"]}), json!({"m": 2, "g": ["ab", "de"]}))]
    fn linked_sizes_shrink_together(#[case] input: Value, #[case] wanted: Value) {
        assert!(all(&input).iter().any(|cut| cut.apply(&input) == wanted));
    }
}
