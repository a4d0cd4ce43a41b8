//! The four lists of `[input]`, as texts that a learner corrects.

use anyhow::{Context as _, Error, Result, bail};
use kata_judge::message;
use kata_judge::model::cases::{self, Source};
use kata_judge::model::constraints::Constraint;
use kata_judge::model::manifest::Manifest;
use kata_judge::model::text::clip;
use serde::{Deserialize, Serialize};

use super::OpenManifest;
use crate::Context;
use crate::catalogue::KataInfo;

/// Each has one item a line.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct LimitLists {
    pub limits: String,
    pub guessed: String,
    pub unread: String,
    pub unread_if_large: String,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum LimitsSaving {
    Saved(LimitLists),
    /// The file's lists have changed too. They stay, and are these.
    Conflict(LimitLists),
}

pub fn read(context: &Context, kata: &KataInfo) -> Result<LimitLists> {
    LimitLists::of(&OpenManifest::of(context, kata)?.manifest)
}

/// `base` is what was edited. Nothing is written unless the kata can be judged with the new lists.
pub fn save(
    context: &Context,
    kata: &KataInfo,
    base: &LimitLists,
    edited: &LimitLists,
) -> Result<LimitsSaving> {
    let mut file = OpenManifest::of(context, kata)?;
    let present = LimitLists::of(&file.manifest)?;
    if present != *base && present.items() != edited.items() {
        return Ok(LimitsSaving::Conflict(present));
    }
    // Read alone, a line is not blamed on a place in a file that was never written.
    for line in [&edited.limits, &edited.guessed].into_iter().flat_map(|text| lines(text)) {
        Constraint::try_from(line).map_err(Error::msg)?;
    }
    for ((key, new), (_, old)) in edited.items().into_iter().zip(present.items()) {
        if new != old {
            file.set_list("input", key, &new);
        }
    }
    let manifest = Manifest::parse(&file.document.to_string())?;
    ensure_cases_fit(context, kata, &manifest)?;
    file.write()?;
    LimitLists::of(&manifest).map(LimitsSaving::Saved)
}

fn ensure_cases_fit(context: &Context, kata: &KataInfo, manifest: &Manifest) -> Result<()> {
    for case in context.workspace.cases(&kata.slug)? {
        let Source::Given(input) = &case.source else { continue };
        let mut limits = manifest.input.iter().flat_map(|lists| &lists.limits);
        if let Some(line) = limits.find(|line| !line.holds(input)) {
            let input = clip(&cases::on_one_line(input, manifest.parameters()), 300);
            bail!(message!("own-problem-case-breaks-limit", case = case.name, line, input));
        }
    }
    Ok(())
}

impl LimitLists {
    fn of(manifest: &Manifest) -> Result<Self> {
        let lists = manifest.input.as_ref().with_context(|| message!("own-problem-no-limits"))?;
        let text = |lines: &[Constraint]| Vec::from_iter(lines.iter().map(ToString::to_string));
        Ok(Self {
            limits: text(&lists.limits).join("\n"),
            guessed: text(&lists.guessed).join("\n"),
            unread: lists.unread.join("\n"),
            unread_if_large: lists.unread_if_large.join("\n"),
        })
    }

    /// By their keys in `kata.toml`.
    fn items(&self) -> [(&'static str, Vec<String>); 4] {
        [
            ("limits", lines(&self.limits)),
            ("guessed", lines(&self.guessed)),
            ("unread", lines(&self.unread)),
            ("unread_if_large", lines(&self.unread_if_large)),
        ]
    }
}

fn lines(text: &str) -> Vec<String> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect()
}
