//! A kata with its types erased, so that the rest of the harness is compiled once for all katas.

use std::marker::PhantomData;

use serde::Deserialize;
use serde_json::Value;

use super::Kata;
use super::reader::JsonReader;
use super::rng::Rng;
use super::scanner::Scanner;
use super::validate::Violation;
use crate::model::picture::{Film, TooLarge};
use crate::rules::{Input, Outline, PitfallInfo, RANDOM, Solver, TraitInfo};

/// A kata, whatever its types. As a `static` in the kata's own crate, it is compiled only once for
/// its tests, its worker and the `kata` program.
#[derive(Clone, Copy)]
pub struct AnyKata {
    #[doc(hidden)]
    pub slug: &'static str,
    pub(crate) inputs: &'static dyn InputCode,
    pub(crate) solutions: &'static dyn SolutionCode,
}

impl AnyKata {
    pub const fn of<K: Kata>() -> Self {
        let erased = &Erased::<K>(PhantomData);
        Self { slug: K::SLUG, inputs: erased, solutions: erased }
    }
}

/// The code that runs under the guard.
pub trait InputCode: Sync {
    fn outline(&self) -> Outline;
    fn shapes(&self) -> Vec<&'static str>;
    /// The outer error is that of JSON which does not fit the input's type.
    fn read_json(&self, json: &mut JsonReader) -> serde_json::Result<Result<Input, Violation>>;
    fn read_text(&self, scanner: &mut Scanner) -> Result<Input, Violation>;
    /// `None` if there is no such shape.
    fn generate(&self, shape: &str, rng: &mut Rng, size: usize)
    -> Option<Result<Input, Violation>>;
    fn simpler(&self, json: &str) -> Vec<Input>;
    fn check(&self, json: &str, expected: &Value, got: &Value) -> Result<(), String>;
}

/// The code that runs under the kata's limits, in a process of its own.
pub trait SolutionCode: Sync {
    /// The answer as JSON.
    fn solve(&self, solver: Solver, json: &str, stopwatch: Stopwatch) -> String;
    /// Whether each trait holds.
    fn traits_of(&self, json: &str) -> Vec<bool>;
    /// The answer as JSON.
    fn explain(&self, json: &str, lines: &mut Vec<String>) -> String;
    fn draw(&self, json: &str, film: &mut Film) -> Result<(), TooLarge>;
}

/// Wraps the call of a solution, so that parsing and printing stay out of its time.
type Stopwatch<'a> = &'a mut dyn FnMut(&mut dyn FnMut());

/// Its methods are compiled again for every kata, so they do only what needs the types.
struct Erased<K>(PhantomData<fn() -> K>);

impl<K: Kata> Erased<K> {
    #[inline(never)]
    fn checked(input: &K::Input) -> Result<Input, Violation> {
        K::validate(input)?;
        let json = serde_json::to_string(input).expect("an input is plain data");
        Ok(Input { json, stdin: K::STDIO.map(|stdio| (stdio.write)(input)) })
    }

    #[inline(never)]
    fn parse(json: &mut JsonReader) -> serde_json::Result<K::Input> {
        K::Input::deserialize(json)
    }

    fn typed(json: &str) -> K::Input {
        Self::parse(&mut JsonReader::new(json)).expect("an input reads back as it was written")
    }

    #[inline(never)]
    fn written(answer: &K::Answer) -> String {
        match K::STDIO {
            Some(stdio) => serde_json::to_string(&(stdio.print)(answer)),
            None => serde_json::to_string(answer),
        }
        .expect("an answer is plain data")
    }
}

impl<K: Kata> InputCode for Erased<K> {
    fn outline(&self) -> Outline {
        let mut outline = Outline {
            reads_stdin: K::STDIO.is_some(),
            has_generator: K::RANDOM.is_some(),
            has_checker: K::CHECKER.is_some(),
            has_why: K::WHY.is_some(),
            has_picture: K::PICTURE.is_some(),
            ..Outline::default()
        };
        for it in K::PITFALLS {
            outline.pitfall(it.name, it.advice, it.variants, it.signs, it.passes_on_site);
        }
        K::TRAITS.iter().for_each(|it| outline.condition(it.name, it.condition));
        outline
    }

    fn shapes(&self) -> Vec<&'static str> {
        K::SHAPES.iter().map(|shape| shape.name).collect()
    }

    fn read_json(&self, json: &mut JsonReader) -> serde_json::Result<Result<Input, Violation>> {
        Ok(Self::checked(&Self::parse(json)?))
    }

    fn read_text(&self, scanner: &mut Scanner) -> Result<Input, Violation> {
        Self::checked(&(K::STDIO.expect("only a stdin kata reads text").read)(scanner)?)
    }

    fn generate(
        &self,
        shape: &str,
        rng: &mut Rng,
        size: usize,
    ) -> Option<Result<Input, Violation>> {
        let named = K::SHAPES.iter().find(|known| known.name == shape).map(|known| known.generate);
        let generate = if shape == RANDOM { K::RANDOM } else { named }?;
        Some(Self::checked(&generate(rng, size)))
    }

    fn simpler(&self, json: &str) -> Vec<Input> {
        let Some(simpler) = K::SIMPLER else { return Vec::new() };
        simpler(&Self::typed(json)).iter().filter_map(|it| Self::checked(it).ok()).collect()
    }

    fn check(&self, json: &str, expected: &Value, got: &Value) -> Result<(), String> {
        K::CHECKER.expect("only a kata with a checker is asked")(&Self::typed(json), expected, got)
    }
}

impl<K: Kata> SolutionCode for Erased<K> {
    fn solve(&self, solver: Solver, json: &str, stopwatch: Stopwatch) -> String {
        let input = Self::typed(json);
        let mut answer = None;
        stopwatch(&mut || {
            answer = Some(match solver {
                Solver::Naive => K::NAIVE(&input),
                Solver::Reference => K::REFERENCE(&input),
                Solver::Pitfall { index, variant } => K::PITFALLS[index].solve(&input, variant),
            });
        });
        Self::written(&answer.expect("the stopwatch runs the solution"))
    }

    fn traits_of(&self, json: &str) -> Vec<bool> {
        let input = Self::typed(json);
        let answer = K::REFERENCE(&input);
        K::TRAITS.iter().map(|it| (it.holds)(&input, &answer)).collect()
    }

    fn explain(&self, json: &str, lines: &mut Vec<String>) -> String {
        Self::written(&K::WHY.expect("only a kata that has one is asked")(
            &Self::typed(json),
            lines,
        ))
    }

    fn draw(&self, json: &str, film: &mut Film) -> Result<(), TooLarge> {
        K::PICTURE.expect("only a kata with a picture is asked")(&Self::typed(json), film)
    }
}

impl Outline {
    fn pitfall(
        &mut self,
        name: &str,
        advice: &str,
        variants: usize,
        signs: &[(&str, &str)],
        passes_on_site: bool,
    ) {
        let signs = signs.iter().map(|&(language, text)| (language.into(), text.into())).collect();
        self.pitfalls.push(PitfallInfo {
            name: name.into(),
            advice: advice.into(),
            variants,
            signs,
            passes_on_site,
        });
    }

    fn condition(&mut self, name: &str, condition: &str) {
        self.traits.push(TraitInfo { name: name.into(), condition: condition.into() });
    }
}
