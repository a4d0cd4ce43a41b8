//! How an attempt's time grows.

use crate::model::coaching::{Finding, Rate, Size};

pub fn finding(finding: &Finding) -> String {
    match finding {
        Finding::Sudden => "Its times on smaller inputs foretell no timeout, so size alone is not \
                            the trouble. Look for a loop that never ends on some inputs."
            .to_owned(),
        Finding::Fitted { attempt, reference, seconds, full: Size { n, means } } => {
            let beside = reference.map(|each| format!(", the reference {}", rate(each)));
            let grows = rate(*attempt) + &beside.unwrap_or_default();
            let needs = seconds.map_or("too long".to_owned(), estimate);
            format!("Its time grows {grows}; {needs} at n = {n}, where n is {means}.")
        }
        Finding::Unfitted { reached: Some(reached), seconds, full: Size { n, means } } => format!(
            "Its times fit no simple curve, so there is no estimate. It took {seconds:.3} s at \
             n = {reached} of {n}, where n is {means}."
        ),
        Finding::Unfitted { reached: None, seconds, .. } => {
            format!(
                "It took {seconds:.3} s on the smallest input, and was too slow to time on more."
            )
        }
        Finding::Worded(text) => text.clone(),
    }
}

fn rate(rate: Rate) -> String {
    let exponent = match rate {
        Rate::Exponential { base } => return format!("exponentially, about {base:.1}ⁿ"),
        Rate::Power { exponent } => exponent,
    };
    let nearest = exponent.round();
    match ["n", "n²", "n³", "n⁴", "n⁵", "n⁶"].get((nearest as usize).wrapping_sub(1)) {
        Some(power) if (exponent - nearest).abs() < 0.35 => format!("about {power}"),
        _ => format!("about n^{exponent:.1}"),
    }
}

/// A duration to one or two figures, which is all that an estimate deserves.
fn estimate(seconds: f64) -> String {
    let units = [
        (3.15e7, "years"),
        (86_400.0, "days"),
        (3_600.0, "hours"),
        (60.0, "minutes"),
        (1.0, "seconds"),
    ];
    match units.iter().find(|(length, _)| seconds >= 2.0 * length) {
        _ if seconds > 3.15e9 => "more than a century".to_owned(),
        Some((length, unit)) => {
            let count = seconds / length;
            let count = if count > 20.0 { (count / 10.0).round() * 10.0 } else { count };
            format!("some {count:.0} {unit}")
        }
        None => format!("some {seconds:.1} seconds"),
    }
}
