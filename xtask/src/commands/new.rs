//! `new`: a whole kata, blank or from a problem that was pasted.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use harness::message;
use harness::model::signature::Signature;
use harness::model::text;
use serde::{Serialize, Serializer};

use super::Context;
use crate::import::{self, Examples};
use crate::program;
use crate::scaffold::{self, Blueprint};
use crate::view::{Output, Screen, bold};

/// How many examples are echoed back.
const SHOWN: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    slug: String,
    #[arg(long, value_name = "FILE|DIR|-")]
    from: Option<PathBuf>,
    #[arg(long, visible_alias = "stdio", conflicts_with_all = ["from", "signature"])]
    stdin: bool,
    #[arg(long, value_parser = import::signature::parse)]
    signature: Option<Signature>,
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
            ensure!(is_function || signature.is_none(), message!("new-signature-for-stdin"));
            Blueprint::imported(&args.slug, problem, signature)?
        }
        None if args.stdin => Blueprint::blank_stdin(&args.slug),
        None => Blueprint::blank_function(&args.slug, signature),
    };
    for title in &blueprint.problem.left_out {
        context.printer.warn(message!("new-column-left-out", title));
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
            screen.line(message!("new-nothing-written"));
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
    screen.line(message!("new-read", count = examples.len(), form = format!("{:?}", problem.form)));
    screen.line(match signature {
        Some(signature) => bold(signature) + "  " + message!("new-signature-note"),
        None => bold(message!("new-stdio")),
    });
    for example in examples.iter().take(SHOWN) {
        screen.line(format!("  {example}"));
    }
    if examples.len() > SHOWN {
        screen.line(format!("  {}", message!("new-more-examples", count = examples.len() - SHOWN)));
    }
    if let Some(error) = blueprint.tolerance() {
        screen.line(message!("new-tolerance", error = format!("{error:e}")));
    }
    screen.blank();
}

fn next_steps(screen: &mut Screen, Blueprint { slug, signature, is_blank, .. }: &Blueprint) {
    let program = program::name();
    screen.line(message!("new-wrote", slug)).blank();
    let mut steps = Vec::new();
    if !is_blank {
        screen.line(bold(message!("new-practise-now")));
        screen.line(format!("  {program} start {slug}\n  {program} judge {slug}"));
        if signature.is_some() {
            screen.line(format!(
                "  {program} judge {slug} fast.py --against brute.py    {}",
                message!("new-random-too")
            ));
        }
        screen.blank();
        steps.push(message!("new-step-statement"));
    } else {
        let style = if signature.is_some() {
            message!("new-step-function")
        } else {
            message!("new-step-stdio")
        };
        steps.push(message!("new-step-manifest"));
        steps.push(format!("{}\n{style}", message!("new-step-types")));
        steps.push(message!("new-step-example", slug));
    }
    steps.extend([
        message!("new-step-limits"),
        message!("new-step-solutions"),
        format!(
            "{}\n  {program} bless {slug}\n  cargo test -p {slug}",
            message!("new-step-cases", slug)
        ),
    ]);
    screen.line(bold(message!("new-to-finish", slug)));
    for (number, step) in (1..).zip(steps) {
        screen.line(format!("  {number}. {}", step.replace('\n', "\n     ")));
    }
    screen.line(message!("new-further-reading"));
}
