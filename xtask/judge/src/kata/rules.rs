//! A kata with its types erased, so that the rest of the harness is compiled once for all katas.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Kata;
use super::rng::Rng;
use super::scanner::Scanner;
use super::validate::Violation;
use crate::message;
use crate::model::picture::{Film, Picture};
use crate::model::text::clip;

/// The shape that stands for a kata's general generator.
pub const RANDOM: &str = "random";

/// An input that is within its kata's limits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    /// The kata's input type, serialised.
    pub json: String,
    /// What a program reads, for a stdin kata.
    pub stdin: Option<String>,
}

impl Input {
    pub const TINY_BYTES: usize = 2_000;

    /// Whether it is cheap to run again and again, and might be worth a picture.
    pub fn is_small(&self) -> bool {
        self.json.len() <= 32_000
    }

    /// Whether any solution should finish it at once, even in a checked build.
    pub fn is_tiny(&self) -> bool {
        self.json.len() <= Self::TINY_BYTES
    }

    pub fn structure(&self) -> Value {
        serde_json::from_str(&self.json).expect("serde wrote this")
    }

    /// As it stands in a case file: an object of parameters, or the text.
    pub fn shown(&self) -> Value {
        self.stdin.clone().map_or_else(|| self.structure(), Value::String)
    }
}

/// One of a kata's own solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solver {
    Naive,
    Reference,
    Pitfall { index: usize, variant: usize },
}

#[derive(Clone, Copy, Debug)]
pub struct PitfallInfo {
    pub name: &'static str,
    pub advice: &'static str,
    pub variants: usize,
    pub signs: &'static [(&'static str, &'static str)],
}

#[derive(Clone, Copy, Debug)]
pub struct TraitInfo {
    pub name: &'static str,
    pub condition: &'static str,
}

/// Wraps the call of a solution, so that parsing and printing stay out of its time.
pub type Stopwatch<'a> = &'a mut dyn FnMut(&mut dyn FnMut());

pub trait Rules: Sync {
    fn slug(&self) -> &'static str;
    fn reads_stdin(&self) -> bool;
    /// Whether there is a worker to ask, even if only to learn that nothing is written yet.
    fn has_solutions(&self) -> bool {
        true
    }
    fn has_checker(&self) -> bool;
    fn has_picture(&self) -> bool;
    fn shapes(&self) -> Vec<&'static str>;
    fn pitfalls(&self) -> Vec<PitfallInfo>;
    fn traits(&self) -> Vec<TraitInfo>;
    fn input_from(&self, structure: &Value) -> Result<Input, Violation>;
    fn input_from_text(&self, text: &str) -> Result<Input, Violation>;
    /// `None` if there is no such shape.
    fn generate(&self, shape: &str, rng: &mut Rng, size: usize)
    -> Option<Result<Input, Violation>>;
    fn simpler(&self, input: &Input) -> Vec<Input>;
    /// `None` if the kata has no checker.
    fn check(&self, input: &Input, expected: &Value, got: &Value) -> Option<Result<(), String>>;
    /// An error says why there is no picture. Only a worker process may call this.
    fn draw(&self, json: &str, with_steps: bool) -> Result<Picture, String>;
    /// Whether each trait holds. Only a worker process may call this.
    fn traits_of(&self, json: &str) -> Vec<bool>;
    /// The answer as JSON. Only a worker process may call this.
    fn solve(&self, solver: Solver, json: &str, stopwatch: Stopwatch) -> String;
}

