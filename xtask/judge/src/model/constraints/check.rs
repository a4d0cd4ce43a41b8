//! Whether an input keeps a line of limits.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::HashSet;

use serde_json::Value;

use super::{
    Constraint, EdgeForest, Formula, Index, Measurement, Place, Quantity, Rule, Sign, undirected,
};

impl Constraint {
    /// `input` is an object of parameters.
    pub fn holds(&self, input: &Value) -> bool {
        self.rules.iter().all(|rule| rule.holds(input))
    }
}

impl Rule {
    pub fn holds(&self, input: &Value) -> bool {
        let texts = |place: &Place, is_fit: &dyn Fn(&str) -> bool| {
            place.values(input).iter().all(|value| value.as_str().is_some_and(is_fit))
        };
        match self {
            Self::Compare(left, sign, right) => {
                let is_paired = left.letters() == right.letters();
                let (left, right) = (left.numbers(input), right.numbers(input));
                match is_paired {
                    true => left.iter().zip(&right).all(|(&a, &b)| sign.holds(a, b)),
                    false => sign.holds_for_all(left, right),
                }
            }
            Self::Remainder { of, divisor, remainder } => {
                let fits = |number: i64| number.rem_euclid(*divisor) == *remainder;
                match of.measure {
                    Measurement::Number => {
                        of.place.values(input).iter().all(|it| it.as_i64().is_some_and(fits))
                    }
                    _ => of.numbers(input).into_iter().all(|number| fits(number as i64)),
                }
            }
            Self::OneOf(place, values) => place.values(input).iter().all(|it| values.contains(it)),
            Self::Letters(place, alphabet) => {
                texts(place, &|text| text.chars().all(|letter| alphabet.has(letter)))
            }
            Self::Like(place, forms) => texts(place, &|text| forms.iter().any(|it| it.fits(text))),
            Self::Among(place, items) => {
                let items: HashSet<_> = items.values(input).into_iter().collect();
                place.values(input).iter().all(|value| items.contains(value))
            }
            Self::Distinct(place) => place.each_list(input, |values| {
                values.iter().collect::<HashSet<_>>().len() == values.len()
            }),
            Self::Ascending(place) => {
                place.each_list(input, |values| values.is_sorted_by(|a, b| order(a, b).is_le()))
            }
            Self::Descending(place) => {
                place.each_list(input, |values| values.is_sorted_by(|a, b| order(a, b).is_ge()))
            }
            Self::Acyclic(place) => place.each_list(input, |edges| {
                let mut forest = EdgeForest::default();
                edges.iter().all(|edge| forest.join(edge))
            }),
            Self::Connected(place, nodes) => place.each_list(input, |edges| {
                let mut forest = EdgeForest::default();
                edges.iter().for_each(|edge| _ = forest.join(edge));
                nodes.numbers(input) == [forest.size() as f64 + 1.0]
            }),
            Self::Simple(place) => place.each_list(input, |edges| {
                edges.iter().map(|it| undirected(it)).collect::<HashSet<_>>().len() == edges.len()
            }),
            Self::Earlier(place, items, none) => {
                let (mut items, mut earlier) = (items.values(input).into_iter(), HashSet::new());
                place.values(input).iter().all(|value| {
                    let is_known = **value == *none || earlier.contains(value);
                    earlier.extend(items.next());
                    is_known
                })
            }
            Self::PowerOfTwo(quantity) => quantity
                .numbers(input)
                .iter()
                .all(|&it| it.fract() == 0.0 && (it as u64).is_power_of_two()),
            Self::Same(quantity) => quantity.numbers(input).is_sorted_by(|a, b| a == b),
        }
    }
}

/// Numbers by their value, and strings and lists as a dictionary has them.
pub fn order(a: &Value, b: &Value) -> Ordering {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => {
            let unequal = a.iter().zip(b).map(|(a, b)| order(a, b)).find(|order| order.is_ne());
            unequal.unwrap_or(a.len().cmp(&b.len()))
        }
        _ => (a.as_f64(), a.as_str(), a.as_bool())
            .partial_cmp(&(b.as_f64(), b.as_str(), b.as_bool()))
            .unwrap_or(Ordering::Equal),
    }
}

