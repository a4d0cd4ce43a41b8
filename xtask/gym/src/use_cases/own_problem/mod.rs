//! What a learner's own problem is judged by: its limits, and other people's solutions.

pub mod limits;
pub mod solutions;

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context as _, Result, ensure};
use kata_judge::message;
use kata_judge::model::manifest::Manifest;
use kata_judge::model::protocol::Warning;
use kata_judge::model::report::Report;
use kata_judge::model::text;
use kata_judge::model::verdict::Verdict;
use toml_edit::{Array, DocumentMut, Item, RawString, TableLike, Value};

use crate::Context;
use crate::catalogue::KataInfo;
use crate::home::attempts;

pub fn takes_solutions(context: &Context, kata: &KataInfo) -> bool {
    is_own(context, kata) && context.exam_with(kata).is_none()
}

pub fn takes_limits(context: &Context, kata: &KataInfo) -> bool {
    takes_solutions(context, kata) && kata.manifest.input.is_some()
}

/// It has no random inputs, so a second solution is asked only about its cases.
pub fn needs_generator(KataInfo { manifest, .. }: &KataInfo) -> bool {
    manifest.input.is_none() && manifest.programs.generators.is_empty()
}

/// It has passed, but on too little to say that it is right.
pub fn is_weak_pass(report: &Report) -> bool {
    report.verdict == Verdict::Accepted && (report.examples_only || report.stress.too_few)
}

/// Whether better limits or another solution could make a grading say more.
pub fn is_inconclusive(report: &Report) -> bool {
    report.verdict == Verdict::Unconfirmed || is_weak_pass(report)
}

/// Whether its remedy is a change to the limits or to the solutions.
pub fn can_mend(warning: &Warning) -> bool {
    matches!(
        warning,
        Warning::AgainstFailed { .. }
            | Warning::AgainstFilesDiffer { .. }
            | Warning::AgainstHangsWithoutGuess { .. }
            | Warning::LimitsNotMet { .. }
            | Warning::GeneratorWithoutOracle
            | Warning::SavedCaseHasNoAnswer { .. }
    )
}

/// In a workspace every kata is a crate. An imported one has `[input]`, or if it reads stdin, no hints.
fn is_own(Context { workspace, .. }: &Context, KataInfo { slug, manifest, .. }: &KataInfo) -> bool {
    let is_imported =
        manifest.input.is_some() || manifest.function.is_none() && manifest.hints.is_empty();
    workspace.is_data(slug) || !workspace.is_built_in() && is_imported
}

fn ensure_open(context: &Context, kata: &KataInfo) -> Result<()> {
    ensure!(is_own(context, kata), message!("own-problem-built-in", slug = kata.slug));
    ensure!(context.exam_with(kata).is_none(), message!("own-problem-in-exam"));
    Ok(())
}

/// A `kata.toml` as it is now. No other request changes one while this is held.
struct OpenManifest {
    path: PathBuf,
    manifest: Manifest,
    document: DocumentMut,
    _alone: MutexGuard<'static, ()>,
}

impl OpenManifest {
    fn of(context: &Context, kata: &KataInfo) -> Result<Self> {
        static EDITING: Mutex<()> = Mutex::new(());
        ensure_open(context, kata)?;
        let _alone = EDITING.lock().unwrap_or_else(PoisonError::into_inner);
        let path = context.workspace.problem(&kata.slug).join("kata.toml");
        let text = text::read(&path)?;
        let manifest = Manifest::parse(&text).with_context(|| path.display().to_string())?;
        Ok(Self { path, manifest, document: text.parse()?, _alone })
    }

    fn set_list(&mut self, table: &str, key: &str, lines: &[String]) {
        let table = self.document.entry(table).or_insert(toml_edit::table());
        set_list(table.as_table_like_mut().expect("the manifest has been read"), key, lines);
    }

    fn write(&self) -> Result<()> {
        attempts::replace(&self.path, &self.document.to_string())
    }
}

/// The comments on the lines above an item of a list, and at the end of its own line.
#[derive(Default)]
struct ItemComments {
    above: String,
    beside: String,
}

/// Writes one item a line. Comments stay with their item, or else at its place in the list.
fn set_list(table: &mut dyn TableLike, key: &str, lines: &[String]) {
    let slot = table.entry(key).or_insert(toml_edit::value(Array::new()));
    let old = slot.as_array().cloned().unwrap_or_default();
    let mut comments = Vec::from_iter((0..=lines.len()).map(|_| ItemComments::default()));
    let old_comments = comments_of(&old);
    for (at, ItemComments { above, beside }) in old_comments.into_iter().enumerate() {
        let item = old.get(at).and_then(Value::as_str);
        let kept = lines.iter().position(|line| Some(&**line) == item);
        let place = kept.or(item.and(Some(at))).map_or(lines.len(), |it| it.min(lines.len()));
        comments[place].above += &above;
        comments[place].beside += &beside;
    }

    let (mut list, mut beside) = (Array::new(), "");
    for (line, own) in lines.iter().zip(&comments) {
        let prefix = format!("{beside}{}\n    ", own.above);
        list.push_formatted(Value::from(line).decorated(prefix, ""));
        beside = &own.beside;
    }
    let last = &comments[lines.len()];
    let left_over = if last.beside.is_empty() { "" } else { "\n   " };
    let end = format!("{beside}{}{left_over}{}", last.above, last.beside);
    list.set_trailing(if lines.is_empty() && end.is_empty() { end } else { end + "\n" });
    list.set_trailing_comma(true);
    *list.decor_mut() = slot.as_value().map(Value::decor).cloned().unwrap_or_default();
    *slot = Item::Value(list.into());
}

/// One for each item, and one more for the end of the list.
fn comments_of(list: &Array) -> Vec<ItemComments> {
    let raw = |text: Option<&RawString>| text.and_then(RawString::as_str).unwrap_or("").to_owned();
    let before = list.iter().map(|it| raw(it.decor().prefix())).chain([raw(Some(list.trailing()))]);
    let after = [String::new()].into_iter().chain(list.iter().map(|it| raw(it.decor().suffix())));
    let mut all: Vec<ItemComments> = Vec::new();
    for gap in after.zip(before).map(|(after, before)| after + &before) {
        let mut own = ItemComments::default();
        for (at, line) in gap.lines().map(str::trim).enumerate() {
            match all.last_mut() {
                _ if line.is_empty() => {}
                Some(earlier) if at == 0 => earlier.beside = format!(" {line}"),
                _ => own.above += &format!("\n    {line}"),
            }
        }
        all.push(own);
    }
    all
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    const OLD: &str =
        "# top\nxs = [\n    # on a\n    'a', # by a\n    'b' # by b\n] # end\ny = 1\n";

    #[rstest]
    #[case(&["b", "a"], "\n    \"b\", # by b\n    # on a\n    \"a\", # by a\n")]
    #[case(&["a", "c"], "\n    # on a\n    \"a\", # by a\n    \"c\", # by b\n")]
    #[case(&[], "\n    # on a\n    # by a # by b\n")]
    fn a_changed_list_loses_no_comment(#[case] lines: &[&str], #[case] inside: &str) {
        let mut document: DocumentMut = OLD.parse().unwrap();
        let lines = Vec::from_iter(lines.iter().map(ToString::to_string));
        set_list(document.as_table_mut(), "xs", &lines);
        assert_eq!(document.to_string(), format!("# top\nxs = [{inside}] # end\ny = 1\n"));
    }
}
