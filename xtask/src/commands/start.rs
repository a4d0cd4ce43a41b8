//! `start`: a starter file for an attempt, or for a review.

use anyhow::Result;
use gym::Context;
use gym::start::{self, StartRequest, Started};
use kata_judge::message;
use kata_judge::toolchain::Language;

use super::language_parser;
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

pub fn run(context: &Context, args: &Args) -> Result<Started> {
    start::run(
        context,
        StartRequest { kata: &args.slug, language: args.lang, is_fresh: args.fresh },
    )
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
