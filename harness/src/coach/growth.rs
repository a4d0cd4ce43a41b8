//! Explains a timeout: how the attempt's time grows with the input, beside the reference's.

use std::time::Duration;

use anyhow::{Error, Result};
use serde::{Deserialize, Serialize};

use super::Failure;
use crate::describe::cases::{self, Recipe, Source, Tier};
use crate::describe::problem::Problem;
use crate::describe::rules::{Input, Solution};
use crate::describe::verdict::Verdict;
use crate::judge::referee::Referee;
use crate::run::outcome::Run;
use crate::run::{Program, Runner};

/// Inputs grow until one takes this many seconds.
const ENOUGH: f64 = 0.2;
const DEADLINE: Duration = Duration::from_millis(1_200);
const SHORT: Duration = Duration::from_millis(50);
/// How many of the largest timings a curve is fitted to.
const FITTED: usize = 5;

/// A size, and the seconds that it took.
type Timing = (f64, f64);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Growth {
    /// The finding, in a sentence or two.
    pub summary: String,
    /// The k of the best fit to nᵏ; none if the growth is exponential or the fit is poor.
    pub exponent: Option<f64>,
    pub reference_exponent: Option<f64>,
    /// What the attempt would need at the full size.
    pub projected_seconds: Option<f64>,
}

/// `None` if size is not the trouble: the attempt hangs on the smallest input, or copes with all.
pub fn measure(referee: &mut Referee, failure: &Failure) -> Result<Option<Growth>> {
    let problem = referee.problem;
    let recipes =
        failure.recipe.clone().map_or_else(|| large_recipes(problem), |own| Ok(vec![own]))?;
    for recipe in recipes {
        let (timings, is_slow) = climb(problem, &mut referee.entrant, &recipe)?;
        if timings.is_empty() {
            break;
        }
        if is_slow || failure.recipe.is_some() {
            return explain(problem, &recipe, &timings, is_slow, failure.trial.run.cpu).map(Some);
        }
    }
    Ok(None)
}

/// `spent` is what the attempt had used when it was stopped.
fn explain(
    problem: &Problem,
    recipe: &Recipe,
    timings: &[Timing],
    is_slow: bool,
    spent: Duration,
) -> Result<Growth> {
    let mut reference = Runner::start(problem, &Program::Own(Solution::Reference))?;
    let reference = Curve::fit(&climb(problem, &mut reference, recipe)?.0);
    let attempt = Curve::fit(timings);

    let projected_seconds = attempt.map(|curve| curve.at(recipe.size as f64).min(f64::MAX));
    let means = &problem.manifest.random.size_means;
    let is_sudden =
        projected_seconds.map_or(!is_slow, |seconds| 3.0 * seconds < spent.as_secs_f64());
    let summary = match attempt.zip(projected_seconds) {
        _ if is_sudden => {
            "Its times on smaller inputs foretell no timeout, so size alone is not the \
             trouble. Look for a loop that never ends on some inputs."
                .to_owned()
        }
        Some((curve, seconds)) => {
            let beside = reference.map(|curve| format!(", the reference {}", curve.words()));
            let (grows, needs) = (curve.words() + &beside.unwrap_or_default(), in_words(seconds));
            format!("Its time grows {grows}; {needs} at n = {}, where n is {means}.", recipe.size)
        }
        None => {
            let (size, seconds) = timings[timings.len() - 1];
            format!(
                "Its times fit no simple curve, so there is no estimate. It took {seconds:.3} s \
                 at n = {size} of {}, where n is {means}.",
                recipe.size
            )
        }
    };
    let exponent = |curve: Option<Curve>| curve.filter(|c| !c.is_exponential).map(|c| c.slope);
    Ok(Growth {
        summary,
        exponent: exponent(attempt),
        reference_exponent: exponent(reference),
        projected_seconds,
    })
}

fn large_recipes(problem: &Problem) -> Result<Vec<Recipe>> {
    let files = cases::load(&problem.testdata(), &problem.testdata())?.into_iter();
    let recipes = files.filter_map(|file| match file.source {
        Source::Recipe(recipe) if file.tier == Tier::Efficiency => Some(recipe),
        _ => None,
    });
    Ok(recipes.collect())
}

/// Timings at growing sizes, and whether the program became slow before the full size.
fn climb(problem: &Problem, runner: &mut Runner, recipe: &Recipe) -> Result<(Vec<Timing>, bool)> {
    let mut timings: Vec<Timing> = Vec::new();
    let (mut size, mut previous) = (1, None);
    while size <= recipe.size {
        // Sizes below the kata's smallest give an invalid input, or the same one again.
        let input = problem.cook(&Recipe { size, ..recipe.clone() }).ok();
        if let Some(input) = input.filter(|input| Some(input) != previous.as_ref()) {
            let run = time(runner, &input)?;
            if let Some(verdict) = run.fault() {
                return Ok((timings, verdict == Verdict::TimeLimit));
            }
            timings.push((size as f64, run.cpu.as_secs_f64()));
            if run.cpu.as_secs_f64() > ENOUGH {
                return Ok((timings, true));
            }
            previous = Some(input);
        }
        // Single steps at first, or exponential growth would leave too few points to fit.
        size = if size < 32 { size + 1 } else { size * 13 / 10 };
    }
    Ok((timings, false))
}

/// Noise only ever adds time, so a short run is the quicker of two.
fn time(runner: &mut Runner, input: &Input) -> Result<Run> {
    let mut once =
        || Ok::<_, Error>(runner.screen(std::slice::from_ref(input), DEADLINE)?.remove(0));
    let first = once()?;
    if first.fault().is_some() || first.cpu > SHORT {
        return Ok(first);
    }
    Ok(Run { cpu: first.cpu.min(once()?.cpu), ..first })
}

