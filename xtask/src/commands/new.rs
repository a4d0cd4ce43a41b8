//! `new`: a whole kata, blank or from a problem that was pasted.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use harness::tool::text;

use super::Context;
use crate::import::{self, Examples, Signature};
use crate::scaffold::{self, Blueprint};
use crate::view;
use crate::view::style::BOLD;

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
    #[arg(long)]
    signature: Option<Signature>,
    /// Show what was understood, and write nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(context: &Context, args: &Args) -> Result<()> {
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
        view::warn(&format!(
            "the column `{title}` was taken for labels or notes, and left out. If it is a parameter, \
             give it another title"
        ));
    }
    if !args.dry_run {
        scaffold::write(&context.workspace, &blueprint)?;
    }

    if context.json {
        view::json(&blueprint.problem.to_json());
        return Ok(());
    }
    if args.from.is_some() || args.dry_run {
        show_understood(&blueprint);
    }
    if args.dry_run {
        say!("Nothing was written.");
    } else {
        show_next_steps(&blueprint, args.from.is_some());
    }
    Ok(())
}

fn show_understood(blueprint @ Blueprint { problem, signature, .. }: &Blueprint) {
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
    say!("Read {} ({}).", view::count(examples.len(), "example"), problem.form);
    match signature {
        Some(signature) => say!(
            "{BOLD}{}{BOLD:#}  (--signature changes this)",
            text::harmless(&signature.to_string())
        ),
        None => say!("{BOLD}standard input → standard output{BOLD:#}"),
    }
    for example in examples.iter().take(SHOWN) {
        say!("  {}", text::harmless(example));
    }
    if examples.len() > SHOWN {
        say!("  and {} more", examples.len() - SHOWN);
    }
    if let Some(error) = blueprint.tolerance() {
        say!("Real numbers may be off by {error:e}; `tolerance` in kata.toml changes this.");
    }
    say!("");
}

fn show_next_steps(Blueprint { slug, signature, .. }: &Blueprint, is_imported: bool) {
    let program = view::program();
    say!("Wrote problems/{slug} and testdata/{slug}.\n");
    let mut steps = Vec::new();
    if is_imported {
        say!("{BOLD}To practise now{BOLD:#}, on the examples alone:");
        say!("  {program} start {slug}\n  {program} judge {slug}");
        if signature.is_some() {
            say!("  {program} judge {slug} fast.py --against brute.py    (random inputs too)");
        }
        say!("");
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
    say!("{BOLD}To finish the kata{BOLD:#}, in problems/{slug}:");
    for (number, step) in (1..).zip(steps) {
        say!("  {number}. {step}");
    }
    say!("docs/writing-a-kata.md adds recipes, pitfalls and pictures.");
}
