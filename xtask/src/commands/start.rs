//! `start`: a starter file for an attempt, or for a review.

use anyhow::Result;
use harness::tool::Language;
use serde_json::json;

use super::Context;
use crate::catalogue::{self, Kata};
use crate::home::attempts;
use crate::practice::record::Deed;
use crate::view;

#[derive(clap::Args)]
pub struct Args {
    /// The kata's slug, Korean title or source number
    slug: String,
    /// The language [default: that of your latest attempt, else python]
    #[arg(long, value_enum)]
    lang: Option<Lang>,
    /// Begin again, as for a review. Your attempt is kept under earlier/
    #[arg(long)]
    fresh: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Lang {
    #[value(alias = "py")]
    Python,
    #[value(alias = "rs")]
    Rust,
}

pub fn run(context: &Context, args: &Args) -> Result<()> {
    let kata = catalogue::find(&context.workspace, &args.slug)?;
    let (folder, language) = (context.folder(&kata), language(context, Some(&kata), args.lang));
    let kept = if args.fresh { attempts::set_aside(&folder, &kata)? } else { Vec::new() };
    if !context.json {
        kept.iter().for_each(|kept| say!("Kept your attempt as {}.", view::path(kept)));
    }
    let (path, is_new) = attempts::write_starter(&context.workspace, &folder, &kata, language)?;
    if is_new && context.exam_with(&kata).is_none() {
        context.note(Deed::Start { kata: kata.slug.clone() });
    }
    if context.json {
        view::json(&json!({ "kata": kata.slug, "path": path, "created": is_new, "kept": kept }));
        return Ok(());
    }
    let (path, program, slug) = (view::path(&path), view::program(), &kata.slug);
    if is_new {
        say!("Wrote {path}.");
        say!("Fill it in, then run `{program} judge {slug}`,");
    } else {
        say!("{path} is there already, and is left as it is.");
        say!("To review it or begin again, add --fresh. Else run `{program} judge {slug}`,");
    }
    say!("or `{program} watch {slug}` to judge every save.");
    Ok(())
}

/// The language that was asked for, else that of the latest attempt at this kata or at any.
pub fn language(context: &Context, kata: Option<&Kata>, asked: Option<Lang>) -> Language {
    match asked {
        Some(Lang::Python) => Language::Python,
        Some(Lang::Rust) => Language::Rust,
        None => kata
            .and_then(|kata| Language::of(&context.attempt(kata)?).ok())
            .or_else(|| attempts::usual_language(&context.workspace.home))
            .unwrap_or(Language::Python),
    }
}
