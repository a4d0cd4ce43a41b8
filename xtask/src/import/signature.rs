//! A function's parameters and answer, written as `grid: Vec<String>, k: i32 -> Vec<usize>`.

use std::fmt::{self, Display};
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use super::types::Type;
use super::words::check_params;
use super::{Examples, FunctionCase, excerpt};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Signature {
    pub(crate) params: Vec<(String, Type)>,
    pub(crate) answer: Type,
}

impl Signature {
    /// The types that fit every example. Integers are `i64`, since examples are small and real
    /// inputs are not.
    pub(crate) fn infer(params: &[String], cases: &[FunctionCase]) -> Result<Self> {
        let place = |index: usize| format!("example {}", index + 1);
        let params = params.iter().enumerate().map(|(index, name)| {
            let values = cases.iter().map(|case| &case.args[index]);
            Ok((name.clone(), Type::infer(values, place)?))
        });
        Ok(Self {
            params: params.collect::<Result<_>>()?,
            answer: Type::infer(cases.iter().map(|case| &case.answer), place)?,
        })
    }

    /// Renames and retypes the parameters of `examples` by position, or fails and changes nothing.
    pub(crate) fn apply(&self, examples: &mut Examples) -> Result<()> {
        let Examples::Function { params, cases } = examples else {
            bail!("these examples use standard input, so they have no signature; leave it out");
        };
        ensure!(
            params.len() == self.params.len(),
            "the signature has {} parameters but the examples have {} ({}); \
             list them all, in that order",
            self.params.len(),
            params.len(),
            params.join(", ")
        );
        let converted = cases.iter().zip(1..).map(|(case, number)| self.convert(case, number));
        *cases = converted.collect::<Result<_>>()?;
        *params = self.params.iter().map(|(name, _)| name.clone()).collect();
        Ok(())
    }

    fn convert(&self, case: &FunctionCase, number: usize) -> Result<FunctionCase> {
        let args = self.params.iter().zip(&case.args).map(|((name, kind), value)| {
            kind.convert(value).with_context(|| format!("example {number}, `{name}`"))
        });
        Ok(FunctionCase {
            args: args.collect::<Result<_>>()?,
            answer: self
                .answer
                .convert(&case.answer)
                .with_context(|| format!("example {number}, the answer"))?,
        })
    }
}

/// Also takes the line as Rust has it: `fn solution(k: i32) -> bool`.
impl FromStr for Signature {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        const SHAPE: &str = "write it like `grid: Vec<String>, k: i32 -> Vec<usize>`";
        let (list, answer) =
            text.split_once("->").with_context(|| format!("the signature has no `->`; {SHAPE}"))?;
        let list = list.trim();
        let list = list
            .strip_suffix(')')
            .and_then(|list| list.split_once('('))
            .map_or(list, |(_, inside)| inside);
        let (mut names, mut types) = (Vec::new(), Vec::new());
        for param in list.trim().split_terminator(',') {
            let (name, kind) = param
                .split_once(':')
                .with_context(|| format!("{} has no type; {SHAPE}", excerpt(param)))?;
            names.push(name.trim().trim_start_matches("r#").to_owned());
            types.push(kind.parse()?);
        }
        check_params(&names)?;
        Ok(Self { params: names.into_iter().zip(types).collect(), answer: answer.parse()? })
    }
}

impl Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let params: Vec<_> =
            self.params.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
        write!(f, "{} -> {}", params.join(", "), self.answer)
    }
}
