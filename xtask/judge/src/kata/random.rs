//! A problem's random inputs, from whichever source it has.

use std::path::Path;
use std::sync::PoisonError;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use harness::Rng;
use harness::rules::{Draws, Input, growing_sizes, mixed_sizes};
use serde_json::Value;

use super::problem::{InputSource, Problem};
use super::sampler::{Reach, Sampler};
use crate::message;
use crate::model::constraints::Constraint;
use crate::model::text;

const FIRST_BATCH: usize = 8;
const MOST_BATCH: usize = 512;
/// What a generator program may spend on the inputs of one of the coach's searches.
const SEARCH_CPU: Duration = Duration::from_secs(1);
/// `--seed` moves a generator program's seeds on by this, and they stay within an `int`.
const SEEDS_APART: u64 = 1_000_000;
const MOST_SEEDS: u64 = 2_000;

pub type Inputs<'p> = Box<dyn Iterator<Item = Result<Input>> + 'p>;

impl Problem {
    /// `count` random inputs whose sizes grow evenly from 1 to `most_size`; none without a generator.
    pub fn random_inputs(&self, count: usize, most_size: usize, seed: u64) -> Inputs<'_> {
        self.inputs_of_sizes(growing_sizes(count, most_size).into_iter(), seed)
    }

    /// The same, but the sizes grow only at first. So a search that ends early has met them all.
    pub fn sweep_then_mix(&self, count: usize, most_size: usize, seed: u64) -> Inputs<'_> {
        self.inputs_of_sizes(mixed_sizes(count, most_size, seed), seed)
    }

    pub(super) fn inputs_of_sizes<'p>(
        &'p self,
        sizes: impl ExactSizeIterator<Item = usize> + 'p,
        seed: u64,
    ) -> Inputs<'p> {
        match self.input_source() {
            Some(InputSource::Programs) => self.printed_inputs(sizes.len(), SEARCH_CPU),
            Some(InputSource::Constraints) => self.sampled_inputs(sizes.map(Reach::small), seed),
            Some(InputSource::Rust) | None => self.rust_inputs(sizes, seed),
        }
    }

    /// They are asked for in batches that grow, so a search that ends early has wasted few.
    fn rust_inputs<'p>(
        &'p self,
        mut sizes: impl Iterator<Item = usize> + 'p,
        seed: u64,
    ) -> Inputs<'p> {
        let (mut draws, mut count) = (Draws::new(seed), 0);
        let batches = std::iter::from_fn(move || {
            count = (2 * count).clamp(FIRST_BATCH, MOST_BATCH);
            let sizes = Vec::from_iter(sizes.by_ref().take(count));
            let code = self.code.as_ref().filter(|_| self.outline.has_generator)?;
            (!sizes.is_empty()).then(|| code.random(&mut draws, &sizes))
        });
        Box::new(batches.flat_map(|batch| match batch {
            Ok(inputs) => inputs.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        }))
    }

    /// Inputs within `[input]`. One that the kata's own validator refuses is left out.
    pub fn sampled_inputs<'p>(
        &'p self,
        reaches: impl ExactSizeIterator<Item = Reach> + 'p,
        seed: u64,
    ) -> Inputs<'p> {
        let drawn = self.sampler().map(|sampler| sampler.stream(Rng::new(seed), reaches));
        Box::new(drawn.into_iter().flatten().filter_map(|it| self.typed(&it).ok()).map(Ok))
    }

    /// At `most` so many inputs that break the guess with this index, and keep all else.
    pub fn inputs_against_guess(
        &self,
        index: usize,
        reaches: &[Reach],
        most: usize,
        seed: u64,
    ) -> Vec<Input> {
        let Some(sampler) = self.sampler() else { return Vec::new() };
        let (guess, loose) =
            (&sampler.constraints.guessed[index], sampler.constraints.with_loosened_guess(index));
        let drawn = Sampler { constraints: &loose, ..sampler }
            .stream(Rng::new(seed), reaches.iter().copied());
        drawn
            .filter(|it| !guess.holds(it))
            .filter_map(|it| self.typed(&it).ok())
            .take(most)
            .collect()
    }

    /// Why `[input]` gives no input, if it gives none: the line that its tries broke, if there is one.
    pub fn obstacle(&self) -> Option<Option<&Constraint>> {
        self.sampler()?.obstacle(self.manifest.random.size)
    }

    fn sampler(&self) -> Option<Sampler<'_>> {
        let constraints = self.manifest.input.as_ref()?;
        Some(Sampler { constraints, parameters: self.manifest.parameters() })
    }

    /// `count` inputs from the generator programs, or as many as they print in `cpu`.
    pub fn printed_inputs(&self, count: usize, mut cpu: Duration) -> Inputs<'_> {
        let kept = || self.printed.kept.lock().unwrap_or_else(PoisonError::into_inner);
        Box::new((0..count).map_while(move |number| {
            let known = kept().get(&number).cloned();
            let made =
                (!cpu.is_zero()).then(|| known.map_or_else(|| self.print_input(number), Ok))?;
            Some(made.map(|(input, cost)| {
                cpu = cpu.saturating_sub(cost);
                kept().extend(input.is_small().then(|| (number, (input.clone(), cost))));
                input
            }))
        }))
    }

    fn print_input(&self, number: usize) -> Result<(Input, Duration)> {
        let generators = &self.manifest.programs.generators;
        let seed = self.printed.seed % MOST_SEEDS * SEEDS_APART + 1;
        let seed = seed + (number / generators.len()) as u64;
        self.run_generator(&generators[number % generators.len()], Some(seed))
    }

    pub(super) fn run_generator(
        &self,
        file: &Path,
        seed: Option<u64>,
    ) -> Result<(Input, Duration)> {
        let command = || {
            let seed = seed.map(|seed| format!(" {seed}")).unwrap_or_default();
            format!("{}{seed}", file.file_name().unwrap_or_default().display())
        };
        let printed = self.helpers().generate(file, seed)?;
        let start = || format!("{:?}", text::clip(&printed.text, 120));
        let given = match self.manifest.function {
            Some(_) => self.name_arguments(&printed.text).with_context(|| {
                let names: Vec<_> = self.manifest.parameters().iter().map(|it| &*it.name).collect();
                let (command, printed, names) = (command(), start(), names.join(", "));
                message!("generator-not-arguments", command, printed, names)
            })?,
            None => printed.text.replace("\r\n", "\n").into(),
        };
        let input = self.accept_given(&given).map_err(|violation| {
            let (command, printed, limits) = (command(), start(), self.home_of(&violation));
            anyhow!(message!("generator-breaks-limits", command, printed, violation, limits))
        })?;
        Ok((input, printed.cpu))
    }

    /// A JSON array of arguments, as an object of parameters.
    fn name_arguments(&self, json: &str) -> Option<Value> {
        let arguments: Vec<Value> = serde_json::from_str(json).ok()?;
        let names = self.manifest.parameters().iter().map(|parameter| &parameter.name);
        (arguments.len() == names.len()).then(|| names.zip(arguments).collect())
    }
}
