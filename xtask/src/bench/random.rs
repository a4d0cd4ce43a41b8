//! How many random inputs a second an attempt is tried on.

use anyhow::Result;

use super::Bench;
use super::ratio::{Goal, Ratio, Unit};

pub fn measure(bench: &Bench) -> Result<Vec<Ratio>> {
    let ours = |file, count| -> Result<Option<f64>> {
        let stress = bench.judge(&["light-cycle", file, "--stress", count])?.stress;
        Ok(Some(stress.cases as f64 * 1e3 / stress.ms))
    };
    let oj = |solution: &str, count| {
        bench.oj.as_ref().map(|oj| oj.hack_rate(solution, count)).transpose()
    };
    let [rust, oj_rust, python, oj_python] = bench.medians(|| {
        Ok([
            ours("light_cycle.rs", "50000")?,
            oj("./light_cycle", 200)?,
            ours("light_cycle.py", "5000")?,
            oj(&format!("'{}' light_cycle.py", bench.python.display()), 50)?,
        ])
    })?;
    let row = |work, ours, oj, least| Ratio {
        work,
        unit: Unit::PerSecond,
        ours,
        beside: ("oj", oj),
        target: Goal::Faster(least),
    };
    Ok(vec![
        row("random inputs, Rust", rust, oj_rust, 100.0),
        row("random inputs, Python", python, oj_python, 10.0),
    ])
}
