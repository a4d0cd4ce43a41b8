//! The two seed references beside the same methods in plain Python, by the judge's own clock.

use anyhow::Result;

use super::Bench;
use super::ratio::{Goal, Ratio, Unit};

pub fn measure(bench: &Bench) -> Result<Vec<Ratio>> {
    let races = [
        ("light-cycle, 500 × 500 random", "light-cycle", "mixed", "light_cycle.py", 50.0),
        ("block-move, 100 × 100 empty", "block-move", "open-floor", "block_move.py", 100.0),
    ];
    let race = |(work, slug, case, rival, least): (_, &str, &str, &str, _)| {
        let case = bench.workspace.testdata(slug).join(format!("efficiency/{case}.toml"));
        let time = |submission| -> Result<Option<f64>> {
            Ok(Some(
                bench.judge(&[slug, submission, "--cases", &case.to_string_lossy()])?.cases[0].ms
                    / 1e3,
            ))
        };
        let [ours, python] = bench.medians(|| Ok([time("--solution=reference")?, time(rival)?]))?;
        Ok(Ratio {
            work,
            unit: Unit::Seconds,
            ours,
            beside: ("Python", python),
            target: Goal::Faster(least),
        })
    };
    races.into_iter().map(race).collect()
}
