//! `bless`: the safe way to write snapshots.

use anyhow::{Result, bail};
use kata_judge::message;
use kata_judge::model::protocol::{Event, Job};
use serde::Serialize;

use super::Context;
use crate::client::{self, Cancel};
use crate::view::progress::ProgressBar;
use crate::view::{Output, Screen};

#[derive(clap::Args)]
pub struct Args {
    slug: String,
}

#[derive(Serialize)]
pub struct Blessed {
    kata: String,
    written: Vec<String>,
    unchanged: usize,
}

pub fn run(context: &Context, args: &Args) -> Result<Blessed> {
    let (workspace, kata) = (context.need_workspace("bless")?, context.kata(&args.slug)?);
    context.refuse_in_exam(&kata, "`bless`")?;
    let mut progress = ProgressBar::new(context.printer);
    let listen = &mut |event| progress.follow(&event);
    match client::run(workspace, &kata.slug, Job::Bless, &Cancel::default(), listen)? {
        Event::Blessed { written, unchanged } => {
            Ok(Blessed { kata: kata.slug, written, unchanged })
        }
        _ => bail!(message!("bless-failed", slug = kata.slug)),
    }
}

impl Output for Blessed {
    fn render(&self, screen: &mut Screen) {
        let Self { kata, written, unchanged } = self;
        let count = written.len();
        screen.line(if count > 0 && *unchanged > 0 {
            message!("bless-done-with-names", kata, unchanged, count, names = written.join(", "))
        } else {
            message!("bless-done", kata, unchanged, count)
        });
    }
}
