//! Which small edits are tried, and in which order and batches.

use std::collections::BTreeSet;

use anyhow::Result;
use harness::rules::Input;

use crate::edits::{self, EditKind, Rarity, SeenTypes, SmallEdit};
use crate::patch::switch;
use crate::run::Runner;
use crate::run::inspector::LineCoverage;
use crate::syntax::is_listed;

/// A line that every failing run and no passing run reaches is worth this many steps of rarity.
const WEIGHT_OF_LINE: f64 = 4.0;
const NEARBY: usize = 3;
const MOST_INTERPRETED: usize = 20_000;
/// So many edits are built at once, in each of the builds.
const SWITCHED: [usize; 3] = [600, 1_000, 1_000];
/// So many of each kind get a build of their own.
const MOST_BUILT_ALONE: usize = 8;

/// What is known of a failure.
#[derive(Default)]
pub struct Clues<'c> {
    pub failing: Vec<&'c Input>,
    pub passing: Vec<&'c Input>,
    /// Where it has crashed or overflowed.
    pub line: Option<usize>,
    pub has_overflowed: bool,
    /// The numbers in its input or its answer are large enough for that.
    pub may_overflow: bool,
    pub is_rare: bool,
}

/// Each batch can be tried at once. The likeliest come first.
pub fn batches(attempt: &mut Runner, clues: &Clues) -> Result<Vec<Vec<SmallEdit>>> {
    let Some(syntax) = attempt.syntax() else { return Ok(Vec::new()) };
    let entry = attempt.attempt().and_then(|it| it.entry(syntax.grammar()));
    let inputs = clues.failing.iter().chain(&clues.passing).copied();
    let coverage = attempt.inspector()?.map(|it| it.coverage(inputs)).transpose()?.flatten();
    let no_types = SeenTypes::new();
    let mut all =
        edits::all(&syntax, entry.as_deref(), coverage.as_ref().map_or(&no_types, |it| &it.types));
    let suspicion =
        |line| coverage.as_ref().map_or(1.0, |it| suspicion(line, it, clues.failing.len()));
    // An edit can mend only the runs that reach its line.
    all.retain(|edit| suspicion(edit.result.line) > 0.0);
    if clues.is_rare && has_fraction(syntax.code()) {
        // A change of any number may move the rounding errors out of sight.
        let has_digit = |text: &str| text.contains(|it: char| it.is_ascii_digit());
        all.retain(|edit| !has_digit(&edit.text) && !has_digit(&syntax.code()[edit.bytes.clone()]));
    }
    all.sort_by_cached_key(|edit| {
        let distance = clues.line.map_or(usize::MAX, |line| line.abs_diff(edit.result.line));
        let nearness = f64::from(u8::from(distance <= NEARBY) + u8::from(distance == 0)) / 2.0;
        let order =
            f64::from(edit.rarity as u8) - WEIGHT_OF_LINE * suspicion(edit.result.line) - nearness;
        (1e6 * order) as i64
    });
    if attempt.has_inspector() {
        all.truncate(MOST_INTERPRETED);
        return Ok(vec![all]);
    }
    let (switched, alone): (Vec<_>, Vec<_>) =
        all.into_iter().partition(switch::can_switch(&syntax));
    let (wider, constants): (Vec<_>, Vec<_>) =
        alone.into_iter().partition(|it| it.kind == EditKind::Widen);
    // A name that nothing declares is the best clue that there is.
    let is_undeclared =
        |it: &SmallEdit| it.kind == EditKind::Declaration && it.rarity == Rarity::Common;
    let (undeclared, constants): (Vec<_>, Vec<_>) = constants.into_iter().partition(is_undeclared);
    let each_alone =
        |edits: Vec<SmallEdit>| edits.into_iter().take(MOST_BUILT_ALONE).map(|edit| vec![edit]);
    let mut switched = switched.into_iter();
    let mut batches: Vec<Vec<SmallEdit>> =
        SWITCHED.map(|count| switched.by_ref().take(count).collect()).into();
    batches.extend(each_alone(constants));
    if clues.has_overflowed || clues.may_overflow {
        let at = if clues.has_overflowed { 0 } else { batches.len() };
        batches.splice(at..at, each_alone(wider));
    }
    batches.splice(..0, each_alone(undeclared));
    batches.retain(|batch| !batch.is_empty());
    Ok(batches)
}

fn has_fraction(code: &str) -> bool {
    code.split(|it: char| !it.is_alphanumeric() && it != '.').any(|word| {
        is_listed(word, "Double double f32 f64 float parseFloat")
            || word.contains('.') && word.parse::<f64>().is_ok()
    })
}

/// Ochiai's measure. The first runs are those that have failed.
fn suspicion(line: usize, LineCoverage { lines, .. }: &LineCoverage, failing: usize) -> f64 {
    let reaching =
        |runs: &[BTreeSet<usize>]| runs.iter().filter(|it| it.contains(&line)).count() as f64;
    reaching(&lines[..failing]) / (failing as f64 * reaching(lines)).sqrt().max(1.0)
}
