//! `hint`: the next hint and, after the last, the reference.

use anyhow::{Result, ensure};
use harness::tool::text::{self, harmless};
use serde_json::json;

use super::Context;
use crate::catalogue::{self, Kata};
use crate::practice::record::Deed;
use crate::view::style::{BOLD, FAINT};
use crate::view::{self, markdown};

#[derive(clap::Args)]
pub struct Args {
    /// The kata's slug, Korean title or source number
    slug: String,
    /// Show the reference and its explanation, once you have had every hint or solved the kata
    #[arg(long)]
    solution: bool,
}

pub fn run(context: &Context, args: &Args) -> Result<()> {
    let kata = catalogue::find(&context.workspace, &args.slug)?;
    context.refuse_in_exam(&kata, "`hint`")?;
    let (slug, progress) = (&kata.slug, context.progress()?);
    let taken = progress.of(slug).map_or(0, |standing| standing.effort.hints);
    if !args.solution {
        hint(context, &kata, taken);
        return Ok(());
    }
    let left = kata.manifest.hints.len().saturating_sub(taken);
    ensure!(
        left == 0 || progress.is_solved(slug) && !progress.is_in_round(slug),
        "the reference comes after the hints, and you have {left} left. Take one with `{} hint {slug}`",
        view::program()
    );
    solution(context, &kata)
}

/// Shows the next hint after those that were taken.
fn hint(context: &Context, Kata { slug, manifest }: &Kata, taken: usize) {
    let all = manifest.hints.len();
    let hints = &manifest.hints[..all.min(taken + 1)];
    if taken < all {
        context.note(Deed::Hint { kata: slug.clone() });
    }
    if context.json {
        return view::json(&json!({ "kata": slug, "hints": hints, "left": all - hints.len() }));
    }
    for (number, hint) in (1..).zip(hints) {
        let style = if number > taken { BOLD } else { FAINT };
        say!("{style}Hint {number} of {all}{style:#}");
        view::prose(hint);
        say!("");
    }
    let command = format!("{} hint {slug}", view::program());
    if all == 0 {
        say!("{slug} has no hints. They go in its kata.toml.");
    } else if hints.len() < all {
        say!("{FAINT}`{command}` gives the next.{FAINT:#}");
    } else {
        say!("{FAINT}That is all. `{command} --solution` shows the reference.{FAINT:#}");
    }
}

fn solution(context: &Context, Kata { slug, .. }: &Kata) -> Result<()> {
    let path = context.workspace.problem(slug).join("src").join("reference.rs");
    let source = text::read(&path)?;
    ensure!(
        !source.contains("todo!("),
        "{slug} has no reference yet. It goes in {}",
        view::path(&path)
    );
    let (explanation, code) = split(&source);
    context.note(Deed::Solution { kata: slug.clone() });
    if context.json {
        view::json(
            &json!({ "kata": slug, "path": path, "explanation": explanation, "code": code }),
        );
    } else {
        markdown::print(&explanation.replace("\nCost:", "\n\nCost:"));
        say!("\n{FAINT}{}{FAINT:#}\n{}", view::path(&path), harmless(code));
    }
    Ok(())
}

/// A reference's explanation is the comment at its head.
fn split(source: &str) -> (String, &str) {
    let head = source.split_inclusive('\n').take_while(|line| line.starts_with("//!"));
    let explanation: Vec<&str> = head.clone().map(|line| line["//!".len()..].trim()).collect();
    (explanation.join("\n"), source[head.map(str::len).sum()..].trim())
}
