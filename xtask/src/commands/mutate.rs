//! `mutate`: adds the cases that small edits of a kata's `solution.py` show to be missing.

use anyhow::Result;
use gym::Context;
use gym::client::Cancel;
use gym::mutate::{self, Mutated, NewCase};
use kata_judge::message;

use crate::program;
use crate::view::progress::ProgressBar;
use crate::view::{self, Output, Printer, Screen, faint, plain};

#[derive(clap::Args)]
pub struct Args {
    slug: String,
}

pub fn run(context: &Context, printer: &Printer, args: &Args) -> Result<Mutated> {
    let progress = ProgressBar::new(printer);
    mutate::run(context, &args.slug, &mut |event| progress.follow(&event), &Cancel::default())
}

impl Output for Mutated {
    fn render(&self, screen: &mut Screen) {
        let Self { kata, mutants, survivors, wrong, written } = self;
        screen.prose(message!("mutate-found", kata, mutants, survivors, wrong));
        for NewCase { path, catches } in written {
            screen.line(plain(view::path(path)) + "  " + faint(catches));
        }
        if !written.is_empty() {
            screen.prose(message!("mutate-bless", program = program::name(), kata));
        }
    }
}
