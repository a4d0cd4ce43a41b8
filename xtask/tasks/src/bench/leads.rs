//! How often the coach points to the line of a slip, and gives a lead on a mistake that it cannot name.

use std::fs;
use std::time::Instant;

use anyhow::{Context, Result};
use gym::json::ReportView;
use kata_judge::{Rng, message};

use super::ratio::{Goal, Ratio, Unit};
use super::{Bench, median, mistakes, slips};

/// At least so many slips that fail, as many in each kata. One that passes or does not compile is
/// drawn again.
const SLIPS: usize = 200;
const MOST_DRAWS: usize = 2_000;

pub fn measure(bench: &Bench) -> Result<Vec<Ratio>> {
    let mut slugs = bench.workspace.slugs()?;
    slugs.retain(|slug| bench.workspace.problem(slug).join("solution.py").exists());
    slugs.iter().try_for_each(|slug| gym::cargo::kata_binary(bench.workspace, slug).map(drop))?;
    let mut ratios = on_slips(bench, &slugs)?;
    ratios.push(on_mistakes(bench, &slugs)?);
    Ok(ratios)
}

fn grade(bench: &Bench, slug: &str, file: &str, code: &str) -> Result<ReportView> {
    fs::write(bench.path(file), code)?;
    let _ = fs::remove_dir_all(bench.path("home"));
    let output = bench.kata(&["judge", "--json", "--fail-fast", slug, file])?.output()?;
    serde_json::from_slice(&output.stdout)
        .with_context(|| String::from_utf8_lossy(&output.stdout).into_owned())
}

/// A pitfall's name has no part in finding a line or a condition, so these are what an attempt
/// would get if the coach did not know its pitfall.
fn on_mistakes(bench: &Bench, slugs: &[String]) -> Result<Ratio> {
    let (mut led, mut all) = (0, 0);
    for slug in
        slugs.iter().filter(|slug| bench.workspace.problem(slug).join("mistakes.toml").exists())
    {
        let programs = mistakes::read(&bench.workspace.problem(slug))?;
        for (key, code) in programs.iter().filter(|(key, _)| mistakes::pitfall(key).is_some()) {
            let coaching = grade(bench, slug, &mistakes::file_name(key), code)?.coaching;
            let has_trait = coaching.fails_when.iter().any(|it| mistakes::is_trait(&it.name));
            led += u32::from(coaching.suspect.is_some() || has_trait);
            all += 1;
        }
    }
    Ok(Ratio {
        work: message!("bench-mistakes-led"),
        unit: Unit::Count,
        ours: Some(led.into()),
        beside: (message!("bench-slips-of"), Some(all.into())),
        target: Goal::AtLeast(0.8),
    })
}

fn on_slips(bench: &Bench, slugs: &[String]) -> Result<Vec<Ratio>> {
    let (mut searches, mut seconds) = (Vec::new(), Vec::new());
    for (seed, slug) in (0..).zip(slugs) {
        let source = fs::read_to_string(bench.workspace.problem(slug).join("solution.py"))?;
        let (mut rng, wanted) = (Rng::new(seed), seconds.len() + SLIPS.div_ceil(slugs.len()));
        for slip in (0..MOST_DRAWS).filter_map(|_| slips::draw(&source, &mut rng)) {
            let started = Instant::now();
            let report = grade(bench, slug, "slip.py", &slip.code)?;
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
