//! A problem's random inputs, from whichever source it has.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde_json::Value;

use super::calls::KataCall;
use super::problem::Problem;
use super::rng::Rng;
use super::rules::{Input, RANDOM};
use super::sampler::{Reach, Sampler};
use crate::message;
use crate::model::constraints::Constraint;
use crate::model::text;

/// How many random inputs grow from the smallest size to the largest, before sizes are mixed.
const SWEEP: usize = 100;
/// What a generator program may spend on the inputs of one of the coach's searches.
const SEARCH_CPU: Duration = Duration::from_secs(1);
/// `--seed` moves a generator program's seeds on by this, and they stay within an `int`.
const SEEDS_APART: u64 = 1_000_000;
const MOST_SEEDS: u64 = 2_000;

pub type Inputs<'p> = Box<dyn Iterator<Item = Result<Input>> + 'p>;

/// The first of these that a kata has gives its random inputs.
#[derive(Clone, Copy, PartialEq)]
pub enum InputSource {
    /// `--generator`, or `generators` in `kata.toml`.
    Programs,
    /// Its `RANDOM`.
    Rust,
    /// `[input]` in `kata.toml`.
    Constraints,
}

/// What the generator programs have printed. They know no sizes, so every search gets the same inputs.
#[derive(Default)]
pub struct PrintedInputs {
    /// That of `--seed`.
    pub seed: u64,
    /// The small ones by their number, each with the CPU time that it took.
    kept: Mutex<HashMap<usize, (Input, Duration)>>,
}

impl Problem {
    pub fn input_source(&self) -> Option<InputSource> {
        if !self.manifest.programs.generators.is_empty() {
            Some(InputSource::Programs)
        } else if self.has_rust_generator() {
            Some(InputSource::Rust)
        } else {
            self.manifest.input.as_ref().map(|_| InputSource::Constraints)
        }
    }

    pub fn has_generator(&self) -> bool {
        self.input_source().is_some()
    }

    pub(super) fn has_rust_generator(&self) -> bool {
        self.rules.shapes().contains(&RANDOM)
    }

    /// `count` random inputs whose sizes grow evenly from 1 to `most_size`; none without a generator.
    pub fn random_inputs(&self, count: usize, most_size: usize, seed: u64) -> Inputs<'_> {
        self.inputs_of_sizes((0..count).map(move |index| 1 + index * most_size / count), seed)
    }

    /// The same, but the sizes grow only at first. So a search that ends early has met them all.
    pub fn sweep_then_mix(&self, count: usize, most_size: usize, seed: u64) -> Inputs<'_> {
        let (sweep, mut mixer) = (count.min(SWEEP), Rng::new(!seed));
        let size = move |index| {
            if index < sweep { 1 + index * most_size / sweep } else { mixer.between(1..=most_size) }
        };
        self.inputs_of_sizes((0..count).map(size), seed)
    }

    fn inputs_of_sizes<'p>(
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

    fn rust_inputs<'p>(&'p self, sizes: impl Iterator<Item = usize> + 'p, seed: u64) -> Inputs<'p> {
        let mut rng = Rng::new(seed);
        Box::new((1..).zip(sizes).map_while(move |(number, size)| {
            let call = KataCall::Generate { shape: RANDOM.to_owned(), size, seed, number };
            Some(call.run(|_| self.rules.generate(RANDOM, &mut rng, size))?.map_err(|violation| {
                anyhow!(message!("kata-generator-breaks-limits", slug = self.slug, size, violation))
            }))
        }))
    }

    /// Inputs within `[input]`. One that the kata's own validator refuses is left out.
    pub fn sampled_inputs<'p>(
        &'p self,
        reaches: impl ExactSizeIterator<Item = Reach> + 'p,
        seed: u64,
    ) -> Inputs<'p> {
        let drawn = self.sampler().map(|sampler| sampler.stream(Rng::new(seed), reaches));
        Box::new(drawn.into_iter().flatten().filter_map(|it| self.typed(it).ok()).map(Ok))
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
        let input = self.accept(&given).map_err(|violation| {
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
