//! How often the coach points to the line of a slip, and how long that takes.

use std::fs;
use std::time::Instant;

use anyhow::{Context, Result};
use harness::model::report::Report;
use harness::{Rng, message};

use super::ratio::{Goal, Ratio, Unit};
use super::{Bench, median, slips};

/// Slips that fail. One that passes or does not compile is drawn again.
const SLIPS_A_KATA: usize = 8;
const MOST_DRAWS: usize = 2_000;

pub fn measure(bench: &Bench) -> Result<Vec<Ratio>> {
    let (mut searches, mut seconds) = (Vec::new(), Vec::new());
    for (seed, slug) in (0..).zip(bench.workspace.slugs()?) {
        let Ok(source) = fs::read_to_string(bench.workspace.problem(&slug).join("solution.py"))
        else {
            continue;
        };
        let (mut rng, wanted) = (Rng::new(seed), seconds.len() + SLIPS_A_KATA);
        crate::cargo::kata_binary(bench.workspace, &slug)?;
        for slip in (0..MOST_DRAWS).filter_map(|_| slips::draw(&source, &mut rng)) {
            fs::write(bench.path("slip.py"), &slip.code)?;
            let _ = fs::remove_dir_all(bench.path("home"));
            let started = Instant::now();
            let output =
                bench.kata(&["judge", "--json", "--fail-fast", &slug, "slip.py"])?.output()?;
            let report: Report = serde_json::from_slice(&output.stdout)
                .with_context(|| String::from_utf8_lossy(&output.stdout).into_owned())?;
            if report.verdict.is_failure() && !report.verdict.has_no_solution() {
                seconds.push(started.elapsed().as_secs_f64());
                let suspect = report.coaching.suspect.filter(|it| it.lines.contains(&slip.line));
                searches.extend(suspect.map(|it| it.ms / 1e3));
            }
            if seconds.len() == wanted {
                break;
            }
        }
    }
    Ok(vec![
        Ratio {
            work: message!("bench-slips-named"),
            unit: Unit::Count,
            ours: Some(searches.len() as f64),
            beside: (message!("bench-slips-of"), Some(seconds.len() as f64)),
            target: Goal::AtLeast(0.9),
        },
        Ratio {
            work: message!("bench-slip-search"),
            unit: Unit::Seconds,
            ours: median(searches),
            beside: (message!("bench-aim"), Some(2.0)),
            target: Goal::Within(1.0),
        },
        Ratio {
            work: message!("bench-slip-grading"),
            unit: Unit::Seconds,
            ours: median(seconds),
            beside: (message!("bench-aim"), Some(2.0)),
            target: Goal::None,
        },
    ])
}
