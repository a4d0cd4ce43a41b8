//! `bench`: the gym beside what a learner would use instead, as ratios in one run.

use anyhow::Result;

use super::Context;
use crate::bench::{Bench, Row, Suite};
use crate::view::{self, progress::Progress};

#[derive(clap::Args)]
pub struct Args {
    /// Only these measurements [default: all]
    #[arg(value_enum)]
    only: Vec<Suite>,
    /// Each figure is the median of this many rounds
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,
}

pub fn run(context: &Context, args: &Args) -> Result<()> {
    let suites =
        if args.only.is_empty() { clap::ValueEnum::value_variants() } else { &args.only[..] };
    let bench = Bench::new(&context.workspace, args.rounds.into())?;
    let (mut rows, mut progress) = (Vec::new(), Progress::default());
    for (done, suite) in suites.iter().enumerate() {
        progress.show(&format!("{suite:?}"), done, suites.len());
        rows.extend(bench.run(*suite)?);
    }
    progress.clear();
    if context.json {
        view::json(&rows.iter().map(Row::to_json).collect::<Vec<_>>());
    } else {
        view::table(&["Work", "Gym", "Beside", "Ratio", "Target", ""], rows.iter().map(Row::cells));
    }
    Ok(())
}
