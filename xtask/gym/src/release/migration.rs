//! Rewrites a kata of the user's from the layout of version 0.1, which had a build script and two
//! files of tests. Its `lib.rs` stays as it is. A kata of 0.2 needs no change.
//!
//! Each file says by itself whether it is old, and cargo can read the workspace after each step. So a
//! migration that was cut short goes on where it stopped, even through `cargo xtask`.

use std::fs;
use std::path::Path;

use kata_judge::model::text;
use toml_edit::{DocumentMut, Item, value};

use super::plan::UpdatePlan;

pub const BUILD_SCRIPT: &str = "harness/build/kata.rs";

/// Whether the kata in this folder has to be migrated before it can be built.
pub fn is_needed(folder: &Path) -> bool {
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    manifest.contains(BUILD_SCRIPT) && new_manifest(&manifest).is_some()
}

/// Adds the kata's changes to `plan`. Every file that they touch is set aside first.
pub fn add(root: &Path, slug: &str, plan: &mut UpdatePlan) {
    let path = |name: &str| format!("problems/{slug}/{name}");
    let read = |name: &str| text::read(&root.join(path(name))).unwrap_or_default();
    let texts = [
        ("Cargo.toml", new_manifest(&read("Cargo.toml"))),
        ("src/main.rs", new_main(&read("src/main.rs"))),
    ];
    let before = plan.set_aside.len();
    for (name, text) in texts.into_iter().filter_map(|(name, text)| Some((name, text?))) {
        plan.write.insert(path(name), text.into_bytes().into());
        plan.set_aside.push(path(name));
    }
    for name in ["tests/attempt.rs", "tests/cases.rs"] {
        if read(name).contains("suite!") {
            plan.remove_last.push(path(name));
            plan.set_aside.push(path(name));
        }
    }
    plan.migrated.extend((plan.set_aside.len() > before).then(|| slug.to_owned()));
}

/// `None` unless it calls `harness::main::<TYPE>()`. What stands before `main` stays, since that
/// may give the type its name.
fn new_main(old: &str) -> Option<String> {
    let (head, main) = old.split_once("fn main")?;
    let kata = main.split_once("main::<")?.1.split_once('>')?.0.trim();
    Some(format!(
        "{head}static KATA: harness::AnyKata = harness::AnyKata::of::<{kata}>();\n\n\
         harness::main!(KATA);\n"
    ))
}

/// `None` unless it is an old one. All that the user has added stays.
fn new_manifest(text: &str) -> Option<String> {
    let mut manifest: DocumentMut = text.parse().ok()?;
    let package = manifest.get_mut("package")?.as_table_like_mut()?;
    package.remove("build")?.as_str().filter(|path| path.ends_with(BUILD_SCRIPT))?;
    let name = package.get("name")?.as_str()?.to_owned();
    manifest.remove("build-dependencies");
    let is_named = |target: &toml_edit::Table, name: &str| {
        target.get("name").and_then(Item::as_str) == Some(name)
    };
    if let Some(tests) = manifest.get_mut("test").and_then(Item::as_array_of_tables_mut) {
        tests.retain(|test| !is_named(test, "attempt") && !is_named(test, "cases"));
    }
    let binaries = manifest.entry("bin").or_insert(toml_edit::array()).as_array_of_tables_mut()?;
    if !binaries.iter().any(|binary| is_named(binary, &name)) {
        binaries.push([("name", name.as_str())].into_iter().collect());
    }
    let binary = binaries.iter_mut().find(|binary| is_named(binary, &name))?;
    binary.remove("test");
    binary.insert("harness", value(false));
    Some(manifest.to_string())
}
