//! `new`: a whole kata, blank or from a problem that was pasted.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use harness::model::signature::Signature;
use harness::model::text;
use serde::{Serialize, Serializer};

use super::Context;
use crate::import::{self, Examples};
use crate::program;
use crate::scaffold::{self, Blueprint};
use crate::view::{self, Output, Screen, bold};

/// How many examples are echoed back.
const SHOWN: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// The kata's name, such as two-sum
    slug: String,
    /// Read the examples from a pasted page or table, a folder of cases, or - for standard input
    #[arg(long, value_name = "FILE|DIR|-")]
    from: Option<PathBuf>,
    /// A blank kata that reads standard input, in place of a function
    #[arg(long, visible_alias = "stdio", conflicts_with_all = ["from", "signature"])]
    stdin: bool,
    /// The function's parameters and answer, such as "nums: Vec<i32>, k: usize -> i64"
    #[arg(long, value_parser = import::signature::parse)]
    signature: Option<Signature>,
    /// Show what was understood, and write nothing
    #[arg(long)]
    dry_run: bool,
}

pub struct NewKata {
    blueprint: Blueprint,
    is_dry_run: bool,
}

pub fn run(context: &Context, args: &Args) -> Result<NewKata> {
    if !args.dry_run {
        context.need_workspace("new")?;
    }
    scaffold::check_name(&context.workspace, &args.slug)?;
    let signature = args.signature.clone();
    let blueprint = match &args.from {
        Some(source) => {
            let problem = import::read(source)?;
            let is_function = matches!(problem.examples, Examples::Function { .. });
            ensure!(
                is_function || signature.is_none(),
                "these examples are for stdin, so leave out --signature"
            );
            Blueprint::imported(&args.slug, problem, signature)?
        }
        None if args.stdin => Blueprint::blank_stdin(&args.slug),
        None => Blueprint::blank_function(&args.slug, signature),
    };
    for title in &blueprint.problem.left_out {
        context.printer.warn(format!(
            "the column `{title}` was taken for labels or notes, and left out. If it is a parameter, \
             give it another title"
        ));
    }
    if !args.dry_run {
        scaffold::write(&context.workspace, &blueprint)?;
    }
    Ok(NewKata { blueprint, is_dry_run: args.dry_run })
}

impl Serialize for NewKata {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.blueprint.problem.to_json().serialize(out)
    }
}

impl Output for NewKata {
    fn render(&self, screen: &mut Screen) {
        if !self.blueprint.is_blank || self.is_dry_run {
            understood(screen, &self.blueprint);
        }
        if self.is_dry_run {
            screen.line("Nothing was written.");
        } else {
            next_steps(screen, &self.blueprint);
        }
    }
}

fn understood(screen: &mut Screen, blueprint @ Blueprint { problem, signature, .. }: &Blueprint) {
    let examples: Vec<String> = match &problem.examples {
        Examples::Function { cases, .. } => cases
            .iter()
            .map(|case| {
                let arguments: Vec<_> = case.args.iter().map(text::literal).collect();
                format!(
                    "{} → {}",
                    text::clip(&arguments.join(", "), 60),
                    text::clip(&text::literal(&case.answer), 30)
                )
            })
            .collect(),
        Examples::Stdio(cases) => cases
            .iter()
            .map(|case| {
                format!("{:?} → {:?}", text::clip(&case.input, 50), text::clip(&case.answer, 30))
            })
            .collect(),
    };
    screen.line(format!("Read {} ({}).", view::count(examples.len(), "example"), problem.form));
    screen.line(match signature {
        Some(signature) => bold(signature) + "  (--signature changes this)",
        None => bold("standard input → standard output"),
    });
    for example in examples.iter().take(SHOWN) {
        screen.line(format!("  {example}"));
    }
    if examples.len() > SHOWN {
        screen.line(format!("  and {} more", examples.len() - SHOWN));
    }
    if let Some(error) = blueprint.tolerance() {
        screen.line(format!(
            "Real numbers may be off by {error:e}; `tolerance` in kata.toml changes this."
        ));
    }
    screen.blank();
}

fn next_steps(screen: &mut Screen, Blueprint { slug, signature, is_blank, .. }: &Blueprint) {
    let program = program::name();
    screen.line(format!("Wrote problems/{slug} and testdata/{slug}.\n"));
    let mut steps = Vec::new();
    if !is_blank {
        screen.line(bold("To practise now") + ", on the examples alone:");
        screen.line(format!("  {program} start {slug}\n  {program} judge {slug}"));
        if signature.is_some() {
            screen.line(format!(
                "  {program} judge {slug} fast.py --against brute.py    (random inputs too)"
            ));
        }
        screen.blank();
        steps.push("README.md: the statement, in your own words.".to_owned());
    } else {
        let style = if signature.is_some() {
            "Give the same in `params` and `returns`, in kata.toml."
        } else {
            "Make src/stdio.rs read and write them."
        };
        steps.push("README.md and kata.toml: the statement, level, topics and hints.".to_owned());
        steps.push(format!("src/lib.rs: `Input` and `Answer`, now a sample.\n     {style}"));
        steps.push(format!(
            "testdata/{slug}/examples/1.toml: a real example, in place of the sample."
        ));
    }
    steps.extend([
        "src/lib.rs and src/inputs.rs: the limits in `validate`, and a `random` input within them.".to_owned(),
        "src/naive.rs and src/reference.rs: the two solutions. Their tests are ignored\n     while they hold `todo!`.".to_owned(),
        format!("Add cases to testdata/{slug}/accuracy and efficiency, then run\n       {program} bless {slug}\n       cargo test -p {slug}"),
    ]);
    screen.line(bold("To finish the kata") + format!(", in problems/{slug}:"));
    for (number, step) in (1..).zip(steps) {
        screen.line(format!("  {number}. {step}"));
    }
    screen.line("docs/writing-a-kata.md adds recipes, pitfalls, pictures and a Python solution.");
}
