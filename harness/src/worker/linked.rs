//! The rules of a kata that is linked into this process. Each call of its code is guarded.

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value;

use super::guard::KataCall;
use crate::kata::reader::JsonReader;
use crate::model::cases::Recipe;
use crate::model::text::{clip, with_line_end};
use crate::rules::{Draws, Input, Outline, RANDOM, Rules};
use crate::{AnyKata, Scanner, Violation, text};

/// No input that fits in memory comes near this size.
const MOST_SIZE: usize = 100_000_000;
/// Any generator can afford eight times this size.
const SAFE_SIZE: usize = 256;

impl Rules for AnyKata {
    fn outline(&self) -> Outline {
        self.inputs.outline()
    }

    fn accept(&self, given: &str) -> Result<Input, Violation> {
        KataCall::Validate(given.to_owned()).run(|| {
            if !given.starts_with('"') {
                let mut json = JsonReader::new(given);
                return self
                    .inputs
                    .read_json(&mut json)
                    .map_err(|error| mistyped(&json.path, &error))?;
            }
            let text = with_line_end(serde_json::from_str(given).expect("serde wrote this"));
            let mut scanner = Scanner::new(&text);
            let input = self.inputs.read_text(&mut scanner).map_err(|violation| {
                let line = scanner.line_of(&violation.field);
                violation.on_line(line)
            })?;
            same_layout(&text, input.stdin.as_deref().unwrap_or_default())?;
            Ok(input)
        })
    }

    fn generate(&self, Recipe { shape, size, seed }: &Recipe) -> Result<Input> {
        ensure!(
            (1..=MOST_SIZE).contains(size),
            text!("recipe-bad-size", "a size is 1 to {most}; correct it", most = MOST_SIZE)
        );
        let generate = |size| {
            self.draw(shape, size, &mut Draws::new(*seed)).with_context(|| {
                let general = self.outline().has_generator.then_some(RANDOM);
                let shapes = Vec::from_iter(general.into_iter().chain(self.inputs.shapes()));
                text!(
                    "recipe-unknown-shape",
                    "there is no shape `{shape}`; use one of {shapes}",
                    shape,
                    shapes = format!("{shapes:?}")
                )
            })
        };
        // A grid with a mistyped side could fill the memory before the validator saw it. So a
        // large size is approached in steps, and refused as soon as one of them is too much.
        let steps = (1..8).rev().map(|step| size >> (3 * step));
        for smaller in steps.filter(|&smaller| smaller >= SAFE_SIZE) {
            if generate(smaller)?.is_err_and(|violation| violation.is_excess) {
                bail!(text!(
                    "recipe-too-large",
                    "size {size} is beyond the limits, as even {smaller} is. Choose a smaller one",
                    size,
                    smaller
                ));
            }
        }
        generate(*size)?.map_err(|violation| {
            anyhow!(text!(
                "recipe-breaks-limits",
                "at size {size}, {violation}. Choose another size",
                size,
                violation
            ))
        })
    }

    fn random(&self, draws: &mut Draws, sizes: &[usize]) -> Result<Vec<Input>> {
        let slug = self.slug;
        let next = |&size| {
            Some(self.draw(RANDOM, size, draws)?.map_err(|violation| {
                anyhow!(text!(
                    "kata-generator-breaks-limits",
                    "the generator of {slug} breaks the kata's own limits at size {size}: \
                     {violation}. Mend src/inputs.rs, or `validate` in src/lib.rs",
                    slug,
                    size,
                    violation
                ))
            }))
        };
        sizes.iter().map_while(next).collect()
    }

    fn simpler(&self, input: &Input) -> Vec<Input> {
        KataCall::Simplify(input.json.clone()).run(|| self.inputs.simpler(&input.json))
    }

    fn check(&self, input: &Input, expected: &Value, got: &Value) -> Result<(), String> {
        self.inputs.check(&input.json, expected, got)
    }
}

impl AnyKata {
    fn draw(self, shape: &str, size: usize, draws: &mut Draws) -> Option<Result<Input, Violation>> {
        draws.count += 1;
        KataCall::Generate { shape: shape.to_owned(), size, seed: draws.seed, number: draws.count }
            .run(|| self.inputs.generate(shape, &mut draws.rng, size))
    }
}

fn mistyped(path: &str, error: &serde_json::Error) -> Violation {
    let path = path.trim_start_matches('.');
    let field = path.split(['[', '.']).next().filter(|field| !field.is_empty()).unwrap_or("input");
    let complaint = if path.len() > field.len() {
        text!("violation-type-at", "does not fit its type at {path}: {error}", path, error)
    } else {
        text!("violation-type", "does not fit its type: {error}", error)
    };
    Violation::new(field, complaint)
}

/// The scanner ignores line ends, but an attempt that calls `input()` once a line does not.
fn same_layout(given: &str, canonical: &str) -> Result<(), Violation> {
    let filled = |line: &&str| !line.trim().is_empty();
    let mut wanted = canonical.lines().filter(filled);
    for (number, line) in (1..).zip(given.lines()).filter(|(_, line)| filled(line)) {
        let complaint = match wanted.next() {
            Some(wanted) if wanted.split_whitespace().eq(line.split_whitespace()) => continue,
            Some(wanted) => text!(
                "violation-layout",
                "should have the line {line} here",
                line = format!("{:?}", clip(wanted, 60))
            ),
            None => text!("violation-goes-on", "goes on after its last value"),
        };
        return Err(Violation::new("input", complaint).on_line(Some(number)));
    }
    Ok(())
}
