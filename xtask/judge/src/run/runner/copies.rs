//! The runners of an attempt's copies: under an inspector, with one edit, or patched.

use std::time::Duration;

use anyhow::Result;

use super::{Runner, Target, describe_build, for_others};
use crate::edits::LineEdit;
use crate::model::fault::{Fault, Trace};
use crate::model::leads::CompilerWarning;
use crate::patch::{LeftOut, Patch};
use crate::run::inspector::Inspector;
use crate::run::patched::{PatchedCopy, SETTINGS};
use crate::supervisor::{Plan, WorkingFolder};
use crate::toolchain::{Attempt, Built, Profile, RunLimits, Standard};

/// A compiler reports errors of one kind at a time.
const MOST_BUILDS: usize = 10;

impl<'p> Runner<'p> {
    pub fn has_inspector(&self) -> bool {
        self.language().is_some_and(|language| language.inspector().is_some())
    }

    /// `None` unless this is a learner's file in a language that has one.
    pub fn inspector(&mut self) -> Result<Option<&mut Inspector<'p>>> {
        if self.inspector.is_none() {
            self.inspector = self.new_inspector()?.map(Box::new);
        }
        Ok(self.inspector.as_deref_mut())
    }

    /// The same, for the caller to keep.
    pub fn take_inspector(&mut self) -> Result<Option<Inspector<'p>>> {
        self.inspector()?;
        Ok(self.inspector.take().map(|it| *it))
    }

    fn new_inspector(&self) -> Result<Option<Inspector<'p>>> {
        let Target::File(language, attempt) = &self.target else { return Ok(None) };
        let runnable = attempt.for_this_system();
        let build = describe_build(self.problem, *language, &runnable, Profile::Fast);
        let Some(plan) = language.inspector() else { return Ok(None) };
        let built = Built::Ready(Plan { folder: for_others(), ..plan(&build)? });
        let target = Target::Inspector(*language, attempt.clone());
        Ok(Some(Inspector(Self::new(self.problem, target, untimed(build.limits), built)?)))
    }

    /// What the compiler says of a learner's file, when it is asked for more than errors.
    pub fn warnings(&self) -> Result<Vec<CompilerWarning>> {
        let Target::File(language, attempt) = &self.target else { return Ok(Vec::new()) };
        language.warnings(&describe_build(self.problem, *language, attempt, Profile::Fast))
    }

    /// A learner's file with one line replaced.
    pub fn edited(&self, LineEdit { line, code }: &LineEdit) -> Result<Self> {
        let mut lines = Vec::from_iter(self.attempt().expect("it has an edit").code.split('\n'));
        lines[line - 1] = code;
        self.rewritten(lines.join("\n"))
    }

    /// The file itself stays as it is, and the copy is never run unconfined.
    pub fn rewritten(&self, code: String) -> Result<Self> {
        let Target::File(language, attempt) = &self.target else { unreachable!("it has code") };
        let attempt = Attempt { code, ..attempt.clone() };
        Self::build(self.problem, *language, &attempt, Profile::Fast, WorkingFolder::Confined)
    }

    /// A learner's file with as much of `patch` as its compiler takes. `None` if it takes none.
    pub fn patched(&self, patch: &Patch, profile: Profile) -> Result<Option<PatchedCopy<'p>>> {
        let Target::File(language, attempt) = &self.target else { return Ok(None) };
        let copy = |code, standard| {
            Attempt { code, patched: Some(standard), ..attempt.clone() }.for_this_system()
        };
        let build = |copy: &Attempt| {
            language.build(&describe_build(self.problem, *language, copy, profile))
        };
        let (mut left_out, mut standard) = (LeftOut::default(), None);
        for _ in 0..MOST_BUILDS {
            let patched = copy(patch.text(&left_out), standard.unwrap_or(Standard::Usual));
            let errors = match build(&patched)? {
                Built::Ready(plan) => return self.start_patched(patched, plan).map(Some),
                Built::Refused(Fault { trace: Some(Trace::Text(errors)), .. }) => errors,
                Built::Refused(_) => break,
            };
            let blamed = language.blamed_lines(&errors, &attempt.name);
            if patch.drop_pieces(&mut left_out, &blamed) {
                continue;
            }
            if standard.is_none() && language.has_later_standard() {
                let is_usual =
                    matches!(build(&copy(attempt.code.clone(), Standard::Usual))?, Built::Ready(_));
                standard = Some(if is_usual { Standard::Usual } else { Standard::Later });
                if !is_usual {
                    left_out = LeftOut::default();
                    continue;
                }
            }
            if !patch.drop_more(&mut left_out, &blamed) {
                break;
            }
        }
        Ok(None)
    }

    fn start_patched(&self, copy: Attempt, mut plan: Plan) -> Result<PatchedCopy<'p>> {
        let settings = tempfile::NamedTempFile::new()?.into_temp_path();
        plan.environment.push((SETTINGS.to_owned(), Some(settings.to_string_lossy().into_owned())));
        let plan = Plan { folder: for_others(), reports_when_stopped: false, ..plan };
        let target = Target::File(self.language().expect("it is a file"), copy);
        let runner = Self::new(self.problem, target, untimed(self.limits), Built::Ready(plan))?;
        Ok(PatchedCopy { runner, settings })
    }
}

/// Each run of a copy is given its own time, and some take longer than a case may.
fn untimed(limits: RunLimits) -> RunLimits {
    RunLimits { time: Duration::MAX, ..limits }
}
