//! `bench`: the gym beside what a learner would use instead, as ratios in one run.

use anyhow::Result;
use gym::Context;
use kata_gym::view::progress::ProgressBar;
use kata_gym::view::{Output, Printer, Screen};
use kata_judge::message;
use serde::Serialize;

use super::{Bench, Group, Ratio};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_enum)]
    only: Vec<Group>,
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,
}

#[derive(Serialize)]
pub struct Measured(Vec<Ratio>);

pub fn run(context: &Context, printer: &Printer, args: &Args) -> Result<Measured> {
    let groups =
        if args.only.is_empty() { clap::ValueEnum::value_variants() } else { &args.only[..] };
    let bench = Bench::new(context.need_workspace("bench")?, args.rounds.into())?;
    if !bench.has_peer() {
        let remedy = "pip install online-judge-tools==11.5.1 setuptools";
        printer.warn(message!("bench-no-peer", remedy));
    }
    let (mut rows, progress) = (Vec::new(), ProgressBar::new(printer));
    for (done, group) in groups.iter().enumerate() {
        progress.show(&group.title(), done, groups.len());
        rows.extend(bench.run(*group)?);
    }
    Ok(Measured(rows))
}

impl Output for Measured {
    fn render(&self, screen: &mut Screen) {
        let header = [
            message!("bench-column-work"),
            message!("bench-column-gym"),
            message!("bench-column-beside"),
            message!("bench-column-ratio"),
            message!("bench-column-target"),
            String::new(),
        ];
        screen.table(&header.each_ref().map(String::as_str), self.0.iter().map(Ratio::cells));
    }
}
