//! One version of the kata on one case file.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{env, fs};

use anyhow::{Result, anyhow, bail, ensure};
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_64;

use super::subject::{Subject, testdata, workspace_root};
use super::{Outcome, TestGroup, Tested, unwritten};
use crate::AnyKata;
use crate::model::cases::{self, CaseFile};
use crate::model::files::Files;
use crate::model::verdict::Verdict;
use crate::model::{discover, folders, snapshot};
use crate::rules::{Case, Solver};
use crate::worker::limited::{Answered, NoAnswer};

#[derive(Clone, Copy)]
pub enum Version {
    Naive,
    Reference,
}

/// A case file, and the snapshot beside it.
pub struct StoredCase {
    subject: &'static Subject,
    case: Case,
    snapshot: Option<String>,
}

/// A test for each case file that walkdir finds in the kata's folder under `testdata`.
pub fn each_case(
    kata: AnyKata,
    test: impl Fn(&StoredCase) -> Outcome + Send + Sync + 'static,
) -> TestGroup {
    group(kata, Arc::new(test))
}

// Not generic, so that it is compiled once and not again for every kata.
fn group(kata: AnyKata, test: Arc<dyn Fn(&StoredCase) -> Outcome + Send + Sync>) -> TestGroup {
    /// Both versions share each case, since a large one takes a while to build.
    static FOUND: OnceLock<Vec<(PathBuf, OnceLock<Result<StoredCase>>)>> = OnceLock::new();
    let folder = testdata(&workspace_root().unwrap_or_default(), kata.slug);
    let found = FOUND.get_or_init(|| {
        let mut paths = discover::case_files(&folder).unwrap_or_default();
        // Its test meets the same empty or unreadable folder, and says what is wrong.
        paths.extend(paths.is_empty().then(|| folder.clone()));
        paths.into_iter().map(|path| (path, OnceLock::new())).collect()
    });
    let tests = found.iter().map(|(path, case)| {
        let test = Arc::clone(&test);
        let run = move || match case.get_or_init(|| StoredCase::read(kata, path)) {
            Ok(case) => test(case),
            Err(error) => Err(anyhow!("{error:#}")),
        };
        (CaseFile::name(path, &folder), Box::new(run) as _)
    });
    TestGroup(tests.collect())
}

impl StoredCase {
    fn read(kata: AnyKata, path: &Path) -> Result<Self> {
        let (subject, files) = (Subject::of(kata)?, Files::default());
        let file = cases::read_all(files, path, &testdata(&subject.root, kata.slug))?.remove(0);
        let snapshot = snapshot::read(files, &path.with_extension("snap"))?;
        Ok(Self { subject, case: subject.build(file)?, snapshot })
    }

    /// Only the reference's answer is given to insta, so that no other can ever be stored.
    pub fn compare_with_snapshot(&self, version: Version) -> Outcome {
        let (Subject { slug, manifest, .. }, name) = (self.subject, &self.case.file.name);
        if self.case.file.answer.is_none() && self.snapshot.is_none() {
            // Only the kata's `against` file can answer it yet.
            ensure!(
                !manifest.programs.against.is_empty()
                    && !self.subject.is_written(Solver::Reference)?,
                "the case {name} has neither an answer nor a snapshot. State its `answer`, or run \
                 `cargo xtask bless {slug}`"
            );
            return unwritten();
        }
        match version {
            Version::Reference => self.reference(),
            Version::Naive => self.naive(),
        }
    }

    /// The reference gives the stated answer, and then the snapshot.
    fn reference(&self) -> Outcome {
        let (subject, Case { file, input }) = (self.subject, &self.case);
        let got = subject.solve(Solver::Reference, input)?;
        let judged = match &file.answer {
            Some(stated) => subject.judge(input, stated, &got),
            None => got.as_ref().map(drop).map_err(Clone::clone),
        };
        if let Err(failure) = judged {
            return self.fail(Solver::Reference, file.answer.as_ref(), &got, &failure);
        }
        let answer = got.expect("it has not failed");
        if let Some(signature) = &subject.manifest.function
            && input.is_small()
            && let Some(part) = signature.misfit(&input.structure(), &answer)
        {
            bail!(
                "`{part}` does not fit {}, so starters would be wrong. Correct [function] in kata.toml",
                file.name
            );
        }
        if let Some(path) = file.snapshot_path().filter(|_| self.snapshot.is_some()) {
            snapshot::assert(&path, &answer);
        }
        Ok(Tested::Passed)
    }

