//! What stands in for a guess while inputs are drawn that break it.

use super::{Constraint, Constraints, Formula, Rule, Sign, TextForm};

const WIDER: i64 = 10;

impl Constraints {
    /// The same, with the guess that has this index widened where it is a range, and else dropped.
    pub fn with_loosened_guess(&self, index: usize) -> Self {
        let mut loose = self.clone();
        let rules = loose.guessed.remove(index).rules;
        let lines = rules.into_iter().filter_map(|rule| Constraint::new(vec![widened(rule)?]));
        loose.guessed.extend(lines);
        loose
    }
}

fn widened(rule: Rule) -> Option<Rule> {
    match rule {
        Rule::Compare(low, sign @ (Sign::AtMost | Sign::Less), high) => {
            Some(match (low.constant(), high.constant()) {
                (Some(end), None) => Rule::Compare(moved(end, lower), sign, high),
                (None, Some(end)) => Rule::Compare(low, sign, moved(end, higher)),
                _ => return None,
            })
        }
        Rule::Like(place, mut forms) => {
            for range in forms.iter_mut().flat_map(TextForm::number_ranges) {
                *range = lower(*range.start())..=higher(*range.end());
            }
            Some(Rule::Like(place, forms))
        }
        _ => None,
    }
}

fn moved(end: f64, way: fn(i64) -> i64) -> Formula {
    (way(end as i64) as f64).into()
}

/// Hardly any problem has 0 or an empty list without showing it in an example or a limit.
fn lower(end: i64) -> i64 {
    if end < 0 { end.saturating_mul(WIDER) } else { end.min(1) }
}

fn higher(end: i64) -> i64 {
    end.saturating_abs().max(1).saturating_mul(WIDER)
}
