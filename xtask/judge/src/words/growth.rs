//! How an attempt's time grows.

use crate::message;
use crate::model::coaching::{Finding, Rate, Size};

pub fn finding(finding: &Finding) -> String {
    match finding {
        Finding::Sudden => message!("growth-sudden"),
        Finding::Fitted { attempt, reference, seconds, full: Size { n, means } } => {
            // The same rate would suggest that the method is right, though other sizes grow with n.
            let differs = |rate: &String| *rate != formula(*attempt);
            let (count, unit) = seconds.map_or((String::new(), "unknown"), estimate);
            message!(
                "growth-fitted",
                rate = formula(*attempt),
                is_exponential = matches!(attempt, Rate::Exponential { .. }),
                reference = reference.map(formula).filter(differs).unwrap_or("none".to_owned()),
                count,
                unit,
                n,
                means,
            )
        }
        Finding::Explodes { reached, times, full: Size { n, means } } => {
            let times = 10_usize.pow(times.ilog10());
            message!("growth-explodes", reached, times, n, means)
        }
        Finding::Unfitted { reached: Some(reached), seconds, full: Size { n, means } } => {
            message!("growth-unfitted", seconds = format!("{seconds:.3}"), reached, n, means)
        }
        Finding::Unfitted { reached: None, seconds, .. } => {
            message!("growth-too-slow", seconds = format!("{seconds:.3}"))
        }
    }
}

fn formula(rate: Rate) -> String {
    let exponent = match rate {
        Rate::Exponential { base } => return format!("{base:.1}ⁿ"),
        Rate::Power { exponent } => exponent,
    };
    let nearest = exponent.round();
    match ["n", "n²", "n³", "n⁴", "n⁵", "n⁶"].get((nearest as usize).wrapping_sub(1)) {
        Some(&power) if (exponent - nearest).abs() < 0.35 => power.to_owned(),
        _ => format!("n^{exponent:.1}"),
    }
}

/// A duration to one or two figures, which is all that an estimate deserves; and its unit.
fn estimate(seconds: f64) -> (String, &'static str) {
    let units = [
        (3.15e7, "years"),
        (86_400.0, "days"),
        (3_600.0, "hours"),
        (60.0, "minutes"),
        (1.0, "seconds"),
    ];
    match units.iter().find(|(length, _)| seconds >= 2.0 * length) {
        _ if seconds > 3.15e9 => (String::new(), "century"),
        Some((length, unit)) => {
            let count = seconds / length;
            let count = if count > 20.0 { (count / 10.0).round() * 10.0 } else { count };
            (format!("{count:.0}"), unit)
        }
        None => (format!("{seconds:.1}"), "seconds"),
    }
}