    /// The naive version gives the stored answer, or fails exactly as `kata.toml` declares.
    fn naive(&self) -> Outcome {
        let (subject, Case { file: CaseFile { name, .. }, input }) = (self.subject, &self.case);
        let declared = subject.manifest.naive_fails.get(name).copied();
        let timeout = (declared == Some(Verdict::TimeLimit)).then(|| self.timeout()).transpose()?;
        if timeout.as_ref().is_some_and(Timeout::was_seen) {
            return Ok(Tested::Passed);
        }
        let got = subject.solve(Solver::Naive, input)?;
        let expected = self.expected(&got)?;
        let judged = match &expected {
            Some(expected) => subject.judge(input, expected, &got),
            None => got.as_ref().map(drop).map_err(Clone::clone),
        };
        let verdict = judged.as_ref().map_or_else(|it| it.verdict, |()| Verdict::Accepted);
        match (judged, declared) {
            (Ok(()), None) => {}
            (_, Some(declared)) if verdict == declared => {
                timeout.iter().for_each(Timeout::remember)
            }
            (Err(_), None) if verdict.is_exhaustion() => bail!(
                "the naive version does not finish {name}. If it is not meant to, add under \
                 [naive_fails] in kata.toml: {name:?} = \"{verdict}\""
            ),
            (Err(failure), _) if !verdict.is_exhaustion() => {
                return self.fail(Solver::Naive, expected.as_ref(), &got, &failure);
            }
            (_, declared) => bail!(
                "kata.toml declares {} for the naive version on {name}, but it is {verdict}. \
                 Restore the case's strength, or correct [naive_fails]",
                declared.expect("the other arms have none")
            ),
        }
        Ok(Tested::Passed)
    }

    /// The snapshot's answer, else the stated one. `None` for a digest that needs no closer look.
    fn expected(&self, got: &Answered) -> Result<Option<Value>> {
        let Some(text) = &self.snapshot else { return Ok(self.case.file.answer.clone()) };
        let stored = snapshot::answer(text);
        if stored.is_some() || !got.as_ref().is_ok_and(|got| snapshot::render(got) != *text) {
            return Ok(stored);
        }
        // Another spelling of the answer may be right too, and only the full answer can tell.
        let full = self.subject.solve(Solver::Reference, &self.case.input)?.ok();
        let (full, name) = (full.filter(|it| snapshot::render(it) == *text), &self.case.file.name);
        ensure!(full.is_some(), "neither version gives the snapshot of {name}");
        Ok(full)
    }

    fn fail(
        &self,
        solver: Solver,
        expected: Option<&Value>,
        got: &Answered,
        failure: &NoAnswer,
    ) -> Outcome {
        if failure.verdict == Verdict::NotImplemented && !self.subject.is_written(solver)? {
            return unwritten();
        }
        let rows = self.subject.rows(&self.case.input, expected, got, failure);
        bail!("{} on {}{rows}", failure.verdict, self.case.file.name)
    }

    fn timeout(&self) -> Result<Timeout> {
        let (Subject { slug, root, manifest, .. }, Case { file, input }) =
            (self.subject, &self.case);
        let parts = [&fs::read(env::current_exe()?)?, input.json.as_bytes()].map(xxh3_64);
        let name = format!("{slug}-{:x}", xxh3_64(file.name.as_bytes()));
        let note = folders::cache(root).join("timeouts").join(name);
        Ok(Timeout { note, key: format!("{parts:x?} {:?}", manifest.limits) })
    }
}

/// The note that this very executable ran out of time on this very input, under these limits.
/// Waiting out the limit again would show nothing new, and is most of the time that tests take.
struct Timeout {
    note: PathBuf,
    key: String,
}

impl Timeout {
    fn was_seen(&self) -> bool {
        fs::read_to_string(&self.note).is_ok_and(|key| key == self.key)
    }

    /// Without the note we only wait again.
    fn remember(&self) {
        let folder = self.note.parent().expect("it lies in the cache");
        let _ = fs::create_dir_all(folder).and_then(|()| fs::write(&self.note, &self.key));
    }
}
