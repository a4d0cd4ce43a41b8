//! `bless`: the safe way to write snapshots.

use anyhow::{Result, bail};
use kata_judge::message;
use kata_judge::model::protocol::{Event, Job};
use serde::Serialize;

use crate::Context;
use crate::client::{self, Cancel};

#[derive(Serialize)]
pub struct Blessed {
    pub kata: String,
    pub written: Vec<String>,
    pub unchanged: usize,
}

pub fn run(
    context: &Context,
    name: &str,
    on_event: &mut dyn FnMut(Event),
    cancel: &Cancel,
) -> Result<Blessed> {
    let (workspace, kata) = (context.need_workspace("bless")?, context.kata(name)?);
    context.refuse_in_exam(&kata, "`bless`")?;
    match client::run(workspace, &kata.slug, Job::Bless, cancel, on_event)? {
        Event::Blessed { written, unchanged } => {
            Ok(Blessed { kata: kata.slug, written, unchanged })
        }
        _ => bail!(message!("bless-failed", slug = kata.slug)),
    }
}