/// A kata, whatever its types. As a `static` in the kata's own crate, it is compiled only once for
/// its tests, its judge and the `kata` program.
#[derive(Clone, Copy)]
pub struct AnyKata(#[doc(hidden)] pub &'static dyn Rules);

impl AnyKata {
    pub const fn of<K: Kata>() -> Self {
        Self(&Erased::<K>(PhantomData))
    }
}

struct Erased<K>(PhantomData<fn() -> K>);

impl<K: Kata> Erased<K> {
    fn checked(input: &K::Input) -> Result<Input, Violation> {
        K::validate(input)?;
        let json = serde_json::to_string(input).expect("an input is plain data");
        Ok(Input { json, stdin: K::STDIO.map(|stdio| (stdio.write)(input)) })
    }

    fn parse(json: &str) -> K::Input {
        serde_json::from_str(json).expect("an input reads back as it was written")
    }
}

impl<K: Kata> Rules for Erased<K> {
    fn slug(&self) -> &'static str {
        K::SLUG
    }

    fn reads_stdin(&self) -> bool {
        K::STDIO.is_some()
    }

    fn has_checker(&self) -> bool {
        K::CHECKER.is_some()
    }

    fn has_picture(&self) -> bool {
        K::PICTURE.is_some()
    }

    fn shapes(&self) -> Vec<&'static str> {
        K::RANDOM.map(|_| RANDOM).into_iter().chain(K::SHAPES.iter().map(|s| s.name)).collect()
    }

    fn pitfalls(&self) -> Vec<PitfallInfo> {
        K::PITFALLS
            .iter()
            .map(|p| PitfallInfo {
                name: p.name,
                advice: p.advice,
                variants: p.variants,
                signs: p.signs,
            })
            .collect()
    }

    fn traits(&self) -> Vec<TraitInfo> {
        K::TRAITS.iter().map(|it| TraitInfo { name: it.name, condition: it.condition }).collect()
    }

    fn input_from(&self, structure: &Value) -> Result<Input, Violation> {
        Self::checked(&K::Input::deserialize(structure).map_err(|_| {
            // Tracking the path is slow, so it is done only to word an error.
            let tracked = serde_path_to_error::deserialize::<_, K::Input>(structure);
            mistyped(tracked.err().expect("it failed a moment ago"))
        })?)
    }

    fn input_from_text(&self, text: &str) -> Result<Input, Violation> {
        let stdio = K::STDIO.expect("only a stdin kata reads text");
        let mut scanner = Scanner::new(text);
        let input = Self::checked(&(stdio.read)(&mut scanner)?).map_err(|violation| {
            let line = scanner.line_of(&violation.field);
            violation.on_line(line)
        })?;
        same_layout(text, input.stdin.as_deref().unwrap_or_default())?;
        Ok(input)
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

    fn simpler(&self, input: &Input) -> Vec<Input> {
        let candidates = K::SIMPLER.map(|simpler| simpler(&Self::parse(&input.json)));
        candidates.iter().flatten().filter_map(|candidate| Self::checked(candidate).ok()).collect()
    }

    fn check(&self, input: &Input, expected: &Value, got: &Value) -> Option<Result<(), String>> {
        K::CHECKER.map(|check| check(&Self::parse(&input.json), expected, got))
    }

    fn draw(&self, json: &str, with_steps: bool) -> Result<Picture, String> {
        let draw = K::PICTURE.ok_or_else(|| message!("kata-has-no-picture", slug = K::SLUG))?;
        let mut film = Film::new(with_steps);
        draw(&Self::parse(json), &mut film).map_err(|too_large| too_large.0)?;
        Ok(film.picture)
    }

    fn traits_of(&self, json: &str) -> Vec<bool> {
        let input = Self::parse(json);
        let answer = K::REFERENCE(&input);
        K::TRAITS.iter().map(|it| (it.holds)(&input, &answer)).collect()
    }

    fn solve(&self, solver: Solver, json: &str, stopwatch: Stopwatch) -> String {
        let input = Self::parse(json);
        let mut answer = None;
        stopwatch(&mut || {
            answer = Some(match solver {
                Solver::Naive => K::NAIVE(&input),
                Solver::Reference => K::REFERENCE(&input),
                Solver::Pitfall { index, variant } => K::PITFALLS[index].solve(&input, variant),
            });
        });
        let answer = answer.expect("the stopwatch runs the solution");
        match K::STDIO {
            Some(stdio) => serde_json::to_string(&(stdio.print)(&answer)),
            None => serde_json::to_string(&answer),
        }
        .expect("an answer is plain data")
    }
}

fn mistyped(error: serde_path_to_error::Error<serde_json::Error>) -> Violation {
    let path = error.path().to_string();
    let field = path.split(['[', '.']).next().filter(|field| !field.is_empty()).unwrap_or("input");
    let complaint = if path.len() > field.len() {
        message!("violation-type-at", path, error = error.inner())
    } else {
        message!("violation-type", error = error.inner())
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
            Some(wanted) => message!("violation-layout", line = format!("{:?}", clip(wanted, 60))),
            None => message!("violation-goes-on"),
        };
        return Err(Violation::new("input", complaint).on_line(Some(number)));
    }
    Ok(())
}
