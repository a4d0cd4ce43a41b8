//! `bless`: the safe way to write snapshots.

use anyhow::Result;
use gym::Context;
use gym::bless::{self, Blessed};
use gym::client::Cancel;
use kata_judge::message;

use crate::view::progress::ProgressBar;
use crate::view::{Output, Printer, Screen};

#[derive(clap::Args)]
pub struct Args {
    slug: String,
}

pub fn run(context: &Context, printer: &Printer, args: &Args) -> Result<Blessed> {
    let progress = ProgressBar::new(printer);
    bless::run(context, &args.slug, &mut |event| progress.follow(&event), &Cancel::default())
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
