//! What every kata has in common. Each test reports every violation, and not only the first.

use std::collections::BTreeSet;
use std::path::Path;

use harness::tool::{CaseFile, Manifest, Source, Tier, Workspace, cases};
use walkdir::WalkDir;

struct Kata {
    slug: String,
    manifest: Manifest,
    cases: Vec<CaseFile>,
}

fn workspace() -> Workspace {
    Workspace::at(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap())
}

/// A bundled kata is held to a higher standard than one that a learner adds. It is known by the
/// Python solutions that calibrate it.
fn is_bundled(kata: &Kata) -> bool {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(&kata.slug).is_dir()
}

fn check(complaints: impl Fn(&Kata) -> Vec<String>) {
    let workspace = workspace();
    let slugs = workspace.slugs().unwrap();
    assert!(!slugs.is_empty());
    let all = slugs.into_iter().flat_map(|slug| {
        let (manifest, testdata) = (workspace.manifest(&slug).unwrap(), workspace.testdata(&slug));
        let kata = Kata { cases: cases::load(&testdata, &testdata).unwrap(), slug, manifest };
        complaints(&kata).into_iter().map(move |complaint| format!("{}: {complaint}\n", kata.slug))
    });
    let all: String = all.collect();
    assert!(all.is_empty(), "\n{all}");
}

#[test]
fn every_kata_has_its_files() {
    let files = "Cargo.toml README.md src/lib.rs src/main.rs src/naive.rs src/reference.rs \
                 src/inputs.rs src/pitfalls.rs tests/cases.rs tests/attempt.rs";
    check(|kata| {
        let missing =
            files.split(' ').filter(|file| !workspace().problem(&kata.slug).join(file).is_file());
        missing.map(|file| format!("{file} is missing")).collect()
    });
}

#[test]
fn every_folder_of_problems_and_testdata_is_a_kata() {
    let workspace = workspace();
    for parent in ["problems", "testdata"] {
        let entries = workspace.root.join(parent).read_dir().unwrap().flatten();
        let folders = entries.filter(|entry| entry.path().is_dir());
        let folders: BTreeSet<_> =
            folders.map(|entry| entry.file_name().into_string().unwrap()).collect();
        assert_eq!(folders, workspace.slugs().unwrap().into_iter().collect(), "in {parent}");
    }
}

#[test]
fn every_case_has_an_answer_or_a_snapshot() {
    check(|kata| {
        let bare = kata
            .cases
            .iter()
            .filter(|case| case.answer.is_none() && !case.snapshot_path().unwrap().exists());
        bare.map(|case| format!("{} needs an `answer`, or `bless`", case.name)).collect()
    });
}

#[test]
fn no_snapshot_or_answer_file_is_orphaned() {
    check(|kata| {
        let owners: BTreeSet<_> = kata.cases.iter().flat_map(CaseFile::snapshot_path).collect();
        let files = WalkDir::new(workspace().testdata(&kata.slug))
            .into_iter()
            .flatten()
            .map(|e| e.into_path());
        let answers = files.filter(|file| {
            file.extension().is_some_and(|end| end == "snap" || end == "out" || end == "ans")
        });
        let orphans = answers.filter(|file| !owners.contains(&file.with_extension("snap")));
        orphans.map(|file| format!("{} belongs to no case; delete it", file.display())).collect()
    });
}

#[test]
fn declared_failures_and_prerequisites_exist() {
    let slugs = workspace().slugs().unwrap();
    check(|Kata { manifest, cases, .. }| {
        let stale =
            manifest.naive_fails.keys().filter(|name| cases.iter().all(|case| case.name != **name));
        let unknown = manifest.after.iter().filter(|slug| !slugs.contains(slug));
        stale
            .chain(unknown)
            .map(|name| format!("kata.toml names {name}, which does not exist"))
            .collect()
    });
}

#[test]
fn prerequisites_can_all_be_met() {
    let workspace = workspace();
    let mut waiting = workspace.slugs().unwrap();
    while let Some(ready) = waiting.iter().position(|slug| {
        workspace.manifest(slug).unwrap().after.iter().all(|earlier| !waiting.contains(earlier))
    }) {
        waiting.remove(ready);
    }
    assert!(waiting.is_empty(), "these wait for each other: {waiting:?}");
}

#[test]
fn every_bundled_kata_is_complete() {
    check(|kata| {
        let Kata { slug, manifest, cases } = kata;
        let of_tier = |tier| cases.iter().filter(move |case| case.tier == tier);
        let recipes =
            of_tier(Tier::Efficiency).filter(|case| matches!(case.source, Source::Recipe(_)));
        let pitfalls =
            std::fs::read_to_string(workspace().problem(slug).join("src/pitfalls.rs")).unwrap();

        let needs = [
            (
                "a Korean title and a source",
                manifest.korean_title.is_some() && manifest.source.is_some(),
            ),
            (
                "a level of 1 to 4, and a topic",
                (1..=4).contains(&manifest.level) && !manifest.topics.is_empty(),
            ),
            ("three hints", manifest.hints.len() == 3),
            ("three pitfalls", pitfalls.matches("Pitfall::").count() >= 3),
            (
                "an example with its answer",
                of_tier(Tier::Examples).any(|case| case.answer.is_some()),
            ),
            ("12 accuracy cases", of_tier(Tier::Accuracy).count() >= 12),
            ("4 efficiency recipes", recipes.clone().count() >= 4),
            (
                "a snapshot of every recipe",
                recipes.clone().all(|case| case.snapshot_path().unwrap().exists()),
            ),
        ];
        let unmet = needs.into_iter().filter(|(_, is_met)| is_bundled(kata) && !is_met);
        unmet.map(|(need, _)| format!("needs {need}")).collect()
    });
}

/// If a dependency has other features under the xtask, the harness is built a second time.
#[test]
fn the_xtask_and_the_katas_share_one_build_of_the_harness() {
    let crates = |package: &str| -> BTreeSet<String> {
        let mut tree = std::process::Command::new(env!("CARGO"));
        tree.args([
            "tree",
            "--offline",
            "--edges=normal,build",
            "--prefix=none",
            "--format={p} {f}",
        ]);
        let output = tree.args(["--package", package]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout)
            .unwrap()
            .lines()
            .map(|line| line.replace(" (*)", ""))
            .collect()
    };
    let (harness, xtask) = (crates("harness"), crates("kata-gym"));
    assert_eq!(harness.difference(&xtask).collect::<Vec<_>>(), [""; 0]);
}
