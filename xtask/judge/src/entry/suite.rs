//! The tests of a kata that version 0.1 wrote, with `tests/cases.rs` and `tests/attempt.rs`.

use anyhow::Result;

use super::checks::{Checks, Outcome, Tested};
use super::tests::Tests;
use crate::kata::Kata;
use crate::kata::rules::AnyKata;
use crate::locale;
use crate::model::text;

/// The [`Suite`] of a kata, for use in its own integration tests.
#[macro_export]
macro_rules! suite {
    ($kata:ty) => {
        $crate::Suite::of::<$kata>(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))))
    };
}

/// The tests that are about a whole kata, and not about one case.
#[macro_export]
macro_rules! whole_kata_tests {
    ($suite:expr) => {
        #[test]
        #[cfg_attr(
            any(naive_is_stub, reference_is_stub, generator_is_stub),
            ignore = "not written yet"
        )]
        fn naive_and_reference_agree_on_random_inputs() {
            $suite.versions_agree();
        }

        #[test]
        #[cfg_attr(any(reference_is_stub, pitfalls_are_stub), ignore = "not written yet")]
        fn stored_cases_catch_and_name_every_pitfall() {
            $suite.pitfalls_are_caught_and_named();
        }
    };
}

/// A kata's tests under the standard test runner. Each panics with what is wrong. A new kata gets
/// all of them from [`main!`](crate::main!).
#[derive(Clone, Copy)]
pub struct Suite {
    kata: AnyKata,
    binary: &'static str,
}

impl Suite {
    /// `binary` is the kata's own, as `CARGO_BIN_EXE_<slug>` names it.
    pub const fn of<K: Kata>(binary: &'static str) -> Self {
        Self { kata: AnyKata::of::<K>(), binary }
    }

    #[track_caller]
    pub fn reference(&self, file: &str) {
        self.assert(|checks| checks.reference(file));
    }

    #[track_caller]
    pub fn naive(&self, file: &str) {
        self.assert(|checks| checks.naive(file));
    }

    #[track_caller]
    pub fn versions_agree(&self) {
        self.assert(Checks::versions_agree);
    }

    #[track_caller]
    pub fn pitfalls_are_caught_and_named(&self) {
        self.assert(Checks::pitfalls_are_caught_and_named);
    }

    /// The `main` of a test binary that grades the learner's attempt.
    pub fn attempt(self) -> ! {
        let mut tests = Tests::default();
        tests.add("attempt", move || self.checks()?.attempt());
        tests.run()
    }

    fn checks(&self) -> Result<Checks> {
        locale::choose(false)?;
        Checks::with_binary(self.kata, self.binary.into())
    }

    #[track_caller]
    fn assert(&self, check: impl FnOnce(&Checks) -> Outcome) {
        match self.checks().and_then(|checks| check(&checks)) {
            Ok(Tested::Passed) => {}
            Ok(Tested::Ignored(reason)) => panic!("{reason}"),
            Err(error) => panic!("{}", text::escape_controls(&format!("{error:#}"))),
        }
    }
}
