//! The structure of the harness and the xtask.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use rstest::rstest;
use walkdir::WalkDir;

use crate::support::{Output, checkout};

struct SourceFile {
    /// Below the crate's `src`.
    path: PathBuf,
    /// Without comments, and up to its tests.
    code: String,
}

fn sources(package: &str) -> Vec<SourceFile> {
    let root = checkout().join(package).join("src");
    let walk = WalkDir::new(&root).into_iter().filter_entry(|entry| entry.file_name() != "tests");
    let paths = walk.map(|entry| entry.unwrap().into_path());
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code = lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>();
        SourceFile { path: path.strip_prefix(&root).unwrap().to_owned(), code: code.join("\n") }
    };
    paths.filter(|path| path.extension().is_some_and(|end| end == "rs")).map(read).collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

/// The modules that `code` names after `crate::`, alone or in braces.
fn modules_used(code: &str) -> Vec<&str> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split_once("};").unwrap().0.split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(|path| words(path).next()).collect()
}

/// The order is the numbered list at the head of the crate's root, so that it cannot go stale.
#[rstest]
#[case("xtask/judge", "lib.rs")]
fn each_layer_uses_only_those_before_it(#[case] package: &str, #[case] root: &str) {
    let head = fs::read_to_string(checkout().join(package).join("src").join(root)).unwrap();
    let items = head.lines().filter_map(|line| line.strip_prefix("//! ")?.split_once(". `"));
    let items = items.filter(|(number, _)| number.parse::<u8>().is_ok());
    let layers: Vec<&str> = items.map(|(_, rest)| rest.split('`').next().unwrap()).collect();
    let (mut upward, mut uses) = (Vec::new(), 0);
    for SourceFile { path, code } in
        sources(package).iter().filter(|file| file.path.as_os_str() != root)
    {
        let layer = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        let rank =
            layers.iter().position(|known| *known == layer).expect("the list names every layer");
        let used = modules_used(code);
        uses += used.len();
        let later = used.into_iter().filter(|module| layers[rank + 1..].contains(module));
        upward.extend(later.map(|module| format!("{} uses {module}", path.display())));
    }
    assert_eq!(upward, [""; 0]);
    assert!(uses > 50, "only {uses} uses were seen");
}

#[test]
fn a_type_name_has_one_meaning() {
    let mut places = BTreeMap::<String, BTreeSet<PathBuf>>::new();
    for SourceFile { path, code } in
        ["harness", "xtask", "xtask/import", "xtask/judge"].into_iter().flat_map(sources)
    {
        for line in code.lines().filter(|line| !line.starts_with(' ')) {
            let mut words = words(line).skip_while(|word| ["pub", "crate", "super"].contains(word));
            if let (Some("struct" | "enum" | "trait" | "type"), Some(name)) =
                (words.next(), words.next())
            {
                places.entry(name.to_owned()).or_default().insert(path.clone());
            }
        }
    }
    assert!(places.contains_key("Verdict"));
    // Each command has its `Args`.
    places.retain(|name, paths| paths.len() > 1 && name != "Args");
    assert!(places.is_empty(), "{places:#?}");
}

#[test]
fn only_the_printer_prints() {
    let prints = |file: &SourceFile| {
        ["println!", "print!", "anstream::"].iter().any(|call| file.code.contains(call))
    };
    let files: Vec<_> = sources("xtask").into_iter().filter(prints).map(|file| file.path).collect();
    assert_eq!(files, [PathBuf::from("view/printer.rs")]);
}

/// The crates, with their features, that cargo builds for these arguments.
fn crates(arguments: &str) -> BTreeSet<String> {
    let mut tree = Command::new(env!("CARGO"));
    tree.args(["tree", "--offline", "--edges=normal,build", "--prefix=none", "--format={p} {f}"]);
    let output = Output::of(tree.args(arguments.split(' '))).shows(0, &[]);
    output.stdout.lines().map(|line| line.replace(" (*)", "")).collect()
}

/// If a dependency has other features under the xtask, the harness is built a second time.
#[test]
fn the_xtask_and_the_katas_share_one_build_of_the_harness() {
    let (harness, xtask) = (crates("-p harness"), crates("-p kata-gym"));
    assert_eq!(harness.difference(&xtask).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn cargo_xtask_links_no_kata() {
    let config: toml::Table =
        fs::read_to_string(checkout().join(".cargo/config.toml")).unwrap().parse().unwrap();
    let alias = config["alias"]["xtask"].as_str().unwrap();
    let links_a_kata =
        |arguments| crates(arguments).iter().any(|line| line.starts_with("light-cycle "));
    assert!(links_a_kata("-p kata-gym"));
    assert!(!links_a_kata(alias.trim_start_matches("run --quiet ").trim_end_matches(" --")));
}
