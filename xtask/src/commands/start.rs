//! `start`: a starter file for an attempt, or for a review.

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use kata_judge::message;
use kata_judge::toolchain::Language;
use serde::Serialize;

use super::{Context, language_parser};
use crate::home::attempts::{self, Starter};
use crate::practice::record::Activity;
use crate::program;
use crate::view::{self, Output, Screen};

#[derive(clap::Args)]
pub struct Args {
    slug: String,
    #[arg(long, value_parser = language_parser())]
    lang: Option<Language>,
    #[arg(long)]
    fresh: bool,
}

#[derive(Serialize)]
pub struct Started {
    kata: String,
    path: PathBuf,
    created: bool,
    kept: Vec<PathBuf>,
}

pub fn run(context: &Context, args: &Args) -> Result<Started> {
    let kata = context.kata(&args.slug)?;
    let language = args.lang.unwrap_or_else(|| context.language(Some(&kata)));
    let folder = context.folder(&kata);
    let kept = if args.fresh { attempts::set_aside(&folder, &kata)? } else { Vec::new() };
    let starter = attempts::write_starter(&context.workspace, &folder, &kata, language);
    let Starter { path, is_new } = match kept.first() {
        Some(kept) => {
            starter.with_context(|| message!("start-failed-but-kept", path = view::path(kept)))?
        }
        None => starter?,
    };
    context.update_editor();
    if is_new && context.exam_with(&kata).is_none() {
        context.record(Activity::Start { kata: kata.slug.clone() });
    }
    Ok(Started { kata: kata.slug, path, created: is_new, kept })
}

impl Output for Started {
    fn render(&self, screen: &mut Screen) {
        for kept in &self.kept {
            screen.line(message!("start-kept", path = view::path(kept)));
        }
        let (path, program, slug) = (view::path(&self.path), program::name(), &self.kata);
        if self.created {
            screen.line(message!("start-wrote", path));
            screen.line(message!("start-fill-in", program, slug));
        } else {
            screen.line(message!("start-exists", path));
            screen.line(message!("start-fresh-or-go-on", program, slug));
        }
    }
}
