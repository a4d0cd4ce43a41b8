//! What the tests and the judge know of a kata, wherever its code runs.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::model::cases::{CaseFile, Recipe, Source};
use crate::model::signature::Signature;
use crate::{Rng, Violation, text};

/// The shape that stands for a kata's general generator.
pub const RANDOM: &str = "random";

/// Which inputs are valid, how to make them, and which answers are right.
pub trait Rules: Send + Sync {
    fn outline(&self) -> Outline;
    /// `given` is the JSON of an object of fields, or of the text of standard input.
    fn accept(&self, given: &str) -> Result<Input, Violation>;
    /// Says what `accept` will be given, so that it can all cross a pipe at once.
    fn accept_ahead(&self, _all: Vec<String>) {}
    fn generate(&self, recipe: &Recipe) -> Result<Input>;
    /// The next random inputs, of these sizes.
    fn random(&self, draws: &mut Draws, sizes: &[usize]) -> Result<Vec<Input>>;
    /// The kata's own proposals for a smaller input.
    fn simpler(&self, input: &Input) -> Vec<Input>;
    /// Only for a kata that has a checker. An error says what is wrong with the answer.
    fn check(&self, input: &Input, expected: &Value, got: &Value) -> Result<(), String>;
}

/// What a kata has.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outline {
    pub reads_stdin: bool,
    pub has_generator: bool,
    pub has_checker: bool,
    pub has_why: bool,
    pub has_picture: bool,
    pub pitfalls: Vec<PitfallInfo>,
    pub traits: Vec<TraitInfo>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PitfallInfo {
    pub name: String,
    pub advice: String,
    pub variants: usize,
    /// Languages, each with a text that an attempt has to hold to get this name.
    pub signs: Vec<(String, String)>,
    pub passes_on_site: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TraitInfo {
    pub name: String,
    pub condition: String,
}

/// One of a kata's own solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solver {
    Naive,
    Reference,
    Pitfall { index: usize, variant: usize },
}

/// How far the random inputs of one seed have come.
#[derive(Clone, Serialize, Deserialize)]
pub struct Draws {
    pub seed: u64,
    pub(crate) count: usize,
    pub(crate) rng: Rng,
}

impl Draws {
    pub fn new(seed: u64) -> Self {
        Self { seed, count: 0, rng: Rng::new(seed) }
    }
}

/// `count` sizes that grow evenly from 1 to `most`.
pub fn growing_sizes(count: usize, most: usize) -> Vec<usize> {
    (0..count).map(|index| 1 + index * most / count).collect()
}

/// The same, but they grow only at first. So a search that ends early has met them all.
pub fn mixed_sizes(count: usize, most: usize, seed: u64) -> impl ExactSizeIterator<Item = usize> {
    let (sweep, mut mixer) = (growing_sizes(count.min(100), most), Rng::new(!seed));
    (0..count).map(move |at| sweep.get(at).copied().unwrap_or_else(|| mixer.between(1..=most)))
}

/// An input that is within its kata's limits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
        self.json.parse().expect("serde wrote this")
    }

    /// As it stands in a case file: an object of parameters, or the text.
    pub fn shown(&self) -> Value {
        self.stdin.clone().map_or_else(|| self.structure(), Value::String)
    }
}

/// A case whose input is built and valid.
pub struct Case {
    pub file: CaseFile,
    pub input: Input,
}

impl Case {
    /// A stdin kata has no `signature`. An error names the file and the line.
    pub fn build(
        file: CaseFile,
        slug: &str,
        signature: Option<&Signature>,
        rules: &dyn Rules,
    ) -> Result<Self> {
        if signature.is_none() && file.answer.as_ref().is_some_and(|it| !it.is_string()) {
            return Err(file.error(
                "answer",
                None,
                text!(
                    "case-answer-not-text",
                    "`answer` is the text that a stdin kata prints; put it in quotes"
                ),
            ));
        }
        let input = match &file.source {
            Source::Recipe(recipe) => {
                rules.generate(recipe).map_err(|error| file.error("generate", None, error))?
            }
            Source::Given(given) => {
                if let Some((key, what)) = misnamed(given, slug, signature) {
                    return Err(file.error(key, None, what));
                }
                rules.accept(&given.to_string()).map_err(|violation| {
                    let what = match &violation.manifest {
                        Some(limits) => text!(
                            "case-breaks-own-limits",
                            "{violation}. Correct the input, or what {limits} says of it",
                            violation,
                            limits
                        ),
                        None => text!(
                            "case-breaks-limits",
                            "{violation}. Correct the input; the statement of {slug} has the limits",
                            violation,
                            slug
                        ),
                    };
                    file.error(&violation.field, violation.line, what)
                })?
            }
        };
        Ok(Self { file, input })
    }
}

/// The key at which an input does not have the kata's parameters, and what is wrong there.
fn misnamed<'g>(
    given: &'g Value,
    slug: &str,
    signature: Option<&Signature>,
) -> Option<(&'g str, String)> {
    let Some(signature) = signature else {
        return (!given.is_string()).then(|| {
            (
                "input",
                text!(
                    "case-input-not-text",
                    "{slug} reads stdin, so write `input` as one string",
                    slug
                ),
            )
        });
    };
    let names: Vec<&str> = signature.params.iter().map(|param| &*param.name).collect();
    let parameters = names.join(", ");
    let Value::Object(given) = given else {
        return Some((
            "input",
            text!(
                "case-input-not-table",
                "{slug} takes {parameters}; give them in a .toml file, under [input]",
                slug,
                parameters
            ),
        ));
    };
    Some(match given.keys().find(|key| !names.contains(&key.as_str())) {
        Some(key) if key == "answer" => {
            (key, text!("case-answer-in-input", "move `answer` above [input]"))
        }
        Some(key) => (
            key,
            text!(
                "case-unknown-parameter",
                "`{key}` is no parameter: {slug} takes {parameters}. Rename it",
                key,
                slug,
                parameters
            ),
        ),
        None => {
            let name = names.iter().find(|&&name| !given.contains_key(name))?;
            (
                "input",
                text!(
                    "case-missing-parameter",
                    "`{name}` is missing: {slug} takes {parameters}. Add it",
                    name,
                    slug,
                    parameters
                ),
            )
        }
    })
}