impl Sign {
    fn holds(self, left: f64, right: f64) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
        }
    }

    /// Between each number on the left and each on the right.
    fn holds_for_all(self, left: Vec<f64>, mut right: Vec<f64>) -> bool {
        right.sort_unstable_by(f64::total_cmp);
        let ends = || right.first().into_iter().chain(right.last());
        left.into_iter().all(|number| match self {
            Self::Unequal => right.get(right.partition_point(|&it| it < number)) != Some(&number),
            _ => ends().all(|&end| self.holds(number, end)),
        })
    }
}

impl Formula {
    /// Those of the first of its quantities that has any.
    fn letters(&self) -> Vec<char> {
        let all = self.quantities().map(|quantity| quantity.letters().collect::<Vec<_>>());
        all.into_iter().find(|letters| !letters.is_empty()).unwrap_or_default()
    }

    /// Its quantities go index by index, and one without letters takes part in each.
    fn numbers(&self, input: &Value) -> Vec<f64> {
        let join = |left: Vec<f64>, right: Vec<f64>, apply: fn(f64, f64) -> f64| match (
            &left[..],
            &right[..],
        ) {
            (&[only], _) => right.into_iter().map(|number| apply(only, number)).collect(),
            (_, &[only]) => left.into_iter().map(|number| apply(number, only)).collect(),
            _ => left.into_iter().zip(right).map(|(a, b)| apply(a, b)).collect(),
        };
        self.0.iter().fold(vec![0.0], |sum, product| {
            let factors = product.quantities.iter().map(|quantity| quantity.numbers(input));
            let product = factors.fold(vec![product.factor], |a, b| join(a, b, |a, b| a * b));
            join(sum, product, |a, b| a + b)
        })
    }
}

impl Quantity {
    pub fn numbers(&self, input: &Value) -> Vec<f64> {
        let values = self.place.values(input).into_iter();
        match &self.measure {
            Measurement::Number => values.filter_map(|value| value.as_f64()).collect(),
            Measurement::Length => values.map(|value| length(&value) as f64).collect(),
            Measurement::Sum => vec![values.filter_map(|value| value.as_f64()).sum()],
            Measurement::Count(wanted) => vec![values.filter(|it| **it == *wanted).count() as f64],
        }
    }
}

fn length(value: &Value) -> usize {
    match value {
        Value::String(text) => text.chars().count(),
        _ => value.as_array().map_or(0, Vec::len),
    }
}

impl Place {
    /// All that it stands for. An index past the end of a list stands for nothing.
    pub fn values<'v>(&self, input: &'v Value) -> Vec<Cow<'v, Value>> {
        let mut values = Vec::new();
        collect(&input[&self.parameter], &self.indices, &mut values);
        values
    }

    fn each_list(&self, input: &Value, holds: impl Fn(&[Cow<Value>]) -> bool) -> bool {
        let (lists, inner) = self.split_at_last_letter().expect("no line is made without a letter");
        let indices = [&[Index::Every('_')], inner].concat();
        lists.values(input).iter().all(|list| {
            let mut values = Vec::new();
            collect(list, &indices, &mut values);
            holds(&values)
        })
    }
}

