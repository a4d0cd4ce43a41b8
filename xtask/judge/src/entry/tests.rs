//! `cargo test -p SLUG`: one executable that is the kata's tests, its supervisor and its worker.
//!
//! Whether a solution is written, or an attempt is there, is known only when a test runs. The
//! standard test runner cannot ignore a test that late, so rstest's cases go to another.

use std::collections::BTreeSet;
use std::env;
use std::process::ExitCode;
use std::sync::{Arc, Mutex, PoisonError};

use libtest2_mimic::{Harness, RunContext, RunError, RunResult, Trial};

use super::checks::Tested;
pub use super::checks::{Checks, Outcome};
use super::{binary, guard};
use crate::kata::rules::AnyKata;
use crate::model::files::Files;
use crate::model::text;
use crate::{locale, message};

/// The whole of a kata's `main.rs`, given its [`AnyKata`](crate::AnyKata). Under `cargo test` that
/// is its tests, and otherwise its judge.
#[macro_export]
macro_rules! main {
    ($kata:path) => {
        #[cfg(not(test))]
        fn main() -> std::process::ExitCode {
            $crate::entry::binary::serve_only($kata)
        }

        #[cfg(test)]
        fn main() -> std::process::ExitCode {
            $crate::entry::tests::main($kata, &[REFERENCE, NAIVE])
        }

        #[cfg(test)]
        use $crate::entry::tests::{Checks, Outcome};

        #[cfg(test)]
        #[harness_macros::every_case]
        #[rstest::rstest]
        #[test_attr(harness_macros::listed)]
        fn reference(#[case] file: &str) -> Outcome {
            Checks::of($kata)?.reference(file)
        }

        #[cfg(test)]
        #[harness_macros::every_case]
        #[rstest::rstest]
        #[test_attr(harness_macros::listed)]
        fn naive(#[case] file: &str) -> Outcome {
            Checks::of($kata)?.naive(file)
        }
    };
}

/// The name and the function of a test that rstest has written.
pub type CaseTest = (&'static str, fn() -> Outcome);
type Check = fn(&Checks) -> Outcome;

pub fn main(kata: AnyKata, cases: &[&[CaseTest]]) -> ExitCode {
    if let Some(status) = binary::serve_if_asked(&[kata], Files::default()) {
        return status;
    }
    let give_up = |error: String| {
        eprintln!("{}", message!("judge-error", error = text::escape_controls(&error)));
        std::process::exit(101)
    };
    locale::choose(false).unwrap_or_else(|error| give_up(error.to_string()));
    guard::watch(kata.0.slug(), give_up);
    let whole: [(&str, Check); 4] = [
        ("attempt", Checks::attempt),
        ("naive_and_reference_agree_on_random_inputs", Checks::versions_agree),
        ("stored_cases_catch_and_name_every_pitfall", Checks::pitfalls_are_caught_and_named),
        ("random_inputs_fall_on_both_sides_of_every_trait", Checks::traits_part_the_inputs),
    ];
    let mut tests = Tests::default();
    for (name, check) in whole {
        tests.add(name, move || check(&Checks::of(kata)?));
    }
    for (name, test) in cases.concat() {
        tests.add(name, test);
    }
    tests.run()
}

#[derive(Default)]
pub(super) struct Tests {
    trials: Vec<Trial>,
    /// The runner does not print why a test is ignored, so we do, once for each reason.
    reasons: Arc<Mutex<BTreeSet<String>>>,
}

impl Tests {
    pub fn add(&mut self, name: &str, test: impl Fn() -> Outcome + Send + Sync + 'static) {
        let reasons = Arc::clone(&self.reasons);
        self.trials.push(Trial::test(name, move |context| finish(test(), &context, &reasons)));
    }

    pub fn run(self) -> ! {
        // Nothing is captured, but this runner refuses the flags that ask for that.
        let refused = ["--nocapture", "--no-capture", "--show-output"];
        let arguments = env::args_os().filter(|word| !refused.iter().any(|flag| word == flag));
        Harness::with_args(arguments).discover(self.trials).main()
    }
}

fn finish(outcome: Outcome, context: &RunContext, reasons: &Mutex<BTreeSet<String>>) -> RunResult {
    match outcome {
        Ok(Tested::Passed) => Ok(()),
        Ok(Tested::Ignored(reason)) => {
            if reasons.lock().unwrap_or_else(PoisonError::into_inner).insert(reason.clone()) {
                eprintln!("{}", message!("test-ignored", reason));
            }
            context.ignore_for(reason)
        }
        Err(error) => Err(RunError::fail(text::escape_controls(&format!("{error:#}")))),
    }
}