/// A straight line through the logarithms of the times.
#[derive(Clone, Copy, Debug)]
struct Curve {
    /// The line is against n, and not against its logarithm.
    is_exponential: bool,
    slope: f64,
    /// The largest timing, from which the line is extended.
    anchor: Timing,
}

impl Curve {
    /// `None` if the fit is poor.
    fn fit(timings: &[Timing]) -> Option<Self> {
        // The wider the spread, the less noise and caches bend the line. Small limits allow little.
        [2.0, 1.25].into_iter().find_map(|spread| Self::fit_spread(timings, spread))
    }

    /// Uses timings that are `spread` times apart in size, or its square in time.
    fn fit_spread(timings: &[Timing], spread: f64) -> Option<Self> {
        // The quickest run is nearly all fixed cost, and times close to it are noise.
        let floor = timings.iter().map(|&(_, seconds)| seconds).reduce(f64::min)?;
        // Some sizes happen to be easy. What matters is the worst time so far.
        let mut records = timings.to_vec();
        records.dedup_by(|later, record| later.1 <= record.1);
        let mut points: Vec<Timing> = Vec::new();
        for &(size, seconds) in records.iter().rev().take_while(|(_, s)| *s > 2.0 * floor + 1e-5) {
            let is_apart =
                |last: &Timing| size * spread < last.0 || seconds * spread * spread < last.1;
            if points.last().is_none_or(is_apart) {
                points.push((size, seconds - floor));
            }
        }
        points.truncate(FITTED);
        let anchor = *points.first().filter(|_| points.len() >= 3)?;
        let (exponent, power_fit) = regress(points.iter().map(|(n, s)| (n.ln(), s.ln())).collect());
        let (rate, exponential_fit) = regress(points.iter().map(|(n, s)| (*n, s.ln())).collect());
        // Over a few sizes a high power and an exponential look alike; nobody writes n⁷ on purpose.
        let is_exponential = exponent > 6.5 || exponent > 4.5 && exponential_fit > power_fit;
        let (slope, fit) =
            if is_exponential { (rate, exponential_fit) } else { (exponent, power_fit) };
        (fit > 0.9 && slope > 0.0).then_some(Self { is_exponential, slope, anchor })
    }

    fn at(self, size: f64) -> f64 {
        let (known, seconds) = self.anchor;
        let distance = if self.is_exponential { size - known } else { (size / known).ln() };
        seconds * (self.slope * distance).exp()
    }

    fn words(self) -> String {
        let nearest = self.slope.round();
        match ["n", "n²", "n³", "n⁴", "n⁵", "n⁶"].get((nearest as usize).wrapping_sub(1)) {
            _ if self.is_exponential => format!("exponentially, about {:.1}ⁿ", self.slope.exp()),
            Some(power) if (self.slope - nearest).abs() < 0.35 => format!("about {power}"),
            _ => format!("about n^{:.1}", self.slope),
        }
    }
}

/// The slope of the least-squares line, and the share of the variance that it explains.
fn regress(points: Vec<(f64, f64)>) -> (f64, f64) {
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        points.iter().map(|&(x, y)| of(x, y)).sum::<f64>() / points.len() as f64
    };
    let (mean_x, mean_y) = (mean(&|x, _| x), mean(&|_, y| y));
    let covariance = mean(&|x, y| (x - mean_x) * (y - mean_y));
    let (spread_x, spread_y) =
        (mean(&|x, _| (x - mean_x).powi(2)), mean(&|_, y| (y - mean_y).powi(2)));
    (covariance / spread_x, covariance.powi(2) / (spread_x * spread_y))
}

/// A duration to one or two figures, which is all that an estimate deserves.
fn in_words(seconds: f64) -> String {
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
            format!(
                "some {:.0} {unit}",
                if count > 20.0 { (count / 10.0).round() * 10.0 } else { count }
            )
        }
        None => format!("some {seconds:.1} seconds"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(sizes: impl Iterator<Item = u32>, seconds: impl Fn(f64) -> f64) -> Option<Curve> {
        Curve::fit(&sizes.map(f64::from).map(|n| (n, seconds(n))).collect::<Vec<_>>())
    }

    #[test]
    fn a_quadratic_is_seen_through_a_fixed_cost() {
        let curve = fit((0..12).map(|k| 1 << k), |n| 0.002 + 2.4e-7 * n * n).unwrap();
        assert_eq!(curve.words(), "about n²");
        assert_eq!(in_words(curve.at(100_000.0)), "some 40 minutes");
    }

    #[test]
    fn a_line_that_outgrows_the_cache_is_still_a_line() {
        let sizes = std::iter::successors(Some(32), |size| Some(size * 13 / 10)).take(31);
        let curve = fit(sizes, |n| 1e-7 * n * (n / 30_000.0).clamp(1.0, 2.0)).unwrap();
        assert_eq!(curve.words(), "about n");
    }

    #[test]
    fn doubling_with_each_step_is_called_exponential() {
        let curve = fit(1..20, |n| 1e-6 * n.exp2()).unwrap();
        assert_eq!(curve.words(), "exponentially, about 2.0ⁿ");
        assert_eq!(in_words(curve.at(100.0)), "more than a century");
    }

    #[test]
    fn erratic_times_get_no_curve() {
        let erratic = |n: f64| [0.001, 0.2, 0.01, 0.15, 0.02, 0.1][n.log2() as usize];
        assert!(fit((0..6).map(|k| 1 << k), erratic).is_none());
    }
}