/// Adds the parts of `value` that `indices` lead to.
pub fn collect<'v>(value: &'v Value, indices: &[Index], values: &mut Vec<Cow<'v, Value>>) {
    let Some((first, rest)) = indices.split_first() else {
        return values.push(Cow::Borrowed(value));
    };
    let (skipped, taken) = if let Index::At(at) = *first { (at, 1) } else { (0, usize::MAX) };
    if let Value::String(text) = value {
        let letters = text.chars().skip(skipped).take(taken);
        values.extend(letters.map(|letter| Cow::Owned(letter.to_string().into())));
    }
    for item in value.as_array().into_iter().flatten().skip(skipped).take(taken) {
        collect(item, rest, values);
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;

    #[rstest]
    #[case("1 <= a <= 10^3", json!(1_000), json!(1_001))]
    #[case("-1,000 < a", json!(-999), json!(-1_000))]
    #[case("2 * 10^5 >= a > 0", json!(0.5), json!(0))]
    #[case("a <= len(b) - 1", json!(2), json!(3))]
    #[case("len(a) == len(b)", json!("가나다"), json!("가"))]
    #[case("a[i] < b[i]", json!([0, 1, 2]), json!([0, 2, 2]))]
    #[case("a[i] < b[j]", json!([0, 0]), json!([0, 1, 2]))]
    #[case("a != b[i]", json!(4), json!(2))]
    #[case("a[i][0] <= a[i][1]", json!([[5, 5], [1, 2]]), json!([[5, 5], [2, 1]]))]
    #[case("a[i][0] * a[i][1] + 1 <= sum(b[i])", json!([[5, 1]]), json!([[1, 1], [2, 3]]))]
    #[case("len(a[i]) == len(a)", json!(["ab", "cd"]), json!(["ab"]))]
    #[case("same(len(a[i]))", json!(["ab", "cd"]), json!(["ab", "c"]))]
    #[case("a % 2 == 1", json!(-9_007_199_254_740_993_i64), json!(2))]
    #[case(r#"count(a[i][j], "S") == 1"#, json!(["OS", "OO"]), json!(["OS", "SO"]))]
    #[case("count(a[i], 1) >= 1", json!([0, 1]), json!([0]))]
    #[case(r#"a[i] in "a-c+-""#, json!("b-+"), json!("d"))]
    #[case(r#"a[0] in "1-9""#, json!("10"), json!("01"))]
    #[case(r#"a in ["up", ")"]"#, json!(")"), json!("u"))]
    #[case("a[i] in b", json!([3, 3]), json!([4]))]
    #[case("distinct(a[i][j])", json!(["ab", "ab"]), json!(["aa"]))]
    #[case("distinct(a[i][0])", json!([[1, 2], [2, 2]]), json!([[1, 2], [1, 3]]))]
    #[case("acyclic(a[i])", json!([[1, 2], [3, 2], [4, 5]]), json!([[1, 2], [3, 2], [1, 3]]))]
    #[case("connected(a[i], len(b))", json!([[1, 2], [3, 2], [1, 3]]), json!([[1, 2], [2, 1]]))]
    #[case("simple(a[i])", json!([[1, 2, 5], [1, 3, 5]]), json!([[1, 2, 5], [2, 1, 6]]))]
    #[case("earlier(a[i], b[i], 0)", json!([0, 1, 1]), json!([0, 2, 1]))]
    #[case("power_of_two(len(a))", json!("abcd"), json!("abc"))]
    #[case("ascending(a[i])", json!([2, 2, 10]), json!([10, 2]))]
    #[case("descending(a[i])", json!(["b", "ab"]), json!(["ab", "b"]))]
    #[case(r#"a like "{00..23}:{00..59}""#, json!("07:59"), json!("7:59"))]
    #[case(r#"a like "{Z|-9..9} ...""#, json!("-1 Z 0"), json!("-1  Z"))]
    #[case(r#"a like "{[a-z]}{[0-9]2}, ...""#, json!("ab12, c00"), json!("ab12, c0"))]
    #[case(r#"a like "{ab|c}...""#, json!("cabc"), json!("cac"))]
    #[case(r#"a like ["I {1..99}", "D"]"#, json!("D"), json!("I 100"))]
    fn a_line_holds_for_one_input_and_not_for_the_other(
        #[case] line: &str,
        #[case] keeping: Value,
        #[case] breaking: Value,
    ) {
        let constraint = Constraint::parse(line).unwrap();
        let holds = |a: Value| constraint.holds(&json!({"a": a, "b": [1, 2, 3]}));
        assert_eq!((holds(keeping), holds(breaking)), (true, false));
    }
}
