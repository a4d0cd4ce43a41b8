//! `bless`: the safe way to write snapshots.

use anyhow::{Result, bail};
use harness::tool::{Event, Order, text};

use super::Context;
use crate::engine::{self, Line};
use crate::view::progress::Progress;
use crate::{catalogue, view};

#[derive(clap::Args)]
pub struct Args {
    /// The kata's slug, Korean title or source number
    slug: String,
}

pub fn run(context: &Context, args: &Args) -> Result<()> {
    let kata = catalogue::find(&context.workspace, &args.slug)?;
    context.refuse_in_exam(&kata, "`bless`")?;
    let slug = kata.slug;
    let mut progress = Progress::default();
    let listen = &mut |event| progress.follow(&event);
    let ending = engine::order(&context.workspace, &slug, Order::Bless, &Line::default(), listen);
    progress.clear();
    let Event::Blessed { written, unchanged } = ending? else { bail!("{slug} did not bless") };
    if context.json {
        view::json(
            &serde_json::json!({ "kata": slug, "written": written, "unchanged": unchanged }),
        );
    } else {
        let names = if written.is_empty() || unchanged == 0 {
            String::new()
        } else {
            format!(": {}", written.join(", "))
        };
        say!(
            "{slug}: {unchanged} snapshots unchanged, {} written{}",
            written.len(),
            text::harmless(&names)
        );
    }
    Ok(())
}
